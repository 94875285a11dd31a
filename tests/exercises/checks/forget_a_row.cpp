#include <check.hpp>

using namespace regress;
using namespace regress::check;

Matrix forget_row(Matrix r, Vector v);

namespace {

// The triangle R with these sums of products RᵀR, by Cholesky's method.
Matrix triangle_with(Matrix sums) {
    Matrix r(sums.size1(), sums.size1(), 0.0);
    for (std::size_t i = 0; i < r.size1(); ++i) {
        for (std::size_t j = i; j < r.size1(); ++j) {
            r(i, j) = sums(i, j) / std::sqrt(sums(i, i));
        }
        sums -= outer_prod(row(r, i), row(r, i));
    }
    return r;
}

void try_on(const Matrix& others, const Vector& v) {
    const Matrix sums = prod(trans(others), others);
    const Matrix r = triangle_with(sums + outer_prod(v, v));
    Trial("forget_row")
        .given("r", r)
        .given("v", v)
        .within(1e-6)
        .mistake(triangle_with(sums + 2 * outer_prod(v, v)), "That absorbs the row once more.")
        .mistake(r, "The triangle is unchanged.")
        .otherwise(v.size() == 1
                       ? "With one column, the triangle holds that column's length."
                       : "Whatever one row of the triangle does not take from v must be passed "
                         "on to the rows below. Mix old entries only.")
        .expect(triangle_with(sums), [&] { return forget_row(r, v); });
}

} // namespace

BOOST_AUTO_TEST_CASE(one_column_then_seeded_tables) {
    try_on(Matrix(1, 1, 4.0), vector_of({3}));
    Matrix two(2, 2);
    column(two, 0) = vector_of({4, 0});
    column(two, 1) = vector_of({1, 2});
    try_on(two, vector_of({3, 2}));
    try_on(two, vector_of({0, -2}));
    Generator generator(1);
    for (std::size_t size = 2; size <= 7; ++size) {
        Matrix others(3 * size, size);
        for (std::size_t j = 0; j < size; ++j) {
            column(others, j) = real_numbers(generator, others.size1(), -3, 5);
        }
        try_on(others, real_numbers(generator, size, -3, 5));
    }
}

// wrong: absorbs the row once more
// - 1 - s * s
// + 1 + s * s
// - old - s * v[j]
// + old + s * v[j]

// wrong: Mix old entries only
// - s * old
// + s * r(i, j)
