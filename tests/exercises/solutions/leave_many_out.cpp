/**
Lower each target in the fold by its held-out residual $e$. Those rows then lie on the curve
that was fitted without them, so that curve is the best for all the rows. The nudges add up, and
for each row $n$ of the fold they give $e^{(n)} = r^{(n)} + \sum_m h_{nm} e^{(m)}$, summed over
the fold. With one row, this is the chapter's formula.

The entries off the diagonal are the rows' support for each other. Two near-copies each have a
small leave-one-out residual, because the other stays behind to speak for it. Only leaving out
both shows how little the remaining rows know about them.
*/
#include <exercise.hpp>

using namespace regress;

Vector leave_many_out(const Matrix& h, const Vector& r, const Rows& fold) {
    const std::size_t k = fold.size();
    Matrix a = ublas::identity_matrix<double>(k);
    for (std::size_t i = 0; i < k; ++i) {
        for (std::size_t j = 0; j < k; ++j) {
            a(i, j) -= h(fold[i], fold[j]);
        }
    }
    return least_squares({a, std::vector<Term>(k)}, pick(r, fold)).theta;
}
