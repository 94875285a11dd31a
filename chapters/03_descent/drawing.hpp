// The figures, tables and sliders of chapter 3.
#pragma once

#include "bumps.hpp"
#include "problem.hpp"

namespace regress {

inline Point place_of(const Waypoint& at) {
    return {at.theta[0], at.theta[1]};
}

inline Style cross(const std::string& label) {
    return {label, Ink::black, Marker::cross};
}

// The loss against w, with b held at its starting value.
inline Figure parabola(const Problem& problem, const Line& start) {
    const auto loss = [&](double w) { return problem.loss({start.b, w}); };
    const double bottom = problem.best_w(start.b);
    const double reach = 1.5 * std::max(std::abs(start.w - bottom), 1.0);
    const double top = loss(bottom + reach);
    return Figure({"weight w", {bottom - reach, bottom + reach}},
                  {"loss L", {loss(bottom) - 0.05 * (top - loss(bottom)), top}})
        .curve(loss, {"", Ink::grey});
}

// A path up to where it leaves the figure far behind, with that last stride cut short: gnuplot
// drops a line whose end is astronomically far away.
inline std::pair<Vector, Vector> within_reach(const Figure& figure, Vector xs, Vector ys) {
    const auto span = [](const Axis& axis) { return axis.range->to - axis.range->from; };
    for (std::size_t i = 1; i < xs.size(); ++i) {
        const double dx = xs[i] - xs[i - 1];
        const double dy = ys[i] - ys[i - 1];
        const double excess = std::hypot(dx / span(figure.x), dy / span(figure.y)) / 1000;
        if (excess > 1) {
            xs[i] = xs[i - 1] + dx / excess;
            ys[i] = ys[i - 1] + dy / excess;
            xs.resize(i + 1);
            ys.resize(i + 1);
        }
    }
    return {xs, ys};
}

inline Figure hops_figure(const Problem& problem, const Descent& descent) {
    const Waypoint& first = descent.trail.front();
    Figure figure = parabola(problem, line_of(first.theta));
    const auto [ws, losses] = within_reach(figure, descent.parameter(1), descent.losses());
    return figure.joined_points(ws, losses, {"steps", Ink::vermilion})
        .mark({first.theta[1], first.loss}, {"start", Ink::black, Marker::ring});
}

inline Figure tangent_figure(const Problem& problem, const Descent& descent, double slope) {
    const Waypoint& first = descent.trail.front();
    const auto tangent = [&](double w) { return first.loss + slope * (w - first.theta[1]); };
    return hops_figure(problem, descent).curve(tangent, Style{"tangent", Ink::blue}.dashed());
}

// The usual range if it holds all the values, and otherwise one that does.
inline Range range_holding(Range usual, const std::vector<double>& values) {
    const auto [low, high] = std::minmax_element(values.begin(), values.end());
    return usual.from < *low && *high < usual.to
               ? usual
               : range_of(vector_of({usual.from, usual.to, *low, *high}));
}

inline Figure loss_map(const Problem& problem, Range b_range, Range w_range) {
    return Figure({"bias b", b_range}, {"weight w", w_range})
        .map(
            [&](double b, double w) {
                return problem.loss({b, w});
            },
            "loss L");
}

inline Figure path_figure(const Problem& problem, const Descent& descent) {
    const Point start = place_of(descent.trail.front());
    const Line& best = problem.best;
    Figure figure =
        loss_map(problem, range_holding({-200, -100}, {start.x, best.b}),
                 range_holding({-5, 5}, {start.y, best.w, problem.best_w(start.x)}));
    const auto [bs, ws] = within_reach(figure, descent.parameter(0), descent.parameter(1));
    figure.line(bs, ws, {"", Ink::vermilion});
    figure.mark(start, {"start", Ink::black, Marker::ring});
    if (descent.outcome != Outcome::diverged) {
        figure.mark(place_of(descent.end()), {"end", Ink::vermilion});
    }
    return figure.mark({best.b, best.w}, cross("optimum"));
}

// Arrows of one length, against the gradient, on a ring around the minimum.
inline Figure arrows_figure(const Problem& problem) {
    const auto [b, w] = problem.best;
    Figure figure = loss_map(problem, {b - 2.4, b + 2.4}, {w - 2, w + 2}).equal_units();
    for (const double angle : evenly_spaced(0, 2 * M_PI * 11 / 12, 12)) {
        const Vector from = vector_of({b + 1.7 * std::cos(angle), w + 1.7 * std::sin(angle)});
        const Vector gradient = problem.landscape(from).gradient;
        const Vector to = from - 0.6 * gradient / norm_2(gradient);
        figure.arrow({from[0], from[1]}, {to[0], to[1]}, {"", Ink::vermilion});
    }
    return figure.mark({b, w}, cross("minimum"));
}

// Axes for the loss against the step, with the least possible loss marked.
inline Figure race_figure(const Problem& problem, std::size_t steps) {
    const double first = std::max(problem.loss(lecture_start), 1.0);
    const double least = problem.loss(problem.best);
    const double bottom = std::max(least, 1e-15 * first) / 2;
    return Figure({"step", {1, static_cast<double>(steps)}, Scale::log},
                  {"loss L", {bottom, 100 * first}, Scale::log})
        .curve([=](double) { return std::max(least, bottom / 2); },
               Style{"", Ink::grey}.dashed());
}

inline void add_losses(Figure& figure, const Descent& descent, const Style& style) {
    const ublas::range after_start(1, descent.trail.size()); // A log axis has no step 0.
    const Vector steps = descent.step_numbers();
    const Vector losses = descent.losses();
    if (!after_start.empty()) {
        figure.line(project(steps, after_start), project(losses, after_start), style);
    }
}

inline Figure bumps_figure() {
    return Figure({"parameter u", {-3, 3.4}}, {"parameter v", {-1.1, 1.9}})
        .map(bumps::height, "loss", Scale::linear);
}

inline void add_walk(Figure& figure, const Descent& walk) {
    const bumps::Fate& fate = bumps::fates.at(bumps::fate_of(walk));
    figure.line(walk.parameter(0), walk.parameter(1), {"", fate.ink})
        .mark(place_of(walk.trail.front()), {"", fate.ink, Marker::ring})
        .mark(place_of(walk.end()), {fate.key, fate.ink, fate.marker});
}

// The loss along the straight path between the two hollows, and the chord that joins them.
inline Figure chord_figure(const Point& high, const Point& low) {
    const auto along = [&](double s) {
        return bumps::height(high.x + s * (low.x - high.x), high.y + s * (low.y - high.y));
    };
    return Figure({"from the local minimum (0) to the global (1)", {-0.5, 1.5}}, "loss")
        .curve(along, {"invented loss", Ink::blue})
        .joined_points(vector_of({0, 1}), vector_of({along(0), along(1)}),
                       Style{"chord", Ink::vermilion}.dashed());
}

// Tabulates the seeds that met each fate, and draws the longest walk to each.
inline void show_fates(Chapter& chapter, const bumps::SeedsByFate& seeds) {
    TextTable rows{{"stopped at", "walkers", "seed drawn", "its final loss"}};
    Figure figure = bumps_figure();
    std::vector<Point> ends;
    for (std::size_t i = 0; i < seeds.size(); ++i) {
        const Vector distances =
            each(vector_of({seeds[i].begin(), seeds[i].end()}), [](double s) {
                return bumps::distance_covered(bumps::walk(static_cast<std::size_t>(s)));
            });
        const std::size_t seed = seeds[i].at(index_norm_inf(distances));
        const Descent walk = bumps::walk(seed);
        const std::string key = bumps::fates.at(i).key;
        rows.push_back({bumps::fates.at(i).name,
                        std::to_string(chapter.value(key + ".count", seeds[i].size())),
                        std::to_string(chapter.value(key + ".seed", seed)),
                        fixed(chapter.value(key + ".loss", walk.end().loss), 3)});
        add_walk(figure, walk);
        ends.push_back(place_of(walk.end()));
    }
    chapter.table("fates", rows);
    chapter.draw("traps", figure);
    chapter.draw("chord", chord_figure(ends[1], ends[0]));
}

// Names the numbers that the prose quotes and no listing prints.
inline void name_the_setting(Chapter& chapter, const Problem& problem, std::size_t steps) {
    chapter.value("start.b", lecture_start.b);
    chapter.value("start.w", lecture_start.w);
    chapter.value("demo.steps", steps);
    const double squares = chapter.value("one.squares", inner_prod(problem.x, problem.x));
    chapter.value("one.stable_rate", 1 / squares);
    chapter.value("one.perfect_rate", 0.5 / squares);
}

inline void rate_slider(Chapter& chapter, const Problem& problem) {
    const double limit = stable_limit(problem, true);
    const Vector rates = each(vector_of({0.01, 0.03, 0.06, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9,
                                         0.95, 0.99, 1.02, 1.05, 1.1}),
                              [&](double part) { return rounded(part * limit, 3); });
    chapter.slider("rate", "Learning rate η", rates, rates[1], [&](double rate) {
        const Descent descent = run(problem, in_w_alone(rate, 10));
        return Frame{hops_figure(problem, descent),
                     fmt::format("η = {}: after {} steps w = {} and the loss is {}", rate,
                                 descent.steps, readable(descent.end().theta[1], 3),
                                 readable(descent.end().loss, 0)),
                     fmt::format("--hold-b --steps 10 --rate {}", rate)};
    });
}

inline void steps_slider(Chapter& chapter, const Problem& problem) {
    const Vector counts =
        vector_of({0, 1, 2, 5, 10, 30, 100, 1000, 3000, 10'000, 20'000, 40'000, 100'000});
    chapter.slider("steps", "Steps taken", counts, 10, [&](double count) {
        const auto steps = static_cast<std::size_t>(count);
        const Descent descent = run(problem, {1, steps, true});
        const Waypoint& end = descent.end();
        return Frame{path_figure(problem, descent),
                     fmt::format("step {}: b = {}, w = {}, loss {}", fixed(count, 0),
                                 readable(end.theta[0], 3), readable(end.theta[1], 3),
                                 readable(end.loss, 0)),
                     fmt::format("--optimizer adagrad --rate 1 --steps {}", steps)};
    });
}

} // namespace regress
