// Chapter 4's figure to take hold of, on the site.
#include "overfitting.cpp"

#include <live.hpp>

namespace {

// A polynomial of any degree, through training points that can be moved.
struct HeldPolynomial {
    Split data = lecture_pairs();
    double degree = 3;

    live::Scene scene() {
        auto& [train, test] = data;
        Figure figure = cp_axes(Range{0, 750}, Range{-400, 2400});
        live::Scene shown{{}, {{"Degree", evenly_spaced(0, 9, 10), &degree}}};
        try {
            const Polynomial f = fit(train, static_cast<std::size_t>(degree));
            figure.sticks(test.cp, each(test.cp, f), test.cp_new, test_style().named(""))
                .curve(f);
            shown.readings = {
                {"training RMSE", readable_error(error_on(train, f), train.cp_new)},
                {"test RMSE", readable(error_on(test, f))}};
        } catch (const Error&) {
            shown.remark =
                "These points cannot determine the fit: a polynomial needs more clearly "
                "different CPs than its degree. Add a point, or lower the degree.";
        }
        shown.panels = {live::with_training_points(
            figure.points(test.cp, test.cp_new, test_style()), train)};
        return shown;
    }
};

} // namespace

std::vector<live::LiveFigure> live_figures() {
    return {live::live_figure<HeldPolynomial>(
        "overfitting-degree", "Drag a training point, or press an empty place to add "
                              "one. Then try the same at a higher degree.")};
}
