/**
Build it: standardising

Give your descent from chapter 3 a round bowl. Column 0 of each design matrix here is the column of
ones, which standardising must leave alone. For a standard deviation, divide the sum of squares
by $N$, and not by $N - 1$.

There may be any number of features, each with its own mean and standard deviation. Before you write
`unstandardise`, work the example in "Back to the original units" on paper: $(5, 6, 2)$ must become
$(-41, 3, 4)$. Every weight changes, and every feature changes the bias.
*/
#include <build.hpp>

namespace chapter7 {

// The mean of each column.
Vector means_of(const Matrix& x) {
    not_written_yet();
}

// The standard deviation of each column.
Vector deviations_of(const Matrix& x) {
    not_written_yet();
}

// From each column but the first, subtracts its element of `means`, and divides by its element of
// `deviations`. Those are the training set's, whichever rows x holds.
Matrix standardise(Matrix x, const Vector& means, const Vector& deviations) {
    not_written_yet();
}

// Theta was fitted to standardised columns. Returns the parameters that make the same
// predictions from the raw ones.
Vector unstandardise(Vector theta, const Vector& means, const Vector& deviations) {
    not_written_yet();
}

} // namespace chapter7
