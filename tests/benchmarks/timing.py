"""Times the normlab program from outside, and prints rows beside their targets."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*arguments: object) -> Cost:
    """One call of the program that is this script's first argument."""
    command = [sys.argv[1], *map(str, arguments)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def train(flags: str) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        return cost("run", "--out", Path(scratch, "out"), *flags.split())


def row(what: str, value: float, unit: str, at_least: float | None = None, at_most: float | None = None) -> None:
    verdict = ""
    if at_least is not None:
        verdict = f"at least {at_least:<5} {'met' if value >= at_least else 'MISSED'}"
    if at_most is not None:
        verdict = f"at most  {at_most:<5} {'met' if value <= at_most else 'MISSED'}"
    print(f"{what:62}{value:8.2f} {unit:3} {verdict}", flush=True)
