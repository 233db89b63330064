import subprocess
import sys
from pathlib import Path

import pytest
from java_projects import snapshot, write_files
from python_projects import python_project

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.python.project import read_python_project
from skeletrans.skeleton.python import vacuous_in_python, write_python_skeleton


def skeleton(folder: Path, files: dict[str, str]) -> Path:
    root = python_project(folder / "source", files)
    before = snapshot(root)
    write_python_skeleton(root, folder / "out")
    assert snapshot(root) == before
    return folder / "out"


def test_signatures_docstrings_constants_and_tests_stay(tmp_path):
    library = '''
        import re
        WORD = re.compile(r"é+")  # Kept.

        def count(text: str,
                  limit=3) -> int:
            """Counts."""
            # How it is done.
            return len(text)
            # And why.

        # About Box.
        class Box:
            @property
            def size(self): return 1  # Hidden.
            async def fill(self):
                # First.
                @staticmethod
                def inner(): ...
        if __name__ == "__main__":
            print(count("a"))
    '''
    expected = '''
        import re
        WORD = re.compile(r"é+")  # Kept.

        def count(text: str,
                  limit=3) -> int:
            """Counts."""
            return 0

        # About Box.
        class Box:
            @property
            def size(self): pass
            async def fill(self):
                pass
        if __name__ == "__main__":
            pass
    '''
    rest = {"tests/test_m.py": "def test_it():\n    assert 1\n", "tests/data.txt": "x", "setup.py": "def f(): return 1"}
    out = skeleton(tmp_path, {"m.py": library, **rest})
    assert snapshot(out) == snapshot(python_project(tmp_path / "expected", {"m.py": expected, **rest}))


def test_it_imports_though_the_source_calls_itself_on_import(tmp_path):
    files = {
        "p/__init__.py": "from .uses import *",
        "p/tools.py": """
            import enum
            def pair(): return 1, 2
            def plain(target): return target
            def tagged(tag): return plain
            def base(): return object
            class Meta(type):
                def __new__(cls, name, bases, members): return super().__new__(cls, name, bases, members)
            class Registry:
                def __init__(self): self.items = {}
                def add(self, target): return target
                @staticmethod
                def make(): return Registry()
                DEFAULT = pair()
            class Coin(int, enum.Enum):
                def __new__(cls, value):
                    coin = int.__new__(cls, value)
                    coin._value_ = value
                    return coin
                ONE = 1
        """,
        "p/uses.py": """
            from . import tools
            from .tools import Registry, pair, plain
            LOW, HIGH = pair()
            SPAN: int = HIGH - LOW
            FIRST = Registry.DEFAULT[0]
            registry = Registry.make()
            add = registry.add
            TABLE = {}
            for key in (1, 2):
                TABLE[key] = sorted([1], key=plain)
            ONE = TABLE[1]
            for each in tools.pair():
                last = each
            @registry.add
            @tools.tagged("a")
            def f(limit=HIGH + 1): return limit
            @plain
            class A(tools.base(), metaclass=tools.Meta):
                def max(self): return 1
            class B(A): pass
            KEPT = max(1, 7)
        """,
    }
    check = "import p; print(p.f(), p.B().max(), p.SPAN, p.add, p.KEPT)"
    ran = subprocess.run([sys.executable, "-c", check], cwd=skeleton(tmp_path, files), capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("None None None None 7\n", "")


def test_the_encoding_and_the_line_ends_stay(tmp_path):
    head = "# coding: latin-1\r\ndef f(sign='é'):\r\n".encode("latin-1")
    write_python_skeleton(write_files(tmp_path / "source", {"m.py": head + b"\treturn 1\r\n"}), tmp_path / "out")
    assert (tmp_path / "out/m.py").read_bytes() == head + b"\tpass\r\n"


def test_nothing_is_written_if_a_module_is_invalid(tmp_path):
    with pytest.raises(SkeletransError, match=r"b\.py:1"):
        skeleton(tmp_path, {"a.py": "x = 1", "b.py": "def ("})
    assert not (tmp_path / "out").exists()


def test_vacuous_tests_are_those_that_pass_on_it(tmp_path):
    files = {
        "m.py": "def find(x): return x or None",
        "test_m.py": "from m import find\ndef test_none(): assert not find(0)\ndef test_one(): assert find(1)",
    }
    project = read_python_project(python_project(tmp_path / "source", files))
    assert vacuous_in_python(project, tmp_path / "scratch", sandbox=False) == ["test_m#test_none"]
