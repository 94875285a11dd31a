// The knobs of chapter 7, and the one experiment that they ask for.
#pragma once

#include "drawing.hpp"

namespace regress {

inline std::vector<Option> scaling_knobs() {
    std::vector<std::string> optimizers;
    for (const Racer& racer : racers()) {
        optimizers.push_back(racer.key);
    }
    return {
        choice_option("optimizer", "the racer", "plain", optimizers),
        choice_option("features", "the powers of CP as they are, or standardised", "raw",
                      {"raw", "scaled"}),
        whole_option("degree", "the polynomial's degree", "1", 1, 5),
        number_option("rate", "the learning rate; unless given, chosen as in the race", "",
                      1e-100, 1e9),
        whole_option("steps", "the most steps to take; unless given, enough for 10,000 passes",
                     "", 1, 10'000'000),
        number_option("beta", "the share of the past that momentum or adam keeps", "0.9", 0,
                      0.9999),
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

// Refuses a knob that the experiment would ignore.
inline void allow_only(const Arguments& knobs, const std::string& chosen,
                       const std::set<std::string>& allowed) {
    for (const Option& knob : scaling_knobs()) {
        if (knobs.given(knob.name) && allowed.count(knob.name) == 0) {
            throw UsageError(fmt::format("--{} does not apply with --{}", knob.name, chosen));
        }
    }
}

inline void show_frame(Chapter& chapter, const std::string& name, const Frame& frame) {
    chapter.say("{}", frame.numbers);
    chapter.draw(name, frame.figure);
}

inline void probe_as_asked(Chapter& chapter) {
    allow_only(chapter.knobs, "angle", {"angle"});
    const Probe probe(chapter.knobs.number("angle"));
    chapter.value("gradient", norm_2(probe.gradient));
    chapter.value("miss", probe.miss);
    show_frame(chapter, "step", probe.frame());
}

inline void map_as_asked(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    allow_only(knobs, knobs.given("divide") ? "divide" : "subtract", {"subtract", "divide"});
    const Valley valley(chapter.data.train, knobs.number("subtract"), knobs.number("divide"));
    chapter.value("kappa", condition_number(valley.features));
    show_frame(chapter, "valley", valley.frame());
    const Vector c = curvatures(valley.features);
    chapter.say("The curvatures are {:.6g} and {:.6g}, so descent is stable below {:.6g}.",
                chapter.value("steep", c[0]), chapter.value("gentle", c[1]),
                chapter.value("stable_rate", 2 / c[0]));
}

inline Course course_of(const Chapter& chapter, double lambda = 0) {
    return {chapter.data.train, chapter.knobs.whole("degree"),
            chapter.knobs.text("features") == "scaled", lambda};
}

inline void tell_errors(Chapter& chapter, const Course& course, const Vector& theta) {
    chapter.say(
        "Training RMSE {}, test RMSE {}.",
        readable(chapter.value("train.rmse", course.error_on(chapter.data.train, theta))),
        readable(chapter.value("test.rmse", course.error_on(chapter.data.test, theta))));
}

inline void ridge_as_asked(Chapter& chapter) {
    allow_only(chapter.knobs, "lambda", {"lambda", "features", "degree"});
    const double lambda = chapter.value("lambda", chapter.knobs.number("lambda"));
    const Course course = course_of(chapter, lambda);
    chapter.say("Ridge with lambda = {:g}, on {} features of degree {}.", lambda,
                chapter.knobs.text("features"), chapter.knobs.whole("degree"));
    tell_errors(chapter, course, course.best);
    Figure figure = training_points(chapter.data.train);
    add_fit(figure, course, course.best, {"ridge", Ink::green});
    chapter.draw("fit", figure);
}

inline Racer racer_of(const Arguments& knobs) {
    const std::string& key = knobs.text("optimizer");
    if (knobs.given("beta") && key != "momentum" && key != "adam") {
        throw UsageError("--beta needs --optimizer momentum or --optimizer adam");
    }
    const auto all = racers();
    return *std::find_if(all.begin(), all.end(), [&](const Racer& r) { return r.key == key; });
}

inline Lap lap_of(const Arguments& knobs, const Entry& entry) {
    const std::size_t usual = entry.steps_in(most_passes);
    const std::size_t steps = knobs.given("steps") ? knobs.whole("steps") : usual;
    return entry.run(knobs.given("rate") ? knobs.number("rate")
                                         : entry.best_lap(std::min(steps, usual)).rate,
                     steps);
}

inline void race_as_asked(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const Racer racer = racer_of(knobs);
    const Course course = course_of(chapter);
    const Lap lap = lap_of(knobs, Entry(course, racer, knobs.number("beta")));
    chapter.say("On {} features of degree {}, the condition number is {:.3g}.",
                knobs.text("features"), knobs.whole("degree"),
                chapter.value("kappa", Referee(course.features, course.y).condition()));
    const double limit = chapter.value("stable_rate", largest_stable_rate(course.features));
    chapter.say("Racer: {}, at rate {:g}. (Plain descent is stable below {:.4g}.)", racer.name,
                chapter.value("rate", lap.rate), limit);
    const std::string steps = fixed(chapter.value("steps", static_cast<double>(lap.steps)), 0);
    const double passes = chapter.value("passes", lap.passes.back());
    const bool finished = chapter.value("finished", lap.finished());
    if (chapter.value("diverged", lap.diverged())) {
        chapter.say("It diverged, and was given up at step {}. Try a lower rate.", steps);
    } else {
        chapter.say("It {} at step {} (pass {}), with a gap of {:.2g}.",
                    finished ? "finished" : "stopped unfinished", steps,
                    fixed(std::ceil(passes), 0), chapter.value("gap", lap.gaps.back()));
        tell_errors(chapter, course, lap.theta);
    }
    chapter.say("The exact minimum has training RMSE {}.",
                readable(chapter.value("exact.train.rmse",
                                       course.error_on(chapter.data.train, course.best))));
    Figure figure = race_axes(passes);
    add_lap(figure, racer, lap);
    chapter.draw("lap", figure);
}

inline void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    if (knobs.given("angle")) {
        probe_as_asked(chapter);
    } else if (knobs.given("subtract") || knobs.given("divide")) {
        map_as_asked(chapter);
    } else if (knobs.given("lambda")) {
        ridge_as_asked(chapter);
    } else {
        race_as_asked(chapter);
    }
}

} // namespace regress
