"""The lecture's AdaGrad demonstration in Python: the loss map, the descent and one figure."""
import csv
import math
import sys

import matplotlib.pyplot as plt
import numpy as np

with open(sys.argv[1]) as file:
    pairs = [(float(row["cp"]), float(row["cp_new"])) for row in csv.DictReader(file)]

b, w, squares_b, squares_w = -120.0, -4.0, 0.0, 0.0
path = [(b, w)]
for _ in range(100_000):  # On ten rows, plain floats are faster than NumPy's arrays.
    slope_b = slope_w = 0.0
    for x, y in pairs:
        residual = y - b - w * x
        slope_b -= 2 * residual
        slope_w -= 2 * residual * x
    squares_b += slope_b**2
    squares_w += slope_w**2
    b -= slope_b / math.sqrt(squares_b)
    w -= slope_w / math.sqrt(squares_w)
    path.append((b, w))

biases, weights = np.meshgrid(np.linspace(-200, -100, 100), np.linspace(-5, 5, 100))
plt.contourf(biases, weights, sum((y - biases - weights * x) ** 2 for x, y in pairs), 50)
plt.plot(*zip(*path), "o-", color="black", markersize=3)
plt.plot(-188.4, 2.67, "x", color="orange")
plt.xlabel("b")
plt.ylabel("w")
plt.savefig("descent.png")
print(b, w)
