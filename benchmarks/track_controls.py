"""Runs a track's controls, and lists the problems whose tests cannot be trusted.

The reference answer must pass, and a stub must fail. The same command resumes.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import tomli_w

from skeletrans.experiment.runner import bench


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["rustrepotrans", "codenet"])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("-o", "--out", type=Path, required=True)
    parser.add_argument("--project", action="append", help="of RustRepoTrans")
    parser.add_argument("--cargo", help="the arguments of `cargo test`, instead of the published ones")
    parser.add_argument("--only", action="append", default=[])
    parser.add_argument("--limit", type=int)
    args = parser.parse_args()
    task = {"kind": args.kind, "path": str(args.checkout.resolve())}
    task |= {"projects": args.project} if args.project else {}
    task |= {} if args.cargo is None else {"cargo": args.cargo.split()}
    arms = [{"name": control, "control": control} for control in ("reference", "stub")]
    file = args.out.with_name(f"{args.out.name}.toml")
    file.write_text(tomli_w.dumps({"seeds": [1], "tasks": [task], "arms": arms}))
    jobs = defaultdict(list)
    for job in bench(file, args.out, only=args.only, limit=args.limit, workers=1).jobs:
        jobs[job.arm].append(job)
    for arm, listed in jobs.items():
        wanted = "passed" if arm == "reference" else "failed"
        odd = [job for job in listed if job.status != wanted]
        seconds = sorted(job.seconds for job in listed)
        print(f"{arm}: {len(seconds) - len(odd)} of {len(seconds)} {wanted}", end="; ")
        print(f"seconds a job: median {seconds[len(seconds) // 2]:.1f}, longest {seconds[-1]:.1f}")
        for job in odd:
            print(f"  {job.task}: {job.status}, {job.reason}")


if __name__ == "__main__":
    main()
