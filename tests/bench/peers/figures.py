"""The least that a chapter in Python could do: draw its number of figures, and compute nothing."""
import sys

import matplotlib.pyplot as plt

for number in range(int(sys.argv[1])):
    plt.plot(range(10), "o-")
    plt.xlabel("x")
    plt.ylabel("y")
    plt.savefig(f"figure-{number}.svg")
    plt.close()
