// Chapter 8's knobs, and the experiment that splits one model's error.
#include "figures.cpp"

#include <regress/support/workers.hpp>

namespace {

constexpr std::size_t most_rows_in_all = 2'000'000; // Every world is kept in memory.

std::vector<Option> all_knobs() {
    return {
        choice_option("model", "the design", "polynomial", {"polynomial", "lines", "full"}),
        whole_option("degree", "the polynomial's degree", "2", 0, 9),
        number_option("lambda", "the price of the squared weights", "0", 0, 1e30),
        whole_option("rows",
                     "training rows in each world (unless given, 10 for a polynomial and 60 "
                     "otherwise; at most 2,000,000 in all worlds together)",
                     "", 10, 10'000),
        whole_option("world", "show the polynomial of this one world", "", 1, most_worlds),
        whole_option("worlds", "how many worlds", "2000", 2, most_worlds),
        whole_option("test-rows", "the size of the simulated test set", "1500", 15, 30'000),
        whole_option("seed", "another seed gives other worlds and test rows", "1", 0, 100'000),
        whole_option("threads", "how many threads (unless given, one a core)", "", 1, 16),
        flag_option("whole", "play the whole chapter, with the four knobs above")};
}

// What the knobs say about worlds.
struct Simulation {
    std::size_t count;
    std::size_t seed;
    Workers workers;
    Sample test;

    explicit Simulation(Chapter& chapter)
        : count(chapter.value("worlds", chapter.knobs.whole("worlds"))),
          seed(chapter.knobs.whole("seed")), workers{chapter.knobs.given_or("threads",
                                                                            usable_cores())},
          test(make_world(seed, 0,
                          chapter.value("test_rows", chapter.knobs.whole("test-rows")))) {}

    [[nodiscard]] std::vector<Sample> worlds(std::size_t how_many, std::size_t rows) const {
        return workers.results(how_many,
                               [&](std::size_t k) { return make_world(seed, k + 1, rows); });
    }
};

// One design's fit in each world, and its error on the test set.
struct Decomposition {
    std::vector<Fit> fits;
    Parts parts;
    double cross;
};

Decomposition decomposition_of(const std::vector<Sample>& worlds, const Design& design,
                               double lambda, const TestSet& test) {
    const std::vector<Fit> fits = fit_in_each(worlds, design, lambda);
    const Features features = features_of(test.rows, design);
    const Vector& y = test.rows.cp_new;
    const Vector mu = predict(features, mean_parameters(fits));
    return {fits, decompose(fits, features, y, test.ideal),
            2 * mean(element_prod(y - test.ideal, test.ideal - mu))};
}

std::string compact(double value) {
    return std::abs(value) < 1e6 ? fixed(value, 0) : fmt::format("{:.1e}", value);
}

// Two tables with a row for each model: the parts of its error, and how wild its worlds are.
struct ErrorTables {
    TextTable sums;
    TextTable tails;

    explicit ErrorTables(const std::string& heading)
        : sums{{heading, "bias²", "variance", "sum", "test error"}},
          tails{{heading, "RMSE", "median RMSE", "worst world's share"}} {}

    void add(Chapter& chapter, const std::string& key, const std::string& label,
             const Decomposition& found) {
        const auto cell = [&](const char* name, double value) {
            return compact(chapter.value(key + "." + name, value));
        };
        const auto& [noise, bias2, variance, errors] = found.parts;
        chapter.value(key + ".noise", noise);
        chapter.value(key + ".cross", found.cross);
        sums.push_back({label, cell("bias2", bias2), cell("variance", variance),
                        cell("sum", noise + bias2 + variance), cell("error", mean(errors))});
        tails.push_back({label, cell("rmse", std::sqrt(mean(errors))),
                         cell("median_rmse", std::sqrt(median(errors))),
                         cell("worst_percent", 100 * largest(errors) / sum(errors)) + "%"});
    }
};

double world_rmse(const Sample& world, std::size_t degree, double lambda, const Sample& test) {
    return test_rmse({world, test}, polynomial_design(degree), lambda);
}

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const std::string& name = knobs.text("model");
    const std::size_t degree = knobs.whole("degree");
    const double lambda = knobs.number("lambda");
    Design design = polynomial_design(degree);
    Sees sees = Sees::cp;
    if (name != "polynomial") {
        if (knobs.given("degree") || knobs.given("world")) {
            throw UsageError("--degree and --world do not go with --model " + name);
        }
        design = design_named(name);
        sees = name == "lines" ? Sees::species : Sees::hp;
    }
    const auto rows = knobs.given_or<std::size_t>("rows", sees == Sees::cp ? 10 : 60);
    if (!knobs.given("world") && rows * knobs.whole("worlds") > most_rows_in_all) {
        throw UsageError(
            fmt::format("--rows times --worlds may be at most {}", fixed(most_rows_in_all, 0)));
    }
    const Simulation simulation(chapter);
    const Sample& test_rows = simulation.test;
    chapter.say("Simulated instead: worlds of {} rows, and {} to test on.",
                chapter.value("rows", rows), test_rows.size());
    if (knobs.given("world")) {
        const Sample world = make_world(simulation.seed, knobs.whole("world"), rows);
        chapter.say(
            "world {}: test RMSE {}", knobs.whole("world"),
            fixed(chapter.value("world.rmse", world_rmse(world, degree, lambda, test_rows))));
        chapter.draw("world", world_figure(world, degree, lambda));
        return;
    }
    const TestSet test{test_rows, ideals_of(test_rows, all_possibilities(), sees)};
    const Decomposition found =
        decomposition_of(simulation.worlds(simulation.count, rows), design, lambda, test);
    const auto singular = std::count_if(found.fits.begin(), found.fits.end(),
                                        [](const Fit& fit) { return !fit.dependent.empty(); });
    chapter.say("The noise is {}, and {} of {} worlds are singular.",
                compact(found.parts.noise), chapter.value("model.singular", singular),
                simulation.count);
    ErrorTables tables("model");
    tables.add(chapter, "model", name, found);
    chapter.table("parts", tables.sums);
    chapter.table("tails", tables.tails);
    chapter.draw("fan", sees == Sees::cp ? fan_figure(test, found.fits)
                                         : strokes_figure(test, design, found.fits));
}

} // namespace
