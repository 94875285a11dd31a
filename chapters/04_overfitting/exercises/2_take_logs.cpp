/**
Implement: a curve with two parameters

Adding powers is not the only way to bend. The *power law* $y = a x^k$ is a curve with only two
parameters. It is not linear in $k$, but take logarithms and it becomes a line:

$$ \log y = \log a + k \log x. $$

Fit that line by least squares to the logarithms of the examples `x` and `y`. Return the power
law's prediction of $y$ for each input in `asked`. All the numbers are positive, and at least
two inputs differ.

`each(v, [](double e) { return std::log(e); })` takes the logarithm of every element of `v`, and
`least_squares(features, targets).theta` holds the best parameters for some features.
*/
#include <exercise.hpp>

using namespace regress;

Vector power_law(const Vector& x, const Vector& y, const Vector& asked) {
    not_written_yet();
}
