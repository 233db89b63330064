"""Refuses a written test that asks less than its source."""

import re

from skeletrans.languages.csharp.syntax import without_comments

_STRING = re.compile(r'"((?:\\.|[^"\\\n])*)"')
_NUMBER = re.compile(r"(?<![\w.])\d[\d_]*(?:\.\d+)?(?=[lLfFdDmMuU]?\b)")
_JAVA_ASSERTION = re.compile(r"\b(?:assert(?!All\b)\w*|verify\w*|fail)\s*\(|\bassert\s|\bexpected\s*=\s*[\w.]+\.class")
_CSHARP_ASSERTION = re.compile(r"\b(?:\w*Assert\w*|Expect)\.\w+|\b(?:Assert|Verify)\w*\s*[(<]")
_ENDS_EARLY = re.compile(r"\bAssert\.(?:Pass|Ignore|Inconclusive)\b|\b(?:Success|Ignore|Inconclusive)Exception\b")
_TAUTOLOGY = re.compile(
    r"Assert\.(?:That|True|IsTrue)\(\s*true\s*[,)]|Assert\.That\(\s*([\w.\"]+)\s*,\s*Is\.EqualTo\(\s*\1\s*\)"
)
_JAVA_TAUTOLOGY = re.compile(r"assertTrue\(\s*true\b|assertEquals\(\s*([\w.\"]+)\s*,\s*\1\s*[,)]")
_NEEDS_BEHAVIOUR = re.compile(r"\bassert(?:True|Throws|NotNull)\(|\bassertEquals\(\s*(?:-?[1-9]|\"[^\"])")


def weakenings(source: str, target: str) -> list[str]:
    """How the body `target` asks less than the Java method `source`."""
    source, target = (without_comments(code.encode()).decode() for code in (source, target))
    # Annotations hold names and cases, which the skeleton has already.
    body = re.sub(r'@(?!Test\b)\w+\s*\((?:"(?:\\.|[^"\\])*"|[^()"]|\([^()]*\))*\)', "", source, flags=re.S)
    java, csharp = (_STRING.sub('""', code) for code in (body, target))
    found = []
    wanted, present = len(_JAVA_ASSERTION.findall(java)), len(_CSHARP_ASSERTION.findall(csharp))
    if present < wanted:
        found.append(f"The source makes {wanted} assertions, and this makes {present}.")
    if lost := _lost_values(body, target):
        found.append(f"The source asserts with {', '.join(lost[:5])}, and this does not.")
    if _ENDS_EARLY.search(csharp) and "assum" not in java:
        found.append("It declares its own outcome.")
    if _TAUTOLOGY.search(target) and not _JAVA_TAUTOLOGY.search(body):
        found.append("One of its assertions is always true.")
    if re.search(r"\bcatch\b", csharp) and not re.search(r"\bcatch\b|assertThrows|expected", java):
        found.append("It catches exceptions, and the source does not.")
    if "return;" in csharp and "return;" not in java:
        found.append("It returns early, and the source does not.")
    return found


def seems_to_need_behaviour(source: str) -> bool:
    """A guess at whether default values would fail a Java test, for when that was not measured."""
    return bool(_NEEDS_BEHAVIOUR.search(source))


def _lost_values(source: str, target: str) -> list[str]:
    """Expected values that are written out. Words that only Java would produce, such as its types, may change."""
    expected = re.findall(r'\bassert(?:Equals|Same)\(\s*(-?[\d_.]+[lLfFdD]?|"(?:\\.|[^"\\\n])*")\s*,', source)
    numbers = {float(number.replace("_", "")) for number in _NUMBER.findall(target)}
    lost = []
    for value in expected:
        if value.startswith('"'):
            kept = "\\" in value or "java." in value or value[1:-1] in target
        else:
            kept = all(float(number.replace("_", "")) in numbers for number in _NUMBER.findall(value))
        lost += [] if kept else [value]
    return list(dict.fromkeys(lost))
