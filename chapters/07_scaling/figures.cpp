// Chapter 7's figures.
#include <regress/presentation/plots.hpp>

namespace {

Figure around_the_minimum(double reach) {
    return Figure({"bias, from its best value", {-1.3 * reach, 1.3 * reach}},
                  {"weight, from its best value", {-reach, reach}})
        .equal_units();
}

// The rise in the loss, and its gradient, at a displacement from the minimum.
Landscape rise_of(const Features& features) {
    return squared_loss_landscape(features, Vector(features.x.size1(), 0.0));
}

// The inputs of chapter 3's three made-up examples.
Features three_examples() {
    return polynomial("x", vector_of({-1, 1, 2}), 1);
}

Vector pointing(double degrees) {
    return vector_of({std::cos(degrees * M_PI / 180), std::sin(degrees * M_PI / 180)});
}

// One step on the three examples, from a place on a circle around the minimum.
Frame step_frame(Chapter& chapter, double angle) {
    const Landscape rise = rise_of(three_examples());
    Figure figure = around_the_minimum(1.25);
    for (const double size : {0.7, 1.4, 2.1, 2.8, 3.5}) {
        const auto contour = [&](std::size_t i) {
            return each(evenly_spaced(0, 360, 121), [&](double degrees) {
                return size * pointing(degrees)[i] /
                       std::sqrt(2 * rise(pointing(degrees)).loss);
            });
        };
        figure.line(contour(0), contour(1), Style{"", Ink::black}.faint());
    }
    const Vector d = pointing(angle);
    const Vector gradient = rise(d).gradient;
    const Vector to = d - 0.06 * gradient;
    const double slope_angle = std::atan2(gradient[1], gradient[0]) * 180 / M_PI;
    const double miss = std::abs(std::remainder(slope_angle - angle, 360));
    figure.line(vector_of({0, d[0]}), vector_of({0, d[1]}), Style{"d", Ink::blue}.dashed())
        .arrow({d[0], d[1]}, {to[0], to[1]}, {"one step", Ink::vermilion})
        .mark({d[0], d[1]}, {"", Ink::blue})
        .mark({0, 0}, {"minimum", Ink::black, Marker::cross});
    return {figure,
            fmt::format("at {:g}° the gradient's length is {:.1f}, and the step aims {:.0f}° "
                        "wide of the minimum",
                        angle, chapter.value("gradient", norm_2(gradient)),
                        chapter.value("miss", miss)),
            fmt::format("--angle {:g}", angle)};
}

Figure factors_figure(double steep, double gentle) {
    const auto factor = [](double curvature) {
        return [=](double rate) { return std::abs(1 - rate * curvature); };
    };
    const double best = 2 / (steep + gentle);
    return Figure({"learning rate η", {0, 0.2}}, {"size of factor", {0, 1.5}})
        .curve(Line{1, 0}, {"", Ink::grey})
        .curve(factor(steep), {"steep", Ink::vermilion})
        .curve(factor(gentle), Style{"gentle", Ink::blue}.dashed())
        .mark({best, factor(gentle)(best)}, {"best rate"});
}

// The features of a line in (cp - subtract) / divide.
Features shifted_line(const Sample& train, double subtract, double divide) {
    Features line = polynomial("cp", (train.cp - Vector(train.size(), subtract)) / divide, 1);
    unique_fit(line, train.cp_new, train.origin); // Refuses inputs that are all alike.
    return line;
}

Frame valley_frame(Chapter& chapter, double subtract, double divide) {
    const Features line = shifted_line(chapter.data.train, subtract, divide);
    const Landscape rise = rise_of(line);
    const Descent descent =
        descend(rise, vector_of({-1.1, 0.5}), plain_steps(2 / sum(curvatures(line))), {20});
    const auto height = [&](double b, double w) { return rise(vector_of({b, w})).loss; };
    const double top = std::max(height(1.3, 1), height(1.3, -1));
    return {around_the_minimum(1)
                .map([&](double b, double w) { return std::sqrt(height(b, w) / top); },
                     "root of the rise in loss (top = 1)", Scale::linear)
                .joined_points(descent.parameter(0), descent.parameter(1),
                               {"20 steps", Ink::vermilion})
                .mark({-1.1, 0.5}, {"start", Ink::black, Marker::ring})
                .mark({0, 0}, {"minimum", Ink::black, Marker::cross}),
            fmt::format("input (x − {}) / {}: κ = {}", subtract, divide,
                        fixed(chapter.value("kappa", condition_number(line)))),
            fmt::format("--subtract {} --divide {}", subtract, divide)};
}

// The horizontal axis counts from 1, because a logarithmic one has no place for pass 0.
Figure progress_axes(double passes) {
    return Figure(
               {"passes over the data, plus one", {1, std::max(passes + 1, 10.0)}, Scale::log},
               {"gap", {target_gap / 10, 100}, Scale::log})
        .curve(Line{target_gap, 0}, Style{"", Ink::grey}.dashed());
}

std::function<double(double)> curve_of(const TrainedModel& model) {
    return [model](double cp) { return model(Pokemon{"", cp}); };
}

Figure training_points(const Sample& train) {
    return examples_figure(train, 0.45, 0.225);
}

} // namespace
