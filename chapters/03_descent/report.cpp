// Chapter 3's values, tables and sliders.
#include "descent.cpp"

#include "figures.cpp"

#include "knobs.cpp"

namespace {

void report_one_parameter(Chapter& chapter, const LossSurface& surface) {
    chapter.value("one.squares", inner_prod(surface.x, surface.x));
    const double limit = chapter.value("one.stable_rate", surface.stable_rate);
    chapter.value("one.perfect_rate", limit / 2);
    chapter.value("start.b", lecture_start.b);

    const double rate = chapter.value("one.rate", rounded(limit / 10, 3));
    const std::size_t most_steps = 1000;
    const Line end = descend_in_w(lecture_start, surface.x, surface.y, rate, most_steps);
    const Descent descent = surface.descent(plain_steps(rate), {most_steps, tolerance});
    chapter.section("One parameter");
    chapter.say("At rate {}, descent takes\n{} steps to reach w = {}.", rate,
                chapter.value("one.steps", descent.steps), chapter.quote("one.w", end.w, 4));
    const double slope = surface.landscape(theta_of(lecture_start)).gradient[1];
    const Line tangent{surface.loss(lecture_start) - slope * lecture_start.w, slope};
    chapter.draw(
        "slope",
        parabola_figure(surface, descent).curve(tangent, Style{"tangent", Ink::blue}.dashed()));

    const Vector rates = each(vector_of({0.01, 0.03, 0.06, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9,
                                         0.95, 0.99, 1.02, 1.05, 1.1}),
                              [&](double share) { return rounded(share * limit, 3); });
    chapter.slider("rate", "Learning rate η", rates, limit / 2, [&](double eta) {
        const Descent ten = surface.descent(plain_steps(eta), {10});
        return Frame{parabola_figure(surface, ten),
                     fmt::format("η = {}: after {} steps w = {} and the loss is {}", eta,
                                 ten.steps, readable(ten.end().theta[1], 3),
                                 readable(ten.end().loss, 0)),
                     fmt::format("--hold-b --steps 10 --rate {}", eta)};
    });
}

void report_factors(Chapter& chapter) {
    TextTable table{{"rate η", "start", "step 1", "step 2", "step 3"}};
    for (const double rate : {0.25, 0.5, 0.75, 1.25}) {
        table.push_back({fmt::format("{}", rate)});
        for (std::size_t steps = 0; steps <= 3; ++steps) {
            const Line end = descend_in_w({0, 11}, vector_of({1}), vector_of({3}), rate, steps);
            const std::string key = fmt::format("distance.rate{}.step{}", 100 * rate, steps);
            table.back().push_back(fmt::format("{:g}", chapter.value(key, end.w - 3)));
        }
    }
    chapter.table("factors", "The distance from the best weight, on one example", table);
}

void report_gradient(Chapter& chapter, const LossSurface& surface) {
    const Gradient g = gradient(lecture_start, surface.x, surface.y);
    const Gradient measured = finite_differences(lecture_start, surface.x, surface.y);
    chapter.section("The gradient at the start");
    chapter.table(
        "gradient",
        {{"slope in", "calculus", "nudging"},
         {"b", chapter.quote("gradient.b", g.b), chapter.quote("difference.b", measured.b)},
         {"w", chapter.quote("gradient.w", g.w), chapter.quote("difference.w", measured.w)}});
}

void report_right_angle(Chapter& chapter) {
    const Line here{2, 1};
    const Gradient g = gradient(here, small_x, small_y);
    chapter.value("small.slope_b", g.b);
    chapter.value("small.slope_w", g.w);
    TextTable table{{"Δb", "Δw", "formula", "measured"}};
    for (const auto& [b, w] : {Point{10, 0}, {0, 10}, {8, 6}, {-6, 8}, {-8, -6}}) { // 1000ths.
        const Line there{here.b + b / 1000, here.w + w / 1000};
        const double rise = loss(there, small_x, small_y) - loss(here, small_x, small_y);
        chapter.value(fmt::format("move{}.rise", table.size()), rise);
        table.push_back({fmt::format("{:g}", b / 1000), fmt::format("{:g}", w / 1000),
                         fmt::format("{:g}", (g.b * b + g.w * w) / 1000), fixed(rise, 4)});
    }
    chapter.table("moves", "Five small moves, on three examples", table);
    chapter.draw("arrows",
                 arrows_figure().mark({here.b, here.w}, {"", Ink::black, Marker::ring}));
}

void report_plain_descent(Chapter& chapter, const LossSurface& surface) {
    const double limit = chapter.value("stable_rate", surface.stable_rate);
    Figure figure = progress_axes(surface);
    const auto run = [&](const std::string& name, double rate, const Style& style) {
        Descent descent = surface.descent(
            plain_steps(chapter.value(name + ".rate", rounded(rate, 3))), {many_steps});
        add_losses(figure, descent, style);
        return descent;
    };
    run("slow", round_rate_below(limit) / 1000, {"crawls", Ink::blue});
    const Descent plain = run("plain", round_rate_below(limit), {"oscillates", Ink::green});
    const Descent wild = run("wild", 1.05 * limit, Style{"diverges", Ink::vermilion}.dashed());

    chapter.section("Plain descent");
    chapter.say("A stable rate reaches b = {}, w = {}.",
                chapter.quote("plain.b", plain.end().theta[0]),
                chapter.quote("plain.w", plain.end().theta[1], 3));
    chapter.say("A rate 5% over the limit {} at step {}.",
                wild.outcome == Outcome::diverged ? "is given up" : "stops",
                chapter.value("wild.steps", wild.steps));
    chapter.draw("rates", figure);
    chapter.draw("plain", path_figure(surface, plain));
}

void report_adagrad(Chapter& chapter, const LossSurface& surface) {
    const StepRule rule = adagrad_steps(chapter.value("adagrad.rate", lecture_rate));
    const Descent demo = surface.descent(rule, {chapter.value("demo.steps", many_steps)});
    chapter.section("AdaGrad");
    chapter.say("After {} steps, b = {} and w = {}.", demo.steps,
                chapter.quote("adagrad.b", demo.end().theta[0], 3),
                chapter.quote("adagrad.w", demo.end().theta[1], 4));
    chapter.draw("adagrad", path_figure(surface, demo));

    const Vector counts =
        vector_of({0, 1, 2, 5, 10, 30, 100, 1000, 3000, 10'000, 20'000, 40'000, 100'000});
    chapter.slider("steps", "Steps taken", counts, 10, [&](std::size_t steps) {
        const Descent descent = surface.descent(rule, {steps});
        const Waypoint& end = descent.end();
        return Frame{
            path_figure(surface, descent),
            fmt::format("step {}: b = {}, w = {}, loss {}",
                        with_thousands(std::to_string(steps)), readable(end.theta[0], 3),
                        readable(end.theta[1], 3), readable(end.loss, 0)),
            fmt::format("--optimizer adagrad --rate {} --steps {}", lecture_rate, steps)};
    });
}

void compare_with_library(Chapter& chapter, const LossSurface& surface) {
    const auto& [x, y, start, best, stable_rate, landscape] = surface;
    const std::size_t steps = 100;
    const double rate = round_rate_below(stable_rate);
    const Vector plain_gap = theta_of(plain_descent(start, x, y, rate, steps)) -
                             surface.descent(plain_steps(rate), {steps, tolerance}).end().theta;
    const Vector adagrad_gap =
        theta_of(adagrad(start, x, y, lecture_rate, steps)) -
        surface.descent(adagrad_steps(lecture_rate), {steps}).end().theta;
    chapter.section("Our loops and the library");
    chapter.say(
        "After {} steps,\nplain descents differ by {:.9f},\nand AdaGrads differ by {:.9f}.",
        steps, chapter.value("plain.gap", norm_inf(plain_gap)),
        chapter.value("adagrad.gap", norm_inf(adagrad_gap)));
}

// Counts the runs that stop at each kind of place, and draws the one that came furthest.
void report_random_starts(Chapter& chapter) {
    std::map<std::string, std::size_t> counts;
    std::map<std::string, std::pair<double, std::size_t>> furthest; // A distance and its seed.
    chapter.value("starts", random_starts);
    for (std::size_t seed = 1; seed <= random_starts; ++seed) {
        const Descent descent = descend_from_seed(seed, bumpy_tolerance);
        const double distance = norm_2(descent.end().theta - descent.trail.front().theta);
        const std::string& name = place_reached(descent).name;
        ++counts[name];
        furthest[name] = std::max(furthest[name], {distance, seed});
    }
    TextTable table{{"stopped at", "runs", "seed drawn", "its loss"}};
    std::vector<Descent> drawn;
    for (const auto& [name, style] : level_places) {
        const std::size_t seed = chapter.value(style.label + ".seed", furthest[name].second);
        drawn.push_back(descend_from_seed(seed, bumpy_tolerance));
        table.push_back(
            {name, std::to_string(chapter.value(style.label + ".count", counts[name])),
             std::to_string(seed),
             fixed(chapter.value(style.label + ".loss", drawn.back().end().loss), 3)});
    }
    chapter.table("stops", "Random starts on a bumpy loss", table);
    chapter.draw("traps", bumps_figure(drawn));
    chapter.draw("chord", chord_figure(place_of(drawn[1].end()), place_of(drawn[0].end())));
}

void report_closed_form(Chapter& chapter, const LossSurface& surface) {
    const Line line = closed_form(surface.x, surface.y);
    chapter.section("The closed form");
    chapter.say("Ours:    b = {}, w = {}", chapter.quote("longhand.b", line.b, 4),
                chapter.quote("longhand.w", line.w, 4));
    chapter.say("Library: b = {}, w = {}", chapter.quote("exact.b", surface.best.b, 4),
                chapter.quote("exact.w", surface.best.w, 4));
    chapter.value("exact.prediction", line(chapter.asked()));
}

void play(Chapter& chapter) {
    const LossSurface surface = surface_of(chapter.data.train);
    report_one_parameter(chapter, in_w_alone(surface));
    report_factors(chapter);
    report_gradient(chapter, surface);
    report_right_angle(chapter);
    report_plain_descent(chapter, surface);
    report_adagrad(chapter, surface);
    compare_with_library(chapter, surface);
    report_random_starts(chapter);
    report_closed_form(chapter, surface);
}

} // namespace

int main(int argc, char** argv) {
    return run_chapter(argc, argv,
                       {"descent", "Chapter 3: finding the best line by gradient descent.",
                        Columns::pairs, knob_options(), play, experiment});
}
