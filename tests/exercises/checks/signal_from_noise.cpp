#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector recipe_misses(const Matrix& x, const Vector& y);

namespace {

// The misses, when the held-out row has a say in the choice of column, in the weight, or in
// neither.
Vector misses_of(const Matrix& x, const Vector& y, bool in_choice, bool in_weight) {
    const Vector products = transposed_times(x, y);
    const Vector squares = transposed_times(element_prod(x, x), Vector(y.size(), 1.0));
    Vector misses(y.size());
    for (std::size_t n = 0; n < y.size(); ++n) {
        double most = -1;
        for (std::size_t j = 0; j < x.size2(); ++j) {
            const double xy = products[j] - x(n, j) * y[n];
            const double xx = squares[j] - x(n, j) * x(n, j);
            const double gain =
                in_choice ? products[j] * products[j] / squares[j] : xy * xy / xx;
            if (gain > most) {
                most = gain;
                misses[n] = y[n] - x(n, j) * (in_weight ? products[j] / squares[j] : xy / xx);
            }
        }
    }
    return misses;
}

Matrix noise(Generator& generator, std::size_t rows, std::size_t columns) {
    Matrix x(rows, columns);
    for (std::size_t j = 0; j < columns; ++j) {
        column(x, j) = real_numbers(generator, rows, -1, 1);
    }
    return x;
}

void try_on(const Matrix& x, const Vector& y) {
    const Vector right = misses_of(x, y, false, false);
    Trial("recipe_misses")
        .given("x", x)
        .given("y", y)
        .mistake(misses_of(x, y, true, false),
                 "The held-out row still has a say in which column is chosen.")
        .mistake(misses_of(x, y, false, true), "The weight is fitted with the held-out row.")
        .mistake(-right, "The sign is flipped: a residual is observed minus predicted.")
        .otherwise("Each round must carry out the whole recipe on the other rows alone.")
        .expect(right, [&] { return recipe_misses(x, y); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_tables) {
    Matrix x(3, 2);
    column(x, 0) = vector_of({1, 2, 1});
    column(x, 1) = vector_of({2, 1, 4});
    try_on(x, vector_of({2, 4, 9}));
    Generator generator(1);
    for (std::size_t rows = 3; rows <= 12; ++rows) {
        const Matrix table = noise(generator, rows, 3 * rows - 8);
        try_on(table, real_numbers(generator, rows, -1, 1));
    }
}

// What the task and the solution say about noise.
BOOST_AUTO_TEST_CASE(only_the_leak_finds_a_signal_in_noise) {
    Generator generator(2);
    double leaky = 0;
    double zero = 0;
    double sealed = 0;
    for (int table = 0; table < 10; ++table) {
        const Matrix x = noise(generator, 12, 200);
        const Vector y = real_numbers(generator, 12, -1, 1);
        leaky += norm_2(misses_of(x, y, true, false));
        sealed += norm_2(misses_of(x, y, false, false));
        zero += norm_2(y);
    }
    BOOST_TEST((leaky < 0.8 * zero && zero < sealed));
}

// wrong: which column is chosen
// - best_column(kept_x, kept_y)
// + best_column(x, y)

// wrong: weight is fitted with
// - inner_prod(v, kept_y) / inner_prod(v, v);
// + inner_prod(column(x, chosen), y) / inner_prod(column(x, chosen), column(x, chosen));
