"""The training step and the measurements of docs/model.md."""

import math
from collections.abc import Iterable, Iterator

import torch
import torch.nn.functional as F
from torch import Tensor

import model
from model import Settings, Weights

Row = dict[str, float]


def learning_rate(s: Settings, step: int) -> float:
    warmup = s["warmup"]
    if step < warmup:
        return s["lr"] * (step + 1) / warmup
    progress = (step - warmup) / (s["steps"] - warmup)
    factors = {
        "constant": 1.0,
        "linear": 1 - 0.9 * progress,
        "cosine": 0.1 + 0.45 * (1 + math.cos(math.pi * progress)),
        "inverse-sqrt": math.sqrt(max(warmup, 1) / (step + 1)),
    }
    return s["lr"] * factors[s["schedule"]]


def make_optimizer(s: Settings, w: Weights) -> torch.optim.Optimizer:
    groups = [
        {"params": [t for t in w.values() if t.dim() == 2], "weight_decay": s["weight-decay"]},
        {"params": [t for t in w.values() if t.dim() != 2], "weight_decay": 0.0},
    ]
    if s["optimizer"] == "sgd":
        return torch.optim.SGD(groups, s["lr"])
    return torch.optim.AdamW(groups, s["lr"], (s["beta1"], s["beta2"]), eps=1e-8)


def norm(tensors: Iterable[Tensor]) -> float:
    return math.sqrt(sum(t.detach().double().square().sum().item() for t in tensors))


def block_tensors(w: Weights, layer: int) -> list[Tensor]:
    return [t for name, t in w.items() if name.startswith(f"blocks.{layer - 1}.")]


def measure_layer(w: Weights, trace: model.Trace, layer: int) -> Row:
    x = trace.streams[layer]
    units = F.normalize(x.detach().flatten(0, 1), dim=-1, eps=1e-30)
    row = {
        "residual_rms": model.rms(x),
        "residual_mean": x.mean().item(),
        "stream_grad_rms": model.rms(x.grad),
        "token_similarity": units.mean(0).square().sum().item(),
    }
    if layer == 0:
        return row
    cosines = F.cosine_similarity(x.detach(), trace.streams[layer - 1].detach(), dim=-1, eps=1e-30)
    return row | {
        "grad_norm": norm(t.grad for t in block_tensors(w, layer)),
        "grad_norm_down": norm([w[f"blocks.{layer - 1}.ffn.down"].grad]),
        "branch_ratio": sum(trace.branch_ratios[2 * layer - 2 : 2 * layer]) / 2,
        "block_angle": math.acos(min(1.0, cosines.mean().item())) / math.pi,
    }


def train(s: Settings, w: Weights, inputs: Tensor, targets: Tensor) -> Iterator[tuple[Row, list[Row]]]:
    """Updates `w` in place, yielding each step's row of steps.csv and its rows of layers.csv."""
    optimizer = make_optimizer(s, w)
    at_start = model.features(s, w, inputs[0])[0].detach()
    for step, batch in enumerate(zip(inputs, targets, strict=True)):
        optimizer.zero_grad()
        loss, trace = model.loss(s, w, *batch)
        for stream in trace.streams:
            stream.retain_grad()
        loss.backward()
        layers = [measure_layer(w, trace, layer) for layer in range(s["depth"] + 1)]
        row = {"lr": learning_rate(s, step), "loss": loss.item(), "grad_norm": norm(t.grad for t in w.values())}

        before = {name: t.detach().clone() for name, t in w.items()}
        if s["clip"] > 0:
            torch.nn.utils.clip_grad_norm_(list(w.values()), s["clip"])
        for group in optimizer.param_groups:
            group["lr"] = row["lr"]
        optimizer.step()
        for layer in range(1, s["depth"] + 1):
            old, new = block_tensors(before, layer), block_tensors(w, layer)
            layers[layer]["update_ratio"] = norm(b - a for a, b in zip(old, new, strict=True)) / norm(old)
        if (step + 1).bit_count() == 1:
            row["model_update"] = model.rms(model.features(s, w, inputs[0])[0] - at_start)
        yield row, layers
