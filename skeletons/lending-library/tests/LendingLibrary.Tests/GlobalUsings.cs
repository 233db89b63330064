global using LendingLibrarySupport;
global using NUnit.Framework;
global using System;
global using System.Collections.Generic;
global using System.Linq;
