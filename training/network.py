"""The repair's network in PyTorch: the twin of src/engine/cpu/repair, which explains it.

The cells of all examples of a batch lie in one long list, and tables of indices say which are neighbours.
So one batch can hold grids of several sizes.
"""

import math
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from engine import CUES

# These are the numbers of src/engine/network. A scale has its own channels, its message and its hidden units.
SCALES = ((16, 8, 32), (20, 8, 32), (36, 16, 32), (36, 16, 64), (36, 0, 64))
MEANS, CHOICES, MESSAGE_DIFFERENCES, QUADRANT_CHANNELS = 5, 16, 2, 8
LEAK, FLOW_CUE_PER_PX, CUE_PER_GREY, LOGARITHM_PER_OUTPUT, MAX_LOGARITHM = (
    0.125,
    4.0,
    0.25,
    3.0,
    20.0,
)
MIN_SLOPE_DAMPING, HALVED_CHANGE_PX = 0.01, 0.15

# The number of examples that have a size, and their rows and columns of cells.
Grids = list[tuple[int, int, int]]


class Neighbours:
    """For each block of one scale, the indices of the blocks that it reads."""

    def __init__(self, grids: Grids, scale: int) -> None:
        self.grids = grids
        places = [torch.cartesian_prod(*map(torch.arange, size)) for size in self.sizes(scale)]
        self.parts = [part.unbind(1) for part in places]
        _, y, x = torch.cat(places).unbind(1)
        self.places = torch.stack([x, y], 1).float()
        near = [(right, down) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        self.around, self.above = self.table(scale, scale, near), self.table(scale, scale + 1, near)
        self.message = 4 * self.above[:, 4] + 2 * (y % 2) + x % 2
        under = [(right, down) for down in range(-1, 3) for right in range(-1, 3)]
        self.below = self.table(scale, max(scale - 1, 0), under)
        sides = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
        nearest = [(i * right, j * down) for right, down in sides for j in (0, 1) for i in (0, 1)]
        self.nearest = self.table(scale, scale, nearest)
        self.quadrant_places = self.places[:, None] + torch.tensor(sides) / 4
        self.mean_factors = torch.tensor([FLOW_CUE_PER_PX] * 2 + [0.5**scale] * 2 + [CUE_PER_GREY])

    def sizes(self, scale: int) -> Grids:
        return [
            (count, -(-rows >> scale), -(-columns >> scale)) for count, rows, columns in self.grids
        ]

    def table(self, scale: int, other: int, steps: list[tuple[int, int]]) -> Tensor:
        """The blocks of an `other` scale that lie some steps from each block's own place there."""
        (right, down), first, tables = torch.tensor(steps).T, 0, []
        for (example, y, x), (count, rows, columns) in zip(
            self.parts, self.sizes(other), strict=True
        ):
            y = ((y[:, None] << scale >> other) + down).clamp(0, rows - 1)
            x = ((x[:, None] << scale >> other) + right).clamp(0, columns - 1)
            tables.append(first + (example[:, None] * rows + y) * columns + x)
            first += count * rows * columns
        return torch.cat(tables)


def gathered(values: Tensor, table: Tensor) -> Tensor:
    return torch.unflatten(values.index_select(0, table.flatten()), 0, table.shape)


def squashed(values: Tensor) -> Tensor:
    """No gradient passes this, which keeps the cues from steering the mixes that they describe."""
    bits = (values.detach().abs() + 1).view(torch.int32)
    return ((bits - (127 << 23)) * (0.25 / 2**23)).copysign(values.detach())


def rectified(values: Tensor) -> Tensor:
    return nn.functional.leaky_relu(values, LEAK)


def logarithm_of(outputs: Tensor) -> Tensor:
    return (outputs * LOGARITHM_PER_OUTPUT).clamp(-MAX_LOGARITHM, MAX_LOGARITHM)


def shares(outputs: Tensor) -> Tensor:
    """The shares of the choices along the last axis, with one more axis to weigh their channels."""
    return (outputs * (LOGARITHM_PER_OUTPUT * math.log(2))).softmax(-1)[..., None]


def vector_px(motions: Tensor, places: Tensor) -> Tensor:
    at_origin, by_x, by_y, _ = torch.split(motions, 2, -1)
    return at_origin + by_x * places[..., :1] + by_y * places[..., 1:]


def contrast(greys: Tensor, others: Tensor) -> Tensor:
    return squashed((greys - others).abs() * CUE_PER_GREY)


class Layer(nn.Module):
    def __init__(self, inputs: int, hidden: int, outputs: int) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(inputs, hidden), nn.Linear(hidden, outputs)
        nn.init.kaiming_normal_(self.first.weight)
        nn.init.zeros_(self.second.bias)

    def forward(self, inputs: Tensor) -> Tensor:
        return self.second.forward(rectified(self.first(inputs)))

    def of_taps(self, means: Tensor, reference_tap: int, factors: Tensor, others: Tensor) -> Tensor:
        """The outputs for taps of (block, tap, channel), whose means are given apart."""
        related = squashed((means - means[:, reference_tap, None]).detach() * factors)
        weights = self.first.weight.unflatten(1, (means.shape[1], -1))
        of_means = nn.functional.linear(
            related.flatten(1), weights[..., :MEANS].flatten(1), self.first.bias
        )
        hidden = of_means.addmm(others.flatten(1), weights[..., MEANS:].flatten(1).T)
        return self.second.forward(rectified(hidden))


@dataclass
class Inputs:
    cues: Tensor
    # The three among which each cell chooses.
    vectors_px: Tensor
    # The means of each cell's four quadrants.
    flow_px: Tensor
    greys: Tensor
    # The frame's pixels for each of the level's, as (cell, 1, 1).
    to_frame_px: Tensor


@dataclass
class Blocks:
    means: Tensor
    features: Tensor
    # xx, xy, yy, xu, xv, yu and yv. Cells have none.
    covariances: Tensor | None = None


@dataclass
class Choice:
    """What each quadrant of each cell has chosen."""

    kept: Tensor
    # The fill, times the share that is left for it.
    fill_px: Tensor
    # The logarithms of the uncertainty in the level's pixels, with the repair and without it.
    log_uncertainties: Tensor


def pull(layer: Layer, below: Blocks, table: Tensor, factors: Tensor) -> Blocks:
    means, features = gathered(below.means, table), gathered(below.features, table)
    choices, _, own = layer.of_taps(means, 5, factors, features).tensor_split(
        [CHOICES, CHOICES + 1], 1
    )
    weights = shares(choices + gathered(below.features[:, 0], table))
    mean = (means * weights).sum(1)
    vectors, places, _ = (means - mean[:, None]).split(2, 2)
    (x, y), places_and_vectors = places.split(1, 2), torch.cat([places, vectors], 2)
    by_x, by_y = x * places_and_vectors, y * places_and_vectors
    products = torch.cat([by_x[..., :2], by_y[..., 1:2], by_x[..., 2:], by_y[..., 2:]], 2)
    if below.covariances is not None:
        products = products + gathered(below.covariances, table)
    return Blocks(mean, rectified(own), (products * weights).sum(1))


def settled(blocks: Blocks, scale: int, above: Tensor | None, choices: Tensor) -> Tensor:
    """The blocks' motions. `above` holds the nine motions above each."""
    vector, place, grey = blocks.means.split(2, 1)
    to_above, keep, damping, quality, per_contrast, per_distance, _ = choices.split(
        [9, 1, 1, 1, 1, 1, 2], 1
    )
    by_x = by_y = torch.zeros_like(vector)
    if above is not None:
        with torch.no_grad():
            distances = squashed(
                (vector_px(above, place[:, None]) - vector[:, None]).abs().sum(2) * FLOW_CUE_PER_PX
            )
            contrasts = contrast(above[..., 6], grey)
        weights = shares(
            to_above + above[..., 7] - contrasts * per_contrast - distances * per_distance
        )
        offered, taken = (above * weights).sum(1), 1 / (1 + logarithm_of(keep).exp2())
        _, by_x, by_y, offered_grey, _ = offered.split([2, 2, 2, 1, 1], 1)
        vector, grey = (
            vector.lerp(vector_px(offered, place), taken),
            grey.lerp(offered_grey, taken).detach(),
        )
    if blocks.covariances is not None:
        damping = (logarithm_of(damping).exp2() + MIN_SLOPE_DAMPING) * 4**scale
        xx, xy, yy, x_flow, y_flow = blocks.covariances.split([1, 1, 1, 2, 2], 1)
        xx, yy, x_flow, y_flow = (
            xx + damping,
            yy + damping,
            x_flow + damping * by_x,
            y_flow + damping * by_y,
        )
        determinant = xx * yy - xy * xy
        by_x, by_y = (
            (yy * x_flow - xy * y_flow) / determinant,
            (xx * y_flow - xy * x_flow) / determinant,
        )
    return torch.cat(
        [vector - by_x * place[:, :1] - by_y * place[:, 1:], by_x, by_y, grey, quality], 1
    )


def chosen(
    cells: Neighbours, inputs: Inputs, motions: Tensor, per_contrast: Tensor, sent: Tensor
) -> Choice:
    to_cells, uncertainties = sent.split([4, 2], 2)
    offered = gathered(motions, cells.nearest).unflatten(1, (4, 4))
    to_cells = (
        to_cells
        + offered[..., 7]
        - contrast(offered[..., 6], inputs.greys[..., None]) * per_contrast
    )
    kept, weights = shares(nn.functional.pad(to_cells, (1, 0))).split([1, 4], 2)
    filled, fill_px = 1 - kept[..., 0], vector_px((offered * weights).sum(2), cells.quadrant_places)
    change = (fill_px - filled * inputs.flow_px) * (inputs.to_frame_px / HALVED_CHANGE_PX)
    made = 1 - 1 / (1 + change.square().sum(2, keepdim=True).square())
    return Choice(1 - filled * made, fill_px * made, logarithm_of(uncertainties))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.up: list[Layer] = []
        self.down: list[Layer] = []
        inputs, choices, sent = CUES, 0, QUADRANT_CHANNELS
        for own, message, hidden in SCALES:
            self.up.append(Layer(inputs, hidden, choices + own))
            self.down.append(
                Layer(9 * (own + message), hidden, CHOICES + 4 * (sent - MESSAGE_DIFFERENCES))
            )
            # At first, grey levels count against a motion.
            nn.init.constant_(self.down[-1].second.bias[12:15:2], 1)
            inputs, choices, sent = 16 * own, CHOICES - 4, message
        self.layers = nn.ModuleList(
            it for both in zip(self.up, self.down, strict=True) for it in both
        )
        # At first, most of Lucas-Kanade's flow is kept.
        nn.init.constant_(self.down[0].second.bias[CHOICES:], -1)

    def forward(self, neighbours: list[Neighbours], inputs: Inputs) -> Choice:
        choices, features = self.up[0](inputs.cues).tensor_split([MEANS], 1)
        vector = (inputs.vectors_px * shares(choices[:, :3])).sum(1)
        means = torch.cat([vector, neighbours[0].places, inputs.greys.mean(1, keepdim=True)], 1)
        scales = [Blocks(means, rectified(features))]
        for layer, near, near_below in zip(self.up[1:], neighbours[1:], neighbours):
            scales.append(pull(layer, scales[-1], near.below, near_below.mean_factors))

        motions, sent = torch.empty(0), torch.empty(0)
        for scale in reversed(range(len(SCALES))):
            blocks, near = scales[scale], neighbours[scale]
            others, above = blocks.features, None
            if scale + 1 < len(SCALES):
                above, (vector, place, _) = (
                    gathered(motions, near.above),
                    blocks.means.detach().split(2, 1),
                )
                differences = squashed(
                    (vector_px(above[:, 4].detach(), place) - vector) * FLOW_CUE_PER_PX
                )
                others = torch.cat(
                    [others, differences, gathered(sent.flatten(0, 1), near.message)], 1
                )
            means = gathered(blocks.means.detach(), near.around)
            outputs = self.down[scale].of_taps(
                means, 4, near.mean_factors, gathered(others, near.around)
            )
            choices, sent = outputs.tensor_split([CHOICES], 1)
            motions, sent = (
                settled(blocks, scale, above, choices),
                sent.unflatten(1, (-1, 4)).transpose(1, 2),
            )

        return chosen(neighbours[0], inputs, motions, choices[:, 14, None, None], sent)

    def to_bytes(self) -> bytes:
        """The weights as src/engine/network/weights.rs reads them."""
        matrices = [
            torch.cat([it.weight, it.bias[:, None]], 1)
            .unflatten(0, (-1, 4))
            .transpose(1, 2)
            .flatten()
            for it in self.modules()
            if isinstance(it, nn.Linear)
        ]
        return torch.cat(matrices).detach().cpu().numpy().astype("<f2").tobytes()
