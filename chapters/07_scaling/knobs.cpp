// Chapter 7's knobs, and the one experiment that they ask for.

namespace {

std::vector<Option> all_knobs() {
    return {
        choice_option("optimizer", "the way to step", "plain", optimizer_keys),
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

void map_as_asked(Chapter& chapter) {
    const double subtract = chapter.knobs.number("subtract");
    const double divide = chapter.knobs.number("divide");
    chapter.show("valley", valley_frame(chapter, subtract, divide));
    const Vector c = curvatures(shifted_line(chapter.data.train, subtract, divide));
    chapter.say("The curvatures are {:.6g} and {:.6g}, so descent is stable below {:.6g}.",
                chapter.value("steep", c[0]), chapter.value("gentle", c[1]),
                chapter.value("stable_rate", 2 / c[0]));
}

TrainedModel exact_fit(const Sample& train, std::size_t degree, bool standardise,
                       double lambda = 0) {
    return train_model(polynomial_in_cp(train, degree, standardise), train, lambda);
}

TrainedModel exact_fit_as_asked(const Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    return exact_fit(chapter.data.train, knobs.whole("degree"),
                     knobs.text("features") == "scaled", knobs.given_or("lambda", 0.0));
}

void report_errors(Chapter& chapter, const TrainedModel& model) {
    const Errors errors = errors_of(chapter.data, model);
    chapter.say("Training RMSE {}, test RMSE {}.", chapter.quote("train.rmse", errors.train),
                chapter.quote("test.rmse", errors.test));
}

void ridge_as_asked(Chapter& chapter) {
    const TrainedModel model = exact_fit_as_asked(chapter);
    chapter.say("Ridge with lambda = {:g}, on {} features of degree {}.",
                chapter.knobs.number("lambda"), chapter.knobs.text("features"),
                chapter.knobs.whole("degree"));
    report_errors(chapter, model);
    chapter.draw(
        "fit",
        training_points(chapter.data.train).curve(curve_of(model), {"ridge", Ink::green}));
}

// Runs optimizer number `k`, and names how it ended. Unless the knobs say otherwise, it may take
// every pass, at the best rate.
Trial trial_of(Chapter& chapter, const std::string& prefix, const Problem& problem,
               std::size_t k) {
    const Arguments& knobs = chapter.knobs;
    const auto optimizer = static_cast<Optimizer>(k);
    const std::size_t pass =
        optimizer == Optimizer::minibatch ? std::min(batch_count, problem.y.size()) : 1;
    const std::size_t steps = knobs.given_or("steps", most_passes * pass);
    const double beta = knobs.number("beta");
    const Settings search{optimizer, 0, beta, std::min(steps, most_passes * pass)};
    const double rate = knobs.given("rate") ? knobs.number("rate") : best_rate(problem, search);
    Trial trial{rate, run(problem, {optimizer, rate, beta, steps}), static_cast<double>(pass)};
    chapter.value(prefix + "rate", rate);
    chapter.value(prefix + "passes", trial.passes());
    chapter.value(prefix + "finished", trial.descent.outcome == Outcome::converged);
    if (trial.descent.outcome != Outcome::diverged) {
        chapter.value(prefix + "gap", gap_at(problem, trial.descent.end().loss));
    }
    return trial;
}

void descend_as_asked(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const std::string& key = knobs.text("optimizer");
    if (knobs.given("beta") && key != "momentum" && key != "adam") {
        throw UsageError("--beta needs --optimizer momentum or --optimizer adam");
    }
    const auto k = static_cast<std::size_t>(
        std::find(optimizer_keys.begin(), optimizer_keys.end(), key) - optimizer_keys.begin());
    const Sample& train = chapter.data.train;
    const TrainedModel exact = exact_fit_as_asked(chapter);
    const Problem problem = problem_of(exact.features(train), train.cp_new);
    const Trial trial = trial_of(chapter, "", problem, k);
    const Descent& descent = trial.descent;

    chapter.say("On {} features of degree {}, the condition number is {:.3g}.",
                knobs.text("features"), knobs.whole("degree"),
                chapter.value("kappa", condition_number(problem.features)));
    chapter.say("Optimizer: {}, at rate {:g}. (Plain descent is stable below {:.4g}.)",
                optimizer_styles[k].label, trial.rate,
                chapter.value("stable_rate", largest_stable_rate(problem.features)));
    const std::string steps =
        fixed(chapter.value("steps", static_cast<double>(descent.steps)), 0);
    if (chapter.value("diverged", descent.outcome == Outcome::diverged)) {
        chapter.say("It diverged, and was given up at step {}. Try a lower rate.", steps);
    } else {
        chapter.say("It {} at step {} (pass {}), with a gap of {:.2g}.",
                    descent.outcome == Outcome::converged ? "finished" : "stopped unfinished",
                    steps, fixed(std::ceil(trial.passes()), 0),
                    gap_at(problem, descent.end().loss));
        report_errors(chapter, {exact.design, exact.levels, descent.end().theta});
    }
    chapter.say("The exact minimum has training RMSE {}.",
                chapter.quote("exact.train.rmse", rmse(train.cp_new, exact(train))));
    Figure figure = progress_axes(trial.passes());
    add_progress(figure, problem, trial, optimizer_styles[k]);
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
        chapter.show("step", step_frame(chapter, knobs.number("angle")));
    } else if (knobs.given("subtract") || knobs.given("divide")) {
        map_as_asked(chapter);
    } else if (knobs.given("lambda")) {
        ridge_as_asked(chapter);
    } else {
        descend_as_asked(chapter);
    }
}

} // namespace
