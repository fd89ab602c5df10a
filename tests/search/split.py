"""Deal labelled queries into a set to tune on and a third to hold back.

    python -m tests.search.split < new-queries.tsv

It replaces players-tuning.tsv and players-held-back.tsv, and prints neither.
"""

import random
import sys
from pathlib import Path

HERE = Path(__file__).parent
SEED = 17


def main():
    lines = sys.stdin.read().splitlines(keepends=True)
    random.Random(SEED).shuffle(lines)
    third = len(lines) // 3
    (HERE / "players-held-back.tsv").write_text("".join(sorted(lines[:third])), "utf-8")
    (HERE / "players-tuning.tsv").write_text("".join(sorted(lines[third:])), "utf-8")


if __name__ == "__main__":
    main()
