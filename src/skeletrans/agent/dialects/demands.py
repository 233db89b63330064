"""Reads what a test asks, in each of the test frameworks."""

import ast
import re
from dataclasses import replace

from skeletrans.agent.assertions import Demands
from skeletrans.languages.csharp.language import CSHARP
from skeletrans.languages.java.targeting.language import JAVA

_STRING = re.compile(r'"((?:\\.|[^"\\\n])*)"')
_JAVA_ASSERTION = re.compile(r"\b(?:assert(?!All\b)\w*|verify\w*|fail)\s*\(|\bassert\s|\bexpected\s*=\s*[\w.]+\.class")
_CSHARP_ASSERTION = re.compile(r"\b(?:\w*Assert\w*|Expect)\.\w+|\b(?:Assert|Verify)\w*\s*[(<]")
_ENDS_EARLY = re.compile(r"\bAssert\.(?:Pass|Ignore|Inconclusive)\b|\b(?:Success|Ignore|Inconclusive)Exception\b")
_TAUTOLOGY = re.compile(
    r"Assert\.(?:That|True|IsTrue)\(\s*true\s*[,)]|Assert\.That\(\s*([\w.\"]+)\s*,\s*Is\.EqualTo\(\s*\1\s*\)"
)
_JAVA_TAUTOLOGY = re.compile(r"assertTrue\(\s*true\b|assertEquals\(\s*([\w.\"]+)\s*,\s*\1\s*[,)]")
_NEEDS_BEHAVIOUR = re.compile(r"\bassert(?:True|Throws|NotNull)\(|\bassertEquals\(\s*(?:-?[1-9]|\"[^\"])")
_JAVA_ANNOTATION = re.compile(r'@(?!Test\b)\w+\s*\((?:"(?:\\.|[^"\\])*"|[^()"]|\([^()]*\))*\)', re.S)
_JAVA_EXPECTED = re.compile(r'\bassert(?:Equals|Same)\(\s*(-?[\d_.]+[lLfFdD]?|"(?:\\.|[^"\\\n])*")\s*,')
_PYTHON_ASSERTION = re.compile(r"assert\w+|raises|warns|fail")
_PYTHON_EXPECTS = re.compile(r"assert(?:Raises|Warns)\w*|raises|warns")


def junit_demands(test: str) -> Demands:
    """Of a source. Words that only Java would produce, such as its types, may change in a translation."""
    # Annotations hold names and cases, which the skeleton has already.
    text = _JAVA_ANNOTATION.sub("", JAVA.lexicon.without_comments(test.encode()).decode())
    code = _STRING.sub('""', text)
    return Demands(
        assertions=len(_JAVA_ASSERTION.findall(code)),
        values=[value for value in _JAVA_EXPECTED.findall(text) if "\\" not in value and "java." not in value],
        text=text,
        decides_outcome="assum" in code,
        always_true=bool(_JAVA_TAUTOLOGY.search(text)),
        catches=bool(re.search(r"\bcatch\b|assertThrows|expected", code)),
        returns="return;" in code,
        needs_behaviour=bool(_NEEDS_BEHAVIOUR.search(text)),
    )


def written_junit_demands(test: str) -> Demands:
    demands = junit_demands(test)
    code = _STRING.sub('""', demands.text)
    aborts = re.search(r"\b(?:assum\w+|abort)\(|\bTestAbortedException\b", code)
    return replace(demands, decides_outcome=bool(aborts), catches=bool(re.search(r"\bcatch\b", code)))


def nunit_demands(test: str) -> Demands:
    text = CSHARP.lexicon.without_comments(test.encode()).decode()
    code = _STRING.sub('""', text)
    return Demands(
        assertions=len(_CSHARP_ASSERTION.findall(code)),
        values=[],
        text=text,
        decides_outcome=bool(_ENDS_EARLY.search(code)),
        always_true=bool(_TAUTOLOGY.search(text)),
        catches=bool(re.search(r"\bcatch\b", code)),
        returns="return;" in code,
    )


def python_demands(test: str) -> Demands:
    """Of pytest's and unittest's functions, each of which may be indented."""
    try:
        nodes = list(ast.walk(ast.parse(f"if True:\n{test}" if test[:1].isspace() else test)))
    except SyntaxError:  # A unit's lines may be only part of a statement.
        nodes = []
    calls = [(ast.unparse(node.func).rpartition(".")[2], node.args) for node in nodes if isinstance(node, ast.Call)]
    claims = [node.test for node in nodes if isinstance(node, ast.Assert)]
    claims += [arguments[0] for name, arguments in calls if name == "assertTrue" and arguments]
    equalities = [arguments[:2] for name, arguments in calls if name in ("assertEqual", "assertEquals")]
    equalities += [
        [claim.left, *claim.comparators]
        for claim in claims
        if isinstance(claim, ast.Compare) and all(isinstance(operator, ast.Eq) for operator in claim.ops)
    ]
    values = [value for sides in equalities for side in sides if (value := _written_out(side))]
    expects = any(_PYTHON_EXPECTS.fullmatch(name) for name, _ in calls)
    return Demands(
        assertions=sum(isinstance(node, ast.Assert) for node in nodes)
        + sum(bool(_PYTHON_ASSERTION.fullmatch(name)) for name, _ in calls),
        values=values,
        text=test,
        decides_outcome=any(name in ("skip", "skipTest", "importorskip", "xfail") for name, _ in calls),
        always_true=any(isinstance(claim, ast.Constant) for claim in claims)
        or any(len(set(map(ast.unparse, sides))) == 1 for sides in equalities),
        catches=expects or any(isinstance(node, ast.ExceptHandler) for node in nodes),
        returns=any(isinstance(node, ast.Return) for node in nodes),
        needs_behaviour=expects or any(value.strip('"0.') for value in values),
    )


def _written_out(node: ast.expr) -> str | None:
    """A literal that Java spells alike."""
    node = node.operand if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub) else node
    value = node.value if isinstance(node, ast.Constant) else None
    if isinstance(value, str):
        return f'"{value}"' if re.fullmatch(r"[ !#-\[\]-~]*", value) else None
    # A number that was written in another base or with an exponent may be so in Java too.
    is_plain = type(value) in (int, float) and (node.end_col_offset or 0) - node.col_offset == len(str(value))
    return str(value) if is_plain and "e" not in str(value) else None
