"""A simulation, with no model: a large project through `--translator model`, against slow scripted replies.

Usage: python benchmarks/model_scale.py [JAVA_PROJECT] [--lines N] [--seconds S] [--concurrency N]
Without a project, it generates one whose classes depend on each other in layers.
"""

import argparse
import math
import os
import resource
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans import api
from skeletrans.agent.usage import estimate_tokens

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from java_projects import JUPITER, pom, write_files
from scripted_model import Endpoint, Reference, Response

LAYER = 30
METHODS = 9
METHOD = """
  public static int step{number}(int value) {{
    int total = {start};
    for (int index = 0; index < 3; index++) {{
      if (value % 2 == index) {{
        total += index + {number};
      }}
    }}
    return total;
  }}
"""
TEST = """package large;

class Part{number}Test {{
  @org.junit.jupiter.api.Test
  void adds() {{
    org.junit.jupiter.api.Assertions.assertEquals({expected}, Part{number}.step{last}(4));
  }}
}}
"""


def generate(root: Path, lines: int) -> Path:
    files = {"pom.xml": pom("large", f"{JUPITER}:test")}
    for number in range(math.ceil(lines / (METHODS * METHOD.count("\n") + 4))):
        first = f"Part{number - LAYER}.step0(value)" if number >= LAYER else "value"
        starts = [first, *(f"step{index}(value)" for index in range(METHODS - 1))]
        methods = "".join(METHOD.format(number=index, start=start) for index, start in enumerate(starts))
        files[f"src/main/java/large/Part{number}.java"] = (
            f"package large;\n\npublic class Part{number} {{{methods}}}\n\n"
        )
        test = TEST.format(number=number, last=METHODS - 1, expected=4 + sum(range(METHODS)))
        files[f"src/test/java/large/Part{number}Test.java"] = test
    return write_files(root, files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, nargs="?")
    parser.add_argument("--lines", type=int, default=30_000)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--concurrency", type=int, default=8)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        project = args.project or generate(Path(folder, "large"), args.lines)
        lines = sum(file.read_bytes().count(b"\n") for file in project.glob("src/main/**/*.java"))
        summary = api.translate(project, Path(folder, "reference")).summary
        print(f"{lines} lines, {summary.functions} functions. The rules pass {summary.passed} of {summary.tests}.")
        reference, out = Reference(Path(folder, "reference")), Path(folder, "out")
        settings = api.Settings(model="scripted", concurrency=args.concurrency)
        with Endpoint(lambda request: Response(reference(request), seconds=args.seconds)) as endpoint:
            os.environ.update(endpoint.environment)
            started = time.monotonic()
            summary = api.translate(project, out, translator="model", settings=settings).summary
            ended = time.monotonic()
        requests = endpoint.requests
        # Signatures are frozen, so no file waits for another, and only the number of requests sets the least time.
        least = math.ceil(len(requests) / args.concurrency) * args.seconds
        first, last = requests[0].started, max(request.ended for request in requests)
        largest = max(estimate_tokens("".join(each["content"] for each in r.body["messages"])) for r in requests)
        print(f"Scripted: {summary.passed} of {summary.tests} pass. {len(requests)} replies need {least:.0f} s.")
        spans = {"first request to last reply": last - first, "first request to result": ended - first}
        for name, seconds in {**spans, "whole command": ended - started}.items():
            print(f"  {name}: {seconds:.1f} s, {seconds / least:.2f} times the least")
        print(f"Largest prompt {largest} tokens, of {settings.prompt_tokens} allowed. Load {os.getloadavg()[0]:.1f}.")
        print({file.name: f"{file.stat().st_size / 1e6:.2f} MB" for file in sorted((out / ".skeletrans").iterdir())})
        print(f"Peak memory of Python: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


if __name__ == "__main__":
    main()
