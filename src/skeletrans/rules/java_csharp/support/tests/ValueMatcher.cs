using System;
using System.Text;
using NUnit.Framework;

namespace Support;

/// <summary>A condition on a value that can describe itself.</summary>
public abstract class ValueMatcher
{
    public static ValueMatcher Of<T>(string description, Func<T, bool> test) =>
        new Simple(description, value => value is T typed && test(typed));

    /// <summary>Unlike <see cref="Of"/>, also asks the test about null.</summary>
    public static ValueMatcher OfAny(string description, Func<object?, bool> test) => new Simple(description, test);

    public abstract bool Matches(object? actual);

    public virtual void DescribeTo(MatchDescription description) => description.AppendText(GetType().Name);

    public virtual void DescribeMismatch(object? actual, MatchDescription description) =>
        description.AppendText("was ").AppendValue(actual);

    public void Check(object? actual, string reason = "")
    {
        if (!Matches(actual))
        {
            var description = new MatchDescription().AppendText($"{reason}\nExpected: {this}\n     but: ");
            DescribeMismatch(actual, description);
            throw new AssertionException(description.ToString());
        }
    }

    public override string ToString() => new MatchDescription().AppendDescriptionOf(this).ToString();

    private sealed class Simple(string text, Func<object?, bool> test) : ValueMatcher
    {
        public override bool Matches(object? actual) => test(actual);

        public override void DescribeTo(MatchDescription description) => description.AppendText(text);
    }
}

/// <summary>A matcher that rejects null and values of other types.</summary>
public abstract class TypedMatcher<T> : ValueMatcher
{
    public sealed override bool Matches(object? actual) => actual is T typed && MatchesSafely(typed);

    protected abstract bool MatchesSafely(T actual);

    protected virtual void DescribeMismatchSafely(T actual, MatchDescription description) =>
        base.DescribeMismatch(actual, description);

    public sealed override void DescribeMismatch(object? actual, MatchDescription description)
    {
        if (actual is T typed)
        {
            DescribeMismatchSafely(typed, description);
        }
        else
        {
            base.DescribeMismatch(actual, description);
        }
    }
}

/// <summary>The text in which a matcher describes itself or a mismatch.</summary>
public sealed class MatchDescription
{
    private readonly StringBuilder _text = new();

    public MatchDescription AppendText(string text)
    {
        _text.Append(text);
        return this;
    }

    public MatchDescription AppendValue(object? value) =>
        AppendText(value switch { null => "null", string text => $"\"{text}\"", _ => $"<{JavaText.Of(value)}>" });

    public MatchDescription AppendDescriptionOf(ValueMatcher matcher)
    {
        matcher.DescribeTo(this);
        return this;
    }

    public override string ToString() => _text.ToString();
}
