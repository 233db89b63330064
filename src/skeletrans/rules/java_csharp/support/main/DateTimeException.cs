using System;

namespace Support;

/// <summary>A date or time is out of range, or lacks a part that was asked for.</summary>
[JavaName("java.time.DateTimeException")]
public class DateTimeException(string? message = null, Exception? cause = null) : RuntimeException(message, cause);

/// <summary>Some text is not a date or time.</summary>
[JavaName("java.time.format.DateTimeParseException")]
public class DateTimeParseException(string? message = null, Exception? cause = null)
    : DateTimeException(message, cause);
