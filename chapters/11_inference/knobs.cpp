// Chapter 11's experiments. The sliders, the whole chapter and the knobs all run these.

namespace {

double percent_below(double limit, const Vector& values) {
    return 100 * mean(each(values, [&](double value) { return value < limit ? 1 : 0; }));
}

// Names the percentage of worlds in which the p-value is significant, and says it in words.
std::string significance(Chapter& chapter, const std::string& key, const Vector& p) {
    return fmt::format("p is below 0.05 in {:.1f}% of worlds",
                       chapter.value(key + ".significant", percent_below(0.05, p)));
}

Frame try_intervals(Chapter& chapter, const std::string& key, std::size_t rows) {
    const std::vector<Estimate> slopes = slopes_in(tidy_worlds(rows));
    const double se =
        chapter.value(key + ".se", mean(gathered(slopes, &Estimate::standard_error)));
    chapter.value(key + ".sd", standard_deviation(gathered(slopes, &Estimate::value)));
    return {intervals_figure(slopes),
            fmt::format(
                "{} rows: the bars reach ±{:.2f} on average, and {:.1f}% hold the truth", rows,
                chapter.value(key + ".reach", t_critical(slopes[0].degrees_of_freedom) * se),
                chapter.value(key + ".coverage", coverage(slopes, true_slope))),
            fmt::format("--show intervals --rows {}", rows)};
}

Frame try_p_values(Chapter& chapter, const std::string& key, std::size_t rows, double slope) {
    const Vector p = gathered(slopes_in(tidy_worlds(rows, slope)), p_value);
    chapter.value(key + ".below_half", percent_below(0.5, p));
    return {
        p_figure(p),
        fmt::format("True slope {:g}, {} rows: {}", slope, rows, significance(chapter, key, p)),
        fmt::format("--show p-values --slope {:g} --rows {}", slope, rows)};
}

Frame try_bands(Chapter& chapter, std::size_t rows) {
    const std::vector<World> worlds = tidy_worlds(rows);
    const double x = chapter.value("bands.x", 1.0);
    const double truth = true_bias + true_slope * x;
    Generator generator(2);
    Vector narrow(world_count); // How far each world's interval for the mean reaches,
    Vector wide(world_count);   // and that for a new row.
    std::map<std::string, double> held;
    for (std::size_t k = 0; k < world_count; ++k) {
        const Estimate of_mean = mean_at(worlds[k].line, worlds[k].y, vector_of({1, x}));
        const Estimate of_row = new_row_at(worlds[k].line, worlds[k].y, vector_of({1, x}));
        const double fresh = truth + gaussian(1, generator)[0];
        held["mean"] += coverage({of_mean}, truth); // 100 or 0.
        held["confused"] += coverage({of_mean}, fresh);
        held["row"] += coverage({of_row}, fresh);
        narrow[k] = interval_of(of_mean).high - of_mean.value;
        wide[k] = interval_of(of_row).high - of_row.value;
    }
    for (const auto& [name, total] : held) {
        chapter.value("bands." + name, total / world_count);
    }
    // A fixed world can be a freak at some size, so draw the one nearest to the averages.
    const auto oddness = [](const Vector& reaches) {
        return each(reaches / mean(reaches), [](double ratio) { return std::abs(ratio - 1); });
    };
    const std::size_t drawn = index_of_smallest(oddness(narrow) + oddness(wide));
    chapter.value("bands.drawn.narrow", narrow[drawn]);
    chapter.value("bands.drawn.wide", wide[drawn]);
    return {
        bands_figure(worlds[drawn]),
        fmt::format("{} rows, at x = {}: on average ±{:.2f} for the mean, ±{:.2f} for a row",
                    rows, x, chapter.value("bands.narrow", mean(narrow)),
                    chapter.value("bands.wide", mean(wide))),
        fmt::format("--show bands --rows {}", rows)};
}

Frame try_collinear(Chapter& chapter, std::size_t rows, double correlation) {
    std::vector<World> worlds = tidy_worlds(rows);
    Generator generator(2);
    Vector of_z(world_count);
    Vector factors(world_count);
    for (std::size_t k = 0; k < world_count; ++k) {
        auto& [x, y, both] = worlds[k];
        both = both | feature("z", companion(x, correlation, generator));
        of_z[k] = inner_prod(multipliers(both, 2), y);
        factors[k] = variance_inflation(both, 1);
    }
    const std::vector<Estimate> slopes = slopes_in(worlds);
    const Vector of_x = gathered(slopes, &Estimate::value);
    chapter.value("collinear.significant", percent_below(0.05, gathered(slopes, p_value)));
    chapter.value("collinear.sd", standard_deviation(of_x));
    chapter.value("collinear.sum_sd", standard_deviation(of_x + of_z));
    chapter.value("collinear.difference_sd", standard_deviation(of_x - of_z));
    return {collinear_figure(of_x, of_z),
            fmt::format("Correlation {:g}: median VIF {:.1f}, coverage {:.1f}%",
                        chapter.value("collinear.correlation", correlation),
                        chapter.value("collinear.vif", median(factors)),
                        chapter.value("collinear.coverage", coverage(slopes, true_slope))),
            fmt::format("--show collinear --correlation {:g}", correlation)};
}

Frame try_outlier(Chapter& chapter, const std::string& key, std::size_t rows, double x) {
    std::vector<World> worlds = tidy_worlds(rows);
    const Figure figure = outlier_figure(worlds[0], x);
    for (World& world : worlds) {
        world = with_outlier(world, x);
    }
    chapter.value(key + ".coverage", coverage(slopes_in(worlds), true_slope));
    const World& drawn = worlds[0];
    return {
        figure,
        fmt::format("At x = {:g}: leverage {:.2f}, residual {:.1f}, Cook's distance {:.1f}",
                    chapter.value(key + ".x", x),
                    chapter.value(key + ".leverage", leverage(drawn.line, rows)),
                    chapter.value(key + ".residual", unexplained(drawn.line, drawn.y)[rows]),
                    chapter.value(key + ".cook", cooks_distance(drawn.line, drawn.y, rows))),
        fmt::format("--show outlier --at {:g}", x)};
}

Frame try_chosen(Chapter& chapter, std::size_t rows, std::size_t tries) {
    const std::vector<World> worlds = tidy_worlds(rows, 0);
    Generator generator(2);
    Vector p(world_count);
    for (std::size_t k = 0; k < world_count; ++k) {
        p[k] = best_p_value(worlds[k].y, tries, generator);
    }
    const auto count = static_cast<double>(chapter.value("chosen.tries", tries));
    chapter.value("chosen.corrected", percent_below(0.05, count * p));
    return {p_figure(p),
            fmt::format("Best of {}: {}", tries, significance(chapter, "chosen", p)), ""};
}

std::vector<Option> all_knobs() {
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

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    if (knobs.given("train") || knobs.given("test")) {
        throw UsageError(
            "the knobs make simulated worlds, so they cannot use --train or --test");
    }
    const std::string& show = knobs.text("show");
    const std::map<std::string, std::string> owners{{"slope", "p-values"},
                                                    {"correlation", "collinear"},
                                                    {"at", "outlier"},
                                                    {"tries", "chosen"}};
    for (const auto& [knob, owner] : owners) {
        if (knobs.given(knob) && show != owner) {
            throw UsageError(fmt::format("--{} needs --show {}", knob, owner));
        }
    }
    const std::size_t rows = knobs.whole("rows");
    const std::map<std::string, std::function<Frame()>> experiments{
        {"intervals", [&] { return try_intervals(chapter, show, rows); }},
        {"p-values", [&] { return try_p_values(chapter, show, rows, knobs.number("slope")); }},
        {"bands", [&] { return try_bands(chapter, rows); }},
        {"collinear",
         [&] { return try_collinear(chapter, rows, knobs.number("correlation")); }},
        {"outlier", [&] { return try_outlier(chapter, show, rows, knobs.number("at")); }},
        {"chosen", [&] { return try_chosen(chapter, rows, knobs.whole("tries")); }}};
    chapter.section(fmt::format("In {} tidy worlds", world_count));
    chapter.show(show, experiments.at(show)());
}

} // namespace
