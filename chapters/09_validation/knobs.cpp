// Chapter 9's candidates and knobs, and the experiment that scores one of them.

namespace {

Candidate polynomial_candidate(std::size_t degree) {
    return {fmt::format("degree{}", degree), polynomial_design(degree)};
}

Candidate named(const std::string& name) {
    return {name, design_named(name)};
}

std::vector<Option> all_knobs() {
    return {choice_option("model", "the design", "full", {"line", "ratios", "lines", "full"}),
            whole_option("degree", "a polynomial instead, on the lecture's ten rows or yours",
                         "3", 1, 9),
            number_option("lambda", "the price of the squared weights", "0", 0, 1e30),
            whole_option("leave-out", "show the polynomial without this row", "", 1, 2000),
            whole_option("folds", "use this many folds, not leave-one-out", "5", 2, 100),
            whole_option("seed", "the seed for dealing folds", "1", 0, 4'294'967'295),
            flag_option("freely", "deal folds without regard to species")};
}

// The rows for the polynomials: the lecture's ten, or the reader's.
Sample pairs_of(Chapter& chapter) {
    Sample pairs = chapter.knobs.given("train") ? chapter.data.train : lecture_pairs().train;
    chapter.say("The polynomials use the {} rows of {}.", pairs.size(), pairs.origin);
    return pairs;
}

// The residuals, for a caller that cannot do without them.
Vector required(const HeldOut& e, const Sample& sample) {
    if (!e) {
        throw Error(sample.origin +
                    ": no score, because a fit is singular: too few rows, or too "
                    "few different ones, remain when some are held out");
    }
    return *e;
}

// Each `_cell` function names its numbers, and returns them as a table's cell.
std::string interval_cell(Chapter& chapter, const std::string& key, Interval interval,
                          int decimals = 1) {
    return chapter.quote(key + ".low", interval.low, decimals) + " to " +
           chapter.quote(key + ".high", interval.high, decimals);
}

std::string score_cell(Chapter& chapter, const std::string& key, const HeldOut& e,
                       int decimals = 1) {
    return e ? chapter.quote(key + ".rmse", root_mean_square(*e), decimals) : "singular";
}

// The value of a knob that may not exceed the number of rows.
std::size_t within_rows(const Arguments& knobs, const std::string& knob, const Sample& sample) {
    if (knobs.whole(knob) > sample.size()) {
        throw Error(fmt::format("{}: too few rows for --{} {}: there are {}", sample.origin,
                                knob, knobs.whole(knob), sample.size()));
    }
    return knobs.whole(knob);
}

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    knobs.refuse_together("model", {"degree", "leave-out"});
    knobs.refuse_together("leave-out", {"folds", "seed", "freely"});
    const bool is_polynomial = knobs.given("degree") || knobs.given("leave-out") ||
                               (chapter.data.train.species.empty() && !knobs.given("model"));
    const Sample sample = is_polynomial ? pairs_of(chapter) : chapter.data.train;
    const Candidate candidate = is_polynomial ? polynomial_candidate(knobs.whole("degree"))
                                              : named(knobs.text("model"));
    if (!is_polynomial && sample.species.empty() && candidate.name != "line") {
        throw Error(
            fmt::format("{}: --model {} needs the columns species, hp, weight and height",
                        sample.origin, candidate.name));
    }
    const double lambda = knobs.number("lambda");
    const Features features = train_model(candidate.design, sample, lambda).features(sample);
    const Vector& y = sample.cp_new;
    const auto report = [&](const char* method, const std::string& key, const Vector& e) {
        chapter.say("{}: {} RMSE {}, error bar {}.", candidate.name, method,
                    score_cell(chapter, candidate.name + key, e),
                    interval_cell(chapter, candidate.name + key, error_bar(e)));
    };

    if (knobs.given("leave-out")) {
        const std::size_t n = within_rows(knobs, "leave-out", sample) - 1;
        required(hold_out(features, y, {n}, lambda), sample); // Refuses a singular fit.
        chapter.show("left_out",
                     left_out_frame(chapter, sample, knobs.whole("degree"), lambda, n));
    } else if (knobs.given("folds") || knobs.given("seed") || knobs.given("freely")) {
        const std::size_t k = within_rows(knobs, "folds", sample);
        const auto seed = static_cast<std::uint32_t>(knobs.whole("seed"));
        const std::vector<Rows> folds = knobs.given("freely") || sample.species.empty()
                                            ? random_folds(sample.size(), k, seed)
                                            : stratified_folds(sample, k, seed);
        report("cross-validated", ".cv",
               required(cross_validate(features, y, folds, lambda), sample));
        chapter.draw("folds", folds_figure(sample, folds));
    } else {
        const Vector e = required(leave_one_out(features, y, lambda), sample);
        report("leave-one-out", ".loo", e);
        chapter.draw("residuals", residual_figure(sample, e));
    }
}

} // namespace
