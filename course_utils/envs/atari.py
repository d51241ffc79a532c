"""Atari games as the agent meets them: one to watch, or many at once to learn from.

Both follow one protocol. A step is 4 frames of the console, and observes the brighter of the last
two, in grey and shrunk. A game starts with up to 30 idle frames, and lasts at most 5 minutes.
FIRE is pressed for the agent on a game's first step and after each lost life.
"""

import difflib
import math
import re
import unicodedata
from collections import deque
from typing import Any

import ale_py
import gymnasium as gym
import numpy as np
from ale_py import roms
from ale_py.vector_env import AtariVectorEnv

from course_utils.arguments import require_fractions
from course_utils.envs.copies import Copies
from course_utils.envs.opening import Env, EnvSource
from course_utils.envs.stacking import Stacked, first_stack, push_frame, shrink
from course_utils.language import tr

SKIP, IDLE, LONGEST, STACK = 4, 30, 18_000, 4
SIZE = 42, 40
RALLIES = 150  # This many outcomes are remembered.
TWO_PLAYERS = {"combat", "joust", "maze_craze", "warlords"}  # The emulator cannot play these.


def find_game(typed: str) -> str:
    """Return the emulator's name for a game typed as "Ms. Pac-Man", "ms_pacman" or an ALE id."""
    if not isinstance(typed, str):
        raise TypeError(tr('game is a name, such as "Pong".'))
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    wanted = re.sub(r"^ale/|(deterministic|noframeskip)?-v\d+$|[\W_]", "", text)
    games = {rom.replace("_", ""): rom for rom in roms.get_all_rom_ids() if rom not in TWO_PLAYERS}
    if wanted not in games:
        near = difflib.get_close_matches(wanted, games, cutoff=0)
        message = tr("There is no one-player Atari game {typed!r}.", typed=typed)
        names = " / ".join(title_of(games[name]) for name in near)
        raise ValueError(f"{message} {tr('Did you mean {names}?', names=names)}")
    return games[wanted]


def title_of(rom: str) -> str:
    return rom.title().replace("_", "")


def fire_action(env: Env) -> int | None:
    meanings = env.get_wrapper_attr("get_action_meanings")()
    return meanings.index("FIRE") if "FIRE" in meanings else None


class Console(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    """One game under the protocol, observed a frame at a time."""

    def __init__(self, env: Env) -> None:
        super().__init__(env)
        gym.utils.RecordConstructorArgs.__init__(self)
        self.observation_space = gym.spaces.Box(0, 255, SIZE, np.uint8)
        self._frameskip, self._fire = SKIP, fire_action(env)

    def reset(self, *, seed: int | None = None, options: Any = None) -> Any:
        screen, info = self.env.reset(seed=seed, options=options)
        for _ in range(self.np_random.integers(IDLE + 1)):
            screen, _, _, _, info = self.env.step(0)
        self._lives, self._serving = info["lives"], True
        return self._observe(screen), info

    def step(self, action: Any) -> Any:
        action = self._fire if self._serving and self._fire is not None else action
        score, screens = 0.0, list[np.ndarray]()
        for _ in range(SKIP):
            screen, reward, terminated, truncated, info = self.env.step(action)
            score, screens = score + float(reward), [*screens[-1:], screen]
            if terminated or truncated:
                break
        self._serving, self._lives = info["lives"] < self._lives, info["lives"]
        # Some games draw an object only on every other frame.
        return (
            self._observe(np.maximum(screens[0], screens[-1])),
            score,
            terminated,
            truncated,
            info,
        )

    def _observe(self, screen: np.ndarray) -> np.ndarray:
        # A few games have a taller screen. Repeating its rows makes the blocks fit.
        tall = screen.repeat(SIZE[0] // math.gcd(len(screen), SIZE[0]), axis=0)
        return shrink(tall, len(tall) // SIZE[0], screen.shape[1] // SIZE[1])


def make_atari(game: str, *, sticky: float = 0.0) -> Env:
    """Return a game that observes 4 stacked grey frames, and pays its true score.

    With probability `sticky`, on each frame, the console repeats the action before.
    """
    require_fractions(sticky=sticky)
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    env = gym.make(
        f"ALE/{title_of(find_game(game))}-v5",
        obs_type="grayscale",
        frameskip=1,
        repeat_action_probability=sticky,
        max_num_frames_per_episode=LONGEST,
        render_mode="rgb_array",
        disable_env_checker=True,
    )
    return Stacked(Console(env), STACK)


class Arcade:
    """Many copies of `make_atari`'s game, stepped in C++ on every core."""

    def __init__(self, env: Env, count: int) -> None:
        made: Any = env.unwrapped.spec
        self._fire = fire_action(env)
        self._vector = AtariVectorEnv(
            made.kwargs["game"],
            count,
            repeat_action_probability=made.kwargs["repeat_action_probability"],
            max_num_frames_per_episode=LONGEST,
            img_height=SIZE[0],
            img_width=SIZE[1],
            frameskip=SKIP,
            noop_max=IDLE,
            stack_num=1,
            reward_clipping=False,
            use_fire_reset=False,
        )

    def reset(self, seed: int) -> Any:
        frames, info = self._vector.reset(seed=seed % 2**30)
        self._stacks, self._lives = first_stack(frames[:, 0], STACK), info["lives"]
        self._serving, self._over = np.ones(len(frames), bool), np.zeros(len(frames), bool)
        return self._stacks, info

    def step(self, actions: np.ndarray) -> Any:
        if self._fire is not None:
            actions = np.where(self._serving, self._fire, actions)
        frames, rewards, terminated, truncated, info = self._vector.step(actions)
        self._stacks = push_frame(self._stacks, frames[:, 0])
        self._stacks[self._over] = first_stack(frames[self._over, 0], STACK)
        lost = ~self._over & (info["lives"] < self._lives)
        info |= {"lost_life": lost, "new_game": self._over}
        self._serving, self._over = lost | self._over, terminated | truncated
        self._lives = info["lives"]
        return self._stacks, rewards * ~info["new_game"], terminated, truncated, info

    def close(self) -> None:
        self._vector.close()


class AtariCopies(Copies):
    """Logs whole games and true scores, but tells the learner what DQN's authors told theirs.

    Every reward counts as +1 or -1, and a lost life ends the return. In a game of `rallies`, so
    does every point.
    """

    def __init__(
        self, source: EnvSource, count: int, seed: int, arcade: Arcade, rallies: bool
    ) -> None:
        super().__init__(source, count, seed, arcade)
        self._rallies = rallies
        self.won: deque[bool] = deque(maxlen=RALLIES)  # For each of the latest rallies.

    def step(self, actions: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        stacks, rewards, terminated, truncated = super().step(actions)
        point = (rewards != 0) & self._rallies
        self.won.extend(rewards[point] > 0)
        return stacks, np.sign(rewards), terminated | self.info["lost_life"] | point, truncated

    def _as_rows(self, observations: Any) -> np.ndarray:
        return np.asarray(observations)  # Pictures stay pictures, a byte a pixel.
