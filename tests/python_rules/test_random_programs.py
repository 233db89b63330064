"""Seeded random functions give in Java what they give in CPython."""

import random

from translations import failures, translate

NAMES = ("a", "b", "c")
OPERATORS = ("+", "-", "*", "//", "%", "&", "|", "^")


def number(draw, depth):
    if not depth:
        return draw.choice([*NAMES, str(draw.randint(-9, 9)), "len(items)", str(10 ** draw.randint(9, 20))])
    left, right = number(draw, depth - 1), number(draw, depth - 1)
    return draw.choice(
        [
            *(f"({left} {operator} ({right} or 3))" for operator in OPERATORS),
            f"({left} if {condition(draw, depth - 1)} else {right})",
            f"({left} and {right})",
            f"(-{left})",
            f"max({left}, {right})",
            f"sum(each + {left} for each in items if each != {right})",
        ]
    )


def condition(draw, depth):
    first, second, third = (number(draw, depth) for _ in range(3))
    return draw.choice([f"{first} < {second} <= {third}", f"not {first}", f"{first} in items", f"{first} == {second}"])


def statements(draw, depth):
    name, body = draw.choice(NAMES), lambda: [f"    {line}" for line in statements(draw, depth - 1)]
    simple = [
        lambda: [f"{name} = {number(draw, 2)}"],
        lambda: [f"{name} {draw.choice('+-')}= {number(draw, 1)}"],
        lambda: [f"a, b = b, {number(draw, 1)}"],
        lambda: [f"items.append({number(draw, 1)})"],
    ]
    compound = [
        lambda: [f"if {condition(draw, 1)}:", *body(), "else:", *body()],
        lambda: [
            f"for {name} in range({draw.randint(0, 3)}):",
            *body(),
            f"    if {condition(draw, 0)}:",
            "        break",
        ],
    ]
    return [line for _ in range(2) for line in draw.choice(simple + compound * bool(depth))()]


def test_random_functions_agree_with_python(tmp_path):
    draw, functions, tests = random.Random(7), [], ["import made"]
    for index in range(25):
        lines = ["items = [a, 2]", *statements(draw, 2), "return str([a, b, c, items])"]
        functions.append("\n    ".join([f"def f{index}(a, b, c):", *lines]))
        exec(functions[-1], namespace := {})
        calls = [[draw.randint(-20, 20) for _ in NAMES] for _ in range(4)]
        checks = [f"assert made.f{index}{tuple(each)} == {namespace[f'f{index}'](*each)!r}" for each in calls]
        tests.append("\n    ".join([f"def test_{index}():", *checks]))
    (source := tmp_path / "made").mkdir()
    (source / "made.py").write_text("\n\n\n".join(functions) + "\n")
    (source / "test_made.py").write_text("\n\n\n".join(tests) + "\n")
    result = translate(source, tmp_path / "out")
    assert failures(result) == []
    assert result.summary.passed == 25
