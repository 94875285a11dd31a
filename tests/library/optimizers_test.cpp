// Momentum, Adam and minibatches, against their formulas.
#include <regress/learning/optimizers.hpp>
#include <regress/regress.hpp>

#include <boost/test/unit_test.hpp>

#include <set>

using namespace regress;
using boost::test_tools::tolerance;

namespace {

const Features line = polynomial("x", vector_of({-2, -1, 0, 1, 3, 4, 5}), 1);
const Vector y = vector_of({0, 1, 3, 2, 7, 8, 12});

} // namespace

BOOST_AUTO_TEST_CASE(momentum_adds_up_steady_slopes_and_damps_alternating_ones) {
    const StepRule rule = momentum_steps(0.1, 0.9);
    BOOST_TEST(rule(vector_of({1, 1}))[0] == -0.1, tolerance(1e-12));
    BOOST_TEST(rule(vector_of({1, -1}))[0] == -0.19, tolerance(1e-12));
    for (int pair = 0; pair < 200; ++pair) {
        rule(vector_of({1, 1}));
        rule(vector_of({1, -1}));
    }
    const Vector move = rule(vector_of({1, 1}));
    BOOST_TEST(move[0] == -0.1 / (1 - 0.9), tolerance(1e-9));
    BOOST_TEST(move[1] == -0.1 / (1 + 0.9), tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(adam_first_moves_by_its_rate_and_then_by_its_averages) {
    const StepRule rule = adam_steps(0.1, 0.9);
    const Vector first = rule(vector_of({-4, 1e6, 0}));
    BOOST_TEST(first[0] == 0.1, tolerance(1e-7));
    BOOST_TEST(first[1] == -0.1, tolerance(1e-7));
    BOOST_TEST(first[2] == 0);
    const double m = (0.9 * 4 + 3) / 1.9;
    const double v = (0.999 * 16 + 9) / 1.999;
    BOOST_TEST(rule(vector_of({-3, 0, 0}))[0] == 0.1 * m / std::sqrt(v), tolerance(1e-7));
}

BOOST_AUTO_TEST_CASE(a_rule_reaches_the_minimum_and_starts_each_descent_afresh) {
    const Landscape landscape = squared_loss_landscape(line, y);
    for (const StepRule& rule : {momentum_steps(0.002, 0.9), adam_steps(0.05, 0.9)}) {
        const Descent first = descend(landscape, Vector(2, 0.0), rule, {10'000, 1e-6});
        BOOST_TEST(norm_inf(first.end().theta - least_squares(line, y).theta) < 1e-6);
        BOOST_TEST(descend(landscape, Vector(2, 0.0), rule, {10'000, 1e-6}).steps ==
                   first.steps);
    }
}

BOOST_AUTO_TEST_CASE(each_pass_of_minibatches_averages_to_the_whole_gradient) {
    const Vector theta = vector_of({0.3, -0.7});
    const Slope whole = squared_loss_slope(line, y, theta);
    for (const std::size_t asked : {1U, 3U, 100U}) {
        const Landscape batches = minibatch_landscape(line, y, asked, Generator(1));
        const std::size_t count = std::min(asked, y.size());
        std::set<double> first_slopes;
        for (int pass = 0; pass < 100; ++pass) {
            const Slope first = batches(theta);
            Vector total = first.gradient;
            for (std::size_t k = 1; k < count; ++k) {
                total += batches(theta).gradient;
            }
            first_slopes.insert(first.gradient[0]);
            BOOST_TEST(first.loss == whole.loss, tolerance(1e-12));
            BOOST_TEST(norm_inf(total / static_cast<double>(count) - whole.gradient) < 1e-9);
        }
        BOOST_TEST(first_slopes.size() == count); // Every batch gets to lead a pass.
    }
    BOOST_CHECK_THROW(minibatch_landscape(line, y, 0, Generator(1)), Error);
}

BOOST_AUTO_TEST_CASE(descent_stops_on_first_reaching_its_target_loss) {
    const Descent descent = descend(squared_loss_landscape(line, y), Vector(2, 0.0),
                                    plain_steps(0.001), {1000, 0, 20});
    BOOST_TEST((descent.outcome == Outcome::converged));
    BOOST_TEST(descent.end().loss <= 20);
    BOOST_TEST(descent.trail.at(descent.steps - 1).loss > 20);
}
