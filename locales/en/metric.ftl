metric-name = { $metric ->
   *[accuracy] accuracy
    [balanced_accuracy] balanced accuracy
    [f1_macro] macro F1
    [auc] AUC
    [average_precision] average precision
    [recall] recall of { $class }
    [precision] precision of { $class }
    [f1] F1 of { $class }
    [r2] R²
    [rmse] RMSE
    [mae] MAE
    [mse] MSE
    [loss] loss
}
metric-value = value
metric-interval = 95% interval
metric-baseline = baseline
metric-does-not-apply = `{ $metric }` does not apply to this run.
    .remedy = Use one of: { $names }.
metric-no-probabilities = This needs a network's probabilities for classes or labels.
metric-one-sided = These rows all have the class, or none has it, so there is nothing to rank.
metric-which-class = This needs one of the run's { $count } classes.
    .remedy = Give its number, from 0, as in `roc(0)`.
metric-no-threshold = A threshold needs a network with two classes, and validation rows of both.
importance-of-pictures = Importance is for the columns of a table, and these rows are pictures.
importance-too-long = Shuffling each of { $columns } columns would take too long with this model.
    .remedy = Use fewer columns or fewer units.
