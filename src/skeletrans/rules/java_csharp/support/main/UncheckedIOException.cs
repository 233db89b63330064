using System;

namespace Support;

/// <summary>Carries an I/O failure through code that may not throw one.</summary>
[JavaName("java.io.UncheckedIOException")]
public class UncheckedIOException(string? message = null, Exception? cause = null) : RuntimeException(message, cause);
