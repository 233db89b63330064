"""Score a translation, test by test."""

import argparse
from pathlib import Path

from skeletrans.core.errors import SkeletransError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", metavar="OUT", type=Path, nargs="*", help="a translation that skeletrans wrote; several are averaged")
    add("--skeleton", metavar="DIR", type=Path, action="append", help="the skeleton of anyone's translation")
    add("--translated", metavar="DIR", type=Path, action="append", help="the translation of that skeleton")
    add("--trace", metavar="FILE", type=Path, action="append", help="our trace, or TransRepo-bench's dependencies")
    add("--engine", choices=["fast", "native"], default="fast", help="native builds a project for each test")
    add("--whole", action="store_true", help="all or nothing: one compiler error fails every test")
    add("--no-cache", dest="cache", action="store_false", help="run tests again although they passed unchanged")
    add("--timeout", metavar="SECONDS", type=_positive, help="for each test (default: from its time in the source)")
    add("--memory", metavar="MB", type=_megabytes, help="each test's heap")
    add("--json", action="store_true", help="print the result as JSON")
    add("--junit", metavar="FILE", type=Path, help="also write the result as JUnit XML")


def run(args: argparse.Namespace) -> int:
    supplied = _supplied(args)
    from skeletrans.eval.subjects import target_of
    from skeletrans.languages.targets import TARGETS

    with TARGETS[target_of(args.out[0] if args.out else supplied[0][0])].compiler() as compiler:
        # The compiler warms up while these load.
        from skeletrans.agent.checkpoint import locked
        from skeletrans.core.verdicts import Results
        from skeletrans.eval.api import evaluate, evaluate_translation
        from skeletrans.eval.metrics import averages
        from skeletrans.eval.settings import DEFAULT_MEGABYTES
        from skeletrans.report.formats import to_json, to_junit

        options = {name: getattr(args, name) for name in ("engine", "whole", "cache", "sandbox", "timeout")}
        options.update(compiler=compiler, megabytes=args.memory or DEFAULT_MEGABYTES)
        results = []
        for out in args.out:
            with locked(out):  # An update may be under way, or a kill may have cut one short.
                results.append(evaluate(out, **options))
        results += [evaluate_translation(*folders, **options) for folders in supplied]
    if args.json:
        print(to_json(results[0] if len(results) == 1 else Results(repositories=results, averages=averages(results))))
    else:
        from skeletrans.report.terminal import print_averages, print_result

        if len(results) == 1:
            print_result(results[0])
        else:
            print_averages(results, averages(results))
    if args.junit:
        from skeletrans.core.workspace import write_atomically

        try:
            write_atomically(args.junit, to_junit(*results).encode())
        except OSError as error:
            raise SkeletransError(f"Could not write {args.junit}: {error.strerror}.") from error
    return max(result.exit_status for result in results)


def _supplied(args: argparse.Namespace) -> list[tuple[Path, Path, Path | None]]:
    skeletons, translations = args.skeleton or [], args.translated or []
    traces = args.trace or [None] * len(skeletons)
    if not args.out and not skeletons and not translations:
        raise SkeletransError("Name a translation: either OUT, or --skeleton DIR --translated DIR.")
    if not len(skeletons) == len(translations) == len(traces):
        raise SkeletransError("Each --skeleton needs one --translated, and one --trace if any has one.")
    return list(zip(skeletons, translations, traces, strict=True))


def _positive(text: str) -> float:
    if not 0 < (seconds := float(text)) < 1e6:
        raise argparse.ArgumentTypeError("must be above 0 and below a million")
    return seconds


def _megabytes(text: str) -> int:
    if (megabytes := int(text)) < 64:
        raise argparse.ArgumentTypeError("must be at least 64")
    return megabytes
