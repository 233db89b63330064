using System;
using System.Globalization;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

/// <summary>Makes and measures durations in whole units.</summary>
public static class Durations
{
    public static TimeSpan OfNanos(long nanoseconds) => new(nanoseconds / TimeSpan.NanosecondsPerTick);
}
