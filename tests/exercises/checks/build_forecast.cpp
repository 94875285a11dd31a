#include "series.hpp"

#include <build.hpp>
#include <check.hpp>

#include <regress/learning/scaling.hpp>
#include <regress/learning/validation.hpp>

using namespace regress;
using namespace regress::check;

namespace {

const Vector unbroken = vector_of({40, 50, 70, 60, 20, 30});
const Vector broken = vector_of({40, 50, 70, gap, 20, 30, 35, 45, 80, gap, gap, 90, 65, 55});

// The hours that have the `before` readings before them, their own, and one `after` hours on.
Rows hours_with(const Vector& series, std::size_t before, std::size_t after) {
    Rows hours;
    for (std::size_t t = before; t + after < series.size(); ++t) {
        if (!std::isnan(sum(subrange(series, t - before, t + 1)) + series[t + after])) {
            hours.push_back(t);
        }
    }
    return hours;
}

Rows moved(Rows hours, std::size_t by) {
    for (std::size_t& t : hours) {
        t += by;
    }
    return hours;
}

Vector forecast_by(const Features& x, const Vector& y, const Features& new_x, double lambda,
                   const Scaling& of_x, const Scaling& of_new) {
    return predict(scaled(new_x, of_new), least_squares(scaled(x, of_x), y, lambda).theta);
}

void try_forecast(const Features& x, const Vector& y, const Features& new_x, double lambda) {
    const Scaling own = scaling_of(x);
    const Scaling none{0 * own.centre, Vector(own.spread.size(), 1.0)};
    const auto by = [&](double price, const Scaling& of_x, const Scaling& of_new) {
        return forecast_by(x, y, new_x, price, of_x, of_new);
    };
    Features all_weights = scaled(x, own);
    all_weights.terms[0].role = Role::weight;
    Trial("forecast")
        .given("x", x)
        .given("y", y)
        .given("new_x", new_x)
        .given("lambda", lambda)
        .mistake(by(lambda, own, scaling_of(new_x)),
                 "new_x is standardised by its own means and deviations. Use those of x.")
        .mistake(by(lambda, own, none), "new_x is not standardised, though the fit expects it.")
        .mistake(by(lambda, none, none), "That is ridge on the raw columns. Standardise first.")
        .mistake(predict(scaled(new_x, own), least_squares(all_weights, y, lambda).theta),
                 "The bias is penalised. Tell ridge that there is one bias.")
        .mistake(by(0, own, own), "Lambda is not passed on to the fit.")
        .mistake(forecast_by(x, y, x, lambda, own, own), "That predicts x. Predict new_x.")
        .otherwise("Is there one bias, and are both matrices standardised by x's numbers?")
        .if_nan("Is a deviation of 0 replaced by 1 before anything is divided by it?")
        .expect(by(lambda, own, own),
                [&] { return chapter12::forecast(x.x, y, new_x.x, lambda); });
}

// Whether a row belongs in the round between the cuts a and b, given its hour and its target's.
using Rule =
    std::function<bool(std::size_t hour, std::size_t target, std::size_t a, std::size_t b)>;

const Rule is_past = [](auto, auto target, auto a, auto) { return target < a; };
const Rule is_within = [](auto hour, auto target, auto a, auto b) {
    return a <= hour && target < b;
};

void try_validation(const Rows& hours, std::size_t horizon, const Rows& cuts, double lambda) {
    Generator generator(120);
    const Features x = polynomial("x", whole_numbers(generator, hours.size(), 1, 99), 1);
    const Vector y = whole_numbers(generator, hours.size(), 1, 99);
    struct Scores {
        double pooled;
        double averaged;
        double over_all_rows;
    };
    const auto score = [&](const Rule& trains, const Rule& is_held, double price) {
        std::vector<double> squares;
        std::vector<double> of_rounds;
        for (std::size_t k = 1; k < cuts.size(); ++k) {
            const auto rows_by = [&](const Rule& rule) {
                Rows rows;
                for (std::size_t n = 0; n < hours.size(); ++n) {
                    if (rule(hours[n], hours[n] + horizon, cuts[k - 1], cuts[k])) {
                        rows.push_back(n);
                    }
                }
                return rows;
            };
            const Rows train = rows_by(trains);
            const Rows held = rows_by(is_held);
            const Scaling scaling = scaling_of(pick(x, train));
            const Vector y_hat = forecast_by(pick(x, train), pick(y, train), pick(x, held),
                                             price, scaling, scaling);
            for (std::size_t n = 0; n < held.size(); ++n) {
                squares.push_back(std::pow(y[held[n]] - y_hat[n], 2));
            }
            of_rounds.push_back(rmse(pick(y, held), y_hat));
        }
        return Scores{std::sqrt(mean(vector_of(squares))), mean(vector_of(of_rounds)),
                      std::sqrt(sum(vector_of(squares)) / static_cast<double>(y.size()))};
    };
    const Rule starts_before = [](auto hour, auto, auto a, auto) { return hour < a; };
    const Rule starts_within = [](auto hour, auto, auto a, auto b) {
        return a <= hour && hour < b;
    };
    const Rule ends_within = [](auto, auto target, auto a, auto b) {
        return a <= target && target < b;
    };
    const Rule ends_by = [](auto, auto target, auto a, auto) { return target <= a; };
    const Rule is_outside = [](auto... row) { return !is_within(row...); };
    const auto wrong = [&](const Rule& trains, const Rule& is_held) {
        return score(trains, is_held, lambda).pooled;
    };
    const std::string peeks =
        "A round trains on rows whose targets are not yet known. It is the "
        "target, at hours[n] + horizon, that must come before the cut.";
    const Scores right = score(is_past, is_within, lambda);
    Trial("validate_forwards")
        .given("x", x)
        .given("y", y)
        .given("hours", hours)
        .given("horizon", horizon)
        .given("cuts", cuts)
        .given("lambda", lambda)
        .mistake(wrong(starts_before, is_within), peeks)
        .mistake(wrong(starts_before, starts_within), peeks)
        .mistake(wrong(ends_by, is_within),
                 "A round trains on a target at the cut itself. It must come before the cut.")
        .mistake(wrong(is_past, starts_within),
                 "A round holds out rows whose targets lie beyond its second cut.")
        .mistake(wrong(is_past, ends_within),
                 "A round holds out rows whose own hour is before its first cut.")
        .mistake(wrong(is_outside, is_within),
                 "A round trains on all that it does not hold out, the future included.")
        .mistake(score(is_past, is_within, 0).pooled, "Lambda is not passed on to the fit.")
        .mistake(right.averaged,
                 "That is the mean of the rounds' RMSEs. Add all the losses first.")
        .mistake(right.over_all_rows,
                 "That divides by all the rows. Count only those that were held out.")
        .mistake(std::pow(right.pooled, 2), "That is the mean squared error. Take its root.")
        .otherwise("Does each round start with empty lists, and do they hold n, not hours[n]?")
        .expect(right.pooled, [&] {
            return chapter12::validate_forwards(x.x, y, hours, horizon, cuts, lambda);
        });
}

} // namespace

BOOST_AUTO_TEST_CASE(the_usable_hours) {
    for (const Vector& series : {unbroken, broken}) {
        for (const Rows& sizes : {Rows{2, 1}, Rows{1, 2}, Rows{3, 3}}) {
            const std::size_t lags = sizes[0];
            const std::size_t horizon = sizes[1];
            const Rows right = hours_with(series, lags - 1, horizon);
            const Rows in_range = hours_with(Vector(series.size(), 0.0), lags - 1, horizon);
            Rows with_lags = hours_with(series, lags - 1, 0);
            while (with_lags.back() + horizon >= series.size()) {
                with_lags.pop_back();
            }
            Rows throughout;
            for (const std::size_t last : hours_with(series, lags - 1 + horizon, 0)) {
                throughout.push_back(last - horizon);
            }
            Trial("usable_hours")
                .given("series", with_gaps(series))
                .given("lags", lags)
                .given("horizon", horizon)
                .mistake(hours_with(series, lags, horizon),
                         "That needs one reading too many. Lag 0 is the hour itself, so the "
                         "first usable hour can be lags - 1.")
                .mistake(moved(right, horizon), "Those are the targets' hours. Return each t.")
                .mistake(in_range, "No gap is noticed. Use std::isnan: NaN equals nothing.")
                .mistake(with_lags, "Those hours have their lags, but a target is a gap.")
                .mistake(throughout, "That also drops an hour for a gap between it and its "
                                     "target, which does no harm.")
                .otherwise("Are t - (lags - 1) to t, and t + horizon, all readings?")
                .expect(right, [&] { return chapter12::usable_hours(series, lags, horizon); });
        }
    }
}

BOOST_AUTO_TEST_CASE(the_lags) {
    for (const std::size_t lags : {2U, 3U}) {
        const Rows hours = hours_with(broken, lags - 1, 1);
        Matrix right(hours.size(), lags, 0.0);
        Matrix reversed = right;
        Matrix future = right;
        for (std::size_t k = 0; k < lags; ++k) {
            for (std::size_t n = 0; n < hours.size(); ++n) {
                right(n, k) = reversed(n, lags - 1 - k) = broken[hours[n] - k];
                future(n, k) = broken[std::min(hours[n] + k, broken.size() - 1)];
            }
        }
        Trial("lag_matrix")
            .given("series", with_gaps(broken))
            .given("hours", hours)
            .given("lags", lags)
            .mistake(future, "Those are the readings after each hour. A lag looks back.")
            .mistake(reversed, "The columns are in reverse. Column 0 is the reading now.")
            .otherwise("Does row n, column k hold the reading k hours before hours[n]?")
            .expect(right, [&] { return chapter12::lag_matrix(broken, hours, lags); });
    }
}

BOOST_AUTO_TEST_CASE(the_baseline) {
    for (const std::size_t horizon : {1U, 2U}) {
        const Rows hours{0, 2, 3};
        const Vector now = pick(unbroken, hours);
        const Vector y = pick(unbroken, moved(hours, horizon));
        Trial("persistence_rmse")
            .given("series", unbroken)
            .given("hours", hours)
            .given("horizon", horizon)
            .mistake(rmse(pick(unbroken, moved(hours, 1)), now),
                     "That looks one hour ahead, whatever the horizon.")
            .mistake(rmse(y, pick(unbroken, moved(hours, horizon - 1))),
                     "That uses the hour before the target, which is still in the future.")
            .mistake(std::pow(rmse(y, now), 2),
                     "That is the mean squared error. Take its root.")
            .otherwise(
                "Is each residual series[t + horizon] - series[t], for these hours only?")
            .expect(rmse(y, now),
                    [&] { return chapter12::persistence_rmse(unbroken, hours, horizon); });
    }
}

BOOST_AUTO_TEST_CASE(one_forecast) {
    const Features x = polynomial("x", vector_of({10, 20, 40, 50}), 1);
    const Features new_x = polynomial("x", vector_of({30, 70}), 1);
    const Vector y = vector_of({20, 20, 50, 70});
    try_forecast(x, y, new_x, 0);
    try_forecast(x, y, new_x, 4);
    try_forecast(x | feature("rain", Vector(4, 0.0)), y,
                 new_x | feature("rain", vector_of({0, 2})), 1);
}

BOOST_AUTO_TEST_CASE(the_rounds) {
    try_validation(row_numbers(10), 1, {5, 9}, 0);
    try_validation({1, 2, 3, 5, 6, 7, 8, 9, 12, 13, 14, 15, 17, 18, 19}, 2, {8, 15, 21}, 3);
}

// wrong: one reading too many
// - t = lags - 1;
// + t = lags;

// wrong: a target is a gap
// - !std::isnan(series[t + horizon])
// + true

// wrong: its own means
// - standardise(new_x, means, deviations)
// + standardise(new_x, chapter7::means_of(new_x), chapter7::deviations_of(new_x))

// wrong: a deviation of 0
// - 0.0, 1.0
// + 1.0, 1.0

// wrong: not yet known
// - target < cuts[k])
// + hours[n] < cuts[k])
