"""Anyone's translation, written in anyone's style."""

import json

import msgspec
import pytest
from scoring import bank

from skeletrans.core.errors import SkeletransError
from skeletrans.core.trace import Trace, TracedTest
from skeletrans.eval.api import evaluate_translation
from skeletrans.languages.csharp.scoring.faults import FAULTS

ACCOUNT, RATES = bank.MAIN[bank.ACCOUNT], bank.MAIN[bank.RATES]
INTEREST = "Bank.Rates.Interest(int,int)"
EARNS = bank.reaching(INTEREST, "build_error")


@pytest.fixture
def score(tmp_path, compiler):
    def run(changes, trace=None, skeleton=bank.SKELETON, tests=bank.TEST_CODE):
        files = {path: text for path, text in {**bank.MAIN, **changes}.items() if text is not None}
        if trace:
            (tmp_path / "trace.json").write_bytes(msgspec.json.encode(trace))
        folders = bank.solution(tmp_path / "skeleton", skeleton, tests), bank.solution(tmp_path / "answer", files, "")
        return evaluate_translation(*folders, trace and tmp_path / "trace.json", compiler=compiler, cache=False)

    return run


def test_functions_are_matched_by_meaning_and_bring_what_they_use(score):
    account = """\ufeffusing System.Collections.Concurrent;
using Bank.Tools;
using Adder = Bank.Tools.Sums;
namespace Bank
{
    public class Account
    {
        readonly List<int> _entries;
        readonly ConcurrentBag<int> _seen = new(), _spare = null;
        public Account(System.Int32 first) : this(first, true) { }
        Account(int first, bool _) => _entries = [first];
        public int Balance { get { return _entries.Total(); } }
        public void Deposit(int sum) => Note(sum);
        void Note(int sum) { _seen.Add(sum); _entries.Add(sum); }
        public bool TryWithdraw(int sum, out int rest) { Note(-sum); return (rest = Adder.Total(_entries)) >= 0; }
    }
    public class Savings : Account { public Savings(int first) : base(first + Rates.Bonus()) { } }
}
""".replace("\n", "\r\n")
    rates = RATES.replace("_issued;\n\n", "_issued = 7;\n    static Rates() => _issued -= 7;\n\n", 1)
    tools = "namespace Bank.Tools;\nstatic class Sums { public static int Total(this List<int> all) => all.Sum(); }"
    result = score({bank.ACCOUNT: account, bank.RATES: None, "src/Bank/Moved.cs": rates, "src/Bank/Sums.cs": tools})
    assert (bank.not_passed(result), result.summary.tests, result.summary.skipped) == ({}, 9, 1)
    assert "Bank.Rates..cctor()" in bank.by_name(result)["Numbers"].functions
    assert (result.notes, result.exit_status) == ([], 0)


def with_members(members, body="amount * rate / Percent"):
    return RATES.replace("amount * rate / Percent", body).replace("_issued;\n\n", f"_issued;\n    {members}\n\n", 1)


@pytest.mark.parametrize(
    ("rates", "expected"),
    [
        (with_members("public static int Interest(int a, int b) => 0;"), EARNS),
        (with_members("static int Help() => Gone();", "Help()"), EARNS),
        (with_members("static int Help() { if (true) { return 1; }", "Help()"), EARNS),
        (with_members("static Gone Help;", "Help.Value"), EARNS),
        (with_members("static int Help = 1 / _issued;", "Help"), bank.reaching(INTEREST, "failed")),
        (with_members("static int Help() => Gone();"), {}),
        ("using Gone;\n" + RATES, {}),
        (RATES.replace("Interest(int amount, int rate)", "Interest(int amount, int rate"), EARNS),
        (RATES.replace("Interest(int amount", "Interest(long amount"), bank.reaching(INTEREST, "untranslated")),
        (RATES.replace("Percent = 100", "Percent = 10"), {"Earns[0]": "failed"}),
    ],
    ids=lambda value: "" if isinstance(value, dict) else str(len(value)),
)
def test_a_bad_declaration_costs_only_the_tests_that_need_it(score, rates, expected):
    result = score({bank.RATES: rates})
    assert bank.not_passed(result) == expected
    assert result.exit_status == 1


def test_an_added_override_is_present_and_scored(score):
    tests = bank.TEST_CODE.replace("new Savings(1).Balance, Is.EqualTo(6)", '$"{new Savings(1)}", Is.EqualTo("6")')
    account = ACCOUNT.replace(
        "    public Savings", '    public override string ToString() => $"{Balance}";\n    public Savings'
    )
    result = score({bank.ACCOUNT: account}, tests=tests)
    assert bank.not_passed(result) == {}
    assert "Bank.Savings.ToString()" in bank.by_name(result)["Saves"].functions


def test_a_missing_file_costs_only_the_tests_that_reach_it(score):
    assert bank.not_passed(score({bank.ACCOUNT: None})) == bank.reaching("Bank.Account..ctor(int)", "untranslated")


def test_a_skeleton_offered_as_its_own_translation_earns_only_vacuous_passes(score):
    hollow = dict(bank.MAIN)
    for key, path in bank.FILE_OF.items():
        hollow[path] = FAULTS.inject(hollow[path], key, "wrong value")
    result = score(hollow, skeleton=hollow)
    assert (result.summary.built, result.summary.passed, result.summary.vacuous) == (9, 2, 2)


def test_transrepo_dependencies_are_read_with_their_gaps_and_duplicates(score):
    def entry(test, *functions):
        listed = [
            {
                "source_function": name,
                "sourceClass": owner,
                "package": "x",
                "file": "wrong.cs",
                "parameter_types": types,
            }
            for owner, name, types in functions
        ]
        return {"test": {"testname": test, "testClass": "BankTests", "package": "x"}, "dependencies": listed}

    opening = ("Account", "Account", "int")
    trace = {"tests": [entry("Opens", opening, opening, ("Account", "GetBalance", "None"), ("Gone", "F", "None"))]}
    result = score({}, json.loads(json.dumps(trace)))
    assert (bank.not_passed(result), result.summary.tests) == ({}, 9)
    assert bank.by_name(result)["Opens"].untraced == ["Bank.Account._entries="]


def test_our_trace_decides_which_tests_count(score):
    units = ["bank.Account#<init>(int)", "bank.Account#entries", "bank.Account#getBalance()"]
    tests = [
        TracedTest("bank.BankTests#opens", "bank.BankTests", "opens", units=units),
        TracedTest("bank.BankTests#earns[1]", "bank.BankTests", "earns", 1),
        TracedTest("bank.BankTests#dropped", "bank.BankTests", "dropped"),
    ]
    result = score({}, Trace(tests, [*units, "bank.Rates#unused()"]))
    assert [(test.status, test.untraced) for test in result.tests] == [
        ("passed", []),
        ("passed", [INTEREST]),
        ("untranslated", []),
    ]
    assert result.summary.source_coverage == 3 / 4


def test_cases_from_a_source_that_calls_the_translation_are_each_counted(score):
    sourced = """static int[] Rows() => new int[Rates.Bonus()];
    [TestCaseSource(nameof(Rows))] public void Sourced(int row) => Assert.That(row, Is.EqualTo(0));
    [Test] public void Valued([Values(1, 2)] int a, [Values(1, 3)] int b) => Assert.That(a + b, Is.LessThan(5));
    [Test, Ignore"""
    result = score({}, tests=bank.TEST_CODE.replace("[Test, Ignore", sourced))
    assert [name for name in bank.by_name(result) if "Sourced" in name] == [f"Sourced[{row}]" for row in range(5)]
    assert len(bank.not_passed(result)) == 1


def test_a_feature_that_the_fast_engine_lacks_goes_to_the_native_one(score):
    result = score(
        {}, tests=bank.TEST_CODE.replace("[Test] public void Opens", "[Test, MaxTime(9000)] public void Opens")
    )
    assert [name for name, test in bank.by_name(result).items() if test.engine == "native"] == ["Opens"]


def test_bad_input_gets_one_clear_message(tmp_path, score):
    with pytest.raises(SkeletransError, match="neither a skeletrans trace nor"):
        score({}, {"tests": [1]})
    with pytest.raises(SkeletransError, match="has no NUnit tests"):
        score({}, tests="")
    with pytest.raises(SkeletransError, match=r"has no \.csproj"):
        evaluate_translation(tmp_path / "answer/src/Bank", tmp_path)
    with pytest.raises(SkeletransError, match="is not a folder"):
        evaluate_translation(tmp_path / "absent", tmp_path)
