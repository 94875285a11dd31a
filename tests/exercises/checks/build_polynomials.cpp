#include "loops.hpp"

#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void try_polynomial(const Vector& x, std::size_t degree) {
    const Matrix right = polynomial("x", x, degree).x;
    // The matrix whose column i holds f(input, i), from column `first` on, after ones.
    const auto with = [&](std::size_t first, const std::function<double(double, double)>& f) {
        return tabulated(x.size(), degree + 1, [&](std::size_t n, std::size_t i) {
            return i < first ? 1 : f(x[n], static_cast<double>(i));
        });
    };
    const auto d = static_cast<double>(degree);
    const char* from_one = "The powers start at 1. Start them at 0.";
    Trial trial("polynomial");
    trial.given("x", x).given("degree", degree);
    for (const std::size_t first : {0U, 1U}) {
        add_missed_edges(trial, right,
                         Matrix(x.size(), degree + 1, static_cast<double>(first)));
        trial
            .mistake(with(first, [](double v, double i) { return v * i; }),
                     "That multiplies each input by i. Raise it to the power i.")
            .mistake(with(first, [](double v, double i) { return std::pow(i, v); }),
                     "The base and the exponent are swapped: it is `std::pow(x[n], i)`.")
            .mistake(with(first, [&](double v, double) { return std::pow(v, d); }),
                     "Every column has the highest power. Column i has the power i.")
            .mistake(with(first, [](double v, double) { return v; }),
                     "The power never grows. Multiply the column before by the input.");
    }
    double carried = 1;
    trial.mistake(powers("x", x, degree), "The column of ones, the power 0, is missing.")
        .mistake(powers("x", x, degree + 1), from_one)
        .mistake(polynomial("x", x, std::max<std::size_t>(degree, 1) - 1),
                 "The highest power is missing: degree d has d + 1 columns.")
        .mistake(Matrix(trans(right)), "Rows and columns are swapped: each input gets a row.")
        .mistake(with(0, [&](double v, double i) { return std::pow(v, d - i); }),
                 "The powers run downwards. Column 0 is for the power 0.")
        .mistake(
            with(1, [](double v, double i) { return std::pow(v, std::pow(2, i - 1)); }),
            "Each column is the square of the one before. Multiply it by the input instead.")
        .mistake(with(0, [&](double v, double) { return std::exchange(carried, carried * v); }),
                 "The power carries on from the row before. Start it at 1 in each row.")
        .mistake(Matrix(x.size(), degree + 1, 0.0),
                 "Every element is 0." + to_check("A running product must start at 1."))
        .otherwise("Column i holds each input to the power i.")
        .expect(right, [&] { return chapter4::polynomial(x, degree); });
}

// Elimination has four usual forms, and one slip gives a different answer in each.
struct Method {
    bool divides_first; // Whether equation i is divided by a(i, i) before it is used.
    bool substitutes;   // Whether it clears only the equations below, and then works back up.
};

enum class Slip {
    c_stays,
    a_stays,
    both_stay,
    adds,
    adds_to_c,
    upside_down,
    multiple_undivided,
    c_undivided,
    row_undivided,
    pivot_alone,
    below_only,
    adds_known,
    works_down
};

Vector eliminate(Matrix a, Vector c, Method method, Slip slip) {
    const std::size_t p = c.size();
    for (std::size_t i = 0; i < p; ++i) {
        if (method.divides_first) {
            const double pivot = a(i, i);
            c[i] /= slip == Slip::c_undivided || slip == Slip::pivot_alone ? 1 : pivot;
            row(a, i) /= slip == Slip::row_undivided || slip == Slip::pivot_alone ? 1 : pivot;
            a(i, i) = 1;
        }
        for (std::size_t k = method.substitutes || slip == Slip::below_only ? i : 0; k < p;
             ++k) {
            if (k == i) {
                continue;
            }
            double multiple = a(k, i) / (slip == Slip::multiple_undivided ? 1 : a(i, i));
            multiple = slip == Slip::upside_down ? 1 / multiple : multiple;
            multiple *= slip == Slip::adds ? -1 : 1;
            if (slip != Slip::a_stays && slip != Slip::both_stay) {
                row(a, k) -= multiple * row(a, i);
            }
            if (slip != Slip::c_stays && slip != Slip::both_stay) {
                c[k] -= (slip == Slip::adds_to_c ? -multiple : multiple) * c[i];
            }
        }
    }
    Vector theta(p, 0.0);
    for (std::size_t i = p; i-- > 0;) {
        const bool substitutes = method.substitutes && slip != Slip::works_down;
        const double known = substitutes ? inner_prod(row(a, i), theta) : 0;
        theta[i] = slip == Slip::adds_known ? c[i] + known : c[i] - known;
        theta[i] /= method.divides_first || slip == Slip::c_undivided ? 1 : a(i, i);
    }
    return theta;
}

void try_solve(const Matrix& a, const Vector& theta) {
    const Vector c = times(a, theta);
    const char* adds = "A multiple of equation i is added where it should be subtracted.";
    const char* multiple =
        "The multiple of equation i is wrong. To clear equation k, it is a(k, i) / a(i, i).";
    const char* unfinished =
        "Each equation still holds the later unknowns. Clear the equations above as well, with "
        "the multiple a(k, i) / a(i, i), or substitute back from the last one up.";
    const std::vector<std::pair<Slip, const char*>> slips{
        {Slip::c_stays,
         "The rows of a change, but c does not follow. Subtract the multiple from each row's "
         "element of c too, and save it first, since a(k, i) becomes 0."},
        {Slip::a_stays, "c changes, but the rest of row k does not. Subtract along the whole "
                        "row, and save the multiple first, since a(k, i) becomes 0."},
        {Slip::both_stay,
         "Each equation is solved as if it had one unknown, so the subtractions have no "
         "effect. Save each multiple before its row changes, since a(k, i) becomes 0."},
        {Slip::adds, adds},
        {Slip::adds_to_c, adds},
        {Slip::upside_down, multiple},

        {Slip::multiple_undivided, multiple},
        {Slip::c_undivided,
         "c[i] is never divided by the diagonal element a(i, i). If you divide the row first, "
         "save that divisor, since a(i, i) becomes 1."},
        {Slip::row_undivided, "Only the diagonal element of row i is divided. Save the divisor "
                              "first, since a(i, i) becomes 1, and divide the whole row."},
        {Slip::pivot_alone, "The divisor turns into 1 before the rest of its equation is "
                            "divided. Copy a(i, i) into a variable first."},
        {Slip::below_only, unfinished},
        {Slip::works_down, unfinished},
        {Slip::adds_known, "Substituting back adds the known terms. Subtract them from c[i]."}};
    Trial trial("solve");
    trial.given("a", a).given("c", c);
    for (const auto& [slip, diagnosis] : slips) {
        for (const Method method :
             {Method{true, false}, {false, false}, {true, true}, {false, true}}) {
            trial.mistake(eliminate(a, c, method, slip), diagnosis);
        }
    }
    add_missed_ends(trial, translated("unknown"), theta, 0 * theta);
    trial
        .if_nan("Equation i must not be subtracted from itself, which leaves a row of zeros: "
                "skip k == i. And the multiple is a(k, i) / a(i, i), that way up.")
        .otherwise("Print a and c after each round. Round i should leave zeros in column i, "
                   "and each equation should still hold for the expected theta.")
        .expect(theta, [&] { return chapter4::solve(a, c); });
}

Vector solution_of(const Matrix& a, const Vector& c) {
    return least_squares({a, std::vector<Term>(c.size())}, c).theta;
}

void try_fit(const Features& x, const Vector& y) {
    const std::size_t p = x.terms.size();
    const auto a_of = [&](const Rows& rows) {
        return Matrix(prod(trans(pick(x.x, rows)), pick(x.x, rows)));
    };
    const auto c_of = [&](const Rows& rows) {
        return transposed_times(pick(x.x, rows), pick(y, rows));
    };
    const Matrix a = a_of(row_numbers(y.size()));
    const Vector c = c_of(row_numbers(y.size()));
    const auto a_where = [&](const std::function<bool(std::size_t, std::size_t)>& is_set) {
        return tabulated(p, p, [&](auto i, auto j) { return is_set(i, j) ? a(i, j) : 0; });
    };
    double total = 0;
    const Matrix running = tabulated(p, p, [&](auto i, auto j) { return total += a(i, j); });
    const char* part = "Part of A is still 0. Fill in every pair of columns i and j.";
    const char* runs_on =
        "Each sum includes the one before. Start every element of A and c at 0.";
    Trial trial("least_squares");
    trial.given("x", x).given("y", y);
    add_short_sums(trial, translated("example"), y.size(),
                   [&](const Rows& rows) { return solution_of(a_of(rows), c_of(rows)); });
    add_short_sums(trial, translated("example"), y.size(),
                   [&](const Rows& rows) { return solution_of(a, c_of(rows)); });
    trial.mistake(c, "That is c. The equations are still to solve.")
        .mistake(solution_of(a_of(row_numbers(p)), c_of(row_numbers(p))),
                 "Only as many examples count as there are columns. The sums in A and c run "
                 "over all x.size1() rows.")
        .mistake(solution_of(a, Vector(p, sum(y))),
                 "c holds plain sums of the targets. Multiply each by x(n, i).")
        .mistake(solution_of(a, column_sums(x.x)),
                 "c holds plain sums of the columns. Multiply each element by y[n].")
        .mistake(solution_of(a, element_prod(column_sums(x.x), pick(y, row_numbers(p)))),
                 "The targets are indexed by the column. x(n, i) goes with y[n].")
        .mistake(solution_of(a, static_cast<double>(p) * c),
                 "c is added up once for each j. Take it out of that loop.")
        .mistake(solution_of(a_where(std::less_equal<>()), c), part)
        .mistake(solution_of(a_where(std::greater_equal<>()), c), part)
        .mistake(solution_of(a_where(std::equal_to<>()), c), part)
        .mistake(solution_of(running, c), runs_on)
        .mistake(solution_of(a, running_sums(c)), runs_on)
        .mistake(solution_of(running, running_sums(c)), runs_on)
        .if_nan("`solve` has met a 0 on the diagonal, so print A. Each element must add up "
                "x(n, i) * x(n, j) over all the rows, with += and with both i and j.")
        .otherwise("A has a row and a column for each column of x. Each of its numbers, and "
                   "each of c's, is a sum over all the examples.")
        .expect(least_squares(x, y).theta, [&] { return chapter4::least_squares(x.x, y); });
}

struct Set {
    Vector x;
    Vector y;
};

void try_sweep(const Set& train, const Set& test, std::size_t highest) {
    const auto error = [](const Set& fitted, const Set& scored, std::size_t degree) {
        const Vector theta = least_squares(polynomial("x", fitted.x, degree), fitted.y).theta;
        return rmse(scored.y, predict(polynomial("x", scored.x, degree), theta));
    };
    const auto table = [&](const std::function<double(std::size_t, const Set&)>& cell) {
        return tabulated(highest + 1, 2, [&](std::size_t d, std::size_t i) {
            return cell(d, i == 0 ? train : test);
        });
    };
    const Matrix right = table([&](auto d, auto& set) { return error(train, set, d); });
    const char* unrooted = "Those are squared errors. Score with `chapter2::rmse`.";
    const char* shifted =
        "Each row is for a degree that is one too high. Row 0 is for degree 0.";
    Trial trial("sweep");
    trial.given("train_x", train.x)
        .given("train_y", train.y)
        .given("test_x", test.x)
        .given("test_y", test.y)
        .given("highest", highest);
    add_missed_edges(trial, right, 0 * right);
    if (train.x.size() == test.x.size()) {
        const char* crossed =
            "One set's predictions are compared with the other set's targets. Predict from "
            "test_x for test_y, and from train_x for train_y.";
        trial
            .mistake(table([&](auto d, auto& set) {
                         return error(train, {train.x, set.y}, d);
                     }),
                     crossed)
            .mistake(table([&](auto d, auto& set) {
                         return error(train, {set.x, train.y}, d);
                     }),
                     crossed);
    }
    trial
        .mistake(table([&](auto d, auto& set) { return error(set, set, d); }),
                 "The curve is fitted again to the test set, which should only score it.")
        .mistake(table([&](auto d, auto& set) { return error(test, set, d); }),
                 "The curve is fitted to the test set. Fit it to the training set.")
        .mistake(tabulated(highest + 1, 2, [&](auto d, auto i) { return right(d, 1 - i); }),
                 "The training error comes first, and then the test error.")
        .mistake(table([&](auto d, auto&) { return right(d, 0); }),
                 "Both columns hold the training error. Score the second on the test set.")
        .mistake(table([&](auto d, auto&) { return right(d, 1); }),
                 "Both columns hold the test error. Score the first on the training set.")
        .mistake(table([&](auto, auto& set) { return error(train, set, highest); }),
                 "Every row is for the highest degree. Fit degree d for row d.")
        .mistake(table([&](auto d, auto& set) { return error(train, set, d + 1); }), shifted)
        .mistake(Matrix(element_prod(right, right)), unrooted)
        .mistake(table([&](auto d, auto& set) {
                     return std::pow(error(train, set, d), 2) *
                            static_cast<double>(set.y.size());
                 }),
                 unrooted)
        .mistake(
            pick(right, row_numbers(highest)),
            "The highest degree is missing. From 0 to `highest` there are highest + 1 rows.")
        .mistake(pick(right, all_but({0}, highest + 1)), shifted)
        .mistake(Matrix(trans(right)), "Rows and columns are swapped: each degree gets a row.")
        .otherwise("Row d is for degree d, from 0 up to and including the highest.")
        .within(1e-6)
        .expect(right,
                [&] { return chapter4::sweep(train.x, train.y, test.x, test.y, highest); });
}

} // namespace

// Square matrices and sets of one size come first. There a mix-up of indices gives an answer to
// recognise, and not a crash.
BOOST_AUTO_TEST_CASE(the_features) {
    try_polynomial(vector_of({2, 3, -0.5, 5}), 3);
    for (const std::size_t degree : {5U, 1U, 0U}) {
        try_polynomial(vector_of({2, 3, -0.5}), degree);
    }
}

BOOST_AUTO_TEST_CASE(the_solver) {
    try_solve(matrix_of({{2, 4, -2}, {4, 11, 5}, {-2, 5, 33}}), vector_of({3, -2, 1}));
    Generator generator(4);
    for (const std::size_t size : {4U, 6U, 2U, 1U}) {
        const Matrix x = whole_matrix(generator, size + 3, size);
        try_solve(prod(trans(x), x), whole_numbers(generator, size, -5, 5));
    }
}

BOOST_AUTO_TEST_CASE(the_fit) {
    // A square x needs every row, so any other mistake is easier to name on the trials below.
    const Matrix square = matrix_of({{1, 2}, {1, 5}});
    const Vector targets = vector_of({7, 13});
    const Vector right = solution_of(square, targets);
    Trial trial("least_squares");
    trial.given("x", square).given("y", targets);
    const Answer yours = trial.run([&] { return chapter4::least_squares(square, targets); });
    const Matrix by_rows = prod(square, trans(square));
    for (const Vector& wrong :
         {solution_of(by_rows, transposed_times(square, targets)),
          solution_of(by_rows, times(square, targets)),
          solution_of(prod(trans(square), square), times(square, targets))}) {
        trial.require(!yours.matches(wrong, 1e-7), Answer(right).text(), yours,
                      "That multiplies rows of x. A and c multiply its columns: x(n, i), with "
                      "the example n first.");
    }
    trial.require(
        !yours.matches(solution_of(prod(trans(square), square), targets), 1e-7),
        Answer(right).text(), yours,
        "The right-hand side is y itself. It should be c, with a sum for each column.");

    for (const std::size_t degree : {1U, 2U, 0U, 3U}) {
        try_fit(polynomial("x", vector_of({-1, 1, 2, 3, 5}), degree),
                vector_of({2, 7, 3, 8, 6}));
    }
}

BOOST_AUTO_TEST_CASE(the_sweep) {
    const Set train{vector_of({0, 1, 2, 3, 4}), vector_of({1, 3, 2, 6, 7})};
    try_sweep(train, {vector_of({-1, 1.5, 2.5, 5, 6}), vector_of({0, 4, 3, 8, 5})}, 1);
    try_sweep(train, {vector_of({-1, 1.5, 2.5, 5}), vector_of({0, 4, 3, 8})}, 3);
}

// wrong: highest power is missing
// - degree + 1, 1.0
// + degree, 1.0
// - i <= degree
// + i < degree

// wrong: element of c too
// - c[k] -= multiple * c[i];

// wrong: fitted again to the test set
// - predict(test, theta)
// + predict(test, least_squares(test, test_y))

// wrong: The last column is left out
// - degree + 1, 1.0);
// + degree + 1, 0.0);
// - for (std::size_t i = 1; i <= degree
// + m(n, 0) = 1; for (std::size_t i = 1; i < degree

// wrong: That multiplies each input by i
// - m(n, i - 1) * x[n]
// + x[n] * i

// wrong: Each column is the square of the one before
// - m(n, i - 1) * x[n]
// + i == 1 ? x[n] : m(n, i - 1) * m(n, i - 1)

// wrong: The base and the exponent are swapped
// - m(n, i - 1) * x[n]
// + std::pow(i, x[n])

// wrong: c[i] is never divided by the diagonal element a(i, i)
// - c[i] / a(i, i)
// + c[i]

// wrong: still holds the later unknowns
// - k != i
// + k > i

// wrong: The multiple of equation i is wrong
// - a(k, i) / a(i, i)
// + a(i, i) / a(k, i)

// wrong: A multiple of equation i is added where it should be subtracted
// - row(a, k) -=
// + row(a, k) +=
// - c[k] -=
// + c[k] +=

// wrong: c holds plain sums of the targets
// - inner_prod(column(x, i), y)
// + sum(y)

// wrong: Part of A is still 0
// - j = 0; j < p
// + j = i; j < p

// wrong: c is added up once for each j
// - c[i] = inner_prod(column(x, i), y)
// + c[i] = p * inner_prod(column(x, i), y)

// wrong: met a 0 on the diagonal
// - inner_prod(column(x, i), column(x, j))
// + x(x.size1() - 1, i) * x(x.size1() - 1, j)

// wrong: The last row is left out
// - d <= highest
// + d < highest

// wrong: Those are squared errors
// - rmse(train
// + squared_loss(train
// - rmse(test
// + squared_loss(test

// wrong: Every row is for the highest degree
// - train_x, d)
// + train_x, highest)
// - test_x, d)
// + test_x, highest)

// wrong: Every column has the highest power
// - m(n, i - 1) * x[n]
// + std::pow(x[n], degree)

// wrong: The power never grows
// - m(n, i - 1) * x[n]
// + x[n]

// wrong: Rows and columns are swapped
// - return m;
// + return trans(m);

// wrong: The powers run downwards
// - m(n, i) = m(n, i - 1)
// + m(n, degree - i) = m(n, degree - i + 1)

// wrong: The power carries on from the row before
// - for (std::size_t i = 1;
// + if (n > 0) { m(n, 0) = m(n - 1, degree) * x[n - 1]; } for (std::size_t i = 1;

// wrong: Every element is 0
// - degree + 1, 1.0
// + degree + 1, 0.0

// wrong: c changes, but the rest of row k does not
// - row(a, k) -= multiple * row(a, i);

// wrong: Each equation is solved as if it had one unknown, so the subtractions
// - row(a, k) -= multiple * row(a, i);
// + for (std::size_t j = 0; j < p; ++j) { a(k, j) -= a(k, i) / a(i, i) * a(i, j); }
// - multiple * c[i]
// + a(k, i) / a(i, i) * c[i]

// wrong: Only the diagonal element of row i is divided
// - for (std::size_t k = 0;
// + c[i] /= a(i, i); for (std::size_t j = 0; j < p; ++j) { a(i, j) /= a(i, i); } for
// +  (std::size_t k = 0;

// wrong: The divisor turns into 1 before the rest of its equation is divided
// - for (std::size_t k = 0;
// + for (std::size_t j = 0; j < p; ++j) { a(i, j) /= a(i, i); } c[i] /= a(i, i); for
// +  (std::size_t k = 0;

// wrong: Substituting back adds the known terms
// - k != i
// + k > i
// - theta[i] = c[i] / a(i, i);
// + const std::size_t k = p - 1 - i; theta[k] = (c[k] + inner_prod(row(a, k), theta)) / a(k,
// +  k);

// wrong: subtracted from itself
// - k != i
// + true

// wrong: Only as many examples count as there are columns
// - inner_prod(column(x, i), column(x, j))
// + inner_prod(subrange(Vector(column(x, i)), 0, p), subrange(Vector(column(x, j)), 0, p))
// - inner_prod(column(x, i), y)
// + inner_prod(subrange(Vector(column(x, i)), 0, p), subrange(y, 0, p))

// wrong: c holds plain sums of the columns
// - inner_prod(column(x, i), y)
// + sum(column(x, i))

// wrong: The targets are indexed by the column
// - inner_prod(column(x, i), y)
// + sum(column(x, i)) * y[i]

// wrong: Each sum includes the one before
// - c[i] = inner_prod
// + c[i] = (i > 0 ? c[i - 1] : 0) + inner_prod

// wrong: That multiplies rows of x
// - column(x, i), column(x, j)
// + row(x, i), row(x, j)

// wrong: The right-hand side is y itself
// - solve(a, c);
// + solve(a, y);

// wrong: One set's predictions are compared with the other set's targets
// - predict(test, theta)
// + predict(train, theta)

// wrong: The curve is fitted to the test set
// - least_squares(train, train_y)
// + least_squares(test, test_y)

// wrong: Both columns hold the training error
// - test_y, chapter1::predict(test
// + train_y, chapter1::predict(train

// wrong: Both columns hold the test error
// - train_y, chapter1::predict(train
// + test_y, chapter1::predict(test

// wrong: Each row is for a degree that is one too high
// - train_x, d)
// + train_x, d + 1)
// - test_x, d)
// + test_x, d + 1)

// wrong: The highest degree is missing
// - highest + 1, 2
// + highest, 2
// - d <= highest
// + d < highest

// wrong: Rows and columns are swapped
// - return errors;
// + return trans(errors);
