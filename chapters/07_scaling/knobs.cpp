// Chapter 7's knobs, and their experiments: above all, an optimizer's run at its best rate.
#include <regress/learning/optimizers.hpp>

namespace {

// The squared loss of one set of features, and the two losses between which the gap is measured.
struct LossSurface {
    Features features;
    Vector y;
    Landscape landscape;
    double first_loss; // With every parameter zero.
    double least_loss;
};

LossSurface surface_of(const Features& features, const Vector& y) {
    const Landscape landscape = squared_loss_landscape(features, y);
    const Vector best = least_squares(features, y).theta;
    const Vector zeros(best.size(), 0.0);
    return {features, y, landscape, landscape(zeros).loss, landscape(best).loss};
}

enum class Optimizer { plain, momentum, adagrad, adam, minibatch };

struct Settings {
    Optimizer optimizer;
    double rate;
    double beta;
    std::size_t most_steps;
};

Descent run(const LossSurface& surface, const Settings& settings) {
    Landscape landscape = surface.landscape;
    StepRule rule = plain_steps(settings.rate);
    if (settings.optimizer == Optimizer::momentum) {
        rule = momentum_steps(settings.rate, settings.beta);
    } else if (settings.optimizer == Optimizer::adagrad) {
        rule = adagrad_steps(settings.rate);
    } else if (settings.optimizer == Optimizer::adam) {
        rule = adam_steps(settings.rate, settings.beta);
    } else if (settings.optimizer == Optimizer::minibatch) {
        landscape = minibatch_landscape(surface.features, surface.y, batch_count, Generator(1));
    }
    const double tolerance = -1; // No gradient is that short, so only the target counts.
    const double target =
        surface.least_loss + target_gap * (surface.first_loss - surface.least_loss);
    const Vector zeros(surface.features.terms.size(), 0.0);
    return descend(landscape, zeros, rule, {settings.most_steps, tolerance, target});
}

// 5, 2 and 1 times each power of ten, from above every y to far below the stable limit.
std::vector<double> rates_to_try(const LossSurface& surface) {
    const double tiniest = 1e-297; // A double can still hold a thousandth of this.
    const double limit = std::max(largest_stable_rate(surface.features), tiniest);
    const double top = std::max(norm_inf(surface.y), limit);
    const auto highest = static_cast<int>(std::floor(std::log10(top))) + 1;
    const auto lowest = static_cast<int>(std::floor(std::log10(limit / 1000)));
    std::vector<double> rates;
    for (int power = highest; power >= lowest; --power) {
        for (const double digit : {5, 2, 1}) {
            rates.push_back(rounded(digit * std::pow(10.0, power), 1));
        }
    }
    return rates;
}

// The rate that finishes first or, if none does, the one that ends lowest.
double best_rate(const LossSurface& surface, Settings settings) {
    double best = 0;
    double lowest_loss = HUGE_VAL;
    for (const double rate : rates_to_try(surface)) {
        settings.rate = rate;
        const Descent descent = run(surface, settings);
        const bool sooner =
            descent.outcome == Outcome::converged && descent.steps < settings.most_steps;
        const bool lower =
            descent.outcome != Outcome::diverged && descent.end().loss < lowest_loss;
        if (sooner || lower) {
            best = rate;
            lowest_loss = descent.end().loss;
            settings.most_steps = descent.steps; // No later rate needs longer to win.
        }
    }
    return best;
}

// For each Optimizer, its word in --optimizer and the named values, and its look.
const Labels optimizer_keys{"plain", "momentum", "adagrad", "adam", "minibatch"};
const std::vector<Style> optimizer_styles{{"plain", Ink::black},
                                          {"momentum", Ink::blue},
                                          {"AdaGrad", Ink::green},
                                          {"Adam", Ink::vermilion},
                                          Style{"batches", Ink::orange}.dashed()};

// One optimizer's descent on one surface.
struct Trial {
    double rate;
    Descent descent;
    double steps_in_a_pass;

    [[nodiscard]] double passes() const {
        return static_cast<double>(descent.steps) / steps_in_a_pass;
    }
};

double gap_at(const LossSurface& surface, double loss) {
    const double first = surface.first_loss - surface.least_loss;
    return first > 0 ? std::max(loss - surface.least_loss, 0.0) / first : 0;
}

void add_progress(Figure& figure, const LossSurface& surface, const Trial& trial,
                  const Style& style) {
    const auto gap = [&](double loss) {
        return std::clamp(gap_at(surface, loss), target_gap / 100, 1e9);
    };
    figure.line(each(trial.descent.step_numbers(), Line{1, 1 / trial.steps_in_a_pass}),
                each(trial.descent.losses(), gap), style);
}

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
Trial trial_of(Chapter& chapter, const std::string& prefix, const LossSurface& surface,
               std::size_t k) {
    const Arguments& knobs = chapter.knobs;
    const auto optimizer = static_cast<Optimizer>(k);
    const std::size_t pass =
        optimizer == Optimizer::minibatch ? std::min(batch_count, surface.y.size()) : 1;
    const std::size_t steps = knobs.given_or("steps", most_passes * pass);
    const double beta = knobs.number("beta");
    const Settings search{optimizer, 0, beta, std::min(steps, most_passes * pass)};
    const double rate = knobs.given("rate") ? knobs.number("rate") : best_rate(surface, search);
    Trial trial{rate, run(surface, {optimizer, rate, beta, steps}), static_cast<double>(pass)};
    chapter.value(prefix + "rate", rate);
    chapter.value(prefix + "passes", trial.passes());
    chapter.value(prefix + "finished", trial.descent.outcome == Outcome::converged);
    if (trial.descent.outcome != Outcome::diverged) {
        chapter.value(prefix + "gap", gap_at(surface, trial.descent.end().loss));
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
    const LossSurface surface = surface_of(exact.features(train), train.cp_new);
    const Trial trial = trial_of(chapter, "", surface, k);
    const Descent& descent = trial.descent;

    chapter.say("On {} features of degree {}, the condition number is {:.3g}.",
                knobs.text("features"), knobs.whole("degree"),
                chapter.value("kappa", condition_number(surface.features)));
    chapter.say("Optimizer: {}, at rate {:g}. (Plain descent is stable below {:.4g}.)",
                optimizer_styles[k].label, trial.rate,
                chapter.value("stable_rate", largest_stable_rate(surface.features)));
    const std::string steps =
        fixed(chapter.value("steps", static_cast<double>(descent.steps)), 0);
    if (chapter.value("diverged", descent.outcome == Outcome::diverged)) {
        chapter.say("It diverged, and was given up at step {}. Try a lower rate.", steps);
    } else {
        chapter.say("It {} at step {} (pass {}), with a gap of {:.2g}.",
                    descent.outcome == Outcome::converged ? "finished" : "stopped unfinished",
                    steps, fixed(std::ceil(trial.passes()), 0),
                    gap_at(surface, descent.end().loss));
        report_errors(chapter, {exact.design, exact.levels, descent.end().theta});
    }
    chapter.say("The exact minimum has training RMSE {}.",
                chapter.quote("exact.train.rmse", rmse(train.cp_new, exact(train))));
    Figure figure = progress_axes(trial.passes());
    add_progress(figure, surface, trial, optimizer_styles[k]);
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
