view-not-a-list = `{ $source }` is not a list.
    .remedy = Give a list, such as `range(4)` or `net.train.x`.
view-too-many = A chart shows at most { $most } of these.
    .remedy = Give fewer.
view-out-of-range = There is no number { $number } here.
    .remedy = Give one from { $least } to { $most }.
view-bad-axis = These cannot be the ends of an axis.
    .remedy = Make `from` less than `to`, and both above 0 on a logarithmic axis.
view-unknown-feature = The data have no column `{ $name }`.
view-no-runs = This list has no runs.
    .remedy = Give a run, or a list such as `[a, b]`.
view-not-in-grid = A grid cannot hold a pad or another grid.
    .remedy = Show it beside the grid.
view-not-pictures = This run's rows are not pictures.
    .remedy = Use a run on `digits` or `images` data.
view-not-digits = The pad needs a model of the 8×8 digits.
    .remedy = Use a run on `digits` data.
view-too-wide = Numbers fit only on a network with at most { $most } units a layer.
    .remedy = Use a smaller network, or leave `stage` out.
view-no-gradient = A neuron or a perceptron has no loss and no gradient.
    .remedy = Use the stage `weights` or `forward`.

## Why a chart is empty, or is not to be trusted.

view-sealed = The test set is sealed.
view-spent = Test is spent: no longer independent.
view-no-such-part = This run has no { $part } rows.
view-no-classes = This needs data with one class a row.
view-no-history = This run has no such history.
view-no-hidden-units = This model has no hidden layer.

## Maps.

view-at-epoch = { $title }, epoch { $epoch }
view-of-run = { $run }: { $title }
view-data = Data
view-boundary = Boundary
view-prediction = Prediction
view-model = model
view-error = error
view-truth = true line
view-label-absent = no
view-label-present = yes
view-labels = Labels per row
view-thinned = { $drawn } of { $all } rows drawn.
view-held = The other { $count } features are at their means.
view-held-one = Held at its mean: { $mean }.
view-iris-measure = { $measure ->
    [sepal_length] sepal length
    [sepal_width] sepal width
    [petal_length] petal length
   *[petal_width] petal width
} (cm)
view-units = Hidden units
view-layer = Hidden layer { $layer }
view-unit = Layer { $layer }, unit { $unit }
view-first-units = The first { $drawn } of { $all } units.
view-tile-axes = → { $across }  ↑ { $up }
view-low = low
view-high = high

## Curves and plots.

view-epoch = epoch
view-with-copies = training, with copies
view-by-epoch = By epoch
view-loss = loss
view-accuracy = accuracy
view-errors = errors
view-updates = updates
view-checkpoint = kept: { $epoch }
view-run = run { $number }
view-steps = steps
view-steps-outside = { $count ->
    [one] One step lands off the plot.
   *[other] { $count } steps land off the plot.
}
view-tangent = tangent
view-slope = slope

## Scores.

view-scores = Scores
view-rows = rows
view-report = By class
view-class = class
view-precision = precision
view-recall = recall
view-support = support
view-macro = macro
view-weighted = weighted
view-confusion = Confusion
view-row-fractions = Row fractions
view-metrics = Metrics
view-baseline-class = The baseline always answers { $class }, the commonest class in training.
view-baseline-mean = The baseline always answers the training mean.
view-baseline-labels = The baseline always gives each label its commonest value in training.
view-estimate = { $metric } { $score }; baseline { $baseline }

## Probabilities and thresholds.

view-roc = ROC curve
view-precision-recall = Precision and recall
view-false-positive-rate = false positive rate
view-of-class = class { $class }
view-mean-of-classes = That is the mean of { $all } curves, each of one class against the rest.{ $cut ->
    [1] {" "}The { $drawn } weakest are drawn.
   *[0] {""}
}
view-threshold = Threshold
view-threshold-axis = threshold for class { $class }
view-threshold-best = best: { $threshold }
view-threshold-gain = { $metric }, { $part }: { $usual } at 0.5{ $moved ->
    [1] , and { $chosen } at { $threshold }
   *[0] {""}
}
view-calibration = Calibration
view-probability = predicted probability
view-observed = share true
view-calibrated = calibrated
view-predicted-class = class predicted
view-all-labels = all labels
view-calibration-gap = Mean distance from the diagonal: { $gap }
view-calibration-rows = Each point stands for { $fewest } to { $most } answers.

## Quantities.

view-no-quantity = This needs a run that estimates a quantity.
view-predicted-actual = Predicted against actual
view-actual = actual { $label }
view-predicted = predicted
view-predicted-label = predicted { $label }
view-exact = no error
view-residuals = Residuals
view-residual = residual
view-residual-range = Actual − predicted: from { $low } to { $high }, mean { $mean }

## Importance.

view-importance = Importance
view-importance-of = { $higher ->
    [1] Fall
   *[0] Rise
} in { $metric } when a column is shuffled: the mean of { $shuffles } shuffles, with a standard deviation of up to { $spread }.
view-importance-top = The top { $drawn } of { $all } columns.
view-importance-rows = Measured on { $used } of { $all } rows.

## Pictures.

view-images = Examples
view-mistakes = Surest errors
view-mistakes-shown = { $all ->
    [0] No errors.
   *[other] true → predicted; { $drawn } of { $all } errors
}
view-searched = Found in { $searched } of { $all } rows.
view-pad = Draw a digit
view-pad-read = The network reads: { $class }

## The network diagram.

view-network = Network
view-input = input
view-stage-weights = Weights on the lines, biases at the units
view-stage-forward = Forward: each unit's sum and output
view-stage-loss = Loss: the output against the label
view-stage-backward = Backward: ∂L/∂w on the lines, δ = ∂L/∂z
view-stage-update = Update: the new weights and biases
