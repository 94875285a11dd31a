// Boost.Math is slow to compile, so no header includes it.
#include <regress/learning/distributions.hpp>

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <limits>

namespace regress {

namespace {

namespace policies = boost::math::policies;

// Gives NaN or infinity instead of throwing, and computes in double on every processor.
using MathPolicy = policies::policy<policies::domain_error<policies::ignore_error>,
                                    policies::overflow_error<policies::ignore_error>,
                                    policies::promote_double<false>>;
using StudentsT = boost::math::students_t_distribution<double, MathPolicy>;
using FishersF = boost::math::fisher_f_distribution<double, MathPolicy>;

} // namespace

double t_critical(double degrees_of_freedom, double level) {
    return quantile(complement(StudentsT(degrees_of_freedom), (1 - level) / 2));
}

double t_p_value(double t, double degrees_of_freedom) {
    return f_p_value(t * t, 1, degrees_of_freedom); // The square of a t is an F.
}

double f_p_value(double f, double added, double degrees_of_freedom) {
    if (added <= 0 || degrees_of_freedom <= 0) { // Boost 1.74 does not check both.
        return std::numeric_limits<double>::quiet_NaN();
    }
    // A perfect fit has an infinite f, and rounding can leave one just below 0.
    const double in_range = std::clamp(f, 0.0, 1e300);
    return cdf(complement(FishersF(added, degrees_of_freedom), in_range));
}

} // namespace regress
