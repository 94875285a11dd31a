#include <check.hpp>

#include <regress/learning/validation.hpp>

using namespace regress;
using namespace regress::check;

Vector clustered_errors(const Features& features, const Vector& y,
                        const std::vector<Rows>& groups);

namespace {

Vector jackknife(const Features& features, const Vector& y, const std::vector<Rows>& groups) {
    Vector errors(features.terms.size(), 0.0);
    for (const Rows& group : groups) {
        const Rows kept = all_but(group, y.size());
        const Vector move = least_squares(pick(features, kept), pick(y, kept)).theta -
                            least_squares(features, y).theta;
        for (std::size_t i = 0; i < errors.size(); ++i) {
            errors[i] = std::hypot(errors[i], move[i]);
        }
    }
    return errors;
}

void try_on(const Features& features, const Vector& y, const std::vector<Rows>& groups) {
    const Vector errors = jackknife(features, y, groups);
    Trial("clustered_errors")
        .given("features", features)
        .given("y", y)
        .given("groups", groups)
        .mistake(jackknife(features, y, deal(row_numbers(y.size()), y.size())),
                 "That is HC3, which drops one row at a time. Drop a whole group.")
        .mistake(element_prod(errors, errors), "Those are the variances. Take their roots.")
        .mistake(errors / std::sqrt(static_cast<double>(groups.size())),
                 "Add the squared moves, and do not average them.")
        .otherwise("Refit without each group, and measure the moves from the fit to all rows.")
        .expect(errors, [&] { return clustered_errors(features, y, groups); });
}

} // namespace

BOOST_AUTO_TEST_CASE(a_mean_then_curves) {
    try_on(ones(4), vector_of({1, 3, 7, 9}), {{0, 1}, {2, 3}});
    Generator generator(115);
    for (const std::size_t groups : {3U, 5U, 12U}) {
        const Features curve = polynomial("x", real_numbers(generator, 12, -2, 2), 2);
        const Vector y = whole_numbers(generator, 12, 0, 20);
        try_on(curve, y, deal(shuffled(row_numbers(12), generator), groups));
    }
}

// wrong: Take their roots
// - std::sqrt(variance)
// + variance

// wrong: do not average
// - element_prod(move, move)
// + element_prod(move, move) / static_cast<double>(groups.size())
