"""Mangled replies and files, through the reply parser and the splicers of both targets."""

import random
import re

import pytest

from skeletrans.agent.answer import Answer
from skeletrans.agent.dialects.find import DIALECTS
from skeletrans.agent.reply import parse_reply
from skeletrans.agent.snapshot import Snapshot
from skeletrans.agent.tasks import Task

KEPT = "public int Kept() { /* mine, é */ return 41; }"
FILES = {
    "csharp": """using System;
namespace Shop;
public class Cart
{
    static int count = 0;
    public int Size { get { return 0; } set { count = value; } }
    public Cart(int n) : base() { count = n; }
    public int Total(int[] prices) => prices.Length + 0;
    KEPT
    class Line<T> { string Name() { return $"{count}" + @"0"; } }
}
""",
    "java": """package shop;
import java.util.List;
public class Cart {
    static int count = 0;
    static { count = 0; }
    public int total(int... prices) { return prices.length + 0; }
    KEPT
    enum Size { SMALL(0); Size(int n) { } }
    record Line<T>(int amount) { Line { amount = 0; } }
}
""",
}
NOISE = [*"{}()<>;,=\"'@\\\n\r\0é😀", "/*", "//", '"""', "```", "class X {", "#if A\n", "=>", "(" * 300, "static"]
ROUNDS = 400


def mangled(text, chance):
    tokens = re.findall(r"\w+|\W", text)
    for _ in range(chance.randrange(4)):
        start, other = chance.randrange(len(tokens) + 1), chance.randrange(len(tokens) + 1)
        replacement = chance.choice([[], [chance.choice(NOISE)], tokens[other : other + 20]])
        tokens[start : start + chance.choice([0, 1, 1, 5, 40])] = replacement
    return "".join(tokens)


@pytest.mark.parametrize("target", FILES)
def test_no_reply_disturbs_a_function_that_was_not_asked_for(target):
    dialect, base, chance = DIALECTS[target], FILES[target].replace("KEPT", KEPT), random.Random(target)
    path = f"Cart{dialect.language.suffix}"
    project = Snapshot(dialect, {path: base}, {path: base}, {})
    keys = [function.key for function in dialect.language.outline(base).functions if "Kept" not in function.key]
    homes, changed = Task("t", "translate", path, ()).homes(project), 0
    for _ in range(ROUNDS):
        reply = mangled(f"Here:\n```{target}\n{base.replace('0', '7').replace('41', '42')}```\n", chance)
        answer = Answer()
        answer.add(parse_reply(reply, dialect.fencing).blocks, project, homes, False, keys)
        spliced = dialect.language.graft(base, answer.donor(path, project), keys)
        assert KEPT in spliced, reply
        changed += spliced != base
    assert changed > ROUNDS / 2


@pytest.mark.parametrize("target", FILES)
def test_splicing_a_broken_file_raises_nothing_and_keeps_its_opening_comment(target):
    language, intact, chance = DIALECTS[target].language, FILES[target].replace("KEPT", KEPT), random.Random(target)
    for _ in range(ROUNDS):
        broken = "// mine\n" + mangled(intact, chance)
        keys = [function.key for function in language.outline(broken).functions if "Kept" not in function.key]
        assert KEPT in language.graft(intact, broken, keys), broken
        assert "// mine\n" in language.stub(broken, dict.fromkeys(keys, "why")), broken
        assert "// mine\n" in language.graft(broken, intact, keys[:1]), broken
