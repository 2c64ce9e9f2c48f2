"""The time of everything around the training step, small and large: ./dev bench sizes

Each figure is a whole call of the program, from its start to its end, and the best of three.
"""

import random
import tempfile
from pathlib import Path

from timing import Cost, cost, row, train

TINY = "--width 2 --heads 1 --context 1 --batch 1 --ffn-ratio 1 --validation-tokens 1"


def best(flags: str) -> Cost:
    return min(train(flags) for _ in range(3))


def around_the_step() -> None:
    row("start, one tiny step and all files", best(f"{TINY} --depth 1 --steps 1").seconds * 1000, "ms")
    for depth in (24, 1000):
        one_step = f"--depth {depth} --steps 1"
        row(f"depth {depth}: initialise, one step, validate and save", best(one_step).seconds, "s")
    row("depth 24: the same with 1,000,000 to validate", best("--steps 1 --validation-tokens 1000000").seconds, "s")
    for depth in (24, 96):
        row(f"depth {depth}: the same with pruning", best(f"--depth {depth} --steps 1 --pruning on").seconds, "s")
    seeds = ",".join(f"{seed}.0" for seed in range(10_000))
    row("10,000 tiny runs of 10 steps", best(f"{TINY} --depth 1 --steps 10 --seed {seeds}").seconds, "s")


def large_studies(scratch: Path) -> None:
    for steps in (2_000, 20_000):
        out = scratch / str(steps)
        cost("run", "--out", out, *TINY.split(), "--depth", 99, "--steps", steps)
        calls = {
            "open it and plot the loss": ("plot", out, "--figure", "loss", "--out", scratch / "a.png"),
            "open it and plot the overview": ("plot", out, "--figure", "overview", "--out", scratch / "a.pdf"),
            "open it and write the CSVs": ("resume", out),
        }
        for what, arguments in calls.items():
            seconds, megabytes = min(cost(*arguments) for _ in range(3))
            row(f"{100 * steps:,} layer rows: {what} ({megabytes:.0f} MB)", seconds, "s", at_most=2)


def large_texts(scratch: Path) -> None:
    letters = random.Random(1).choices("abcdefghijklmnopqrstuvwxyz     \n", k=1_000_000)
    for size in (10, 100):
        text = scratch / "text.txt"
        text.write_text("".join(letters) * size, encoding="utf-8")
        seconds, megabytes = best(f"--data {text} --steps 1")
        row(f"{size} MB of text: load, one step and two saves ({megabytes:.0f} MB)", seconds, "s", at_most=3)


def main() -> None:
    around_the_step()
    with tempfile.TemporaryDirectory() as scratch:
        large_studies(Path(scratch))
        large_texts(Path(scratch))


if __name__ == "__main__":
    main()
