"""Asks Csmith for a random program, and makes it stand alone."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.c.program import run_compiler
from skeletrans.languages.executable import Executable
from skeletrans.languages.grammars import identifiers, name_of, parse
from skeletrans.languages.targeting.syntax import text_of
from skeletrans.toolchain.c import csmith

_SECONDS = 30
_INCLUDES = "#include <assert.h>\n#include <stdint.h>\n#include <stdio.h>\n#include <string.h>"


def random_program(seed: int, limits: Mapping[str, int], sandbox: bool) -> str | None:
    """The generated code alone, without Csmith's runtime. None if Csmith gave up on this seed."""
    options = [word for name, limit in limits.items() for word in (f"--max-{name}", str(limit))]
    generator = csmith().program
    done = Executable([generator], [generator.parent.parent]).run(
        ["--seed", str(seed), "--concise", "--no-argc", *options], "", _SECONDS, sandbox
    )
    if done.status:
        return None
    lines = (line.rstrip() for line in done.output.partition('#include "csmith.h"')[2].splitlines())
    return "".join(f"{line}\n" for line in lines if line)


def with_runtime(code: str, sandbox: bool) -> str:
    """Adds the parts of Csmith's headers that `code` uses: nobody can reproduce a checksum that they cannot see."""
    runtime = _runtime(sandbox)
    needed: set[str] = set()
    pending = [code]
    while pending:
        fresh = (set(identifiers(parse("c", pending.pop()))) & runtime.keys()) - needed
        needed |= fresh
        pending += [runtime[name] for name in fresh]
    return "\n\n".join([_INCLUDES, *(text for name, text in runtime.items() if name in needed), code])


@cache
def _runtime(sandbox: bool) -> dict[str, str]:
    """The static functions and variables of the headers, by name, with their macros expanded."""
    with TemporaryDirectory(prefix="skeletrans-csmith-") as folder:
        Path(folder, "main.c").write_text('#include "csmith.h"\n')
        done = run_compiler(Path(folder), sandbox, "-E", "-P", "-DNDEBUG", "-I", csmith().headers, "main.c")
    if done.status:
        raise SkeletransError(f"The C compiler cannot read Csmith's headers: {done.output[-500:]}")
    declarations = ((name_of(node), text_of(node)) for node in parse("c", done.output).children)
    return {name: text for name, text in declarations if text.startswith("static")}
