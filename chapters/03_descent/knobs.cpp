// Chapter 3's knobs, and the one descent that they ask for.

namespace {

std::vector<Option> knob_options() {
    return {choice_option("optimizer", "the rule for each step", "plain", {"plain", "adagrad"}),
            number_option("rate",
                          "the learning rate; unless given, 1 for adagrad, and for plain "
                          "a little below the data's stable limit",
                          "", 1e-30, 1e6),
            whole_option("steps", "the most steps to take", std::to_string(many_steps), 0,
                         10'000'000),
            number_option("tolerance", "stop once the gradient is no longer than this", "", 0,
                          1e30),
            number_option("b", "the bias to start from", fmt::format("{}", lecture_start.b),
                          -1e9, 1e9),
            number_option("w", "the weight to start from", fmt::format("{}", lecture_start.w),
                          -1e9, 1e9),
            flag_option("hold-b", "keep the bias still and descend on the weight alone"),
            whole_option("seed", "descend the invented, bumpy loss from this random start", "",
                         0, 1'000'000'000)};
}

// A rate of two digits, a little below the limit.
double round_rate_below(double limit) {
    return rounded(0.88 * limit, 2);
}

void descend_the_bumps(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    knobs.refuse_together("seed", {"optimizer", "rate", "steps", "b", "w", "hold-b"});
    const double tightest = 1e-4; // Any tighter, and a plateau takes an age to cross.
    const double stop_at = knobs.given_or("tolerance", bumpy_tolerance);
    if (stop_at < tightest || stop_at > bumpy_tolerance) {
        throw UsageError(fmt::format("with --seed, --tolerance must be from {} to {}", tightest,
                                     bumpy_tolerance));
    }
    const Descent descent = descend_from_seed(knobs.whole("seed"), stop_at);
    const auto [u, v] = place_of(descent.trail.front());
    const Waypoint& end = descent.end();
    const LevelPlace& place = place_reached(descent);
    chapter.say("Descent on the invented loss starts at u = {:.3f}, v = {:.3f}.",
                chapter.value("start.u", u), chapter.value("start.v", v));
    chapter.say("It stops at step {} at the {}: u = {}, v = {}, loss {:.3f}.",
                chapter.value("steps", descent.steps), place.name,
                fixed(chapter.value("u", end.theta[0]), 3),
                fixed(chapter.value("v", end.theta[1]), 3), chapter.value("loss", end.loss));
    chapter.value("reached." + place.style.label, 1);
    chapter.draw("walk", bumps_figure({descent}));
}

void descend_on_the_line(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const Line start{knobs.number("b"), knobs.number("w")};
    const LossSurface whole = surface_of(chapter.data.train, start);
    const bool holds_b = knobs.given("hold-b");
    const bool plain = knobs.text("optimizer") == "plain";
    const LossSurface surface = holds_b ? in_w_alone(whole) : whole;
    const double limit = chapter.value("stable_rate", surface.stable_rate);
    const double rate = knobs.given_or("rate", plain ? round_rate_below(limit) : lecture_rate);
    const Descent descent =
        surface.descent(plain ? plain_steps(rate) : adagrad_steps(rate),
                        {knobs.whole("steps"), knobs.given_or("tolerance", 0.0)});

    chapter.say("{} at rate {:g} starts from b = {}{}, w = {}.",
                plain ? "Plain descent" : "AdaGrad", chapter.value("rate", rate), start.b,
                holds_b ? " (held still)" : "", start.w);
    const bool diverged = chapter.value("diverged", descent.outcome == Outcome::diverged);
    if (diverged) {
        chapter.say("It diverged at step {}: the loss was running away, so there is no result.",
                    chapter.value("diverged_at_step", descent.steps));
    } else {
        const Waypoint& end = descent.end();
        const bool converged =
            chapter.value("converged", descent.outcome == Outcome::converged);
        chapter.say("At step {} {}: b = {:.6g}, w = {:.6g}, loss {}.",
                    fixed(chapter.value("steps", static_cast<double>(descent.steps)), 0),
                    converged ? "the gradient is within the tolerance" : "the steps run out",
                    chapter.value("b", end.theta[0]), chapter.value("w", end.theta[1]),
                    chapter.quote("loss", end.loss));
        chapter.say("The optimum{} is b = {:.6g}, w = {:.6g}, loss {}.",
                    holds_b ? " for that bias" : "", chapter.value("exact.b", surface.best.b),
                    chapter.value("exact.w", surface.best.w),
                    chapter.quote("exact.loss", surface.loss(surface.best)));
    }
    const bool unstable = chapter.value("unstable", plain && rate > limit);
    if (unstable && !diverged) {
        chapter.say(
            "This rate is unstable: it has not blown up yet, but with more steps it will.");
    }
    if (unstable || diverged) {
        chapter.say("Plain descent is stable here at rates below {:.6g}, such as {:g}.", limit,
                    round_rate_below(limit));
    }
    chapter.draw("path", (holds_b ? parabola_figure : path_figure)(surface, descent));
}

void experiment(Chapter& chapter) {
    (chapter.knobs.given("seed") ? descend_the_bumps : descend_on_the_line)(chapter);
}

} // namespace
