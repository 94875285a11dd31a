// Validation and uncertainty in the learning layer: sums done on paper, and seeded properties.
#include <regress/data/designs.hpp>
#include <regress/data/simulator.hpp>
#include <regress/data/sources.hpp>
#include <regress/learning/loss.hpp>
#include <regress/learning/uncertainty.hpp>
#include <regress/learning/validation.hpp>
#include <regress/support/error.hpp>

#include <boost/test/unit_test.hpp>

#include <set>

using namespace regress;
using boost::test_tools::tolerance;

namespace {

double gap(const HeldOut& found, const Vector& expected) {
    return found ? norm_inf(*found - expected) : std::numeric_limits<double>::infinity();
}

} // namespace

BOOST_AUTO_TEST_CASE(held_out_residuals_match_sums_done_on_paper) {
    const Features line = polynomial("x", vector_of({1, 2, 3}), 1);
    const Vector y = vector_of({1, 0, 1});
    BOOST_TEST(gap(hold_out(line, y, {1}), vector_of({-1})) < 1e-12);
    BOOST_TEST(gap(leave_one_out(line, y), vector_of({2, -1, 2})) < 1e-12);
    BOOST_TEST(gap(leverages(line), vector_of({5, 2, 5}) / 6) < 1e-12);
    // A constant predicts the mean of the other fold: 3 for rows 3 and 0, and 5 for the rest.
    BOOST_TEST(gap(cross_validate(ones(4), vector_of({1, 2, 4, 9}), {{3, 0}, {1, 2}}),
                   vector_of({-2, -3, -1, 6})) < 1e-12);
}

BOOST_AUTO_TEST_CASE(leverage_is_the_response_to_a_nudge_and_saves_refitting) {
    Generator generator(1);
    for (const double lambda : {0.0, 1.0, 1e4, 1e8}) {
        const Sample world = simulate_world(60, generator);
        const Features features = full_model(world, levels_of(world.species));
        const HeldOut refitted =
            cross_validate(features, world.cp_new, deal(row_numbers(60), 60), lambda);
        BOOST_TEST(gap(leave_one_out(features, world.cp_new, lambda),
                       refitted.value_or(Vector(60, 0.0))) < 1e-4);
        const Vector h = leverages(features, lambda);
        for (std::size_t n = 0; n < h.size(); ++n) {
            const Vector nudge = ublas::unit_vector<double>(60, n);
            BOOST_TEST(predict(features, least_squares(features, nudge, lambda).theta)[n] ==
                           h[n],
                       tolerance(1e-8));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_singular_fit_gets_no_score) {
    const Features line = polynomial("x", vector_of({1, 1, 3}), 1);
    const Vector y = vector_of({1, 0, 1});
    BOOST_TEST(hold_out(line, y, {0}).has_value());
    BOOST_TEST(!hold_out(line, y, {2}));
    BOOST_TEST(!hold_out(line, y, {0, 1, 2}));
    BOOST_TEST(!cross_validate(line, y, {{0}, {1}, {2}}));
    BOOST_TEST(!leave_one_out(line, y));
    BOOST_TEST(leave_one_out(line, y, 1).has_value());
}

BOOST_AUTO_TEST_CASE(wrong_folds_and_sizes_are_refused) {
    const Vector y = vector_of({1, 0, 1});
    BOOST_CHECK_THROW(cross_validate(ones(3), y, {{0}, {1}}), Error);
    BOOST_CHECK_THROW(cross_validate(ones(3), y, {{0, 1}, {1}}), Error);
    BOOST_CHECK_THROW(cross_validate(ones(3), y, {{0, 1}, {3}}), Error);
    BOOST_CHECK_THROW(hold_out(ones(4), y, {0}), ublas::bad_size);
}

BOOST_AUTO_TEST_CASE(a_bootstrap_sample_misses_one_row_in_e) {
    Generator generator(1);
    const Rows drawn = resample(10'000, generator);
    const std::set<std::size_t> different(drawn.begin(), drawn.end());
    BOOST_TEST(drawn.size() == 10'000U);
    BOOST_TEST(*different.rbegin() < 10'000U);
    BOOST_TEST(static_cast<double>(different.size()) == 6321.0, tolerance(0.02));
}

BOOST_AUTO_TEST_CASE(uncertainties_match_sums_done_on_paper) {
    const Vector e = vector_of({2, -1, 2}); // The squares have mean 3 and standard error 1.
    BOOST_TEST(root_mean_square(e) == std::sqrt(3), tolerance(1e-12));
    BOOST_TEST(standard_error(vector_of({4, 1, 4})) == 1.0, tolerance(1e-12));
    BOOST_TEST(standard_error(vector_of({4})) == 0);
    BOOST_TEST(error_bar(e).low == std::sqrt(2), tolerance(1e-12));
    BOOST_TEST(error_bar(e).high == 2.0, tolerance(1e-12));
    BOOST_TEST(paired_lead(vector_of({1, 0, -1}), e) == 3.5, tolerance(1e-12));
    BOOST_TEST(paired_lead(e, vector_of({1, 0, -1})) == -3.5, tolerance(1e-12));
    BOOST_TEST(paired_lead(e, e) == 0);
    BOOST_TEST(median(vector_of({9, 1, 2})) == 2);
    BOOST_TEST(median(vector_of({9, 1, 4, 2})) == 3);
    BOOST_TEST(middle_95(evenly_spaced(80, 1, 80)).low == 3.0, tolerance(1e-12));
    BOOST_TEST(middle_95(evenly_spaced(80, 1, 80)).high == 78.0, tolerance(1e-12));
}

BOOST_AUTO_TEST_CASE(a_world_has_the_mix_of_the_training_rows) {
    Generator generator(1);
    const Sample train = lecture_split(simulate_table(generator)).train;
    BOOST_TEST(simulate_world(60, generator).species == train.species);
    BOOST_TEST(rows_of(simulate_world(10, generator), "Eevee").size() == 1U);
    BOOST_TEST(simulate_species(species_named("Eevee"), 7, generator).species ==
               Labels(7, "Eevee"));
}
