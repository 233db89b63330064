"""A small C# project for scoring, and ways to lay it out on disk."""

import hashlib
from pathlib import Path

from skeletrans.core.trace import Trace, TracedTest
from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import State, TargetTest, Workspace
from skeletrans.languages.csharp.language import CSHARP
from skeletrans.languages.csharp.outline import outline
from skeletrans.languages.csharp.solution import project_files

ACCOUNT = "src/Bank/Account.cs"
RATES = "src/Bank/Rates.cs"
TESTS = "tests/Bank.Tests/BankTests.cs"

MAIN = {
    ACCOUNT: """\
// Größe: 残高
namespace Bank;

public class Account
{
    private readonly List<int> _entries = new();

    public Account(int opening)
    {
        _entries.Add(opening);
    }

    public int Balance => _entries.Sum();

    public void Deposit(int amount)
    {
        _entries.Add(amount);
    }

    public bool TryWithdraw(int amount, out int left)
    {
        var enough = amount <= Balance;
        _entries.Add(enough ? -amount : 0);
        left = Balance;
        return enough;
    }
}

public class Savings : Account
{
    public Savings(int opening) : base(opening + Rates.Bonus())
    {
    }
}
""",
    RATES: """\
namespace Bank;

public static class Rates
{
    public const int Percent = 100;
    private static int _issued;

    public static int Bonus()
    {
        return 5;
    }

    public static int Interest(int amount, int rate)
    {
        return amount * rate / Percent;
    }

    public static int NextNumber()
    {
        return ++_issued;
    }

    public static string Unused()
    {
        return "nobody calls this";
    }
}
""",
}
SUPPORT = {
    "src/Bank/GlobalUsings.cs": "global using System;\nglobal using System.Collections.Generic;\n"
    "global using System.Linq;\n",
    "src/Bank/NotTranslated.cs": "static class NotTranslated\n{\n"
    "    public static T Value<T>(string reason) => throw new NotImplementedException(reason);\n}\n",
}
TEST_CODE = """\
using System;
using System.Threading;
using NUnit.Framework;

namespace Bank;

public class BankTests
{
    [Test] public void Opens() => Assert.That(new Account(3).Balance, Is.EqualTo(3));

    [Test]
    public void Deposits()
    {
        var account = new Account(1);
        account.Deposit(2);
        Assert.That(account.Balance, Is.EqualTo(3));
    }

    [Test]
    public void Withdraws() => Assert.That((new Account(5).TryWithdraw(2, out var left), left), Is.EqualTo((true, 3)));

    [Test] public void Saves() => Assert.That(new Savings(1).Balance, Is.EqualTo(6));

    [TestCase(200, 10)]
    [TestCase(0, 0)]
    public void Earns(int amount, int earned) => Assert.That(Rates.Interest(amount, 5), Is.EqualTo(earned));

    [Test] public void Numbers() => Assert.That(Rates.NextNumber(), Is.EqualTo(1));

    [Test] public void NumbersAfresh() => Assert.That(Rates.NextNumber(), Is.EqualTo(1));

    [Test]
    public void Swallows()
    {
        var thread = new Thread(() => { try { Rates.Bonus(); } catch (Exception) { } });
        thread.Start();
        Assert.That(thread.Join(Timeout.Infinite), Is.True);
    }

    [Test, Ignore("not yet")] public void Later() => Assert.Fail();
}
"""
_OPENING = ["Account._entries=", "Account..ctor(int)", "Account.Balance.get"]
# What each test reaches, worked out from the code above.
REACHES = {
    name: {f"Bank.{key}" for key in keys}
    for name, keys in {
        "Opens": _OPENING,
        "Deposits": [*_OPENING, "Account.Deposit(int)"],
        "Withdraws": [*_OPENING, "Account.TryWithdraw(int,ref int)"],
        "Saves": [*_OPENING, "Savings..ctor(int)", "Rates.Bonus()"],
        "Earns[0]": ["Rates.Interest(int,int)"],
        "Earns[1]": ["Rates.Interest(int,int)"],
        "Numbers": ["Rates.NextNumber()"],
        "NumbersAfresh": ["Rates.NextNumber()"],
        "Swallows": ["Rates.Bonus()"],
    }.items()
}
FILE_OF = {function.key: path for path, text in MAIN.items() for function in outline(text).functions}
SKELETON = {
    path: CSHARP.stub(text, dict.fromkeys(FILE_OF, "to do")).replace(
        "opening + Rates.Bonus()", 'NotTranslated.Value<int>("")'
    )
    for path, text in MAIN.items()
}


def write(folder: Path, files: dict[str, str]) -> Path:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())
    return folder


def solution(folder: Path, main: dict[str, str], tests: str = TEST_CODE) -> Path:
    build_files = project_files("Bank", root_namespace="Bank", uses_logging=False)
    return write(folder, {**build_files, **SUPPORT, **main, TESTS: tests})


def state(main: dict[str, str] = MAIN, tests: str = TEST_CODE) -> State:
    """As the translator would have left it. Each unit's id is its function's key."""
    traced, targets = [], {}
    for name, keys in REACHES.items():
        method, _, number = name.removesuffix("]").partition("[")
        case = int(number) if number else None
        traced.append(TracedTest(f"bank.BankTests#{name}", "bank.BankTests", method, case, units=sorted(keys)))
        targets[traced[-1].id] = TargetTest("Bank.BankTests", method, case)
    traced.append(TracedTest("bank.BankTests#Later", "bank.BankTests", "Later", outcome="disabled", reason="not yet"))
    units = [PortedUnit(key, path, [key], status="rules") for key, path in FILE_OF.items()]
    units.append(PortedUnit("bank.BankTests#opens()", TESTS, ["Bank.BankTests.Opens()"], in_tests=True, status="rules"))
    written = {path: hashlib.sha256(text.encode()).hexdigest() for path, text in {**main, TESTS: tests}.items()}
    skeleton = {**SKELETON, **SUPPORT, TESTS: tests}
    return State("csharp", units, Trace(traced, list(FILE_OF)), targets, skeleton, written)


def translation(folder: Path, saved: State | None = None, main: dict[str, str] = MAIN) -> Path:
    saved = saved or state(main)
    Workspace(solution(folder, main, saved.skeleton[TESTS])).save(saved)
    return folder


def by_name(result):
    return {test.id.partition("#")[2]: test for test in result.tests if test.status != "skipped"}


def not_passed(result):
    return {name: test.status for name, test in by_name(result).items() if test.status != "passed"}


def reaching(key: str, status: str):
    return {name: status for name, keys in REACHES.items() if key in keys}
