"""The housekeeping of an Atari run: a clock, snapshots and checkpoints."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from course_utils.agents.examiner import Examiner
from course_utils.agents.monitor import Monitor, require_room
from course_utils.agents.settings import AtariSettings
from course_utils.checkpoints import Checkpoint
from course_utils.envs.atari import RALLIES, Arcade, AtariCopies, make_atari
from course_utils.envs.opening import Env, EnvSource
from course_utils.policies import Agent, DeepAgent
from course_utils.runs import Progress, Run

SAVE_SECONDS, REPORT_SECONDS = 30, 3
IN_FORM = 0.8 * RALLIES  # An agent that won this many of the latest rallies is tested at once.


class LongMonitor(Monitor[AtariSettings]):
    """A monitor that watches the clock too, and can go on where an earlier one stopped."""

    envs: AtariCopies

    def __init__(
        self,
        game: str,
        settings: AtariSettings,
        seed: int,
        progress: Progress | None,
        folder: str | Path | None,
    ) -> None:
        self._started = self._saved = self._reported = time.monotonic()
        self._exam_seconds, self._snapshots = 0.0, dict[int, Agent]()
        super().__init__(
            partial(make_atari, game, sticky=settings.sticky), settings, seed, progress
        )
        self._checkpoint = None if folder is None else Checkpoint(folder, self._facts)
        self.resumed: Any = None  # The checkpoint's last agent.
        self._resumed_at, self._ended = 0, False
        self.complete = False  # The checkpoint leaves nothing to do.
        if earlier := self._checkpoint and self._checkpoint.load():
            self._resume(earlier)

    def _make_copies(self, env: EnvSource, single: Env, seed: int) -> AtariCopies:
        height, width, _ = single.observation_space.shape or ()
        require_room(height * width * self.settings.capacity, height * width)
        count = self.settings.copies
        return AtariCopies(env, count, seed, Arcade(single, count), self.settings.rallies)

    def _make_examiner(self, env: EnvSource, single: Env, seed: int) -> Examiner:
        games = self.settings.quick_games, self.settings.thorough_games
        return Examiner(single, partial(Arcade, single), self.settings.goal, seed, *games)

    def _resume(self, run: Any) -> None:
        self.resumed, self._snapshots = run.last_agent, dict(run.snapshots)
        self._agents = {"agent": run.agent, "last_agent": run.last_agent}
        self._evaluations, self._losses = run.evaluations.tolist(), run.losses.tolist()
        self._best = run.solved, max(run.evaluations[1:, 1], default=self._best[1])
        self._due = self._next_due(run.evaluations[-1, 0]) if len(run.evaluations) else self._due
        self.envs.steps = self._resumed_at = run.steps
        self.envs.episodes = list(zip(run.returns, run.lengths, run.ends, strict=True))
        self._started -= run.seconds
        longer = self.settings.minutes > run.settings["minutes"]
        won = run.solved and self.settings.stop_when_solved
        self.complete = won or (run.finished and (not longer or run.steps >= self.settings.steps))

    def _spent(self) -> bool:
        # The last test is part of the budget.
        needed = time.monotonic() - self._started + self._exam_seconds
        return super()._spent() or needed >= 60 * self.settings.minutes

    def keep_going(self, actor: DeepAgent) -> bool:
        if self.envs.steps >= 2 * max(self._snapshots, default=0):
            self._snapshots[self.envs.steps] = actor
        if self.settings.goal is not None and not self._best[0] and sum(self.envs.won) >= IN_FORM:
            self._due = 0
        going, now = super().keep_going(actor), time.monotonic()
        self._ended = not going
        if now - self._saved >= SAVE_SECONDS:
            self._save()
        if now - self._reported >= REPORT_SECONDS:
            self._report()
            self._reported = now
        return going

    def _evaluate(self) -> None:
        started = time.monotonic()
        super()._evaluate()
        self.envs.won.clear()
        self._exam_seconds = time.monotonic() - started

    def _save(self) -> None:
        if self._checkpoint and not self.complete:
            self._checkpoint.save(self.run(finished=self._ended))
        self._saved = time.monotonic()

    def run(self, finished: bool = True) -> Run:
        seconds = time.monotonic() - self._started
        run = replace(super().run(finished), seconds=seconds, resumed_at=self._resumed_at)
        return replace(run, snapshots=dict(self._snapshots))
