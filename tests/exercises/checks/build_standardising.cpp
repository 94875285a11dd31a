#include "loops.hpp"

#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

// The first is square, so that swapped indices give an answer to recognise, and not a crash.
const std::vector<Matrix> designs{matrix_of({{1, 2, 10}, {1, 4, 40}, {1, 9, 25}}),
                                  polynomial("x", vector_of({-2, 1, 4, 7, 0.5}), 3).x};

// Chapter 8 needs means and deviations where there is no column of ones.
const std::vector<Matrix> tables{designs[0], designs[1],
                                 powers("x", vector_of({2, 5, 6, 9}), 2).x};

const char* const along_rows = "That works along the rows. Go down each column, with x(n, i).";
const char* const by_columns =
    "That divides by the number of columns. Divide by the number of rows, x.size1().";
const char* const runs_on =
    "Each column's sum includes the one before. Start it at 0 for each column.";

Vector means_in(const Matrix& x) {
    return column_sums(x) / static_cast<double>(x.size1());
}

Matrix centred(const Matrix& x) {
    return x - outer_prod(Vector(x.size1(), 1.0), means_in(x));
}

Vector squares_in(const Matrix& x) {
    return column_sums(element_prod(x, x));
}

Vector deviations_in(const Matrix& x) {
    return roots(squares_in(centred(x)) / static_cast<double>(x.size1()));
}

void try_means(const Matrix& x) {
    const auto count = static_cast<double>(x.size1());
    const Vector sums = column_sums(x);
    const Vector means = sums / count;
    double carried = 0;
    Trial trial("means_of");
    trial.given("x", x);
    add_short_sums(trial, translated("row"), x.size1(), [&](const Rows& rows) {
        return Answer(column_sums(pick(x, rows)) / count);
    });
    add_missed_ends(trial, translated("column"), means, 0 * means);
    trial.mistake(sums, "Those are the sums. Divide by the number of rows.")
        .mistake(sums / static_cast<double>(x.size2()), by_columns)
        .mistake(sums / (count - 1), "That divides by N - 1. A mean divides by N.")
        .mistake(means_in(trans(x)), along_rows)
        .mistake(running_sums(means), runs_on)
        .mistake(each(sums, [&](double total) { return carried = (carried + total) / count; }),
                 runs_on)
        .mistake(tabulated(x.size2(),
                           [&](std::size_t i) {
                               const Vector v = column(x, i);
                               return std::accumulate(
                                   v.begin(), v.end(), 0.0,
                                   [&](double total, double e) { return (total + e) / count; });
                           }),
                 "The sum is divided after every row. Divide once, after the loop.")
        .otherwise("Go down each column, the first included, with a sum that starts at 0.")
        .expect(means, [&] { return chapter7::means_of(x); });
}

void try_deviations(const Matrix& x) {
    const auto count = static_cast<double>(x.size1());
    const Matrix d = centred(x);
    const Vector squares = squares_in(d);
    const Vector s = deviations_in(x);
    const Vector means = means_in(x);
    Trial trial("deviations_of");
    trial.given("x", x);
    add_short_sums(trial, translated("row"), x.size1(),
                   [&](const Rows& rows) { return roots(squares_in(pick(d, rows)) / count); });
    add_missed_ends(trial, translated("column"), s, 0 * s);
    Vector first_is_one = s;
    first_is_one[0] = 1;
    if (x.size1() == x.size2()) {
        trial.mistake(
            roots(squares_in(x - outer_prod(means, Vector(x.size2(), 1.0))) / count),
            "The means are indexed by the row. x(n, i) goes with the mean of column i.");
    }
    const Vector sizes =
        tabulated(x.size2(), [&](std::size_t i) { return norm_1(column(d, i)) / count; });
    const char* unsquared = "That averages the distances from the mean. Square each, average, "
                            "and take the root last.";
    trial.mistake(squares / count, "Those are the variances. Take their roots.")
        .mistake(roots(squares / (count - 1)), "Divide by N here, and not by N - 1.")
        .mistake(
            roots(squares),
            "The sum of squares is never divided. Divide it by N before you take the root.")
        .mistake(roots(squares) / count,
                 "The root is taken before the division. Divide by N first.")
        .mistake(roots(squares / static_cast<double>(x.size2())), by_columns)
        .mistake(roots(squares_in(x) / count), "The mean is not subtracted before squaring.")
        .mistake(roots(running_sums(squares) / count), runs_on)
        .mistake(deviations_in(trans(x)), along_rows)
        .mistake(sizes, unsquared)
        .mistake(roots(sizes), unsquared)
        .mistake(
            0 * s,
            "Every deviation is 0." +
                to_check("Distances from the mean add up to 0, so square each before you add."))
        .mistake(first_is_one, "Column 0 is given the deviation 1. Measure it like the others: "
                               "a column of ones has 0.")
        .if_nan("A negative number has no root either. Square each whole distance from the "
                "mean, in brackets.")
        .otherwise("Square each distance from the column's mean, average, and take the root.")
        .expect(s, [&] { return chapter7::deviations_of(x); });
}

void try_standardise(const Matrix& x, const Vector& m, const Vector& s) {
    const auto with = [&](const std::function<double(std::size_t, std::size_t)>& f) {
        return tabulated(x.size1(), x.size2(),
                         [&](std::size_t n, std::size_t i) { return i == 0 ? 1 : f(n, i); });
    };
    const auto by = [&](const Vector& centres, const Vector& units) {
        return with([&](auto n, auto i) { return (x(n, i) - centres[i]) / units[i]; });
    };
    const Matrix right = by(m, s);
    const Vector one(m.size(), 1.0);
    Matrix no_ones = right;
    column(no_ones, 0) *= 0;
    const char* own = "That measures these rows. Use the means and deviations that you are "
                      "given, which are the training set's.";
    Trial trial("standardise");
    trial.given("x", x).given("means", m).given("deviations", s);
    const Matrix yours = trial.run([&] { return chapter7::standardise(x, m, s); });
    trial.require(yours.data().empty() || std::isfinite(yours(0, 0)), Answer(right).text(),
                  yours,
                  "The column of ones is standardised too, but its deviation is 0, and nothing "
                  "can be divided by that. Start at column 1.");
    add_missed_edges(trial, right, x);
    if (x.size1() == x.size2()) {
        trial.mistake(
            with([&](auto n, auto i) { return (x(n, i) - m[n]) / s[n]; }),
            "The means and deviations are indexed by the row. Index them by the column.");
    }
    trial.mistake(by(means_in(x), deviations_in(x)), own)
        .mistake(by(means_in(x), s), own)
        .mistake(by(m, deviations_in(x)), own)
        .mistake(by(0 * m, s), "The mean is not subtracted.")
        .mistake(by(-m, s), "The mean is added. Subtract it.")
        .mistake(by(m, -s), "The sign is flipped: subtract the mean from the value.")
        .mistake(by(m, one), "The columns are centred, but not divided by their deviations.")
        .mistake(by(m, element_div(one, s)), "That multiplies by the deviation. Divide by it.")
        .mistake(by(m, element_prod(s, s)),
                 "That divides by the variance. Divide by the deviation itself.")
        .mistake(by(m, roots(s)),
                 "That divides by the root of the deviation. Its root has been taken already.")
        .mistake(by(s, m), "The means and the deviations have changed places.")
        .mistake(by(element_div(m, s), one),
                 "Only the mean is divided. Put the subtraction in brackets.")
        .mistake(by(element_prod(m, s), s),
                 "That divides first. Subtract the mean, and then divide.")
        .mistake(with([&](auto n, auto i) { return (x(n, i) - m[i - 1]) / s[i - 1]; }),
                 "Each column gets the mean and deviation of the one before. Both lists have "
                 "an element for column 0.")
        .mistake(no_ones, "The column of ones has become zeros. Leave it as it is.")
        .mistake(x, "Nothing has changed." +
                        to_check("Is the changed matrix the one that you return?"))
        .otherwise("Leave column 0 as it is, and subtract before you divide.")
        .expect(right, [&]() -> const Matrix& { return yours; });
}

void try_unstandardise(const Vector& theta, const Vector& m, const Vector& s) {
    const std::size_t p = theta.size();
    // The weights times this power of their deviations, after a bias of 0.
    const auto weights = [&](double power) {
        return tabulated(
            p, [&](std::size_t i) { return i == 0 ? 0 : theta[i] * std::pow(s[i], power); });
    };
    const auto with = [](double bias, Vector w) {
        w[0] = bias;
        return w;
    };
    const double b = theta[0];
    const Vector w = weights(-1);
    const double shift = inner_prod(w, m);
    const Vector right = with(b - shift, w);
    Trial trial("unstandardise");
    trial.given("theta", theta).given("means", m).given("deviations", s);
    const Vector yours = trial.run([&] { return chapter7::unstandardise(theta, m, s); });
    trial.require(yours.empty() || std::isfinite(yours[0]), Answer(right).text(), yours,
                  "The bias is no longer a finite number." +
                      to_check("deviations[0] is 0, and nothing can be divided by that. Loop "
                               "over the weights alone, from 1."));
    for (const double moved : {shift, inner_prod(weights(1), m), inner_prod(weights(0), m),
                               -inner_prod(weights(0), m), 0.0}) {
        trial.mistake(with(b - moved, weights(1)),
                      "The weights are multiplied by their deviations. Divide them.");
    }
    trial
        .mistake(theta, "Nothing has changed." +
                            to_check("Is the changed theta the one that you return?"))
        .mistake(with(b, w), "The weights are right, but the bias must make up for the means.")
        .mistake(with(b + shift, w),
                 "The bias moves the wrong way. It loses each new weight times its mean.")
        .mistake(with(-shift, w),
                 "The old bias is lost. Start from theta[0], and subtract from that.")
        .mistake(
            with(b - inner_prod(weights(0), m), w),
            "The bias is corrected with the old weights. Divide each by its deviation first.")
        .mistake(with(b - inner_prod(weights(-2), m), w),
                 "The bias's correction is divided by the deviation twice. The new weight "
                 "holds that division already.")
        .mistake(
            with(b - sum(w), w),
            "The bias's correction has lost the means. Multiply each new weight by its mean.")
        .mistake(with(b - w[p - 1] * m[p - 1], w),
                 "Only the last weight corrects the bias. Subtract a term for each, with -=.")
        .mistake(with(b - w[1] * m[1], w),
                 "Only the first weight corrects the bias. Subtract a term for each.")
        .mistake(with(b - shift, weights(0)),
                 "The bias is right, but the weights are not divided by their deviations.")
        .mistake(with(b - inner_prod(weights(0), m), weights(0)),
                 "The deviations are not used. Divide each weight by its own.")
        .mistake(with(b, weights(1) + m),
                 "That would turn a standardised value back into a raw one. A weight goes the "
                 "other way: multiply out b + w (x - m) / s.")
        .otherwise("Multiply out b + w (x - m) / s. The bias loses w m / s for each weight.")
        .expect(right, [&]() -> const Vector& { return yours; });
}

} // namespace

BOOST_AUTO_TEST_CASE(the_means_and_then_the_deviations) {
    for (const auto attempt : {try_means, try_deviations}) {
        for (const Matrix& x : tables) {
            attempt(x);
        }
    }
}

// The means and deviations are those of other rows, as they are for a test set.
BOOST_AUTO_TEST_CASE(standardising_and_back) {
    const std::vector<Vector> means{vector_of({1, 3, 20}), vector_of({1, -0.5, 7, 40.5})};
    const std::vector<Vector> deviations{vector_of({0, 2, 5}), vector_of({0, 1.5, 9, 0.25})};
    try_standardise(designs[0], means[0], deviations[0]);
    try_standardise(designs[1], means[1], deviations[1]);
    try_unstandardise(vector_of({100, 8, 15}), means[0], deviations[0]);
    try_unstandardise(vector_of({10, -8, 6.5, 4}), means[1], deviations[1]);
}

// wrong: Take their roots
// - std::sqrt(squares
// + (squares

// wrong: in brackets
// - (x(n, i) - means[i]) / deviations[i]
// + x(n, i) - means[i] / deviations[i]

// wrong: make up for the means
// - theta[0] -= theta[i] * means[i];

// wrong: That divides by the number of columns
// - (x, i)) / static_cast<double>(x.size1())
// + (x, i)) / static_cast<double>(x.size2())

// wrong: Each column's sum includes the one before
// - means[i] = sum(column(x, i))
// + means[i] = ((i ? means[i - 1] * x.size1() : 0) + sum(column(x, i)))

// wrong: The mean is not subtracted before squaring
// - x(n, i) - means[i], 2
// + x(n, i), 2

// wrong: The root is taken before the division
// - std::sqrt(squares /
// + (std::sqrt(squares) /

// wrong: That measures these rows
// - Matrix standardise(Matrix x, const Vector& means, const Vector& deviations) {
// + Matrix standardise(Matrix x, const Vector&, const Vector&) { Vector means = means_of(x),
// +  deviations = deviations_of(x);

// wrong: The column of ones is standardised too, but its deviation is 0, and
// - i = 1; i < x.size2()
// + i = 0; i < x.size2()

// wrong: The weights are multiplied by their deviations
// - theta[i] /=
// + theta[i] *=

// wrong: The bias moves the wrong way
// - theta[0] -=
// + theta[0] +=

// wrong: The bias is corrected with the old weights
// - theta[i] * means[i]
// + theta[i] * deviations[i] * means[i]

// wrong: The bias's correction is divided by the deviation twice
// - theta[i] * means[i]
// + theta[i] * means[i] / deviations[i]

// wrong: That divides by N - 1
// - (x, i)) / static_cast<double>(x.size1())
// + (x, i)) / (x.size1() - 1.0)

// wrong: That works along the rows
// - sum(column(x, i))
// + sum(row(x, i))

// wrong: The sum is divided after every row
// - means[i] = sum(column(x, i)) / static_cast<double>(x.size1());
// + for (const double e : Vector(column(x, i))) { means[i] = (means[i] + e) / x.size1(); }

// wrong: The means are indexed by the row
// - means[i], 2
// + means[n], 2

// wrong: The sum of squares is never divided
// - squares / static_cast<double>(x.size1())
// + squares

// wrong: That averages the distances from the mean
// - std::pow(x(n, i) - means[i], 2)
// + std::abs(x(n, i) - means[i])

// wrong: Every deviation is 0
// - means[i], 2
// + means[i], 1

// wrong: Column 0 is given the deviation 1
// - return deviations;
// + deviations[0] = 1; return deviations;

// wrong: negative number has no root
// - std::pow(x(n, i) - means[i], 2)
// + x(n, i) - means[i] * means[i]

// wrong: The means and deviations are indexed by the row
// - means[i]) / deviations[i]
// + means[n]) / deviations[n]

// wrong: The mean is added
// - (x(n, i) - means[i]) /
// + (x(n, i) + means[i]) /

// wrong: The sign is flipped
// - (x(n, i) - means[i]) /
// + (means[i] - x(n, i)) /

// wrong: The columns are centred, but not divided by their deviations
// - means[i]) / deviations[i]
// + means[i])

// wrong: That multiplies by the deviation
// - ) / deviations[i]
// + ) * deviations[i]

// wrong: That divides by the variance
// - ) / deviations[i]
// + ) / deviations[i] / deviations[i]

// wrong: That divides by the root of the deviation
// - ) / deviations[i]
// + ) / std::sqrt(deviations[i])

// wrong: The means and the deviations have changed places
// - means[i]) / deviations[i]
// + deviations[i]) / means[i]

// wrong: That divides first
// - (x(n, i) - means[i]) / deviations[i]
// + x(n, i) / deviations[i] - means[i]

// wrong: Each column gets the mean and deviation of the one before
// - means[i]) / deviations[i]
// + means[i - 1]) / deviations[i - 1]

// wrong: The column of ones has become zeros
// - return x;
// + column(x, 0) *= 0; return x;

// wrong: Nothing has changed
// - x(n, i) = (
// + const double z = (

// wrong: The bias is no longer a finite number
// - i = 1; i < theta
// + i = 0; i < theta

// wrong: The old bias is lost
// - Vector theta, const Vector& means, const Vector& deviations) {
// + Vector theta, const Vector& means, const Vector& deviations) { theta[0] = 0;

// wrong: The bias's correction has lost the means
// - theta[i] * means[i]
// + theta[i]

// wrong: Only the last weight corrects the bias
// - theta[0] -=
// + static const double b = theta[0]; theta[0] = b -

// wrong: Only the first weight corrects the bias
// - theta[0] -=
// + if (i == 1) theta[0] -=

// wrong: The bias is right, but the weights are not divided by their deviations
// - theta[i] /= deviations[i];
// - theta[i] * means[i]
// + theta[i] * means[i] / deviations[i]

// wrong: The deviations are not used
// - theta[i] /= deviations[i];

// wrong: That would turn a standardised value back into a raw one
// - theta[i] /= deviations[i]
// + theta[i] = theta[i] * deviations[i] + means[i]
// - theta[0] -= theta[i] * means[i];
