/**
Predict: certainty from a photocopier

Save these five lines as `four.csv`:

```
x,y
-3,5
-1,7
1,11
3,17
```

Their best line is $\hat y = 10 + 2x$. Work out the numbers below on paper, to three significant
digits. Then run this command, and run it again once you have put each row in the file twice.

```
regress-fit four.csv 'y ~ x' --classical
```
*/
#include <exercise.hpp>

// What is the slope's classical standard error?
double error_with_four() {
    return 0;
}

// Where does its 95% interval end, at the top? For 2 degrees of freedom, t* is 4.303.
double top_of_interval() {
    return 0;
}

// What is the standard error with each row twice?
double error_with_eight() {
    return 0;
}
