#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector predict_all(const Matrix& x, double b, const Vector& w);

BOOST_AUTO_TEST_CASE(one_example_then_several) {
    Generator generator(4);
    for (const std::size_t rows : Rows{1, 3, 8}) {
        for (const std::size_t columns : Rows{2, 1, 5, 0}) {
            Matrix x(rows, columns);
            for (std::size_t n = 0; n < rows; ++n) {
                row(x, n) = whole_numbers(generator, columns, 1, 6);
            }
            const Vector w = whole_numbers(generator, columns, 1, 4);
            const double b = 100 * whole_numbers(generator, 1, 1, 5)[0];
            const auto with_bias = [&](double bias) -> Vector {
                return times(x, w) + Vector(rows, bias);
            };
            const auto running_total = [](Vector v) {
                std::partial_sum(v.begin(), v.end(), v.begin());
                return v;
            };
            const char* runs_on = "Each prediction includes the one before it.";
            Trial("predict_all")
                .given("x", x)
                .given("b", b)
                .given("w", w)
                .mistake(with_bias(0), "The bias is left out.")
                .mistake(with_bias(b * static_cast<double>(columns)),
                         "The bias is counted once for each feature.")
                .mistake(running_total(with_bias(b)), runs_on)
                .mistake(running_total(with_bias(0)) + Vector(rows, b), runs_on)
                .expect(with_bias(b), [&] { return predict_all(x, b, w); });
        }
    }
}

// wrong: once for each feature
// - double total = b;
// + double total = 0;
// - total += w[i]
// + total += b + w[i]

// wrong: includes the one before
// - double total = b;
// + double total = n == 0 ? b : y_hat[n - 1] + b;
