"""The hyperparameters of the deep methods."""

from dataclasses import dataclass, fields
from numbers import Real
from typing import Any

from course_utils.arguments import (
    require_counts,
    require_fractions,
    require_layers,
    require_positive,
)
from course_utils.language import tr


@dataclass(frozen=True, kw_only=True)
class DeepSettings:
    """What every deep method is told. All steps are environment steps."""

    steps: int = 100_000  # The budget.
    stop_when_solved: bool = True
    goal: float | None = None  # The score that solves the task. None asks the environment.
    evaluate_every: int = 2_048
    gamma: float = 0.99
    hidden: tuple[int, ...] = (64, 64)
    learning_rate: float = 2e-3
    anneal: bool = False  # Lower the learning rate in a straight line, to 0 at the last step.
    copies: int = 64
    warm_up: int = 1_024

    def __post_init__(self) -> None:
        counts = [field.name for field in fields(self) if field.type is int]
        require_counts(**{name: getattr(self, name) for name in counts})
        require_fractions(gamma=self.gamma)
        require_positive(learning_rate=self.learning_rate)
        if self.goal is not None and not isinstance(self.goal, Real):
            raise TypeError(tr("goal is the score that solves the task: a number, or None."))
        require_layers(self.hidden, getattr(self, "convolutions", ()))

    def rate_at(self, step: int) -> float:
        return self.learning_rate * (max(0.0, 1 - step / self.steps) if self.anneal else 1.0)


@dataclass(frozen=True, kw_only=True)
class Settings(DeepSettings):
    """Every field is a keyword of `train_dqn`."""

    round_steps: int = 256  # A round is this many steps, then `updates` updates, then a sync.
    updates: int = 32
    batch_size: int = 64
    capacity: int = 100_000
    epsilon_floor: float = 0.05
    epsilon_steps: int = 60_000
    # Lesson 08's variants. These values make plain DQN.
    scaling: bool = True
    target_network: bool = True
    sync_every: int = 1  # Rounded up to whole rounds.
    tau: float = 1.0  # The share of the online weights that a sync takes on.
    double: bool = False
    dueling: bool = False
    n_step: int = 1
    # Lesson 09's convolutions, before the hidden layers: (filters, kernel, stride) for each.
    convolutions: tuple[tuple[int, int, int], ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        require_fractions(epsilon_floor=self.epsilon_floor, tau=self.tau)
        require_counts(self.copies * self.n_step, warm_up=self.warm_up)


@dataclass(frozen=True, kw_only=True)
class AtariSettings(Settings):
    """Every field is a keyword of `train_atari`."""

    minutes: float = 5.0  # The budget, with the tests counted in.
    sticky: float = 0.0
    hide_top: float = 0.0  # The share of the screen, from the top, that the network is not shown.
    rallies: bool = False  # Each point, won or lost, ends a rally, and so ends the return.
    steps: int = 100_000_000
    evaluate_every: int = 200_000
    quick_games: int = 6  # In a test.
    thorough_games: int = 30  # In the test that confirms one that reached the goal.
    gamma: float = 0.98
    convolutions: tuple[tuple[int, int, int], ...] = ((32, 4, 3), (32, 3, 2))
    hidden: tuple[int, ...] = (128,)
    dueling: bool = True
    n_step: int = 3
    learning_rate: float = 5e-4
    slowing: int = 1_500_000  # The rate is halved after this many steps, a third after twice that…
    copies: int = 16
    warm_up: int = 4_096
    updates: int = 8
    sync_every: int = 4_096
    capacity: int = 300_000
    epsilon_floor: float = 0.005
    epsilon_steps: int = 30_000

    def __post_init__(self) -> None:
        super().__post_init__()
        require_positive(minutes=self.minutes)
        require_fractions(sticky=self.sticky, hide_top=self.hide_top)
        if self.anneal and self.steps == AtariSettings.steps:
            raise ValueError(tr("anneal lowers the learning rate over `steps`, so give that too."))

    def rate_at(self, step: int) -> float:
        return super().rate_at(step) / (1 + step / self.slowing)


# Pong is over in minutes, so it learns harder from each step, and spends less on tests.
PONG: dict[str, Any] = {
    "goal": 18.0,
    "evaluate_every": 100_000,
    "quick_games": 4,  # A game costs as much as 1,000 steps of training.
    "thorough_games": 16,
    "rallies": True,
    "hide_top": 1 / 6,  # The score's digits are bolder than all the rest together.
    "hidden": (256,),
    "gamma": 0.99,
    "n_step": 10,  # A point comes long after the shot that won it.
    "capacity": 30_000,  # Returns that long must come from recent play.
    "learning_rate": 1.2e-3,
    "slowing": 200_000,
    "updates": 16,
    "sync_every": 512,
}


@dataclass(frozen=True, kw_only=True)
class PolicySettings(DeepSettings):
    """What both policy gradient methods are told."""

    steps: int = 500_000
    entropy: float = 0.01  # The bonus for keeping the policy random.

    def __post_init__(self) -> None:
        super().__post_init__()
        require_fractions(entropy=self.entropy)


@dataclass(frozen=True, kw_only=True)
class ReinforceSettings(PolicySettings):
    """Every field is a keyword of `train_reinforce`."""

    learning_rate: float = 1e-2
    copies: int = 16
    episodes: int = 16  # In each update.
    baseline: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(1 + self.baseline, episodes=self.episodes)  # One is its own mean.


@dataclass(frozen=True, kw_only=True)
class ActorCriticSettings(PolicySettings):
    """Every field is a keyword of `train_actor_critic`."""

    learning_rate: float = 1e-3
    round_steps: int = 256  # In each update.
    n_step: int = 5

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(2, round_steps=self.round_steps)  # One step is its own mean.
