/**
The function gave the error of the *mean* at that input, which shrinks to nothing as the rows grow.
A new row also has its own noise. And $N - 1$ is the divisor for scatter about a mean: a line has
two coefficients, and leaves $N - 2$ degrees of freedom.
*/
#include <exercise.hpp>

using namespace regress;

double new_row_error(const Vector& x, const Vector& y, double at) {
    const auto count = static_cast<double>(x.size());
    const Features line = polynomial("x", x, 1);
    const double loss = squared_loss(y, predict(line, least_squares(line, y).theta));
    const double s_squared = loss / (count - 2);
    const Vector u = x - Vector(x.size(), mean(x));
    const double of_height = s_squared / count;
    const double of_slope = s_squared / inner_prod(u, u) * std::pow(at - mean(x), 2);
    return std::sqrt(s_squared + of_height + of_slope);
}
