using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using NUnit.Framework;

namespace Support;

/// <summary>The checks on text, sequences and maps.</summary>
public sealed partial class Subject
{
    private string Text => Value<object>().ToText();

    private List<object?> Items => Inspect.Items(Value<object>() is StringBuilder ? Text : Actual);

    public Subject ContainsText(params string[] parts) =>
        Check(parts.All(part => Text.Contains(part, StringComparison.Ordinal)), "to contain", parts);

    public Subject LacksText(params string[] parts) =>
        Check(!parts.Any(part => Text.Contains(part, StringComparison.Ordinal)), "not to contain", parts);

    public Subject ContainsIgnoringCase(string part) =>
        Check(Text.Contains(part, StringComparison.OrdinalIgnoreCase), "to contain in any case", part);

    public Subject StartsWithText(string prefix) =>
        Check(Text.StartsWith(prefix, StringComparison.Ordinal), "to start with", prefix);

    public Subject EndsWithText(string suffix) =>
        Check(Text.EndsWith(suffix, StringComparison.Ordinal), "to end with", suffix);

    public Subject MatchesText(string pattern) => Check(Text.MatchesPattern(pattern), "to match", pattern);

    public Subject MatchesText(Pattern pattern) => Check(pattern.Matcher(Text).Matches(), "to match", pattern);

    public Subject ContainsPattern(string pattern) =>
        Check(Pattern.Compile(pattern).Matcher(Text).Find(), "to contain a match of", pattern);

    public Subject IsEqualToIgnoringCase(string text) =>
        Check(Text.Equals(text, StringComparison.OrdinalIgnoreCase), "to equal in any case", text);

    public Subject IsEqualToIgnoringWhitespace(string text) =>
        Check(Regex.Replace(Text, @"\s", "") == Regex.Replace(text, @"\s", ""), "to equal, apart from spaces,", text);

    public Subject IsEqualToNormalizingNewlines(string text) =>
        Check(Text.Replace("\r\n", "\n") == text.Replace("\r\n", "\n"), "to equal", text);

    public Subject DoesNotStartWith(string prefix) =>
        Check(!Text.StartsWith(prefix, StringComparison.Ordinal), "not to start with", prefix);

    public Subject DoesNotEndWith(string suffix) =>
        Check(!Text.EndsWith(suffix, StringComparison.Ordinal), "not to end with", suffix);

    public Subject DoesNotMatch(string pattern) => Check(!Text.MatchesPattern(pattern), "not to match", pattern);

    public Subject ContainsTextOnce(string part) =>
        ContainsText(part).Check(Text.IndexOf(part, StringComparison.Ordinal) == Text.LastIndexOf(part,
            StringComparison.Ordinal), "to contain only once", part);

    public Subject IsBlank() => Check(string.IsNullOrWhiteSpace(Actual?.ToString()), "to be", "blank");

    public Subject IsNotBlank() => Check(!string.IsNullOrWhiteSpace(Text), "not to be", "blank");

    public Subject IsEmpty() => HasSize(0);

    public Subject IsNullOrEmpty() => Actual is null ? this : IsEmpty();

    public Subject IsNotEmpty() => HasSizeGreaterThan(0);

    public Subject Size() => Of(Items.Count);

    public Subject HasSize(int size) => Check(Items.Count == size, "to have size", size);

    public Subject HasSizeGreaterThan(int size) => Check(Items.Count > size, "to be larger than", size);

    public Subject HasSizeGreaterThanOrEqualTo(int size) => HasSizeGreaterThan(size - 1);

    public Subject HasSizeLessThan(int size) => Check(Items.Count < size, "to be smaller than", size);

    public Subject HasSizeLessThanOrEqualTo(int size) => HasSizeLessThan(size + 1);

    public Subject HasSameSizeAs(object other) => HasSize(Of(other).Items.Count);

    public Subject Contains(IEnumerable values) =>
        Check(Inspect.Items(values) is var wanted
            && wanted.Count == 0 ? Items.Count == 0 : wanted.All(each => Has(Items, each)), "to contain", values);

    public Subject ContainsAnyOf(IEnumerable values) =>
        Check(Inspect.Items(values).Any(each => Has(Items, each)), "to contain any of", values);

    public Subject DoesNotContain(IEnumerable values) =>
        Check(!Inspect.Items(values).Any(each => Has(Items, each)), "not to contain", values);

    public Subject IsSubsetOf(IEnumerable values) =>
        Check(Items.All(each => Has(Inspect.Items(values), each)), "to be a subset of", values);

    public Subject ContainsOnly(IEnumerable values) => Contains(values).IsSubsetOf(values);

    public Subject ContainsExactly(IEnumerable values) =>
        Check(Inspect.DeepEqual(Items.ToArray(), Inspect.Items(values).ToArray()), "to contain exactly", values);

    public Subject ContainsExactlyInAnyOrder(IEnumerable values) =>
        Check(Inspect.PairUp(Items, Inspect.Items(values), Inspect.DeepEqual), "to contain exactly, in any order,",
            values);

    /// <summary>Checks the items in any order, and returns the check of their order.</summary>
    public Action HoldsExactly(IEnumerable values)
    {
        ContainsExactlyInAnyOrder(values);
        return () => ContainsExactly(values);
    }

    public Subject ContainsSequence(IEnumerable values) =>
        Check(Enumerable.Range(0, Items.Count).Any(start => HasAt(start, values)), "to contain the sequence", values);

    public Subject StartsWith(IEnumerable values) => Check(HasAt(0, values), "to start with", values);

    public Subject EndsWith(IEnumerable values) =>
        Check(HasAt(Items.Count - Inspect.Items(values).Count, values), "to end with", values);

    public Subject DoesNotContainNull() => DoesNotContain(new object?[] { null });

    public Subject DoesNotHaveDuplicates() =>
        Check(Items.All(item => Items.Count(other => Inspect.DeepEqual(item, other)) == 1), "to have no", "duplicates");

    public Subject IsSorted() =>
        Check(Items.Zip(Items.Skip(1), Ordering.Compare).All(order => order <= 0), "to be", "sorted");

    public Subject AllMatch<T>(Func<T, bool> test) =>
        Check(Items.Cast<T>().All(test), "to match the predicate", "everywhere");

    public Subject AnyMatch<T>(Func<T, bool> test) =>
        Check(Items.Cast<T>().Any(test), "to match the predicate", "somewhere");

    public Subject NoneMatch<T>(Func<T, bool> test) =>
        Check(!Items.Cast<T>().Any(test), "to match the predicate", "nowhere");

    public Subject AllSatisfy<T>(Action<T> check)
    {
        Items.ForEach(item => check((T)item!));
        return this;
    }

    public Subject AnySatisfy<T>(Action<T> check) => AnyMatch<T>(item => Holds(check, item));

    public Subject NoneSatisfy<T>(Action<T> check) => NoneMatch<T>(item => Holds(check, item));

    public Subject SatisfiesExactly<T>(params Action<T>[] checks)
    {
        foreach (var (item, check) in HasSize(checks.Length).Items.Zip(checks))
        {
            check((T)item!);
        }

        return this;
    }

    public Subject HasOnlyElementsOfType(Type type) =>
        Check(Items.All(item => RuntimeTypes.Accepts(type, item)), "to hold only", type);

    public Subject ContainsOnlyOnce(IEnumerable values) =>
        Check(Inspect.Items(values).All(value => Items.Count(item => Inspect.DeepEqual(item, value)) == 1),
            "to contain once", values);

    public Subject ContainsSubsequence(IEnumerable values)
    {
        List<object?> wanted = Inspect.Items(values);
        int found = Items.Aggregate(0, (next, item) => next < wanted.Count
            && Inspect.DeepEqual(item, wanted[next]) ? next + 1 : next);
        return Check(found == wanted.Count && (found > 0 || Items.Count == 0), "to contain in order", values);
    }

    public Subject ContainsEntries(object entries) => Also(Of(Pairs(Value<object>())).Contains(Pairs(entries)));

    public Subject ContainsOnlyEntries(object entries) => Also(Of(Pairs(Value<object>())).ContainsOnly(Pairs(entries)));

    public Subject ContainsExactlyEntries(object entries) =>
        Also(Of(Pairs(Value<object>())).ContainsExactly(Pairs(entries)));

    public Subject ExtractEach<T>(Func<T, object?> extract) => Of(Items.Cast<T>().Select(extract).ToList());

    public Subject MemberOfEach(string path) => ExtractEach<object>(item => Inspect.Member(item, path));

    public Subject FilteredOn<T>(Func<T, bool> test) => Of(Items.Cast<T>().Where(test).ToList());

    public Subject Element(int index) => Of(HasSizeGreaterThan(index).Items[index]);

    public Subject LastElement() => Element(IsNotEmpty().Items.Count - 1);

    public Subject SingleElement() => HasSize(1).Element(0);

    public Subject ContainsKeys(IEnumerable keys) => Also(Keys().Contains(keys));

    public Subject DoesNotContainKeys(IEnumerable keys) => Also(Keys().DoesNotContain(keys));

    public Subject ContainsOnlyKeys(IEnumerable keys) => Also(Keys().ContainsOnly(keys));

    public Subject ContainsValues(IEnumerable values) =>
        Also(Of(Inspect.Entries(Value<object>()).ConvertAll(entry => entry.Value)).Contains(values));

    public Subject ContainsEntry(object? key, object? value) =>
        Check(Inspect.Entries(Value<object>())
            .Any(entry => Equality.AreEqual(entry.Key, key) && Inspect.DeepEqual(entry.Value, value)),
            $"to map {Show(key)} to", value);

    private static bool Holds<T>(Action<T> check, T item) => Caught(() => check(item)) switch
    {
        null => true,
        AssertionException => false,
        var other => throw other,
    };

    private static List<object?[]> Pairs(object entries) =>
        Inspect.Entries(entries).ConvertAll(entry => new[] { entry.Key, entry.Value });

    private Subject Keys() => Of(Inspect.Entries(Value<object>()).ConvertAll(entry => entry.Key));

    private bool HasAt(int start, IEnumerable values) =>
        start >= 0 && Inspect.Items(values).ToArray() is var wanted
            && Inspect.DeepEqual(Items.Skip(start).Take(wanted.Length).ToArray(), wanted);
}
