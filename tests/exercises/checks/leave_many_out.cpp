#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector leave_many_out(const Matrix& h, const Vector& r, const Rows& fold);

namespace {

void try_on(const Features& x, const Vector& y, const Rows& fold) {
    const auto fitted = [&](const Vector& targets) {
        return predict(x, least_squares(x, targets).theta);
    };
    Matrix h(y.size(), y.size());
    Rows kept;
    for (std::size_t m = 0; m < y.size(); ++m) {
        column(h, m) = fitted(ublas::unit_vector<double>(y.size(), m));
        if (std::count(fold.begin(), fold.end(), m) == 0) {
            kept.push_back(m);
        }
    }
    const Vector r = y - fitted(y);
    const Vector refitted = y - predict(x, least_squares(pick(x, kept), pick(y, kept)).theta);

    const std::size_t k = fold.size();
    Vector singly(k);
    Matrix added = ublas::identity_matrix<double>(k);
    for (std::size_t i = 0; i < k; ++i) {
        singly[i] = r[fold[i]] / (1 - h(fold[i], fold[i]));
        row(added, i) += pick(Vector(row(h, fold[i])), fold);
    }
    Trial("leave_many_out")
        .given("h", h)
        .given("r", r)
        .given("fold", fold)
        .mistake(singly,
                 "That leaves the rows out one at a time, but each nudge also moves the "
                 "predictions for the other rows of the fold.")
        .mistake(least_squares({added, std::vector<Term>(k)}, pick(r, fold)).theta,
                 "The sign of h is flipped. With one row, you should get r / (1 - h).")
        .mistake(pick(r, fold), "Those are the ordinary residuals.")
        .otherwise("Equation i is about row fold[i] of h and r, and only the fold's columns.")
        .expect(pick(refitted, fold), [&] { return leave_many_out(h, r, fold); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_folds) {
    try_on(ones(4), vector_of({1, 3, 6, 10}), {2, 3});
    try_on(ones(4), vector_of({1, 3, 6, 10}), {1});
    Generator generator(1);
    Rows fold;
    for (const std::size_t n : {7U, 2U, 11U, 0U, 5U, 9U}) {
        fold.push_back(n);
        const Features x = polynomial("x", real_numbers(generator, 14, -2, 2), 2);
        try_on(x, whole_numbers(generator, 14, -20, 20), fold);
    }
}

// wrong: one at a time
// - a(i, j) -= h(fold[i], fold[j]);
// + a(i, j) -= i == j ? h(fold[i], fold[j]) : 0;

// wrong: sign of h
// - a(i, j) -= h
// + a(i, j) += h
