#include <regress/learning/least_squares.hpp>

#include <regress/support/blas.hpp>
#include <regress/support/error.hpp>

#include <cblas.h>
#include <fmt/core.h>
#include <lapacke.h>

#include <cmath>
#include <limits>

namespace regress {

namespace {

double* column_start(Matrix& m, std::size_t j) {
    return m.data().begin() + j * m.size1();
}

// The matrix [X y], with one more row for each weight. That row holds sqrt(lambda) under the
// weight and 0 under y, so its squared residual is the weight's penalty, lambda * w * w.
Matrix with_penalty_rows(const Features& features, const Vector& y, double lambda) {
    const std::size_t n = features.x.size1();
    const std::size_t p = features.x.size2();
    Matrix a(lambda > 0 ? n + p : n, p + 1, 0.0);
    for (std::size_t j = 0; j < p; ++j) {
        std::copy_n(features.x.data().begin() + j * n, n, column_start(a, j));
        if (lambda > 0 && features.terms[j].role == Role::weight) {
            a(n + j, j) = std::sqrt(lambda);
        }
    }
    std::copy_n(y.data().begin(), n, column_start(a, p));
    return a;
}

// Scales every column but the last to unit length, and returns what each was divided by.
Vector normalise_columns(Matrix& a) {
    const auto rows = static_cast<int>(a.size1());
    Vector lengths(a.size2() - 1);
    for (std::size_t j = 0; j < lengths.size(); ++j) {
        const double length = cblas_dnrm2(rows, column_start(a, j), 1);
        lengths[j] = std::isnormal(length) ? length : 1;
        cblas_dscal(rows, 1 / lengths[j], column_start(a, j), 1);
    }
    return lengths;
}

// The first `rank` columns of `a` hold R. This is the combination of the columns behind them
// that comes closest to column j.
Vector closest_combination(Matrix& a, std::size_t rank, std::size_t j) {
    Vector c(rank);
    std::copy_n(column_start(a, j), rank, c.data().begin());
    for (std::size_t k = rank; k-- > 0;) { // Solves R c = column j, from the last row up.
        c[k] /= column_start(a, k)[k];
        cblas_daxpy(static_cast<int>(k), -c[k], column_start(a, k), 1, c.data().begin(), 1);
    }
    return c;
}

// Whether what the first `rank` columns leave of column j is mere rounding error. That error
// grows with the coefficients that cancel the rest.
bool is_dependent(Matrix& a, std::size_t rank, std::size_t j) {
    const double tolerance = std::numeric_limits<double>::epsilon() *
                             static_cast<double>(std::max(a.size1(), a.size2()));
    const double left_over =
        cblas_dnrm2(static_cast<int>(a.size1() - rank), column_start(a, j) + rank, 1);
    return left_over <= tolerance * (1 + norm_2(closest_combination(a, rank, j)));
}

// One Householder step: column j becomes column `rank` of R, and later columns turn with it.
void reflect(Matrix& a, std::size_t rank, std::size_t j) {
    const auto height = static_cast<int>(a.size1() - rank);
    double* below = column_start(a, j) + rank;
    double diagonal = *below;
    double tau = 0;
    LAPACKE_dlarfg_work(height, &diagonal, below + 1, 1, &tau);
    *below = 1;
    for (std::size_t k = j + 1; k < a.size2(); ++k) {
        double* later = column_start(a, k) + rank;
        cblas_daxpy(height, -tau * cblas_ddot(height, below, 1, later, 1), below, 1, later, 1);
    }
    *below = diagonal;
    if (j != rank) {
        std::copy_n(column_start(a, j), rank + 1, column_start(a, rank));
    }
}

} // namespace

Fit least_squares(const Features& features, const Vector& y, double lambda) {
    if (y.empty() || y.size() != features.x.size1()) {
        throw ublas::bad_size("least squares needs one y for each row, and at least one row");
    }
    if (!(lambda >= 0)) {
        throw Error(fmt::format("lambda must be 0 or more, not {}", lambda));
    }
    Matrix a = with_penalty_rows(features, y, lambda);
    if (!std::all_of(a.data().begin(), a.data().end(),
                     [](double value) { return std::isfinite(value); })) {
        throw Error("a feature or an observed value is too large to compute with");
    }
    const Vector lengths = normalise_columns(a);

    // All of this works on single columns, which needs no turn_at_blas() and so suits threads.
    // Columns are taken in order, unpivoted, so the later of two equal columns is the dependent.
    const std::size_t p = lengths.size();
    Fit fit{Vector(p, 0.0), 0, {}};
    std::vector<std::size_t> kept;
    for (std::size_t j = 0; j < p; ++j) {
        if (is_dependent(a, fit.rank, j)) {
            fit.dependent.push_back(j);
        } else {
            reflect(a, fit.rank++, j);
            kept.push_back(j);
        }
    }
    const Vector scaled = closest_combination(a, fit.rank, p);
    for (std::size_t k = 0; k < fit.rank; ++k) {
        fit.theta[kept[k]] = scaled[k] / lengths[kept[k]];
    }
    return fit;
}

Vector unique_fit(const Features& features, const Vector& y, const std::string& origin,
                  double lambda) {
    const Fit fit = least_squares(features, y, lambda);
    if (!fit.dependent.empty()) {
        throw Error(fmt::format(
            "{}: too few rows, or too few different ones, for a model with {} parameters: "
            "{} row{} cannot tell '{}' from the features before it, to a double's precision",
            origin, features.terms.size(), y.size(), y.size() == 1 ? "" : "s",
            features.terms[fit.dependent.front()].name));
    }
    return fit.theta;
}

Matrix q_factor(const Features& features, double lambda) {
    Matrix q = with_penalty_rows(features, Vector(features.x.size1(), 0.0), lambda);
    q.resize(q.size1(), features.x.size2()); // Without the column for y.
    if (q.size1() < q.size2()) {
        throw ublas::bad_size("Q needs at least as many rows as columns");
    }
    const auto rows = static_cast<int>(q.size1());
    const auto columns = static_cast<int>(q.size2());
    Vector reflectors(q.size2());
    double* entries = q.data().begin();
    double* tau = reflectors.data().begin();
    const auto turn = turn_at_blas();
    if (LAPACKE_dgeqrf(LAPACK_COL_MAJOR, rows, columns, entries, rows, tau) != 0 ||
        LAPACKE_dorgqr(LAPACK_COL_MAJOR, rows, columns, columns, entries, rows, tau) != 0) {
        throw Error("a feature is too large to compute with");
    }
    return q;
}

} // namespace regress
