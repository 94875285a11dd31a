/**
Residuals that cancel in logarithms do not cancel in money. Double and half of 100 average 125,
because exp bends upwards: good luck adds more than bad luck takes away. The mean of $e^r$ is
therefore above exp of the mean of $r$, unless all the residuals are equal.

So exp of a predicted logarithm is a typical price, and too low as an average. Multiplying it by
the mean of $e^r$ is known as the *smearing* correction. It is slight when the noise is small,
but unlike noise it does not average away over many flats.
*/
#include <exercise.hpp>

using namespace regress;

double expected_total(const Vector& log_predictions, const Vector& noise) {
    const double allowance = mean(each(noise, [](double r) { return std::exp(r); }));
    double total = 0;
    for (const double prediction : log_predictions) {
        total += std::exp(prediction) * allowance;
    }
    return total;
}
