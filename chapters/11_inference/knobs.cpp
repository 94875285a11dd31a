// Chapter 11's experiments. The sliders, the whole chapter and the knobs all run these.
#include "figures.cpp"

namespace {

// An experiment's picture and sentence, with the numbers behind them by name.
struct Outcome {
    Frame frame;
    std::map<std::string, double> values;
};

double percent_below(double limit, const Vector& values) {
    return 100 * mean(each(values, [&](double value) { return value < limit ? 1 : 0; }));
}

double percent_significant(const std::vector<Estimate>& estimates) {
    return percent_below(0.05, each_of(estimates, p_value));
}

Outcome try_intervals(std::size_t rows) {
    const std::vector<Estimate> slopes = slopes_in(tidy_worlds(rows));
    const double held = coverage(slopes, true_slope);
    const double se = mean(each_of(slopes, &Estimate::standard_error));
    const double reach = t_critical(slopes[0].degrees_of_freedom) * se;
    return {
        {intervals_figure(slopes, true_slope),
         fmt::format("{} rows: the bars reach ±{:.2f} on average, and {:.1f}% hold the truth",
                     rows, reach, held),
         fmt::format("--show intervals --rows {}", rows)},
        {{"coverage", held},
         {"reach", reach},
         {"se", se},
         {"stray", standard_deviation(each_of(slopes, &Estimate::value))},
         {"significant", percent_significant(slopes)}}};
}

Outcome try_p_values(std::size_t rows, double slope) {
    const Vector p = each_of(slopes_in(tidy_worlds(rows, slope)), p_value);
    const double significant = percent_below(0.05, p);
    return {{p_figure(p),
             fmt::format("True slope {:g}, {} rows: p is below 0.05 in {:.1f}% of worlds",
                         slope, rows, significant),
             fmt::format("--show p-values --slope {:g} --rows {}", slope, rows)},
            {{"significant", significant}, {"below_half", percent_below(0.5, p)}}};
}

Outcome try_bands(std::size_t rows) {
    const std::vector<World> worlds = tidy_worlds(rows);
    const double x = 1;
    const Vector at = vector_of({1, x});
    const double truth = true_bias + true_slope * x;
    Generator generator(2);
    std::map<std::string, double> values{{"x", x}};
    const double share = 100.0 / world_count;
    for (const World& world : worlds) {
        const Estimate narrow = mean_at(world.line, world.y, at);
        const Estimate wide = new_row_at(world.line, world.y, at);
        const double fresh = truth + gaussian(1, generator)[0];
        values["mean"] += holds(narrow, truth) ? share : 0;
        values["confused"] += holds(narrow, fresh) ? share : 0;
        values["row"] += holds(wide, fresh) ? share : 0;
        values["narrow"] += (interval_of(narrow).high - narrow.value) / world_count;
        values["wide"] += (interval_of(wide).high - wide.value) / world_count;
    }
    return {
        {bands_figure(worlds[0]),
         fmt::format("{} rows, at x = {}: on average ±{:.2f} for the mean, ±{:.2f} for a row",
                     rows, x, values["narrow"], values["wide"]),
         fmt::format("--show bands --rows {}", rows)},
        values};
}

Outcome try_collinear(std::size_t rows, double correlation) {
    Generator generator(2);
    std::vector<Estimate> slopes;
    std::vector<double> of_z;
    std::vector<double> factors;
    for (const World& world : tidy_worlds(rows)) {
        const Features both =
            world.line | feature("z", companion(world.x, correlation, generator));
        slopes.push_back(classical(both, world.y, multipliers(both, 1)));
        of_z.push_back(inner_prod(multipliers(both, 2), world.y));
        factors.push_back(variance_inflation(both, 1));
    }
    const Vector of_x = each_of(slopes, &Estimate::value);
    const double vif = median(vector_of(factors));
    const double held = coverage(slopes, true_slope);
    return {{collinear_figure(of_x, vector_of(of_z)),
             fmt::format("Correlation {:g}: median VIF {:.1f}, coverage {:.1f}%", correlation,
                         vif, held),
             fmt::format("--show collinear --correlation {:g}", correlation)},
            {{"correlation", correlation},
             {"vif", vif},
             {"coverage", held},
             {"significant", percent_significant(slopes)},
             {"stray", standard_deviation(of_x)},
             {"sum_stray", standard_deviation(of_x + vector_of(of_z))}}};
}

Outcome try_outlier(std::size_t rows, double x) {
    std::vector<World> worlds = tidy_worlds(rows);
    const Figure figure = outlier_figure(worlds[0], x);
    for (World& world : worlds) {
        world = with_outlier(world, x);
    }
    const World& drawn = worlds[0];
    const double h = leverage(drawn.line, rows);
    const double r = unexplained(drawn.line, drawn.y)[rows];
    const double cook = cooks_distance(drawn.line, drawn.y, rows);
    const double held = coverage(slopes_in(worlds), true_slope);
    return {
        {figure,
         fmt::format("At x = {:g}: leverage {:.2f}, residual {:.1f}, Cook's distance {:.1f}", x,
                     h, r, cook),
         fmt::format("--show outlier --at {:g}", x)},
        {{"x", x}, {"leverage", h}, {"residual", r}, {"cook", cook}, {"coverage", held}}};
}

Outcome try_chosen(std::size_t rows, std::size_t tries) {
    Generator generator(2);
    std::vector<double> best;
    for (const World& world : tidy_worlds(rows, 0)) {
        best.push_back(best_p_value(world.y, tries, generator));
    }
    const Vector p = vector_of(best);
    const auto count = static_cast<double>(tries);
    const double significant = percent_below(0.05, p);
    return {
        {p_figure(p),
         fmt::format("Best of {}: p is below 0.05 in {:.1f}% of worlds", tries, significant),
         ""},
        {{"tries", count},
         {"significant", significant},
         {"corrected", percent_below(0.05, count * p)}}};
}

// Prints an outcome's sentence, names its values `NAME.KEY`, and returns its figure.
Figure record(Chapter& chapter, const std::string& name, const Outcome& outcome) {
    chapter.say("{}.", outcome.frame.numbers);
    for (const auto& [key, value] : outcome.values) {
        chapter.value(fmt::format("{}.{}", name, key), value);
    }
    return outcome.frame.figure;
}

std::vector<Option> knobs() {
    return {
        choice_option("show", "the experiment on tidy worlds", "intervals",
                      {"intervals", "p-values", "bands", "collinear", "outlier", "chosen"}),
        whole_option("rows", "the rows in each world", fmt::to_string(usual_rows), 4, 1000),
        number_option("slope", "for p-values: the true slope", "0", -100, 100),
        number_option("correlation", "for collinear: that of x and z", "0.99", -0.9999, 0.9999),
        number_option("at", "for outlier: the x of the bad row", "6", -10, 10),
        whole_option("tries", "for chosen: how many useless features to try",
                     fmt::to_string(usual_tries), 1, 100)};
}

Outcome chosen_experiment(const Arguments& knobs) {
    const std::string& show = knobs.text("show");
    for (const auto& [knob, owner] : {std::pair{"slope", "p-values"},
                                      {"correlation", "collinear"},
                                      {"at", "outlier"},
                                      {"tries", "chosen"}}) {
        if (knobs.given(knob) && show != owner) {
            throw UsageError(fmt::format("--{} needs --show {}", knob, owner));
        }
    }
    const std::size_t rows = knobs.whole("rows");
    if (show == "p-values") {
        return try_p_values(rows, knobs.number("slope"));
    }
    if (show == "collinear") {
        return try_collinear(rows, knobs.number("correlation"));
    }
    if (show == "outlier") {
        return try_outlier(rows, knobs.number("at"));
    }
    if (show == "chosen") {
        return try_chosen(rows, knobs.whole("tries"));
    }
    return show == "bands" ? try_bands(rows) : try_intervals(rows);
}

void experiment(Chapter& chapter) {
    if (chapter.knobs.given("train") || chapter.knobs.given("test")) {
        throw UsageError(
            "the knobs make simulated worlds, so they cannot use --train or --test");
    }
    const std::string& show = chapter.knobs.text("show");
    chapter.section(fmt::format("In {} tidy worlds", world_count));
    chapter.draw(show, record(chapter, show, chosen_experiment(chapter.knobs)));
}

} // namespace
