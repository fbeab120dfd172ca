#!/usr/bin/env python3
"""Trains the weights of the learned repair from a seed, on generated scenes alone.

Worker processes draw scenes and run the engine on them with the newest weights, since each level starts from
the repair of the one above. Meanwhile the GPU learns from the latest of their examples.
"""

import argparse
import collections
import multiprocessing.pool
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from network import SCALES, Inputs, Neighbours, Network
from optimiser import Optimiser
from scenes.basics import HEIGHT, WIDTH
from torch import Tensor

from examples import PARTS, write_examples

ROOT = Path(__file__).resolve().parent.parent
# For each pyramid level: its examples in a batch, and about how many of them one job gives.
BATCH = {0: 4, 1: 26, 2: 40, 3: 8}
PER_JOB = {0: 5, 1: 22, 2: 32, 3: 5}
# This many jobs are under way at any time, so the weights that a job gets do not depend on the machine.
PENDING_JOBS = 24
RATE = 2.5e-3
# Smaller errors than this, in the frame's pixels, matter less and less.
SMALL_ERROR_PX = 0.1
# A laboratory wants its measurements left as they are. So changing a vector there that is no further off than
# this, in the level's pixels, counts as that share of an error.
SOUND_ERROR_PX, COST_OF_CHANGE = 0.5, 0.8
# The share of the errors that the uncertainty covers here. Real footage is harder, and then gets two in three.
COVERED_SHARE = 0.71


class Examples:
    """The latest examples of one pyramid level."""

    def __init__(self, level: int, capacity: int) -> None:
        self.rows, self.columns, self.added = HEIGHT // (4 << level), WIDTH // (4 << level), 0
        self.cells = torch.empty(capacity, self.rows * self.columns, sum(PARTS), dtype=torch.half)
        self.held = torch.tensor(1)

    def add(self, cells: Tensor) -> None:
        places = torch.arange(self.added, self.added + len(cells)) % len(self.cells)
        self.cells[places] = cells.to(self.cells.device).flatten(1, 2)
        self.added += len(cells)
        self.held.fill_(min(self.added, len(self.cells)))

    def draw(self, count: int) -> Tensor:
        return self.cells.index_select(
            0, torch.randint(1 << 30, (count,), device=self.held.device) % self.held
        ).flatten(0, 1)


def losses(network: Network, neighbours: list[Neighbours], cells: Tensor) -> Tensor:
    """The loss, and then for each level the logarithm of the repaired error over Lucas-Kanade's."""
    cues, rough, rest, others, flow, truth, greys, weights, least_px, is_measured = (
        it.float() for it in cells.split(PARTS, 1)
    )
    mean_px, grids = (rough + rest)[:, None], neighbours[0].grids
    others_px, flow_px, true_px = (
        it.unflatten(1, (-1, 2)) + mean_px for it in (others, flow, truth)
    )
    lengths = [count * rows * columns for count, rows, columns in grids]
    to_frame_px = torch.cat(
        [flow_px.new_full((it, 1, 1), 2**level) for level, it in zip(BATCH, lengths, strict=True)]
    )
    choice = network(
        neighbours, Inputs(cues, torch.cat([mean_px, others_px], 1), flow_px, greys, to_frame_px)
    )
    repaired_px = choice.fill_px + choice.kept * flow_px
    misses_px = torch.stack([repaired_px - true_px, flow_px - true_px, repaired_px - flow_px], 2)
    errors_px, changes_px = (misses_px.square().sum(3) + 1e-7).sqrt().split(2, 2)
    is_sound = is_measured[..., None] * (errors_px[..., 1:] < SOUND_ERROR_PX)
    costs_px = errors_px[..., :1] + COST_OF_CHANGE * changes_px * is_sound
    excess = errors_px.detach().maximum(least_px[..., None]).log2() - choice.log_uncertainties
    of_uncertainty = excess * (COVERED_SHARE - (excess < 0).float())
    weighted = (
        torch.cat(
            [errors_px, of_uncertainty, costs_px, (costs_px + SMALL_ERROR_PX / to_frame_px).sqrt()],
            2,
        )
        * weights[..., None]
    ).sum(1)
    weighted = torch.cat([weighted, weights.sum(1, keepdim=True)], 1)

    # The logarithm of each example's error makes easy and hard ones count alike. The mean of the errors' roots
    # counts beside their plain mean, so that areas without any match do not drown out the edges of things.
    total, counted, gains = weighted.new_zeros(()), 0.0, []
    for level, (count, _, _), part in zip(BATCH, grids, weighted.split(lengths), strict=True):
        sums, small_px = part.unflatten(0, (count, -1)).sum(1), SMALL_ERROR_PX / 2**level
        error_px, raw_px, of_repaired, of_raw, cost_px, root = (sums[:, :-1] / sums[:, -1:]).unbind(
            1
        )
        of_flow = 0.6 * (cost_px + small_px).log() + 0.8 * root.log()
        # An example with more cells is a surer guide.
        total = total + (of_flow + 0.3 * of_repaired + 0.05 * of_raw).sum() / 2**level
        counted += count / 2**level
        gains.append(((error_px + small_px) / (raw_px + small_px)).log().mean())
    return torch.stack([total / counted, *gains])


def as_graph(step: Callable[[], None]) -> Callable[[], None]:
    """A step as a CUDA graph, since launching its many small kernels takes longer than they do."""
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
        step()
    return graph.replay


def train(args: argparse.Namespace, pool: multiprocessing.pool.Pool, folder: Path) -> None:
    torch.set_float32_matmul_precision("high")
    torch.manual_seed(args.seed)
    batch = {level: -(-count // args.batch_divisor) for level, count in BATCH.items()}
    with torch.device(args.device):
        network, sums = Network(), torch.zeros(1 + len(BATCH))
        optimiser = Optimiser(network)
        examples = {
            level: Examples(level, count * args.kept_jobs) for level, count in PER_JOB.items()
        }
        grids = [(batch[level], it.rows, it.columns) for level, it in examples.items()]
        neighbours = [Neighbours(grids, scale) for scale in range(len(SCALES))]

    compiled_losses = torch.compile(
        losses, fullgraph=True, dynamic=False, disable=args.device == "cpu"
    )

    def learn() -> None:
        network.zero_grad()
        result = compiled_losses(
            network,
            neighbours,
            torch.cat([it.draw(batch[level]) for level, it in examples.items()]),
        )
        result[0].backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        for weights in network.parameters():
            assert weights.grad is not None
            weights.grad.nan_to_num_(0, 0, 0)
        optimiser.step()
        sums.add_(result.detach())

    def start(job: int) -> Callable[[], Path]:
        task = args.program, (args.seed, job), network.to_bytes(), folder / f"{job}.npz"
        return pool.apply_async(write_examples, task).get

    pending = collections.deque(start(job) for job in range(min(PENDING_JOBS, args.jobs)))
    step, started, waited, steps = None, time.monotonic(), 0.0, 0
    for job in range(args.jobs):
        asked = time.monotonic()
        file = pending.popleft()()
        waited += time.monotonic() - asked
        for level, cells in dict(np.load(file)).items():
            examples[int(level)].add(torch.from_numpy(cells))
        file.unlink()
        if job + PENDING_JOBS < args.jobs:
            pending.append(start(job + PENDING_JOBS))
        if not all(it.added for it in examples.values()):
            continue
        step = step or (as_graph(learn) if args.device == "cuda" else learn)
        # The rate rises, stays, and then falls in a line that would reach zero a little after the end.
        done = 0.95 * (job + 0.5) / args.jobs
        optimiser.rate.fill_(RATE * min(done / 0.02, 1, (1 - done) / 0.7))
        for _ in range(args.steps_per_job):
            step()
        steps += args.steps_per_job
        if (args.jobs - 1 - job) % -(-args.jobs // 20) == 0:
            loss, *gains = (sums / steps).tolist()
            shares, seconds = np.exp(gains).round(3), time.monotonic() - started
            print(
                f"job {job + 1}, {seconds:.0f} s, {waited:.0f} s of it waiting: loss {loss:.3f},",
                end=" ",
            )
            print(f"error over Lucas-Kanade's on each level {shares}", flush=True)
            sums.zero_()
            steps = 0
            args.output.write_bytes(network.to_bytes())


def build_program() -> Path:
    command = "cargo build --locked --release --no-default-features --example repair_cues"
    subprocess.run([*command.split(), "--target-dir", "target"], cwd=ROOT, check=True)
    return ROOT / "target/release/examples/repair_cues"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument(
        "--seed", type=int, default=1, help="of the scenes and of the first weights"
    )
    parser.add_argument("--jobs", type=int, default=2000, help="each draws 17 scenes")
    parser.add_argument(
        "--steps-per-job", type=int, default=56, help="batches learned for each job"
    )
    parser.add_argument("--kept-jobs", type=int, default=800, help="each takes 50 MB on the device")
    parser.add_argument("--batch-divisor", type=int, default=1, help="makes the batches smaller")
    parser.add_argument(
        "--device", choices=["cuda", "cpu"], default="cuda", help="what PyTorch runs on"
    )
    parser.add_argument("--program", type=Path, help="repair_cues, if it is built already")
    parser.add_argument(
        "--output", type=Path, default=ROOT / "src/engine/network/weights.bin", help="the file"
    )
    args = parser.parse_args()
    args.program = (args.program or build_program()).resolve()
    # The workers start before PyTorch has threads or a GPU, which a forked process cannot use.
    workers, context = max(len(os.sched_getaffinity(0)) - 1, 1), multiprocessing.get_context("fork")
    with tempfile.TemporaryDirectory() as folder, context.Pool(workers) as pool:
        train(args, pool, Path(folder))


if __name__ == "__main__":
    main()
