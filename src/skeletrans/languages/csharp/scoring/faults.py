"""Breaks one function on purpose, to check that scoring charges the fault to the right tests."""

from skeletrans.languages.csharp.edits import fitted
from skeletrans.languages.csharp.outline import outline
from skeletrans.languages.csharp.scoring.bodies import chain_of, hollow
from skeletrans.languages.targeting.edits import Edit, apply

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
FAULTS = ("wrong value", *_STATEMENTS)


def inject(text: str, key: str, fault: str) -> str:
    """`text` with a fault in a method, a constructor or an accessor."""
    file = outline(text)
    function = next(function for function in file.functions if function.key == key)
    if fault == "wrong value":
        edit = hollow(file, function)
    else:
        body = chain_of(file, function) + f" {{ {_STATEMENTS[fault]} throw null; }}".encode()
        edit = Edit(*function.body, fitted(body, function))
    return apply(file.source, [edit]).decode()
