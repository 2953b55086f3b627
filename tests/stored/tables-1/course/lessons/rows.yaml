id: rows
title: Whole rows
summary: A lesson that counts on the rows of a table with gaps.
runs:
  net: {data: {kind: csv, path: data/plants.csv, label: yield}, model: {hidden: [3]}, train: {epochs: 5}}
steps:
  - id: count
    text: There are {{ net.train.n }} training rows.
    claims: [net.train.n == 27]
