"""Times one training step of normlab beside PyTorch and JAX on the same cores.

    ./dev bench peers [--cores 1] [--isa avx2] [--data FILE] [SHAPE ...]

A shape is a name from SHAPES or depth,width,heads,context,batch. normlab is timed from outside, as
the difference between a long and a short run with its default measurements and output on. The
peers run a bare pre-norm AdamW step. All are timed in turn, for three rounds, and each keeps its
best, because shared machines are noisy. The ratio is against the fastest peer. The share of the
cores' FMA peak counts attention in full, masked half included.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

NEAR_PEAK = 0.7
PEERS_ON_AVX2 = {
    "ATEN_CPU_CAPABILITY": "avx2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "XLA_FLAGS": "--xla_cpu_max_isa=AVX2",
}
Step = Callable[[], object]
Array = Any  # a JAX array


class Shape(NamedTuple):
    depth: int
    width: int
    heads: int
    context: int
    batch: int

    def flops(self, vocabulary: int) -> float:
        per_token = 6 * self.width * (12 * self.width * self.depth + vocabulary)
        return self.batch * self.context * (per_token + 12 * self.depth * self.context * self.width)


SHAPES = {
    "small": Shape(12, 32, 2, 32, 8),
    "medium": Shape(12, 64, 4, 32, 8),
    "nanogpt": Shape(4, 128, 4, 64, 12),
    "deep": Shape(100, 32, 2, 32, 8),
    "wide": Shape(6, 256, 8, 128, 8),
}


def torch_step(shape: Shape, vocabulary: int, cores: int, compiled: bool) -> Step:
    import torch
    import torch.nn.functional as F
    from torch import nn

    torch.set_num_threads(cores)
    depth, d, heads, context, batch = shape

    class Block(nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.qkv = nn.Sequential(nn.LayerNorm(d), nn.Linear(d, 3 * d, bias=False))
            self.output = nn.Linear(d, d, bias=False)
            up, down = nn.Linear(d, 4 * d, bias=False), nn.Linear(4 * d, d, bias=False)
            self.ffn = nn.Sequential(nn.LayerNorm(d), up, nn.GELU(), down)

        def forward(self, x: torch.Tensor) -> torch.Tensor:
            q, k, v = self.qkv(x).view(batch, context, 3, heads, -1).permute(2, 0, 3, 1, 4)
            mixed = F.scaled_dot_product_attention(q, k, v, is_causal=True)
            x = x + self.output(mixed.transpose(1, 2).flatten(2))
            return x + self.ffn(x)

    blocks = (Block() for _ in range(depth))
    net = nn.Sequential(nn.Embedding(vocabulary, d), *blocks, nn.LayerNorm(d), nn.Linear(d, vocabulary, bias=False))
    optimizer = torch.optim.AdamW(net.parameters(), 1e-3, fused=True)
    forward = torch.compile(net) if compiled else net
    inputs, targets = torch.randint(vocabulary, (2, batch, context))

    def step() -> None:
        optimizer.zero_grad()
        F.cross_entropy(forward(inputs).flatten(0, 1), targets.flatten()).backward()
        optimizer.step()

    return step


def jax_step(shape: Shape, vocabulary: int, scan: bool) -> Step:
    import jax
    import jax.numpy as jnp
    import numpy as np
    import optax

    depth, d, heads, context, batch = shape
    random = np.random.default_rng(0)
    causal = np.tri(context, dtype=bool)

    def matrix(*size: int) -> Array:
        return jnp.array(random.normal(0, size[-2] ** -0.5, size), jnp.float32)

    def affine(*lead: int) -> tuple[Array, Array]:
        return jnp.ones((*lead, d)), jnp.zeros((*lead, d))

    def block_weights(*lead: int) -> list[Any]:
        sizes = ((d, 3 * d), (d, d), (d, 4 * d), (4 * d, d))
        return [matrix(*lead, *size) for size in sizes] + [affine(*lead), affine(*lead)]

    def norm(x: Array, gain: Array, bias: Array) -> Array:
        x = x - x.mean(-1, keepdims=True)
        return x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-5) * gain + bias

    def block(x: Array, weights: list[Any]) -> tuple[Array, None]:
        qkv, output, up, down, first, second = weights
        q, k, v = (norm(x, *first) @ qkv).reshape(batch, context, 3, heads, -1).transpose(2, 0, 3, 1, 4)
        scores = jnp.where(causal, q @ k.swapaxes(-1, -2) / math.sqrt(d // heads), -1e30)
        x = x + (jax.nn.softmax(scores) @ v).transpose(0, 2, 1, 3).reshape(-1, d) @ output
        return x + jax.nn.gelu(norm(x, *second) @ up) @ down, None

    def loss(weights: Any, inputs: Array, targets: Array) -> Array:
        embedding, blocks, final, head = weights
        x = embedding[inputs]
        if scan:
            x, _ = jax.lax.scan(block, x, blocks)
        else:
            for each in blocks:
                x, _ = block(x, each)
        return optax.softmax_cross_entropy_with_integer_labels(norm(x, *final) @ head, targets).mean()

    def update(state: Any, inputs: Array, targets: Array) -> Any:
        weights, moments = state
        changes, moments = optimizer.update(jax.grad(loss)(weights, inputs, targets), moments, weights)
        return optax.apply_updates(weights, changes), moments

    blocks = block_weights(depth) if scan else [block_weights() for _ in range(depth)]
    weights = (matrix(vocabulary, d), blocks, affine(), matrix(d, vocabulary))
    optimizer = optax.adamw(1e-3)
    state, jitted = (weights, optimizer.init(weights)), jax.jit(update, donate_argnums=0)
    inputs, targets = (jnp.array(random.integers(vocabulary, size=batch * context)) for _ in range(2))

    def step() -> None:
        nonlocal state
        state = jitted(state, inputs, targets)
        state[0][0].block_until_ready()

    return step


def seconds(action: Step) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def time_peer(step: Step) -> float:
    for _ in range(3):
        step()
    times: list[float] = []
    while len(times) < 5 or sum(times) < 1:
        times.append(seconds(step))
    return statistics.median(times)


def peak_flops(isa: str) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        program, march = f"{scratch}/peak", "x86-64-v3" if isa == "avx2" else "native"
        flags = ["-std=c++23", "-O2", "-ffp-contract=fast", f"-march={march}"]
        subprocess.run(["g++", *flags, Path(__file__).with_name("peak.cpp"), "-o", program], check=True)
        return 1e9 * float(subprocess.check_output(program))


def run_normlab(binary: str, flags: dict[str, object]) -> tuple[float, dict[str, Any]]:
    """The seconds that one run took, and its entry in summary.json."""
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        command = [binary, "run", "--out", str(out), *(f"--{key}={value}" for key, value in flags.items())]
        start = time.perf_counter()
        process = subprocess.run(command, check=False, capture_output=True, text=True)
        took = time.perf_counter() - start
        if process.returncode != 0:
            sys.exit(process.stderr.strip() or f"normlab ended with code {process.returncode}")
        (result,) = json.loads((out / "summary.json").read_text(encoding="utf-8"))["runs"]
    return took, result


def time_normlab(args: argparse.Namespace, shape: Shape, vocabulary: int) -> float:
    def run(steps: int) -> float:
        flags = {"placement": "pre", "lr": 1e-3, "steps": steps, "data": args.data}
        took, result = run_normlab(args.binary, shape._asdict() | flags | {"threads": args.cores, "isa": args.isa})
        if result["steps_done"] != steps:
            sys.exit(f"normlab did {result['steps_done']} of {steps} steps")
        return took

    extra = max(10, round(2e11 / shape.flops(vocabulary)))
    return (run(5 + extra) - min(run(5), run(5))) / extra


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary", help="the normlab program")
    parser.add_argument("shapes", nargs="*", default=list(SHAPES))
    parser.add_argument("--data", default="stories", help="a built-in text or a file; the peers get as many symbols")
    parser.add_argument("--cores", type=int, default=1)
    parser.add_argument("--isa", choices=("auto", "avx2"), default="auto", help="avx2 also asks the peers for AVX2")
    parser.add_argument("--compile", action="store_true", help="also time torch.compile (slow to start)")
    parser.add_argument(
        "--at-least", type=float, default=0, help="fail on a lower ratio, unless ahead and near the peak"
    )
    parser.add_argument("--mean-at-least", type=float, default=0, help="fail on a lower geometric mean")
    args = parser.parse_intermixed_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: args.cores])
    if args.isa == "avx2":
        os.environ |= PEERS_ON_AVX2
    peak = args.cores * peak_flops(args.isa)
    print(f"FMA peak {peak / 1e9:.0f} GFLOP/s")
    vocabulary = len(run_normlab(args.binary, {"data": args.data, "depth": 1, "steps": 1})[1]["symbols"])

    ratios, short = [], False
    for name in args.shapes:
        shape = SHAPES.get(name) or Shape(*map(int, name.split(",")))
        steps = {
            "torch": torch_step(shape, vocabulary, args.cores, False),
            "jax-scan": jax_step(shape, vocabulary, True),
        }
        if shape.depth <= 24 or args.compile:
            steps["jax"] = jax_step(shape, vocabulary, False)
        if args.compile:
            steps["torch.compile"] = torch_step(shape, vocabulary, args.cores, True)
        peers, ours = dict.fromkeys(steps, math.inf), math.inf
        for _ in range(3):
            peers = {peer: min(peers[peer], time_peer(step)) for peer, step in steps.items()}
            ours = min(ours, time_normlab(args, shape, vocabulary))
        line = f"{name:8} " + "  ".join(f"{peer} {1e3 * took:.2f} ms" for peer, took in peers.items())
        ratio, share = min(peers.values()) / ours, shape.flops(vocabulary) / ours / peak
        ratios.append(ratio)
        short |= ratio < args.at_least and (ratio < 1 or share < NEAR_PEAK)
        print(f"{line}  | normlab {1e3 * ours:.2f} ms, {share:.0%} of peak, {ratio:.2f}x", flush=True)
    mean = statistics.geometric_mean(ratios)
    print(f"{args.cores} core(s): worst {min(ratios):.2f}x, geometric mean {mean:.2f}x")
    sys.exit(int(short or mean < args.mean_at_least))


if __name__ == "__main__":
    main()
