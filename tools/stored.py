"""`make stored`: train all that is kept in course_utils/data, and the README's animations."""

import json
import shutil
import signal
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.metadata import version
from typing import Any

import joblib
import numpy as np

from course_utils import (
    Run,
    make_atari,
    record,
    save_animation,
    stored_run,
    train_actor_critic,
    train_atari,
    train_dqn,
    train_q_learning,
    train_seeds,
    train_self_play,
)
from course_utils.envs.games import CONNECT_FOUR
from course_utils.envs.gridworld import GridWorld
from course_utils.experiments import CONDITIONS, run_condition
from course_utils.policies import Agent, agent_from
from course_utils.stored import DATA, RUNS
from course_utils.views.curves import on_one_grid
from tools import ROOT

SEEDS = list(range(1000, 1100))  # Apart from those that settings were tuned on.
CHECKPOINTS = ROOT / "dist" / "checkpoints"  # A job that was stopped goes on from here.
SWING: dict[str, Any] = {"steps": 200_000, "gamma": 0.95, "n_step": 10, "learning_rate": 3e-3}
SWING |= {"anneal": True, "copies": 32, "round_steps": 128, "evaluate_every": 20_000}


def origin(job: str) -> dict[str, Any]:
    versions = {name: version(name) for name in ("ale-py", "gymnasium", "numpy", "tensorflow")}
    return {"command": f"python -m tools.stored {job}", "versions": versions}


def write(name: str, seeds: list[int], **results: Any) -> None:
    facts = origin(name[:2]) | {"seeds": seeds}
    (DATA / f"{name}.json").write_text(json.dumps(facts | results) + "\n", encoding="utf-8")


def typical(name: str, train: Callable[..., Run], env: Any, what: str, **settings: Any) -> None:
    """The steps that each seed takes with the lesson's settings, and its curve."""
    runs = curves = train_seeds(train, env, SEEDS, **settings)
    if what == "evaluations":
        assert all(run.solved for run in runs), "The verdict says that every stored seed solves it."
        curves = train_seeds(train, env, SEEDS, steps=40_000, stop_when_solved=False)
    x, rows = on_one_grid(curves, what)
    write(
        name,
        SEEDS,
        settings={key: value for key, value in runs[0].settings.items() if key != "seed"},
        steps=[run.steps for run in runs],
        x=x.astype(int).tolist(),
        curves=rows.round().astype(int).tolist(),
    )


def ablations() -> None:
    conditions = {}
    for name, condition in CONDITIONS.items():
        trials = [run_condition(train_dqn, name, seed) for seed in SEEDS[:20]]
        steps = trials[0]["steps"]
        conditions[name] = {"settings": condition.settings, "steps": steps.astype(int).tolist()}
        for measure in "score", "value", "spread":
            rows = [np.interp(steps, trial["steps"], trial[measure]) for trial in trials]
            conditions[name][measure] = np.round(rows, 2).tolist()
    write("08_ablations", SEEDS[:20], conditions=conditions)


def rounded(agent: Agent) -> Agent:
    """With weights of half the precision, which compress to little more than half the size."""
    arrays = agent.arrays()
    weights = {k: v.astype("float16").astype("float32") for k, v in arrays.items() if "kernel" in k}
    return agent_from(arrays | weights)


def keep(name: str, job: str, run: Run, stages: Sequence[float] = ()) -> None:
    """Store a run with its best agent, and the snapshots nearest to these shares of its steps."""
    steps = [min(run.snapshots, key=lambda s: abs(np.log(s / run.steps / at))) for at in stages]
    best, snapshots = rounded(run.agent), {step: rounded(run.snapshots[step]) for step in steps}
    facts = run.settings | origin(job) | {"cores": joblib.cpu_count()}
    run = replace(run, agent=best, last_agent=best, snapshots=snapshots, settings=facts)
    replace(run, losses=run.losses.astype("float16")).save(DATA / f"{RUNS[name]}.npz")
    shutil.rmtree(CHECKPOINTS / job, ignore_errors=True)


def atari(game: str, minutes: float, stages: Sequence[float]) -> None:
    run = train_atari(game, seed=SEEDS[0], minutes=minutes, checkpoints=CHECKPOINTS / game.lower())
    keep(game, game.lower(), run, stages)


def pendulum() -> None:
    keep("Pendulum", "pendulum", train_actor_critic("Pendulum-v1", seed=SEEDS[0], **SWING))


def connect_four() -> None:
    run = train_self_play(CONNECT_FOUR, seed=SEEDS[0], checkpoints=CHECKPOINTS / "connect-four")
    keep("Connect Four", "connect-four", run)


def animation() -> None:
    agents = (train_dqn("CartPole-v1", **settings).agent for settings in ({"steps": 1}, {}))
    films = [record("CartPole-v1", agent, max_steps=200) for agent in agents]
    save_animation(films, ROOT / "docs" / "images" / "cartpole.gif")
    pong = stored_run("Pong")
    stages = [*pong.snapshots.values(), pong.agent]
    films = [record(make_atari("Pong"), agent, max_steps=400) for agent in stages]
    save_animation(films, ROOT / "docs" / "images" / "pong.gif", fps=30)


JOBS: dict[str, Callable[[], None]] = {
    "02": lambda: typical("02_gridworld", train_q_learning, GridWorld, "lengths", episodes=50),
    "05": lambda: typical("05_cartpole", train_dqn, "CartPole-v1", "evaluations"),
    "08": ablations,
    "pong": lambda: atari("Pong", 5, (0.07, 0.3)),
    "breakout": lambda: atari("Breakout", 41, (0.04, 0.2)),
    "pendulum": pendulum,
    "connect-four": connect_four,
    "readme": animation,
}

if __name__ == "__main__":
    # Training would catch an interrupt and return a part, which must never be stored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for job in sys.argv[1:] or JOBS:
        JOBS[job]()
