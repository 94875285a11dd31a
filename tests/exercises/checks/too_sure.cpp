#include "multipliers.hpp"

#include <check.hpp>

using namespace regress;
using namespace regress::check;

double new_row_error(const Vector& x, const Vector& y, double at);

namespace {

void try_on(const Vector& x, const Vector& y, double at) {
    const Features line = polynomial("x", x, 1);
    const double loss = squared_loss(y, predict(line, least_squares(line, y).theta));
    const Vector a = times(multipliers_of(line), vector_of({1, at}));
    const auto error = [&](double own_noise, std::size_t used) {
        return std::sqrt((own_noise + inner_prod(a, a)) * loss /
                         static_cast<double>(x.size() - used));
    };
    const std::string no_noise = "That is an error for the mean. A new row has its own noise.";
    Trial("new_row_error")
        .given("x", x)
        .given("y", y)
        .given("at", at)
        .mistake(error(0, 1), no_noise)
        .mistake(error(0, 2), no_noise)
        .mistake(error(1, 1), "One bug is left. Count the degrees of freedom.")
        .mistake(error(0, 2) + std::sqrt(loss / static_cast<double>(x.size() - 2)),
                 "Independent errors add by their squares, under the root.")
        .otherwise("Add three variances: the height's, the slope's, and the new row's own.")
        .expect(error(1, 2), [&] { return new_row_error(x, y, at); });
}

} // namespace

BOOST_AUTO_TEST_CASE(in_the_middle_then_far_out) {
    try_on(vector_of({-1, 0, 1}), vector_of({1, 5, 3}), 0);
    Generator generator(114);
    for (const double at : {2.0, -7.0, 30.0}) {
        const Vector x = real_numbers(generator, 7, 0, 10);
        try_on(x, whole_numbers(generator, 7, 0, 20), at);
    }
}

// wrong: its own noise
// - s_squared + of_height
// + of_height

// wrong: degrees of freedom
// - count - 2
// + count - 1
