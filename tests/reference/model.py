"""The model of docs/model.md in PyTorch, written for checking rather than for speed."""

import math
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import torch.nn.functional as F
from torch import Tensor

Settings = dict[str, Any]
Weights = dict[str, Tensor]

EPSILON = 1e-5
SUBLAYERS = ("attention", "ffn")
PLACEMENTS = (
    "post", "pre", "sandwich", "scaled", "deepnorm", "resi-dual", "none",
    "reordered", "mix", "ln-scaling", "rezero", "layerscale", "admin", "keel",
)  # fmt: skip


@dataclass(frozen=True)
class Wiring:
    """x <- out(skip * x + scale * gate * branch(F(input_scale * in(x))))"""

    norms: tuple[str, ...] = ()
    skip: float = 1.0
    scale: float = 1.0
    input_scale: float = 1.0


def wiring(s: Settings, block: int, sublayer: str) -> Wiring:
    depth, pre, post = s["depth"], Wiring(("in",)), Wiring(("out",))
    n = 2 * depth
    match s["placement"]:
        case "post" | "resi-dual":
            return post
        case "pre" | "layerscale":
            return pre
        case "sandwich":
            return Wiring(("in", "branch"))
        case "scaled":
            return replace(pre, scale=n**-0.5)
        case "deepnorm":
            return replace(post, skip=n**0.25)
        case "none" | "rezero":
            return Wiring()
        case "reordered":
            return Wiring(("branch",))
        case "mix":
            return post if block < depth // 4 else pre
        case "ln-scaling":
            return replace(pre, input_scale=(block + 1) ** -0.5)
        case "admin":
            return replace(post, skip=math.sqrt((n + 1) / math.log(n + 1) - 1))
        case "keel":
            if block == 0 and sublayer == "attention":
                return pre
            return Wiring(("in", "out"), skip=n if block else 1)
        case "custom":
            norms = tuple(site for site in ("in", "branch", "out") if s[f"norm-{site}"] == "on")
            return Wiring(norms, s["skip-weight"], s["branch-scale"])
    raise ValueError(f"unknown placement {s['placement']}")


def has_final_norm(s: Settings) -> bool:
    if s["final-norm"] != "auto":
        return s["final-norm"] == "on"
    last = wiring(s, s["depth"] - 1, "ffn")
    return bool(last.norms) and "out" not in last.norms


@dataclass(frozen=True)
class Initial:
    """A tensor's shape and the distribution it starts from; std 0 means a constant."""

    shape: tuple[int, ...]
    mean: float = 0.0
    std: float = 0.0


def layout(s: Settings, vocabulary: int) -> dict[str, Initial]:
    d, depth, init = s["width"], s["depth"], s["init"]
    hidden = d * s["ffn-ratio"]
    beta = (8 * depth) ** -0.25 if s["placement"] == "deepnorm" else 1.0
    last = beta * ((2 * depth) ** -0.5 if init == "gpt2" else 1.0)
    embedding_std = {"small": 0.02, "gpt2": 0.02, "xiong": 0.5**0.5}.get(init, 1.0)
    scores = 0.0 if init == "xiong" else 1.0

    def matrix(fan_out: int, fan_in: int, gain: float = 1.0) -> Initial:
        xavier = (2 / (fan_in + fan_out)) ** 0.5
        stds = {"torch": (3 * fan_in) ** -0.5, "xavier": xavier, "xiong": xavier}
        return Initial((fan_out, fan_in), std=gain * stds.get(init, 0.02))

    def norm(name: str) -> dict[str, Initial]:
        bias = {f"{name}.bias": Initial((d,))} if s["norm"] == "layer" else {}
        return {f"{name}.gain": Initial((d,), mean=1.0), **bias}

    tensors = {
        "token_embedding": Initial((vocabulary, d), std=embedding_std),
        "position_embedding": Initial((s["context"], d), std=embedding_std),
        "head": matrix(vocabulary, d),
    }
    for block in range(depth):
        at = f"blocks.{block}"
        tensors |= {
            f"{at}.attention.query": matrix(d, d, scores),
            f"{at}.attention.key": matrix(d, d, scores),
            f"{at}.attention.value": matrix(d, d, beta),
            f"{at}.attention.output": matrix(d, d, last),
            f"{at}.ffn.up": matrix(hidden, d, beta),
            f"{at}.ffn.down": matrix(d, hidden, last),
        }
        for sublayer in SUBLAYERS:
            for site in wiring(s, block, sublayer).norms:
                tensors |= norm(f"{at}.{sublayer}.norm_{site}")
            if s["placement"] == "layerscale":
                start = 0.1 if depth <= 18 else 1e-5 if depth <= 24 else 1e-6
                tensors[f"{at}.{sublayer}.gate"] = Initial((d,), mean=start)
        if s["placement"] == "rezero":
            tensors[f"{at}.gate"] = Initial((1,))
    if s["placement"] == "resi-dual":
        tensors |= norm("dual_norm")
    if has_final_norm(s):
        tensors |= norm("final_norm")
    return tensors


def normalise(s: Settings, w: Weights, name: str, x: Tensor) -> Tensor:
    if s["norm"] == "rms":
        return F.rms_norm(x, x.shape[-1:], w[f"{name}.gain"], EPSILON)
    return F.layer_norm(x, x.shape[-1:], w[f"{name}.gain"], w[f"{name}.bias"], EPSILON)


def socket(s: Settings, w: Weights, at: str, wires: Wiring, site: str, x: Tensor) -> Tensor:
    """The norm at `site`, or nothing where the wiring has none."""
    return normalise(s, w, f"{at}.norm_{site}", x) if site in wires.norms else x


def attention(s: Settings, w: Weights, at: str, x: Tensor) -> Tensor:
    q, k, v = (
        F.linear(x, w[f"{at}.{name}"]).unflatten(-1, (s["heads"], -1)).transpose(1, 2)
        for name in ("query", "key", "value")
    )
    mixed = F.scaled_dot_product_attention(q, k, v, is_causal=True)
    return F.linear(mixed.transpose(1, 2).flatten(2), w[f"{at}.output"])


def ffn(s: Settings, w: Weights, at: str, x: Tensor) -> Tensor:
    hidden = F.linear(x, w[f"{at}.up"])
    hidden = F.relu(hidden) if s["activation"] == "relu" else F.gelu(hidden, approximate="tanh")
    return F.linear(hidden, w[f"{at}.down"])


def rms(x: Tensor) -> float:
    return x.detach().double().square().mean().sqrt().item()


@dataclass
class Trace:
    streams: list[Tensor]  # the embedding, then the stream after each block
    branch_ratios: list[float] = field(default_factory=list)  # one a sublayer


def stack(s: Settings, w: Weights, x: Tensor, without: Container[int] = ()) -> tuple[Tensor, Trace]:
    trace, dual = Trace([x.clone()]), x
    x = trace.streams[0]
    for block in range(s["depth"]):
        if block in without:
            continue
        for sublayer, function in zip(SUBLAYERS, (attention, ffn), strict=True):
            at, wires = f"blocks.{block}.{sublayer}", wiring(s, block, sublayer)
            norm = partial(socket, s, w, at, wires)
            gate = w.get(f"{at}.gate", w.get(f"blocks.{block}.gate", 1.0))
            branch = function(s, w, at, wires.input_scale * norm("in", x))
            branch = wires.scale * gate * norm("branch", branch)
            trace.branch_ratios.append(rms(branch) / rms(wires.skip * x) if wires.skip else math.nan)
            dual = dual + branch
            x = norm("out", wires.skip * x + branch)
        trace.streams.append(x)
    if s["placement"] == "resi-dual":
        x = x + normalise(s, w, "dual_norm", dual)
    return (normalise(s, w, "final_norm", x) if has_final_norm(s) else x), trace


def features(s: Settings, w: Weights, inputs: Tensor, without: Container[int] = ()) -> tuple[Tensor, Trace]:
    """What enters the head, with the blocks in `without` skipped."""
    return stack(s, w, w["token_embedding"][inputs] + w["position_embedding"], without)


def loss(
    s: Settings, w: Weights, inputs: Tensor, targets: Tensor, without: Container[int] = ()
) -> tuple[Tensor, Trace]:
    x, trace = features(s, w, inputs, without)
    return F.cross_entropy(F.linear(x, w["head"]).flatten(0, 1), targets.flatten()), trace
