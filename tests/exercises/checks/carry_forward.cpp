#include "series.hpp"

#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector carry_forward(const Vector& series, std::size_t oldest);

namespace {

// Fills each missing hour from the nearest reading before it, looking so many hours back.
Vector filled(const Vector& series, std::size_t reach) {
    Vector result = series;
    for (std::size_t t = 0; t < series.size(); ++t) {
        for (std::size_t k = 1; k <= std::min(t, reach) && std::isnan(result[t]); ++k) {
            result[t] = series[t - k];
        }
    }
    return result;
}

// The same, but a gap that cannot be filled to its end is left whole.
Vector short_gaps_filled(const Vector& series, std::size_t reach) {
    Vector result = filled(series, reach);
    for (std::size_t t = series.size() - 1; t > 0; --t) {
        if (std::isnan(result[t]) && std::isnan(series[t - 1])) {
            result[t - 1] = gap;
        }
    }
    return result;
}

void try_on(const Vector& series, std::size_t oldest) {
    const Vector right = filled(series, oldest);
    Vector zero_first = right;
    for (std::size_t t = 0; t < oldest && std::isnan(series[t]); ++t) {
        zero_first[t] = 0;
    }
    Trial("carry_forward")
        .given("series", with_gaps(series))
        .given("oldest", oldest)
        .mistake(with_gaps(series), "Nothing is filled. Is a gap found by std::isnan? With == "
                                    "it never is, since NaN equals nothing.")
        .mistake(with_gaps(filled(series, series.size())),
                 "Every gap is filled to its end, however old the last real reading is.")
        .mistake(with_gaps(filled(series, oldest + 1)),
                 "That carries a reading an hour too far.")
        .mistake(with_gaps(filled(series, std::max<std::size_t>(oldest, 1) - 1)),
                 "That stops an hour early. A reading may be exactly `oldest` hours old.")
        .mistake(with_gaps(short_gaps_filled(series, oldest)),
                 "A long gap is left whole. At its start, nobody knows that it will be long.")
        .mistake(with_gaps(zero_first), "A gap at the start gets 0, which nobody measured.")
        .otherwise("Does each filled hour come from the last real reading before it, and does "
                   "the age start afresh at every real reading?")
        .expect(with_gaps(right), [&] { return with_gaps(carry_forward(series, oldest)); });
}

} // namespace

BOOST_AUTO_TEST_CASE(short_gaps_long_ones_and_both_ends) {
    try_on(vector_of({5, gap, 9, gap, gap, gap, gap, gap, 4}), 2);
    try_on(vector_of({gap, gap, 0, gap, 7.5, gap, gap}), 1);
    Generator generator(122);
    for (const std::size_t oldest : {0U, 3U, 30U}) {
        const Vector draws = whole_numbers(generator, 16, -12, 9);
        try_on(each(draws, [](double v) { return v < 0 ? gap : v; }), oldest);
    }
}

// wrong: an hour early
// - <= oldest
// + < oldest

// wrong: filled to its end
// - filled[t] = series[last];
// + filled[t] = filled[last]; last = t;

// wrong: Nothing is filled
// - !std::isnan(series[t])
// + series[t] != NAN
