/**
Find the bug: the missing money

You have fitted `log(price)` by least squares, and want to know what a list of flats will
fetch in total. `log_predictions` holds the model's prediction for each of them.

To allow for the noise, suppose that a flat's real log price is its prediction
plus one of the training residuals in `noise`, each as likely as any other. `expected_total`
should return what the prices then add up to, on average.

Its totals come out too low, and the noisier the market, the more is missing. Mend the function.
There is at least one residual.
*/
#include <exercise.hpp>

using namespace regress;

double expected_total(const Vector& log_predictions, const Vector& noise) {
    const double allowance = std::exp(mean(noise));
    double total = 0;
    for (const double prediction : log_predictions) {
        total += std::exp(prediction) * allowance;
    }
    return total;
}
