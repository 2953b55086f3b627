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
