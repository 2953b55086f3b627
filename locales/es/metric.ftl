metric-name = { $metric ->
   *[accuracy] exactitud
    [balanced_accuracy] exactitud balanceada
    [f1_macro] F1 macro
    [auc] AUC
    [average_precision] precisión promedio
    [recall] recall de { $class }
    [precision] precisión de { $class }
    [f1] F1 de { $class }
    [r2] R²
    [rmse] RMSE
    [mae] MAE
    [mse] MSE
    [loss] pérdida
}
