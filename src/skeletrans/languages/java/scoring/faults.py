"""The faults that scoring is checked with, in Java."""

from skeletrans.languages.harness.faults import Faults
from skeletrans.languages.java.scoring.bodies import chain_of
from skeletrans.languages.java.scoring.dialect import DIALECT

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
FAULTS = Faults(DIALECT, _STATEMENTS, lambda _, function, code: b" { %s %s }" % (chain_of(function), code))
