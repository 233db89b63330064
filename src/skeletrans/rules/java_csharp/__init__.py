"""The Java to C# rule engine."""
