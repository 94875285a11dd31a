/**
We want the sums of products of the triangle, less those of $v$. Replacing a row $a$ and $v$ by
$(a - s v) / c$ and $(v - s a) / c$, where $c^2 = 1 - s^2$, leaves every $a_i a_j - v_i v_j$
alone: the mixed terms cancel, and the rest gains the factor $(1 - s^2) / c^2$, which is 1.
Choose $s$ to make the first remaining entry of $v$ zero. After one such step for each row, $v$ is
gone and the triangle is the answer.

The step is called a *hyperbolic rotation*. An ordinary rotation keeps $a_i a_j + v_i v_j$ instead,
and adds a row in the same way, so the two together can fit a window that slides along a stream
of data. Forgetting is the riskier half. If the row was nearly all that settled some parameter,
then $c$ is nearly 0, as $1 - h$ was in chapter 9, and dividing by it magnifies rounding errors.
*/
#include <exercise.hpp>

using namespace regress;

Matrix forget_row(Matrix r, Vector v) {
    for (std::size_t i = 0; i < r.size1(); ++i) {
        const double s = v[i] / r(i, i);
        const double c = std::sqrt(1 - s * s);
        for (std::size_t j = i; j < r.size1(); ++j) {
            const double old = r(i, j);
            r(i, j) = (old - s * v[j]) / c;
            v[j] = (v[j] - s * old) / c;
        }
    }
    return r;
}
