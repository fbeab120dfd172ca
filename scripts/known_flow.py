"""Finds pairs whose flow is known, and reads that flow."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

LAYOUTS = """The folder holds any of these, at any depth, as their makers publish them:

  Middlebury   other-data and other-gt-flow
  MPI Sintel   training/final and training/flow
  KITTI        training/flow_noc, with image_0 (2012) or image_2 (2015)
  your own     a folder for each pair, with a.png, b.png, and truth.flo or KITTI's truth.png
"""
#: In a .flo file, a larger number stands for an unknown vector.
MAX_KNOWN_PX = 1e9


class Pair(NamedTuple):
    name: str
    a: Path
    b: Path
    truth: Path


def pairs_in(root: Path) -> Iterator[Pair]:
    for truth in root.glob("**/other-gt-flow/*/flow10.flo"):
        frames = truth.parents[2] / "other-data" / truth.parent.name
        yield Pair(frames.name, frames / "frame10.png", frames / "frame11.png", truth)
    for truth in root.glob("**/flow/*/frame_*.flo"):
        frames, number = truth.parents[2] / "final" / truth.parent.name, int(truth.stem[6:])
        a, b = (frames / f"frame_{it:04}.png" for it in (number, number + 1))
        yield Pair(f"{frames.name}/{number}", a, b, truth)
    for truth in root.glob("**/flow_noc/*_10.png"):
        frames, name = truth.parents[1] / "image_0", truth.stem[:-3]
        frames = frames if frames.is_dir() else frames.with_name("image_2")
        yield Pair(name, frames / truth.name, frames / f"{name}_11.png", truth)
    for truth in (*root.glob("**/truth.flo"), *root.glob("**/truth.png")):
        yield Pair(truth.parent.name, truth.with_name("a.png"), truth.with_name("b.png"), truth)


def true_flow_px(path: Path) -> NDArray[np.float64]:
    """NaN where it is not known."""
    if path.suffix == ".flo":
        flow = np.asarray(cv2.readOpticalFlow(str(path)), np.float64)
        return np.where(abs(flow) < MAX_KNOWN_PX, flow, np.nan)
    known_v_u = np.asarray(cv2.imread(str(path), cv2.IMREAD_UNCHANGED), np.float64)
    return np.where(known_v_u[..., :1] > 0, known_v_u[..., :0:-1] / 64 - 512, np.nan)


def parser_of_pairs(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description,
        epilog=LAYOUTS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("program", help="the flowvane to run")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", metavar="NAME", help="such as Venus or cave_2/2")
    return parser


def chosen_pairs(args: argparse.Namespace) -> list[Pair]:
    found = pairs_in(args.folder.resolve())
    pairs = sorted(it for it in found if not args.only or it.name in args.only)
    if missing := set(args.only or ()) - {pair.name for pair in pairs}:
        raise SystemExit(f"{args.folder} has no pair named {', '.join(sorted(missing))}")
    if not pairs:
        raise SystemExit(f"{args.folder} holds no pair with its truth; --help shows the layouts")
    return pairs
