#include "series.hpp"

#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector smoothed(const Vector& series, std::size_t width);

namespace {

// The last hour whose reading helps to fill the gap at `hour`, in the feature of hour `t`.
using LastKnown = std::function<std::size_t(std::size_t t, std::size_t hour)>;

// The means of windows that reach so many hours `beyond` their own.
Vector means(const Vector& series, std::size_t width, std::size_t beyond,
             const LastKnown& last) {
    Vector result(series.size());
    for (std::size_t t = 0; t < series.size(); ++t) {
        std::vector<double> window;
        for (std::size_t hour = std::min(t + 1 + beyond, series.size());
             hour-- > 0 && window.size() < width;) {
            const Vector known = subrange(series, 0, last(t, hour) + 1);
            const double total =
                sum(each(known, [](double v) { return std::isnan(v) ? 0 : v; }));
            const double count = sum(each(known, [](double v) { return !std::isnan(v); }));
            window.push_back(std::isnan(series[hour]) ? total / count : series[hour]);
        }
        result[t] = mean(vector_of(window));
    }
    return result;
}

void try_on(const Vector& series, std::size_t width) {
    const LastKnown now = [](auto t, auto) { return t; };
    const LastKnown all = [&](auto, auto) { return series.size() - 1; };
    const LastKnown before = [](std::size_t t, auto) { return t == 0 ? 0 : t - 1; };
    const LastKnown then = [](auto, auto hour) { return hour; };
    Trial("smoothed")
        .given("series", with_gaps(series))
        .given("width", width)
        .mistake(means(series, width, width / 2, all),
                 "The window of hour t takes in hours that come after t.")
        .mistake(means(series, width, 0, all),
                 "One leak is left. A gap is filled from readings that have not happened yet.")
        .mistake(means(series, width, 0, before),
                 "Nothing leaks now, but the usual level leaves out hour t, which is known.")
        .mistake(
            means(series, width, 0, then),
            "Nothing leaks now, but that is the usual level at the gap's hour. Use hour t's.")
        .otherwise("Does element t use the hours up to t, and t itself, and nothing later?")
        .expect(means(series, width, 0, now), [&] { return smoothed(series, width); });
}

} // namespace

BOOST_AUTO_TEST_CASE(without_gaps_then_with_them) {
    try_on(vector_of({10, 20, 60, 10, 80}), 3);
    try_on(vector_of({10, 30, gap, 50, 110}), 2);
    Generator generator(124);
    for (const std::size_t width : {1U, 4U, 20U}) {
        Vector series = whole_numbers(generator, 12, 1, 99);
        series[3] = series[7] = series[8] = gap;
        try_on(series, width);
    }
}

// wrong: hours that come after t
// - end = t + 1;
// + end = std::min(t + 1 + width / 2, series.size());

// wrong: One leak is left
// - usual_level(series, t + 1)
// + usual_level(series, series.size())

// wrong: leaves out hour t
// - usual_level(series, t + 1)
// + usual_level(series, t)
