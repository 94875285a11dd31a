/**
Predict: half scaled

The ten training CPs have mean 251 and a standard deviation of about 156. Somebody subtracts the
mean, but then divides by 10, and fits a line to $z = (x - 251) / 10$ with the loss
$L = \sum r^2$. Write down the Hessian, and work out the two numbers below to within 1%. Then run
`regress-scaling --subtract 251 --divide 10` and look at the valley.
*/
#include <exercise.hpp>

// What is the Hessian's condition number?
double half_scaled_kappa() {
    return 0;
}

// Above which learning rate does plain descent diverge?
double half_scaled_limit() {
    return 0;
}
