// Chapter 6's values, tables and figures, and its command line.
#include "regularization.cpp"

#include <regress/data/lecture.hpp>
#include <regress/presentation/plots.hpp>

namespace {

void report_noise(Chapter& chapter, const std::string& name, const TrainedModel& model) {
    const Features features = model.features(chapter.data.test);
    const double derived = noise_sigma * length_of_weights(features, model.theta);
    chapter.say(
        "{}: formula {:.3g}, coins {:.3g}", name,
        chapter.value("noise." + name + ".derived", derived),
        chapter.value("noise." + name + ".measured", measured_noise(features, model.theta)));
}

Figure pivot_figure(const Split& data, const Line& line) {
    const Sample& train = data.train;
    return cp_axes(data)
        .points(train.cp, train.cp_new, train_style())
        .curve(line, {"ridge"})
        .mark({mean(train.cp), mean(train.cp_new)}, {"average", Ink::orange, Marker::diamond});
}

void report_one_weight(Chapter& chapter) {
    const Vector& x = chapter.data.train.cp;
    const Vector& y = chapter.data.train.cp_new;
    const double spread =
        chapter.value("one.spread", squared_loss(x, Vector(x.size(), mean(x))));
    const double plain = chapter.value("one.plain", ridge_line(x, y, 0).w);
    const double halved = chapter.value("one.longhand", ridge_line(x, y, spread).w);
    chapter.value("one.library", least_squares(polynomial("cp", x, 1), y, spread).theta[1]);
    chapter.section("One weight");
    chapter.say("With no penalty, w = {}.", readable(plain, 6));
    chapter.say("With lambda = {:.7g}, w = {}.", spread, readable(halved, 6));

    const double top = squared_loss(y, Vector(y.size(), mean(y)));
    const double unit = top >= 1e6 && top < 1e9 ? 1e6 : 1;
    const auto loss = [&](double w) {
        return squared_loss(y, predict(Line{mean(y) - w * mean(x), w}, x)) / unit;
    };
    const auto penalty = [&](double w) { return spread * w * w / unit; };
    const auto sum = [&](double w) { return loss(w) + penalty(w); };
    chapter.draw("bowls", Figure({"weight w", range_of(vector_of({-0.3 * plain, 1.3 * plain}))},
                                 {unit > 1 ? "loss (millions)" : "loss",
                                  {0, 2 * size_or_one(top) / unit}})
                              .curve(loss, train_style().named("loss L"))
                              .curve(penalty, Style{"penalty", Ink::orange}.dashed())
                              .curve(sum, {"sum"})
                              .mark({plain, loss(plain)}, train_style().named(""))
                              .mark({halved, sum(halved)}, {}));

    const Vector lambdas =
        vector_of({0, 1e4, 3e4, 1e5, 3e5, 1e6, 2e6, 3e6, 1e7, 3e7, 1e8, 1e9});
    chapter.slider("line", "Penalty λ", lambdas, 1e6, [&](double lambda) {
        const Line line = ridge_line(x, y, lambda);
        return Frame{pivot_figure(chapter.data, line),
                     fmt::format("λ = {}: b = {}, w = {}", fixed(lambda, 0), readable(line.b),
                                 readable(line.w, 3)),
                     fmt::format("--model line --lambda {:g}", lambda)};
    });
}

void report_extra_rows(Chapter& chapter, const TrainedModel& ridge) {
    const Vector& y = chapter.data.train.cp_new;
    const Features features = ridge.features(chapter.data.train);
    const Vector theta = ridge_longhand(features, y, moderate_lambda);
    const auto steepness = [&](const Vector& at) {
        return norm_2(ridge_loss_slope(features, y, at, moderate_lambda).gradient);
    };
    chapter.section("Extra rows");
    chapter.say("Answers differ by at most {:.9f}.",
                chapter.value("rows.gap", norm_inf(theta - ridge.theta)));
    chapter.say("Gradient at zero: {:.1e}\nGradient at our answer: {:.1e}",
                chapter.value("rows.gradient_at_zero", steepness(0 * theta)),
                chapter.value("rows.gradient", steepness(theta)));
}

Axis lambda_axis(const Vector& lambdas) {
    return {"λ", {smallest(lambdas) / 2, largest(lambdas) * 2}, Scale::log};
}

// The size of each weight against λ, and the length of them all, given the weights at each λ.
Figure weights_figure(const Vector& lambdas, const std::vector<Vector>& weights) {
    const Vector lengths = gathered(weights, [](const Vector& w) { return norm_2(w); });
    const double top = 10 * size_or_one(largest(lengths));
    const double bottom = top * 1e-11;
    // A logarithmic axis has no place for 0, so the tiniest sizes go just below its end.
    const auto size = [&](double w) { return std::max(std::abs(w), bottom / 10); };
    Figure figure(lambda_axis(lambdas), {"size of weight", {bottom, top}, Scale::log});
    for (std::size_t i = 0; i < weights[0].size(); ++i) {
        const Vector path = gathered(weights, [i](const Vector& w) { return w[i]; });
        if (norm_inf(path) > 0) {
            figure.line(lambdas, each(path, size), Style{"", Ink::blue}.faint());
        }
    }
    return figure.joined_points(lambdas, each(lengths, size), {"length ‖w‖"});
}

// Two versions of an experiment, compared by their test error.
Figure two_tests_figure(const Axis& axis, const Vector& at, const std::string& usual_name,
                        const Vector& usual, const std::string& other_name,
                        const Vector& other) {
    const double top = 1.2 * size_or_one(std::max(largest(usual), largest(other)));
    return Figure(axis, {"test RMSE (CP)", {0, top}})
        .joined_points(at, usual, test_style().named(usual_name))
        .joined_points(at, other, Style{other_name, Ink::black, Marker::square}.dashed());
}

// Predicts each test example by the model that is best on the others. Subtracting its square from
// each model's whole loss keeps this quick on a reader's long table.
double fair_rmse(const std::vector<TrainedModel>& models, const Sample& test) {
    std::vector<Vector> r(models.size()); // r[k][n] is model k's residual at example n.
    Vector loss(models.size());
    for (std::size_t k = 0; k < models.size(); ++k) {
        r[k] = residuals(test.cp_new, models[k](test));
        loss[k] = inner_prod(r[k], r[k]);
    }
    Vector squares(test.size());
    for (std::size_t n = 0; n < squares.size(); ++n) {
        std::size_t best = 0; // The model with the least loss, not counting example n.
        for (std::size_t k = 1; k < r.size(); ++k) {
            if (loss[k] - r[k][n] * r[k][n] < loss[best] - r[best][n] * r[best][n]) {
                best = k;
            }
        }
        squares[n] = r[best][n] * r[best][n];
    }
    return std::sqrt(mean(squares));
}

void report_each_lambda(Chapter& chapter, const TrainedModel& plain) {
    const Split& data = chapter.data;
    const Vector lambdas =
        powers_of_ten(0, chapter.value("largest.exponent", largest_exponent));
    const std::vector<TrainedModel> models = fit_each_lambda(full_model, data.train);
    const Features features = plain.features(data.test);
    TextTable table{{"λ", "training RMSE", "test RMSE", "‖w‖"}};
    const auto add_row = [&](const std::string& name, const TrainedModel& model) {
        const Errors found = record_errors(chapter, "lambda" + name, model);
        const double length = length_of_weights(features, model.theta);
        table.push_back({name, readable(found.train), readable(found.test),
                         chapter.quote("lambda" + name + ".length", length, 4)});
        return found;
    };
    add_row("0", plain);
    std::vector<Errors> errors;
    std::vector<Vector> weights;
    for (std::size_t k = 0; k < lambdas.size(); ++k) {
        errors.push_back(add_row(fmt::format("1e{}", k), models[k]));
        weights.push_back(weights_of(features, models[k].theta));
    }
    const Vector kilograms = gathered(errors, &Errors::test);
    const Vector grams =
        gathered(fit_each_lambda(in_grams, data.train),
                 [&](const auto& model) { return errors_of(data, model).test; });
    const std::size_t best = index_of_smallest(kilograms);
    chapter.table("dial", "The full model at each lambda", table);
    chapter.say("Chosen on all the test rows, lambda = {:g} scores {}.",
                chapter.value("best.lambda", lambdas[best]),
                chapter.quote("best.rmse", kilograms[best]));
    if (data.test.size() > 1) {
        chapter.say("Chosen afresh for each row, without that row, it scores {}.",
                    chapter.quote("fair.rmse", fair_rmse(models, data.test)));
    }
    chapter.value("largest.test.rmse", errors.back().test);
    chapter.value("grams.plain", errors_of(data, train_model(in_grams, data.train)).test);
    chapter.value("grams.moderate", error_after_shift(in_grams, data, 0));
    chapter.value("grams.best", smallest(grams));
    chapter.draw("errors", errors_figure(lambda_axis(lambdas), lambdas, errors));
    chapter.draw("weights", weights_figure(lambdas, weights));
    chapter.draw("units", two_tests_figure(lambda_axis(lambdas), lambdas, "in kilograms",
                                           kilograms, "in grams", grams));
}

void report_shift(Chapter& chapter) {
    const Vector shifts = evenly_spaced(0, chapter.value("shift.largest", largest_shift), 5);
    const auto errors_with = [&](const std::string& name, const Design& design) {
        Vector errors = each(
            shifts, [&](double by) { return error_after_shift(design, chapter.data, by); });
        chapter.value(name + ".unshifted", errors[0]);
        chapter.value(name + ".shifted", errors[errors.size() - 1]);
        return errors;
    };
    chapter.draw("shift", two_tests_figure("amount added to every y", shifts, "biases free",
                                           errors_with("free", full_model), "biases penalised",
                                           errors_with("penalised", all_penalised)));
}

// What holds only for the book's own tables.
void report_seeds_and_answer(Chapter& chapter, const TrainedModel& ridge,
                             const TrainedModel& lines) {
    chapter.section(
        fmt::format("On {} simulated tables", chapter.value("seeds.count", seed_count)));
    chapter.say("Ridge beats the plain fit on {:.0f}%, and the lines on {:.0f}%.",
                chapter.value("seeds.over_full", ridge_wins_over(full_model)),
                chapter.value("seeds.over_lines", ridge_wins_over(species_lines)));
    const Pokemon pidgey{"Pidgey", chapter.asked(), 60, 1.9, 0.3}; // As in example.cpp.
    chapter.section(fmt::format("A Pidgey with CP {}", pidgey.cp));
    chapter.say("Ridge predicts {:.0f}, and the lines {:.0f}.",
                chapter.value("answer.ridge", ridge(pidgey)),
                chapter.value("answer.lines", lines(pidgey)));
}

void play(Chapter& chapter) {
    const Split& data = chapter.data;
    const auto full_at = [&](double lambda) {
        return train_model(full_model, data.train, lambda);
    };
    const TrainedModel plain = full_at(0);
    const TrainedModel ridge = full_at(chapter.value("moderate.lambda", moderate_lambda));
    const TrainedModel lines = train_model(species_lines, data.train);
    record_errors(chapter, "moderate", ridge);
    record_errors(chapter, "lines", lines);
    chapter.slider("lambda", "Penalty λ", powers_of_ten(-1, 13), 0.1, [&](double lambda) {
        const TrainedModel model = full_at(lambda);
        return Frame{model_figure(data, model),
                     fmt::format("λ = {:g}: {}", lambda, describe(errors_of(data, model))),
                     fmt::format("--lambda {:g}", lambda)};
    });
    chapter.section("Noise in the features");
    chapter.value("noise.sigma", noise_sigma);
    report_noise(chapter, "plain", plain);
    report_noise(chapter, "ridge", ridge);
    report_one_weight(chapter);
    report_extra_rows(chapter, ridge);
    report_each_lambda(chapter, plain);
    report_shift(chapter);
    if (chapter.source) {
        report_seeds_and_answer(chapter, ridge, lines);
    }
    if (chapter.source == Source::real) {
        std::vector<LectureRow> rows;
        for (const double lambda : powers_of_ten(0, 10, 2)) {
            rows.push_back(
                {fmt::format("{} (1e{})", fixed(std::sqrt(lambda), 0), 2 * rows.size()),
                 full_at(lambda), printed_by_lambda.at(rows.size())});
        }
        compare_with_lecture(chapter, "lecture's λ (ours)", rows);
    }
}

void experiment(Chapter& chapter) {
    const Split& data = chapter.data;
    const std::string& name = chapter.knobs.text("model");
    const double lambda = chapter.value("lambda", chapter.knobs.number("lambda"));
    const Design design = name == "all-penalised" ? all_penalised
                          : name == "grams"       ? in_grams
                                                  : design_named(name);
    const TrainedModel model = train_model(design, data.train, lambda);
    const double length = length_of_weights(model.features(data.test), model.theta);
    list_parameters(chapter, "model", model);
    chapter.say("With lambda = {:g} the weights have length {:.4g}.", lambda,
                chapter.value("model.length", length));
    chapter.say("{}.", describe(record_errors(chapter, "model", model)));
    chapter.draw("model", name == "line" ? pivot_figure(data, {model.theta[0], model.theta[1]})
                                         : model_figure(data, model));
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<Option> knobs{number_option("lambda", "the price of the squared weights",
                                                  fmt::format("{}", moderate_lambda), 0, 1e30),
                                    choice_option("model", "the design", "full",
                                                  {"full", "all-penalised", "grams", "line"})};
    return run_chapter(argc, argv,
                       {"regularization",
                        "Chapter 6: a penalty on the weights tames the full model.",
                        Columns::all, knobs, play, experiment, 20'000});
}
