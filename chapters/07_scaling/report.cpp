// Chapter 7's values, tables and sliders, and appendix E's count of correct digits.
#include "scaling.cpp"

#include "figures.cpp"

#include "knobs.cpp"

#include "../10_your_data/fit/solver/double_double.hpp"

#include <valarray>

namespace {

constexpr std::size_t many_steps = 100'000; // As in chapter 3.

void report_forecast(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Features line = polynomial("cp", train.cp, 1);
    const Vector best = unique_fit(line, train.cp_new, train.origin);
    const Vector c = curvatures(line);
    const double limit = chapter.value("stable_rate", 2 / c[0]);
    const double rate = rounded(0.88 * limit, 2);
    const Vector start = vector_of({-120, -4});
    const Vector expected = best + forecast(train.cp, start - best, rate, many_steps);
    const Descent descent = descend(squared_loss_landscape(line, train.cp_new), start,
                                    plain_steps(rate), {many_steps});

    chapter.section("The two parts of a slow descent");
    chapter.say("Curvatures: {:.7g} and {:.4g}", chapter.value("steep", c[0]),
                chapter.value("gentle", c[1]));
    chapter.say("{} steps at rate {:g} leave",
                fixed(chapter.value<double>("forecast.steps", many_steps), 0), rate);
    const auto say_left = [&](const std::string& part, double curvature) {
        chapter.say(
            "{:.0f}% of the {} part",
            100 * chapter.value(part + ".left", share_left(curvature, rate, many_steps)), part);
    };
    say_left("steep", c[0]);
    say_left("gentle", c[1]);

    chapter.section("A forecast");
    chapter.say("After chapter 3's plain descent,");
    chapter.say("the forecast says b = {}", chapter.quote("forecast.b", expected[0], 4));
    chapter.say("and descent finds b = {}",
                chapter.quote("descent.b", descent.end().theta[0], 4));
    const double kappa = chapter.value("kappa", c[0] / c[1]);
    chapter.value("steps_per_digit", std::round(kappa * std::log(10) / 2));
}

// A descent on the three examples, beside its parts along the two eigenvectors.
void report_parts(Chapter& chapter) {
    const Vector c = curvatures(three_examples());
    const double rate = 0.1;
    const Descent descent =
        descend(rise_of(three_examples()), vector_of({3, 1}), plain_steps(rate), {3});
    const auto cell = [](const Vector& d) { return fmt::format("{:.2f}, {:.2f}", d[0], d[1]); };
    TextTable table{{"step", "steep part", "gentle part", "descent"}};
    for (const Waypoint& at : descent.trail) {
        const auto steps = static_cast<double>(at.step);
        const Vector steep = share_left(c[0], rate, steps) * vector_of({1, 2});
        const Vector gentle = share_left(c[1], rate, steps) * vector_of({2, -1});
        table.push_back({std::to_string(at.step), cell(steep), cell(gentle), cell(at.theta)});
        chapter.value(fmt::format("parts.step{}.miss", at.step),
                      norm_2(steep + gentle - at.theta));
    }
    chapter.table("parts", "A displacement in two parts", table);
}

void report_directions(Chapter& chapter) {
    const Vector c = curvatures(three_examples());
    chapter.draw("factors", factors_figure(chapter.value("small.steep", c[0]),
                                           chapter.value("small.gentle", c[1])));
    // Steps of 15 degrees that land on both eigenvectors, (1, 2) and (2, -1).
    const Vector angles =
        each(evenly_spaced(3.4, 183.4, 13), [](double a) { return rounded(a, 4); });
    chapter.slider("angle", "Direction of d", angles, 0,
                   [&](double angle) { return step_frame(chapter, angle); });
}

void report_standardising(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const double centre = chapter.value("mean.cp", mean(train.cp));
    const double spread = standard_deviation(train.cp);
    // First the divisor grows to the standard deviation, and then the mean is taken away.
    chapter.slider(
        "bowl", "Divide, then subtract", evenly_spaced(0, 11, 12), 0, [&](double stage) {
            const double power = stage == 0 ? 0 : std::min(0.4 + 0.1 * stage, 1.0);
            return valley_frame(chapter, rounded(centre * std::max(stage - 6, 0.0) / 5, 4),
                                rounded(std::pow(spread, power), 3));
        });

    const Vector theta = fit_in_one_step(train.cp, train.cp_new);
    const Line line{theta[0], theta[1]};
    chapter.section("One step");
    chapter.say("CP has mean {}\nand standard deviation {}.", readable(centre),
                readable(spread));
    chapter.say("b = {}, w = {}", chapter.quote("one_step.b", line.b, 4),
                chapter.quote("one_step.w", line.w, 4));
    chapter.value("one_step.prediction", line(chapter.asked()));
    chapter.value("scaled.stable_rate", 1 / static_cast<double>(train.size()));
}

void report_comparison(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    TextTable passes{{"optimizer", "raw line", "scaled line", "scaled parabola"}};
    for (const Style& style : optimizer_styles) {
        passes.push_back({style.label});
    }
    TextTable rates = passes;
    const auto compare = [&](const std::string& key, std::size_t degree, bool standardise) {
        const LossSurface surface =
            surface_of(exact_fit(train, degree, standardise).features(train), train.cp_new);
        chapter.value(key + ".kappa", condition_number(surface.features));
        Figure figure = progress_axes(most_passes);
        for (std::size_t k = 0; k < optimizer_keys.size(); ++k) {
            const Trial trial =
                trial_of(chapter, key + "." + optimizer_keys[k] + ".", surface, k);
            const bool finished = trial.descent.outcome == Outcome::converged;
            passes[k + 1].push_back(finished ? fixed(std::ceil(trial.passes()), 0) : "–");
            rates[k + 1].push_back(fmt::format("{:g}", trial.rate));
            add_progress(figure, surface, trial, optimizer_styles[k]);
        }
        chapter.draw("comparison_" + key, figure);
    };
    compare("raw", 1, false);
    compare("scaled", 1, true);
    compare("parabola", 2, true);
    chapter.table("passes", "Passes to finish", passes);
    chapter.table("rates", "The best rates", rates);
    chapter.value("comparison.gap", target_gap);
    chapter.value("comparison.passes", most_passes);
    chapter.value("comparison.batches", batch_count);
    chapter.value("comparison.beta", usual_beta);
}

void report_degree_five(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    Figure figure = training_points(train);
    chapter.section("Descent on degree 5");
    const auto show = [&](const TrainedModel& model, const Style& style) {
        const double error = rmse(train.cp_new, model(train));
        chapter.say("{}: training RMSE {}", style.label,
                    chapter.quote("fifth." + style.label, error));
        figure.curve(curve_of(model), style);
    };
    const auto by_descent = [&](TrainedModel model) {
        const Features features = model.features(train);
        const StepRule rule = plain_steps(largest_stable_rate(features) / 2);
        const Landscape landscape = squared_loss_landscape(features, train.cp_new);
        model.theta = descend(landscape, 0 * model.theta, rule, {many_steps}).end().theta;
        return model;
    };
    const TrainedModel raw = exact_fit(train, 5, false);
    const TrainedModel standard = exact_fit(train, 5, true);
    show(by_descent(raw), {"raw", Ink::vermilion});
    show(by_descent(standard), {"scaled", Ink::green});
    show(raw, Style{"exact"}.dashed());
    chapter.draw("fifth", figure);

    const double kappa = condition_number(raw.features(train));
    const double steps_in_a_year = 1e9 * 365.25 * 24 * 3600;
    chapter.value("fifth.x_kappa", std::sqrt(kappa));
    chapter.value("fifth.years", kappa * std::log(10) / 2 / steps_in_a_year);
    chapter.value("fifth.scaled.kappa", condition_number(standard.features(train)));
    chapter.value("fifth.test", errors_of(chapter.data, raw).test);
}

// Chapter 4's elimination, in any type of number. uBLAS is left out to save compile time.
template <class Number>
Vector solve_normal_equations(const Matrix& x, const Vector& y) {
    const std::size_t p = x.size2();
    std::vector equations(p, std::valarray<Number>(p + 1));
    for (std::size_t n = 0; n < y.size(); ++n) {
        std::valarray<Number> example(Number(y[n]), p + 1);
        std::copy_n(row(x, n).begin(), p, std::begin(example));
        for (std::size_t i = 0; i < p; ++i) {
            equations[i] += example[i] * example;
        }
    }
    for (std::size_t i = 0; i < p; ++i) {
        const std::valarray<Number> pivot = equations[i] / equations[i][i];
        for (std::valarray<Number>& equation : equations) {
            equation += -equation[i] * pivot;
        }
        equations[i] = pivot;
    }
    return gathered(equations,
                    [&](const auto& solved) { return static_cast<double>(solved[p]); });
}

// From 0 to 16. Each parameter counts in proportion to the length of its column.
double correct_digits(const Vector& theta, const Vector& exact, const Vector& lengths) {
    const double error = norm_2(element_prod(theta - exact, lengths));
    const double size = norm_2(element_prod(exact, lengths));
    if (error <= 1e-16 * size) {
        return 16;
    }
    return error < size ? std::log10(size / error) : 0;
}

void report_digits(Chapter& chapter) {
    const Vector& y = chapter.data.train.cp_new;
    TextTable table{{"degree", "raw κ", "unit κ", "normal", "QR"}};
    Matrix curves(0, 5);
    for (std::size_t degree = 1; degree <= 8; ++degree) {
        const Features raw = polynomial("cp", chapter.data.train.cp, degree);
        const Fit fit = least_squares(raw, y);
        if (!fit.dependent.empty()) {
            break; // These rows cannot settle so many parameters.
        }
        Vector lengths(degree + 1);
        for (std::size_t i = 0; i <= degree; ++i) {
            lengths[i] = norm_2(column(raw.x, i));
        }
        const Features unit = scaled(raw, {0 * lengths, lengths});
        const Vector exact = solve_normal_equations<regress::fit::DoubleDouble>(raw.x, y);
        const std::string key = fmt::format("degree{}.", degree);
        const auto digits = [&](const char* solver, const Vector& theta) {
            return chapter.value(key + "digits." + solver,
                                 correct_digits(theta, exact, lengths));
        };
        const double normal = digits("normal", solve_normal_equations<double>(raw.x, y));
        digits("normal_unit", element_div(solve_normal_equations<double>(unit.x, y), lengths));
        const double qr = digits("library", fit.theta);
        const double kappa = chapter.value(key + "unit.kappa", condition_number(unit));
        table.push_back(
            {std::to_string(degree),
             fmt::format("{:.0e}", chapter.value(key + "raw.kappa", condition_number(raw))),
             fmt::format("{:.0e}", kappa), fixed(normal), fixed(qr)});
        curves.resize(degree, 5);
        row(curves, degree - 1) =
            vector_of({static_cast<double>(degree), normal, qr, 16 - std::log10(kappa),
                       16 - std::log10(kappa) / 2});
    }
    const auto curve = [&](std::size_t j) -> Vector { return column(curves, j); };
    chapter.table("digits", "Correct digits", table);
    chapter.draw("digits",
                 Figure("degree", {"correct digits", {0, 17}})
                     .line(curve(0), curve(3), Style{"", Ink::vermilion}.dashed())
                     .line(curve(0), curve(4), Style{"", Ink::blue}.dashed())
                     .joined_points(curve(0), curve(2), {"QR", Ink::blue})
                     .joined_points(curve(0), curve(1),
                                    {"normal equations", Ink::vermilion, Marker::triangle}));
}

void report_ridge(Chapter& chapter) {
    TextTable table{{"test RMSE", "raw", "scaled"}};
    for (const double unit : {1, 1000}) {
        const auto cell = [&](const char* name, bool standardise) {
            return chapter.quote(fmt::format("ridge.{}.unit{}", name, unit),
                                 ridge_test_error(chapter.data, unit, standardise));
        };
        table.push_back(
            {unit == 1 ? "CP" : "thousands of CP", cell("raw", false), cell("scaled", true)});
    }
    chapter.table("ridge", "Ridge in two units", table);
}

void play(Chapter& chapter) {
    report_forecast(chapter);
    report_directions(chapter);
    report_parts(chapter);
    report_standardising(chapter);
    report_comparison(chapter);
    report_degree_five(chapter);
    report_ridge(chapter);
    report_digits(chapter);
}

} // namespace

int main(int argc, char** argv) {
    return run_chapter(argc, argv,
                       {"scaling", "Chapter 7: why descent is slow, and what scaling cures.",
                        Columns::pairs, all_knobs(), play, experiment, 20'000});
}
