#include <regress/data/simulator.hpp>
#include <regress/data/sources.hpp>
#include <regress/learning/least_squares.hpp>
#include <regress/learning/loss.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <support/places.hpp>

#include <fmt/format.h>

using namespace regress;

namespace {

std::string as_csv(const Sample& table) {
    std::string text = "species,cp,hp,weight,height,cp_new\n";
    for (std::size_t n = 0; n < table.size(); ++n) {
        text += fmt::format("{},{},{},{:.2f},{:.2f},{}\n", table.species[n], table.cp[n],
                            table.hp[n], table.weight[n], table.height[n], table.cp_new[n]);
    }
    return text;
}

std::filesystem::path shipped_file() {
    return test::source_folder() / "data/simulated.csv";
}

// Whether some level and hidden values give this row's combat powers and hit points.
bool rules_explain(const Sample& table, std::size_t row) {
    const Species& species = species_named(table.species[row]);
    constexpr int values = largest_hidden_value + 1;
    for (int half_levels = 2; half_levels <= 60; ++half_levels) {
        const double m = level_multiplier(half_levels / 2.0);
        for (int s = 0; s < values; ++s) {
            if (hit_points(species.base, {0, 0, s}, m) != table.hp[row]) {
                continue;
            }
            for (int pair = 0; pair < values * values; ++pair) {
                const Stats hidden = {pair / values, pair % values, s};
                for (const Form& form : species.forms) {
                    if (combat_power(species.base, hidden, m) == table.cp[row] &&
                        combat_power(form.base, hidden, m) == table.cp_new[row]) {
                        return true;
                    }
                }
            }
        }
    }
    return false;
}

Rows unexplained_rows(const Sample& table) {
    Rows rows;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (!rules_explain(table, row)) {
            rows.push_back(row);
        }
    }
    return rows;
}

Features per_species(const Sample& sample, std::size_t degree) {
    return products(indicators(sample.species, {"Pidgey", "Weedle", "Caterpie", "Eevee"}),
                    polynomial("cp", sample.cp, degree));
}

template <class Model>
double test_error(const Split& split, Model model, double lambda = 0) {
    const Vector theta = unique_fit(model(split.train), split.train.cp_new, "a test", lambda);
    return rmse(split.test.cp_new, predict(model(split.test), theta));
}

} // namespace

BOOST_AUTO_TEST_CASE(the_simulator_makes_the_shipped_table) {
    BOOST_TEST(as_csv(simulate_table(shipped_seed)) == read_file(shipped_file()));
    BOOST_TEST(as_csv(whole_table(Source::simulated)) == read_file(shipped_file()));
    BOOST_TEST(as_csv(simulate_table(shipped_seed + 1)) != read_file(shipped_file()));
}

// Runs only when asked for by name; see data/README.md.
BOOST_AUTO_TEST_CASE(rewrite_the_shipped_table, *boost::unit_test::disabled()) {
    BOOST_CHECK_NO_THROW(write_file(shipped_file(), as_csv(simulate_table(shipped_seed))));
}

BOOST_AUTO_TEST_CASE(the_shipped_table_shows_the_lectures_effects) {
    const Sample table = whole_table(Source::simulated);
    const Split split = lecture_split(table);
    BOOST_TEST(levels_of(split.test.species).size() == 4U);

    const auto line = [](const Sample& s) { return polynomial("cp", s.cp, 1); };
    const auto quintic = [](const Sample& s) { return polynomial("cp", s.cp, 5); };
    const auto lines = [](const Sample& s) { return per_species(s, 1); };
    const auto everything = [](const Sample& s) {
        return per_species(s, 2) | powers("hp", s.hp, 2) | powers("height", s.height, 2) |
               powers("weight", s.weight, 2);
    };
    const Split ten = {pick(table, {3, 11, 18, 26, 33, 41, 48, 56, 63, 71}), split.test};
    BOOST_TEST(test_error(split, line) > 2 * test_error(split, lines));
    BOOST_TEST(test_error(ten, quintic) > 4 * test_error(split, quintic));

    std::vector<double> errors;
    for (const double lambda : {0.0, 1.0, 1e2, 1e4, 1e6, 1e8, 1e10}) {
        errors.push_back(test_error(split, everything, lambda));
    }
    BOOST_TEST(errors[0] > 2 * test_error(split, lines));
    BOOST_TEST(errors[3] < errors[0] / 2);
    BOOST_TEST(std::is_sorted(errors.begin(), errors.begin() + 4, std::greater<>()));
    BOOST_TEST(std::is_sorted(errors.begin() + 3, errors.end()));
}

BOOST_AUTO_TEST_CASE(the_multiplier_passes_through_its_anchors) {
    const auto close = boost::test_tools::tolerance(1e-12);
    BOOST_TEST(level_multiplier(1) == 0.094, close);
    BOOST_TEST(level_multiplier(10) == 0.4225, close);
    BOOST_TEST(level_multiplier(30) == 0.7317, close);
    BOOST_TEST(level_multiplier(15) == std::hypot(0.4225, 0.5974) / std::sqrt(2.0), close);
    BOOST_CHECK_THROW(level_multiplier(0.5), Error);
    BOOST_CHECK_THROW(level_multiplier(30.5), Error);
}

BOOST_AUTO_TEST_CASE(the_formulas_round_down_and_stop_at_ten) {
    BOOST_TEST(combat_power({90, 80, 60}, {9, 1, 4}, 0.5) == 178); // 99 · 9 · 8 / 40 = 178.2
    BOOST_TEST(hit_points({90, 80, 60}, {9, 1, 5}, 0.5) == 32);
    BOOST_TEST(combat_power({90, 80, 60}, {0, 0, 0}, 0.094) == 10);
    BOOST_TEST(hit_points({90, 80, 60}, {0, 0, 0}, 0.094) == 10);
    BOOST_CHECK_THROW(species_named("Rattata"), Error);
}

BOOST_AUTO_TEST_CASE(simulated_rows_obey_the_rules) {
    const Sample table = simulate_table(7);
    BOOST_TEST(unexplained_rows(table).empty());
    BOOST_TEST(smallest(table.weight) > 0);
}

BOOST_AUTO_TEST_CASE(the_rules_explain_all_real_rows_but_one, *test::needs_outside_data()) {
    const Sample real = read_sample(test::outside_data() / "pokemon.csv", Columns::all);
    BOOST_TEST(unexplained_rows(real) == Rows{68}); // Its HP of 10 is probably a typing error.
    BOOST_TEST(real.species == simulate_table(7).species);
}
