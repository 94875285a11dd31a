// Chapter 7's figures.
#include "scaling.cpp"

#include <regress/presentation/plots.hpp>

#include <array>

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

double degrees_between(const Vector& u, const Vector& v) {
    return std::abs(std::atan2(u[0] * v[1] - u[1] * v[0], inner_prod(u, v))) * 180 / M_PI;
}

// One step on the three examples, from a place on a circle around the minimum.
Frame step_frame(double angle) {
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
    figure.line(vector_of({0, d[0]}), vector_of({0, d[1]}), Style{"d", Ink::blue}.dashed())
        .arrow({d[0], d[1]}, {to[0], to[1]}, {"one step", Ink::vermilion})
        .mark({d[0], d[1]}, {"", Ink::blue})
        .mark({0, 0}, {"minimum", Ink::black, Marker::cross});
    return {figure,
            fmt::format("at {:g}° the gradient's length is {:.1f}, and the step aims {:.0f}° "
                        "wide of the minimum",
                        angle, norm_2(gradient), degrees_between(d, gradient)),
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

Frame valley_frame(const Sample& train, double subtract, double divide) {
    const Features line = shifted_line(train, subtract, divide);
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
                        fixed(condition_number(line))),
            fmt::format("--subtract {} --divide {}", subtract, divide)};
}

struct NamedOptimizer {
    Optimizer optimizer;
    std::string key; // For --optimizer and the named values.
    Style style;
};

const std::array<NamedOptimizer, 5> optimizers{
    {{Optimizer::plain, "plain", {"plain", Ink::black}},
     {Optimizer::momentum, "momentum", {"momentum", Ink::blue}},
     {Optimizer::adagrad, "adagrad", {"AdaGrad", Ink::green}},
     {Optimizer::adam, "adam", {"Adam", Ink::vermilion}},
     {Optimizer::minibatch, "minibatch", Style{"batches", Ink::orange}.dashed()}}};

std::size_t steps_in_a_pass(const Problem& problem, Optimizer optimizer) {
    return optimizer == Optimizer::minibatch ? std::min(batch_count, problem.y.size()) : 1;
}

double gap_at(const Problem& problem, double loss) {
    const double first = problem.first_loss - problem.least_loss;
    return first > 0 ? std::max(loss - problem.least_loss, 0.0) / first : 0;
}

// The horizontal axis counts from 1, because a logarithmic one has no place for pass 0.
Figure progress_axes(double passes) {
    return Figure(
               {"passes over the data, plus one", {1, std::max(passes + 1, 10.0)}, Scale::log},
               {"gap", {target_gap / 10, 100}, Scale::log})
        .curve(Line{target_gap, 0}, Style{"", Ink::grey}.dashed());
}

void add_progress(Figure& figure, const Problem& problem, const NamedOptimizer& named,
                  const Descent& descent) {
    const auto pass = static_cast<double>(steps_in_a_pass(problem, named.optimizer));
    const auto gap = [&](double loss) {
        return std::clamp(gap_at(problem, loss), target_gap / 100, 1e9);
    };
    figure.line(each(descent.step_numbers(), Line{1, 1 / pass}), each(descent.losses(), gap),
                named.style);
}

void add_fit(Figure& figure, const TrainedModel& model, const Style& style) {
    figure.curve([&](double cp) { return model(Pokemon{"", cp}); }, style);
}

Figure training_points(const Sample& train) {
    return examples_figure(train, 0.45, 0.225);
}

} // namespace
