// Chapter 7's knobs, and the one experiment that they ask for.
#include "figures.cpp"

namespace {

std::vector<Option> knob_options() {
    std::vector<std::string> keys;
    keys.reserve(optimizers.size());
    for (const NamedOptimizer& named : optimizers) {
        keys.push_back(named.key);
    }
    return {
        choice_option("optimizer", "the way to step", "plain", keys),
        choice_option("features", "the powers of CP as they are, or standardised", "raw",
                      {"raw", "scaled"}),
        whole_option("degree", "the polynomial's degree", "1", 1, 5),
        number_option("rate", "the learning rate; unless given, the best of a long list", "",
                      1e-100, 1e9),
        whole_option("steps",
                     fmt::format("the most steps to take; unless given, enough for {} passes",
                                 fixed(most_passes, 0)),
                     "", 1, 10'000'000),
        number_option("beta", "the share of the past that momentum or adam keeps",
                      fmt::format("{}", usual_beta), 0, 0.9999),
        number_option("lambda", "in place of a descent, the exact fit with this ridge penalty",
                      "", 0, 1e40),
        number_option("subtract", "map the line's loss with this taken from each CP", "0",
                      -1e12, 1e12),
        number_option("divide", "the same, with each CP then divided by this", "1", 1e-12,
                      1e12),
        number_option("angle",
                      "show one step from this direction, in degrees, on three examples", "",
                      -360, 360)};
}

void step_as_asked(Chapter& chapter) {
    const double angle = chapter.knobs.number("angle");
    const Vector gradient = rise_of(three_examples())(pointing(angle)).gradient;
    chapter.value("gradient", norm_2(gradient));
    chapter.value("miss", degrees_between(pointing(angle), gradient));
    chapter.show("step", step_frame(angle));
}

void map_as_asked(Chapter& chapter) {
    const double subtract = chapter.knobs.number("subtract");
    const double divide = chapter.knobs.number("divide");
    const Features line = shifted_line(chapter.data.train, subtract, divide);
    chapter.value("kappa", condition_number(line));
    chapter.show("valley", valley_frame(chapter.data.train, subtract, divide));
    const Vector c = curvatures(line);
    chapter.say("The curvatures are {:.6g} and {:.6g}, so descent is stable below {:.6g}.",
                chapter.value("steep", c[0]), chapter.value("gentle", c[1]),
                chapter.value("stable_rate", 2 / c[0]));
}

TrainedModel exact_fit(const Sample& train, std::size_t degree, bool standardise,
                       double lambda = 0) {
    return train_model(polynomial_in_cp(train, degree, standardise), train, lambda);
}

TrainedModel exact_fit_as_asked(const Chapter& chapter, double lambda = 0) {
    return exact_fit(chapter.data.train, chapter.knobs.whole("degree"),
                     chapter.knobs.text("features") == "scaled", lambda);
}

void report_errors(Chapter& chapter, const TrainedModel& model) {
    const Errors errors = errors_of(chapter.data, model);
    chapter.say("Training RMSE {}, test RMSE {}.", chapter.quote("train.rmse", errors.train),
                chapter.quote("test.rmse", errors.test));
}

void ridge_as_asked(Chapter& chapter) {
    const double lambda = chapter.value("lambda", chapter.knobs.number("lambda"));
    const TrainedModel model = exact_fit_as_asked(chapter, lambda);
    chapter.say("Ridge with lambda = {:g}, on {} features of degree {}.", lambda,
                chapter.knobs.text("features"), chapter.knobs.whole("degree"));
    report_errors(chapter, model);
    Figure figure = training_points(chapter.data.train);
    add_fit(figure, model, {"ridge", Ink::green});
    chapter.draw("fit", figure);
}

// Unless the knobs say otherwise, a descent may take every pass, at the best rate.
Settings settings_for(const Problem& problem, Optimizer optimizer, const Arguments& knobs) {
    const std::size_t allowed = most_passes * steps_in_a_pass(problem, optimizer);
    const std::size_t steps = knobs.given_or("steps", allowed);
    const double beta = knobs.number("beta");
    const double rate =
        knobs.given("rate")
            ? knobs.number("rate")
            : best_rate(problem, {optimizer, 0, beta, std::min(steps, allowed)});
    return {optimizer, rate, beta, steps};
}

// Names how a descent ended, and returns the passes that it took.
double record_descent(Chapter& chapter, const std::string& prefix, const Problem& problem,
                      const Settings& settings, const Descent& descent) {
    chapter.value(prefix + "rate", settings.rate);
    chapter.value(prefix + "finished", descent.outcome == Outcome::converged);
    if (descent.outcome != Outcome::diverged) {
        chapter.value(prefix + "gap", gap_at(problem, descent.end().loss));
    }
    return chapter.value(prefix + "passes",
                         static_cast<double>(descent.steps) /
                             static_cast<double>(steps_in_a_pass(problem, settings.optimizer)));
}

void descend_as_asked(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const std::string& key = knobs.text("optimizer");
    if (knobs.given("beta") && key != "momentum" && key != "adam") {
        throw UsageError("--beta needs --optimizer momentum or --optimizer adam");
    }
    const NamedOptimizer& named = *std::find_if(
        optimizers.begin(), optimizers.end(), [&](const auto& one) { return one.key == key; });
    const Sample& train = chapter.data.train;
    const TrainedModel exact = exact_fit_as_asked(chapter);
    const Problem problem = problem_of(exact.features(train), train.cp_new);
    const Settings settings = settings_for(problem, named.optimizer, knobs);
    const Descent descent = run(problem, settings);

    chapter.say("On {} features of degree {}, the condition number is {:.3g}.",
                knobs.text("features"), knobs.whole("degree"),
                chapter.value("kappa", condition_number(problem.features)));
    chapter.say("Optimizer: {}, at rate {:g}. (Plain descent is stable below {:.4g}.)",
                named.style.label, settings.rate,
                chapter.value("stable_rate", largest_stable_rate(problem.features)));
    const std::string steps =
        with_thousands(std::to_string(chapter.value("steps", descent.steps)));
    const double passes = record_descent(chapter, "", problem, settings, descent);
    if (chapter.value("diverged", descent.outcome == Outcome::diverged)) {
        chapter.say("It diverged, and was given up at step {}. Try a lower rate.", steps);
    } else {
        chapter.say("It {} at step {} (pass {}), with a gap of {:.2g}.",
                    descent.outcome == Outcome::converged ? "finished" : "stopped unfinished",
                    steps, fixed(std::ceil(passes), 0), gap_at(problem, descent.end().loss));
        report_errors(chapter, {exact.design, exact.levels, descent.end().theta});
    }
    chapter.say("The exact minimum has training RMSE {}.",
                chapter.quote("exact.train.rmse", rmse(train.cp_new, exact(train))));
    Figure figure = progress_axes(passes);
    add_progress(figure, problem, named, descent);
    chapter.draw("progress", figure);
}

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    knobs.refuse_together("angle", {"subtract", "divide"});
    for (const char* exact : {"angle", "subtract", "divide", "lambda"}) {
        knobs.refuse_together(exact, {"optimizer", "rate", "steps", "beta"});
    }
    for (const char* on_a_line : {"angle", "subtract", "divide"}) {
        knobs.refuse_together(on_a_line, {"features", "degree", "lambda"});
    }
    if (knobs.given("angle")) {
        step_as_asked(chapter);
    } else if (knobs.given("subtract") || knobs.given("divide")) {
        map_as_asked(chapter);
    } else if (knobs.given("lambda")) {
        ridge_as_asked(chapter);
    } else {
        descend_as_asked(chapter);
    }
}

} // namespace
