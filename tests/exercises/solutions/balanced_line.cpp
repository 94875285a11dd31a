/**
The residuals add up to Σy − Nb − wΣx, which is zero when b = mean(y) − w mean(x). So a balanced
line passes through the average point. There is one for every weight, absurd ones included, so
the sum of the residuals cannot tell a good line from a bad one. The next chapter needs a better
score.
*/
#include <exercise.hpp>

using namespace regress;

Line balanced_line(const Vector& x, const Vector& y, double w) {
    return {mean(y) - w * mean(x), w};
}
