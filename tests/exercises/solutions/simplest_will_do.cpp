/**
This is a paired form of the "one-standard-error rule". Among the models that the data cannot
tell from the best, it takes the simplest, and so gives luck fewer chances to pick the winner.

Pairing matters. A model that is a little worse on every row has differences that hardly vary.
It is rightly turned down, even if its own error bar overlaps the best model's almost entirely.
*/
#include <exercise.hpp>

using namespace regress;

std::size_t simplest_will_do(const Matrix& e) {
    const Matrix squares = element_prod(e, e);
    const auto count = static_cast<double>(e.size1());
    std::size_t best = 0;
    for (std::size_t j = 1; j < squares.size2(); ++j) {
        if (sum(column(squares, j)) < sum(column(squares, best))) {
            best = j;
        }
    }
    for (std::size_t j = 0; j < best; ++j) {
        const Vector d = column(squares, j) - column(squares, best);
        const double spread = norm_2(d - Vector(d.size(), mean(d)));
        if (mean(d) <= spread / std::sqrt(count * (count - 1))) {
            return j;
        }
    }
    return best;
}
