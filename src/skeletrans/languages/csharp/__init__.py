"""C# solutions, compiled through Roslyn."""
