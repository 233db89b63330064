"""The faults that scoring is checked with, in C#."""

from skeletrans.languages.csharp.edits import fitted
from skeletrans.languages.csharp.scoring.bodies import chain_of
from skeletrans.languages.csharp.scoring.dialect import DIALECT
from skeletrans.languages.harness.faults import Faults

_STATEMENTS = {
    "syntax": "if (true) { int broken = (;",
    "type": 'int wrong = "text";',
    "hang": "while (System.Environment.TickCount64 >= 0) { }",
    "stack overflow": "static int Deeper(int depth) => Deeper(depth + 1) + 1; Deeper(0);",
    "exit": "System.Environment.Exit(0);",
    "thread crash": "new System.Threading.Thread(() => throw null).Start(); System.Threading.Thread.Sleep(-1);",
    "memory": "var kept = new System.Collections.Generic.List<byte[]>(); while (true) kept.Add(new byte[1 << 22]);",
    "flood": "using var raw = System.Console.OpenStandardOutput(); while (true) raw.Write(new byte[1 << 16]);",
}
FAULTS = Faults(
    DIALECT, _STATEMENTS, lambda file, function, code: fitted(chain_of(file, function) + b" { %s }" % code, function)
)
