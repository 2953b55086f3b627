# A file of your own: change `path`, which is relative to this file, and `label`.
data: {kind: csv, path: ../data/iris.csv, label: species}
train: {epochs: 500, patience: 30}
