using System;
using System.Collections.Generic;
using NUnit.Framework;

namespace Support;

/// <summary>Lets a test declare, as it runs, the exception that must end it.</summary>
public sealed class ExpectedError
{
    private readonly List<ValueMatcher> _expectations = [];

    public void Expect(Type type) => Expect(Matchers.InstanceOf(type));

    public void Expect(ValueMatcher matcher) => _expectations.Add(matcher);

    public void ExpectMessage(string part) => ExpectMessage(Matchers.ContainsString(part));

    public void ExpectMessage(ValueMatcher matcher) =>
        Expect(ValueMatcher.Of<Exception>($"message {matcher}", thrown => matcher.Matches(thrown.GetMessage())));

    public void ExpectCause(ValueMatcher matcher) =>
        Expect(ValueMatcher.Of<Exception>($"cause {matcher}", thrown => matcher.Matches(thrown.InnerException)));

    public void Run(Action body)
    {
        try
        {
            body();
        }
        catch (Exception thrown) when (_expectations.Count > 0)
        {
            Matchers.AllOf(_expectations).Check(thrown);
            return;
        }

        if (_expectations.Count > 0)
        {
            throw new AssertionException($"Expected the test to throw {Matchers.AllOf(_expectations)}");
        }
    }
}
