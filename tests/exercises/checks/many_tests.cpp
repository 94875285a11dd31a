#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector holm(const Vector& p_values);

namespace {

void try_on(const Vector& p) {
    const auto product = [&](double value) {
        return value * sum(each(p, [&](double other) { return other >= value ? 1 : 0; }));
    };
    const Vector raised = each(p, [&](double value) {
        return largest(
            each(p, [&](double other) { return other <= value ? product(other) : 0; }));
    });
    const auto capped = [](const Vector& v) {
        return each(v, [](double value) { return std::min(value, 1.0); });
    };
    Vector sorted = capped(raised);
    std::sort(sorted.begin(), sorted.end());
    Trial("holm")
        .given("p_values", p)
        .mistake(capped(static_cast<double>(p.size()) * p),
                 "That is Bonferroni's. The factor should fall by 1 at each step.")
        .mistake(sorted, "The values are right, but not in their original order.")
        .mistake(
            capped(each(p, product)),
            "A larger p-value has overtaken a smaller one. Keep the largest result so far.")
        .mistake(raised, "A probability cannot be above 1.")
        .otherwise("Go from the smallest up, with the factors m, m - 1, and so on down to 1.")
        .expect(capped(raised), [&] { return holm(p); });
}

} // namespace

BOOST_AUTO_TEST_CASE(in_order_then_shuffled_close_large_and_tied) {
    try_on(vector_of({0.01, 0.04}));
    try_on(vector_of({0.3, 0.01, 0.04}));
    try_on(vector_of({0.02, 0.03, 0.025}));
    try_on(vector_of({0.9, 0.6, 0.01}));
    try_on(vector_of({0.02, 0.02, 0.5}));
    Generator generator(113);
    try_on(real_numbers(generator, 8, 0, 0.3));
}

// wrong: original order
// - corrected[order[k]]
// + corrected[k]

// wrong: overtaken
// - std::max(highest, product)
// + product

// wrong: above 1
// - std::min(highest, 1.0)
// + highest
