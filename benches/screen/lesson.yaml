# The published runs, with knobs and text that tell the benchmark where it is.
id: bench
title: Benchmark
runs:
  moons:
    data: {kind: moons, samples: 500, noise: 0.2, seed: 0}
    model: {kind: mlp, hidden: [10, 5], seed: 42}
    train: {optimizer: adam, learning_rate: 0.001, epochs: 3000, batch: 200, patience: 100}
  digits:
    data: {kind: digits}
    split: {seed: 42, stratify_test: false}
    scale: {divide: 16}
    model: {kind: mlp, hidden: [64, 32], activation: tanh, seed: 42}
    train: {optimizer: adam, learning_rate: 0.001, epochs: 50, batch: 200}
steps:
  - id: knob
    text: Noise {{ moons.experiment.data.noise }} stops at {{ moons.epochs_run }}.
    set: {moons.data.noise: 0.25}
    show: [{boundary: moons}, {curves: moons}]
    knobs: [moons.data.noise]
  - id: training
    text: Digits after {{ digits.epochs_run }} epochs.
    show: [{curves: digits}, {confusion: digits}]
    knobs: [{set: digits.train.epochs, values: [50, 100000]}]
  - id: playback
    text: The boundary as it learns.
    show: [{boundary: moons}, {curves: moons}]
    play: moons
