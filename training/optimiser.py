"""The steps of the training, in a form that a CUDA graph can hold."""

import torch
from torch import Tensor, nn

MOMENTUM, DECAY = 0.95, 0.05


def orthogonalised(matrix: Tensor) -> Tensor:
    """A matrix with all its singular values near 1, by Newton-Schulz steps (Jordan et al., Muon, 2024)."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = matrix.addmm(
            square.addmm(square, square, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix


class Optimiser:
    """Muon for the matrices, and Adam for the biases. PyTorch's own Muon cannot change its rate in a graph."""

    def __init__(self, network: nn.Module) -> None:
        self.rate = torch.tensor(0.0)
        self.matrices = {it: torch.zeros_like(it) for it in network.parameters() if it.dim() == 2}
        biases = [it for it in network.parameters() if it.dim() == 1]
        self.adam = torch.optim.Adam(
            biases, self.rate, (0.9, 0.98), fused=True, capturable=self.rate.is_cuda
        )

    @torch.no_grad()
    def step(self) -> None:
        self.adam.step()
        for matrix, momentum in self.matrices.items():
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            change = orthogonalised(matrix.grad.lerp(momentum, MOMENTUM)) * (
                0.2 * max(matrix.shape) ** 0.5
            )
            matrix.sub_(self.rate * change.add_(matrix, alpha=DECAY))
