/**
Predict: who sets a shared slope?

Save these five lines as `four.csv`:

```
species,cp,cp_new,hp,weight,height
Pidgey,10,30,10,2,0.3
Pidgey,20,50,12,2,0.3
Weedle,10,15,10,3,0.3
Weedle,40,45,20,3,0.3
```

The Pidgeys lie on a line of slope 2, and the Weedles on one of slope 1. Parallel lines have a
bias each, but must share one slope. Work out the two numbers below on paper, and then see:

```
regress-species --train four.csv --test four.csv --model parallel
```

Give each number to three significant digits or more.
*/
#include <exercise.hpp>

// Which slope gives the least loss?
double best_shared_slope() {
    return 0;
}

// With that slope, what is the Pidgeys' bias?
double pidgey_bias() {
    return 0;
}
