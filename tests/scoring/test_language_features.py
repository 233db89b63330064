"""Reporting a function's entry must not change what any kind of C# member means."""

from scoring import bank

from skeletrans.eval.api import evaluate_translation
from skeletrans.languages.csharp.language import CSHARP
from skeletrans.languages.csharp.outline import outline

CODE = """\
using System.Threading.Tasks;

namespace Bank;

public interface IGreeter { string Greet() => "hello"; }

public record Point(int X) { public int Double { get; } = X * 2; }

public struct Money
{
    public byte Cents = 7;
    public Money(long whole, out bool made, params int[] rest) : this((byte)(whole + rest.Length)) => made = true;
    public Money(byte cents) => Cents += cents;
    public static Money operator +(Money a, Money b) => new((byte)(a.Cents + b.Cents));
    public static implicit operator int(Money money) => money.Cents;
}

public class Shelf<T>(T first) : IGreeter
{
    private static readonly int[,] Grid = { { 1, 2 } };
    private readonly T[] _items = [first, first];
    private Func<int>? _count = () => Grid.Length, _none = null;
    private Action? _changed;

    public event Action Changed { add => _changed += value; remove => _changed -= value; }
    public T this[int index] { get => _items[index]; set { _items[index] = value; _changed?.Invoke(); } }
    public string Label { get => field ?? "none"; init => field = value.Trim(); }
    public int Count => (_none ?? _count!)();
    public ref T First() => ref _items[0];
    public int Refuse() => throw new InvalidOperationException();
    public async Task Rest() => await Task.Yield();
    public async ValueTask<int> CountLater() { await Rest(); return Count; }
    public IEnumerable<T> All() { foreach (var item in _items) yield return item; }
    public string Mode =>
#if DEBUG
        "debug";
#else
        "release";
#endif
}
"""
CHECKS = {
    "((IGreeter)new Shelf<int>(1)).Greet()": '"hello"',
    "new Point(2).Double": "4",
    "(int)(new Money(1, out _, 0, 0) + new Money(0))": "24",
    'new Shelf<int>(1) { Label = " a " }.Label': '"a"',
    "++new Shelf<int>(1).First()": "2",
    "Assert.Catch(() => new Shelf<int>(1).Refuse()) is InvalidOperationException": "true",
    "new Shelf<int>(1).CountLater().AsTask().Result": "2",
    "new Shelf<int>(1) { [1] = 5 }.All()": "new[] { 1, 5 }",
    "new Shelf<int>(1).Mode": '"debug"',
}


def test_a_correct_translation_passes_whatever_syntax_it_uses(tmp_path, compiler):
    methods = [
        f"[Test] public void Check{index}() => Assert.That({actual}, Is.EqualTo({expected}));"
        for index, (actual, expected) in enumerate(CHECKS.items())
    ]
    tests = f"using System; using NUnit.Framework; namespace Bank; public class Checks {{ {' '.join(methods)} }}"
    keys = [function.key for function in outline(CODE).functions]
    skeleton = bank.solution(tmp_path / "skeleton", {bank.ACCOUNT: CSHARP.stub(CODE, dict.fromkeys(keys, ""))}, tests)
    translated = bank.solution(tmp_path / "answer", {bank.ACCOUNT: CODE})
    result = evaluate_translation(skeleton, translated, compiler=compiler, cache=False)
    assert [(test.status, test.message, test.vacuous) for test in result.tests] == [("passed", "", False)] * len(CHECKS)
    assert [function.id for function in result.functions] == keys
    assert result.unverified == [f"Bank.Shelf`1.{name}" for name in ("Changed.add", "Changed.remove", "this[int].get")]
