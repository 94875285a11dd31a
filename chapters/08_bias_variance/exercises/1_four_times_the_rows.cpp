/**
Predict: four times the rows

The model of degree 0 predicts the mean outcome of its training rows, whatever the CP. Give each
world 240 rows instead of 60. By what factor is the model's variance multiplied? And its bias²?
Make each function return its factor, to within 0.05. Then compare these two runs:

```
regress-bias-variance --degree 0 --rows 60
regress-bias-variance --degree 0 --rows 240
```
*/
#include <exercise.hpp>

// The variance with 240 rows, divided by the variance with 60.
double variance_factor() {
    return 0;
}

// The bias² with 240 rows, divided by the bias² with 60.
double bias_factor() {
    return 0;
}
