using System;
using System.IO;

namespace Support;

/// <summary>The program's input as a stream, which tests can replace.</summary>
public static class StandardInput
{
    public static Stream Stream { get; set; } = Console.OpenStandardInput();
}
