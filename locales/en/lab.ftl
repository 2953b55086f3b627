lab-title = Lab

lab-pane-data = Data
lab-pane-output = Output
lab-pane-network = Network
lab-pane-units = Units
lab-pane-curves = Curves
lab-pane-scores = Scores
lab-pane-diagnosis = Diagnosis
lab-pane-compare = Compare
lab-pane-sweep = Sweep

lab-group-view = This view
lab-group-weight = One weight
lab-group-table = Table
lab-group-data = Data
lab-group-features = Features
lab-group-network = Network
lab-group-training = Training
lab-knob-units = layer { $layer } units
lab-knob-weight-of = weight of { $feature }
lab-own-rows = your rows
lab-by-hand = given

lab-option-shading = map
lab-option-across = across
lab-option-up = up
lab-option-layer = layer
lab-option-unit = unit
lab-option-input = from
lab-option-enlarged = enlarge
lab-option-axis = loss axis
lab-option-part = rows
lab-option-cells = matrix
lab-option-overview = show
lab-option-chart = show
lab-option-metric = metric
lab-stop-overview = { $stop ->
        [0] answers
       *[1] map
    }
lab-stop-chart = { $view ->
       *[summary] summary
        [metrics] all metrics
        [roc] ROC curve
        [precision_recall] precision–recall
        [threshold] threshold
        [calibration] calibration
        [predicted] predictions
        [residuals] residuals
        [importance] importance
    }
lab-stop-shading = { $stop ->
        [0] smooth
       *[1] threshold
    }
lab-stop-axis = { $stop ->
        [0] linear
       *[1] log
    }
lab-stop-cells = { $stop ->
        [0] counts
       *[1] shares
    }
lab-stop-output = output
lab-stop-bias = bias
lab-stop-unit = unit { $unit }
lab-stop-enlarged = { $layer }, unit { $unit }
lab-stop-all = all

# Each of these has one line of 78 columns.
lab-about-option-shading = Shade the map by how sure the model is, or only by the class that it picks.
lab-about-option-across = The column along the bottom of the map.
lab-about-option-up = The column up the side of the map.
lab-about-option-layer = The layer that the weight leads into.
lab-about-option-unit = The unit that the weight leads into.
lab-about-option-input = Where the weight comes from. The last stop is the unit's bias.
lab-about-option-enlarged = Show one unit's map alone: its layer, then its place in that layer.
lab-about-option-axis = A logarithmic axis shows small losses that a linear one flattens.
lab-about-option-overview = The model's answers against the truth, or its map over two of the columns.
lab-about-option-chart = Other ways to judge this run. Enter lists them.
lab-about-option-metric = What runs are judged by, here and on the line above. Enter lists them all.
lab-about-option-part = The rows that the charts count.
lab-about-option-cells = Counts, or each as a share of its true class: then the diagonal is recall.
lab-about-regression = This set asks for a quantity, not a class: regression. Enter lists the sets.
lab-about-column = Whether the model is fed this column.
lab-about-identity = With no bend, any number of layers does no more than one.

lab-key-knobs-explained = pick a knob, and turn it: the run follows at once
lab-key-pane = view
lab-key-page = page { $page }/{ $pages }
lab-key-pane-explained = the next view, or its next page; a digit goes straight to a view
lab-key-options = { $pane ->
        [1] weight
       *[0] options
    }
lab-key-options-explained = go to this view's own knobs, and back
lab-key-stop = stop
lab-key-column = column
lab-key-columns = columns
lab-key-switch = on/off
lab-key-train = train
lab-key-undo = undo
lab-key-undo-explained = undo the last change
lab-key-redo = make an undone change again
lab-key-pin = pin
lab-key-pin-explained = pin this run to compare the next with, or let it go
lab-key-pinned = go back to the pinned run's settings
lab-key-linear = linear
lab-key-linear-explained = pin a linear model, to see what the hidden layers add
lab-key-seeds = seeds
lab-key-seeds-explained = sweep: train with 20 seeds
lab-key-sweep = this knob
lab-key-sweep-explained = sweep: train at every stop of the current knob
lab-key-folds = folds
lab-key-folds-explained = cross-validate: train once for each fold
lab-key-test = test
lab-key-new-data = new data
lab-key-new-data-explained = draw new data, or split the rows anew
lab-key-save = save
lab-key-save-explained = save the experiment as a YAML file
lab-key-save-model = save the trained model, for neurona predict
lab-key-open = open a saved experiment
lab-key-export = export the experiment as a PyTorch script
lab-key-enter = type any value for the knob, or list its choices
lab-key-group = the previous or next group of knobs (also K and J)
lab-key-rewind = reset to the starting weights
lab-key-defaults = put every knob back to this data set's default
lab-key-confirm = confirm
lab-key-cancel = cancel

lab-loss = loss
lab-loss-on = { $part } loss
lab-score-on = { $part } { $score }
lab-training-errors = training errors
lab-reading = { $part ->
        [train] train
       *[validation] valid.
    } { $score }
lab-baseline = baseline
lab-baseline-reading = baseline { $score }
lab-interval-low = 95% interval, low
lab-interval-high = 95% interval, high
lab-kept = kept epoch { $epoch } of { $last }
lab-preparing = reading the data, then the first epoch · { $seconds } s
lab-training = epoch { $epoch } of { $epochs } · { $seconds } s
lab-live-title = Training…
lab-live-waiting = You can go on turning knobs meanwhile. Esc stops it.
lab-stopped = Stopped
lab-stopped-how = Space trains it again. For a shorter run, try fewer epochs, fewer units or a larger batch.
lab-failed = This cannot be trained
lab-failed-undo = Press u to undo the last change.
lab-no-run-yet = That needs a finished run.
lab-no-units = This model has no hidden units. Add a hidden layer under Network, and each of its units gets a map here.
lab-no-curves = Nothing was trained, so there are no curves.
lab-no-test = This experiment keeps no rows for a test.
lab-test-sealed = Once every choice is made, t opens the test.
lab-no-new-data = These rows are all there is, and all of them train.
lab-split-anew = These rows cannot be drawn again, so they were split anew.
lab-needs-a-feature = The model needs at least one input.
    .remedy = Switch another on first.
lab-weights-carried = Training now starts from the weights of epoch { $epoch }, with your change. Space goes on from there, and u undoes it.
lab-undone = Undone: { $changes }
lab-redone = Redone: { $changes }
lab-nothing-to-undo = There is nothing to undo.
lab-nothing-to-redo = There is nothing to redo.

lab-nothing-found = Nothing wrong was found
lab-also-checked = Also checked
lab-fault-diverged = { $found ->
        [1] Diverged
       *[0] Stayed finite
    }
lab-fault-unsteady = { $found ->
        [1] Unsteady
       *[0] Steady
    }
lab-fault-dead = { $found ->
        [1] Dead ReLUs
       *[0] ReLUs alive
    }
lab-fault-saturated = { $found ->
        [1] Saturated units
       *[0] Not saturated
    }
lab-fault-twins = { $found ->
        [1] Identical units
       *[0] Units differ
    }
lab-fault-overfitting = { $found ->
        [1] Overfitting
       *[0] No overfitting
    }
lab-fault-not-converged = { $found ->
        [1] Not yet converged
       *[0] Converged
    }
lab-fault-underfitting = { $found ->
        [1] Poor fit
       *[0] Fits its rows
    }
lab-evidence-unsteady = The training loss ends at { $last }; its lowest was { $lowest }.
lab-evidence-dead = Layer { $layer }: { $idle } of { $units } units give 0 on all { $rows } training rows tried.
lab-evidence-saturated = Layer { $layer }: { $idle } of { $units } units are on the flat of their curve for nearly every row.
lab-evidence-twins = Every unit of layer { $layer } computes the same thing.
lab-evidence-overfitting = After epoch { $epoch }, validation loss goes from { $lowest } to { $last }, and training loss from { $before } to { $after }.
lab-evidence-lowest-last = Validation loss is lowest at the last epoch.
lab-evidence-falling = After epoch { $epoch }, training loss goes from { $earlier } to { $last }.
lab-evidence-too-short = There were too few epochs for the loss to settle.
lab-evidence-patience = Patience ended the run at epoch { $epoch }.
lab-evidence-perceptron = { $settled ->
        [1] Pass { $epochs } needed no correction.
       *[0] No pass went by without a correction. If no line parts the classes, none ever will.
    }
lab-evidence-accuracy = Training accuracy is { $accuracy }.
lab-evidence-r2 = R² on the training rows is { $r2 }.
lab-advice-unsteady = The steps overshoot. Lower the learning rate, or use a larger batch.
lab-advice-dead = A ReLU that never fires has no slope, and stops learning. Try a lower learning rate, a weaker penalty, another start, or tanh.
lab-advice-saturated = There the slope is almost 0, so they hardly learn. Scale the inputs, lower the learning rate, or try ReLU.
lab-advice-twins = Units that start equal get equal corrections, so the layer acts as one unit. Start from random weights.
lab-advice-overfitting = The network is learning its own rows by heart. The weights kept are from before that. To do better, try more rows, fewer units or L2; patience saves the wasted epochs.
lab-advice-not-converged = It was still learning when it stopped. Try more epochs or, for a network, a higher learning rate.
lab-advice-underfitting = It misses even the rows it learns from. Either the model is too simple or the rows are too noisy: try more units or features, or a weaker penalty.

lab-compare-title = Pinned run against this one
lab-compare-how = Press p to pin this run. Then turn a knob, and this view lists what differs and how each run did.
lab-compare-linear = Or press b to pin a linear model, and see what the hidden layers add.
lab-compare-advice = Change one thing at a time. To learn whether a difference is more than luck, sweep the seeds with w.
lab-compare-same = This run is pinned. Turn a knob to compare.
lab-compare-other-rows = They were scored on different rows.
lab-compare-other-loss = Their losses are different measures.
lab-pinned = pinned
lab-linear = linear
lab-training-linear = Training a linear model on the same rows…
lab-linear-pinned = The linear model is pinned. P takes its settings.
lab-already-linear = This model has no hidden layer, so it is linear already.
lab-now = now
lab-kept-epoch = epoch kept
lab-parameters = parameters
lab-unpinned = The run is no longer pinned.
lab-nothing-pinned = No run is pinned.
    .remedy = Press p to pin this one.

lab-sweep-title = One run is one draw
lab-sweep-seeds = Press w to train this experiment with 20 seeds, and see how much of its result is luck.
lab-sweep-folds = Press c to cross-validate it, and see how much depends on which rows validate.
lab-sweep-knob = Or pick a knob, such as the learning rate, and press W to try all its stops, with 5 seeds at each.
lab-sweeping = sweep: { $done } of { $total } runs
lab-sweep-over-seeds = Across { $count } seeds: { $what }
lab-sweep-by-stop = At each stop: { $part } { $score }
lab-sweep-spread = On { $part }, { $seed } { $first } to { $last }
lab-sweep-each-stop = { $count ->
        [one] The { $score } at each stop
       *[other] The { $score } of { $count } seeds at each stop
    }
lab-sweep-each-stop-folds = The { $score } over { $count } folds at each stop
lab-sweep-by-fold = Each fold's { $score }
lab-cross-validated = Cross-validation in { $folds } folds
lab-fold = fold
lab-sweep-so-far = { $done } of { $total } runs are in.
lab-sweep-failed = Runs left out: { $count }. { $cause }
lab-sweep-stale = Changed since this sweep: { $settings }.
lab-trial-diverged = Training diverged.
lab-cannot-sweep = There is nothing to sweep here.
    .remedy = Pick a knob such as the learning rate, and press W.
lab-mean = mean
lab-deviation = s.d.
lab-least = min
lab-most = max

lab-ask-number = { $knob }: type a number
lab-ask-save = Save the experiment as
lab-ask-replace = Another experiment has that name. Enter replaces it, or type a new name.
lab-ask-save-model = Save the trained model as
lab-ask-export = Export the PyTorch script as
lab-ask-open = Open an experiment
lab-saved = Saved as { $file }
lab-model-saved = Saved as { $file }. `neurona predict` can now use it on new rows.
lab-model-diverged = This run diverged, so it has no model to save.
    .remedy = Lower the learning rate first.
lab-no-models-hosted = A shared server keeps no models.
    .remedy = Press s to save the experiment, which trains the same model again.
lab-exported = Exported as { $file }
lab-nothing-to-open = There is no experiment here yet. Press s to save this one.
lab-name-taken = That file may hold things that you wrote, so the lab leaves it alone.
    .remedy = Choose another name.
lab-name-missing = That names a folder.
    .remedy = Add a name for the file.
lab-name-not-plain = On a shared server, a name has no folders.
    .remedy = Use up to { $limit } letters, digits and hyphens.
lab-too-many-files = You have { $limit } files, the most that this server keeps.
    .remedy = Save over an experiment that you no longer need.
lab-no-files-hosted = On a shared server the lab takes no file.
    .remedy = Run `neurona lab` alone, and press o to open an experiment that you saved.
lab-label-needs-a-table = `--label` is for a table, and this is an experiment.
    .remedy = Leave it out, or change `data.label` in the file.

## The data pane.

lab-no-data-pane = The Data view is for your own table or pictures: run `neurona lab FILE`.
lab-reading-files = Reading { $name }…
lab-heading-column = column
lab-heading-kind = kind
lab-heading-gaps = gaps
lab-heading-values = histogram
lab-heading-relation = relation to label
lab-the-label = the label
lab-categories = { $count ->
        [one] 1 category
       *[other] { $count } categories
    }
lab-column-count = { $count } columns
lab-columns-fed = The model is fed { $fed } of { $all } columns
lab-column-label = This is the label: the column that the model learns to predict.
lab-column-on = Its relation is 0 if it says nothing of the label, and 1 if it settles it.
lab-column-off = You switched this column off. Space feeds it to the model again.
lab-column-unfit = Left out: { $reason }. Space feeds it to the model anyway.
lab-column-forced = Fed by your choice, though it is normally left out: { $reason }.
lab-label-is-no-input = The label cannot also be an input. Home goes to the knob that picks another.
lab-table-size = { $rows } rows and { $columns } columns.
lab-training-rows-only = Histograms and relations count only the { $rows } training rows, so the test stays sealed.
lab-nothing-to-chart = It has no values, or too many different ones to chart.
lab-rows-by = Rows by { $column }
lab-mean-by = Mean { $label }, by { $column }
lab-share-by = % with { $label } = { $class }, by { $column }
lab-commonest-by = Commonest { $label }, by { $column }
lab-range = { $low } to { $high }
lab-group-of-gaps = (gap)
lab-group-of-others = ({ $count } others)
lab-pictures-size = { $folder }: { $pictures } training pictures in { $classes } classes
lab-samples = Some training pictures
