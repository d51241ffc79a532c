# %% [markdown] tags=["en"]
"""
# 09 · Pixels and Atari

The green paddle is played by lesson 05's DQN, with two of lesson 08's improvements. Nobody told it that there is a ball, or which paddle is its own. It got the screen, and +1 or −1 for each point. (In Pong, the joystick's RIGHT means up, and LEFT down.)

This one is stored. By the end of the lesson you will have trained your own, in a few minutes, with no GPU.
"""

# %% [markdown] tags=["ja"]
"""
# 09 · 画面から学ぶ：Atari

緑のパドルを動かしているのは、レッスン05のDQNに、レッスン08の改良を2つ加えたものです。ボールがあることも、どちらが自分のパドルかも教えていません。与えたのは、画面と得点だけです（Pongでは、ジョイスティックのRIGHTが上、LEFTが下にあたります）。

これは保存済みのエージェントです。今回は自分のエージェントも、GPUを使わず数分で学習させます。
"""

# %% tags=["setup"]
import course_utils

course_utils.setup("en")

# %% tags=["slide"]
from course_utils.language import tr
from course_utils import evaluate, make_atari, play, plot_learning, record, stored_run

pong, stored_pong = make_atari("Pong"), stored_run("Pong")
play(record(pong, stored_pong.agent, max_steps=400), fps=30)

# %% [markdown] tags=["en"]
"""
**In about 100 minutes, you will learn to**

- say what a convolution sees, and size a network from its layers;
- shrink and stack frames, and show why one frame is not enough;
- train an agent on Pong, and keep a long run safe with checkpoints;
- find out which pixels an agent uses.

You need lessons 05 and 08.
"""

# %% [markdown] tags=["ja"]
"""
**このレッスンの目標（約100分）**

- 畳み込みが何を見ているかを説明し、層の構成からネットワークの大きさを求める
- フレームの縮小とスタックを書き、1フレームでは足りない理由を示す
- Pongのエージェントを学習させ、途中経過をチェックポイントに保存する
- エージェントがどの画素を使っているかを調べる

レッスン05と08の内容を使います。
"""

# %% [markdown] tags=["en"]
"""
## 1. One learner, many games

The Atari 2600 is a games console from 1977. It makes a fair test of a learner: its games were designed for people, they differ widely, and each has a score.

In 2013, DQN played 7 of them from pixels, and beat a human expert at 3: Breakout, Enduro and Pong. The 2015 version added the target network and played 49, with the same network shape and settings for all. It matched or beat a professional tester in 23.
"""

# %% [markdown] tags=["ja"]
"""
## 1. 1つの手法で多くのゲームを

Atari 2600は、1977年発売の家庭用ゲーム機です。ゲームは人間向けに作られていて内容も幅広く、どれにも得点があります。そのため、学習手法の公平なベンチマークになります。

2013年のDQNは、画面だけを見て7本のゲームを学習し、Breakout、Enduro、Pongの3本で熟練者を上回りました。2015年版はターゲットネットワークを加え、同じ構造と設定のまま49本を学習しています。うち23本で、プロのテスターと同等以上の得点でした。
"""

# %%
import numpy as np
from course_utils.views.screens import draw_network, show_frames

stack, info = pong.reset(seed=0)
for _ in range(100):
    stack, *_ = pong.step(stored_pong.agent(stack))
screen = pong.render()
print(tr(f"One screen is {screen.size:,} numbers. CartPole had 4."))

# %% [markdown] tags=["en"]
"""
## 2. What a convolution sees

A `Dense` layer has a separate weight for every pixel, so it must learn "ball" afresh at every place. A **convolution** learns one small **filter** and slides it over the whole picture. At each place it multiplies the pixels by the filter's weights, and adds them up.

This filter answers where dark on the left meets bright on the right.
"""

# %% [markdown] tags=["ja"]
"""
## 2. 畳み込みが見ているもの

`Dense` 層は画素ごとに別の重みを持つので、「ボール」を場所ごとに学び直すことになります。**畳み込み**（convolution）は、小さな**フィルター**（filter）を1つ学び、画像全体にずらしながら当てます。各位置で、画素にフィルターの重みを掛けて合計します。

次のフィルターは、左が暗く右が明るい場所に反応します。
"""

# %%
picture = np.array([[0, 0, 9, 9, 9]] * 3)
weights = np.array([[-1, 0, 1]] * 3)
print(picture)
print([int((picture[:, x : x + 3] * weights).sum()) for x in range(3)])

# %% [markdown] tags=["en", "stay"]
"""
The filter's size is its **kernel** size, and the distance between its places is the **stride**. A filter may span several frames, too. We chose the weights of the next four; a network *learns* its own.
"""

# %% [markdown] tags=["ja", "stay"]
"""
フィルターの大きさを**カーネル**（kernel）サイズ、ずらす幅を**ストライド**（stride）と呼びます。フィルターは、複数のフレームにまたがってもかまいません。次の4つは重みを手で決めましたが、ネットワークは重みを学習します。
"""

# %% [markdown] tags=["en"]
"""
Try each one on this moment of Pong, already grey and shrunk as in section 3. Which loses the walls and the score, and keeps only what matters?
"""

# %% [markdown] tags=["ja"]
"""
第3節の方法で縮小したPongの一場面で、各フィルターを試してください。壁と得点が消えて、大事なものだけが残るフィルターはどれでしょうか。
"""

# %%
from course_utils.views import explorers

explorers.explore_filters(stack)

# %% [markdown] tags=["en", "exercise"]
"""
### Exercise 1 · The size of the output (3 minutes)

A filter 3 wide, with stride 1, has 3 places along 5 pixels, as you saw. One 8 wide, with stride 4, has 20 places along 84.

- [?] Hint 1 => From its first place, the filter has `n - kernel` pixels left to travel.
- [?] Hint 2 => `//` counts the whole strides that fit into that. There is one more place than there are moves.
"""

# %% [markdown] tags=["ja", "exercise"]
"""
### 演習1 · 出力の大きさ（3分）

先ほどのとおり、幅3、ストライド1のフィルターは、5画素の上で3か所に置けます。幅8、ストライド4なら、84画素の上で20か所です。置ける位置の数を返してください。

- [?] ヒント1 => 最初の位置から動ける距離は、`n - kernel` 画素です。
- [?] ヒント2 => その距離で何回動けるかは、`//` で求まります。位置の数は、動く回数より1つ多くなります。
"""

# %% tags=["show", "exercise"]
from course_utils.agents.pixels import conv_size

# %% [markdown] tags=["en"]
"""
A network with such layers is a **convolutional neural network**, or CNN. One that classifies photographs usually has two more parts. **Pooling** keeps only the strongest answer in each region. And a **softmax** at the end turns the outputs into class probabilities, such as 0.9 cat and 0.1 dog.

**Predict.** Which of the two does DQN use?

- [ ] Both => Pooling says "a cat, somewhere around here". Is "a ball, somewhere around here" enough to hit it?
- [ ] Only the softmax, to choose an action => The outputs are Q-values, which are returns and not probabilities. The action is simply the one with the largest.
- [x] Neither => Pooling discards exact position, which is the very thing that a paddle needs. And Q-values need not add up to 1.
"""

# %% [markdown] tags=["ja"]
"""
こうした層を持つネットワークが、**畳み込みニューラルネットワーク**（convolutional neural network、CNN）です。写真を分類するCNNには、ふつう部品があと2つあります。**プーリング**（pooling）は、領域ごとに最も強い反応だけを残します。最後の**ソフトマックス**（softmax）は、出力を「猫0.9、犬0.1」のようなクラスの確率に変えます。

**予想**　DQNが使うのは、どちらでしょうか。

- [ ] 両方 => プーリングでわかるのは「このあたりに猫がいる」ことです。「このあたりにボールがある」だけで、打ち返せるでしょうか。
- [ ] 行動を選ぶためのソフトマックスだけ => 出力はQ値、つまり収益の期待値で、確率ではありません。行動は、Q値が最大のものを選ぶだけです。
- [x] どちらも使わない => プーリングは正確な位置を捨てますが、パドルに必要なのはその位置です。Q値の合計も、1になる必要はありません。
"""

# %% tags=["slide"]
ball_left, ball_right = np.array([[9, 0], [0, 0]]), np.array([[0, 0], [0, 9]])
print(tr("Two different places, after pooling:"), ball_left.max(), ball_right.max())

# %% [markdown] tags=["en"]
"""
## 3. Fewer pixels

Most of those 100,800 numbers say nothing. Colour can go, and so can detail. The 2015 DQN shrank each grey screen to 84 × 84. We go down to 42 × 40, by averaging blocks of 5 × 4 pixels.

Pixels are stored as `uint8`: whole numbers from 0 to 255, a byte each. That saves memory, but sums wrap round, so that 200 + 100 is 44.
"""

# %% [markdown] tags=["ja"]
"""
## 3. 画素を減らす

100,800個の数値の大半には、情報がありません。色も細部も省けます。2015年のDQNは、画面をグレースケールにして84 × 84に縮めました。ここでは5 × 4画素のブロックごとに平均をとり、42 × 40まで縮めます。

画素の型は `uint8` で、0から255の整数を1バイトで表します。メモリは節約できますが、足し算で桁があふれ、200 + 100が44になります。
"""

# %% [markdown] tags=["en", "exercise", "stay"]
"""
### Exercise 2 · Shrink a screen (7 minutes)

The 2 × 2 block `[[200, 100], [200, 100]]` becomes the one pixel 150. Loops are fine, though it can be done without.

- [?] Hint 1 => `screen.reshape(height // rows, rows, width // columns, columns)` gives each block two axes of its own, numbers 1 and 3.
- [?] Hint 2 => `.mean(axis=(1, 3))` works in floats, so nothing wraps round. Then `.round()` and `.astype(np.uint8)`.
"""

# %% [markdown] tags=["ja", "exercise", "stay"]
"""
### 演習2 · 画面を縮める（7分）

2 × 2のブロック `[[200, 100], [200, 100]]` は、値が150の1画素になります。ループを使っても、使わなくても書けます。

- [?] ヒント1 => `screen.reshape(height // rows, rows, width // columns, columns)` とすると、軸1と軸3がブロックの中の位置になります。
- [?] ヒント2 => `.mean(axis=(1, 3))` は小数で計算するので、桁があふれません。続けて `.round()` と `.astype(np.uint8)` を使います。
"""

# %% tags=["show", "exercise"]
from course_utils.envs.stacking import shrink

# %% [markdown] tags=["en"]
"""
The ball survives, as a faint dot. One last step helps it: the network subtracts the average picture of random play, so that the background becomes 0 and only what moves is left. In Pong we also cut off the top 7 rows, with the score's digits, which would outshine the ball.
"""

# %% [markdown] tags=["ja"]
"""
ボールは、淡い点になって残ります。さらにネットワークの入口で、ランダムに行動したときの平均画像を引きます。背景が0になり、動くものだけが残ります。Pongでは、得点の数字がボールより目立つので、上端の7行も切り落とします。
"""

# %%
grey = pong.unwrapped.ale.getScreenGrayscale()
small = shrink(grey, 5, 4)
scale = stored_pong.agent.scale
moving = 128 * (small - scale.centre[..., -1])[scale.top :] / scale.spread
show_frames({tr("screen"): screen, tr("grey"): grey, tr("shrunk"): small, tr("minus the average"): moving})

# %% [markdown] tags=["en"]
"""
## 4. One frame hides motion

In that picture, is the ball coming or going? You cannot tell. CartPole gave us velocities; a screen gives only positions. It is an *observation*, and not the whole *state*.

The cure is **frame stacking**: let the observation be the last four frames.
"""

# %% [markdown] tags=["ja"]
"""
## 4. 1フレームでは動きがわからない

この画像のボールは、近づいているのでしょうか、遠ざかっているのでしょうか。見分けられません。CartPoleでは速度も観測できましたが、画面に写るのは位置だけです。画面は観測であって、状態のすべてではないのです。

そこで、直近の4フレームをまとめて観測とします。これが**フレームスタック**（frame stacking）です。
"""

# %%
show_frames({tr(f"now − {3 - i}"): stack[..., i] for i in range(3)} | {tr("now"): stack[..., 3]})

# %% [markdown] tags=["en", "exercise"]
"""
### Exercise 3 · Push a frame (5 minutes)

If one pixel of the stack reads `[1, 2, 3]`, and that pixel of the new frame is 4, it then reads `[2, 3, 4]`. Leave the old stack as it is: the replay buffer may still need it.

- [?] Hint 1 => `stack[..., 1:]` is every frame but the oldest. `...` stands for all the axes before the last.
- [?] Hint 2 => `frame[..., np.newaxis]` is a stack of one frame. Join the two with `np.concatenate([a, b], axis=-1)`.
"""

# %% [markdown] tags=["ja", "exercise"]
"""
### 演習3 · フレームを追加する（5分）

スタックのある画素が `[1, 2, 3]` で、新しいフレームの同じ画素が4なら、結果は `[2, 3, 4]` です。元のスタックはリプレイバッファが使うかもしれないので、書き換えないでください。

- [?] ヒント1 => `stack[..., 1:]` は、最も古いフレーム以外のすべてです。`...` は、最後の軸より前の軸をまとめて表します。
- [?] ヒント2 => `frame[..., np.newaxis]` は、1フレームだけのスタックです。2つを `np.concatenate([a, b], axis=-1)` でつなぎます。
"""

# %% tags=["show", "exercise"]
from course_utils.envs.stacking import push_frame

# %% [markdown] tags=["en"]
"""
A **wrapper** is an environment that holds another one, and changes what passes through. This one stacks frames, with your function.

Gymnasium has its own: `FrameStackObservation`, which puts time on the first axis, and `AtariPreprocessing`, which needs OpenCV installed.
"""

# %% [markdown] tags=["ja"]
"""
**ラッパー**（wrapper）は、別の環境を包んで入出力を加工する環境です。次のラッパーは、上の関数でフレームを積み重ねます。

Gymnasiumにも、同じ役割のものがあります。`FrameStackObservation` は時間を先頭の軸に置きます。`AtariPreprocessing` にはOpenCVが必要です。
"""

# %%
import gymnasium as gym
from course_utils.arguments import require_counts
from course_utils.envs.stacking import first_stack

# %% tags=["show", "slide"]
from course_utils.envs.stacking import Stacked

# %% [markdown] tags=["en"]
"""
## 5. Does it matter? A small game

In *Catch*, a ball falls aslant on a screen of 10 × 10 pixels, and bounces off the walls. A catch pays +1 and a miss −1. The ball can outrun the paddle, so the paddle must go where the ball *will* be. Here is random play.
"""

# %% [markdown] tags=["ja"]
"""
## 5. 小さなゲームで確かめる

Catchでは、10 × 10画素の画面をボールが斜めに落ち、壁で跳ね返ります。受け止めれば+1、逃せば−1です。ボールはパドルより速く動けるので、落下地点へ先回りする必要があります。まずは、ランダムな行動を見てみましょう。
"""

# %%
from course_utils.envs.catch import Catch

play([record(Catch, seed=seed) for seed in range(3)])

# %% [markdown] tags=["en"]
"""
We train two agents with lesson 05's `train_dqn`. Two settings are new: `convolutions` lists (filters, kernel, stride) for each layer, and `anneal` lowers the learning rate to 0 by the last step.

**Predict.** One agent sees two frames, and learns to catch about nine balls in ten. The other sees one frame. It will…

- [ ] do as well, only later => No amount of training can tell apart two situations that look the same.
- [x] beat random play, but keep missing => The same picture can mean "go left" or "go right". It learns the best compromise, which is often wrong.
- [ ] learn nothing at all => One frame still shows where the ball is, and near the bottom that is most of the answer.
"""

# %% [markdown] tags=["ja"]
"""
レッスン05の `train_dqn` で、2つのエージェントを学習させます。新しい設定は2つです。`convolutions` には、層ごとに（フィルター数、カーネル、ストライド）を並べます。`anneal` は、学習率を最後に0になるよう下げていきます。

**予想**　2フレームを見るエージェントは、約9割のボールを受け止めるようになります。1フレームだけを見るエージェントは、どうなるでしょうか。

- [ ] 時間はかかるが、同じ成績になる => どれだけ学習しても、同じに見える2つの状況は区別できません。
- [x] ランダムな行動よりはよいが、失敗は続く => 同じ画像でも、正解が左のときと右のときがあります。最善の妥協案を学んでも、たびたび外れます。
- [ ] 何も学習しない => 1フレームでもボールの位置はわかります。下端の近くでは、それでほぼ足ります。
"""

# %% tags=["slide"]
from functools import partial
from course_utils import plot_lines, train_dqn

def make_catch(frames):
    return Stacked(Catch(), frames)

settings = dict(convolutions=[(32, 4, 2)], hidden=[128], dueling=True, n_step=5,
                steps=60_000, epsilon_steps=10_000, evaluate_every=10_000,
                gamma=0.9, copies=16, updates=16, learning_rate=4e-3, anneal=True)

# %%
runs = {}
for frames in 1, 2:
    print(f"frames={frames}:", end=" ", flush=True)
    runs[frames] = train_dqn(partial(make_catch, frames), **settings)
    caught = np.mean(evaluate(make_catch(frames), runs[frames].last_agent, episodes=500) > 0)
    print(tr(f"{caught:.0%} caught"))

# %% tags=["slide"]
window = np.ones(300) / 300  # A convolution again: kernel 300, stride 100.
lines = {f"frames={n}": np.convolve(run.returns, window, "valid")[::100] for n, run in runs.items()}
plot_lines(lines, tr("hundreds of episodes"), tr("total reward"))

# %% tags=["slide"]
one, two = (evaluate(make_catch(n), run.last_agent, episodes=50) for n, run in runs.items())
throw = np.argmax(two - one)  # The first throw that only two frames catch.
films = [record(make_catch(frames), run.last_agent, seed=throw) for frames, run in runs.items()]
play(films, labels=[f"frames={frames}" for frames in runs])

# %% [markdown] tags=["en"]
"""
## 6. The 2015 network, and ours

Here is the famous network. Three convolutions squeeze four 84 × 84 frames down to 7 × 7 places, with 64 filters' answers at each. A dense layer reads them all. Out comes **one Q-value for each action**, not an action.
"""

# %% [markdown] tags=["ja"]
"""
## 6. 2015年のネットワークと、今回のネットワーク

有名な2015年版を組み立てます。3つの畳み込み層が、84 × 84の4フレームを7 × 7まで縮めます。各位置には、64個のフィルターの反応が並びます。それを全結合層（`Dense`）が読み取ります。出力は行動そのものではなく、**行動ごとのQ値**です。
"""

# %%
import keras
from keras.layers import Conv2D, Dense, Flatten

def build(shape, convolutions, hidden, actions=6):
    layers = [Conv2D(filters, kernel, stride, activation="relu") for filters, kernel, stride in convolutions]
    return keras.Sequential([keras.Input(shape), *layers, Flatten(), Dense(hidden, "relu"), Dense(actions)])

famous = build((84, 84, 4), [(32, 8, 4), (64, 4, 2), (64, 3, 1)], 512)
print(tr("your conv_size says:"), side := conv_size(84, 8, 4), side := conv_size(side, 4, 2), conv_size(side, 3, 1))

# %% tags=["slide"]
draw_network(famous)

# %% [markdown] tags=["en"]
"""
That network had to serve 49 games, and each got 50 million steps: about **38 days** of play. A later paper puts the training at 8 days on a GPU, for one game.

We have minutes, so ours is smaller. It cannot see fine detail, but Pong has none. (The one that we train has a seventh output, for the dueling head.)
"""

# %% [markdown] tags=["ja"]
"""
このネットワークは49本のゲームすべてに使われ、1本あたり5,000万ステップ学習しました。プレイ時間にして**約38日**です。後の論文によれば、1本の学習にGPUで8日かかっています。

ここで使える時間は数分なので、ネットワークを小さくします。細部は見えなくなりますが、Pongには十分です（実際には、デュエリング構造のための出力がもう1つつきます）。
"""

# %%
ours = build((42 - 7, 40, 4), [(32, 4, 3), (32, 3, 2)], 256)
print(tr(f"{famous.count_params():,} weights against {ours.count_params():,}"))
draw_network(ours)

# %% [markdown] tags=["en"]
"""
## 7. The same loop

`train_atari` calls the `dqn_loop` that you read in lesson 05. Only the parts are different.

| Part | For Atari | Why |
|---|---|---|
| Network | convolutions, and lesson 08's dueling head | Pictures; many actions that do nearly the same |
| Buffer | keeps each frame once; *n*-step returns | A stack repeats frames; a point comes long after the shot |
| Rewards | counted as +1 or −1; a lost life, or a point in Pong, ends the return | One learning rate suits every game; a miss hurts at once |
| Acting | 16 copies on one core, while the other learns | Neither waits |
| Monitor | watches the clock, and saves checkpoints | Minutes of work should not be lost |
"""

# %% [markdown] tags=["ja"]
"""
## 7. ループは同じ

`train_atari` が呼ぶのは、レッスン05で読んだ `dqn_loop` です。違うのは部品だけです。

| 部品 | Atariでの工夫 | 理由 |
|---|---|---|
| ネットワーク | 畳み込みと、レッスン08のデュエリング構造 | 入力が画像で、似た行動が多い |
| バッファ | 各フレームの保存は1回だけ、nステップ収益 | スタック間の重複が多く、得点は打ったずっと後に入る |
| 報酬 | +1か−1に統一、ミスで収益を区切る（Pongは1点ごと） | 学習率を共通にでき、失敗がすぐ価値に表れる |
| 行動 | 16個のコピーを動かす間に、別のコアで学習 | 待ち時間の削減 |
| モニター | 時間の管理とチェックポイントの保存 | 途中経過の保護 |
"""

# %% [markdown] tags=["en"]
"""
An Atari score means little without its **protocol**. Here is ours.

- A step holds an action for 4 frames of the console, and adds one frame to the stack.
- A game starts with up to 30 idle frames, and lasts at most 5 minutes.
- FIRE is pressed for the agent at the start, and after a lost life.
- The console always obeys. (Section 9 changes that.)
- Reported scores are the game's own, over all its lives.
"""

# %% [markdown] tags=["ja"]
"""
Atariの得点は、**実験条件**（protocol）とあわせて示すものです。ここでの条件は、次のとおりです。

- 1ステップで同じ行動をゲーム機の4フレーム続け、スタックに1枚加えます。
- 開始時に最大30フレーム待ちます。1ゲームは最長5分です。
- 開始時と残機が減った直後は、FIREを自動で押します。
- ゲーム機は、常に入力どおりに動きます（第9節で変えてみます）。
- 報告するのは、残機が尽きるまでのゲーム本来の得点です。
"""

# %% [markdown] tags=["en"]
"""
## 8. Train Pong

This run takes minutes, so every 30 seconds it is saved as a **checkpoint**. After an interrupt or a crash, run the same cell to go on. Other settings get a file of their own, so nothing is overwritten.

Colab throws its files away when you leave. To keep yours, set `use_drive` to `True` there, before you train.
"""

# %% [markdown] tags=["ja"]
"""
## 8. Pongを学習させる

学習には数分かかるので、30秒ごとに途中経過を**チェックポイント**（checkpoint）として保存します。中断や異常終了の後は、同じセルを実行すれば再開できます。設定が違えば別のファイルになるので、上書きの心配はありません。

Colabのファイルは、ランタイムが終了すると消えます。残したいときは、学習の前にColabで `use_drive` を `True` にしてください。
"""

# %%
use_drive, folder = False, "checkpoints"
if use_drive:
    from google.colab import drive

    drive.mount("/content/drive")
    folder = "/content/drive/MyDrive/rl-checkpoints"

# %% [markdown] tags=["en"]
"""
Pong's score runs from −21 to +21. As it stands, this cell trains for a quarter of a minute, which is too short. **Change `minutes` to 5, and run it again.** It goes on from where it stopped, and ends early once it is sure of +18. A game is long, so the first dots take a while to appear. If it falls short, raise `minutes` again.
"""

# %% [markdown] tags=["ja"]
"""
Pongの得点は、−21から+21までです。次のセルは、そのままでは15秒しか学習しません。**`minutes` を5に変えて、もう一度実行してください**。続きから学習し、+18に達したと確認できれば早めに終わります。1試合が長いので、グラフに点が現れるまで少しかかります。届かなければ、`minutes` をさらに増やしてください。
"""

# %%
from course_utils import train_atari

minutes = 0.25
mine = train_atari("Pong", seed=0, minutes=minutes, checkpoints=folder)

# %% tags=["slide"]
play(record(pong, mine.agent, max_steps=400), fps=30, labels=[tr("your agent")])

# %% [markdown] tags=["en"]
"""
## 9. Watch it learn

This is the stored run, which kept snapshots of itself on the way. Pause the film as a ball slips past the left paddle: the best agent's Q-values rise *before* the point is scored.
"""

# %% [markdown] tags=["ja"]
"""
## 9. 上達の様子を見る

保存済みの結果には、学習途中のエージェントも残してあります。ボールが左のパドルの脇を抜けるところで、一時停止してみてください。最良のエージェントのQ値は、点が入る前から上がっています。
"""

# %%
plot_learning(stored_pong, caption=tr(f"Stored: {stored_pong.seconds:.0f} seconds on 2 cores."))

# %% tags=["slide"]
def stages(run):
    earlier = {tr(f"{step:,} steps"): run.snapshots[step] for step in sorted(run.snapshots)[-2:]}
    return earlier | {tr("best"): run.agent}

paddlers = stages(stored_pong)
play([record(pong, agent, max_steps=400) for agent in paddlers.values()], labels=list(paddlers), fps=30)

# %% [markdown] tags=["en"]
"""
What does it look at? Paint over one patch of the input with the background, and see how far the Q-values move. The rings mark the patches that matter most to each agent.

Drag through a rally. The ball gets a trail of rings, because all four frames count. Which paddle matters more?
"""

# %% [markdown] tags=["ja"]
"""
エージェントは、どこを見ているのでしょうか。入力の一部を背景で塗りつぶし、Q値がどれだけ変わるかを調べます。各エージェントにとって重要な場所を、円で示します。

スライダーでラリーを追ってください。4フレームとも使われるので、ボールの円は尾を引きます。より重要なのは、どちらのパドルでしょうか。
"""

# %%
explorers.explore_attention(pong, paddlers)

# %% [markdown] tags=["en"]
"""
**Predict.** With **sticky actions**, the console ignores the joystick on a quarter of its frames, and repeats the action before. Our agent never trained with them. Its score will…

- [ ] not change, since it has learned Pong => It has learned to win in a console that obeys exactly. That allows shots with no margin at all.
- [x] fall, and vary from game to game => Pong has no dice, so one perfect shot can win every rally. A late move spoils that shot, and leads to rallies that it has hardly seen.
- [ ] be that of random play, −21 => It does follow the ball. It has not merely memorised a list of moves.
"""

# %% [markdown] tags=["ja"]
"""
**予想**　**スティッキーアクション**（sticky actions）を有効にすると、ゲーム機は4分の1のフレームで入力を無視し、直前の行動を繰り返します。この条件を経験していないエージェントの得点は、どうなるでしょうか。

- [ ] Pongを習得したので変わらない => 習得したのは、入力どおりに動くゲーム機での勝ち方です。そこでは、余裕のまったくない打ち方も通用します。
- [x] 下がり、試合ごとのばらつきも増える => Pongには偶然の要素がないので、決め球が1つあれば毎回勝てます。動きが遅れると決め球が崩れ、ほとんど経験のないラリーになります。
- [ ] ランダムな行動と同じ−21になる => ボールはきちんと追っています。手順を丸暗記しただけではありません。
"""

# %% tags=["slide"]
for sticky in 0.0, 0.25:
    print(f"sticky={sticky}:", evaluate(make_atari("Pong", sticky=sticky), stored_pong.agent, episodes=2))

# %% [markdown] tags=["en"]
"""
## 10. Breakout

The same code, with another name and more time. The 2015 paper's human tester scored 31.8 a game. Its DQN scored 401, and found a trick: dig a **tunnel** at one side, and send the ball behind the wall. Watch whether ours finds it too.
"""

# %% [markdown] tags=["ja"]
"""
## 10. Breakout

コードは同じで、ゲームの名前と学習時間だけを変えます。2015年の論文では、人間のテスターの得点は1ゲーム31.8点でした。DQNは401点を取り、壁の端に**トンネル**を掘ってボールを裏側へ送る技を見つけています。今回のエージェントも見つけるでしょうか。
"""

# %% tags=["slide"]
breakout, stored_breakout = make_atari("Breakout"), stored_run("Breakout")
plot_learning(stored_breakout, caption=tr(f"Stored: {stored_breakout.seconds / 60:.0f} minutes on one core."))

# %% tags=["slide"]
diggers = stages(stored_breakout)
play([record(breakout, agent, max_steps=1_500) for agent in diggers.values()], labels=list(diggers), fps=45)

# %% tags=["slide"]
explorers.explore_attention(breakout, diggers, start=600)

# %% [markdown] tags=["en"]
"""
Any bundled game trains by its name. Give this cell some minutes to try one. Not all will work: in Montezuma's Revenge, from lesson 04, random play almost never finds a reward, and the 2015 DQN scored 0.
"""

# %% [markdown] tags=["ja"]
"""
同梱のゲームは、どれも名前を指定するだけで試せます。次のセルで、学習時間（分）を指定してください。ただし、うまくいくとは限りません。レッスン04のMontezuma's Revengeでは、ランダムに動いても報酬がほぼ見つからず、2015年のDQNも0点でした。
"""

# %%
game, minutes = "Breakout", 0
if minutes:
    other = train_atari(game, seed=0, minutes=minutes, checkpoints=folder)

# %% [markdown] tags=["en"]
"""
## Summary

- A **convolution** uses one small filter everywhere. DQN's network has no pooling and no softmax, and gives one Q-value for each action.
- **Shrink** the screen to what the task needs, and **stack** frames so that motion shows.
- The loop is still act, store, sample, learn, sync.
- A score belongs to its **protocol**. Test under other conditions before you say what an agent has learned.
"""

# %% [markdown] tags=["ja"]
"""
## まとめ

- **畳み込み**は、小さなフィルターを画像全体で使い回します。DQNのネットワークにはプーリングもソフトマックスもなく、行動ごとのQ値を出力します。
- 画面は必要な大きさまで**縮小**し、動きがわかるように**スタック**します。
- ループは「行動、保存、抽出、学習、同期」のままです。
- 得点は**実験条件**しだいです。何を学んだかを結論づける前に、条件を変えて試しましょう。
"""

# %% [markdown] tags=["en"]
"""
### Check yourself

- [?] Why does a convolution need so few weights? => Every place shares the same filter. Our first layer has 2,080 weights, where a dense layer with as many outputs would have 26 million.
- [?] Where would four frames still not be enough? => Wherever something important left the screen more than four steps ago, such as a key picked up in another room.
- [?] What is lost by counting every reward as +1 or −1? => The difference between a small prize and a large one. The agent collects as many rewards as it can, not as many points.
- [?] Why may a point end the return in Pong, though the game goes on? => The next rally starts with a new serve, and owes little to this one. Leaving it out takes noise out of the target, and Q comes to mean "am I winning this rally?"

### Challenges

1. Train Pong with `sticky=0.25`. How much longer does it take, and how does it then play without them?
2. Train Catch with no convolutions. Why does so small a screen hardly need them?
3. Try `"Boxing"` or `"Freeway"` for ten minutes. What does the agent look at?

### Read on

- Mnih and others (2013), "Playing Atari with Deep Reinforcement Learning", arXiv:1312.5602.
- Mnih and others (2015), "Human-level control through deep reinforcement learning", *Nature*, doi:10.1038/nature14236.
- Machado and others (2017), "Revisiting the Arcade Learning Environment", arXiv:1709.06009, on protocols and sticky actions.
- Greydanus and others (2017), "Visualizing and Understanding Atari Agents", arXiv:1711.00138.
"""

# %% [markdown] tags=["ja"]
"""
### 確認問題

- [?] 畳み込みの重みが少なくて済むのはなぜですか。 => すべての位置で同じフィルターを使うからです。今回の第1層の重みは2,080個ですが、同じ数の出力を持つ全結合層なら約2,600万個になります。
- [?] 4フレームでも足りないのは、どんな場合ですか。 => 大事なものが、4ステップより前に画面から消えた場合です。たとえば、別の部屋で拾った鍵がそうです。
- [?] 報酬を+1か−1にそろえると、何が失われますか。 => 得点の大小の区別です。エージェントは、合計点ではなく得点の回数を増やそうとします。
- [?] Pongでは試合が続くのに、点が入るたびに収益を区切ってよいのはなぜですか。 => 次のラリーは新しいサーブから始まり、今のラリーの影響をほとんど受けないからです。区切ればターゲットのばらつきが減り、Q値は「このラリーに勝てそうか」を表すようになります。

### 発展課題

1. `sticky=0.25` でPongを学習させてください。時間はどれだけ余計にかかるでしょうか。その後、通常の条件で試すと、どうなるでしょうか。
2. 畳み込みを使わずにCatchを学習させてください。小さな画面では畳み込みがなくても困らないのは、なぜでしょうか。
3. `"Boxing"` か `"Freeway"` を10分間学習させ、どこを見ているかを調べてください。

### 参考文献

- Mnih et al. (2013), "Playing Atari with Deep Reinforcement Learning", arXiv:1312.5602。
- Mnih et al. (2015), "Human-level control through deep reinforcement learning", *Nature*, doi:10.1038/nature14236。
- Machado et al. (2017), "Revisiting the Arcade Learning Environment", arXiv:1709.06009（実験条件とスティッキーアクション）。
- Greydanus et al. (2017), "Visualizing and Understanding Atari Agents", arXiv:1711.00138。
"""
