using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using NUnit.Framework;

namespace LendingLibrarySupport;

/// <summary>Creates test doubles, tells them how to answer, and checks how they were called.</summary>
public static class Mock
{
    /// <summary>
    /// Fails if the last verification or stubbing was never followed by a call that a mock could see.
    /// </summary>
    public static void ValidateUsage() => MockState.RequireNothingPending();

    internal static void Reject(IEnumerable<Invocation> calls)
    {
        ValidateUsage();
        if (calls.FirstOrDefault() is { } call)
        {
            throw new AssertionException($"No interactions wanted here, but found {call}");
        }
    }
}
