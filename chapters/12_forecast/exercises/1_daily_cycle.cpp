/**
Predict: the same every day

A town measures its air four times a day, and every day is alike:

```
20, 80, 140, 80, 20, 80, 140, 80, 20, ...
```

The series goes on for years. We forecast half a day ahead, which is two readings. Work out the
numbers below on paper, to three significant digits.
*/
#include <exercise.hpp>

// What is the RMSE of the mean baseline?
double rmse_of_the_mean() {
    return 0;
}

// What is the RMSE of the persistence baseline?
double rmse_of_persistence() {
    return 0;
}

// Least squares fits the forecast b + w * (the reading now). What is w?
double weight_of_now() {
    return 0;
}
