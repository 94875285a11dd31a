// Asking a trained model about one Pokémon, or about a sample that was built by hand.
#include <regress/data/designs.hpp>
#include <regress/data/sources.hpp>
#include <regress/support/error.hpp>

#include <boost/test/unit_test.hpp>

using namespace regress;
using boost::test_tools::tolerance;

namespace {

Sample training_rows() {
    return lecture_split(whole_table(Source::simulated)).train;
}

void check_error(const std::function<void()>& action, const std::string& words) {
    BOOST_CHECK_EXCEPTION(action(), Error, [&](const Error& error) {
        return std::string(error.what()).find(words) != std::string::npos;
    });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_pokemon_gets_the_prediction_of_its_row) {
    const Sample rows = training_rows();
    const TrainedModel model = train_model(full_model, rows, 1e4);
    const Vector expected = model(rows);
    for (std::size_t n = 0; n < rows.size(); ++n) {
        const Pokemon one{rows.species[n], rows.cp[n], rows.hp[n], rows.weight[n],
                          rows.height[n]};
        BOOST_TEST(model(one) == expected[n], tolerance(1e-9));
    }
}

BOOST_AUTO_TEST_CASE(rows_without_targets_can_be_picked) {
    const Sample asked = typical_members(training_rows(), "Pidgey", vector_of({100, 200, 300}));
    const Sample picked = pick(asked, {2, 0});
    BOOST_TEST(norm_inf(picked.cp - vector_of({300, 100})) == 0);
    BOOST_TEST(picked.cp_new.empty());
}

BOOST_AUTO_TEST_CASE(only_unused_measurements_may_be_left_out) {
    const TrainedModel lines = train_model(species_lines, training_rows());
    const Pokemon pidgey{"Pidgey", 400};
    BOOST_TEST(lines(pidgey) == lines.theta[0] + 400 * lines.theta[4], tolerance(1e-12));
    const TrainedModel line = train_model(single_line, lecture_pairs().train);
    BOOST_TEST(line(pidgey) == line.theta[0] + 400 * line.theta[1], tolerance(1e-12));

    const TrainedModel full = train_model(full_model, training_rows());
    check_error([&] { full(pidgey); }, "left out; not given: hp, weight, height");
    check_error([&] { full(Pokemon{"Pidgey", 400, 60, 1.9}); }, "not given: height");
    check_error([&] { lines(Pokemon{"Pidgey"}); }, "cp, which was left out");
    check_error([&] { lines(lecture_pairs().test); }, "not given: species");
    check_error([&] { train_model(species_lines, lecture_pairs().train); },
                "not given: species");
}

BOOST_AUTO_TEST_CASE(an_unknown_species_is_named_beside_the_known_ones) {
    const TrainedModel lines = train_model(species_lines, training_rows());
    check_error(
        [&] {
            lines(Pokemon{"Mew", 400});
        },
        "\"Mew\": it knows only Pidgey, Weedle, Caterpie, Eevee");
}

BOOST_AUTO_TEST_CASE(columns_of_different_lengths_are_refused) {
    const TrainedModel lines = train_model(species_lines, training_rows());
    Sample rows = training_rows();
    rows.hp.resize(3);
    const std::string words = "cp has length 60 and hp has length 3";
    check_error([&] { lines(rows); }, words);
    check_error([&] { train_model(species_lines, rows); }, words);
    check_error([&] { pick(rows, {59}); }, words);
    rows = training_rows();
    rows.cp_new.resize(59);
    check_error([&] { train_model(species_lines, rows); }, "cp_new has length 59");
    rows.cp_new.resize(0);
    check_error([&] { train_model(species_lines, rows); }, "no cp_new");
}
