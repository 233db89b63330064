using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Support;

/// <summary>The common matchers. Where one takes an <c>object</c>, that is a matcher or a value to equal.</summary>
public static class Matchers
{
    public static void AssertThat(object? actual, ValueMatcher matcher, string reason = "") =>
        matcher.Check(actual, reason);

    public static ValueMatcher Is(object? expected) => expected as ValueMatcher ?? EqualTo(expected);

    public static ValueMatcher EqualTo(object? expected) =>
        ValueMatcher.OfAny(JavaText.Of(expected), actual => Inspect.DeepEqual(actual, expected));

    public static ValueMatcher Not(object? expected) =>
        ValueMatcher.OfAny($"not {Is(expected)}", actual => !Is(expected).Matches(actual));

    public static ValueMatcher Anything() => ValueMatcher.OfAny("anything", _ => true);

    public static ValueMatcher NullValue() => EqualTo(null);

    public static ValueMatcher NotNullValue() => Not(null);

    public static ValueMatcher SameInstance(object? expected) =>
        ValueMatcher.OfAny($"the instance {JavaText.Of(expected)}", actual => Equality.AreSame(actual, expected));

    public static ValueMatcher InstanceOf(Type type) =>
        ValueMatcher.OfAny($"an instance of {type.Name}", actual => RuntimeTypes.Accepts(type, actual));

    public static ValueMatcher AllOf(params IEnumerable<ValueMatcher> all) =>
        ValueMatcher.OfAny(string.Join(" and ", all), actual => all.All(each => each.Matches(actual)));

    public static ValueMatcher AnyOf(params IEnumerable<ValueMatcher> any) =>
        ValueMatcher.OfAny(string.Join(" or ", any), actual => any.Any(each => each.Matches(actual)));

    public static ValueMatcher HasToString(object? text) =>
        ValueMatcher.OfAny($"with text {Is(text)}", actual => actual is not null
            && Is(text).Matches(JavaText.Of(actual)));

    public static ValueMatcher ContainsString(string part) =>
        ValueMatcher.Of<string>($"a string containing \"{part}\"",
            text => text.Contains(part, StringComparison.Ordinal));

    public static ValueMatcher ContainsStringIgnoringCase(string part) =>
        ValueMatcher.Of<string>($"a string containing \"{part}\" in any case",
            text => text.Contains(part, StringComparison.OrdinalIgnoreCase));

    public static ValueMatcher MatchesPattern(string pattern) =>
        ValueMatcher.Of<string>($"a string matching {pattern}", text => text.MatchesPattern(pattern));

    public static ValueMatcher StartsWith(string prefix) =>
        ValueMatcher.Of<string>($"a string starting with \"{prefix}\"",
            text => text.StartsWith(prefix, StringComparison.Ordinal));

    public static ValueMatcher EndsWith(string suffix) =>
        ValueMatcher.Of<string>($"a string ending with \"{suffix}\"",
            text => text.EndsWith(suffix, StringComparison.Ordinal));

    public static ValueMatcher EqualToIgnoringCase(string expected) =>
        ValueMatcher.Of<string>($"\"{expected}\" in any case",
            text => text.Equals(expected, StringComparison.OrdinalIgnoreCase));

    public static ValueMatcher GreaterThan(object bound) => Compared("greater than", bound, order => order > 0);

    public static ValueMatcher GreaterThanOrEqualTo(object bound) => Compared("at least", bound, order => order >= 0);

    public static ValueMatcher LessThan(object bound) => Compared("less than", bound, order => order < 0);

    public static ValueMatcher LessThanOrEqualTo(object bound) => Compared("at most", bound, order => order <= 0);

    public static ValueMatcher ComparesEqualTo(object bound) => Compared("level with", bound, order => order == 0);

    public static ValueMatcher CloseTo(double expected, double tolerance) =>
        ValueMatcher.Of<double>($"within {tolerance} of {expected}",
            actual => Math.Abs(actual - expected) <= tolerance);

    public static ValueMatcher Empty() => HasSize(0);

    public static ValueMatcher HasSize(object size) =>
        Sequence($"of size {Is(size)}", items => Is(size).Matches(items.Count));

    public static ValueMatcher HasItem(object? item) =>
        Sequence($"containing {Is(item)}", items => items.Any(Is(item).Matches));

    public static ValueMatcher HasItems(IEnumerable items) => AllOf(Each(items).Select(HasItem).ToList());

    public static ValueMatcher EveryItem(ValueMatcher matcher) =>
        Sequence($"whose every item is {matcher}", items => items.All(matcher.Matches));

    public static ValueMatcher Contains(IEnumerable expected)
    {
        List<ValueMatcher> all = Each(expected);
        return Sequence(JavaText.Of(all), items => items.Count == all.Count
            && all.Zip(items).All(pair => pair.First.Matches(pair.Second)));
    }

    public static ValueMatcher ContainsInAnyOrder(IEnumerable expected) =>
        Sequence($"{JavaText.Of(Each(expected))} in any order",
            items => Inspect.PairUp(items, Each(expected), (matcher, item) => matcher.Matches(item)));

    public static ValueMatcher In(IEnumerable choices) => AnyOf(Each(choices));

    public static ValueMatcher HasEntry(object? key, object? value) =>
        ValueMatcher.Of<IEnumerable>($"a map with {Is(key)}={Is(value)}", map =>
            Inspect.Entries(map).Any(entry => Is(key).Matches(entry.Key) && Is(value).Matches(entry.Value)));

    private static List<ValueMatcher> Each(IEnumerable items) => Inspect.Items(items).ConvertAll(Is);

    private static ValueMatcher Sequence(string description, Func<List<object?>, bool> test) =>
        ValueMatcher.Of<IEnumerable>($"a collection {description}", items => test(Inspect.Items(items)));

    private static ValueMatcher Compared(string relation, object bound, Func<int, bool> test) =>
        ValueMatcher.Of<object>($"{relation} {JavaText.Of(bound)}", actual => test(Ordering.Compare(actual, bound)));
}
