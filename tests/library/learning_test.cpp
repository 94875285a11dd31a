// The learning layer: known answers, and properties on seeded random problems.
#include <regress/data/simulator.hpp>
#include <regress/regress.hpp>

#include <boost/random/normal_distribution.hpp>
#include <boost/test/unit_test.hpp>

using namespace regress;
using boost::test_tools::tolerance;

namespace {

Vector random_vector(std::size_t size, Generator& generator) {
    boost::random::normal_distribution<double> normal;
    return each(Vector(size, 0.0), [&](double) { return normal(generator); });
}

// Calls check(features, y, generator) on problems with a bias and one to five weights.
template <class Check>
void on_random_problems(Check check) {
    for (std::uint32_t seed = 0; seed < 25; ++seed) {
        Generator generator(seed);
        const std::size_t rows = 15 + seed;
        Features features = ones(rows);
        for (std::size_t i = 0; i <= seed % 5; ++i) {
            features = features | feature("x", random_vector(rows, generator));
        }
        BOOST_TEST_CONTEXT("seed " << seed) {
            check(features, random_vector(rows, generator), generator);
        }
    }
}

double gap(const Vector& a, const Vector& b) {
    return norm_inf(a - b);
}

const Sample ten = lecture_pairs().train;

} // namespace

BOOST_AUTO_TEST_CASE(features_have_their_values_names_and_roles) {
    const Features species = indicators({"a", "b", "a"}, levels_of({"a", "b", "a"}));
    const Features all = species | products(species, powers("x", vector_of({2, 3, 4}), 2));
    BOOST_TEST(gap(row(all.x, 1), vector_of({0, 1, 0, 0, 3, 9})) == 0);
    BOOST_TEST(gap(row(all.x, 2), vector_of({1, 0, 4, 16, 0, 0})) == 0);
    BOOST_TEST(all.terms[3].name == "a*x^2");
    BOOST_TEST(gap(weights_of(all, Vector(6, 1.0)), vector_of({0, 0, 1, 1, 1, 1})) == 0);
    BOOST_CHECK_THROW(indicators({"c"}, {"a", "b"}), Error);
}

BOOST_AUTO_TEST_CASE(metrics_match_a_worked_example) {
    const Vector y = vector_of({3, 0, 1, 1});
    const Vector y_hat = vector_of({0, 4, 1, 1});
    BOOST_TEST(squared_loss(y, y_hat) == 25);
    BOOST_TEST(rmse(y, y_hat) == 2.5);
    BOOST_TEST(mae(y, y_hat) == 1.75);
    BOOST_TEST(lecture_error(y, y_hat) == 1.25);
}

BOOST_AUTO_TEST_CASE(a_size_mismatch_is_never_silent) {
    BOOST_CHECK_THROW(predict(ones(3), Vector(2, 0.0)), std::exception);
    BOOST_CHECK_THROW(residuals(Vector(3, 0.0), Vector(2, 0.0)), std::exception);
    BOOST_CHECK_THROW(least_squares(ones(3), Vector(2, 0.0)), std::exception);
    BOOST_CHECK_THROW(ones(3) | ones(2), std::exception);
}

BOOST_AUTO_TEST_CASE(gradients_match_finite_differences) {
    on_random_problems([](const Features& features, const Vector& y, Generator& generator) {
        const Vector theta = random_vector(features.terms.size(), generator);
        for (const double lambda : {0.0, 3.0}) {
            const auto slope = [&](const Vector& at) {
                return ridge_loss_slope(features, y, at, lambda);
            };
            for (std::size_t i = 0; i < theta.size(); ++i) {
                const Vector nudge = 1e-4 * ublas::unit_vector<double>(theta.size(), i);
                const double rise = slope(theta + nudge).loss - slope(theta - nudge).loss;
                BOOST_TEST(slope(theta).gradient[i] == rise / 2e-4, tolerance(1e-6));
            }
        }
    });
}

BOOST_AUTO_TEST_CASE(descent_reaches_the_exact_solution) {
    on_random_problems([](const Features& features, const Vector& y, Generator& generator) {
        const double lambda = static_cast<double>(generator() % 3);
        const Landscape ridge = [&](const Vector& theta) {
            return ridge_loss_slope(features, y, theta, lambda);
        };
        for (const StepRule& rule :
             {plain_steps(largest_stable_rate(features) / 2), adagrad_steps(1)}) {
            const Descent descent =
                descend(ridge, Vector(features.terms.size(), 0.0), rule, {20'000, 1e-9});
            BOOST_TEST((descent.outcome == Outcome::converged));
            BOOST_TEST(gap(descent.end().theta, least_squares(features, y, lambda).theta) <
                       1e-8);
        }
    });
}

BOOST_AUTO_TEST_CASE(plain_descent_diverges_just_above_the_stable_rate) {
    on_random_problems([](const Features& features, const Vector& y, Generator& generator) {
        const Vector start = random_vector(features.terms.size(), generator);
        const auto at = [&](double share) {
            return descend(squared_loss_landscape(features, y), start,
                           plain_steps(share * largest_stable_rate(features)), {5000, 1e-6});
        };
        BOOST_TEST((at(0.98).outcome == Outcome::converged));
        for (const double share : {1.02, 1e200}) {
            BOOST_TEST((at(share).outcome == Outcome::diverged));
            BOOST_TEST(std::isfinite(at(share).end().loss));
        }
    });
}

BOOST_AUTO_TEST_CASE(a_long_descent_keeps_a_short_trail) {
    const Descent descent =
        descend(squared_loss_landscape(polynomial("cp", ten.cp, 1), ten.cp_new),
                vector_of({-120, -4}), plain_steps(1e-7), {50'000});
    BOOST_TEST((descent.outcome == Outcome::out_of_steps));
    BOOST_TEST(descent.end().step == 50'000U);
    BOOST_TEST(descent.trail[999].step == 999U);
    BOOST_TEST(descent.trail.size() < 6000U);
}

BOOST_AUTO_TEST_CASE(shifting_y_shifts_the_predictions) {
    on_random_problems([](const Features& features, const Vector& y, Generator&) {
        const Vector shift(y.size(), 1000.0);
        for (const double lambda : {0.0, 5.0, 1e12}) {
            BOOST_TEST(gap(predict(features, least_squares(features, y, lambda).theta) + shift,
                           predict(features,
                                   least_squares(features, y + shift, lambda).theta)) < 1e-9);
        }
    });
}

BOOST_AUTO_TEST_CASE(row_order_is_irrelevant) {
    on_random_problems([](const Features& features, const Vector& y, Generator& generator) {
        Rows order;
        for (std::size_t n = 0; n < y.size(); ++n) {
            order.push_back(n);
            std::swap(order.back(), order[generator() % order.size()]);
        }
        BOOST_TEST(gap(least_squares(features, y, 2).theta,
                       least_squares(pick(features, order), pick(y, order), 2).theta) < 1e-12);
    });
}

BOOST_AUTO_TEST_CASE(as_lambda_grows_the_weights_shrink_and_the_loss_rises) {
    on_random_problems([](const Features& features, const Vector& y, Generator&) {
        Vector before = least_squares(features, y).theta;
        for (const double lambda : {0.1, 1.0, 10.0, 1e3, 1e6}) {
            const Vector after = least_squares(features, y, lambda).theta;
            BOOST_TEST(norm_2(weights_of(features, after)) <
                       norm_2(weights_of(features, before)));
            BOOST_TEST(squared_loss(y, predict(features, after)) >
                       squared_loss(y, predict(features, before)));
            before = after;
        }
    });
}

BOOST_AUTO_TEST_CASE(dependent_columns_are_named_and_change_no_prediction) {
    on_random_problems([](const Features& features, const Vector& y, Generator& generator) {
        const std::size_t p = features.terms.size();
        const Features last = feature("last", random_vector(y.size(), generator));
        const Features padded =
            features | feature("mix", 1e6 * predict(features, random_vector(p, generator))) |
            feature("zero", Vector(y.size(), 0.0)) | last;
        const Fit fit = least_squares(padded, y);
        BOOST_TEST(fit.rank == p + 1);
        BOOST_TEST(fit.dependent == Rows({p, p + 1}));
        BOOST_TEST(gap(predict(padded, fit.theta),
                       predict(features | last, least_squares(features | last, y).theta)) <
                   1e-10);
        BOOST_CHECK_THROW(unique_fit(padded, y, "the test"), Error);
    });
}

BOOST_AUTO_TEST_CASE(rank_follows_the_rows_and_not_the_conditioning) {
    BOOST_TEST(least_squares(polynomial("cp", ten.cp, 9), ten.cp_new).rank == 10U);
    BOOST_TEST(least_squares(polynomial("cp", ten.cp, 11), ten.cp_new).rank == 10U);
    const Sample repeats = pick(ten, {0, 1, 2, 0, 1, 2, 0, 1}); // CP 338, 333 and 328.
    BOOST_TEST(least_squares(polynomial("cp", repeats.cp, 5), repeats.cp_new).rank == 3U);
}

BOOST_AUTO_TEST_CASE(the_solver_refuses_what_it_cannot_compute) {
    BOOST_CHECK_THROW(least_squares(ones(10), ten.cp, -1), Error);
    BOOST_CHECK_THROW(least_squares(polynomial("cp", ten.cp * 1e200, 2), ten.cp), Error);
}

BOOST_AUTO_TEST_CASE(standardising_changes_the_columns_and_not_the_fit) {
    BOOST_TEST(standard_deviation(vector_of({1, 7})) == 3, tolerance(1e-14));
    on_random_problems([](const Features& features, const Vector& y, Generator&) {
        const Features padded = features | feature("constant", Vector(y.size(), 0.1));
        const Features standard = scaled(padded, scaling_of(padded));
        BOOST_TEST(gap(column(standard.x, 0), Vector(y.size(), 1.0)) == 0);
        BOOST_TEST(std::abs(mean(column(standard.x, 1))) < 1e-14);
        BOOST_TEST(standard_deviation(column(standard.x, 1)) == 1, tolerance(1e-14));
        BOOST_TEST(norm_inf(column(standard.x, features.terms.size())) == 0);
        BOOST_TEST(gap(predict(standard, least_squares(standard, y).theta),
                       predict(features, least_squares(features, y).theta)) < 1e-12);
    });
}

BOOST_AUTO_TEST_CASE(the_columns_of_q_are_orthogonal_and_give_the_fitted_predictions) {
    on_random_problems([](const Features& features, const Vector& y, Generator&) {
        for (const double lambda : {0.0, 3.0}) {
            const Matrix q = q_factor(features, lambda);
            const Matrix identity = ublas::identity_matrix<double>(features.terms.size());
            BOOST_TEST(norm_inf(prod(trans(q), q) - identity) < 1e-12);
            const Matrix top = subrange(q, 0, y.size(), 0, q.size2());
            BOOST_TEST(gap(times(top, transposed_times(top, y)),
                           predict(features, least_squares(features, y, lambda).theta)) <
                       1e-12);
        }
    });
}
