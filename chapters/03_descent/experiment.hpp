// The knobs of chapter 3, and the one descent that they ask for.
#pragma once

#include "drawing.hpp"

namespace regress {

inline std::vector<Option> descent_knobs() {
    return {choice_option("optimizer", "the rule for each step", "plain", {"plain", "adagrad"}),
            number_option("rate",
                          "the learning rate; unless given, 1 for adagrad, and for plain "
                          "a little below the data's stable limit",
                          "", 1e-30, 1e6),
            whole_option("steps", "the most steps to take", "100000", 0, 10'000'000),
            number_option("tolerance", "stop once the gradient is no longer than this", "", 0,
                          1e30),
            number_option("b", "the bias to start from", "-120", -1e9, 1e9),
            number_option("w", "the weight to start from", "-4", -1e9, 1e9),
            flag_option("hold-b", "keep the bias still and descend on the weight alone"),
            whole_option("seed", "descend the invented, bumpy loss from this random start", "",
                         0, 1'000'000'000)};
}

inline void walk_the_bumps(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    for (const std::string knob : {"optimizer", "rate", "steps", "b", "w", "hold-b"}) {
        if (knobs.given(knob)) {
            throw UsageError("--seed descends the invented loss, where --" + knob +
                             " does not apply");
        }
    }
    const double tolerance =
        knobs.given("tolerance") ? knobs.number("tolerance") : bumps::tolerance;
    if (tolerance < bumps::tightest_tolerance || tolerance > bumps::tolerance) {
        throw UsageError(fmt::format("with --seed, --tolerance must be from {} to {}",
                                     bumps::tightest_tolerance, bumps::tolerance));
    }
    const Descent walk = bumps::walk(knobs.whole("seed"), tolerance);
    const auto [u, v] = place_of(walk.trail.front());
    const Waypoint& end = walk.end();
    const bumps::Fate& fate = bumps::fates.at(bumps::fate_of(walk));
    chapter.say("Descent on the invented loss starts at u = {:.3f}, v = {:.3f}.",
                chapter.value("start.u", u), chapter.value("start.v", v));
    chapter.say("It stops at step {} at the {}: u = {}, v = {}, loss {:.3f}.",
                chapter.value("steps", walk.steps), fate.name,
                fixed(chapter.value("u", end.theta[0]), 3),
                fixed(chapter.value("v", end.theta[1]), 3), chapter.value("loss", end.loss));
    chapter.value(fmt::format("reached.{}", fate.key), 1);
    Figure figure = bumps_figure();
    add_walk(figure, walk);
    chapter.draw("walk", figure);
}

inline Trial trial_of(const Arguments& knobs, double limit) {
    const bool adagrad = knobs.text("optimizer") == "adagrad";
    const double usual_rate = adagrad ? 1 : round_rate_below(limit);
    return {knobs.given("rate") ? knobs.number("rate") : usual_rate,
            knobs.whole("steps"),
            adagrad,
            knobs.given("hold-b"),
            {knobs.number("b"), knobs.number("w")},
            knobs.given("tolerance") ? knobs.number("tolerance") : 0};
}

inline void tell_the_end(Chapter& chapter, const Descent& descent) {
    const Waypoint& end = descent.end();
    const bool converged = chapter.value("converged", descent.outcome == Outcome::converged);
    chapter.say("At step {} {}: b = {:.6g}, w = {:.6g}, loss {}.",
                fixed(static_cast<double>(chapter.value("steps", descent.steps)), 0),
                converged ? "the gradient is within the tolerance" : "the steps run out",
                chapter.value("b", end.theta[0]), chapter.value("w", end.theta[1]),
                readable(chapter.value("loss", end.loss)));
}

inline void descend_as_asked(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Problem problem(train.cp, train.cp_new, train.origin);
    const double limit = stable_limit(problem, chapter.knobs.given("hold-b"));
    const Trial trial = trial_of(chapter.knobs, limit);
    const Descent descent = run(problem, trial);
    const bool diverged = chapter.value("diverged", descent.outcome == Outcome::diverged);

    chapter.say("{} at rate {:g} starts from b = {}{}, w = {}.",
                trial.adagrad ? "AdaGrad" : "Plain descent", chapter.value("rate", trial.rate),
                trial.start.b, trial.holds_b ? " (held still)" : "", trial.start.w);
    if (diverged) {
        chapter.say("It diverged at step {}: the loss was running away, so there is no result.",
                    chapter.value("diverged_at_step", descent.steps));
    } else {
        tell_the_end(chapter, descent);
        const Line best =
            trial.holds_b ? Line{trial.start.b, problem.best_w(trial.start.b)} : problem.best;
        chapter.say("The optimum{} is b = {:.6g}, w = {:.6g}, loss {}.",
                    trial.holds_b ? " for that bias" : "", chapter.value("exact.b", best.b),
                    chapter.value("exact.w", best.w),
                    readable(chapter.value("exact.loss", problem.loss(best))));
    }
    chapter.value("stable_rate", limit);
    const bool too_fast = chapter.value("unstable", !trial.adagrad && trial.rate > limit);
    if (too_fast && !diverged) {
        chapter.say(
            "This rate is unstable: it has not blown up yet, but with more steps it will.");
    }
    if (too_fast || diverged) {
        chapter.say("Plain descent is stable here at rates below {:.6g}, such as {:g}.", limit,
                    round_rate_below(limit));
    }
    chapter.draw("path",
                 trial.holds_b ? hops_figure(problem, descent) : path_figure(problem, descent));
}

inline void experiment(Chapter& chapter) {
    (chapter.knobs.given("seed") ? walk_the_bumps : descend_as_asked)(chapter);
}

} // namespace regress
