// Chapter 2's figure to take hold of, on the site.
#include "loss.cpp"

#include <live.hpp>

namespace {

// A line over its residuals, and its place on the map of the loss.
struct HeldLine {
    Sample train = lecture_pairs().train;
    Range biases{-800, 800};
    Range weights{-1, 5};
    Figure map = loss_map(train.cp, train.cp_new, biases, weights);
    Line line{200, 0.8};

    // The handle at the input `x`, which turns the line about its place at `pivot`.
    live::Handle grip(const char* name, double x, double pivot) {
        return {name, {x, line(x)}, [this, x, pivot](Point to) {
                    const double w = (to.y - line(pivot)) / (x - pivot);
                    line = {to.y - w * x, w};
                }};
    }

    live::Scene scene() {
        const Vector y_hat = predict(line, train.cp);
        const Figure examples =
            cp_axes(Range{0, 700}, Range{-400, 2000})
                .sticks(train.cp, y_hat, train.cp_new, {"residuals", Ink::orange})
                .curve(line)
                .points(train.cp, train.cp_new, train_style().named("training points"));
        const Point place{line.b, line.w};
        const auto move = [this](Point to) { line = {to.x, to.y}; };
        const bool is_on_map = biases.from <= line.b && line.b <= biases.to &&
                               weights.from <= line.w && line.w <= weights.to;
        return {
            {{examples,
              {grip("left end of the line", 70, 560), grip("right end of the line", 560, 70)}},
             {Figure(map).mark(place, {"your line", Ink::vermilion}),
              {{"your line", place, move}}}},
            {},
            {{"b", fixed(line.b)},
             {"w", fixed(line.w, 2)},
             {"sum of residuals", fixed(residual_sum(line, train), 0)},
             {"loss L", fixed(sum_of_squares(line, train), 0)}},
            is_on_map ? "" : "This line lies beyond the edge of the map."};
    }
};

} // namespace

std::vector<live::LiveFigure> live_figures() {
    return {live::live_figure<HeldLine>(
        "loss-map",
        "Drag either end of the line, or its dot on the map. How low can you get the loss?")};
}
