#include <check.hpp>

using namespace regress;
using namespace regress::check;

double expected_total(const Vector& log_predictions, const Vector& noise);

namespace {

void try_on(const Vector& predictions, const Vector& noise) {
    const auto count = static_cast<double>(noise.size());
    double total = 0;
    double plain = 0;
    for (const double prediction : predictions) {
        plain += std::exp(prediction);
        for (const double r : noise) {
            total += std::exp(prediction + r) / count;
        }
    }
    Trial("expected_total")
        .given("log_predictions", predictions)
        .given("noise", noise)
        .mistake(plain * std::exp(mean(noise)),
                 "The residuals cancel in logarithms, but their effects on the price do not.")
        .mistake(total * count, "That adds up the possible prices. Take their mean.")
        .mistake(plain * std::exp(inner_prod(noise, noise) / count / 2),
                 "That would suit Gaussian noise. Use the residuals as they are.")
        .otherwise("List the prices that one flat might fetch, and average them.")
        .expect(total, [&] { return expected_total(predictions, noise); });
}

} // namespace

BOOST_AUTO_TEST_CASE(double_or_half_then_seeded_markets) {
    try_on(vector_of({std::log(100)}), vector_of({std::log(2), -std::log(2)}));
    try_on(vector_of({1, 2}), vector_of({0}));
    Generator generator(1);
    for (std::size_t flats = 1; flats <= 8; ++flats) {
        const Vector noise = real_numbers(generator, 11 - flats, -1, 1);
        try_on(real_numbers(generator, flats, 4, 7), noise - Vector(noise.size(), mean(noise)));
    }
}

// wrong: Take their mean
// - mean(each(
// + sum(each(

// wrong: Gaussian noise
// - mean(each(noise, [](double r) { return std::exp(r); }))
// + std::exp(mean(element_prod(noise, noise)) / 2)
