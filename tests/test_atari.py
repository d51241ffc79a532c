import itertools
import signal
import subprocess
import sys
import time
from dataclasses import replace

import numpy as np
import pytest
from ale_py import roms
from gymnasium.utils.env_checker import check_env

from course_utils import Run, evaluate, make_atari, stored_run, train_atari, train_dqn
from course_utils.agents import long_monitor
from course_utils.agents.dqn import collect
from course_utils.agents.frame_replay import FrameMemory
from course_utils.agents.memory import Memory
from course_utils.agents.networks import from_numpy, to_numpy
from course_utils.agents.pixels import PixelNetwork
from course_utils.agents.settings import PONG, AtariSettings
from course_utils.attention import importance
from course_utils.envs import atari
from course_utils.envs.atari import Arcade, AtariCopies, find_game
from course_utils.envs.catch import Catch
from course_utils.envs.stacking import Stacked
from course_utils.policies.network import NetworkAgent, Scale, network_from
from course_utils.views.live import LiveCurve

TINY = {"steps": 1_500, "warm_up": 256, "copies": 4, "updates": 2, "progress": None}


@pytest.fixture
def short_games(monkeypatch):
    monkeypatch.setattr(atari, "LONGEST", 400)


def copies(game, count, rallies=False):
    return AtariCopies(lambda: make_atari(game), count, 0, Arcade(make_atari(game), count), rallies)


@pytest.mark.parametrize("game", ["Pong", "Breakout", "Seaquest", "Pooyan"])
def test_one_game_and_many_show_the_same_pictures_and_score(game, monkeypatch):
    monkeypatch.setattr(atari, "IDLE", 0)
    one = make_atari(game)
    many = Arcade(one, 1)
    one.reset(seed=0), many.reset(0)
    for step, action in enumerate(np.random.default_rng(0).integers(4, size=600)):
        (stack, *outcome, _), (stacks, *outcomes, _) = one.step(action), many.step(action[None])
        assert outcome == np.ravel(outcomes).tolist()
        if outcome[1]:
            break
        # The emulator rounds a half up, and NumPy to even. Before the first step it shows black.
        assert step < 3 or np.abs(stack.astype(int) - stacks[0]).max() <= 1
    assert step > 100


@pytest.mark.filterwarnings("ignore:.*unwrapped version")
def test_gymnasiums_checks():
    check_env(make_atari("Pong"), skip_render_check=True)
    check_env(Stacked(Catch(), 2), skip_render_check=True)


def test_the_log_has_true_scores_and_the_learner_gets_signs_and_lives():
    envs, rng = copies("SpaceInvaders", 1), np.random.default_rng(0)
    rewards, ends = [], 0
    while not envs.episodes:
        _, reward, terminated, _ = envs.step(rng.integers(6, size=1))
        rewards.append(reward[0])
        ends += terminated[0]
    assert set(rewards) == {0, 1} and ends == 3 and envs.episodes[0][0] >= 5 * sum(rewards)


@pytest.mark.parametrize("rallies", [False, True])
def test_a_point_ends_the_return_only_in_a_game_of_rallies(rallies):
    envs, rng = copies("Pong", 1, rallies), np.random.default_rng(0)
    rewards, ends = [], []
    while not envs.episodes:
        _, reward, terminated, _ = envs.step(rng.integers(6, size=1))
        rewards.append(reward[0])
        ends.append(terminated[0])
    points = np.flatnonzero(rewards)
    assert np.array_equal(np.flatnonzero(ends), points if rallies else points[-1:])
    assert envs.episodes[0][:2] == (sum(rewards), len(rewards)) and rewards.count(-1) == 21
    assert list(envs.won) == [rewards[point] > 0 for point in points if rallies]


@pytest.mark.parametrize(
    ("won", "goal", "tests"), [(119, 18, 1), (120, 18, 2), (150, None, 1), (150, -21, 1)]
)
def test_winning_brings_one_test_forward_while_there_is_a_goal_to_reach(
    won, goal, tests, short_games
):
    settings = AtariSettings(
        **PONG | {"copies": 1, "goal": goal, "quick_games": 1, "thorough_games": 1}
    )
    with long_monitor.LongMonitor("Pong", settings, 0, None, None) as monitor:
        monitor.keep_going(agent := stored_run("Pong").agent)
        monitor.envs.won.extend(np.arange(150) < won)
        monitor.keep_going(agent), monitor.keep_going(agent)
    assert len(monitor.run().evaluations) == tests


def test_single_frames_rebuild_the_very_stacks_that_were_seen():
    """Through lost lives, new games and several turns of the ring."""
    envs, rng, whole = copies("Breakout", 3), np.random.default_rng(0), []
    memory = FrameMemory(envs, 200, 0.9, 3)
    plain = Memory(type("Keep", (), {"add": lambda self, batch: whole.append(batch)})(), 0.9, 3)

    class Both:
        def add_step(self, stacks, actions, rewards, following, *ended):
            memory.add_step(stacks, actions, rewards, following, *ended)
            plain.add_step(
                stacks.reshape(3, -1), actions, rewards, following.reshape(3, -1), *ended
            )

    def rows(batch):
        return {
            (seen.tobytes(), int(action), following.tobytes(), bool(ended))
            for seen, action, _, following, ended, _ in zip(*batch, strict=True)
        }

    for _ in range(12):
        collect(envs, None, 1.0, 150, Both(), rng)
        assert rows(memory.buffer.sample(1_000, rng)) <= set().union(*map(rows, whole[-67:]))
    assert len(envs.episodes) >= 3 and len(memory.buffer) > 180


@pytest.mark.parametrize(("dueling", "top"), [(False, 0), (True, 4)])
def test_numpy_convolves_as_keras_does_and_cuts_off_the_top(dueling, top):
    rng = np.random.default_rng(0)
    scale = Scale(rng.random((17, 14, 3), "float32"), np.float32(90), 2.0, limit=1.5, top=top)
    network, other = (
        PixelNetwork(5, [(4, 4, 3), (6, 2, 1)], [8], dueling, scale, s) for s in (0, 1)
    )
    network.set_weights([rng.normal(size=w.shape) for w in network.get_weights()])
    pictures = rng.integers(256, size=(6, 17, 14, 3), dtype="uint8")
    from_numpy(other, to_numpy(network))
    agent, expected = network_from(to_numpy(network).arrays()), other(pictures)
    pictures[:, :top] = 0
    assert np.allclose(agent.batch_q_values(pictures), expected, atol=1e-2)
    pictures[:, top] = 0
    assert not np.allclose(agent.batch_q_values(pictures), expected, atol=1e-2)


def test_importance_finds_the_only_pixel_that_is_read():
    kernel = np.zeros((12, 8, 2), "float32")
    kernel[7, 5, 1] = 1
    scale = Scale(np.zeros((12, 8, 2), "float32"), np.float32(1))
    agent = NetworkAgent([(kernel.reshape(-1, 1), np.zeros(1), "linear")], scale)
    assert np.argwhere(importance(agent, np.full((12, 8, 2), 9))).tolist() == [[2, 2]]


def test_catch_can_always_be_won_by_one_who_knows_the_drift():
    for seed in range(60):
        env, ghost = Catch(), Catch()
        env.reset(seed=seed), ghost.reset(seed=seed)
        while not ghost.step(1)[2]:
            pass
        result = env.step(1)  # The first picture shows no motion.
        while not result[2]:
            result = env.step(1 + np.sign(ghost.column - env.paddle))
        assert result[1] == 1


@pytest.mark.parametrize("typed", ["MsPacman", " ms. pac-man ", "ms_pacman", "ＭｓＰａｃｍａｎ"])
def test_names_as_people_type_them(typed):
    assert find_game(typed) == find_game("ALE/MsPacman-v5") == "ms_pacman"


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("Brakeout", {}, "Did you mean Breakout"),
        ("Pong", {"minutes": 0}, "minutes"),
        ("Pong", {"anneal": True, "steps": 10**8}, "give that too"),
        ("Pong", {"sticky": 25}, "sticky"),
        ("Pong", {"quick_games": 0}, "quick_games"),
        ("Pong", {"hide_top": 0.95}, "does not fit"),
        ("Pong", {"capacity": 10**6}, "1 GB"),
        ("Pong", {"convolutions": [(8, 50, 1)]}, "does not fit"),
        ("Pong", {"checkpoints": __file__}, "folder"),
    ],
)
def test_bad_input_names_its_cause(game, options, words):
    with pytest.raises(ValueError, match=words):
        train_atari(game, **TINY | {"checkpoints": None} | options)


def test_convolutions_need_pictures():
    with pytest.raises(ValueError, match="height, width"):
        train_dqn("CartPole-v1", convolutions=[(8, 2, 1)])


@pytest.mark.slow
def test_every_bundled_game_opens_and_agrees_with_its_copies():
    for rom in sorted(set(roms.get_all_rom_ids()) - atari.TWO_PLAYERS):
        env = make_atari(rom)
        arcade = Arcade(env, 1)
        env.reset(seed=0), arcade.reset(0)
        last = np.array([env.action_space.n - 1])
        assert env.step(last[0])[0].shape == arcade.step(last)[0].shape[1:] == (42, 40, 4), rom
        assert arcade._vector.single_action_space == env.action_space, rom


def test_a_seed_repeats_in_spite_of_the_second_thread(short_games):
    first, again = (train_atari("Boxing", checkpoints=None, **TINY) for _ in range(2))
    assert len(first.losses) > 3 and np.array_equal(first.losses, again.losses)
    assert np.array_equal(first.last_agent.layers[0][0], again.last_agent.layers[0][0])


def test_an_interrupt_is_resumed_and_other_settings_are_kept_apart(short_games, tmp_path):
    options = TINY | {"checkpoints": tmp_path, "evaluate_every": 512, "steps": 4_000}

    def stop(run):
        if run.steps > 1_000 and not run.finished:
            raise KeyboardInterrupt

    part = train_atari("Pong", **options | {"progress": stop})
    (path,) = tmp_path.iterdir()
    saved = path.read_bytes()
    assert part.interrupted and "left" in LiveCurve._status(replace(part, finished=False), 0)
    assert train_atari("Pong", **options | {"gamma": 0.5, "steps": 300}).resumed_at == 0
    assert path.read_bytes() == saved and len(list(tmp_path.iterdir())) == 2
    whole = train_atari(" pong", **options | {"learning_rate": PONG["learning_rate"]})
    assert whole.resumed_at == part.steps < 4_000 <= whole.steps and not whole.interrupted
    assert np.array_equal(whole.losses[: len(part.losses)], part.losses)
    assert np.array_equal(whole.returns[: len(part.returns)], part.returns)
    assert len(whole.snapshots) >= 3 and np.diff(np.log2(list(whole.snapshots))).min() >= 1
    assert part.snapshots.keys() <= whole.snapshots.keys() and whole.seconds > part.seconds
    first, middle, last = (
        agent.layers[0][0]
        for agent in (part.snapshots[min(part.snapshots)], part.last_agent, whole.last_agent)
    )
    assert np.vdot(last - first, middle - first) > 0.8 * np.vdot(middle - first, middle - first)
    assert train_atari("Pong", **options).steps == whole.steps  # Nothing is left to do.
    saved = path.read_bytes()
    assert train_atari("Pong", minutes=1e-4, **options).steps < part.steps
    assert path.read_bytes() == saved


def test_an_early_interrupt_or_a_lost_folder_loses_nothing(short_games, tmp_path, monkeypatch):
    def stop(run):
        if len(run.losses) > 1 and not run.finished:
            (tmp_path / "drive").rmdir()
            (tmp_path / "drive").touch()
            raise KeyboardInterrupt

    monkeypatch.setattr(long_monitor, "REPORT_SECONDS", 0)
    with pytest.warns(UserWarning, match="could not be saved"):
        run = train_atari("Pong", checkpoints=tmp_path / "drive", **TINY | {"progress": stop})
    assert run.interrupted and run.agent is run.last_agent and run.agent.layers[0][1].any()
    with pytest.raises(ValueError, match="make_atari"):
        evaluate("ALE/Pong-v5", run.agent)


def test_a_foreign_or_damaged_checkpoint_is_left_alone(short_games, tmp_path):
    train_atari("Pong", checkpoints=tmp_path, **TINY | {"steps": 1})
    (path,) = tmp_path.iterdir()
    run = Run.load(path)
    run.settings["gamma"] = 0.5
    run.save(path)
    for content, words in (path.read_bytes(), "other settings"), (b"PK", "damaged"):
        path.write_bytes(content)
        with pytest.raises(ValueError, match=words):
            train_atari("Pong", checkpoints=tmp_path, **TINY | {"steps": 1})
        assert path.read_bytes() == content


def test_the_clock_ends_a_run_and_more_minutes_continue_it(short_games, tmp_path, monkeypatch):
    seconds = itertools.count()
    monkeypatch.setattr(long_monitor, "time", type("Clock", (), {"monotonic": seconds.__next__}))
    options = TINY | {"steps": 10**6, "checkpoints": tmp_path}
    first = train_atari("Pong", minutes=0.4, **options)
    assert 20 < first.seconds < 36 and len(first.losses) > 2
    assert train_atari("Pong", minutes=0.4, **options).steps == first.steps
    longer = train_atari("Pong", minutes=1.2, **options)
    assert longer.resumed_at == first.steps < longer.steps and 66 < longer.seconds < 84


@pytest.mark.slow
def test_a_killed_process_is_resumed(tmp_path):
    program = "import course_utils; course_utils.train_atari('Pong', progress=None)"
    with subprocess.Popen([sys.executable, "-c", program], cwd=tmp_path) as process:
        while not (saved := list(tmp_path.glob("checkpoints/*.npz"))) and process.poll() is None:
            time.sleep(0.5)
        process.send_signal(signal.SIGKILL)

    def stop(run):
        if not run.finished:
            raise KeyboardInterrupt

    steps = Run.load(saved[0]).steps
    run = train_atari("Pong", checkpoints=tmp_path / "checkpoints", progress=stop)
    assert 4_096 < steps == run.resumed_at < run.steps


@pytest.mark.parametrize(("game", "least"), [("Pong", 18), ("Breakout", 31.8)])
def test_the_shipped_agents_score_and_improved_on_the_way(game, least):
    run, env = stored_run(game), make_atari(game)
    early, middle = (
        evaluate(env, one, episodes=1, seed=50).mean() for one in run.snapshots.values()
    )
    best = evaluate(env, run.agent, episodes=4, seed=50).mean()
    assert early < middle < best and best >= least
    assert run.settings["command"].endswith(game.lower())
