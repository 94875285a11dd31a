#include <check.hpp>

using namespace regress;
using namespace regress::check;

Line zoom_in(const std::function<double(const Line&)>& score);

namespace {

using Numbers = std::vector<double>; // Far quicker than a Vector without optimisation.

double error_of(const Line& line, const Numbers& x, const Numbers& y, bool squared) {
    double total = 0;
    for (std::size_t n = 0, count = x.size(); n < count; ++n) {
        const double r = y[n] - line(x[n]);
        total += (squared ? r * r : std::abs(r)) / static_cast<double>(count);
    }
    return squared ? std::sqrt(total) : total;
}

// The least RMSE belongs to least squares, and the least MAE to a line through two examples.
std::vector<Line> candidates(const Vector& x, const Vector& y) {
    const Vector theta = least_squares(polynomial("x", x, 1), y).theta;
    std::vector<Line> lines{{theta[0], theta[1]}};
    for (std::size_t n = 0; n < x.size(); ++n) {
        for (std::size_t m = 0; m < n; ++m) {
            const double w = (y[n] - y[m]) / (x[n] - x[m]);
            lines.push_back({y[n] - w * x[n], w});
        }
    }
    return lines;
}

void try_on(const Vector& x, const Vector& y, bool squared) {
    const Numbers inputs(x.begin(), x.end());
    const Numbers targets(y.begin(), y.end());
    const auto score = [&](const Line& line) {
        return error_of(line, inputs, targets, squared);
    };
    const std::vector<Line> lines = candidates(x, y);
    const Line best = *std::min_element(lines.begin(), lines.end(), [&](Line one, Line other) {
        return score(one) < score(other);
    });

    Trial trial("zoom_in");
    trial.given("score", squared ? "the RMSE on" : "the MAE on").given("x", x).given("y", y);
    std::size_t calls = 0;
    const Line yours = trial.run([&] {
        return zoom_in([&](const Line& line) {
            if (++calls > 100'000) {
                trial.require(false, "at most 100000 calls of score", translated("more"),
                              "That is too many calls. Many rounds of a few tries each narrow "
                              "down faster than a few rounds of many.");
            }
            return score(line);
        });
    });
    const auto scored = [&](const Line& line) {
        return phrase("{}, which scores {}", Answer(line).text(), Answer(score(line)).text(8));
    };
    const bool on_the_floor = score(yours) <= std::min(score({yours.b, yours.w - 1e-4}),
                                                       score({yours.b, yours.w + 1e-4}));
    trial.require(score(yours) <= score(best) + 0.001, scored(best), scored(yours),
                  on_the_floor ? "Your line is on the valley floor, but not at its lowest "
                                 "point. To get there, b and w must change together."
                               : "Even for your bias there is a better weight." +
                                     to_check("The search may have stopped too soon, or thrown "
                                              "away the part with the answer in it."));
}

} // namespace

BOOST_AUTO_TEST_CASE(a_round_bowl_then_thin_valleys) {
    try_on(vector_of({-1, 0, 1}), vector_of({1, 4, 5}), true);
    const Sample train = lecture_pairs().train;
    try_on(train.cp, train.cp_new, true);
    try_on(train.cp, train.cp_new, false);
    Generator generator(5);
    for (const bool squared : {true, false, true, false}) {
        const Vector theta = real_numbers(generator, 2, -800, 800);
        const Vector x = real_numbers(generator, 5, 20, 60);
        const Vector noise = real_numbers(generator, 5, -5, 5);
        try_on(x, predict(Line{theta[0], theta[1]}, x) + noise, squared);
    }
}

// wrong: too many calls
// - round < 60
// + round < 200

// wrong: stopped too soon
// - round < 60
// + round < 15

// wrong: must change together
// - score(best_with_bias(b))
// + score({b, 0})
