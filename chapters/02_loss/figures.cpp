// Chapter 2's figures, and the windows of parameters that they show and its searches cover.
#include <regress/presentation/plots.hpp>

#include <utility>

namespace {

// The outlier slider's last setting. Its figure always leaves room for this much.
constexpr double largest_shown_outlier = 1500;

struct Window {
    Range b;
    Range w;

    [[nodiscard]] Grid grid(std::size_t k) const {
        return {evenly_spaced(b.from, b.to, k), evenly_spaced(w.from, w.to, k)};
    }

    // Whether the line is inside, by more than this part of each side.
    [[nodiscard]] bool holds(const Line& line, double margin = 0) const {
        return b.at(margin) < line.b && line.b < b.at(1 - margin) && w.at(margin) < line.w &&
               line.w < w.at(1 - margin);
    }
};

Line exact_line(const Sample& train) {
    const Vector theta = train_model(single_line, train).theta;
    return {theta[0], theta[1]};
}

// A window round the lines that stay within a few typical misses of the best one.
Window wide_window(const Sample& train) {
    const Line best = exact_line(train);
    const double miss = std::max(rmse(train.cp_new, predict(best, train.cp)),
                                 0.01 * size_or_one(norm_inf(train.cp_new)));
    const double turn = 2 * miss / standard_deviation(train.cp);
    const double lift = 2 * miss + turn * std::abs(mean(train.cp));
    return {{best.b - lift, best.b + lift}, {best.w - turn, best.w + turn}};
}

// The lecture's window, unless a reader's data has its best line elsewhere.
Window map_window(const Sample& train) {
    const Window lecture{lecture_biases, lecture_weights};
    return lecture.holds(exact_line(train)) ? lecture : wide_window(train);
}

Figure map_figure(const Sample& train, const Window& window) {
    return loss_map(train.cp, train.cp_new, window.b, window.w);
}

Figure residuals_figure(const Sample& train, const Line& line) {
    const Vector& y = train.cp_new;
    const Vector y_hat = predict(line, train.cp);
    const Vector above = each(y - y_hat, [](double r) { return std::max(r, 0.0); });
    const bool far_below = smallest(y_hat) < Range{smallest(y), largest(y)}.at(-0.35);
    return examples_figure(train, far_below ? 0.85 : 0.35, 0.2)
        .sticks(train.cp, y_hat, y_hat + above, {"r > 0", Ink::orange})
        .sticks(train.cp, y_hat, y - above, Style{"r < 0", Ink::purple}.dashed())
        .curve(line)
        .mark({mean(train.cp), mean(y)}, {"centre", Ink::black, Marker::ring});
}

// The map under a k by k grid of dots, which are left out once they would hide it.
Figure grid_figure(const Sample& train, std::size_t k, const Line& best) {
    const Window window = map_window(train);
    Figure figure = map_figure(train, window);
    if (k <= 21) {
        const Grid grid = window.grid(k);
        for (const double b : grid.biases) {
            figure.points(Vector(k, b), grid.weights, Style{}.faint());
        }
    }
    const Line exact = exact_line(train);
    return figure.mark({best.b, best.w}, {"best dot", Ink::vermilion})
        .mark({exact.b, exact.w}, {"minimum", Ink::black, Marker::cross});
}

// The examples after target `n` has been raised.
Figure outlier_figure(const Sample& clean, const Sample& spoilt, std::size_t n) {
    const double top =
        std::max(largest(spoilt.cp_new), clean.cp_new[n] + largest_shown_outlier);
    Figure figure = examples_figure(spoilt, 0, 0);
    figure.y.range = range_of(vector_of({Range{smallest(clean.cp_new), top}.at(-0.1), top}));
    return figure;
}

// The line, with the density of its noise standing sideways on it at three inputs.
Figure noise_figure(const Sample& train, const Line& line, double sigma) {
    Figure figure = examples_figure(train, 0.2, 0.05).curve(line, {"prediction"});
    const Range inputs = range_of(train.cp);
    const Vector noise = evenly_spaced(-3.5 * sigma, 3.5 * sigma, 81);
    const Vector bell = each(noise, [&](double r) { return gaussian(r, sigma); });
    std::string label = "density of y"; // The key needs it only once.
    for (const double part : {0.18, 0.48, 0.78}) {
        const Vector xs(noise.size(), inputs.at(part));
        const Vector ys = predict(line, xs) + noise;
        figure.line(xs, ys, Style{}.faint())
            .line(xs + 0.12 * inputs.length() / largest(bell) * bell, ys,
                  {std::exchange(label, ""), Ink::orange});
    }
    return figure;
}

} // namespace
