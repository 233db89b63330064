"""The generated build files, the warm compiler and the offline adapter, against the real `dotnet`."""

import os
import re
import subprocess
from xml.etree import ElementTree

import pytest

from skeletrans.languages.csharp.compiler import Compiler
from skeletrans.languages.csharp.solution import project_files, write_local_override
from skeletrans.toolchain.dotnet import dotnet

MAIN = """\
\ufeff// Größe
using Microsoft.Extensions.Logging;

namespace Shop;

internal static class Till
{
    public static ILogger? Logger;

    public static int Add(int a, int b) => a + b;

    public static void Main() { }
}
"""
TESTS = """\
using System;
using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using NUnit.Framework;

namespace Shop;

[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
public abstract class Contract<T>
{
    protected string Log = "";
    [SetUp] public void First() => Log += "base ";
    [Test] public void Inherited() => Assert.That(Log += typeof(T).Name, Is.EqualTo("base derived Int32"));
}

[TestFixture]
internal class TillTests : Contract<int>
{
    private static int _opened;
    [OneTimeSetUp] public static void Open() => _opened++;
    [SetUp] public void Second() => Log += "derived ";
    [Test] public void Fresh() => Assert.That((Log += _opened), Is.EqualTo("base derived 1"));

    [TestCase(1, 2, 3L)]
    [TestCase(2, 2, 5L)]
    public void Inline(int a, int b, long sum) => Assert.That(Till.Add(a, b), Is.EqualTo(sum));

    private static IEnumerable<object[]> Rows() { yield return [Till.Add(1, 1), "2"]; }
    [TestCaseSource(nameof(Rows))] public void Sourced(int a, string b) => Assert.That($"{a}", Is.EqualTo(b));

    [Test] public void Files() => Assert.That(
        File.ReadAllText("Resources/a/main.cs") + File.ReadAllText("Resources/t.resx") + File.ReadAllText("in/w.txt"),
        Is.EqualTo("123"));

    [Test] public async Task Awaited() { await Task.Yield(); Assert.Fail("late"); }
    [Test] public void Swallowed() { try { Assert.Fail("caught"); } catch (Exception) { } }
    [Test] public void SwallowedThrows() { try { Assert.Throws<IOException>(() => { }); } catch (Exception) { } }
    [Test] public void Expected() => Assert.Throws<AssertionException>(() => Assert.Fail("wanted"));
    [Test, Ignore("off")] public void Off() => Assert.Fail();

    public class Nested { [Test] public void Inner() => Assert.That(Till.Logger, Is.Null); }
}
"""
SOURCES = {"src/Shop/Till.cs": MAIN, "tests/Shop.Tests/TillTests.cs": TESTS}
DATA = {
    "src/Shop/Resources/a/main.cs": "1",
    "tests/Shop.Tests/Resources/t.resx": "2",
    "tests/Shop.Tests/WorkingDirectory/in/w.txt": "3",
}


@pytest.fixture(scope="module")
def compiler():
    with Compiler() as host:
        yield host


def run_dotnet(folder, sources, *arguments):
    files = project_files("Shop", root_namespace="Shop", uses_logging=True, entry_point="Shop.Till")
    for path, text in {**files, **DATA, **sources}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    write_local_override(folder)
    command = [dotnet().executable, *arguments, "--disable-build-servers"]
    environment = {**os.environ, **dotnet().environment}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True).stdout


def test_dotnet_test_runs_a_generated_solution(tmp_path, compiler):
    output = run_dotnet(tmp_path, SOURCES, "test", "--logger", f"trx;LogFileName={tmp_path}/results.trx")
    assert (tmp_path / "results.trx").exists(), output
    results = ElementTree.parse(tmp_path / "results.trx").iterfind(".//{*}UnitTestResult")
    outcomes = sorted((result.get("outcome"), re.match(r"\w+", result.get("testName"))[0]) for result in results)
    assert outcomes == [
        *[("Failed", name) for name in ["Awaited", "Inline", "Swallowed", "SwallowedThrows"]],
        ("NotExecuted", "Off"),
        *[("Passed", name) for name in ["Expected", "Files", "Fresh", "Inherited", "Inline", "Inner", "Sourced"]],
    ], output
    assert compiler.check(SOURCES) == []


def test_the_warm_compiler_reports_what_dotnet_build_does(tmp_path, compiler):
    broken = {**SOURCES, "src/Shop/Till.cs": MAIN.replace("a + b", '"é" + a').replace("{ }", "{ Gone(); }")}
    errors = compiler.check(broken)
    built = set(re.findall(r"Till\.cs\((\d+),(\d+)\): error (\w+)", run_dotnet(tmp_path, broken, "build")))
    assert {(str(error.line), str(error.column), error.code) for error in errors} == built
    assert [error.function for error in errors] == ["Shop.Till.Add(int,int)", "Shop.Till.Main()"]


def test_errors_in_bodies_are_found_beside_errors_in_declarations(compiler):
    files = {
        "src/Shop/A.cs": "class A { Missing field; }",
        "src/Shop/B.cs": "class B { int F() { return 1 } int G() => null; }",
        "tests/Shop.Tests/C.cs": "class C { object H() => new B().Gone; }",
    }
    assert [error.function for error in compiler.check(files)] == [None, "B.F()", "B.G()", "C.H()"]
    assert [error.code for error in compiler.check(files, only=["tests/Shop.Tests/C.cs"])] == ["CS1061"]
    del files["src/Shop/B.cs"]
    assert [error.code for error in compiler.check(files, only=["tests/Shop.Tests/C.cs"])] == ["CS0246"]
