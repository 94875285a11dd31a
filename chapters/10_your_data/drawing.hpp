// The figures and tables of chapter 10.
#pragma once

#include "flats.hpp"
#include "output/plots.hpp"
#include "output/summary.hpp"

#include <regress/presentation/chapter.hpp>

namespace regress {

// The options that make regress-fit draw a fit to the flats.
inline std::string knobs_for(const fit::Result& result) {
    return fmt::format("chapters/10_your_data/flats.csv '{}'{} --report fit.html",
                       result.formula,
                       result.lambda > 0 ? fmt::format(" --lambda {:g}", result.lambda) : "");
}

// One of the report's plots as a slider's frame, on fixed axes.
inline Frame frame_of(const fit::Result& result, Figure figure, Range x, Range y) {
    figure.x.range = x;
    figure.y.range = y;
    return {figure,
            fmt::format("R² {:.3f}, training RMSE {:.1f}, cross-validated {:.1f}",
                        result.train.r2, result.train.rmse, result.validation.rmse),
            knobs_for(result)};
}

inline Frame residual_frame(const fit::Result& result) {
    Frame frame = frame_of(result, fit::residual_plot(result), {0, 700}, {-250, 450});
    frame.figure.curve([](double) { return 0; });
    frame.numbers = result.formula + ": " + frame.numbers;
    return frame;
}

inline Frame ridge_frame(const fit::Result& result) {
    Frame frame = frame_of(result, fit::fit_plot(result), {20, 145}, {0, 750});
    frame.numbers = fmt::format("λ = {:g}: {}", result.lambda, frame.numbers);
    return frame;
}

// The features that each formula makes, a formula to a row.
inline TextTable features_table(const std::vector<fit::Result>& results) {
    TextTable table{{"formula", "columns of X"}};
    for (const fit::Result& result : results) {
        std::string names;
        for (const fit::Coefficient& each : result.coefficients) {
            names += (names.empty() ? "" : ", ") + each.name;
        }
        table.push_back({result.formula, names});
    }
    return table;
}

// Names a fit's scores and coefficients for the prose.
inline void name_values(Chapter& chapter, const std::string& key, const fit::Result& result) {
    chapter.value(key + ".r2", result.train.r2);
    chapter.value(key + ".train.rmse", result.train.rmse);
    chapter.value(key + ".cv.rmse", result.validation.rmse);
    chapter.value(key + ".coefficients", result.coefficients.size());
    for (const auto& [name, value, standard_error] : result.coefficients) {
        const std::string prefix = key + "." +
                                   (name == "(Intercept)" ? "intercept"
                                    : name == "log(area)" ? "power"
                                                          : name);
        if (name.find_first_of(":^") == std::string::npos && std::isfinite(standard_error)) {
            chapter.value(prefix, value);
            chapter.value(prefix + ".se", standard_error);
        }
    }
}

// Draws a fit's residuals. Names their mean in the cheapest, middle and dearest fifths of the
// flats, and how much wider they are in the dearer half.
inline void report_residuals(Chapter& chapter, const std::string& key,
                             const fit::Result& result) {
    std::vector<fit::Example> rows = result.examples;
    std::sort(rows.begin(), rows.end(),
              [](const auto& a, const auto& b) { return a.predicted < b.predicted; });
    std::array<double, 2> squares{};
    std::array<double, 5> fifths{};
    for (std::size_t n = 0; n < rows.size(); ++n) {
        const double r = rows[n].observed - rows[n].predicted;
        squares.at(2 * n / rows.size()) += r * r;
        fifths.at(5 * n / rows.size()) += 5 * r / static_cast<double>(rows.size());
    }
    chapter.value(key + ".cheapest", fifths[0]);
    chapter.value(key + ".middle", fifths[2]);
    chapter.value(key + ".dearest", fifths[4]);
    chapter.value(key + ".widening", std::sqrt(squares[1] / squares[0]));
    chapter.draw(key, fit::residual_plot(result));
    name_values(chapter, key, result);
}

// Tests the model of logarithms, and names what the prose compares with the true rule.
inline void report_final_fit(Chapter& chapter, const fit::Result& logs) {
    const fit::Scores test =
        fit::test_on(csv::Input::of_text(flats_csv(2), "more_flats.csv"), logs.model);
    chapter.section("The final fit");
    chapter.say("{}", fit::summary_of(logs, test));
    chapter.value("logs.test.rmse", test.rmse);
    chapter.value("logs.percent", 100 * logs.train.rmse);
    chapter.value("logs.north_factor", std::exp(logs.coefficient("districtNorth").value));
    chapter.value("true.north_factor", std::exp(true_shifts[1]));
    chapter.value("true.power", true_power);
    chapter.value("true.noise", true_noise);
}

// The first forty estimates of the power, each with two standard errors either side.
inline Figure intervals_figure(const Vector& estimates, const Vector& errors) {
    Figure figure({"table", {0, 41}}, "coefficient of log(area)");
    figure.curve([](double) { return true_power; }, Style{"the truth"}.dashed());
    for (const bool holds : {true, false}) {
        Rows rows;
        for (std::size_t n = 0; n < 40; ++n) {
            if ((std::abs(estimates[n] - true_power) <= 2 * errors[n]) == holds) {
                rows.push_back(n);
            }
        }
        const Vector at = pick(evenly_spaced(1, 40, 40), rows);
        const Vector centre = pick(estimates, rows);
        const Vector reach = 2 * pick(errors, rows);
        const Style style = holds ? Style{"holds it", Ink::blue}
                                  : Style{"misses it", Ink::orange, Marker::square};
        figure.sticks(at, centre - reach, centre + reach, style.named(""))
            .points(at, centre, style);
    }
    return figure;
}

// What a model of the price says about the Centre, far beyond the areas that it has seen.
inline void report_extrapolation(Chapter& chapter, const fit::Result& curved) {
    const auto model = [&](double area) { return fit::predict(curved.model, {0, area, 0}); };
    const auto truth = [](double area) { return std::exp(true_log_price(area, 0)); };
    Figure figure({"area", {20, 300}}, {"price", {0, 3500}});
    figure.curve(truth, Style{"the truth"}.dashed()).curve(model, {"a cubic", Ink::green});
    std::vector<double> areas;
    std::vector<double> prices;
    for (const fit::Example& flat : curved.examples) {
        if (flat.cells[2] == 0) {
            areas.push_back(flat.cells[1]);
            prices.push_back(flat.observed);
        }
    }
    chapter.draw("beyond", figure.points(vector_of(areas), vector_of(prices),
                                         train_style().named("Centre")));
    name_values(chapter, "cubic", curved);
    const double area = chapter.value("beyond.area", 300.0);
    chapter.value("beyond.predicted", model(area));
    chapter.value("beyond.truth", truth(area));
}

} // namespace regress
