// Chapter 1's values, tables and figures, and its command line.
#include "model.cpp"

#include <regress/presentation/plots.hpp>

#include <set>

namespace {

Figure data_figure(const Sample& train) {
    const Range before{std::min(0.0, 1.1 * smallest(train.cp)), range_of(train.cp).to};
    return cp_axes(before, widened(range_of(train.cp_new), 0.25, 0.125))
        .points(train.cp, train.cp_new, train_style());
}

// The axes leave room for every residual of the lines `in_view`.
Figure residuals_figure(const Sample& train, const Line& line,
                        const std::vector<Line>& in_view) {
    std::vector<double> heights{smallest(train.cp_new), largest(train.cp_new)};
    for (const Line& shown : in_view) {
        heights.insert(heights.end(), {shown(smallest(train.cp)), shown(largest(train.cp))});
    }
    Figure figure = data_figure(train);
    figure.y.range = widened(range_of(vector_of(heights)), 0, 0.125);
    return figure
        .sticks(train.cp, predict(line, train.cp), train.cp_new, {"residual", Ink::orange})
        .curve(line, {"line"});
}

std::string formula(const Line& line) {
    return fmt::format("{:g} {} {:g}x", line.b, line.w < 0 ? "−" : "+", std::abs(line.w));
}

void report_data(Chapter& chapter, const Sample& train) {
    TextTable rows{{"example n", "CP before, x", "CP after, y"}};
    for (std::size_t n = 0; n < std::min<std::size_t>(train.size(), 10); ++n) {
        rows.push_back({std::to_string(n + 1), fmt::format("{}", train.cp[n]),
                        fmt::format("{}", train.cp_new[n])});
    }
    chapter.table("data", "The first training examples", rows);
    chapter.value("first.cp", train.cp[0]);
    chapter.value("first.cp_new", train.cp_new[0]);
    chapter.draw("data", data_figure(train));
}

void report_members(Chapter& chapter, const Sample& train) {
    const double cp = chapter.asked();
    chapter.section("Three members of the set");
    chapter.say("At CP {} they predict {:g}, {:g} and {:g}.", cp,
                chapter.value("doubling.prediction", doubling(cp)),
                chapter.value("constant.prediction", constant(cp)),
                chapter.value("falling.prediction", falling(cp)));
    chapter.draw("members", data_figure(train)
                                .curve(doubling, {formula(doubling), Ink::green})
                                .curve(constant, Style{formula(constant), Ink::orange}.dashed())
                                .curve(falling, {formula(falling), Ink::black}));
    chapter.draw("parameters", data_figure(train)
                                   .curve(Line{0, 2}, {"b = 0, w = 2"})
                                   .curve(Line{400, 2}, Style{"b = 400", Ink::orange}.dashed())
                                   .curve(Line{0, 1}, {"w = 1", Ink::green}));
}

void report_sliders(Chapter& chapter, const Sample& train) {
    const auto frame = [&](double b, double w, const std::vector<Line>& ends) {
        return Frame{residuals_figure(train, {b, w}, ends),
                     fmt::format("b = {:g}, w = {:g}: the worst miss is {} CP", b, w,
                                 readable(worst_miss({b, w}, train.cp, train.cp_new), 0)),
                     fmt::format("--b {:g} --w {:g}", b, w)};
    };
    chapter.slider("weight", "Weight w", evenly_spaced(0, 4, 21), 1, [&](double w) {
        return frame(-100, w, {{-100, 0}, {-100, 4}});
    });
    chapter.slider("bias", "Bias b", evenly_spaced(-500, 300, 17), 200, [&](double b) {
        return frame(b, 2.4, {{-500, 2.4}, {300, 2.4}});
    });
}

// The rows whose pairs are drawn: the first dozen with different inputs.
Sample few_rows_of(const Sample& train) {
    Rows rows;
    std::set<double> inputs;
    for (std::size_t n = 0; n < train.size() && rows.size() < 12; ++n) {
        if (inputs.insert(train.cp[n]).second || train.size() <= 12) {
            rows.push_back(n);
        }
    }
    return pick(train, rows);
}

void report_pairs(Chapter& chapter, const Sample& train) {
    const Sample few = few_rows_of(train);
    const double cp = chapter.asked();
    Figure figure = data_figure(train);
    std::vector<double> answers;
    for (const Line& line : lines_through_pairs(few.cp, few.cp_new)) {
        answers.push_back(line(cp));
        figure.curve(line, Style{}.faint());
    }
    if (answers.empty()) {
        throw Error(train.origin + ": too few rows: a line needs two with different cp");
    }
    chapter.section("A line through each pair of examples");
    chapter.say("{}{} lines predict from {} to {} at CP {}.",
                few.size() < train.size() ? "The first " : "",
                chapter.value("pairs.count", answers.size()),
                chapter.quote("pairs.lowest", smallest(vector_of(answers)), 0),
                chapter.quote("pairs.highest", largest(vector_of(answers)), 0), cp);
    chapter.draw("pairs", figure);
}

void report_product(Chapter& chapter) {
    const Features features = line_features(chapter.data.train.cp);
    const Vector theta =
        vector_of({chapter.value("matrix.b", -100.0), chapter.value("matrix.w", 2.4)});
    const Vector y_hat = predict_longhand(features.x, theta);
    chapter.section("All predictions at once");
    chapter.say("The first prediction is {}.", chapter.quote("matrix.first", y_hat[0]));
    chapter.say("Longhand and library differ by at most {:.9f}.",
                chapter.value("matrix.gap", norm_inf(y_hat - predict(features, theta))));
}

void play(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    report_data(chapter, train);
    report_members(chapter, train);
    report_sliders(chapter, train);
    report_pairs(chapter, train);
    report_product(chapter);
}

void experiment(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Line line{chapter.knobs.number("b"), chapter.knobs.number("w")};
    const double cp = chapter.asked();
    chapter.say("The line with b = {} and w = {} predicts {} at CP {}.",
                chapter.value("b", line.b), chapter.value("w", line.w),
                chapter.quote("prediction", line(cp)), cp);
    chapter.say("Its worst miss on the training data is {} CP.",
                chapter.quote("worst_miss", worst_miss(line, train.cp, train.cp_new)));
    chapter.draw("line", residuals_figure(train, line, {line}));
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<Option> knobs{number_option("b", "the line's bias", "0", -1e9, 1e9),
                                    number_option("w", "the line's weight", "2", -1e9, 1e9)};
    return run_chapter(argc, argv,
                       {"model", "Chapter 1: the lines b + w * cp as a set of functions.",
                        Columns::pairs, knobs, play, experiment});
}
