"""Breaks one function on purpose, to check that scoring charges the fault to the right tests."""

from skeletrans.languages.java.scoring.bodies import chain_of, hollow
from skeletrans.languages.java.targeting.outline import outline
from skeletrans.languages.targeting.edits import Edit, apply

_STATEMENTS = {
    "syntax": "if (true) { int broken = (;",
    "type": 'int wrong = "text";',
    "hang": "while (java.lang.System.nanoTime() != 0) { }",
    "stack overflow": "new Object() { int deeper(int depth) { return deeper(depth + 1) + 1; } }.deeper(0);",
    "exit": "java.lang.System.exit(0);",
    "deadlock": "new java.util.concurrent.Semaphore(0).acquireUninterruptibly();",
    "memory": "java.util.List<byte[]> kept = new java.util.ArrayList<>(); while (kept.add(new byte[1 << 22])) { }",
    "flood": "java.io.PrintStream raw = new java.io.PrintStream(new java.io.FileOutputStream("
    "java.io.FileDescriptor.err)); while (raw != null) raw.write(new byte[1 << 16], 0, 1 << 16);",
}
FAULTS = ("wrong value", *_STATEMENTS)


def inject(text: str, key: str, fault: str) -> str:
    """`text` with a fault in a method or a constructor."""
    file = outline(text)
    function = next(function for function in file.functions if function.key == key)
    if fault == "wrong value":
        edit = hollow(file, function)
    else:
        edit = Edit(*function.body, b" { %s %s throw null; }" % (chain_of(function), _STATEMENTS[fault].encode()))
    return apply(file.source, [edit]).decode()
