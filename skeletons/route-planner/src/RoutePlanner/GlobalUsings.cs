global using Microsoft.Extensions.Logging;
global using RoutePlannerSupport;
global using System;
global using System.Collections.Generic;
global using System.Linq;
global using System.Text;
