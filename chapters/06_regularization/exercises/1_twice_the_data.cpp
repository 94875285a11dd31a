/**
Predict: twice the data, the same price

Save these four lines as `few.csv`:

```
species,cp,cp_new,hp,weight,height
Pidgey,10,30,10,2,0.3
Pidgey,20,70,12,2,0.3
Pidgey,30,80,15,2,0.3
```

We fit a line in CP to them, by ridge with $\lambda = 600$. Work out the numbers below on paper.
Then run this command, and run it again once you have put each example in the file twice.

```
regress-regularization --train few.csv --test few.csv --model line --lambda 600
```

Give each number to three significant digits or more.
*/
#include <exercise.hpp>

// What is the weight with the three examples?
double weight_with_three() {
    return 0;
}

// What is the weight with each example twice, and λ still 600?
double weight_with_six() {
    return 0;
}

// Which λ would give the six examples the same line that 600 gave the three?
double matching_lambda() {
    return 0;
}
