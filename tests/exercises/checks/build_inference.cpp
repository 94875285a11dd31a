#include "loops.hpp"
#include "multipliers.hpp"

#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

struct Case {
    Features x;
    Vector y;
};

// In the first, N, N - 1, N - p, N - p - 1 and p all differ, and no column is centred.
const std::vector<Case> cases{
    {polynomial("x", vector_of({1, 2, 3, 5, 6, 10}), 1), vector_of({2, 1, 6, 9, 7, 12})},
    {polynomial("x", vector_of({-2, -1, 0, 1, 3, 4, 6}), 2), vector_of({7, 1, 2, 0, 9, 4, 8})},
    {polynomial("x", vector_of({-1, 0, 1}), 1), vector_of({1, 5, 3})}};

Vector residuals_of(const Case& c) {
    return residuals(c.y, predict(c.x, least_squares(c.x, c.y).theta));
}

Vector squared(const Vector& v) {
    return element_prod(v, v);
}

Vector variances_with(const Matrix& a, const Vector& noise) {
    return transposed_times(element_prod(a, a), squared(noise));
}

const char* const no_roots = "Those are the variances. Take their roots.";
const char* const runs_on = "Each sum includes the one before. Start each at 0.";
const char* const uses_targets = "That uses the targets where the residuals belong. Fit first, "
                                 "and subtract the predictions.";
const char* const uses_x = "That uses the columns of x where their multipliers belong.";

void try_multipliers(const Features& x) {
    const Matrix a = multipliers_of(x);
    const auto by_column = [&](const std::function<Vector(const Vector&, const Vector&)>& f) {
        Matrix m = a;
        for (std::size_t i = 0; i < a.size2(); ++i) {
            const Vector own = column(a, i);
            column(m, i) = f(column(x.x, i), own / inner_prod(own, own));
        }
        return m;
    };
    const auto over_squares = [](const Vector& v) { return Vector(v / inner_prod(v, v)); };
    Trial trial("multipliers");
    trial.given("x", x);
    add_missed_edges(trial, a, 0 * a);
    // Each of these gets a column v of x, and its residuals u from the other columns.
    trial
        .mistake(by_column([](auto&, auto& u) { return u; }),
                 "Those are the residuals u. Divide each column by its u · u.")
        .mistake(by_column([](auto&, auto& u) { return Vector(u / norm_2(u)); }),
                 "That divides u by its length. Divide by u · u, which is the length squared.")
        .mistake(by_column([](auto& v, auto& u) { return Vector(u / inner_prod(v, v)); }),
                 "That divides u by the column's own sum of squares. Divide by u · u.")
        .mistake(by_column([&](auto& v, auto&) { return over_squares(v); }),
                 "That uses each column as it is. Use its residuals u, after a fit to the "
                 "other columns.")
        .mistake(by_column([&](auto& v, auto& u) { return over_squares(v - u); }),
                 "That uses what the other columns predict. u is what they leave: the column "
                 "minus that prediction.")
        .mistake(by_column([&](auto&, auto& u) { return running_sums(over_squares(u)); }),
                 "The ones of earlier rows are still in the targets. Start each row's targets "
                 "from zeros.")
        .mistake(Matrix(-a),
                 "The sign is flipped: a residual is the column minus its prediction.")
        .mistake(Matrix(trans(a)), "Rows and columns are swapped. Give each example a row.")
        .if_nan("Do you set a column to zeros, as the chapter does? The library's solver skips "
                "such a column, but in yours it puts a 0 on the diagonal of A, and elimination "
                "divides by that. Fit to a matrix with one column fewer instead. Leaving the "
                "column in fails too: it predicts itself, so u is 0.")
        .otherwise(
            "Column i is u / (u · u), where u is what a fit to the other columns leaves of "
            "column i. Or row n is the fit to targets that are all 0, but for a 1 in row n.")
        .expect(a, [&] { return chapter11::multipliers(x.x); });
}

void try_leverages(const Features& x) {
    const Matrix a = multipliers_of(x);
    const Matrix terms = trans(element_prod(x.x, a));
    const Vector h = leverages(x);
    const Vector one(h.size(), 1.0);
    Trial trial("leverages");
    trial.given("x", x);
    add_short_sums(trial, translated("column"), a.size2(),
                   [&](const Rows& columns) { return column_sums(pick(terms, columns)); });
    add_missed_ends(trial, translated("row"), h, 0 * h);
    trial
        .mistake(column_sums(trans(element_prod(a, a))),
                 "That multiplies the row's multipliers by themselves. Multiply each by its "
                 "feature, x(n, i).")
        .mistake(column_sums(trans(element_prod(x.x, x.x))),
                 "That multiplies the row's features by themselves. Multiply each by its "
                 "multiplier.")
        .mistake(
            column_sums(trans(a)),
            "That adds the row's multipliers as they are. Multiply each by its feature first.")
        .mistake(column_sums(element_prod(terms, terms)),
                 "The products are squared. Add them as they are.")
        .mistake(column_sums(trans(terms)),
                 "The sums go down the columns. A leverage is a sum along one row.")
        .mistake(one, "That adds the multipliers of every target in the prediction, which make "
                      "1. Keep only the row's own.")
        .mistake(one - h, "That is 1 - h. Return h itself.")
        .mistake(roots(h), "Those are the roots of the leverages. Take no root.")
        .mistake(running_sums(h), runs_on)
        .otherwise("Multiply each of a row's features by its multiplier, and add.")
        .expect(h, [&] { return chapter11::leverages(x.x); });
}

void try_classical(const Case& c) {
    const Matrix a = multipliers_of(c.x);
    const auto n = static_cast<double>(a.size1());
    const auto p = static_cast<double>(a.size2());
    const Vector one(a.size1(), 1.0);
    const Vector lengths = roots(variances_with(a, one));
    const double loss = sum(squared(residuals_of(c)));
    const auto dividing_by = [&](double count) {
        return Vector(std::sqrt(loss / count) * lengths);
    };
    const double s = std::sqrt(loss / (n - p));
    const Vector errors = s * lengths;
    const char* unsquared = "The multipliers are added without being squared. A length is the "
                            "root of a sum of squares.";
    const char* too_free = "That leaves too many degrees of freedom. Each coefficient uses one "
                           "up, the bias too, so divide by N - p.";
    Trial trial("classical_errors");
    trial.given("x", c.x).given("y", c.y);
    add_short_sums(trial, translated("row"), a.size1(), [&](const Rows& rows) {
        return Answer(s * roots(variances_with(pick(a, rows), pick(one, rows))));
    });
    add_missed_ends(trial, translated("coefficient"), errors, 0 * errors);
    trial.mistake(dividing_by(n), "Divide the loss by N - p, and not by N.")
        .mistake(dividing_by(n - 1), too_free)
        .mistake(dividing_by(n - p + 1), too_free)
        .mistake(dividing_by(n - 2),
                 "That divides by N - 2, which suits only a line. Divide by N - p.")
        .mistake(dividing_by(n - p - 1),
                 "That divides by N - p - 1. The bias is among the p columns already.")
        .mistake(dividing_by(p), "That divides the loss by p. Divide it by N - p.")
        .mistake(dividing_by(1), "The loss is not divided by its degrees of freedom, N - p.")
        .mistake(dividing_by(n * (n - p)),
                 "That divides by N as well as by N - p. s² is the sum of the squared "
                 "residuals over N - p, and the multipliers do the rest.")
        .mistake(dividing_by((n - p) * (n - p)),
                 "The root is taken before the division. Divide the loss by N - p first.")
        .mistake(squared(errors), no_roots)
        .mistake(s * errors, "That multiplies by s², the variance of the noise. Take its root.")
        .mistake(std::sqrt(s) * lengths,
                 "s is under the root without being squared. Multiply by it outside.")
        .mistake(s * squared(lengths), "That multiplies s by the sum of the squared "
                                       "multipliers. Take the root of that sum.")
        .mistake(lengths, "Those are the lengths of the multipliers. Multiply them by s.")
        .mistake(Vector(a.size2(), s), "That is s, the noise of one row. Multiply it by the "
                                       "length of each coefficient's multipliers.")
        .mistake(each(lengths, [&](double length) { return s / length; }),
                 "That divides s by the length of the multipliers. Multiply by it: it is the "
                 "length of u that divides.")
        .mistake(s * column_sums(a), unsquared)
        .mistake(s * tabulated(a.size2(), [&](std::size_t i) { return norm_1(column(a, i)); }),
                 unsquared)
        .mistake(s * roots(variances_with(c.x.x, one)), uses_x)
        .mistake(roots(running_sums(squared(errors))), runs_on)
        .mistake(norm_2(c.y) / std::sqrt(n - p) * lengths, uses_targets)
        .otherwise("s is the root of the loss over N - p. Multiply it by the length of each "
                   "column of multipliers.")
        .expect(errors, [&] { return chapter11::classical_errors(c.x.x, c.y); });
}

void try_robust(const Case& c) {
    const Matrix a = multipliers_of(c.x);
    const auto n = static_cast<double>(a.size1());
    const auto p = static_cast<double>(a.size2());
    const Vector r = residuals_of(c);
    const Vector h = leverages(c.x);
    const Vector one(h.size(), 1.0);
    const Vector e = element_div(r, one - h);
    const auto with = [&](const Vector& noise) { return roots(variances_with(a, noise)); };
    const auto over = [&](const Vector& divisors) { return with(element_div(r, divisors)); };
    const Vector errors = with(e);
    const char* divisor =
        "The residuals get the wrong divisor. It is 1 - h, for each row's own leverage h.";
    const char* unsquared = "The products are added before they are squared. Square each, add, "
                            "and take the root last.";
    const char* averaged = "The sum is averaged. The multipliers allow for the number of rows "
                           "already, so do not divide.";
    const char* pooled = "That gives every row the same noise. Multiply each row's multiplier "
                         "by its own held-out residual.";
    Trial trial("robust_errors");
    trial.given("x", c.x).given("y", c.y);
    add_short_sums(trial, translated("row"), a.size1(), [&](const Rows& rows) {
        return roots(variances_with(pick(a, rows), pick(e, rows)));
    });
    add_missed_ends(trial, translated("coefficient"), errors, 0 * errors);
    const Vector sums = transposed_times(a, e);
    trial.mistake(with(r), "Those use the ordinary residuals. Divide each by 1 - h.")
        .mistake(over(roots(one - h)), "Divide by 1 - h before you square, not after.")
        .mistake(over(squared(one - h)), "The residuals are divided by 1 - h twice. Squaring "
                                         "the product squares that divisor already.")
        .mistake(with(element_prod(r, one - h)),
                 "That multiplies the residuals by 1 - h. Divide, since a held-out residual is "
                 "the larger.")
        .mistake(with(r - h), "C++ divides before it subtracts. Put 1 - h in brackets.")
        .mistake(over(h), divisor)
        .mistake(over(one + h), divisor)
        .mistake(over(one - squared(h)), divisor)
        .mistake(tabulated(a.size2(), [&](std::size_t i) { return with(r)[i] / (1 - h[i]); }),
                 divisor)
        .mistake(with(element_div(c.y, one - h)), uses_targets)
        .mistake(roots(variances_with(c.x.x, e)), uses_x)
        .mistake(squared(errors), no_roots)
        .mistake(roots(transposed_times(a, squared(e))),
                 "Only the residuals are squared. Square the multipliers too.")
        .mistake(sums, unsquared)
        .mistake(roots(squared(sums)), unsquared)
        .mistake(
            tabulated(a.size2(),
                      [&](std::size_t i) { return norm_1(element_prod(column(a, i), e)); }),
            unsquared)
        .mistake(errors / std::sqrt(n), averaged)
        .mistake(errors / std::sqrt(n - p), averaged)
        .mistake(with(norm_2(r) / std::sqrt(n - p) * one), pooled)
        .mistake(with(norm_2(e) / std::sqrt(n - p) * one), pooled)
        .mistake(with(norm_2(e) / std::sqrt(n) * one), pooled)
        .mistake(with(norm_2(e) * one), pooled)
        .mistake(roots(running_sums(squared(errors))), runs_on)
        .if_nan("A negative number has no root either. Square the whole product, of the "
                "multiplier and the held-out residual, before you add.")
        .otherwise("Square each multiplier times r / (1 - h), add, and take the root.")
        .expect(errors, [&] { return chapter11::robust_errors(c.x.x, c.y); });
}

} // namespace

BOOST_AUTO_TEST_CASE(the_multipliers_and_then_the_leverages) {
    for (const auto attempt : {try_multipliers, try_leverages}) {
        for (const Case& c : cases) {
            attempt(c.x);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_classical_errors_and_then_the_robust_ones) {
    for (const auto attempt : {try_classical, try_robust}) {
        for (const Case& c : cases) {
            attempt(c);
        }
    }
}

// wrong: and not by N
// - x.size1() - x.size2()
// + x.size1()

// wrong: ordinary residuals
// - e[n] /= 1 - h[n];

// wrong: before you square
// - 1 - h[n]
// + std::sqrt(1 - h[n])

// wrong: set a column to zeros
// - row(a, n) = chapter4::least_squares(x, y);
// + if (n < x.size2()) { Matrix o = x; column(o, n) *= 0; Vector u = residuals_of(o,
// +  column(x, n)); column(a, n) = u / inner_prod(u, u); }

// wrong: The ones of earlier rows are still in the targets
// - y[n] = 1;
// + for (std::size_t k = 0; k <= n; ++k) y[k] = 1;

// wrong: Those are the residuals u
// - return a;
// + for (std::size_t i = 0; i < a.size2(); ++i) { double d = inner_prod(column(a, i),
// +  column(a, i)); column(a, i) /= d; } return a;

// wrong: That divides u by its length
// - return a;
// + for (std::size_t i = 0; i < a.size2(); ++i) { double d = norm_2(column(a, i)); column(a,
// +  i) /= d; } return a;

// wrong: That uses each column as it is
// - return a;
// + for (std::size_t i = 0; i < a.size2(); ++i) { column(a, i) = column(x, i) /
// +  inner_prod(column(x, i), column(x, i)); } return a;

// wrong: That multiplies the row's multipliers by themselves
// - row(x, n), row(a, n)
// + row(a, n), row(a, n)

// wrong: That adds the row's multipliers as they are
// - inner_prod(row(x, n), row(a, n))
// + sum(row(a, n))

// wrong: That leaves too many degrees of freedom
// - x.size1() - x.size2()
// + x.size1() - 1

// wrong: That divides by N - p - 1
// - x.size1() - x.size2()
// + x.size1() - x.size2() - 1

// wrong: That multiplies by s², the variance of the noise
// - Vector(y.size(), s)
// + Vector(y.size(), s * s)

// wrong: That multiplies the residuals by 1 - h
// - e[n] /=
// + e[n] *=

// wrong: The residuals get the wrong divisor
// - /= 1 - h[n]
// + /= h[n]

// wrong: That divides u by the column's own sum of squares
// - return a;
// + for (std::size_t i = 0; i < a.size2(); ++i) { column(a, i) /= std::pow(norm_2(column(a,
// +  i)) * norm_2(column(x, i)), 2); } return a;

// wrong: That uses what the other columns predict
// - return a;
// + for (std::size_t i = 0; i < a.size2(); ++i) { const Vector v = column(x, i) - column(a,
// +  i) / std::pow(norm_2(column(a, i)), 2); column(a, i) = v / inner_prod(v, v); } return a;

// wrong: The sign is flipped
// - return a;
// + return -a;

// wrong: That multiplies the row's features by themselves
// - row(x, n), row(a, n)
// + row(x, n), row(x, n)

// wrong: The products are squared
// - inner_prod(row(x, n), row(a, n))
// + std::pow(norm_2(element_prod(row(x, n), row(a, n))), 2)

// wrong: The sums go down the columns
// - return h;
// + return prod(trans(element_prod(x, a)), Vector(x.size1(), 1.0));

// wrong: That adds the multipliers of every target in the prediction, which
// - inner_prod(row(x, n), row(a, n))
// + sum(prod(a, row(x, n)))

// wrong: That is 1 - h
// - h[n] =
// + h[n] = 1 -

// wrong: Those are the roots of the leverages
// - inner_prod(row(x, n), row(a, n))
// + std::sqrt(inner_prod(row(x, n), row(a, n)))

// wrong: Each sum includes the one before
// - h[n] =
// + h[n] = (n > 0 ? h[n - 1] : 0) +

// wrong: That divides by N - 2, which suits only a line
// - x.size1() - x.size2()
// + x.size1() - 2

// wrong: That divides the loss by p
// - x.size1() - x.size2()
// + x.size2()

// wrong: The loss is not divided by its degrees of freedom, N - p
// - / std::sqrt(spare)

// wrong: That divides by N as well as by N - p
// - std::sqrt(spare)
// + std::sqrt(spare * y.size())

// wrong: The root is taken before the division
// - std::sqrt(spare)
// + spare

// wrong: s is under the root without being squared
// - y.size(), s)
// + y.size(), std::sqrt(s))

// wrong: That multiplies s by the sum of the squared multipliers
// - norm_2(element_prod(column(a, i), noise))
// + noise[0] * inner_prod(column(a, i), column(a, i))

// wrong: Those are the lengths of the multipliers
// - y.size(), s)
// + y.size(), 1.0)

// wrong: That is s, the noise of one row
// - errors_given(x, Vector(y.size(), s))
// + Vector(x.size2(), s)

// wrong: That divides s by the length of the multipliers
// - norm_2(element_prod(column(a, i), noise))
// + noise[0] / norm_2(column(a, i))

// wrong: The multipliers are added without being squared
// - norm_2(element_prod
// + sum(element_prod

// wrong: That uses the columns of x where their multipliers belong
// - column(a, i)
// + column(x, i)

// wrong: That uses the targets where the residuals belong
// - norm_2(residuals_of(x, y))
// + norm_2(y)

// wrong: The residuals are divided by 1 - h twice
// - /= 1 - h[n]
// + /= std::pow(1 - h[n], 2)

// wrong: C++ divides before it subtracts
// - e[n] /= 1 - h[n]
// + e[n] = e[n] / 1 - h[n]

// wrong: The products are added before they are squared
// - errors_given(x, e)
// + prod(e, multipliers(x))

// wrong: The sum is averaged
// - errors_given(x, e)
// + errors_given(x, e) / std::sqrt(e.size())

// wrong: That gives every row the same noise
// - errors_given(x, e)
// + errors_given(x, Vector(e.size(), norm_2(e)))

// wrong: Only the residuals are squared
// - return errors_given(x, e);
// + Vector v = prod(element_prod(e, e), multipliers(x)); for (double& sum : v) { sum =
// +  std::sqrt(sum); } return v;
