#include <build.hpp>
#include <check.hpp>

#include <regress/learning/validation.hpp>

using namespace regress;
using namespace regress::check;

namespace {

const Features x = polynomial("x", vector_of({0, 1, 2, 4, 5, 7, 8}), 1);
const Vector y = vector_of({1, 4, 2, 7, 6, 12, 9});

// The loss on some rows, of the fit to others.
double loss_on(const Rows& scored, const Rows& fitted, double lambda) {
    const Fit fit = least_squares(pick(x, fitted), pick(y, fitted), lambda);
    return squared_loss(pick(y, scored), predict(pick(x, scored), fit.theta));
}

} // namespace

BOOST_AUTO_TEST_CASE(dealing) {
    const Rows rows{4, 0, 6, 2, 5, 1, 3};
    for (const std::size_t k : {3U, 2U, 7U}) {
        Trial("deal")
            .given("rows", rows)
            .given("k", k)
            .mistake(deal(row_numbers(7), k),
                     "Those are places in the list. Deal rows[i], not i.")
            .otherwise("The row in place i goes to fold i % k, and no row is left over.")
            .expect(deal(rows, k), [&] { return chapter9::deal(rows, k); });
    }
}

BOOST_AUTO_TEST_CASE(one_fold) {
    for (const double lambda : {0.0, 20.0}) {
        for (const Rows& held : {Rows{1, 5}, Rows{6, 0, 3}}) {
            const Rows kept = all_but(held, 7);
            const double loss = loss_on(held, kept, lambda);
            const auto count = static_cast<double>(held.size());
            Trial("held_out_loss")
                .given("x", x)
                .given("y", y)
                .given("held", held)
                .given("lambda", lambda)
                .given("biases", 1)
                .mistake(loss_on(held, row_numbers(7), lambda),
                         "The fit has seen the held rows.")
                .mistake(loss_on(kept, kept, lambda), "That scores the rows that were fitted.")
                .mistake(loss_on(held, kept, 0), "Lambda is not passed on to the fit.")
                .mistake(loss / count, "That is the mean. Return the sum of the squares.")
                .mistake(std::sqrt(loss / count),
                         "That is the RMSE. Return the sum of the squares.")
                .otherwise(
                    "Fit to the other rows alone, and add no penalty to the held rows' loss.")
                .expect(loss, [&] { return chapter9::held_out_loss(x.x, y, held, lambda, 1); });
        }
    }
}

BOOST_AUTO_TEST_CASE(all_the_folds) {
    for (const std::size_t k : {3U, 7U}) {
        const std::vector<Rows> folds = deal(row_numbers(7), k);
        const double lambda = k == 3 ? 0 : 20;
        Vector losses(k);
        Vector mean_squares(k);
        for (std::size_t i = 0; i < k; ++i) {
            losses[i] = loss_on(folds[i], all_but(folds[i], 7), lambda);
            mean_squares[i] = losses[i] / static_cast<double>(folds[i].size());
        }
        Trial("cross_validate")
            .given("x", x)
            .given("y", y)
            .given("folds", folds)
            .given("lambda", lambda)
            .given("biases", 1)
            .mistake(sum(losses) / 7, "That is the mean squared error. Take its root.")
            .mistake(std::sqrt(mean(losses)), "Divide by the number of rows, not of folds.")
            .mistake(mean(each(mean_squares, [](double m) { return std::sqrt(m); })),
                     "That is the mean of the folds' RMSEs. Add all the losses first.")
            .mistake(std::sqrt(mean(mean_squares)),
                     "The folds differ in size: let each row count once.")
            .expect(std::sqrt(sum(losses) / 7),
                    [&] { return chapter9::cross_validate(x.x, y, folds, lambda, 1); });
    }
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
