// Chapter 8's knobs, and the experiment that splits one model's error.
#include <regress/support/workers.hpp>

namespace {

constexpr std::size_t most_rows_in_all = 2'000'000; // Every world is kept in memory.

FeatureSet features_given(const std::string& model) {
    if (model == "polynomial") {
        return FeatureSet::cp;
    }
    return model == "lines" ? FeatureSet::with_species : FeatureSet::with_hp;
}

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
    const Arguments& knobs;
    std::size_t count = knobs.whole("worlds");
    // How many worlds the slower experiments use.
    std::size_t fewer = std::max(count / 5, std::min<std::size_t>(count, 400));
    std::size_t seed = knobs.whole("seed");
    Workers workers{knobs.given_or("threads", usable_cores())};
    Sample test = make_world(seed, 0, knobs.whole("test-rows"));

    [[nodiscard]] std::vector<Sample> worlds(std::size_t how_many, std::size_t rows) const {
        return workers.results(how_many,
                               [&](std::size_t k) { return make_world(seed, k + 1, rows); });
    }
};

TestSet test_set(const Sample& rows, const std::vector<Possibility>& all, FeatureSet set) {
    const auto groups = groups_of(all, set);
    Vector y_star(rows.size());
    for (std::size_t k = 0; k < all_species().size(); ++k) {
        for (const std::size_t n : rows_of(rows, all_species()[k].name)) {
            const Possibility seen{k, 0, rows.cp[n], rows.hp[n], 0, 0}; // The rest is unknown.
            y_star[n] = groups.at(feature_values(seen, set)).conditional_mean();
        }
    }
    return {rows, y_star};
}

Decomposition decomposition_of(const std::vector<Sample>& worlds, const Design& design,
                               double lambda, const TestSet& test) {
    const std::vector<Fit> fits = fit_in_each(worlds, design, lambda);
    const Features features = features_of(test.rows, design);
    const Vector& y = test.rows.cp_new;
    const Vector mu = predict(features, mean_parameters(fits));
    return {decompose(fits, features, y, test.y_star), fits,
            2 * mean(element_prod(y - test.y_star, test.y_star - mu))};
}

std::string compact(double value) {
    return std::abs(value) < 1e6 ? fixed(value, 0) : fmt::format("{:.1e}", value);
}

// Two tables with a row for each model: the parts of its error, and how wild its worlds are.
struct ErrorTables {
    std::string heading;
    TextTable sums{{heading, "bias²", "variance", "sum", "test error"}};
    TextTable tails{{heading, "RMSE", "median RMSE", "worst world's share"}};

    void add(Chapter& chapter, const std::string& key, const std::string& label,
             const Decomposition& found) {
        const auto cell = [&](const char* name, double value) {
            return compact(chapter.value(key + "." + name, value));
        };
        const Vector& errors = found.errors;
        chapter.value(key + ".noise", found.noise);
        chapter.value(key + ".cross", found.cross);
        sums.push_back({label, cell("bias2", found.bias2), cell("variance", found.variance),
                        cell("sum", found.noise + found.bias2 + found.variance),
                        cell("error", mean(errors))});
        tails.push_back({label, cell("rmse", std::sqrt(mean(errors))),
                         cell("median_rmse", std::sqrt(median(errors))),
                         cell("worst_percent", 100 * largest(errors) / sum(errors)) + "%"});
    }
};

Frame world_frame(Chapter& chapter, const Simulation& simulation, std::size_t number,
                  std::size_t rows, std::size_t degree, double lambda) {
    const Sample world = make_world(simulation.seed, number, rows);
    const TrainedModel model = train_anyway(polynomial_design(degree), world, lambda);
    const double error = rmse(simulation.test.cp_new, model(simulation.test));
    return {world_figure(world, degree, lambda),
            fmt::format("world {}: test RMSE {}", number, chapter.quote("world.rmse", error)),
            fmt::format("--degree {} --world {}", degree, number)};
}

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const std::string& name = knobs.text("model");
    const std::size_t degree = knobs.whole("degree");
    const double lambda = knobs.number("lambda");
    const bool is_polynomial = name == "polynomial";
    if (!is_polynomial && (knobs.given("degree") || knobs.given("world"))) {
        throw UsageError("--degree and --world do not go with --model " + name);
    }
    const auto rows = knobs.given_or<std::size_t>("rows", is_polynomial ? 10 : 60);
    if (!knobs.given("world") && rows * knobs.whole("worlds") > most_rows_in_all) {
        throw UsageError(
            fmt::format("--rows times --worlds may be at most {}", fixed(most_rows_in_all, 0)));
    }
    const Simulation simulation{knobs};
    chapter.say("Simulated instead: worlds of {} rows, and {} to test on.",
                chapter.value("rows", rows),
                chapter.value("test_rows", simulation.test.size()));
    if (knobs.given("world")) {
        chapter.show("world", world_frame(chapter, simulation, knobs.whole("world"), rows,
                                          degree, lambda));
        return;
    }
    const Design design = is_polynomial ? polynomial_design(degree) : design_named(name);
    const TestSet test = test_set(simulation.test, all_possibilities(), features_given(name));
    const Decomposition found =
        decomposition_of(simulation.worlds(simulation.count, rows), design, lambda, test);
    const auto singular = std::count_if(found.fits.begin(), found.fits.end(),
                                        [](const Fit& fit) { return !fit.dependent.empty(); });
    chapter.say("The noise is {}, and {} of {} worlds are singular.", compact(found.noise),
                chapter.value("model.singular", singular),
                chapter.value("worlds", simulation.count));
    ErrorTables tables{"model"};
    tables.add(chapter, "model", name, found);
    chapter.table("parts", tables.sums);
    chapter.table("tails", tables.tails);
    chapter.say(
        "Expect that bias² to be too high by about {}, the variance over the number of worlds.",
        compact(found.variance / static_cast<double>(simulation.count)));
    chapter.draw("fan", is_polynomial ? fan_figure(test, found.fits)
                                      : strokes_figure(test, design, found.fits));
}

} // namespace
