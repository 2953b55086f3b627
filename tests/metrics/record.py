"""Records what scikit-learn and SciPy give for some fixed linear models.

    python3 tests/metrics/record.py > tests/metrics/scikit-learn.json

Each case is an experiment that is not trained, and the value that each of some expressions must have for it.
"""

import json
import warnings
from typing import Any

import numpy as np
from scipy.stats import binomtest
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.inspection import permutation_importance
from sklearn.linear_model import LinearRegression, LogisticRegression

Figures = dict[str, Any]


def case(name: str, data: Figures, weights: np.ndarray, figures: Figures) -> Figures:
    layer = {"weights": weights, "biases": np.zeros(len(weights))}
    model = {"hidden": [], "init": {"given": [layer]}}
    experiment = {"data": {"kind": "table", **data}, "model": model, "train": {"epochs": 0}}
    return {"name": name, "experiment": experiment, "figures": figures}


def wilson(hits: int, rows: int) -> list[float]:
    return list(binomtest(hits, rows).proportion_ci(method="wilson"))


def importance(model: Any, x: np.ndarray, y: np.ndarray, ours: str, theirs: str) -> Figures:
    found = permutation_importance(model, x, y, scoring=theirs, random_state=0)
    call = f"net.train.importance('{ours}')"
    return {f"pluck({call}, 'mean')": found.importances_mean, f"pluck({call}, 'std')": found.importances_std}


def class_scores(prefix: str, model: Any, x: np.ndarray, y: np.ndarray) -> Figures:
    predicted, p = model.predict(x), model.predict_proba(x)
    truth = np.eye(p.shape[1])[y]
    scored = slice(1, 2) if p.shape[1] == 2 else slice(None)
    return {
        f"{prefix}.accuracy": metrics.accuracy_score(y, predicted),
        f"{prefix}.balanced_accuracy": metrics.balanced_accuracy_score(y, predicted),
        f"{prefix}.f1_macro": metrics.f1_score(y, predicted, average="macro"),
        f"{prefix}.recall": metrics.recall_score(y, predicted, average=None),
        f"{prefix}.precision": metrics.precision_score(y, predicted, average=None),
        f"{prefix}.loss": metrics.log_loss(y, p),
        f"{prefix}.auc": metrics.roc_auc_score(truth[:, scored], p[:, scored]),
        f"{prefix}.average_precision": metrics.average_precision_score(truth[:, scored], p[:, scored]),
    }


def curves(truth: np.ndarray, p: np.ndarray, place: int) -> Figures:
    rate, recall, thresholds = metrics.roc_curve(truth, p, drop_intermediate=False)
    precision, recalled, _ = metrics.precision_recall_curve(truth, p)
    observed, predicted = calibration_curve(truth, p, n_bins=10)
    return {
        f"net.train.roc({place}).false_positive_rate": rate,
        f"net.train.roc({place}).recall": recall,
        f"net.train.roc({place}).thresholds[1:]": thresholds[1:],
        f"net.train.roc({place}).area": metrics.roc_auc_score(truth, p),
        f"net.train.precision_recall({place}).precision": precision[::-1],
        f"net.train.precision_recall({place}).recall": recalled[::-1],
        f"net.train.precision_recall({place}).area": metrics.average_precision_score(truth, p),
        f"pluck(net.train.calibration({place}), 'observed')": observed,
        f"pluck(net.train.calibration({place}), 'predicted')": predicted,
    }


def classifier(name: str, x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> Figures:
    model = LogisticRegression().fit(x, y)
    # A logit of exactly 0 is a yes in Neurona and a no in scikit-learn.
    model.coef_, model.intercept_ = weights, np.full(len(weights), 1e-300)
    p, right = model.predict_proba(x), model.predict(x) == y
    figures = class_scores("net.train", model, x, y)
    figures |= class_scores("net.train.baseline", DummyClassifier().fit(x, y), x, y)
    figures["net.train.interval.accuracy"] = wilson(right.sum(), len(y))
    figures["net.train.interval.recall[1]"] = wilson(right[y == 1].sum(), (y == 1).sum())
    for place in range(p.shape[1]):
        figures |= curves(y == place, p[:, place], place)
    for ours, theirs in [("accuracy", "accuracy"), ("loss", "neg_log_loss"), ("auc", "roc_auc_ovr")]:
        figures |= importance(model, x, y, ours, theirs)
    recorded = case(name, {"x": x, "y": y}, weights, figures)
    if p.shape[1] == 2:
        figures["net.train.at_threshold(0.3).confusion"] = metrics.confusion_matrix(y, p[:, 1] >= 0.3)
        goals = {
            "balanced_accuracy": metrics.balanced_accuracy_score,
            "accuracy": metrics.accuracy_score,
            "f1": metrics.f1_score,
        }
        cuts = [*np.unique(p[:, 1]), 1.0]
        recorded["best"] = {goal: max(score(y, p[:, 1] >= cut) for cut in cuts) for goal, score in goals.items()}
    return recorded


def regressor(name: str, x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> Figures:
    model = LinearRegression().fit(x, y)
    model.coef_, model.intercept_ = weights[0], 0
    figures = {"net.train.residuals": y - model.predict(x)}
    for prefix, one in [("net.train", model), ("net.train.baseline", DummyRegressor().fit(x, y))]:
        figures[f"{prefix}.rmse"] = metrics.root_mean_squared_error(y, one.predict(x))
        figures[f"{prefix}.mae"] = metrics.mean_absolute_error(y, one.predict(x))
        figures[f"{prefix}.r2"] = metrics.r2_score(y, one.predict(x))
    figures |= importance(model, x, y, "r2", "r2") | importance(model, x, y, "rmse", "neg_root_mean_squared_error")
    return case(name, {"x": x, "y": y, "task": "regression"}, weights, figures)


def cases() -> list[Figures]:
    random = np.random.RandomState(1)
    # Eighths are exact in single precision, so both sides see the same ties.
    x, noise = random.randint(-16, 17, (24, 3)) / 8, random.normal(size=(24, 3))
    one, three = np.array([[1, -0.5, 0]]), np.array([[1, 0.13, 0], [-0.71, 1, 0.3], [0.1, -0.9, -0.47]])
    z = x @ one[0]
    return [
        classifier("two classes", x, (z + noise[:, 0] > 0).astype(int), one),
        classifier("many ties and a rare class", np.sign(x), (z + noise[:, 0] > 1.2).astype(int), one),
        classifier("every row tied, and equal classes", x, np.arange(24) % 2, 0 * one),
        classifier("perfect", x, (z >= 0).astype(int), one),
        classifier("perfectly wrong", x, (z < 0).astype(int), one),
        classifier("one positive", x, (np.arange(24) == 3).astype(int), one),
        classifier("three classes", x, (x @ three.T + noise).argmax(axis=1), three),
        regressor("a quantity", x, np.round(0.5 + 3 * z + noise[:, 0], 2), 2 * one),
    ]


def rounded(value: Any) -> Any:
    return np.round(value, 7).tolist()


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print("[\n" + ",\n".join(json.dumps(one, default=rounded) for one in cases()) + "\n]")
