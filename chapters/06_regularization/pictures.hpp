// The figures that only chapter 6 draws.
#pragma once

#include "../05_species/tables.hpp"

namespace regress {

inline Axis lambda_axis(const Vector& lambdas) {
    return {"λ", {smallest(lambdas) / 2, largest(lambdas) * 2}, Scale::log};
}

// The squared loss, the penalty and their sum against the weight of a line whose plain
// least-squares weight is `plain` and whose ridge weight is `ridge`.
inline Figure bowls_figure(const std::function<double(double)>& loss, double lambda,
                           double plain, double ridge) {
    const auto penalty = [&](double w) { return lambda * w * w; };
    const auto sum = [&](double w) { return loss(w) + penalty(w); };
    const bool in_millions = loss(0) >= 1e6 && loss(0) < 1e9;
    const double unit = in_millions ? 1e6 : 1;
    const auto scaled = [&](const auto& f) { return [&](double w) { return f(w) / unit; }; };
    return Figure(
               {"weight w", range_of(vector_of({-0.3 * plain, 1.3 * plain}))},
               {in_millions ? "loss (millions)" : "loss", {0, 2 * size_or_one(loss(0)) / unit}})
        .curve(scaled(loss), train_style().named("loss L"))
        .curve(scaled(penalty), Style{"penalty", Ink::orange}.dashed())
        .curve(scaled(sum), {"sum"})
        .mark({plain, loss(plain) / unit}, train_style().named(""))
        .mark({ridge, sum(ridge) / unit}, {});
}

// A line over the training points, with the average example marked.
inline Figure pivot_figure(const Split& data, const Line& line) {
    const Sample& train = data.train;
    return cp_axes(data)
        .points(train.cp, train.cp_new, train_style())
        .curve(line, {"ridge"})
        .mark({mean(train.cp), mean(train.cp_new)}, {"average", Ink::orange, Marker::diamond});
}

// The size of each weight against λ, and the length of them all, given a model for each λ.
inline Figure shrinking_figure(const Vector& lambdas, const std::vector<TrainedModel>& models,
                               const Sample& sample) {
    const Features features = models.front().features(sample);
    Matrix weights(features.terms.size(), lambdas.size());
    Vector lengths(lambdas.size());
    for (std::size_t k = 0; k < lambdas.size(); ++k) {
        column(weights, k) = weights_of(features, models[k].theta);
        lengths[k] = norm_2(column(weights, k));
    }
    const double top = 10 * size_or_one(largest(lengths));
    const double bottom = top * 1e-11;
    // A logarithmic axis has no place for 0, so the tiniest sizes go just below its end.
    const auto size = [&](double w) { return std::max(std::abs(w), bottom / 10); };
    Figure figure(lambda_axis(lambdas), {"size of weight", {bottom, top}, Scale::log});
    for (std::size_t i = 0; i < weights.size1(); ++i) {
        if (norm_inf(row(weights, i)) > 0) {
            figure.line(lambdas, each(row(weights, i), size), Style{"", Ink::blue}.faint());
        }
    }
    return figure.joined_points(lambdas, each(lengths, size), {"length ‖w‖"});
}

// Two versions of an experiment, compared by their test error.
inline Figure two_tests_figure(const Axis& axis, const Vector& at,
                               const std::string& usual_name, const Vector& usual,
                               const std::string& other_name, const Vector& other) {
    const double top = 1.2 * size_or_one(std::max(largest(usual), largest(other)));
    return Figure(axis, {"test RMSE (CP)", {0, top}})
        .joined_points(at, usual, test_style().named(usual_name))
        .joined_points(at, other, Style{other_name, Ink::black, Marker::square}.dashed());
}

} // namespace regress
