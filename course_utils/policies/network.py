"""A trained network, run by NumPy."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

ACTIVATIONS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "linear": lambda x: x,
    "relu": lambda x: np.maximum(x, 0),
    "leaky_relu": lambda x: np.maximum(x, 0.2 * x),
    "tanh": np.tanh,
}


@dataclass(frozen=True)
class Scale:
    """How a task's own units relate to the numbers near 1 that a network learns best with."""

    centre: np.ndarray
    spread: np.ndarray
    value: float = 1.0  # The Q-value that a network output of 1 stands for.
    states: int = 0  # Above 0, an observation is one of this many numbered states.
    limit: float = math.inf  # Scaled pixels are clipped to plus or minus this.
    top: int = 0  # This many rows are cut from the top of a picture.

    def unscaled(self) -> "Scale":
        centre, spread = np.zeros_like(self.centre), np.ones_like(self.spread)
        return replace(self, centre=centre, spread=spread, value=1.0, limit=math.inf)

    def apply(self, observations: Any) -> Any:
        """Centre and scale a batch, which is an array or a tensor."""
        return (observations[:, self.top :] - self.centre[self.top :]) / self.spread


def convolve(pictures: np.ndarray, kernel: np.ndarray, stride: int) -> np.ndarray:
    """Slide a (size, size, channels, filters) kernel over (batch, height, width, channels)."""
    windows = sliding_window_view(pictures, kernel.shape[:3], axis=(1, 2, 3))[:, ::stride, ::stride]
    patches = windows.reshape(-1, kernel[..., 0].size)  # The pixels under each place, in a row.
    answers = patches @ kernel.reshape(-1, kernel.shape[3])
    return np.asarray(answers.reshape(*windows.shape[:3], -1))


@dataclass(frozen=True)
class NetworkAgent:
    """The greedy policy of a Q-network, run by NumPy."""

    layers: list[tuple[np.ndarray, np.ndarray, str]]  # kernel, bias, activation
    scale: Scale
    convolutions: list[tuple[np.ndarray, np.ndarray, int]] = field(default_factory=list)  # stride

    def batch_q_values(self, observations: np.ndarray) -> np.ndarray:
        """Q-values for a batch of observations: a row each, and a column for each action."""
        if self.scale.states:
            x = (observations == np.arange(self.scale.states)).astype(np.float32)
        else:
            x = self.scale.apply(observations.reshape(-1, *self.scale.centre.shape))
            if self.scale.limit < math.inf:
                x = x.clip(-self.scale.limit, self.scale.limit)
            for kernel, bias, stride in self.convolutions:
                x = np.maximum(convolve(x, kernel, stride) + bias, 0)
            x = x.reshape(len(x), -1)
        for kernel, bias, activation in self.layers:
            x = ACTIVATIONS[activation](x @ kernel + bias)
        return np.asarray(x * self.scale.value)

    def batch_actions(self, observations: np.ndarray) -> np.ndarray:
        return np.asarray(self.batch_q_values(observations).argmax(axis=1))

    def q_values(self, observation: Any) -> np.ndarray:
        row = np.asarray(observation, np.float32).reshape(1, self.scale.centre.size)
        return np.asarray(self.batch_q_values(row)[0])

    def __call__(self, observation: Any) -> int:
        return int(self.q_values(observation).argmax())

    def reads(self, observations: Any) -> bool:
        size = np.prod(observations.shape) if observations.shape else getattr(observations, "n", 1)
        return bool(size == (self.scale.states or self.scale.centre.size))

    def fits(self, observations: Any, actions: Any) -> bool:
        return self.reads(observations) and len(self.layers[-1][1]) == getattr(actions, "n", 0)

    def arrays(self) -> dict[str, np.ndarray]:
        arrays = {name: np.asarray(value) for name, value in vars(self.scale).items()}
        arrays["activations"] = np.array([activation for _, _, activation in self.layers])
        for i, (kernel, bias, _) in enumerate(self.layers):
            arrays |= {f"kernel{i}": kernel, f"bias{i}": bias}
        arrays["strides"] = np.array([stride for _, _, stride in self.convolutions], int)
        for i, (kernel, bias, _) in enumerate(self.convolutions):
            arrays |= {f"conv_kernel{i}": kernel, f"conv_bias{i}": bias}
        return arrays


def network_from(arrays: Mapping[str, np.ndarray]) -> NetworkAgent:
    names = enumerate(arrays["activations"])
    layers = [(arrays[f"kernel{i}"], arrays[f"bias{i}"], str(name)) for i, name in names]
    scale = Scale(arrays["centre"], arrays["spread"], float(arrays["value"]), int(arrays["states"]))
    scale = replace(
        scale, limit=float(arrays.get("limit", math.inf)), top=int(arrays.get("top", 0))
    )
    strides = enumerate(arrays.get("strides", ()))
    convolutions = [
        (arrays[f"conv_kernel{i}"], arrays[f"conv_bias{i}"], int(s)) for i, s in strides
    ]
    return NetworkAgent(layers, scale, convolutions)
