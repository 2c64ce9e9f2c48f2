"""How the time of a training step changes with cores, settings and depth: ./dev bench scaling

A step's time is the difference between a long and a short run. The two sides of a ratio are timed in turn, and the
median of several rounds is kept, because shared machines are noisy.
"""

import os
import statistics

from timing import row, train

ROUNDS = 5
# depth, width, heads, context, batch; the steps to time; the gain wanted from a second core
SHAPES = {
    "small": ("12 32 2 32 8", 400, 1.0),
    "medium": ("12 64 4 32 8", 100, 1.7),
    "nanogpt": ("4 128 4 64 12", 30, 1.7),
    "deep": ("100 32 2 32 8", 40, 1.7),
    "wide": ("6 256 8 128 8", 6, 1.7),
}
PLACEMENTS = "post sandwich scaled deepnorm resi-dual none reordered mix ln-scaling rezero layerscale admin keel"
VARIANTS = [f"--placement {name}" for name in PLACEMENTS.split()] + ["--norm rms", "--activation relu", "--dropout 0.1"]


def step_time(flags: str, steps: int) -> float:
    # Validation is timed apart, and would weigh on a few steps far more than on a real run.
    flags += " --validation-tokens 1"
    return (train(f"{flags} --steps {steps + 1}").seconds - train(f"{flags} --steps 1").seconds) / steps


def ratio(first: str, second: str, steps: int) -> float:
    return statistics.median(step_time(first, steps) / step_time(second, steps) for _ in range(ROUNDS))


def main() -> None:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    for name, (sizes, steps, wanted) in SHAPES.items():
        shape = "--depth {} --width {} --heads {} --context {} --batch {}".format(*sizes.split())
        gain = ratio(f"{shape} --threads 1", f"{shape} --threads 2", steps)
        row(f"{name}: one run on 2 cores against 1", gain, "x", at_least=wanted)
    grid = "--seed 1,2,3,4,5,6,7,8"
    row("a grid of 8 runs on 2 cores against 1", ratio(f"{grid} --threads 1", grid, 60), "x", at_least=1.9)
    row("time of 4 threads on 2 cores against 2", ratio("--threads 4", "--threads 2", 200), "x")

    plain = "--threads 1 --lr 0.0001"
    times = {variant: ratio(f"{plain} {variant}", plain, 50) for variant in VARIANTS}
    slowest = max(times, key=lambda variant: times[variant])
    row(f"time of the slowest variant against pre: {slowest}", times[slowest], "x", at_most=1.2)
    post = "--threads 1 --placement post"
    row("time of a stalled run against a healthy one", ratio(post, f"{post} --warmup 200", 300), "x", at_most=1.05)
    deep = "--threads 1 --depth"
    row("time at depth 1,000 against depth 100", ratio(f"{deep} 1000", f"{deep} 100", 8), "x", at_most=12)
    row("memory at depth 1,000", train("--depth 1000 --steps 8").megabytes / 1024, "GB", at_most=1.5)


if __name__ == "__main__":
    main()
