"""A Q-network that looks at pictures. Lesson 09 shows `conv_size`."""

from typing import Any

import keras
import numpy as np
import tensorflow as tf

from course_utils.agents.dueling import dueling_q
from course_utils.agents.networks import random_weights
from course_utils.agents.settings import Settings
from course_utils.envs.copies import Copies
from course_utils.language import tr
from course_utils.policies.network import Scale

BRIGHT = 1 / 8  # A pixel that is this share of white brighter than usual reaches the network as 1.
LIMIT = 1.5  # So that large, bold changes, such as the score's, do not drown out a faint ball.


def conv_size(n: int, kernel: int, stride: int) -> int:
    """Return how many places a filter has along a side of n pixels.

    The filter is kernel pixels wide, moves stride pixels at a time, and never hangs over the edge.
    """
    return (n - kernel) // stride + 1


def require_fit(convolutions: Any, shape: tuple[int, ...]) -> None:
    side = min(shape[:2])
    for _, kernel, stride in convolutions:
        if kernel > side:
            message = tr("A kernel of {kernel} does not fit: the picture is down to {side} pixels.")
            raise ValueError(message.format(kernel=kernel, side=side))
        side = conv_size(side, kernel, stride)


class PixelNetwork(keras.Model):  # type: ignore[misc]
    """Maps a batch of frame stacks to one Q-value for each action."""

    def __init__(
        self, actions: int, convolutions: Any, hidden: Any, dueling: bool, scale: Scale, seed: int
    ) -> None:
        super().__init__(name="q")
        require_fit(convolutions, scale.centre[scale.top :].shape)
        self.scale, self.dueling = scale, dueling
        common = {"kernel_initializer": random_weights(seed), "name": "layer"}
        self.convolutions = [
            keras.layers.Conv2D(filters, kernel, stride, activation="relu", **common)
            for filters, kernel, stride in convolutions
        ]
        self.hidden = [keras.layers.Dense(units, "relu", **common) for units in hidden]
        self.head = keras.layers.Dense(actions + 1 if dueling else actions, **common)
        if dueling:
            self.mixing = np.asarray(dueling_q(tf.eye(actions + 1)))
        self(scale.centre[np.newaxis])  # Make the weights now, so they can be copied.

    def call(self, observations: Any, training: bool = False) -> Any:
        x = tf.reshape(tf.cast(observations, tf.float32), (-1, *self.scale.centre.shape))
        x = tf.clip_by_value(self.scale.apply(x), -self.scale.limit, self.scale.limit)
        for layer in self.convolutions:
            x = layer(x)
        x = tf.reshape(x, (-1, np.prod(x.shape[1:])))
        for layer in self.hidden:
            x = layer(x)
        outputs = self.head(x) * self.scale.value
        return dueling_q(outputs) if self.dueling else outputs


def pixel_network(envs: Copies, settings: Settings, measured: Scale, seed: int) -> PixelNetwork:
    """It takes away the average picture of random play, so that only what moves is left."""
    if len(envs.shape) != 3:
        message = tr(
            "Convolutions need observations of shape (height, width, frames), not {shape}."
        )
        raise ValueError(message.format(shape=envs.shape))
    spread = np.array(BRIGHT * np.nan_to_num(envs.space.high.max(), posinf=255), np.float32)
    top = round(getattr(settings, "hide_top", 0) * envs.shape[0])
    scale = Scale(measured.centre.reshape(envs.shape), spread, measured.value, limit=LIMIT, top=top)
    scale = scale if settings.scaling else scale.unscaled()
    layers = settings.convolutions, settings.hidden, settings.dueling
    return PixelNetwork(envs.actions, *layers, scale, seed)
