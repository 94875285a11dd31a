/**
With the others fixed, a parameter's best value without a penalty is $p / \sum c^2$, where
$p = \sum c r$ is the *pull* of the data. The lasso first takes $\lambda/2$ off the size of the
pull, and a weaker pull than that leaves the weight at exactly 0. This is called *soft
thresholding*. Ridge's penalty is level at 0, so the faintest pull moves a weight. The lasso's
has slope $\lambda$ right up to the corner, so a feature must earn its place. Thus the fit
itself strikes out columns, which we could do in chapter 5 only by peeking at the test set.
*/
#include <exercise.hpp>

using namespace regress;

double towards_zero(double value, double distance) {
    return value - std::clamp(value, -distance, distance);
}

Vector lasso(const Features& features, const Vector& y, double lambda) {
    Vector theta(features.terms.size(), 0.0);
    Vector r = y;
    for (int round = 0; round < 1000; ++round) {
        for (std::size_t i = 0; i < theta.size(); ++i) {
            const Vector c = column(features.x, i);
            r += theta[i] * c; // The residuals without this parameter.
            const double pull = inner_prod(c, r);
            const double threshold = features.terms[i].role == Role::weight ? lambda / 2 : 0;
            theta[i] = towards_zero(pull, threshold) / inner_prod(c, c);
            r -= theta[i] * c;
        }
    }
    return theta;
}
