"""What happens to code that the rules cannot translate, and to input that we cannot use."""

import json

import pytest
from java_projects import pom, snapshot, write_files
from translations import command, failures, project_files, translate

from skeletrans.agent.order import dependency_order

IMPORTS = "package shop;\nimport org.junit.jupiter.api.Test;\nimport static org.junit.jupiter.api.Assertions.*;\n"
TILL = """package shop;

/** Prices in €, for the café 😀. */
public class Till {
    public static String sign() {
        // Shown above the door.
        return "café 😀";
    }
}
"""
TILL_TEST = IMPORTS + "class TillTest { @Test void sign() { assertEquals(7, Till.sign().length()); } }"
SHOP = {"src/main/java/shop/Till.java": TILL, "src/test/java/shop/TillTest.java": TILL_TEST}
GAPS = {
    "src/main/java/shop/Till.java": """package shop;
        public class Till {
            public static int twice(int n) { return Stock.same(n) * 2; }
            public static String rdn(String text) { return javax.naming.ldap.Rdn.escapeValue(text); }
            public static String quietly() { try { return rdn("a"); } catch (RuntimeException e) { return "a"; } }
        }""",
    "src/main/java/shop/Stock.java": """package shop;
        public class Stock {
            static int same(int n) { return n > 100 ? Till.twice(0) : n; }
            public javax.swing.JList<String> list(java.sql.Connection c) throws java.sql.SQLException { return null; }
            static class Window extends javax.swing.JFrame { @Override public void pack() { } }
        }""",
    "src/test/java/shop/TillTest.java": IMPORTS
    + """class TillTest {
        @Test void twice() { assertEquals(4, Till.twice(2)); }
        @Test void quietly() { assertEquals("a", Till.quietly()); }
    }""",
}


def test_a_gap_costs_only_the_tests_that_reach_it(tmp_path):
    result = translate(write_files(tmp_path / "shop", GAPS), tmp_path / "out")
    assert {test.id: test.status for test in result.tests} == {
        "shop.TillTest#twice": "passed",
        "shop.TillTest#quietly": "untranslated",
    }
    left = {function.id: function.reason for function in result.functions if function.status == "untranslated"}
    assert left.keys() == {"shop.Till#rdn(java.lang.String)", "shop.Stock.Window#<init>()"}
    assert result.exit_status == 1
    till = (tmp_path / "out/src/Shop/Till.cs").read_text()
    assert 'throw new NotImplementedException("javax.naming.ldap.Rdn.escapeValue(Object) has no mapping.");' in till
    assert "// public static String rdn(String text)" in till
    assert command("exec", "--", "dotnet", "build", tmp_path / "out", "--disable-build-servers").returncode == 0


@pytest.mark.parametrize(("template", "passed"), [("{0}.ToString()", 2), ("{0}.Missing()", 1)])
def test_a_users_mapping_is_used_only_if_it_compiles(template, passed, tmp_path):
    write_files(tmp_path, {"ldap.toml": f'["javax.naming.ldap.Rdn".members]\nescapeValue = "{template}"'})
    result = translate(write_files(tmp_path / "shop", GAPS), tmp_path / "out", mappings=[tmp_path / "ldap.toml"])
    assert (result.summary.passed, result.whole_errors) == (passed, [])
    assert ("CS1061" in "".join(failures(result))) == (passed == 1)


def test_a_dry_run_lists_unmapped_apis_and_writes_nothing(tmp_path):
    finished = command("translate", write_files(tmp_path / "shop", GAPS), "-o", tmp_path / "out", "--dry-run", "--json")
    assert ["javax.naming.ldap.Rdn.escapeValue(Object)", 1] in json.loads(finished.stdout)["unmapped"]
    assert not (tmp_path / "out").exists()


def test_files_as_people_save_them_translate_the_same(tmp_path):
    saved = {name: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode() for name, text in SHOP.items()}
    assert failures(translate(write_files(tmp_path / "clean/shop", SHOP), tmp_path / "a")) == []
    assert failures(translate(write_files(tmp_path / "mes projets é/shop", saved), tmp_path / "sortie é")) == []
    assert project_files(tmp_path / "a") == project_files(tmp_path / "sortie é")
    assert "        // Shown above the door.\n" in (tmp_path / "a/src/Shop/Till.cs").read_text(encoding="utf-8")


def test_translating_again_follows_the_source_and_never_loses_an_edit(tmp_path):
    source = write_files(tmp_path / "shop", {**SHOP, "src/main/java/shop/Old.java": "package shop; class Old {}"})
    out = tmp_path / "out"
    translate(source, out)
    write_files(out, {"notes.txt": "mine"})
    (source / "src/main/java/shop/Old.java").unlink()
    assert not any(function.changed for function in translate(source, out).functions)
    assert not (out / "src/Shop/Old.cs").exists()
    assert (out / "notes.txt").read_text() == "mine"
    write_files(out, {"src/Shop/Till.cs": (out / "src/Shop/Till.cs").read_bytes() + b"// mine\n"})
    write_files(source, {"src/main/java/shop/Till.java": TILL.replace('"café', '"cafe')})
    assert failures(translate(source, out)) == []
    assert (out / "src/Shop/Till.cs").read_text(encoding="utf-8").endswith('"cafe 😀";\n    }\n}\n// mine\n')


@pytest.mark.parametrize(
    ("files", "out", "message"),
    [
        ({}, "out", "no Java"),
        ({"shop/A.java": "class A { int f() { return missing; } }"}, "out", "A.java:1: cannot find symbol"),
        (
            {"shop/pom.xml": pom("shop", "org.example.absent:absent:1"), "shop/src/main/java/A.java": "class A {}"},
            "out",
            "absent",
        ),
        ({"shop/A.java": "class A {}"}, "shop/out", "overlaps"),
        ({"shop/A.java": "class A {}"}, ".", "overlaps"),
        ({"shop/A.java": "class A {}", "out/thesis.txt": "mine"}, "out", "other files"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(files, out, message, tmp_path):
    (tmp_path / "shop").mkdir()
    before = snapshot(write_files(tmp_path, files))
    finished = command("translate", tmp_path / "shop", "-o", tmp_path / out)
    assert finished.returncode == 2
    assert message in finished.stderr
    assert finished.stderr.count("skeletrans: ") == 1
    assert "Traceback" not in finished.stderr
    assert snapshot(tmp_path) == before


def test_only_files_that_the_code_names_inside_the_project_are_copied(tmp_path):
    paths = ["data/in.txt", "data/link.txt", "target/test-classes/", "1. e4 " * 60]
    names = "package shop; class Names { String[] all = {" + ", ".join(map(json.dumps, paths)) + "}; }"
    files = {
        "src/test/java/shop/Names.java": names,
        "data/in.txt": "1",
        "data/other.txt": "2",
        "src/test/resources/r": "3",
    }
    source = write_files(tmp_path / "shop", SHOP | files)
    (source / "data/link.txt").symlink_to(write_files(tmp_path, {"private.txt": "4"}) / "private.txt")
    translate(source, tmp_path / "out")
    copied = project_files(tmp_path / "out/tests/Shop.Tests/WorkingDirectory")
    assert copied == {"data/in.txt": b"1", "target/test-classes/r": b"3"}


def test_files_come_after_what_they_need_and_cycles_stay_together():
    needs = {"app": {"a"}, "a": {"b"}, "b": {"a", "util"}, "util": set()}
    assert dependency_order(needs) == [["util"], ["a", "b"], ["app"]]
