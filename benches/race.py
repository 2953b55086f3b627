"""Race Neurona's training against PyTorch and compiled JAX.

    python benches/race.py target/release/neurona benches/experiments/*.yaml

All three do the same work on the same rows: every update, then the loss and accuracy of the
training and validation rows after each epoch, keeping the best weights. The peers run as many
epochs as Neurona did. JAX's compilation and shuffling stay off its clock, and it is tried both
on one core and on all. Neurona is timed before, between and after its peers, so that a passing
disturbance of the machine does not decide its median.
"""

import argparse
import csv
import io
import json
import multiprocessing
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

REPEATS = 5

Rows = tuple[NDArray[np.float32], NDArray[np.int64]]


@dataclass
class Work:
    """One training run, in terms that any library can follow."""

    train: Rows
    validation: Rows
    widths: list[int]
    activation: str
    optimizer: str
    learning_rate: float
    batch: int
    epochs: int


def neurona(binary: Path, *arguments: str | Path) -> str:
    return subprocess.run([binary, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def neurona_runs(binary: Path, path: Path) -> list[dict[str, Any]]:
    return [json.loads(neurona(binary, "run", "--json", path)) for _ in range(REPEATS)]


def read_work(binary: Path, path: Path, epochs: int) -> Work:
    """Takes the rows from `neurona data`, and the settings from a file that spells them all out."""
    experiment = yaml.safe_load(path.read_text())
    table = np.array(list(csv.reader(io.StringIO(neurona(binary, "data", path))))[1:])
    x, y, part = table[:, :-2].astype(np.float32), table[:, -2].astype(np.int64), table[:, -1]
    train, validation = part == "train", part == "validation"
    if experiment["scale"] == "standard":
        x = (x - x[train].mean(axis=0)) / x[train].std(axis=0)
    else:
        x /= experiment["scale"]["divide"]
    model, settings, classes = experiment["model"], experiment["train"], int(y.max()) + 1
    return Work(
        train=(x[train], y[train]),
        validation=(x[validation], y[validation]),
        widths=[x.shape[1], *model["hidden"], 1 if classes == 2 else classes],
        activation=model["activation"],
        optimizer=settings["optimizer"],
        learning_rate=settings["learning_rate"],
        batch=int(train.sum()) if settings["batch"] == "full" else settings["batch"],
        epochs=epochs,
    )


def timed(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def pytorch_seconds(work: Work) -> float:
    """The loop of any PyTorch tutorial."""
    import torch
    from torch import Tensor, nn
    from torch.utils.data import DataLoader, TensorDataset

    bend = {"relu": nn.ReLU, "tanh": nn.Tanh, "sigmoid": nn.Sigmoid}[work.activation]
    stages = [stage for pair in pairwise(work.widths) for stage in (bend(), nn.Linear(*pair))]
    network = nn.Sequential(*stages[1:])
    rule = torch.optim.Adam if work.optimizer == "adam" else torch.optim.SGD
    optimizer = rule(network.parameters(), lr=work.learning_rate)
    is_binary = work.widths[-1] == 1
    criterion = nn.BCEWithLogitsLoss() if is_binary else nn.CrossEntropyLoss()

    def tensors(rows: Rows) -> tuple[Tensor, Tensor]:
        x, y = map(torch.from_numpy, rows)
        return x, y[:, None].float() if is_binary else y

    train, validation = tensors(work.train), tensors(work.validation)
    loader = DataLoader(TensorDataset(*train), work.batch, shuffle=True)

    def measure(x: Tensor, y: Tensor) -> tuple[float, float]:
        with torch.inference_mode():
            z = network(x)
            right = (z >= 0 if is_binary else z.argmax(dim=1)) == y
            return criterion(z, y).item(), right.float().mean().item()

    def fit() -> object:
        history, lowest, checkpoint = [], float("inf"), []
        for _ in range(work.epochs):
            for x, y in loader:
                optimizer.zero_grad()
                criterion(network(x), y).backward()
                optimizer.step()
            history.append((measure(*train), measure(*validation)))
            if (loss := history[-1][1][0]) < lowest:
                lowest, checkpoint = loss, [p.detach().clone() for p in network.parameters()]
        return history, checkpoint

    return timed(fit)


def jax_seconds(work: Work, one_core: bool) -> float:
    """The whole training as one compiled call."""
    if one_core and hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    os.environ["JAX_PLATFORMS"] = "cpu"
    import jax
    import jax.numpy as jnp
    import optax  # type: ignore[import-untyped]

    random = np.random.default_rng(0)
    bend, optimizer = getattr(jax.nn, work.activation), getattr(optax, work.optimizer)(work.learning_rate)
    train, validation = jax.tree.map(jnp.asarray, (work.train, work.validation))
    count = len(work.train[1])
    full_batches, left_over = divmod(count, work.batch)

    def measure(layers: Any, rows: Any) -> Any:
        z, y = rows
        for index, (weights, biases) in enumerate(layers):
            z = (bend(z) if index else z) @ weights + biases
        if work.widths[-1] == 1:
            return optax.sigmoid_binary_cross_entropy(z[:, 0], y).mean(), jnp.mean((z[:, 0] >= 0) == y)
        return optax.softmax_cross_entropy_with_integer_labels(z, y).mean(), jnp.mean(z.argmax(axis=1) == y)

    def step(learner: Any, picked: Any) -> Any:
        layers, memory = learner
        rows = train if work.batch == count else (train[0][picked], train[1][picked])
        gradient, _ = jax.grad(measure, has_aux=True)(layers, rows)
        change, memory = optimizer.update(gradient, memory)
        return (optax.apply_updates(layers, change), memory), None

    def epoch(state: Any, order: Any) -> Any:
        learner, lowest, checkpoint = state
        batches = order[: count - left_over].reshape(full_batches, work.batch)
        learner, _ = jax.lax.scan(step, learner, batches, unroll=full_batches <= 8)
        if left_over:
            learner, _ = step(learner, order[-left_over:])
        figures = measure(learner[0], train), measure(learner[0], validation)
        loss = figures[1][0]
        checkpoint = jax.tree.map(lambda now, kept: jnp.where(loss < lowest, now, kept), learner[0], checkpoint)
        return (learner, jnp.minimum(loss, lowest), checkpoint), figures

    @jax.jit
    def fit(layers: Any, orders: Any) -> Any:
        return jax.lax.scan(epoch, ((layers, optimizer.init(layers)), jnp.float32(jnp.inf), layers), orders)

    def uniform(inputs: int, *shape: int) -> Any:
        return jnp.asarray(random.uniform(-1, 1, shape) / np.sqrt(inputs), dtype=jnp.float32)

    start = [(uniform(inputs, inputs, units), uniform(inputs, units)) for inputs, units in pairwise(work.widths)]
    orders = jnp.asarray(np.stack([random.permutation(count) for _ in range(work.epochs)]))
    _compiling, *times = [timed(lambda: jax.block_until_ready(fit(start, orders))) for _ in range(1 + REPEATS)]
    return statistics.median(times)


def alone(peer: Callable[..., float], *arguments: object) -> float:
    """Times a peer in a fresh process, so that its threads are gone before the next one starts."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(peer, *arguments).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path, help="a release build of neurona")
    parser.add_argument("experiments", type=Path, nargs="+")
    options = parser.parse_args()
    print("| Experiment | Neurona, ms | At best | JAX, ms | PyTorch, ms | Against JAX | Against PyTorch |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for path in options.experiments:
        runs = neurona_runs(options.binary, path)
        work, peers = read_work(options.binary, path, runs[0]["epochs_run"]), []
        for peer in (partial(jax_seconds, one_core=True), partial(jax_seconds, one_core=False), pytorch_seconds):
            peers.append(alone(peer, work))
            runs += neurona_runs(options.binary, path)
        seconds = [run["seconds"] for run in runs]
        ours, jax, pytorch = statistics.median(seconds), min(peers[:2]), peers[2]
        times = f"{1000 * ours:.2f} | {1000 * min(seconds):.2f} | {1000 * jax:.1f} | {1000 * pytorch:.0f}"
        print(f"| {path.stem} | {times} | {jax / ours:.1f}× | {pytorch / ours:.0f}× |", flush=True)


if __name__ == "__main__":
    main()
