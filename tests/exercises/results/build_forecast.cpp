#include <build.hpp>
#include <result.hpp>

#include <regress/data/beijing.hpp>
#include <regress/learning/scaling.hpp>

using namespace regress;
using namespace regress::check;

namespace {

constexpr std::size_t lags = 2;
constexpr std::size_t horizon = 6;
constexpr std::size_t start_of_2013 = 24 * std::size_t{365 + 365 + 366};
constexpr std::size_t start_of_2014 = start_of_2013 + 24 * std::size_t{365};

// The book's forecast of the rows `held`, from the rows `train`.
Vector books_forecast(const Features& x, const Vector& y, const Rows& train, const Rows& held,
                      double lambda) {
    const Features standard = scaled(x, scaling_of(pick(x, train)));
    return predict(pick(standard, held),
                   least_squares(pick(standard, train), pick(y, train), lambda).theta);
}

// The places of the hours that lie, with their targets, from `from` up to `to`.
Rows rows_within(const Rows& hours, std::size_t from, std::size_t to) {
    Rows rows;
    for (std::size_t n = 0; n < hours.size(); ++n) {
        if (from <= hours[n] && hours[n] + horizon < to) {
            rows.push_back(n);
        }
    }
    return rows;
}

// A week of February 2014. The forecasts are made at `hours`.
Figure week_figure(const Vector& pm, const Rows& hours, const Vector& y_hat) {
    Vector forecasts(pm.size(), std::numeric_limits<double>::quiet_NaN());
    for (std::size_t n = 0; n < hours.size(); ++n) {
        forecasts[hours[n] + horizon] = y_hat[n];
    }
    const std::size_t from = start_of_2014 + 24 * std::size_t{31 + 20};
    const std::size_t to = from + 24 * std::size_t{7} + 1;
    const Vector days = evenly_spaced(21, 28, to - from);
    return Figure("day of February 2014", "PM2.5 (µg/m³)")
        .line(days, subrange(pm, from, to), {translated("readings"), Ink::vermilion})
        .line(days, subrange(forecasts, from, to), {"your forecast"});
}

void result() {
    const NamedColumns table = beijing_columns({"pm2.5", "DEWP", "TEMP"}, {"cbwd"});
    const Vector pm = table.numbers("pm2.5");
    const Rows hours = chapter12::usable_hours(pm, lags, horizon);
    const Vector y = pick(Vector(subrange(pm, horizon, pm.size())), hours);
    const Features past =
        ones(hours.size()) | Features{chapter12::lag_matrix(pm, hours, lags),
                                      std::vector<Term>(lags, {"lag", Role::weight})};
    Features with_weather = past;
    for (const char* name : {"DEWP", "TEMP"}) {
        with_weather = with_weather | feature(name, pick(table.numbers(name), hours));
    }
    const Matrix winds = indicators(table.labels("cbwd"), {"NW", "NE", "SE", "cv"}).x;
    for (std::size_t j = 0; j < 3; ++j) { // The fourth is the baseline.
        with_weather = with_weather | feature("wind", pick(Vector(column(winds, j)), hours));
    }

    say("Your code forecasts Beijing's air in six hours, from {} lags. The weather is the dew "
        "point, temperature and wind direction. It validates on 2013, after training on the "
        "years before.",
        lags);
    struct Candidate {
        const char* name;
        const Features* x;
        double lambda;
        double score = 0;
    };
    std::vector<Candidate> candidates{{"lags, λ = 10", &past, 10},
                                      {"and weather, λ = 10", &with_weather, 10},
                                      {"and weather, λ = 10,000", &with_weather, 1e4}};
    const Rows early = rows_within(hours, 0, start_of_2013);
    const Rows held = rows_within(hours, start_of_2013, start_of_2014);
    TextTable scores{{"on 2013", "RMSE: yours", "book"}};
    for (auto& [name, x, lambda, score] : candidates) {
        score = chapter12::validate_forwards(x->x, y, hours, horizon,
                                             {start_of_2013, start_of_2014}, lambda);
        scores.push_back(
            {name, fixed(score),
             fixed(rmse(pick(y, held), books_forecast(*x, y, early, held, lambda)))});
    }
    show(scores);

    const Candidate& best =
        candidates[index_of_smallest(gathered(candidates, &Candidate::score))];
    const Rows train = rows_within(hours, 0, start_of_2014);
    const Rows test = rows_within(hours, start_of_2014, pm.size());
    const Rows test_hours(hours.end() - static_cast<std::ptrdiff_t>(test.size()), hours.end());
    const Vector targets = pick(y, test);
    const Vector y_hat = chapter12::forecast(pick(best.x->x, train), pick(y, train),
                                             pick(best.x->x, test), best.lambda);
    say("It fits the best of those to all four years, and only now opens 2014.");
    show({{"on 2014", "RMSE: yours", "book"},
          {translated("persistence"),
           fixed(chapter12::persistence_rmse(pm, test_hours, horizon)),
           fixed(rmse(targets, pick(pm, test_hours)))},
          {translated("forecast"), fixed(chapter2::rmse(targets, y_hat)),
           fixed(rmse(targets, books_forecast(*best.x, y, train, test, best.lambda)))}});
    say("That was your own scaling, ridge and solver, on {} real hours. The data is Song "
        "Chen's \"Beijing PM2.5\" (UCI Machine Learning Repository, CC BY 4.0).",
        fixed(static_cast<double>(train.size()), 0));
    draw(week_figure(pm, test_hours, y_hat));
}

} // namespace

BOOST_AUTO_TEST_CASE(on_beijings_air) {
    play(result);
}
