/**
The difference has the multipliers $\mathbf a_i - \mathbf a_j$, so its error is
$s \|\mathbf a_i - \mathbf a_j\|$. The two variances add only if those vectors are at right angles.
For a feature and its near copy they point nearly opposite ways, so the difference is very
uncertain while the sum is well known. That is the chapter's long, thin cloud.
*/
#include <exercise.hpp>

using namespace regress;

namespace {

Vector unexplained(const Features& features, const Vector& v) {
    return v - predict(features, least_squares(features, v).theta);
}

Vector multipliers(Features features, std::size_t i) {
    const Vector x = column(features.x, i);
    column(features.x, i) *= 0;
    const Vector u = unexplained(features, x);
    return u / inner_prod(u, u);
}

} // namespace

double error_of_difference(const Features& features, const Vector& y, std::size_t i,
                           std::size_t j) {
    const auto spare = static_cast<double>(y.size() - features.terms.size());
    const double s = norm_2(unexplained(features, y)) / std::sqrt(spare);
    const Vector first = multipliers(features, i);
    const Vector second = multipliers(features, j);
    return s * norm_2(first - second);
}
