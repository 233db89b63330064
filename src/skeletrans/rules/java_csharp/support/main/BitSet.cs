using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Support;

/// <summary>A set of bits that grows as needed.</summary>
[JavaName("java.util.BitSet")]
public class BitSet(int capacity = 64)
{
    private long[] _words = new long[capacity >= 0 ? (capacity + 63L) / 64 : -1];

    public static BitSet ValueOf(long[] words) => new() { _words = [.. words] };

    public static BitSet ValueOf(sbyte[] bytes) =>
        ValueOf([.. Bytes.Unsigned(bytes).Chunk(8).Select(word => (long)(ulong)new BigInteger(word, isUnsigned: true))]);

    public bool Get(int index) => (Word(WordOf(index)) & (1L << index)) != 0;

    public BitSet Get(int start, int end)
    {
        var part = new BitSet();
        Stream().Where(index => index >= Arrays.CheckRange(start, end, int.MaxValue) && index < end)
            .ForEach(index => part.Set(index - start));
        return part;
    }

    public void Set(int index, bool value = true)
    {
        if (Get(index) != value)
        {
            Flip(index);
        }
    }

    public void Set(int start, int end, bool value = true) => Indexes(start, end).ForEach(index => Set(index, value));

    public void Clear() => Array.Clear(_words);

    public void Clear(int index) => Set(index, false);

    public void Clear(int start, int end) => Set(start, end, false);

    public void Flip(int index)
    {
        Reserve(WordOf(index) + 1);
        _words[WordOf(index)] ^= 1L << index;
    }

    public void Flip(int start, int end) => Indexes(start, end).ForEach(Flip);

    public void And(BitSet other) => Combine(other, (mine, theirs) => mine & theirs);

    public void AndNot(BitSet other) => Combine(other, (mine, theirs) => mine & ~theirs);

    public void Or(BitSet other) => Combine(other, (mine, theirs) => mine | theirs);

    public void Xor(BitSet other) => Combine(other, (mine, theirs) => mine ^ theirs);

    public bool Intersects(BitSet other) => _words.Where((word, i) => (word & other.Word(i)) != 0).Any();

    public int Cardinality() => _words.Sum(word => (int)long.PopCount(word));

    public bool IsEmpty() => Length() == 0;

    public int Size() => 64 * _words.Length;

    public int Length() =>
        _words.AsSpan().LastIndexOfAnyExcept(0L) is >= 0 and var last
            ? 64 * (last + 1) - (int)long.LeadingZeroCount(_words[last])
            : 0;

    public int NextSetBit(int start) => Next(start, 0) is var index && index < Size() ? index : -1;

    public int NextClearBit(int start) => Next(start, -1);

    public int PreviousSetBit(int start) => Previous(Math.Min(start, Size()), true);

    public int PreviousClearBit(int start) => Previous(start, false);

    public IEnumerable<int> Stream() =>
        Streams.Iterate(NextSetBit(0), index => index >= 0, index => NextSetBit(index + 1));

    public long[] ToLongArray() => _words[..((Length() + 63) / 64)];

    public sbyte[] ToByteArray() =>
        [.. Enumerable.Range(0, (Length() + 7) / 8).Select(i => (sbyte)(_words[i / 8] >> (8 * i)))];

    public object Clone() => ValueOf(ToLongArray());

    public override bool Equals(object? obj) => obj is BitSet other && ToLongArray().SequenceEqual(other.ToLongArray());

    public override int GetHashCode() =>
        _words.Index().Aggregate(1234L, (hash, word) => hash ^ (word.Item * (word.Index + 1))).GetHashCode();

    public override string ToString() => $"{{{string.Join(", ", Stream())}}}";

    private static int WordOf(int index) =>
        index >= 0 ? index / 64 : throw new IndexOutOfBoundsException(JavaText.Of($"bitIndex < 0: {index}"));

    private static IEnumerable<int> Indexes(int start, int end) =>
        Enumerable.Range(Arrays.CheckRange(start, end, int.MaxValue), end - start);

    private long Word(int index) => index < _words.Length ? _words[index] : 0;

    private void Reserve(int words) =>
        Array.Resize(ref _words, words <= _words.Length ? _words.Length : Math.Max(words, 2 * _words.Length));

    private int Next(int start, long invert)
    {
        var i = WordOf(start);
        var word = (Word(i) ^ invert) & (-1L << start);
        while (word == 0 && i < _words.Length)
        {
            word = Word(++i) ^ invert;
        }

        return 64 * i + (int)long.TrailingZeroCount(word);
    }

    private int Previous(int index, bool value)
    {
        while (index != -1 && Get(index) != value)
        {
            index--;
        }

        return index;
    }

    private void Combine(BitSet other, Func<long, long, long> combine)
    {
        Reserve((other.Length() + 63) / 64);
        Arrays.SetAll(_words, i => combine(_words[i], other.Word(i)));
    }
}
