using System;

namespace LendingLibrarySupport;

/// <summary>A date or time is out of range, or lacks a part that was asked for.</summary>
[JavaName("java.time.DateTimeException")]
public class DateTimeException(string? message = null, Exception? cause = null) : RuntimeException(message, cause);
