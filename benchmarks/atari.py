"""Atari: Pong over seeds, the stored agents' scores, and steps a second beside a peer."""

import argparse
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from typing import Any

import joblib

from course_utils import evaluate, make_atari, stored_run, train_atari


def scores(game: str, agent: Any, games: int) -> str:
    """On fresh games, through `make_atari`, which training never plays in."""
    jobs = [
        joblib.delayed(partial(evaluate, episodes=games, seed=9_000))(
            partial(make_atari, game, sticky=sticky), agent
        )
        for sticky in (0.0, 0.25)
    ]
    found = joblib.Parallel(2)(jobs)
    return " | ".join(f"{one.mean():.1f} ({one.min():.0f} to {one.max():.0f})" for one in found)


def pong(options: argparse.Namespace) -> None:
    print("| Seed | Seconds | Steps | Score | With sticky actions |\n|---|---|---|---|---|")
    for seed in range(options.first, options.first + options.seeds):
        run = train_atari("Pong", seed=seed, minutes=5, checkpoints=None, progress=None)
        print(f"| {seed} | {run.seconds:.0f} | {run.steps:,} | {scores('Pong', run.agent, 10)} |")


def stored(options: argparse.Namespace) -> None:
    print("| Game | Minutes | Cores | Steps | Score | With sticky actions |\n" + "|---" * 6 + "|")
    for game in "Pong", "Breakout":
        run = stored_run(game)
        facts = f"{run.seconds / 60:.1f} | {run.settings['cores']} | {run.steps:,}"
        print(f"| {game} | {facts} | {scores(game, run.agent, 20)} |")


def speed(options: argparse.Namespace) -> None:
    """Both are timed while they learn, after their warm-up."""
    marks: list[tuple[float, int]] = []

    def mark(run: Any) -> None:
        if len(run.losses) and not run.finished and len(run.evaluations) == 1:
            marks.append((time.perf_counter(), run.steps))

    train_atari("Pong", steps=45_000, checkpoints=None, progress=mark)
    (start, first), *_, (end, last) = marks
    ours = (last - first) / (end - start)
    script = Path(__file__).with_name("atari_peer.py")
    theirs = float(subprocess.check_output([options.peers, "-P", script]))
    print(
        f"Steps a second: {ours:.0f}. Stable-Baselines3: {theirs:.0f}. Ratio: {ours / theirs:.1f}"
    )


if __name__ == "__main__":
    parts = {"pong": pong, "stored": stored, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--peers", default=sys.executable, help="a Python that has peers.txt")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--first", type=int, default=12_000, help="tuning used seeds below 100")
    arguments = parser.parse_args()
    parts[arguments.part](arguments)
