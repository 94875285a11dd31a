#include "multipliers.hpp"

#include <check.hpp>

using namespace regress;
using namespace regress::check;

double error_of_difference(const Features& features, const Vector& y, std::size_t i,
                           std::size_t j);

namespace {

void try_on(const Features& features, const Vector& y, std::size_t i, std::size_t j) {
    const Matrix a = multipliers_of(features);
    const Vector first = column(a, i);
    const Vector second = column(a, j);
    const double loss = squared_loss(y, predict(features, least_squares(features, y).theta));
    const double s = std::sqrt(loss / static_cast<double>(y.size() - features.terms.size()));
    Trial("error_of_difference")
        .given("features", features)
        .given("y", y)
        .given("i", i)
        .given("j", j)
        .mistake(s * std::hypot(norm_2(first), norm_2(second)),
                 "That adds the variances, as if the two coefficients were independent.")
        .mistake(s * (norm_2(first) - norm_2(second)),
                 "Errors do not subtract. Subtract the multipliers, and then take the length.")
        .mistake(s * norm_2(first + second), "That is the error of their sum.")
        .mistake(std::sqrt(loss / static_cast<double>(y.size())) * norm_2(first - second),
                 "Divide the loss by N - p, and not by N.")
        .otherwise("Multiply s by the length of the difference's own multipliers.")
        .expect(s * norm_2(first - second),
                [&] { return error_of_difference(features, y, i, j); });
}

} // namespace

BOOST_AUTO_TEST_CASE(a_line_then_curves) {
    try_on(polynomial("x", vector_of({0, 1, 2}), 1), vector_of({1, 5, 3}), 0, 1);
    Generator generator(112);
    for (std::size_t i = 1; i <= 3; ++i) {
        const Features cubic = polynomial("x", real_numbers(generator, 9, -1, 3), 3);
        try_on(cubic, whole_numbers(generator, 9, 0, 20), i, i - 1);
    }
}

// wrong: as if the two coefficients were independent
// - norm_2(first - second)
// + std::hypot(norm_2(first), norm_2(second))

// wrong: their sum
// - first - second
// + first + second
