"""Replays a `normlab run --replay` folder in float64 PyTorch and lists what differs.

    tests/reference/python tests/reference/replay.py OUT [OUT ...]

Meant for about five steps with dropout 0: rounding differences grow with every update.
"""

import csv
import json
import math
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

import model
import training
from model import Settings, Weights

Result = dict[str, Any]  # one run of summary.json

# Tolerances are relative, so that a wrong vanishing gradient cannot pass.
FIRST_STEP, LATER_STEPS, WEIGHT_CHANGE = 1e-3, 2e-2, 5e-2
ABSOLUTE = {"block_angle": 5e-4, "update_ratio": 1e-7, "model_update": 1e-5, "residual_mean": 1e-4}


def check_initial(s: Settings, w: Weights) -> Iterator[str]:
    expected = model.layout(s, len(w["head"]))
    for name in sorted(expected.keys() ^ w.keys()):
        yield f"{name} is {'missing' if name in expected else 'not part of this model'}"
    for name in sorted(expected.keys() & w.keys()):
        want, got = expected[name], w[name]
        spread = model.rms(got - want.mean)
        allowed = 4 * want.std / math.sqrt(got.numel()) + 1e-6 * want.mean
        if tuple(got.shape) != want.shape:
            yield f"{name} has shape {tuple(got.shape)}, expected {want.shape}"
        elif not abs(spread - want.std) <= allowed:
            yield f"{name} starts {spread:.4g} (rms) from {want.mean:g}, expected {want.std:.4g}"


def check_row(where: str, step: int, want: training.Row, got: dict[str, str] | None) -> Iterator[str]:
    if got is None:
        yield f"{where}: no row"
        return
    for column, value in want.items():
        relative = 1e-6 if column == "lr" else FIRST_STEP if step == 0 else LATER_STEPS
        if column == "loss":
            relative /= 20
        actual = float(got.get(column) or "nan")
        if math.isnan(actual) and math.isnan(value):
            continue
        if not abs(actual - value) <= relative * abs(value) + ABSOLUTE.get(column, 1e-30):
            yield f"{where}: {column} is {actual:.6g}, expected {value:.6g}"


def read_rows(path: Path, run: int, *keys: str) -> dict[tuple[int, ...], dict[str, str]]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        rows = (row for row in csv.DictReader(file) if int(row["run"]) == run)
        return {tuple(int(row[key]) for key in keys): row for row in rows}


def check_windows(result: Result, batches: Weights) -> Iterator[str]:
    """Targets are the next characters, and a text file's windows come from the right part of it."""
    path = Path(result["settings"]["data"])
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig")) if path.is_file() else ""
    cut = len(text) * 9 // 10
    for prefix, part in (("", text[: cut + 1]), ("validation_", text[cut - 1 :])):
        inputs, targets = (batches[prefix + name].long().flatten(0, -2) for name in ("inputs", "targets"))
        windows = torch.cat([inputs, targets[:, -1:]], dim=1).tolist()
        if not torch.equal(inputs[:, 1:], targets[:, :-1]):
            yield f"{prefix}targets are not the next characters"
        elif text and not all("".join(result["symbols"][i] for i in window) in part for window in windows):
            yield f"{prefix}inputs are not from their part of the text"


def check_validation(result: Result, w: Weights, batches: Weights) -> Iterator[str]:
    s = result["settings"]
    inputs, targets = (batches[f"validation_{name}"].long() for name in ("inputs", "targets"))
    depth, reported = s["depth"], [(range(0), result["validation_loss"])]
    if s["pruning"] == "on":
        blocks = [range(block, block + 1) for block in range(depth)]
        quarters = [range(q * depth // 4, (q + 1) * depth // 4) for q in range(4)]
        reported += zip(blocks + quarters, result["loss_without_block"] + result["loss_without_quarter"], strict=True)
    for without, got in reported:
        want = model.loss(s, w, inputs, targets, without)[0].item()
        if got is None or not abs(got - want) <= 5e-5 * want:
            yield f"validation loss (without blocks {list(without)}) is {got}, expected {want:.6g}"


def check_run(out: Path, result: Result) -> Iterator[str]:
    run, s = result["id"], result["settings"]
    folder = out / "runs" / str(run)
    initial, final, batches = (load_file(folder / f"{name}.safetensors") for name in ("initial", "final", "batches"))
    if faults := list(check_initial(s, initial)):
        yield from faults
        return
    if not 0 < len(batches["inputs"]) == s["steps"]:
        yield f"{len(batches['inputs'])} batches for {s['steps']} steps"
        return
    yield from check_windows(result, batches)
    yield from check_validation(result, {name: t.double() for name, t in final.items()}, batches)

    steps, layers = read_rows(out / "steps.csv", run, "step"), read_rows(out / "layers.csv", run, "step", "layer")
    w = {name: t.double().requires_grad_() for name, t in initial.items()}
    for step, (row, layer_rows) in enumerate(training.train(s, w, batches["inputs"].long(), batches["targets"].long())):
        yield from check_row(f"step {step}", step, row, steps.get((step,)))
        for layer, layer_row in enumerate(layer_rows):
            yield from check_row(f"step {step} layer {layer}", step, layer_row, layers.get((step, layer)))

    for name, want in w.items():
        change, error = training.norm([want - initial[name]]), training.norm([want - final[name]])
        if not error <= WEIGHT_CHANGE * change + 1e-6 * training.norm([want]):
            yield f"final {name} is off by {error:.3g}; training moved it by {change:.3g}"


def main(folders: list[str]) -> int:
    torch.set_num_threads(1)
    passed = failed = 0
    for out in map(Path, folders):
        for run in json.loads((out / "summary.json").read_text())["runs"]:
            faults = list(check_run(out, run))
            passed, failed = passed + (not faults), failed + bool(faults)
            for fault in faults[:5]:
                print(f"{out.name} run {run['id']} ({run['settings']['placement']}): {fault}")
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
