/**
Build it: prediction

Every chapter but chapter 10 has an exercise 0, in which you write its core from nothing but vectors
and matrices. The library's functions, such as `predict` and `mean`, are not there to call. The
builds add up: each calls your earlier ones, and by chapter 6 your own code makes the lecture's
tables. The functions are checked one at a time, from the top. When all are right, they are let
loose on the Pokémon.

Start with prediction. `Vector v(n, 0.0)` makes $n$ zeros, and `v[0]` is the first.
`Matrix m(n, p, 0.0)` makes $n$ rows of $p$ zeros, and `m(0, 1)` is in the first row and the second
column. Their sizes are `v.size()`, `m.size1()` and `m.size2()`. You can print either with
`std::cout`.
*/
#include <build.hpp>

namespace chapter1 {

// What the line with bias b and weight w predicts for the input x.
double predict_one(double b, double w, double x) {
    not_written_yet();
}

// The design matrix of a line. It has a row for each input: a 1, and then that input.
Matrix design(const Vector& x) {
    not_written_yet();
}

// A prediction for each row of x, which may have any number of columns. Theta has a parameter
// for each column.
Vector predict(const Matrix& x, const Vector& theta) {
    not_written_yet();
}

} // namespace chapter1
