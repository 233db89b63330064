"""Seeded random expressions, whose values come from the JVM."""

import random
import subprocess

from java_projects import write_files
from translations import failures, translate

from skeletrans.toolchain.jdk import jdk

VARIABLES = (
    "byte b = -77; short s = 31000; char c = 'z'; int i = -2000000011; long l = 0x7654321076543210L; Integer n = 9;"
)
WHOLE = ["b", "s", "c", "i", "l", "n", "3", "-1", "0x80000001", "255", "'a'", "1L"]
KINDS = ["byte", "short", "char", "int", "long"]
OPERATORS = ["+", "-", "*", "&", "|", "^", "<<", ">>", ">>>"]


def expression(chance, depth):
    if not depth:
        return chance.choice(WHOLE)
    left, right = expression(chance, depth - 1), expression(chance, chance.randrange(depth))
    return chance.choice(
        [
            f"({left} {chance.choice(OPERATORS)} {right})",
            f"{left} {chance.choice(OPERATORS)} {right}",
            f"(({chance.choice(KINDS)}) (0 + {left}))",
            f"(({chance.choice(KINDS)}) (({left}) * 1.5e3))",
            f"({chance.choice('-~')}({left}))",
            f"(({left}) < ({right}) ? {left} : {right})",
            f"({chance.choice('bscil')} {chance.choice(OPERATORS)}= {right})",
            f"(({left}) {chance.choice('/%')} 7)",
        ]
    )


def test_integer_arithmetic_keeps_its_value_and_type(tmp_path):
    chance = random.Random(1)
    texts = [f'"" + ({expression(chance, 3)})' for _ in range(150)]
    methods = "".join(f"static String f{k}() {{ {VARIABLES} return {text}; }}\n" for k, text in enumerate(texts))
    calls = "".join(f"System.out.println(f{k}().chars().sum() + f{k}().hashCode());" for k in range(len(texts)))
    write_files(
        tmp_path, {"Oracle.java": f"class Oracle {{ public static void main(String[] a) {{ {calls} }}\n{methods} }}"}
    )
    sums = subprocess.run([jdk(21).java, tmp_path / "Oracle.java"], capture_output=True, text=True, check=True).stdout
    checks = "".join(
        f"@Test void t{k}() {{ assertEquals({value}, Sums.f{k}().chars().sum() + Sums.f{k}().hashCode()); }}\n"
        for k, value in enumerate(sums.split())
    )
    imports = "import org.junit.jupiter.api.Test; import static org.junit.jupiter.api.Assertions.*;\n"
    source = write_files(
        tmp_path / "sums",
        {
            "src/main/java/Sums.java": f"class Sums {{\n{methods}}}",
            "src/test/java/SumsTest.java": f"{imports}class SumsTest {{\n{checks}}}",
        },
    )
    result = translate(source, tmp_path / "out")
    assert failures(result) == []
    assert result.summary.passed == len(texts)
