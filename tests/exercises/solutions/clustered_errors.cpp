/**
Dropping each group in turn is called the *jackknife*. Rows that share their luck pull the same way,
so their moves add up before they are squared, and the error grows as it should. It even sees
through the copies of exercise 11.1, if each is grouped with its original. The sum now has only a
term for each group, so take $t^*$ for one degree of freedom fewer than there are groups.
*/
#include <exercise.hpp>

using namespace regress;

Vector clustered_errors(const Features& features, const Vector& y,
                        const std::vector<Rows>& groups) {
    const Vector theta = least_squares(features, y).theta;
    Vector variances(theta.size(), 0.0);
    for (const Rows& group : groups) {
        Rows kept;
        for (std::size_t n = 0; n < y.size(); ++n) {
            if (std::count(group.begin(), group.end(), n) == 0) {
                kept.push_back(n);
            }
        }
        const Vector move = least_squares(pick(features, kept), pick(y, kept)).theta - theta;
        variances += element_prod(move, move);
    }
    return each(variances, [](double variance) { return std::sqrt(variance); });
}
