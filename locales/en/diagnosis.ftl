## How a run's scores are diagnosed. The other faults are in lab.ftl.

lab-fault-below-baseline = { $found ->
        [1] Does not beat the baseline
       *[0] Beats the baseline
    }
lab-fault-near-baseline = Does not clearly beat the baseline
lab-fault-leak = Possible leak
lab-evidence-baseline = On the { $part } rows, { $metric } is { $score }; { $answer ->
        [mean] always answering the mean
       *[majority] always giving the commonest answer
    } scores { $baseline }.
lab-evidence-leak = On the { $part } rows, { $metric } is { $score }. Real tables are seldom predicted so well.
lab-evidence-at-kept = That is at epoch { $epoch }, whose weights are kept.
lab-evidence-at-last = That is at the last epoch, { $last }; at epoch { $epoch }, whose weights are kept, it is { $kept }.
lab-evidence-validation-settled = Validation loss was lowest at epoch { $epoch } of { $epochs }, so more epochs would not help.
lab-advice-below-baseline = A model that ignores every column does as well. The columns may say little about the label. Try the linear model, and if one class is rare, judge by balanced accuracy or AUC.
lab-advice-near-baseline = The baseline is inside the 95% interval, so the lead may be luck. More rows would settle it. If one class is rare, judge by balanced accuracy or AUC.
lab-advice-leak = A column may give the answer away, or rows may be repeated across the split. Look at the most important columns, and leave out any that would not be known at the time of predicting.
