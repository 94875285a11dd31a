#include <check.hpp>

using namespace regress;
using namespace regress::check;

Rows lasso_lags(const Vector& series, std::size_t lags, std::size_t wanted);

namespace {

// The two sides of the normal equations, which are all that the lasso needs.
struct Sums {
    Matrix gram;
    Vector pulls;
};

Sums sums_of(const Vector& series, std::size_t lags, bool centre) {
    const auto lag = [&](std::size_t before_target) -> Vector {
        const Vector v = subrange(series, lags - before_target, series.size() - before_target);
        return v - Vector(v.size(), centre ? mean(v) : 0);
    };
    Matrix x(series.size() - lags, lags);
    for (std::size_t k = 0; k < lags; ++k) {
        column(x, k) = lag(k + 1);
    }
    return {prod(trans(x), x), transposed_times(x, lag(0))};
}

Rows where_not_zero(const Vector& w) {
    Rows lags;
    for (std::size_t k = 0; k < w.size(); ++k) {
        if (w[k] != 0) {
            lags.push_back(k);
        }
    }
    return lags;
}

// The weights at the first halving of lambda that leaves `wanted` of them.
Vector path_to(const Sums& sums, std::size_t wanted) {
    Vector w(sums.pulls.size(), 0.0);
    for (double limit = norm_inf(sums.pulls) / 2; where_not_zero(w).size() < wanted;) {
        for (int round = 0; round < 100; ++round) {
            for (std::size_t k = 0; k < w.size(); ++k) {
                w[k] = 0;
                const double pull = sums.pulls[k] - times(sums.gram, w)[k];
                w[k] = (pull - std::clamp(pull, -limit, limit)) / sums.gram(k, k);
            }
        }
        limit /= 2;
    }
    return w;
}

// The places of the `count` elements that are furthest from 0.
Rows furthest(const Vector& v, std::size_t count) {
    Vector sizes = each(v, [](double e) { return std::abs(e); });
    std::sort(sizes.data().begin(), sizes.data().end(), std::greater<>());
    return where_not_zero(each(v, [&](double e) { return std::abs(e) >= sizes[count - 1]; }));
}

// Readings around 100. Each follows the one before it, and echoes the one at lag `echo`.
Vector series_with_echo(std::size_t echo, double strength, Generator& generator) {
    Vector series = whole_numbers(generator, 60, -20, 20);
    for (std::size_t t = echo; t + 1 < series.size(); ++t) {
        series[t + 1] += std::round(0.5 * series[t] + strength * series[t - echo]);
    }
    return series + Vector(series.size(), 100);
}

void try_on(const Vector& series, std::size_t lags, std::size_t wanted) {
    const Sums sums = sums_of(series, lags, true);
    const Vector w = path_to(sums, wanted);
    const Rows right = where_not_zero(w);
    Rows from_one = right;
    for (std::size_t& k : from_one) {
        ++k;
    }
    Trial("lasso_lags")
        .given("series", series)
        .given("lags", lags)
        .given("wanted", wanted)
        .mistake(from_one, "Each lag is 1 too high. Lag 0 is the hour before the target.")
        .mistake(where_not_zero(each(w, [](double e) { return e > 0; })),
                 "Only the positive weights are there. A negative one counts too.")
        .mistake(where_not_zero(path_to(sums_of(series, lags, false), wanted)),
                 "That is what the lasso chooses with no bias and nothing centred.")
        .mistake(furthest(sums.pulls, wanted),
                 "Those lags have the largest pulls, each taken alone. Is each pull worked out "
                 "from residuals that the other weights have already changed?")
        .otherwise(
            "Is each column centred? Does the search start at half of the largest lambda, "
            "with lambda / 2 as its threshold, and stop as soon as it has enough lags?")
        .expect(right, [&] { return lasso_lags(series, lags, wanted); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_echo_among_many_lags) {
    Generator generator(125);
    try_on(series_with_echo(3, -0.6, generator), 5, 2);
    try_on(series_with_echo(5, 0.45, generator), 8, 2);
    try_on(series_with_echo(6, -0.4, generator), 8, 4);
    try_on(series_with_echo(2, 0.4, generator), 6, 3);
}

// wrong: 1 too high
// - chosen.push_back(k)
// + chosen.push_back(k + 1)

// wrong: nothing centred
// - v - Vector(v.size(), mean(v))
// + v

// wrong: Is each column centred
// - lambda /= 2;
// + lambda /= 50;
