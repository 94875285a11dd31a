#include <check.hpp>

using namespace regress;
using namespace regress::check;

double half_scaled_kappa();
double half_scaled_limit();

BOOST_AUTO_TEST_CASE(both_numbers) {
    const Vector x = lecture_pairs().train.cp;
    const Vector c = curvatures(polynomial("z", (x - Vector(x.size(), 251)) / 10, 1));
    const double kappa = c[0] / c[1];
    Trial("half_scaled_kappa")
        .within(0.01)
        .mistake(std::sqrt(kappa), "That belongs to X. The Hessian is made of squares.")
        .mistake(1 / kappa, "The larger curvature goes on top.")
        .mistake(10 * kappa, "Dividing the inputs by 10 divides their squares by 100.")
        .otherwise("Find N, T and S for the new input. The curvatures follow from those.")
        .expect_prediction(kappa, half_scaled_kappa);

    const double limit = 2 / c[0]; // Far below 1, where within() is an absolute tolerance.
    Trial("half_scaled_limit")
        .within(0.01 * limit)
        .mistake(2 * limit, "A factor of 2 is lost: the steep curvature is 2S.")
        .mistake(limit / 2, "That rate makes the steep factor 0. Descent diverges below -1.")
        .mistake(2 / c[1], "That uses the gentle curvature. The steep one diverges first.")
        .mistake(10 * limit, "The loss is a sum and not a mean, so S has a factor of N.")
        .otherwise("The limit is 2 divided by the larger curvature.")
        .expect_prediction(limit, half_scaled_limit);
}

// wrong: made of squares
// - return 15.6 * 15.6
// + return 15.6

// wrong: factor of 2 is lost
// - 2 * 10
// + 10

// wrong: gentle curvature
// - (2 * 10 * 15.6 * 15.6)
// + 20.0
