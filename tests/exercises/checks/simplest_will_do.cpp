#include <check.hpp>

using namespace regress;
using namespace regress::check;

std::size_t simplest_will_do(const Matrix& e);

namespace {

enum class Slip { none, unpaired, deviation, unsquared, no_allowance };

std::size_t choice(const Matrix& e, Slip slip) {
    const Matrix losses = slip == Slip::unsquared ? e : element_prod(e, e);
    const Vector totals = transposed_times(losses, Vector(losses.size1(), 1.0));
    const auto best = static_cast<std::size_t>(std::min_element(totals.begin(), totals.end()) -
                                               totals.begin());
    for (std::size_t j = 0; j < best && slip != Slip::no_allowance; ++j) {
        const Vector d = column(losses, j) - column(losses, best);
        const Vector v = slip == Slip::unpaired ? Vector(column(losses, best)) : d;
        const double s = rmse(v, Vector(v.size(), mean(v)));
        const auto count = static_cast<double>(v.size());
        if (mean(d) <= (slip == Slip::deviation ? s : s / std::sqrt(count - 1))) {
            return j;
        }
    }
    return best;
}

void try_on(const std::vector<Vector>& models) {
    Matrix e(models[0].size(), models.size());
    for (std::size_t j = 0; j < models.size(); ++j) {
        column(e, j) = models[j];
    }
    Trial("simplest_will_do")
        .given("e", e)
        .mistake(choice(e, Slip::no_allowance),
                 "That is the best model, but a simpler one is within a standard error of it.")
        .mistake(choice(e, Slip::unpaired),
                 "That model will not do." +
                     to_check("Is your standard error that of the paired differences?"))
        .mistake(choice(e, Slip::deviation),
                 "That model will not do." +
                     to_check("A standard error is smaller than a standard deviation: divide "
                              "by N (N - 1) under the root."))
        .mistake(choice(e, Slip::unsquared), "Square the residuals before you compare them.")
        .otherwise("Find the best column, then the first whose mean of d is at most its SE.")
        .expect(choice(e, Slip::none), [&] { return simplest_will_do(e); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_contests) {
    try_on({vector_of({0, 5}), vector_of({2, 4})});
    try_on({vector_of({2, 3, 9}), vector_of({1, 2, 9})});
    try_on({vector_of({1, 1, 3, 3, 1}), vector_of({1, 1, 1, 1, 1})});
    try_on({vector_of({-5, -6}), vector_of({1, 2})});
    try_on({vector_of({4, 7})});
    try_on({vector_of({1, 2}), vector_of({-1, 2})});
    Generator generator(1);
    for (std::size_t round = 0; round < 120; ++round) {
        std::vector<Vector> models;
        for (const double size : {10, 8, 7, 6, 7}) {
            models.push_back(real_numbers(generator, 3 + round % 9, -size, size));
        }
        try_on(models);
    }
}

// wrong: a simpler one is within
// - return j;
// + return best;

// wrong: paired differences
// - norm_2(d - Vector(d.size(), mean(d)))
// + norm_2(column(squares, best) - Vector(d.size(), mean(column(squares, best))))

// wrong: smaller than a standard deviation
// - count * (count - 1)
// + count
