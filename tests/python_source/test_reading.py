import ast
import io
import tokenize
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from java_projects import write_files
from python_projects import python_project

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.python.layout import holds_tests
from skeletrans.languages.python.project import Module, live_statements, read_python_project, static_truth

TEST = "def test_it(): pass\n"


def only_module(root: Path, text: str) -> Module:
    return read_python_project(python_project(root, {"m.py": text})).modules[0]


def live(module: Module) -> list[str]:
    return [ast.unparse(statement) for statement in module.body]


@pytest.mark.parametrize(
    ("files", "library", "tests"),
    [
        ({"one.py": "", "test_one.py": TEST}, ["one"], ["test_one"]),
        ({"p/__init__.py": "", "p/a.py": "", "p/tests.py": TEST}, ["p", "p.a"], ["p.tests"]),
        ({"src/p/__init__.py": "", "tests/unit/a_tests.py": TEST}, ["p"], ["tests.unit.a_tests"]),
        ({"src/one.py": "", "test.py": TEST}, ["one"], ["test"]),
        ({"lib/p/__init__.py": "", "t/test_p.py": "import p"}, ["p"], ["t.test_p"]),
        ({"src/a.py": "", "test_a.py": "from src import a"}, ["src.a"], ["test_a"]),
        ({"ns/p/__init__.py": "", "test_p.py": "import ns.p"}, ["ns.p"], ["test_p"]),
        ({"__init__.py": "from .a import x", "a.py": "x = 1", "tests.py": TEST}, ["root", "root.a"], ["root.tests"]),
        ({"a.py": "import test_data", "test_data.py": "x = 1"}, ["a", "test_data"], []),
        ({"a.py": "", "checks.py": "import unittest\nclass C(unittest.TestCase): pass"}, ["a"], ["checks"]),
    ],
)
def test_layouts(tmp_path, files, library, tests):
    modules = read_python_project(python_project(tmp_path / "root", files)).modules
    assert [module.name for module in modules if not module.in_tests] == library
    assert [module.name for module in modules if holds_tests(module)] == tests


def test_tooling_environments_and_examples_are_left_out_and_nothing_is_run(tmp_path):
    marker = tmp_path / "ran"
    files = {
        "setup.py": f"open({str(marker)!r}, 'w')\nsetup(name='shop')",
        "shop/__init__.py": f"open({str(marker)!r}, 'w')",
        "shop/prices.csv": "",
        "docs/conf.py": "",
        "examples/old.py": "print 'old'",
        "build/lib/shop/__init__.py": "",
        "env/pyvenv.cfg": "",
        "env/lib/six.py": "",
        "README.md": "",
        "sample.json": "",
        "tests/conftest.py": "",
        "tests/helpers.py": "",
        "tests/data/broken.py": "def (",
        "tests/test_shop.py": "import helpers\nopen('sample.json')",
    }
    project = read_python_project(python_project(tmp_path / "root", files))
    assert project.name == "shop"
    assert [module.name for module in project.modules] == ["shop", "tests.conftest", "tests.helpers", "tests.test_shop"]
    assert project.modules[-1].imports == {"helpers": project.modules[2]}
    assert project.resources == ["sample.json", "shop/prices.csv", "tests/data/broken.py"]
    assert not marker.exists()


def test_a_link_out_of_the_project_is_not_followed(tmp_path):
    write_files(tmp_path, {"outside/notes.txt": "private", "root/p/__init__.py": ""})
    (tmp_path / "root/p/notes.txt").symlink_to(tmp_path / "outside/notes.txt")
    (tmp_path / "root/p/folder").symlink_to(tmp_path / "outside")
    assert read_python_project(tmp_path / "root").resources == []


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"p/a.py": "x = 1\nprint 'x'\n"}, r"p/a\.py:2: this is not valid Python 3: Missing parentheses"),
        ({"a.py": "\n\nreturn 1\n"}, r"a\.py:3: .*'return' outside function"),
        ({"a.py": b"x = 1\ny = 2\nz = '\xe9'\n"}, r"a\.py:3: this is not utf-8 text"),
        ({"a.py": b"# coding: klingon\n"}, r"a\.py: .*klingon"),
        ({"a.py": b"x = 1\0"}, r"a\.py.*null bytes"),
        ({"a.py": "", "pyproject.toml": "[project"}, "pyproject.toml is not valid TOML"),
        ({"setup.py": ""}, "holds no Python modules"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, files, message):
    with pytest.raises(SkeletransError, match=message):
        read_python_project(write_files(tmp_path, files))


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("latin-1", "\n"), ("utf-8", "\r")])
def test_encodings_and_line_ends_give_the_same_text(tmp_path, encoding, line_end):
    text = f"# coding: {encoding.removesuffix('-sig')}\nx = 'é'  # café\n"
    root = write_files(tmp_path / "mon café", {"m.py": text.replace("\n", line_end).encode(encoding)})
    module = read_python_project(root).modules[0]
    assert (module.text, live(module)) == (text, ["x = 'é'"])
    tokens = tokenize.generate_tokens(io.StringIO(module.text).readline)
    assert [token.string for token in tokens if token.type == tokenize.COMMENT][-1] == "# café"


def test_units(tmp_path):
    module = only_module(
        tmp_path,
        '''
        """Doc."""
        from typing import overload
        __all__ = ["f"]
        A, B = 1, 2
        A = 3
        C: int
        table = {}
        table["k"] = 1
        @overload
        def f(x: int): ...
        def f(x):
            def inner(): ...
        class K:
            __slots__ = ()
            def __init__(self): ...
            @property
            def size(self): ...
            @size.setter
            def size(self, value): ...
            class Inner:
                LIMIT: int = 1
                print(LIMIT)
        if __name__ == "__main__":
            f(1)
        ''',
    )
    assert [(unit.id, unit.kind, unit.first_line) for unit in module.unit_of.values()] == [
        ("m#A", "initializer", 4),
        ("m#A~2", "initializer", 5),
        ("m#table", "initializer", 7),
        ("m#<static-1>", "initializer", 8),
        ("m#f", "method", 11),
        ("m.K#__init__", "constructor", 15),
        ("m.K#size", "method", 16),
        ("m.K#size.setter", "method", 18),
        ("m.K.Inner#LIMIT", "initializer", 21),
        ("m.K.Inner#<static-1>", "initializer", 22),
        ("m#<main>", "method", 23),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("try:\n from StringIO import StringIO\nexcept ImportError:\n import io", ["import io"]),
        ("try:\n import json\nexcept ImportError:\n json = None\nelse:\n x = 1", ["import json", "x = 1"]),
        ("try:\n from itertools import izip\nexcept ImportError:\n izip = zip", ["izip = zip"]),
        ("try:\n import numpy\nexcept Exception:\n numpy = None", ["numpy = None"]),
        ("try:\n from . import _fast\nexcept ImportError:\n x = 1", ["x = 1"]),
        ("try:\n a = 1\n unicode = unicode\nexcept NameError:\n unicode = str", ["a = 1", "unicode = str"]),
        ("if TYPE_CHECKING:\n import os", ["import os"]),
        ("if str is bytes:\n x = 2\nelse:\n x = 3", ["x = 3"]),
        ("import os\nif os.name == 'nt':\n x = 1\nsys.path.insert(0, '..')", ["import os"]),
        ("import sys\nclass K:\n if sys.version < '3':\n  x = 1", ["import sys", "class K:\n    pass"]),
    ],
)
def test_only_what_runs_is_live(tmp_path, text, expected):
    assert live(only_module(tmp_path, text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "DEBUG = False\nif DEBUG:\n x = 1",
        "try:\n x = int(input())\nexcept ValueError:\n x = 0",
        "try:\n cache\nexcept NameError:\n cache = {}",
        "try:\n import missing\nexcept ImportError as error:\n print(error)",
        "import sys\nif sys.argv:\n x = 1",
    ],
)
def test_what_the_interpreter_does_not_decide_stays(tmp_path, text):
    assert live(only_module(tmp_path, text)) == [ast.unparse(statement) for statement in ast.parse(text).body]


def test_a_flag_is_known_in_other_modules_and_in_functions(tmp_path):
    files = {
        "p/__init__.py": "",
        "p/a.py": "from .compat import PY2, MODE\nfrom . import compat\ndef f():\n if compat.PY2: return 2\n return 3",
        "p/compat.py": "import sys\nPY2 = sys.version_info[0] == 2\nMODE = PY2\ndef g():\n global MODE\n MODE = 1",
    }
    module = read_python_project(python_project(tmp_path, files)).modules[1]
    truths = [
        static_truth(ast.parse(test).body[0].value, module) for test in ("not PY2", "PY2 and x", "x and PY2", "MODE")
    ]
    assert truths == [True, False, None, None]
    assert [ast.unparse(each) for each in live_statements(module.body[-1].body, module)] == ["return 3"]


_FACTS = st.sampled_from(["sys.version_info >= (3, 2)", "sys.version_info.major == 2", "sys.version[0] in '12'"])
_CONDITIONS = st.recursive(
    _FACTS,
    lambda inner: st.builds(
        "({} {} {})".format, inner, st.sampled_from(["and", "or", "and not", "=="]), inner.map("({})".format)
    ),
    max_leaves=6,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(_CONDITIONS)
def test_static_truth_agrees_with_python(tmp_path_factory, condition):
    module = only_module(tmp_path_factory.mktemp("p"), "import sys")
    assert static_truth(ast.parse(condition).body[0].value, module) is bool(eval(condition, {"sys": __import__("sys")}))


def test_only_declared_libraries_that_the_code_uses_are_needed(tmp_path):
    files = {
        "setup.py": "NEEDS = ['PyYAML>=5', 'enum34; python_version < \"3\"']\nsetup(install_requires=NEEDS)",
        "pyproject.toml": "[tool.poetry.dependencies]\npython = '^3.8'\nsix = '^1.12'",
        "requirements-dev.txt": "-r requirements.txt\nflake8==3.3.0\npytest==3.1.2\npytest-mock==1.5  # old\n",
        "tox.ini": "[testenv]\ndeps =\n    mock\n    py27: six\n    coverage",
        "m.py": "import yaml, undeclared\ntry:\n import six\nexcept ImportError:\n six = None",
        "test_m.py": "import mock\ndef test_it(mocker): pass",
    }
    project = read_python_project(python_project(tmp_path, files))
    assert list(map(str, project.libraries)) == ["mock", "pytest-mock", "PyYAML>=5", "six==1.*,>=1.12"]
    assert live(project.modules[0])[1:] == ["import six"]
