// Chapter 10's figures. Most are those that regress-fit puts in its own report.
#include "output/plots.hpp"

#include <regress/learning/validation.hpp>
#include <regress/presentation/plots.hpp>

namespace {

// One of the report's plots as a slider's frame, on fixed axes.
Frame frame_of(const std::string& setting, const fit::Result& result, Figure figure, Range x,
               Range y) {
    figure.x.range = x;
    figure.y.range = y;
    return {figure,
            fmt::format("{}: R² {:.3f}, training RMSE {:.1f}, cross-validated {:.1f}", setting,
                        result.train.r2, result.train.rmse, result.validation.rmse),
            fmt::format("chapters/10_your_data/flats.csv '{}'{} --report fit.html",
                        result.formula,
                        result.lambda > 0 ? fmt::format(" --lambda {:g}", result.lambda) : "")};
}

Frame residual_frame(const fit::Result& result) {
    Frame frame =
        frame_of(result.formula, result, fit::residual_plot(result), {0, 700}, {-250, 450});
    frame.figure.curve(Line{0, 0});
    return frame;
}

// What a model of area and district, and the rule, say about a flat in the Centre.
double central_price(const fit::Result& result, double area) {
    return fit::predict(result.model, {0, area, 0});
}

double true_central_price(double area) {
    return std::exp(true_log_price(area, 0));
}

Figure extrapolation_figure(const fit::Result& cubic, double largest_area) {
    const Flats flats = make_flats(1);
    const Rows central = deal(row_numbers(flat_count), districts.size())[0]; // They take turns.
    return Figure({"area", {20, largest_area}}, {"price", {0, 3500}})
        .curve(true_central_price, Style{"the truth"}.dashed())
        .curve([&](double area) { return central_price(cubic, area); }, {"a cubic", Ink::green})
        .points(pick(flats.area, central), pick(flats.price, central),
                train_style().named("Centre"));
}

} // namespace
