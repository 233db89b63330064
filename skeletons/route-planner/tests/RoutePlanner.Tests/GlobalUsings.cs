global using NUnit.Framework;
global using RoutePlannerSupport;
global using System;
global using System.Collections.Generic;
global using System.Linq;
