experiment-not-a-map = This is not an experiment, which is a map of `data`, `split`, `scale`, `model` and `train`.
    .remedy = The shortest one is `data: {"{"}kind: moons{"}"}`.
experiment-newer = This experiment was written for a newer Neurona.
    .remedy = Update Neurona.
experiment-section = `{ $section }` must be a map of keys.
    .remedy = Write, for example, `{ $section }: { $example }`.
experiment-key-does-not-apply = `{ $key }` does not apply when `{ $owner }.kind` is `{ $kind }`.
    .remedy = { $count ->
        [0] Remove it.
       *[other] Remove it. The keys here are: { $names }.
    }
experiment-decimal-comma = `{ $digits }` is read as a key, because a comma ends the value before it.
    .remedy = Write numbers with a decimal point and no separators, such as 0.25 or 1000, and lists in brackets, such as [8, 4].
experiment-colon-without-space = `{ $written }` is read as one word.
    .remedy = Put a space after the colon.
experiment-split-form = This must be `none` or a map.
    .remedy = Write, for example, `{"{"}seed: 42, validation: 0.2, test: 0.2{"}"}`.
experiment-scale-form = This is not a scale.
    .remedy = Write `standard`, `none` or `{"{"}divide: 16{"}"}`.
experiment-init-form = This is not a way to start the weights.
    .remedy = Write `seeded`, `zeros`, `{"{"}equal: 0.5{"}"}` or `{"{"}given: [{"{"}weights: [[1, 2]], biases: [0]{"}"}]{"}"}`.
experiment-classes-form = This must be a whole number or, for Iris, a list of species.
    .remedy = Write, for example, `3` or `[setosa, virginica]`.
experiment-batch-form = This is not a batch size.
    .remedy = Write `full`, or a whole number from 1.
experiment-class-weights-form = These are not class weights.
    .remedy = Write `balanced`, a weight for each class such as `[1, 3]`, or a map such as `{"{"}8: 3{"}"}`.
experiment-split-leaves-nothing = Validation and test take every row.
    .remedy = Make their shares add up to less than 1.
experiment-too-much-work = This is { $work } of work (rows to train on or evaluate, over all the epochs, × parameters), and the limit is { $limit }.
    .remedy = Use fewer epochs, fewer rows or a smaller network.
experiment-too-deep = There are more hidden layers than the limit of { $limit }.
    .remedy = Remove some.
experiment-too-many-parameters = The network would have { $parameters } parameters, and the limit is { $limit }.
    .remedy = Use narrower layers.
experiment-batch-too-large = A batch this large would not fit in memory: for this network the limit is { $limit } rows.
    .remedy = Use a smaller batch, such as 256.
experiment-bias-and-threshold = A neuron takes a bias or a threshold, not both: each is the other with its sign changed.
    .remedy = Remove one of them.
experiment-feature-beyond = `{ $feature }` needs a column that is not there: the last is x{ $width }.
    .remedy = Use columns from x1 to x{ $width }.
experiment-two-classes-only = A { $kind } can only tell two classes apart.
    .remedy = Use `kind: mlp`, or data with two classes (for Iris, `positive: setosa`).
experiment-loss-for-quantities = Cross-entropy scores probabilities, and these labels are quantities.
    .remedy = Use `loss: mse`.
experiment-no-classes-to-weigh = Class weights need rows that have one class each.
    .remedy = Remove this key.
experiment-class-weights-count = The data has { $classes } classes, and the list has length { $weights }.
    .remedy = Give one weight for each class.
experiment-unknown-class = There is no class `{ $class }`.
experiment-neuron-weights = The features ({ $features }) and the weights ({ $weights }) differ in number.
    .remedy = Give one weight for each feature.
experiment-given-layers = The layers of the network ({ $layers }) and those given ({ $given }) differ in number.
    .remedy = Give each hidden layer, and then the output layer.
experiment-given-shape = This layer's weights must be { $units } × { $inputs } (units × inputs), with a bias for each unit.
    .remedy = Write one list of weights for each unit.
experiment-cancelled = The run was cancelled.
    .remedy = Run it again to see its result.
experiment-diverged-rate = Training diverged at epoch { $epoch }: the numbers grew without bound. The likely cause is a learning rate ({ $rate }) that is too high.
    .remedy = Try a tenth of it.
experiment-diverged-inputs = Training diverged at epoch { $epoch }: the numbers grew without bound. The likely cause is unscaled inputs, which reach { $largest }.
    .remedy = Use `scale: standard`, or a far lower learning rate.
experiment-diverged-penalty = Training diverged at epoch { $epoch }: the numbers grew without bound. The likely cause is an L2 penalty so strong that each step overshoots zero.
    .remedy = Lower `l2` or the learning rate.

model-damaged = This is not a model file, or it is damaged ({ $detail }).
    .remedy = Save one with `neurona run EXPERIMENT --save MODEL`.
model-foreign = This file has tensors, but no input contract to say what they expect.
    .remedy = Use a model saved with `neurona run EXPERIMENT --save MODEL`.
model-newer = This model was saved by a newer Neurona.
    .remedy = Update Neurona.
model-inconsistent = The model's architecture, input contract and tensors do not agree with each other.
    .remedy = Save the model again.
model-tensor = The tensor `{ $name }` is missing, or is not { $shape } finite numbers as the architecture says.
    .remedy = Save the model again.

run-data = Data: { $name }. Rows: { $rows } ({ $parts }).
run-model = Model: { $kind ->
        [neuron] a neuron with given weights
        [perceptron] a perceptron
       *[mlp] a network of { $layers }
    }, with { $parameters } parameters.
run-finished = Training ran to its last epoch, { $epochs }, in { $seconds } s.
run-out-of-patience = Training stopped at epoch { $epochs }, after { $seconds } s, because the validation loss was no longer falling.
run-converged = Training stopped at epoch { $epochs }, a whole pass with no update.
run-checkpoint = The weights kept are those of epoch { $epoch }, where the validation loss was lowest.
run-test-sealed = The test is sealed. Add --open-test once every choice is made.
run-progress = Epoch { $epoch } of { $epochs }
run-interrupted = Stopped after epoch { $epoch }. Nothing was reported or saved.
run-would-overwrite = Something else is here already, and would be lost.
    .remedy = Choose another name, or move it first.
run-saved = Saved the model to { $path }.
run-recorded = Wrote the record to { $path }.
run-not-saved = The model was not saved.

export-about = The same run as `neurona run`: the same rows, starting weights and order of batches.
export-open-test = Open the test once, after every choice is made.
export-data = The data: X has a row for each example, and y has its label.
export-cell = A cell's number; for text, a 1 for its category and a 0 for each other one.
export-picture = A picture in grey, on white, averaged down to a small square.
export-split = The split. Nothing is fitted to any rows but those for training.
export-augment = Four more copies of each training picture: moved up, down, left and right.
export-neuron = The model: one unit, which fires when w·x + b ≥ 0.
export-perceptron = Training: each mistake corrects the weights, until a whole pass makes none.
export-network = The model. Its last layer gives logits, which is what the loss takes.
export-train = Training. For each batch: forward, loss, backward, step.
export-report = The figures.
