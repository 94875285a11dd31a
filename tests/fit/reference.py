"""The ridge rows of reference.tsv; see reference.R."""
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

rows = pd.read_csv("../../data/simulated.csv")
for formula, intercept in [("cp_new ~ .", True), ("cp_new ~ . - 1", False)]:
    x = pd.get_dummies(rows.drop(columns="cp_new"), prefix_sep="", drop_first=intercept, dtype=float)
    scaler = StandardScaler(with_mean=intercept).fit(x)
    for alpha in [0.5, 100]:
        ridge = Ridge(alpha, fit_intercept=intercept).fit(scaler.transform(x), rows.cp_new)
        weights = dict(zip(x.columns, ridge.coef_ / scaler.scale_))
        if intercept:
            weights["(Intercept)"] = ridge.intercept_ - ridge.coef_ @ (scaler.mean_ / scaler.scale_)
        for key, value in weights.items():
            print(f"simulated.csv\t{formula}\t{alpha}\t{key}\t{value:.13g}\t0")
