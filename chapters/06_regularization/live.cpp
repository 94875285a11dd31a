// Chapter 6's figure to take hold of, on the site.
#include "regularization.cpp"

#include <live.hpp>

namespace {

// Ridge's line under any penalty, through training points that can be moved.
struct HeldRidge {
    Split data = lecture_pairs();
    double lambda = 1e5;

    live::Scene scene() {
        auto& [train, test] = data;
        Figure figure = cp_axes(Range{0, 750}, Range{-400, 2400});
        const Vector lambdas =
            vector_of({0, 100, 1e3, 3e3, 1e4, 3e4, 1e5, 2e5, 3e5, 5e5, 1e6, 3e6, 1e7, 1e8});
        live::Scene shown{{}, {{"Penalty λ", lambdas, &lambda}}};
        const bool inputs_differ = smallest(train.cp) < largest(train.cp);
        if (inputs_differ) {
            figure.curve(ridge_line(train.cp, train.cp_new, 0),
                         Style{"λ = 0", Ink::grey}.dashed());
        }
        if (inputs_differ || lambda > 0) {
            const Line line = ridge_line(train.cp, train.cp_new, lambda);
            figure.curve(line, {"ridge"});
            shown.readings = {
                {"b", fixed(line.b)},
                {"w", fixed(line.w, 3)},
                {"training RMSE", fixed(rmse(train.cp_new, predict(line, train.cp)))},
                {"test RMSE", fixed(rmse(test.cp_new, predict(line, test.cp)))}};
        } else {
            shown.remark =
                "These points cannot determine the fit: without a penalty, a line needs "
                "two different CPs. Add a point, or raise λ.";
        }
        shown.panels = {live::with_training_points(
            figure.points(test.cp, test.cp_new, test_style()), train)};
        return shown;
    }
};

} // namespace

std::vector<live::LiveFigure> live_figures() {
    return {live::live_figure<HeldRidge>(
        "regularization-line", "Drag a training point, or press an empty place to add one. "
                               "Which line does it move less?")};
}
