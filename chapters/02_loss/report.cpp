// Chapter 2's values, tables and sliders, and its command line.
#include "loss.cpp"

#include "figures.cpp"

namespace {

struct ScoredLine {
    std::string b, w, loss, rmse, mae;
};

// Names the line's parameters and scores as PREFIX.b and so on, and writes each for reading.
ScoredLine record(Chapter& chapter, const std::string& prefix, const Line& line) {
    const Sample& train = chapter.data.train;
    const Vector& y = train.cp_new;
    return {
        fmt::format("{:g}", chapter.value(prefix + ".b", line.b)),
        fmt::format("{:g}", chapter.value(prefix + ".w", line.w)),
        chapter.quote(prefix + ".loss", sum_of_squares(line, train), 0),
        readable_error(chapter.value(prefix + ".rmse", rmse(y, predict(line, train.cp))), y),
        readable_error(chapter.value(prefix + ".mae", absolute_loss(line, train)), y)};
}

void say_line(Chapter& chapter, const std::string& title, const std::string& prefix,
              const Line& line) {
    const ScoredLine s = record(chapter, prefix, line);
    chapter.say("{}:\n  b = {}, w = {}\n  L = {}\n  RMSE {}, MAE {}", title, s.b, s.w, s.loss,
                s.rmse, s.mae);
}

void say_residuals(Chapter& chapter, const std::string& prefix, const Line& line) {
    const Sample& train = chapter.data.train;
    say_line(chapter, "The line", prefix, line);
    const double total = chapter.value(prefix + ".sum", residual_sum(line, train));
    chapter.say("Its residuals sum to {}.", readable_error(total, train.cp_new));
}

Line say_search(Chapter& chapter, std::size_t k) {
    const Line best = best_on(map_window(chapter.data.train).grid(k), chapter.data.train);
    const auto lines = static_cast<double>(chapter.value("grid.lines", k * k));
    say_line(chapter, "Best of " + fixed(lines, 0) + " lines", "grid", best);
    return best;
}

void report_pivot(Chapter& chapter, const Sample& train) {
    const Line falling = through_the_centre(-2, train);
    chapter.section("A falling line through the centre");
    say_residuals(chapter, "falling", falling);
    const Figure cancel = residuals_figure(train, falling);
    chapter.draw("cancel", cancel);
    chapter.slider("pivot", "Weight w", evenly_spaced(-2, 4, 13), falling.w, [&](double w) {
        const Line line = through_the_centre(w, train);
        Figure figure = residuals_figure(train, line);
        figure.y = cancel.y; // Lines that dip less would get less room.
        return Frame{figure,
                     fmt::format("b = {}, w = {:g}: the residuals sum to {}", readable(line.b),
                                 w, readable_error(residual_sum(line, train), train.cp_new)),
                     fmt::format("--b {:.12g} --w {:g}", line.b, w)};
    });
}

void report_three_lines(Chapter& chapter, const Sample& train) {
    TextTable losses{{"line", "b", "w", "loss L"}};
    TextTable errors{{"line", "RMSE", "MAE"}};
    Figure lines = examples_figure(train, 0.85, 0.2);
    Figure map = map_figure(train, map_window(train));
    const auto add = [&](const Line& line, const char* letter, Style style) {
        const ScoredLine scored = record(chapter, style.label, line);
        if (chapter.knobs.given("train")) { // On other data, "good" may be the worst of them.
            style.label = letter;
        }
        losses.push_back({style.label, scored.b, scored.w, scored.loss});
        errors.push_back({style.label, scored.rmse, scored.mae});
        lines.curve(line, style);
        map.mark({line.b, line.w}, style);
    };
    add(bad, "A", {"bad", Ink::vermilion, Marker::square});
    add(low, "B", Style{"low", Ink::black, Marker::triangle}.dashed());
    add(good, "C", {"good", Ink::green, Marker::diamond});
    chapter.table("losses", "Three lines and their losses", losses);
    chapter.table("errors", "Their typical misses", errors);
    chapter.value("mean.cp", mean(train.cp));
    chapter.draw("lines", lines);
    chapter.draw("map", map);
}

Line report_search(Chapter& chapter, const Sample& train) {
    const Vector sizes = vector_of({3, 4, 5, 6, 7, 8, 9, 11, 14, 17});
    chapter.slider("grid", "Values of each parameter, k", sizes, 5, [&](std::size_t k) {
        const Line best = best_on(map_window(train).grid(k), train);
        return Frame{grid_figure(train, k, best),
                     fmt::format("k = {}: the best of {} lines has L = {}", k, k * k,
                                 readable(sum_of_squares(best, train), 0)),
                     fmt::format("--grid {}", k)};
    });
    chapter.section("Grid search");
    const Line best = say_search(chapter, chapter.value("grid.k", fine_grid));
    say_line(chapter, "The true minimum", "exact", exact_line(train));
    chapter.value("grid.prediction", best(chapter.asked()));
    return best;
}

void report_cost(Chapter& chapter) {
    const std::map<std::string, double> seconds_in{
        {"µs", 1e-6}, {"minutes", 60}, {"days", 86400}, {"years", 365.25 * 86400}};
    TextTable rows{{"parameters", "time to search"}};
    for (const auto& [count, unit] :
         {std::pair{2, "µs"}, {3, "µs"}, {6, "minutes"}, {8, "days"}, {18, "years"}}) {
        const double seconds = std::pow(fine_grid, count) / 1e9;
        chapter.value(fmt::format("cost.{}.seconds", count), seconds);
        rows.push_back(
            {std::to_string(count), fixed(seconds / seconds_in.at(unit), 0) + " " + unit});
    }
    chapter.table("cost", "The cost of a grid, at a billion functions a second", rows);
}

Frame outlier_frame(Chapter& chapter, const std::string& name, double amount) {
    const Sample& clean = chapter.data.train;
    const std::size_t weakest = index_of_smallest(clean.cp);
    const Sample spoilt = mistyped(clean, weakest, amount);
    const Line squared = exact_line(spoilt);
    constexpr std::size_t k = 2 * fine_grid - 1;
    Line absolute = grid_search(absolute_loss, wide_window(clean).grid(k), spoilt);
    if (!wide_window(clean).holds(absolute, 0.05)) { // With few rows, this line moves too.
        absolute = grid_search(absolute_loss, wide_window(spoilt).grid(k), spoilt);
    }
    return {outlier_figure(clean, spoilt, weakest)
                .curve(squared, {"squared"})
                .curve(absolute, Style{"absolute", Ink::green}.dashed())
                .mark({spoilt.cp[weakest], spoilt.cp_new[weakest]},
                      {"mistyped", Ink::orange, Marker::ring}),
            fmt::format("{:g} CP too high: w = {} by squares, {} by absolute values",
                        chapter.value(name + ".amount", amount),
                        chapter.quote(name + ".squared.w", squared.w, 2),
                        chapter.quote(name + ".absolute.w", absolute.w, 2)),
            fmt::format("--outlier {:g}", amount)};
}

void report_outlier(Chapter& chapter) {
    chapter.section("One mistyped target");
    chapter.say("{}", outlier_frame(chapter, "clean", 0).numbers);
    chapter.show("outlier", outlier_frame(chapter, "spoilt", largest_shown_outlier));
    chapter.slider("outlier", "Size of the mistake",
                   evenly_spaced(0, largest_shown_outlier, 16), largest_shown_outlier,
                   [&](double amount) { return outlier_frame(chapter, "spoilt", amount); });
}

void report_likelihood(Chapter& chapter, const Sample& train, const Line& best) {
    const double miss = rmse(train.cp_new, predict(best, train.cp));
    const double sigma = miss > 0 ? miss : 1e-6; // Even a perfect fit's bell needs a width.
    const Line likeliest = likeliest_on(map_window(train).grid(fine_grid), train, sigma);
    const ScoredLine scored = record(chapter, "likeliest", likeliest);
    chapter.section("Maximum likelihood");
    chapter.say("Least loss:  b = {:g}, w = {:g}", best.b, best.w);
    chapter.say("Most likely: b = {}, w = {}", scored.b, scored.w);
    chapter.value("likeliest.score", minus_log_likelihood(likeliest, train, sigma));
    chapter.draw("noise", noise_figure(train, best, sigma));
}

void play(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    report_pivot(chapter, train);
    report_three_lines(chapter, train);
    const Line best = report_search(chapter, train);
    report_cost(chapter);
    report_outlier(chapter);
    report_likelihood(chapter, train, best);
}

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const Sample& train = chapter.data.train;
    if (knobs.given("b") || knobs.given("w")) {
        const Line line{knobs.number("b"), knobs.number("w")};
        say_residuals(chapter, "line", line);
        chapter.draw("line", residuals_figure(train, line));
        const auto [b, w] = map_window(train);
        chapter.draw("point",
                     map_figure(train, {range_holding(b, {line.b}), range_holding(w, {line.w})})
                         .mark({line.b, line.w}, {"your line", Ink::vermilion}));
    }
    if (knobs.given("grid")) {
        const std::size_t k = knobs.whole("grid");
        chapter.draw("grid", grid_figure(train, k, say_search(chapter, k)));
    }
    if (knobs.given("outlier")) {
        chapter.show("outlier", outlier_frame(chapter, "spoilt", knobs.number("outlier")));
    }
}

} // namespace

int main(int argc, char** argv) {
    constexpr std::size_t most_rows = 1000; // A search visits every row for every line.
    const std::vector<Option> knobs{
        number_option("b", "the bias of a line to score", "-180", -1e9, 1e9),
        number_option("w", "the weight of a line to score", "-2", -1e9, 1e9),
        whole_option("grid", "search this many values of each parameter", "", 2, 1001),
        number_option("outlier", "add this to the weakest example's target", "", 0, 1e6)};
    const char* summary =
        "Chapter 2: score a line by its squared residuals, and search for the best.";
    return run_chapter(argc, argv,
                       {"loss", summary, Columns::pairs, knobs, play, experiment, most_rows});
}
