"""Compares our parts of the Rust track with what RustRepoTrans published: its lists, its pairs and its models' answers.

No model runs, and only --verdicts builds anything.
"""

import argparse
import re
from collections import Counter
from functools import cache
from pathlib import Path

from skeletrans.experiment.tracks.correspondent import code_blocks
from skeletrans.experiment.tracks.functions.context import index_of
from skeletrans.experiment.tracks.functions.exercise import FunctionExercise
from skeletrans.experiment.tracks.functions.measures import omits_needless_checks
from skeletrans.experiment.tracks.functions.mining import Originals
from skeletrans.experiment.tracks.functions.problem import FunctionsEntry
from skeletrans.experiment.tracks.functions.published import read_published
from skeletrans.languages.grammars import functions
from skeletrans.languages.rust.crate import Crate
from skeletrans.languages.rust.dependencies import Declaration
from skeletrans.languages.rust.outline import outline
from skeletrans.toolchain.doctor import sandbox_works

index_of, Originals = cache(index_of), cache(Originals)


def stored(results: Path, folder: str, model: str, name: str) -> str:
    project, language, stem = name.split("/")
    path, _, number = stem.rpartition("-")
    pattern = f"*__rust__*{path.replace('.', '__')}__.rs__function__{number}.txt"
    files = sorted((results / folder / f"translate_by_{model}" / project / f"rust__{language}").glob(pattern), key=str)
    return min(files, key=lambda file: len(file.name)).read_text(errors="replace") if files else ""


def stored_answer(results: Path, model: str, name: str) -> list[str]:
    found = re.search(
        r"<translated function>(.*?)</translated function>", stored(results, "translate_result", model, name), re.S
    )
    return code_blocks(re.sub(r"</?rust [\w ]+>", "", found[1]), "rust") if found else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--project", action="append", default=[])
    parser.add_argument("--verdicts", metavar="MODEL", help="only judge this model's stored answers, such as claude")
    parser.add_argument("--cargo", help="the arguments of `cargo test`, instead of the published ones")
    parser.add_argument("--only", default="", help="a regular expression for the tasks' names")
    args = parser.parse_args()
    entry = FunctionsEntry("", projects=args.project, cargo=None if args.cargo is None else args.cargo.split())
    tasks = [each for each in read_published(entry, args.checkout) if re.search(args.only, each[0])]
    results, counts = args.checkout / "results/rq1", Counter()
    for name, crate, task in tasks:
        if args.verdicts:
            exercise = FunctionExercise(task, Crate(crate, task.cargo, sandbox_works()), "all", False, "")
            judgement = exercise.judge(stored_answer(results, args.verdicts, name))
            passed = stored(results, "test_result", args.verdicts, name).startswith("Success")
            counts[f"published {'pass' if passed else 'fail'}, ours {judgement.reason}"] += 1
            if passed != (judgement.reason == "success"):
                print(name, judgement.reason, judgement.feedback[:400], flush=True)
            continue
        index = index_of(crate)
        item = next(each for each in index.outlines[task.file].items if each.line == task.line and each.is_function)
        listed = {
            each.name for text in task.published["all"].declarations for each in outline(text).items if not each.owner
        }
        ours = {each.item.name for each in index.needed_by(task.file, item)}
        counts.update({"dependencies listed": len(listed), "extracted": len(ours), "in both": len(listed & ours)})
        wanted = {
            each.name
            for each in functions(
                task.language, f"class _ {{{task.source}}}" if task.language == "java" else task.source
            )
        }
        ranked = [
            each.function.name
            for each in Originals(crate.with_name(task.language)).most_like(Declaration(task.file, item))
        ]
        counts.update(
            {
                "pairs": 1,
                "original's name first": bool(wanted & {*ranked[:1]}),
                "in the first ten": bool(wanted & {*ranked}),
            }
        )
        for model in ("claude", "gpt4", "llama", "deepseek") if task.has_needless_check else ():
            blocks = stored_answer(results, model, name)
            counts["labelled"] += model == "claude"
            counts[f"checks omitted by {model}"] += bool(blocks) and omits_needless_checks(item.text, "\n".join(blocks))
    for what, count in counts.items():
        print(f"{what}: {count}")


if __name__ == "__main__":
    main()
