"""Runs each test of a C# skeleton against the functions of a translation."""
