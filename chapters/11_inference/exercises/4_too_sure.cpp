/**
Find the bug: too sure by far

This function fits a line, and should give the standard error for the prediction interval of one
new row at the input `at`. But in tidy worlds of 100 rows, its "95%" intervals miss most new rows.
There are two bugs, and the smaller matters only when rows are few.
*/
#include <exercise.hpp>

using namespace regress;

double new_row_error(const Vector& x, const Vector& y, double at) {
    const auto count = static_cast<double>(x.size());
    const Features line = polynomial("x", x, 1);
    const double loss = squared_loss(y, predict(line, least_squares(line, y).theta));
    const double s_squared = loss / (count - 1);
    const Vector u = x - Vector(x.size(), mean(x));
    const double of_height = s_squared / count;
    const double of_slope = s_squared / inner_prod(u, u) * std::pow(at - mean(x), 2);
    return std::sqrt(of_height + of_slope);
}
