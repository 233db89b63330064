"""Projects with many oddities at once, read on a Turkish machine, and projects without tests."""

import json

import pytest
from java_projects import JUPITER, pom, write_files
from translations import command, project_files, translate

from skeletrans.report.terminal import print_result

JAVA = """package shop;
public class Größe {
\t// In Maßen.
\tpublic static String titleIn(double maß) {
\t\treturn "ii é".toUpperCase(java.util.Locale.ROOT) + maß * 1.5;
\t}
}
"""
JAVA_TEST = """package shop;
import org.junit.jupiter.api.*;
class GrößeTest { @Test void titleIn() { Assertions.assertEquals("II É1.5", Größe.titleIn(1)); } }
"""
PYTHON = '# coding: latin-1\ndef title_in(maß):\n\t# In Maßen.\n\treturn "ii é".upper() + str(maß * 1.5)\n'
PYTHON_TEST = 'from größe import title_in\ndef test_größe():\n\tassert title_in(1.0) == "II É1.5"\n'
LATIN = "<properties><project.build.sourceEncoding>ISO-8859-1</project.build.sourceEncoding></properties>"


def windows(text, encoding):
    return text.replace("\n", "\r\n").encode(encoding)


JAVA_FILES = {
    "pom.xml": pom("shop", f"{JUPITER}:test", extra=LATIN),
    "linked.txt": windows(JAVA, "latin-1"),
    "src/test/java/shop/GrößeTest.java": windows(JAVA_TEST, "latin-1"),
    "target/classes/shop/Größe.class": "stale",
    "target/test-classes/shop/StaleTest.class": "stale",
    "target/classes/shop/Stale.java": "stale",
}
PYTHON_FILES = {
    "linked.txt": windows(PYTHON, "latin-1"),
    "tests/test_größe.py": windows(PYTHON_TEST, "utf-8-sig"),
    "build/lib/stale.py": "def stale(): pass",
    "__pycache__/größe.cpython-311.pyc": "stale",
}


@pytest.mark.parametrize(
    ("files", "link"),
    [(JAVA_FILES, "src/main/java/shop/Größe.java"), (PYTHON_FILES, "größe.py")],
    ids=["Java", "Python"],
)
def test_many_oddities_at_once(files, link, tmp_path, monkeypatch):
    source, out = write_files(tmp_path / "mes projets é/la boutique", files), tmp_path / "sortie é"
    (source / link).parent.mkdir(parents=True, exist_ok=True)
    (source / link).symlink_to("../" * link.count("/") + "linked.txt")
    (source / "loop").symlink_to(".")
    (source / "dangling").symlink_to("nowhere")
    (tmp_path / "shortcut").symlink_to(source)
    monkeypatch.setenv("LC_ALL", "tr_TR.UTF-8")  # .NET follows it even where the C library lacks that locale.
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR")
    finished = command("translate", tmp_path / "shortcut", "-o", out, "--json")
    assert finished.returncode == 0, finished.stderr + finished.stdout
    assert json.loads(finished.stdout)["summary"]["passed"] == 1
    written = project_files(out)
    assert not [name for name in written if "stale" in name.lower()]
    assert any("// In Maßen.\n".encode() in data for data in written.values())


@pytest.mark.parametrize(
    "files",
    [{"A.java": "class A { static int one() { return 1; } }"}, {"a.py": "def one():\n    return 1\n"}],
    ids=["Java", "Python"],
)
def test_without_tests_nothing_is_verified(files, tmp_path, capsys):
    result = translate(write_files(tmp_path / "a", files), tmp_path / "out")
    assert result.summary.unverified == result.summary.functions > 0
    assert (result.summary.untranslated, result.summary.pass_rate) == (0, 0)
    print_result(result)
    assert "nothing is verified" in capsys.readouterr().out
