import os
import subprocess
from pathlib import Path

import javalang
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from java_projects import REPOS, pom, snapshot, write_files
from tree_sitter import Parser

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.java.reader import read_project
from skeletrans.skeleton.java import write_java_skeleton
from skeletrans.skeleton.java_stubs import JAVA, stub_bodies
from skeletrans.toolchain.jdk import SHORT_RUN, jdk

LOMBOK = "org.projectlombok:lombok:1.18.38"

# The members of a class, and what they become. C stands for the class's name.
CASES = [
    ("int f() { return 4; } void g() { f(); }", "int f() { return 0; } void g() {}"),
    ("boolean f() { return true; }", "boolean f() { return false; }"),
    ("char f() { return 'x'; } float g() { return 1; }", "char f() { return 0; } float g() { return 0; }"),
    ("int[] f() { return new int[1]; }", "int[] f() { return null; }"),
    ("int f()[] { return new int[1]; }", "int f()[] { return null; }"),
    ("<T> T f(T t) throws Exception { return t; }", "<T> T f(T t) throws Exception { return null; }"),
    (
        "final int a, b[], c = 1; C() { a = 2; b = null; } C(int x) { this(); x++; }",
        "final int a, b[], c = 1; C() { this.a = 0; this.b = null; } C(int x) { this(); }",
    ),
    (
        "class E extends Exception { final long n; E(String s) { super(s + 1); n = 2; } }",
        "class E extends Exception { final long n; E(String s) { super(s + 1); this.n = 0; } }",
    ),
    ("final int a; { a = 1; toString(); } C() { toString(); }", "final int a; { a = 1; } C() {}"),
    ("static int a; static { a = 1; int b = 2; System.exit(b); }", "static int a; static { a = 1; }"),
    (
        "static final int A; static { try { A = 1; } finally {} } static int b = A;",
        "static final int A; static { A = 0; } static int b = A;",
    ),
    (
        "static final int A; static { int n, m = 2; if (m > 1) n = 1; else n = 2; A = n + m; }",
        "static final int A; static { int n, m = 2; n = 0; A = n + m; }",
    ),
    (
        "Object o = new Object() { public int hashCode() { return 7; } };",
        "Object o = new Object() { public int hashCode() { return 0; } };",
    ),
    (
        "enum E { A(1) { int f() { return 1; } }; final int n; E(int n) { this.n = n; } abstract int f(); }",
        "enum E { A(1) { int f() { return 0; } }; final int n; E(int n) { this.n = 0; } abstract int f(); }",
    ),
    (
        "interface I { int N = 3; int f(); default int g() { return N; } }",
        "interface I { int N = 3; int f(); default int g() { return 0; } }",
    ),
    ("record R(int a) { R { a++; } R() { this(1); } }", "record R(int a) { R {} R() { this(1); } }"),
    (
        "record R(int a, long... b) { R(int a, long... b) { this.a = a; this.b = b; } }",
        "record R(int a, long... b) { R(int a, long... b) { this.a = 0; this.b = null; } }",
    ),
    (
        "@lombok.Value static class V { int a; V() { a = 1; } }",
        "@lombok.Value static class V { int a; V() { this.a = 0; } }",
    ),
    (
        "@lombok.SneakyThrows(java.io.IOException.class) int f() { return System.in.read(); }",
        "@lombok.SneakyThrows int f() { return 0; }",
    ),
]


def stubbed(text: str) -> str:
    return stub_bodies(text.encode(), Parser(JAVA)).decode()


def assert_compiles(root: Path) -> None:
    project = read_project(root)
    classpath = os.pathsep.join(map(str, project.tests.classpath))
    options = [*(f"-J{option}" for option in SHORT_RUN), "-encoding", project.encoding, "-cp", classpath]
    sources = [*project.main.sources, *project.tests.sources]
    done = subprocess.run([jdk().javac, *options, "-d", root.parent / "classes", *sources], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize(("members", "expected"), CASES)
def test_bodies_become_trivial(members, expected):
    assert stubbed(f"class C {{ {members} }}") == f"class C {{ {expected} }}"


def test_every_case_compiles(tmp_path):
    files = {
        f"src/main/java/p{index}/C.java": f"package p{index}; class C {{ {members} }}"
        for index, (members, _) in enumerate(CASES)
    }
    write_java_skeleton(write_files(tmp_path / "in", {**files, "pom.xml": pom("a", LOMBOK)}), tmp_path / "out")
    assert_compiles(tmp_path / "out")


@pytest.mark.parametrize("sample", sorted(path.name for path in REPOS.iterdir() if path.is_dir()))
def test_a_sample_compiles_and_only_its_main_code_changes(sample, tmp_path):
    write_java_skeleton(REPOS / sample, tmp_path / sample)
    before, after = snapshot(REPOS / sample), snapshot(tmp_path / sample)
    changed = [name for name in after if after[name] != before[name]]
    assert changed
    assert all(name.startswith("src/main/java/") for name in changed)
    assert {name for name in before if name.startswith("src")} <= set(after)
    assert_compiles(tmp_path / sample)


def declarations(members) -> list:
    """As javalang sees them."""
    found = []
    for member in members:
        if isinstance(member, javalang.tree.TypeDeclaration):
            body = member.body
            is_enum = isinstance(member, javalang.tree.EnumDeclaration)
            inside = [*body.constants, *body.declarations] if is_enum else body
            found.append((member.name, member.modifiers, member.documentation, declarations(inside)))
        else:
            found.append([repr(getattr(member, name)) for name in member.attrs if name not in ("body", "modifiers")])
            found.append(member.modifiers)
    return found


def test_a_second_parser_finds_the_same_declarations_and_no_logic():
    # javalang reads no Java newer than 8, which is all that this sample's declarations use.
    sources = sorted((REPOS / "expression-calculator/src/main").rglob("*.java"))
    assert len(sources) > 10
    for path in sources:
        before, after = (javalang.parse.parse(text) for text in (path.read_text(), stubbed(path.read_text())))
        assert declarations(after.types) == declarations(before.types)
        for _, method in after.filter(javalang.tree.MethodDeclaration):
            assert [statement.expression.value for statement in method.body or []] in ([], ["0"], ["null"], ["false"])


@settings(derandomize=True, database=None, max_examples=60)
@given(st.text("aé漢😀{}\"' ", max_size=12), st.sampled_from(["\n", "\r\n"]), st.sampled_from(["", "\ufeff"]))
def test_everything_around_a_body_is_kept(comment, newline, mark):
    text = f"{mark}/* {comment} */\nclass C {{\n\tint f() {{\n\t\treturn %s\n\t}} // {comment}\n}}\n".replace(
        "\n", newline
    )
    expected = text % "0;"
    assert stubbed(text % f"42; // {comment}") == expected
    assert stubbed(expected) == expected


def test_a_module_takes_its_parent_encoding_and_lombok_settings_along(tmp_path):
    settings = "<packaging>pom</packaging><modules><module>mon café</module></modules><properties>"
    settings += "<project.build.sourceEncoding>ISO-8859-1</project.build.sourceEncoding></properties>"
    source = "class A { @lombok.Getter int été; int copy = été(); int après() { return %s; } }"
    root = write_files(
        tmp_path / "in",
        {
            "pom.xml": pom("top", LOMBOK, extra=settings),
            "lombok.config": "lombok.accessors.fluent = true",
            "mon café/pom.xml": pom("part", parent="top"),
            "mon café/src/main/java/A.java": (source % 5).encode("latin-1"),
            "mon café/target/Stale.java": "",
        },
    )
    out = tmp_path / "elsewhere/out"

    write_java_skeleton(root / "mon café", out)

    assert (out / "src/main/java/A.java").read_bytes() == (source % 0).encode("latin-1")
    assert not (out / "target").exists()
    assert_compiles(out)


def test_syntax_too_new_for_the_parser_is_harmless_inside_a_body():
    text = "class C { int f(Object o) { switch (o) { case final String s -> {} default -> {} } return 1; } }"
    assert stubbed(text) == "class C { int f(Object o) { return 0; } }"


@pytest.mark.parametrize(
    ("files", "message"),
    [({"README": ""}, "no Java source"), ({"A.java": "class A {}", "B.java": "class B {\nint f( {} }"}, "B.java:2")],
)
def test_nothing_is_written_when_the_source_cannot_be_read(tmp_path, files, message):
    with pytest.raises(SkeletransError, match=message):
        write_java_skeleton(write_files(tmp_path / "in", files), tmp_path / "out")
    assert not (tmp_path / "out").exists()
