#!/usr/bin/env python3
"""The scikit-learn peer on given folds, in one process. Prints its mean kappa over categories and repeats.

    cross_validate.py TASK_DIR VERDICTS.csv

The folds are read from the `repeat`, `fold` and `id` columns of `rubricate evaluate --verdicts`.
"""
import sys
from collections import defaultdict
from statistics import fmean

import numpy as np
from judge import kappa
from peer import sklearn_peer
from task import Task, read_rows

task = Task(sys.argv[1])
held_out = defaultdict(set)
for verdict in read_rows(sys.argv[2]):
    held_out[verdict["repeat"], verdict["fold"]].add(verdict["id"])

scores = defaultdict(lambda: ([], []))
for (repeat, _), ids in held_out.items():
    train = [row for row in task.train if row["id"] not in ids]
    test = [row for row in task.train if row["id"] in ids]
    predict = sklearn_peer(task, [row["text"] for row in train], [row["text"] for row in test])
    for category in task.categories:
        rows = [n for n, row in enumerate(train) if row[category] != ""]
        predictions = predict(category, rows, np.array([float(train[n][category]) for n in rows]))
        human, machine = scores[repeat, category]
        for row, prediction in zip(test, predictions):
            if row[category] != "":
                human.append(float(row[category]))
                machine.append(float(prediction))
print(fmean(kappa(human, machine) for human, machine in scores.values()))
