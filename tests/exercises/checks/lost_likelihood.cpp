#include <check.hpp>

#include <boost/math/constants/constants.hpp>

using namespace regress;
using namespace regress::check;

double log_likelihood(const Vector& r, double sigma);

namespace {

void try_on(const Vector& r, double sigma, const char* if_zero = "A density has become 0.") {
    const double squares = inner_prod(r, r) / (2 * sigma * sigma);
    const double front = std::log(sigma * boost::math::double_constants::root_two_pi);
    const double right = -squares - static_cast<double>(r.size()) * front;
    Trial("log_likelihood")
        .given("r", r)
        .given("sigma", sigma)
        .symptom(-std::numeric_limits<double>::infinity(), if_zero)
        .mistake(-right, "The sign is flipped: return ln ℓ, and not -ln ℓ.")
        .mistake(-squares, "The factor in front of the bell is missing.")
        .mistake(-squares - front, "The factor in front of the bell counts once per example.")
        .mistake(right + 1, "That is 1 too much. A product starts at 1, but a sum at 0.")
        .otherwise("Take the logarithm of one density on paper, and compare it with your code.")
        .expect(right, [&] { return log_likelihood(r, sigma); });
}

} // namespace

BOOST_AUTO_TEST_CASE(few_examples_then_many_then_an_outlier) {
    try_on(vector_of({2, -4}), 2);
    Generator generator(4);
    try_on(whole_numbers(generator, 300, -150, 150), 100,
           "That is the logarithm of 0. No density here is 0, but what about their product?");
    try_on(vector_of({1, 100}), 2,
           "Many examples work now, but one wild miss does not. Its density alone is too small "
           "for a double.");
    try_on(vector_of({3, -1e6}), 0.5);
    for (const double sigma : {0.001, 0.3, 40.0}) {
        try_on(real_numbers(generator, 2000, -sigma, sigma), sigma);
    }
}

// wrong: their product
// - return total;
// + return std::log(std::exp(total));

// wrong: one wild miss
// - total += log_bell
// + total += std::log(std::exp(log_bell))

// wrong: a sum at 0
// - total = 0
// + total = 1
