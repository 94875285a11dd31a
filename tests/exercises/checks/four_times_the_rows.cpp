#include <check.hpp>

using namespace regress;
using namespace regress::check;

double variance_factor();
double bias_factor();

namespace {

// The mean outcome of so many Pidgeys, in each of many worlds.
Vector means_of(std::size_t rows, Generator& generator) {
    std::vector<double> means(2000);
    for (double& each_mean : means) {
        for (std::size_t n = 0; n < rows; ++n) {
            each_mean += random_evolution(all_species().front(), generator).cp_new;
        }
        each_mean /= static_cast<double>(rows);
    }
    return vector_of(means);
}

} // namespace

BOOST_AUTO_TEST_CASE(both_factors) {
    Generator generator(8);
    const Vector few = means_of(15, generator); // Only the ratio of the sizes matters.
    const Vector many = means_of(60, generator);
    const auto variance = [](const Vector& v) {
        return squared_loss(v, Vector(v.size(), mean(v))) / static_cast<double>(v.size());
    };
    const double y_star = 1500; // That of a strong Eevee.
    Trial("variance_factor")
        .within(0.08)
        .mistake(0.5, "That is the factor for the width of the fan. Variance is its square.")
        .mistake(1.0 / 16, "Each square is divided by 16, but there are four of them.")
        .mistake(4, "That is upside down: divide the variance with 240 rows by that with 60.")
        .otherwise("Think of the 240 rows as four separate sets of 60.")
        .expect_prediction(variance(many) / variance(few), variance_factor);
    Trial("bias_factor")
        .within(0.08)
        .mistake(0.25, "Bias is what is left once luck is averaged away. Rows only cut luck.")
        .otherwise("What is the mean prediction with 60 rows, and what with 240?")
        .expect_prediction(std::pow((mean(many) - y_star) / (mean(few) - y_star), 2),
                           bias_factor);
}

// wrong: width of the fan
// - 4.0 / 16
// + 0.5

// wrong: only cut luck
// - return 1;
// + return 0.25;
