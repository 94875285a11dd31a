// Counting the digits that a solver gets right, against arithmetic with fifty of them.
#pragma once

#include <regress/regress.hpp>

#include <boost/multiprecision/cpp_bin_float.hpp>

namespace regress {

struct Solution {
    Vector theta;
    Matrix inverse; // Of the transpose of X times X.
};

// Chapter 4's elimination, in any type of number. Each equation carries a row of the identity
// matrix along, which ends as a row of the inverse. uBLAS is left out to save compile time.
template <class Number>
Solution normal_equations(const Matrix& x, const Vector& y) {
    const std::size_t p = x.size2();
    std::vector<std::vector<Number>> equations(p, std::vector<Number>(2 * p + 1, Number(0)));
    for (std::size_t n = 0; n < y.size(); ++n) {
        std::vector<Number> example(p + 1, Number(y[n]));
        std::copy_n(row(x, n).begin(), p, example.begin());
        for (std::size_t i = 0; i < p; ++i) {
            for (std::size_t j = 0; j <= p; ++j) {
                equations[i][j] += example[i] * example[j];
            }
        }
    }
    for (std::size_t i = 0; i < p; ++i) {
        equations[i][p + 1 + i] = 1;
        const Number pivot = equations[i][i];
        for (Number& entry : equations[i]) {
            entry /= pivot;
        }
        for (std::size_t k = 0; k < p; ++k) {
            const Number multiple = equations[k][i];
            for (std::size_t j = 0; k != i && j <= 2 * p; ++j) {
                equations[k][j] -= multiple * equations[i][j];
            }
        }
    }
    Solution solution{Vector(p), Matrix(p, p)};
    for (std::size_t i = 0; i < p; ++i) {
        solution.theta[i] = static_cast<double>(equations[i][p]);
        for (std::size_t j = 0; j < p; ++j) {
            solution.inverse(i, j) = static_cast<double>(equations[i][p + 1 + j]);
        }
    }
    return solution;
}

// The condition number of the Hessian, for columns of similar size.
inline double condition_number(const Features& features) {
    const Vector c = curvatures(features);
    return largest(c) / smallest(c);
}

// The true answer to one least-squares problem.
class Referee {
public:
    Referee(const Features& features, const Vector& y)
        : features_(features), lengths_(features.terms.size()),
          exact_(normal_equations<boost::multiprecision::cpp_bin_float_50>(features.x, y)) {
        for (std::size_t i = 0; i < lengths_.size(); ++i) {
            lengths_[i] = norm_2(column(features.x, i));
        }
    }

    // A double can lose the smallest curvature of raw powers altogether, so that one is taken
    // from the largest eigenvalue of the exact inverse.
    [[nodiscard]] double condition() const {
        return curvatures(features_)[0] / 2 * singular_values(exact_.inverse)[0];
    }

    [[nodiscard]] Features unit_columns() const {
        return scaled(features_, {0 * lengths_, lengths_});
    }

    // From 0 to 16. Each parameter counts in proportion to the length of its column.
    [[nodiscard]] double digits(const Vector& theta) const {
        const double error = norm_2(element_prod(theta - exact_.theta, lengths_));
        const double size = norm_2(element_prod(exact_.theta, lengths_));
        if (error <= 1e-16 * size) {
            return 16;
        }
        return error < size ? std::log10(size / error) : 0;
    }

    // The same for parameters that were fitted to unit_columns().
    [[nodiscard]] double digits_from_unit_columns(const Vector& theta) const {
        return digits(element_div(theta, lengths_));
    }

private:
    Features features_;
    Vector lengths_;
    Solution exact_;
};

} // namespace regress
