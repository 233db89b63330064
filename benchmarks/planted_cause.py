"""Plants a cause of failure in generated programs, and shows what the analysis finds, and finds in shuffled labels.

No model runs. A program "fails" if one feature is in its top third, and then a tenth of the labels are flipped.
"""

import argparse
import random
from statistics import median

from skeletrans.experiment.explanation.complexity import BANDS
from skeletrans.experiment.explanation.features import FEATURES, features_of
from skeletrans.experiment.explanation.forest import Sample, explain
from skeletrans.experiment.tracks.programs.generation import generate
from skeletrans.toolchain.doctor import sandbox_works

NOISE = 0.1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=300)
    parser.add_argument("--shuffles", type=int, default=20)
    args = parser.parse_args()
    rows, sandbox = [], sandbox_works()
    for band in BANDS:
        made = [generate(1, band, number + 1, sandbox) for number in range(args.programs // len(BANDS))]
        rows += [features_of("c", each.generated, whole_program=True) for each in made]
        lines, dropped = median(each.generated.count("\n") for each in made), sum(each.dropped for each in made)
        print(f"{band}: {len(made)} programs, median {lines:.0f} lines; {dropped} more did not finish")
    chance = random.Random(1)
    for cause in FEATURES:
        threshold = sorted(row[cause] for row in rows)[len(rows) * 2 // 3]
        labels = [(row[cause] > threshold) != (chance.random() < NOISE) for row in rows]
        found = explain(list(map(Sample, rows, labels)))
        leaders = ", ".join(f"{name} {each.value:.3f}" for name, each in list(found.importances.items())[:2])
        verdict = "recovered" if next(iter(found.importances), None) == cause else "MISSED"
        print(f"{cause} > {threshold:g}: {verdict}, AUC {found.auc:.2f}; {leaders}")
    shuffled = [explain(list(map(Sample, rows, chance.sample(labels, len(labels))))) for _ in range(args.shuffles)]
    scores, claims = [each.auc for each in shuffled], sum(bool(each.importances) for each in shuffled)
    print(f"shuffled: a cause in {claims} of {len(shuffled)}; AUC {min(scores):.2f} to {max(scores):.2f}")


if __name__ == "__main__":
    main()
