/**
Stretch: a whole fold from one fit

The leverage formula leaves out one row. Extend it to a fold of any size.

A nudge to one target moves *every* prediction. The $N$ by $N$ matrix `h` records by how much:
raising target $m$ by 1 raises prediction $n$ by `h(n, m)`, so the leverages are on its
diagonal. The vector `r` holds the $N$ ordinary residuals. You are given neither features nor
targets, and so cannot refit.

Return the held-out residuals of the rows in `fold`, in that order, when they are all left out
together. The fold has at least one row, and the fit without it is never singular.

Repeat the chapter's argument, and you will get as many simultaneous equations as the fold has
rows. To solve $A \mathbf e = \mathbf b$ for a square `Matrix a` of size $k$, you may use
`least_squares({a, std::vector<Term>(k)}, b).theta`.
*/
#include <exercise.hpp>

using namespace regress;

Vector leave_many_out(const Matrix& h, const Vector& r, const Rows& fold) {
    not_written_yet();
}
