"""A small crate, some C programs, and an author that follows a script, for the tests of the tracks."""

import json

from java_projects import write_files

from skeletrans.agent.settings import Settings
from skeletrans.core.translator import Reply
from skeletrans.experiment.kind import Job, load_kind
from skeletrans.experiment.parcels import digest_of, packed, received
from skeletrans.toolchain.doctor import sandbox_works

SUM_OF_SQUARES = """pub fn sum_of_squares(values: &[u32]) -> u32 {
    values.iter().map(|value| square(*value)).sum()
}"""

CRATE = {
    "Cargo.toml": '[package]\nname = "tally"\nversion = "0.1.0"\nedition = "2021"\n\n[features]\nextra = []\n',
    "src/lib.rs": f"""//! Déjà counted.
pub mod shapes;
use crate::shapes::square;

{SUM_OF_SQUARES}

pub fn untested(value: u32) -> u32 {{
    value + 1
}}

#[cfg(feature = "extra")]
pub fn hidden() -> u32 {{
    7
}}

pub fn evens(limit: u32) -> impl Iterator<Item = u32> {{
    (0..limit).step_by(2)
}}

#[cfg(test)]
mod tests {{
    use super::*;

    #[test]
    fn sums() {{
        assert!(sum_of_squares(&[1, 2, 3]) == 14, "the sum is off");
    }}

    #[test]
    fn counts() {{
        assert_eq!(evens(5).count(), 3);
        assert_eq!(shapes::Board {{ side: 3 }}.cells(), 9);
    }}

    #[test]
    fn has_always_failed() {{
        assert_eq!(1, 2);
    }}
}}
""",
    "src/shapes.rs": """pub const LARGEST_SIDE: u32 = 8;

pub struct Board {
    pub side: u32,
}

impl Board {
    pub fn cells(&self) -> u32 {
        square(self.side.min(LARGEST_SIDE))
    }
}

pub fn square(value: u32) -> u32 {
    value * value
}
""",
}

ORIGINALS = {
    "Tally.java": """class Tally {
    static int sumOfSquares(int[] values) {
        if (values == null) return 0;
        int total = 0;
        for (int value : values) total += Shapes.square(value);
        return total;
    }
}
""",
    "shapes.py": "class Board:\n    def cells(self):\n        return square(min(self.side, LARGEST_SIDE))\n\n\n"
    "def square(value):\n    return value * value\n\n\ndef evens(limit):\n    return range(0, limit, 2)\n",
    "more.c": "unsigned untested(unsigned value) { return value + 1; }\nstatic char *hidden(void) { return 0; }\n",
}

PAIRS = {
    "sum_of_squares": ("src/lib.rs", "Tally.java", "sumOfSquares"),
    "untested": ("src/lib.rs", "more.c", "untested"),
    "hidden": ("src/lib.rs", "more.c", "hidden"),
    "evens": ("src/lib.rs", "shapes.py", "evens"),
    "Board::cells": ("src/shapes.rs", "shapes.py", "Board.cells"),
}

ADDER = '#include <stdio.h>\nint main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n'
DOUBLER = (
    "#include <stdio.h>\n#include <stdlib.h>\n"
    'int main(int argc, char **argv) { printf(" %d \\n %s\\n", 2 * atoi(argv[1]), argv[2]); return 3; }\n'
)
RUST_ADDER = """fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    println!("{}", line.split(' ').map(|word| word.parse::<i32>().unwrap()).sum::<i32>());
}"""


def own_crate(root, changes={}):  # noqa: B006
    """Writes the crate, its originals and their pairs, and returns the task."""
    pairs = "".join(
        f'[[pairs]]\nfile = "{file}"\nfunction = "{name}"\nsource = "original/{source}"\nsource_function = "{theirs}"\n'
        for name, (file, source, theirs) in PAIRS.items()
    )
    files = {f"tally/{path}": text for path, text in (CRATE | changes).items()}
    write_files(root, {**files, **{f"original/{path}": text for path, text in ORIGINALS.items()}, "pairs.toml": pairs})
    return {"path": "tally", "pairs": "pairs.toml"}


def codenet(root):
    """In the published layout. The outputs there were recorded without the space around their lines."""
    cases = {
        "scanf/add": (ADDER, [{"input": "1 2", "output": "3"}, {"input": "20 22", "output": "42"}]),
        "argv/double": (DOUBLER, [{"input": "4 x", "output": "8\nx"}, {"input": "5 y", "output": "10\ny"}]),
        "scanf/caseless": (ADDER, []),
    }
    for name, (code, listed) in cases.items():
        files = {f"selected_data/{name}.c": code, f"generated_tests/{name}.c.json": json.dumps(listed)}
        write_files(root / "data/Project_CodeNet", {**files, f"test_tasks/{name}.c.json": "[]"})
    return {"path": "data"}


class Script:
    """An author that gives its replies in order. It is not a model."""

    name = "script"

    def __init__(self, *replies):
        self.replies, self.prompts = list(replies), []

    def answer(self, prompt):
        self.prompts.append(prompt.text)
        reply = self.replies.pop(0)
        if isinstance(reply, Exception):
            raise reply
        return Reply(reply) if isinstance(reply, str) else reply


def fenced(code, language="rust"):
    return f"Here it is.\n```{language}\n{code}\n```"


def run_job(kind_name, entry, root, ending, author=None, **keys):
    """Runs, in this process, the problem whose name has that ending."""
    kind = load_kind(kind_name)
    (problem,) = (each for each in kind.problems(entry, root) if each.name.endswith(ending))
    inputs = {name: received(digest_of(files), packed(files)) for name, files in kind.pack(problem).items()}
    values = {**kind.defaults, **keys}
    settings = Settings(**{key: value for key, value in values.items() if key in Settings.__struct_fields__})
    (output := root / "output").mkdir(exist_ok=True)
    shared = {"seed": 1, "translator": "auto", "settings": settings, "options": values, "sandbox": sandbox_works()}
    return kind.run(Job(problem.name, problem.details, inputs, author=author, output=output, **shared))
