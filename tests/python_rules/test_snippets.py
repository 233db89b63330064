"""Each line of snippets.txt is the body of a function, whose result must print in Java as it does in CPython."""

import textwrap
from pathlib import Path

from translations import failures, translate


def test_snippets_agree_with_python(tmp_path):
    bodies = Path(__file__).with_name("snippets.txt").read_text().splitlines()
    functions, tests = [], ["import snippets"]
    for line, body in enumerate(bodies, 1):
        functions.append(f"def line{line}():\n" + textwrap.indent(body.replace("\\n", "\n"), "    "))
        exec(functions[-1], namespace := {})
        tests.append(
            f"def test_{line}():\n    assert repr(snippets.line{line}()) == {repr(namespace[f'line{line}']())!r}"
        )
    (source := tmp_path / "snippets").mkdir()
    (source / "snippets.py").write_text("\n\n\n".join(functions) + "\n")
    (source / "test_snippets.py").write_text("\n\n\n".join(tests) + "\n")
    result = translate(source, tmp_path / "out")
    assert failures(result) == [], "\n".join(failures(result))
    assert result.summary.passed == len(bodies)
