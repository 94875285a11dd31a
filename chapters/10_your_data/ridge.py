import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

flats = pd.read_csv("chapters/10_your_data/flats.csv")
x = pd.get_dummies(flats[["district"]], drop_first=True, dtype=float)
x.insert(0, "log(area)", np.log(flats["area"]))
y = np.log(flats["price"])

scaler = StandardScaler().fit(x)
# alpha is our lambda.
ridge = Ridge(alpha=10).fit(scaler.transform(x), y)

# Back to the original units.
w = ridge.coef_ / scaler.scale_
print("(Intercept)", ridge.intercept_ - w @ scaler.mean_)
for name, weight in zip(x.columns, w):
    print(name, weight)
