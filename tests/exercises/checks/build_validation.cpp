#include "loops.hpp"

#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

const Vector inputs = vector_of({1, 2, 3, 4, 5, 7, 8, 9, 11, 12});
const Vector y = vector_of({1, 4, 2, 7, 6, 12, 9, 15, 11, 19});
const Features x = polynomial("x", inputs, 1);
const Rows every = row_numbers(y.size());

struct Penalty {
    double lambda;
    std::size_t biases;
};

// The parameters that fit these rows of x to these targets.
Vector fitted(const Rows& rows, const Vector& targets, Penalty penalty) {
    Features some = pick(x, rows);
    for (std::size_t i = 0; i < some.terms.size(); ++i) {
        some.terms[i].role = i < penalty.biases ? Role::bias : Role::weight;
    }
    return least_squares(some, targets, penalty.lambda).theta;
}

double loss_on(const Rows& scored, const Vector& theta) {
    return squared_loss(pick(y, scored), predict(pick(x, scored), theta));
}

double loss_without(const Rows& held, Penalty penalty) {
    const Rows kept = all_but(held, y.size());
    return loss_on(held, fitted(kept, pick(y, kept), penalty));
}

void add_lost_arguments(Trial& trial, Penalty penalty,
                        const std::function<double(Penalty)>& with) {
    const char* biases = "`biases` is not passed on to the fit.";
    trial.mistake(with({0, penalty.biases}), "Lambda is not passed on to the fit.")
        .mistake(with({penalty.lambda, 0}), biases)
        .mistake(with({penalty.lambda, 1}), biases);
}

void try_deal(const Rows& rows, std::size_t k) {
    const std::size_t count = rows.size();
    // The k folds, when the row in place i goes to fold_of(i), or to none if that is k.
    const auto dealt = [&](const std::function<std::size_t(std::size_t)>& fold_of) {
        std::vector<Rows> folds(k + 1);
        for (std::size_t i = 0; i < count; ++i) {
            folds[std::min(fold_of(i), k)].push_back(rows[i]);
        }
        folds.pop_back();
        return folds;
    };
    const std::vector<Rows> right = deal(rows, k);
    std::vector<Rows> after_empty_ones(k);
    after_empty_ones.insert(after_empty_ones.end(), right.begin(), right.end());
    const char* runs = "That cuts the list into runs of neighbours. Deal one row to each fold "
                       "in turn, with i % k.";
    const char* left_over =
        "The rows of the last, incomplete round are left out. Deal them too.";
    Trial("deal")
        .given("rows", rows)
        .given("k", k)
        .mistake(deal(row_numbers(count), k),
                 "Those are places in the list. Deal rows[i], not i.")
        .mistake(dealt([&](auto i) { return rows[i] % k; }),
                 "The fold is chosen by the row's number, which undoes the shuffle. Choose it "
                 "by the place i in the list.")
        .mistake(dealt([&](auto i) { return i * k / count; }), runs)
        .mistake(dealt([&](auto i) { return i / k; }), runs)
        .mistake(dealt([&](auto i) { return i / ((count + k - 1) / k); }), runs)
        .mistake(dealt([&](auto i) { return i / (count / k); }), runs)
        .mistake(dealt([&](auto i) { return std::min(i / (count / k), k - 1); }), runs)
        .mistake(dealt([&](auto i) { return i < count / k * k ? i % k : k; }), left_over)
        .mistake(dealt([&](auto i) { return i > 0 ? i % k : k; }),
                 starts_late(translated("row")))
        .mistake(dealt([&](auto i) { return i + 1 < count ? i % k : k; }),
                 stops_early(translated("row")))
        .mistake(dealt([&](auto i) { return (i + 1) % k; }),
                 "The deal starts at fold 1. The first row goes to fold 0.")
        .mistake(dealt([&](auto i) { return i % (k - 1); }),
                 "The last fold gets nothing. Go round all k folds, with i % k.")
        .mistake(dealt([&](auto) { return k; }),
                 "Every fold is empty." +
                     to_check("`Rows fold = folds[j];` makes a copy. Add to folds[j] itself."))
        .mistake(after_empty_ones,
                 "There are k empty folds before the real ones. `std::vector<Rows> folds(k)` "
                 "has made them already, so fill those.")
        .otherwise("The row in place i goes to fold i % k, and no row is left over.")
        .expect(right, [&] { return chapter9::deal(rows, k); });
}

void try_fold(const Rows& held, Penalty penalty) {
    const auto fit = [&](const Rows& rows) { return fitted(rows, pick(y, rows), penalty); };
    const auto without = [&](const Rows& rows) { return fit(all_but(rows, y.size())); };
    const Rows kept = all_but(held, y.size());
    const Rows places = row_numbers(held.size());
    const Vector theta = fit(kept);
    const Vector y_hat = predict(x, theta);
    const Vector r = pick(Vector(y - y_hat), held);
    const double loss = loss_on(held, theta);
    const auto count = static_cast<double>(held.size());
    Rows repeated; // Each row, once for every held row that it differs from.
    for (const std::size_t n : held) {
        const Rows others = all_but({n}, y.size());
        repeated.insert(repeated.end(), others.begin(), others.end());
    }
    Vector zeroed = y;
    for (const std::size_t n : held) {
        zeroed[n] = 0;
    }
    const char* by_place =
        "That uses places in `held` as row numbers. The rows are held[0], held[1] and so on.";
    const char* one_held = "Only one of the held rows is kept out of the fit. Keep a row only "
                           "if it equals none of them.";
    const char* misaligned = "Rows of x are paired with other rows' targets. Take both from "
                             "the same row n, and put both in the same new place.";
    const char* fits_held = "The fit is to the held rows. Fit to all the others.";
    const char* unsquared = "The residuals are not squared.";

    Trial trial("held_out_loss");
    trial.given("x", x)
        .given("y", y)
        .given("held", held)
        .given("lambda", penalty.lambda)
        .given("biases", penalty.biases);
    add_short_sums(trial, translated("held row"), held.size(),
                   [&](const Rows& some) { return std::pow(norm_2(pick(r, some)), 2); });
    add_lost_arguments(trial, penalty,
                       [&](Penalty other) { return loss_without(held, other); });
    trial
        .mistake(loss_on(held, fit(every)),
                 "The fit has seen the held rows. Fit to the others alone.")
        .mistake(loss_on(held, fit(repeated)),
                 "A row joins the fit once for each held row that it differs from. Keep it "
                 "once, and only if it equals none of them.")
        .mistake(loss_on(held, without({held.front()})), one_held)
        .mistake(loss_on(held, without({held.back()})), one_held)
        .mistake(loss_on(held, fitted(every, zeroed, penalty)),
                 "The held rows are still in the fit, with the target 0. Leave them out.")
        .mistake(loss_on(held, fit(held)), fits_held)
        .mistake(loss_on(kept, fit(held)), fits_held)
        .mistake(loss_on(held, fit({kept.back()})),
                 "Only the last of the other rows reaches the fit. Move on to a new place "
                 "after copying each.")
        .mistake(loss_on(kept, theta),
                 "That scores the rows that were fitted. Score the held ones.")
        .mistake(loss_on(every, theta), "That scores all the rows. Score only the held ones.")
        .mistake(loss_on(places, theta), by_place)
        .mistake(loss_on(held, without(places)), by_place)
        .mistake(loss_on(places, without(places)), by_place)
        .mistake(loss_on(held, fitted(kept, pick(y, row_numbers(kept.size())), penalty)),
                 misaligned)
        .mistake(loss_on(held, fitted(row_numbers(kept.size()), pick(y, kept), penalty)),
                 misaligned)
        .mistake(squared_loss(pick(y, places), pick(y_hat, held)), misaligned)
        .mistake(squared_loss(pick(y, held), pick(y_hat, places)), misaligned)
        .mistake(loss + penalty.lambda *
                            std::pow(norm_2(subrange(theta, penalty.biases, theta.size())), 2),
                 "That includes the penalty, which is only for fitting. Score with the plain "
                 "squared loss.")
        .mistake(sum(r), unsquared)
        .mistake(norm_1(r), unsquared)
        .mistake(loss / count, "That is the mean. Return the sum of the squares.")
        .mistake(std::sqrt(loss / count), "That is the RMSE. Return the sum of the squares.")
        .otherwise("Print the rows and targets that you fit to, and those that you score. Each "
                   "row should be in just one of the two, with its own target.")
        .expect(loss, [&] {
            return chapter9::held_out_loss(x.x, y, held, penalty.lambda, penalty.biases);
        });
}

void try_folds(std::size_t k, Penalty penalty) {
    const std::vector<Rows> folds = deal(every, k);
    const auto losses_with = [&](Penalty used) {
        return tabulated(k, [&](std::size_t i) { return loss_without(folds[i], used); });
    };
    const Vector losses = losses_with(penalty);
    const Vector sizes =
        tabulated(k, [&](std::size_t i) { return static_cast<double>(folds[i].size()); });
    const Vector mean_squares = element_div(losses, sizes);
    const double total = sum(losses);
    const double count = sum(sizes);
    const char* by_folds = "Divide by the number of rows, not of folds.";
    const char* own_roots = "Each fold gets a root of its own. Add all the losses first, and "
                            "take one root at the end.";
    const char* uneven = "The folds differ in size: let each row count once.";
    const char* unrooted =
        "That is a squared error. Divide the total by the number of rows, and take the root.";
    Trial trial("cross_validate");
    trial.given("x", x)
        .given("y", y)
        .given("folds", folds)
        .given("lambda", penalty.lambda)
        .given("biases", penalty.biases);
    add_short_sums(trial, translated("fold"), k, [&](const Rows& some) {
        return std::sqrt(sum(pick(losses, some)) / count);
    });
    add_lost_arguments(trial, penalty, [&](Penalty other) {
        return std::sqrt(sum(losses_with(other)) / count);
    });
    trial.mistake(total / count, "That is the mean squared error. Take its root.")
        .mistake(total, unrooted)
        .mistake(mean(losses), unrooted)
        .mistake(mean(mean_squares), unrooted)
        .mistake(std::sqrt(total), "The total is not divided by the number of rows.")
        .mistake(std::sqrt(total) / count, "Divide first, and take the root last.")
        .mistake(std::sqrt(mean(losses)), by_folds)
        .mistake(std::sqrt(mean(losses) / count),
                 "That divides by the number of folds as well. Each row is held out once, so "
                 "divide by the rows alone.")
        .mistake(std::sqrt(total / (count - 1)), "Divide by N, and not by N - 1.")
        .mistake(std::sqrt(total / static_cast<double>(x.terms.size())),
                 "That divides by the number of columns. The rows number x.size1().")
        .mistake(mean(roots(mean_squares)),
                 "That is the mean of the folds' RMSEs. Add all the losses first.")
        .mistake(sum(roots(mean_squares)), own_roots)
        .mistake(mean(roots(losses)), own_roots)
        .mistake(sum(roots(losses / count)), own_roots)
        .mistake(norm_2(losses) / std::sqrt(count),
                 "The folds' losses are squared again. They are sums of squares already.")
        .mistake(std::sqrt(mean(mean_squares)), uneven)
        .mistake(std::sqrt(mean(losses) / sizes[0]), uneven)
        .mistake(std::sqrt(losses[0] * static_cast<double>(k) / count),
                 "The first fold is held out every time. Hold out each in turn.")
        .otherwise("Add up `held_out_loss` over the folds, divide by the number of rows, and "
                   "take the root.")
        .expect(std::sqrt(total / count), [&] {
            return chapter9::cross_validate(x.x, y, folds, penalty.lambda, penalty.biases);
        });
}

} // namespace

BOOST_AUTO_TEST_CASE(dealing) {
    for (const std::size_t k : {3U, 2U, 8U}) {
        try_deal({4, 0, 6, 2, 7, 5, 1, 3}, k);
    }
}

BOOST_AUTO_TEST_CASE(one_fold) {
    for (const Penalty penalty : {Penalty{20, 1}, {0.5, 0}, {0, 1}}) {
        try_fold({1, 4, 7}, penalty);
        try_fold({9, 0, 3, 2}, penalty);
    }
}

BOOST_AUTO_TEST_CASE(all_the_folds) {
    try_folds(3, {20, 1});
    try_folds(4, {0.5, 0});
    try_folds(y.size(), {0, 1});
}

// wrong: places in the list
// - push_back(rows[i])
// + push_back(i)

// wrong: has seen the held rows
// - ridge(kept_x, kept_y,
// + ridge(x, y,

// wrong: not of folds
// - static_cast<double>(y.size())
// + static_cast<double>(folds.size())

// wrong: The fold is chosen by the row's number, which undoes the shuffle
// - folds[i % k]
// + folds[rows[i] % k]

// wrong: That cuts the list into runs of neighbours
// - folds[i % k]
// + folds[i * k / rows.size()]

// wrong: incomplete round
// - i < rows.size()
// + i < rows.size() - rows.size() % k
// wrong: incomplete round
// - i < rows.size()
// + i < rows.size() / k * k
// wrong: incomplete round
// - i < rows.size()
// + i < k * (rows.size() / k)

// wrong: That uses places in `held` as row numbers
// - for (const std::size_t n : held) {
// + for (std::size_t n = 0; n < held.size(); ++n) {

// wrong: `biases` is not passed on to the fit
// - kept_y, lambda, biases
// + kept_y, lambda, 0

// wrong: Only the last of the other rows reaches the fit
// - ++next;

// wrong: Rows of x are paired with other rows' targets
// - kept_y[next] = y[n]
// + kept_y[next] = y[next]

// wrong: That includes the penalty, which is only for fitting
// - return loss;
// + return loss + chapter6::ridge_loss(x, y_hat, theta, lambda, biases);

// wrong: The deal starts at fold 1
// - i % k
// + (i + 1) % k

// wrong: The last fold gets nothing
// - i % k
// + i % (k - 1)

// wrong: Every fold is empty
// - folds[i % k].push_back
// + Rows fold = folds[i % k]; fold.push_back

// wrong: There are k empty folds before the real ones
// - return folds;
// + folds.insert(folds.begin(), k, Rows()); return folds;

// wrong: A row joins the fit once for each held row that it differs from
// - x.size1() - held.size()
// + x.size1() * held.size()
// - if (std::count(held.begin(), held.end(), n) == 0)
// + for (const std::size_t h : held) if (h != n)

// wrong: Only one of the held rows is kept out of the fit
// - x.size1() - held.size()
// + x.size1() - 1
// - std::count(held.begin(), held.end(), n) == 0
// + n != held[0]

// wrong: The held rows are still in the fit, with the target 0
// - const Vector theta
// + kept_x = x; kept_y = y; for (const std::size_t n : held) { kept_y[n] = 0; } const Vector
// +  theta

// wrong: The fit is to the held rows
// - n) == 0
// + n) != 0

// wrong: That scores all the rows
// - for (const std::size_t n : held)
// + for (std::size_t n = 0; n < y.size(); ++n)

// wrong: The residuals are not squared
// - y_hat[n], 2
// + y_hat[n], 1

// wrong: That is a squared error
// - std::sqrt(total / static_cast<double>(y.size()))
// + total

// wrong: The total is not divided by the number of rows
// - / static_cast<double>(y.size())

// wrong: Divide first, and take the root last
// - std::sqrt(total /
// + (std::sqrt(total) /

// wrong: That divides by the number of folds as well
// - (y.size()));
// + (y.size() * folds.size()));

// wrong: Divide by N, and not by N - 1
// - (y.size()));
// + (y.size() - 1));

// wrong: That divides by the number of columns
// - (y.size()));
// + (x.size2()));

// wrong: Each fold gets a root of its own
// - total += held_out_loss(x, y, fold, lambda, biases)
// + total += std::sqrt(held_out_loss(x, y, fold, lambda, biases))
// - std::sqrt(total / static_cast<double>(y.size()))
// + total / folds.size()

// wrong: The folds' losses are squared again
// - total += held_out_loss(x, y, fold, lambda, biases)
// + total += std::pow(held_out_loss(x, y, fold, lambda, biases), 2)

// wrong: The first fold is held out every time
// - y, fold,
// + y, folds[0],
