"""Fits y on the other columns of a file, and prints the intercept: fit.py METHOD FILE.

Each method imports only what it needs, since the whole process is timed. statsmodels also prints
the intercept's robust error.
"""
import sys


def with_pandas(path):
    import pandas

    table = pandas.read_csv(path)
    y = table.pop("y")
    return pandas.get_dummies(table, drop_first=True, dtype=float), y


def with_polars(path):
    import polars

    table = polars.read_csv(path)
    x = table.drop("y")
    labels = [name for name, kind in x.schema.items() if kind == polars.String]
    if labels:
        baselines = [f"{name}_{x[name].min()}" for name in labels]
        x = x.to_dummies(labels).drop(baselines)
    return x.to_numpy(), table["y"].to_numpy()


def least_squares(x, y):
    from sklearn.linear_model import LinearRegression

    return LinearRegression().fit(x, y).intercept_


def ridge_cv(x, y):
    import numpy
    from sklearn.linear_model import RidgeCV
    from sklearn.preprocessing import StandardScaler

    scaler = StandardScaler()
    ridge = RidgeCV(alphas=numpy.logspace(-4, 8, 50)).fit(scaler.fit_transform(x), y)
    return ridge.predict(scaler.transform(numpy.zeros((1, x.shape[1]))))[0]


def normal_equations(x, y):
    import numpy

    sums = x.sum(axis=0)
    left = numpy.block([[len(y), sums], [sums[:, None], x.T @ x]])
    return numpy.linalg.solve(left, numpy.r_[y.sum(), x.T @ y])[0]


def robust_table(x, y):
    import statsmodels.api as sm

    fit = sm.OLS(y, sm.add_constant(x)).fit(cov_type="HC3")
    return f"{fit.params[0]} {fit.bse[0]}"


read, fit = {
    "pandas": (with_pandas, least_squares),
    "polars": (with_polars, least_squares),
    "ridgecv": (with_polars, ridge_cv),
    "statsmodels": (with_polars, robust_table),
    "normal": (with_polars, normal_equations),
}[sys.argv[1]]
print(fit(*read(sys.argv[2])))
