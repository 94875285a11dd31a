// Chapter 7's figure to take hold of, on the site.
#include "scaling.cpp"

#include "figures.cpp"

#include <regress/learning/optimizers.hpp>

#include <live.hpp>

namespace {

// Descent with momentum in a tilted valley, and a map of how well each rate and momentum do there.
struct HeldMomentum {
    static constexpr std::size_t steps = 30;

    Sample train = lecture_pairs().train;
    Features line = shifted_line(train, 0, standard_deviation(train.cp));
    Landscape rise = rise_of(line);
    Point start{-1.1, 0.8};
    Figure valley = around_the_minimum(1).map(
        [this](double b, double w) {
            return std::sqrt(rise(vector_of({b, w})).loss);
        },
        "root of the excess loss", Scale::linear);
    Figure choices =
        Figure({"learning rate η", {0, 2 * largest_stable_rate(line)}},
               {"momentum β", {0, 0.99}})
            .map(
                [this](double rate, double beta) {
                    return std::clamp(share_of_excess_left(descent_with({rate, beta})), 1e-9,
                                      1.0);
                },
                "share of excess loss left");
    Point choice{0.5 * largest_stable_rate(line), 0};

    [[nodiscard]] Descent descent_with(Point setting) const {
        return descend(rise, vector_of({start.x, start.y}),
                       momentum_steps(setting.x, setting.y), {steps});
    }

    static double share_of_excess_left(const Descent& descent) {
        return descent.end().loss / descent.trail.front().loss;
    }

    live::Scene scene() {
        const Descent descent = descent_with(choice);
        const double left = share_of_excess_left(descent);
        const Figure path = Figure(valley)
                                .joined_points(descent.parameter(0), descent.parameter(1),
                                               {fmt::format("{} steps", steps), Ink::vermilion})
                                .mark(start, {"start", Ink::black, Marker::ring});
        return {{{Figure(choices).mark(choice, {"your choice", Ink::vermilion}),
                  {{"rate and momentum", choice, [this](Point to) { choice = to; }}}},
                 {path}},
                {},
                {{"η", fixed(choice.x, 4)},
                 {"β", fixed(choice.y, 2)},
                 {"κ", fixed(condition_number(line))},
                 {"share of excess loss left", fmt::format("{:.2g}", left)}},
                left > 1 ? "This descent ends higher than it began." : ""};
    }
};

} // namespace

std::vector<live::LiveFigure> live_figures() {
    return {live::live_figure<HeldMomentum>(
        "scaling-comparison_raw", "Drag the dot to choose a rate and a momentum together. "
                                  "The valley is that of a line in CP "
                                  "divided by its spread. Which pair gets lowest?")};
}
