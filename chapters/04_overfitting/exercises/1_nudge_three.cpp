/**
Predict: nudge one of three

Save these four lines as `three.csv`:

```
cp,cp_new
100,200
200,400
300,600
```

The examples lie on a line, so the best line and the best parabola both predict 800 at CP 400.
Now raise the last target by 30 and fit again. By how much does each model's prediction at CP
400 rise? Work it out on paper, and then see with these commands. Each shows degree 2 as well.

```
regress-overfitting --train three.csv --nudge 30 --degree 0
regress-overfitting --train three.csv --nudge 30 --degree 1
```

Give each number to three significant digits or more.
*/
#include <exercise.hpp>

double rise_at_degree_0() {
    return 0;
}

double rise_at_degree_1() {
    return 0;
}

double rise_at_degree_2() {
    return 0;
}
