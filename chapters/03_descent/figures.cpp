// Chapter 3's figures, and the descents that they draw.
#include <regress/learning/validation.hpp>
#include <regress/presentation/plots.hpp>

#include <array>

namespace {

Vector theta_of(const Line& line) {
    return vector_of({line.b, line.w});
}

Point place_of(const Waypoint& at) {
    return {at.theta[0], at.theta[1]};
}

// A loss of b and w, and the place from which to descend it.
struct LossSurface {
    Vector x;
    Vector y;
    Line start;
    Line best;
    double stable_rate; // Above this, plain descent diverges.
    Landscape landscape;

    [[nodiscard]] double loss(const Line& line) const { return landscape(theta_of(line)).loss; }

    [[nodiscard]] Descent descent(const StepRule& rule, Stopping stopping) const {
        return descend(landscape, theta_of(start), rule, stopping);
    }
};

// The squared loss of the lines through some examples.
LossSurface surface_of(const Sample& train, const Line& start = lecture_start) {
    const Features features = polynomial("cp", train.cp, 1);
    const Vector best = unique_fit(features, train.cp_new, train.origin);
    return {train.cp,
            train.cp_new,
            start,
            {best[0], best[1]},
            largest_stable_rate(features),
            squared_loss_landscape(features, train.cp_new)};
}

// The same with the bias held where it starts.
LossSurface in_w_alone(const LossSurface& surface) {
    const auto& [x, y, start, best, stable_rate, landscape] = surface;
    const Landscape level_in_b = [whole = landscape](const Vector& theta) {
        Slope slope = whole(theta);
        slope.gradient[0] = 0;
        return slope;
    };
    const double w = (inner_prod(x, y) - start.b * sum(x)) / inner_prod(x, x);
    return {x, y, start, {start.b, w}, 1 / inner_prod(x, x), level_in_b};
}

// A path up to where it leaves the figure far behind, with that last stride cut short: gnuplot
// drops a line whose end is astronomically far away.
std::pair<Vector, Vector> within_reach(const Figure& figure, Vector xs, Vector ys) {
    const auto span = [](const Axis& axis) { return axis.at(1) - axis.at(0); };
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

// A descent in w alone, on the graph of the loss.
Figure parabola_figure(const LossSurface& surface, const Descent& descent) {
    const Line& start = surface.start;
    const auto height = [&](double w) { return surface.loss({start.b, w}); };
    const double bottom = surface.best.w;
    const double reach = 1.5 * std::max(std::abs(start.w - bottom), 1.0);
    Figure figure({"weight w", {bottom - reach, bottom + reach}},
                  {"loss L", widened({height(bottom), height(bottom + reach)}, 0.05, 0)});
    const auto [ws, losses] = within_reach(figure, descent.parameter(1), descent.losses());
    return figure.curve(height, {"", Ink::grey})
        .joined_points(ws, losses, {"steps", Ink::vermilion})
        .mark({start.w, height(start.w)}, {"start", Ink::black, Marker::ring});
}

Figure path_figure(const LossSurface& surface, const Descent& descent) {
    const auto& [x, y, start, best, stable_rate, landscape] = surface;
    const Range weights =
        range_holding(lecture_weights, {start.w, best.w, in_w_alone(surface).best.w});
    Figure figure = loss_map(x, y, range_holding(lecture_biases, {start.b, best.b}), weights);
    const auto [bs, ws] = within_reach(figure, descent.parameter(0), descent.parameter(1));
    figure.line(bs, ws, {"", Ink::vermilion})
        .mark({start.b, start.w}, {"start", Ink::black, Marker::ring});
    if (descent.outcome != Outcome::diverged) {
        figure.mark(place_of(descent.end()), {"end", Ink::vermilion});
    }
    return figure.mark({best.b, best.w}, {"optimum", Ink::black, Marker::cross});
}

// Arrows of one length, against the gradient, on a circle around the small examples' minimum.
Figure arrows_figure() {
    const auto [b, w] = closed_form(small_x, small_y);
    const Landscape landscape = squared_loss_landscape(polynomial("x", small_x, 1), small_y);
    Figure figure =
        loss_map(small_x, small_y, {b - 2.4, b + 2.4}, {w - 2, w + 2}).equal_units();
    for (const double angle : evenly_spaced(0, 2 * M_PI * 11 / 12, 12)) {
        const Vector from = vector_of({b + 1.7 * std::cos(angle), w + 1.7 * std::sin(angle)});
        const Vector uphill = landscape(from).gradient;
        const Vector to = from - 0.6 * uphill / norm_2(uphill);
        figure.arrow({from[0], from[1]}, {to[0], to[1]}, {"", Ink::vermilion});
    }
    return figure.mark({b, w}, {"minimum", Ink::black, Marker::cross});
}

// Axes for the loss against the step, with the least possible loss marked.
Figure progress_axes(const LossSurface& surface) {
    const double first = std::max(surface.loss(surface.start), 1.0);
    const double least = surface.loss(surface.best);
    const double bottom = std::max(least, 1e-15 * first) / 2;
    return Figure({"step", {1, static_cast<double>(many_steps)}, Scale::log},
                  {"loss L", {bottom, 100 * first}, Scale::log})
        .curve(Line{std::max(least, bottom / 2), 0}, Style{"", Ink::grey}.dashed());
}

void add_losses(Figure& figure, const Descent& descent, const Style& style) {
    const Rows after_start = all_but({0}, descent.trail.size()); // A log axis has no step 0.
    figure.line(pick(descent.step_numbers(), after_start), pick(descent.losses(), after_start),
                style);
}

double bumpy_height(double u, double v) {
    return bumpy_loss(vector_of({u, v})).loss;
}

// A kind of place at which descent on the invented loss stops. Its style's label is its key.
struct LevelPlace {
    std::string name;
    Style style;
};

const std::array<LevelPlace, 4> level_places{
    {{"global minimum", {"global", Ink::black, Marker::disc}},
     {"local minimum", {"local", Ink::blue, Marker::square}},
     {"saddle point", {"saddle", Ink::vermilion, Marker::triangle}},
     {"plateau", {"plateau", Ink::orange, Marker::diamond}}}};

// Judged by the ground around the end.
const LevelPlace& place_reached(const Descent& descent) {
    const auto [u, v] = place_of(descent.end());
    const double height = descent.end().loss;
    if (std::abs(height - ground) < 0.1) {
        return level_places[3];
    }
    if (std::min(bumpy_height(u - 0.2, v), bumpy_height(u + 0.2, v)) < height) {
        return level_places[2];
    }
    return level_places[u < 0 ? 0 : 1];
}

Figure bumps_figure(const std::vector<Descent>& descents) {
    Figure figure({"parameter u", {-3, 3.4}}, {"parameter v", {-1.1, 1.9}});
    figure.map(bumpy_height, "loss", Scale::linear);
    for (const Descent& descent : descents) {
        const Style& style = place_reached(descent).style;
        figure.line(descent.parameter(0), descent.parameter(1), {"", style.ink})
            .mark(place_of(descent.trail.front()), {"", Ink::black, Marker::ring})
            .mark(place_of(descent.end()), style);
    }
    return figure;
}

// The loss along the straight path between the two hollows, and the chord that joins them.
Figure chord_figure(const Point& high, const Point& low) {
    const auto along = [&](double s) {
        return bumpy_height(high.x + s * (low.x - high.x), high.y + s * (low.y - high.y));
    };
    return Figure({"from the local minimum (0) to the global (1)", {-0.5, 1.5}}, "loss")
        .curve(along, {"invented loss", Ink::blue})
        .joined_points(vector_of({0, 1}), vector_of({along(0), along(1)}),
                       Style{"chord", Ink::vermilion}.dashed());
}

} // namespace
