"""Writes a seeded table: make_table.py FILE ROWS NUMBERS LABELS QUOTED."""
import sys

import numpy
import polars

rows, numbers, labels, quoted = map(int, sys.argv[2:])
random = numpy.random.default_rng(rows + numbers)
x = random.normal(size=(rows, numbers - 1))
columns = {f"x{i}": x[:, i] for i in range(numbers - 1)}
columns["y"] = 3 + x @ random.normal(size=numbers - 1) + random.normal(size=rows)
for i in range(labels):
    levels = random.integers(10, size=rows)
    columns[f"group{i}"] = numpy.array([f"level{k}" for k in range(10)])[levels]
    columns["y"] += levels
polars.DataFrame(columns).write_csv(
    sys.argv[1], float_precision=6, quote_style="always" if quoted else "necessary"
)
