// Chapter 4's values, tables and figures, and its command line.
#include "overfitting.cpp"

#include <regress/data/lecture.hpp>
#include <regress/presentation/plots.hpp>

namespace {

// Room above and below the data, as a part of its height, that holds the swings of degree 5.
constexpr double wide_room = 0.5;

std::size_t degree_of(const Polynomial& f) {
    return f.theta.size() - 1;
}

Figure axes_for(const Split& data, double room) {
    const auto both = [](const Vector& a, const Vector& b) {
        return range_of(vector_of({smallest(a), largest(a), smallest(b), largest(b)}));
    };
    return cp_axes(both(data.train.cp, data.test.cp),
                   widened(both(data.train.cp_new, data.test.cp_new), room, room));
}

// Both sets, a curve, and a stroke from the curve to each test example.
Figure fit_figure(const Split& data, const Polynomial& f, double room, const std::string& name,
                  const Style& stroke = test_style()) {
    const auto& [train, test] = data;
    return axes_for(data, room)
        .sticks(test.cp, each(test.cp, f), test.cp_new, stroke.named(""))
        .curve(f, {name})
        .points(train.cp, train.cp_new, train_style())
        .points(test.cp, test.cp_new, test_style());
}

std::string error_text(const Split& data, double error) {
    return readable_error(error, data.train.cp_new);
}

// The front page shows these frames too, so each picture states its degree and its errors.
Frame degree_frame(const Split& data, const Polynomial& f) {
    const Errors errors = score_each({f}, data).front();
    const std::string degree = fmt::format("degree {}", degree_of(f));
    Figure figure = fit_figure(data, f, wide_room, degree);
    const Vector left = evenly_spaced(figure.x.at(0.1), figure.x.at(0.5), 50);
    const bool left_is_clear = largest(each(left, f)) < figure.y.at(0.8);
    const auto write = [&](const Style& set, double error, double height) {
        const double brief = error < 1000 ? error : rounded(error, 3);
        const double shown = is_rounding(error, data.train.cp_new) ? 0 : brief;
        figure.text({figure.x.at(left_is_clear ? 0.3 : 0.725), figure.y.at(height)},
                    set.label + " error " + readable(shown, 0), set.ink);
    };
    write(train_style(), errors.train, 0.92);
    write(test_style(), errors.test, 0.84);
    return {figure,
            fmt::format("{}: training RMSE {}, test RMSE {}", degree,
                        error_text(data, errors.train), error_text(data, errors.test)),
            "--" + degree};
}

// Names a fit's errors and parameters as degreeD.train.rmse, degreeD.b, degreeD.w1 and so on.
std::string record(Chapter& chapter, const Polynomial& f) {
    const auto& [train, test] = chapter.data;
    std::string name = fmt::format("degree{}", degree_of(f));
    chapter.errors(name + ".train", train.cp_new, each(train.cp, f));
    chapter.errors(name + ".test", test.cp_new, each(test.cp, f));
    chapter.value(name + ".test.lowest_prediction", smallest(each(test.cp, f)));
    chapter.value(name + ".prediction", f(chapter.asked()));
    for (std::size_t i = 0; i < f.theta.size(); ++i) {
        chapter.value(i == 0 ? name + ".b" : fmt::format("{}.w{}", name, i), f.theta[i]);
    }
    return name;
}

void report_longhand(Chapter& chapter) {
    const Vector x = vector_of({1, 2, 3});
    const Vector y = vector_of({2, 1, 6});
    const Polynomial line = fit_longhand(x, y, 1);
    chapter.value("small.b", line.theta[0]);
    chapter.value("small.w", line.theta[1]);
    chapter.draw("small", Figure({"input x", {0, 4}}, {"target y", {-1, 7}})
                              .x_ticks({{0, "0"}, {1, "1"}, {2, "2"}, {3, "3"}, {4, "4"}})
                              .sticks(x, each(x, line), y, {"residual", Ink::orange})
                              .curve(line, {"best line"})
                              .points(x, y, train_style().named("")));

    const Sample& train = chapter.data.train;
    const Polynomial longhand = fit_longhand(train.cp, train.cp_new, 2);
    const Polynomial library = fit(train, 2);
    chapter.value("longhand.gap", norm_inf(each(train.cp, longhand) - each(train.cp, library)));
    chapter.section("The best parabola, twice");
    chapter.say("  {:>13}{:>13}", "longhand", "library");
    for (std::size_t i = 0; i < library.theta.size(); ++i) {
        chapter.say("{:2}{:13.6g}{:13.6g}", i == 0 ? "b" : fmt::format("w{}", i),
                    longhand.theta[i], library.theta[i]);
    }
}

void report_degrees(Chapter& chapter, const std::vector<Polynomial>& fits) {
    const Split& data = chapter.data;
    const std::vector<Errors> errors = score_each(fits, data);
    TextTable rows{{"degree", "training RMSE", "test RMSE"}};
    for (std::size_t d = 0; d < fits.size(); ++d) {
        chapter.draw(record(chapter, fits[d]),
                     d < 5 ? fit_figure(data, fits[d], 0.08, "fit")
                           : fit_figure(data, fits[d], wide_room, "fit", test_style().faint()));
        rows.push_back({std::to_string(d), error_text(data, errors[d].train),
                        error_text(data, errors[d].test)});
    }
    chapter.table("errors", "Error against degree", rows);
    const Vector degrees = gathered(fits, degree_of);
    chapter.draw("errors", errors_figure("degree", degrees, errors));
    chapter.slider("degree", "Degree", evenly_spaced(0, 9, 10), 3, [&](std::size_t degree) {
        return degree_frame(data, fit(data.train, degree));
    });
}

void report_lecture(Chapter& chapter) {
    std::vector<LectureRow> rows;
    for (std::size_t d = 1; d <= printed_by_degree.size(); ++d) {
        const TrainedModel model = train_model(polynomial_design(d), chapter.data.train);
        rows.push_back({std::to_string(d), model, printed_by_degree[d - 1]});
    }
    compare_with_lecture(chapter, "degree", rows);
}

Frame nudge_frame(Chapter& chapter, std::size_t degree, double nudge) {
    const Sample& before = chapter.data.train;
    const std::size_t n = std::min(nudged_row, before.size() - 1);
    const Sample after = nudged(before, n, chapter.value("nudge", nudge));
    const double cp = chapter.asked();
    const auto shift = [&](const char* key, std::size_t d) {
        return chapter.quote(key, fit(after, d)(cp) - fit(before, d)(cp));
    };
    return {axes_for(chapter.data, wide_room)
                .curve(fit(after, 2), Style{"degree 2", Ink::green}.dashed())
                .curve(fit(after, degree), {fmt::format("degree {}", degree)})
                .points(after.cp, after.cp_new, train_style().named(""))
                .mark({after.cp[n], after.cp_new[n]}, {"moved", Ink::orange, Marker::ring}),
            fmt::format("nudge {:+g}: at CP {}, degree 2 moves by {} and degree {} by {}",
                        nudge, cp, shift("nudge.parabola_shift", 2), degree,
                        shift("nudge.shift", degree)),
            fmt::format("--degree {} --nudge {:g}", degree, nudge)};
}

void report_choice(Chapter& chapter, const std::vector<Polynomial>& fits) {
    const Sample& test = chapter.data.test;
    const std::size_t degree = chapter.value("chosen.degree", best_degree(fits, test));
    const double error = chapter.value("chosen.test.rmse", error_on(test, fits[degree]));
    chapter.section("Choosing on the test set");
    chapter.say("Degree {} wins, with RMSE {}.", degree, readable(error));
    if (is_rounding(error, chapter.data.train.cp_new)) {
        chapter.say("That is a perfect fit: among such fits, only rounding picks the winner.");
    } else if (test.size() >= 2) {
        const HalfErrors errors = choose_on_half(fits, test);
        chapter.say("Average RMSE over {} cuts{}:\n  {} on the half that chose,\n"
                    "  {} on the other half.",
                    chapter.value("halves.cuts", errors.other.size()),
                    test.size() > 10 ? " of the first ten rows" : "",
                    chapter.quote("halves.choosing", mean(vector_of(errors.choosing))),
                    chapter.quote("halves.other", mean(vector_of(errors.other))));
    }
}

void play(Chapter& chapter) {
    const std::vector<Polynomial> fits = fit_each_degree(chapter.data.train);
    report_longhand(chapter);
    report_degrees(chapter, fits);
    if (!chapter.knobs.given("train") && !chapter.knobs.given("test")) {
        report_lecture(chapter);
    }
    chapter.section("Moving one example");
    chapter.value("highest_degree", highest_degree);
    chapter.show("nudge", nudge_frame(chapter, highest_degree, usual_nudge));
    const double twice = chapter.value("nudge.twice", 2 * usual_nudge);
    chapter.slider("nudge", "Nudge to one target", evenly_spaced(0, twice, 21), 0,
                   [&](double nudge) { return nudge_frame(chapter, highest_degree, nudge); });
    report_choice(chapter, fits);
}

void experiment(Chapter& chapter) {
    const std::size_t degree = chapter.value("degree", chapter.knobs.whole("degree"));
    if (chapter.knobs.given("nudge")) {
        chapter.show("nudge", nudge_frame(chapter, degree, chapter.knobs.number("nudge")));
        return;
    }
    const Polynomial f = fit(chapter.data.train, degree);
    record(chapter, f);
    chapter.show("fit", degree_frame(chapter.data, f));
    chapter.say("Parameters, bias first:");
    for (const double parameter : f.theta) {
        chapter.say("{:14.6g}", parameter);
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<Option> knobs{
        whole_option("degree", "the polynomial's degree", "5", 0, 9),
        number_option("nudge", "add this to the seventh training target (or the last)", "0",
                      -1e6, 1e6)};
    const char* summary = "Chapter 4: polynomials of rising degree, on training and test data.";
    return run_chapter(argc, argv,
                       {"overfitting", summary, Columns::pairs, knobs, play, experiment});
}
