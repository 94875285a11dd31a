#include <regress/learning/least_squares.hpp>

#include <regress/learning/qr.hpp>
#include <regress/support/error.hpp>

#include <cmath>

namespace regress {

namespace {

// X with one more row for each weight, which holds sqrt(lambda) under that weight. Its target is
// 0, so its squared residual is the weight's penalty, lambda * w * w.
Matrix with_penalty_rows(const Features& features, double lambda) {
    if (!(lambda >= 0)) {
        throw Error("lambda must be 0 or more");
    }
    if (lambda == 0) {
        return features.x;
    }
    const std::size_t rows = features.x.size1();
    const std::size_t columns = features.x.size2();
    Matrix x(rows + columns, columns, 0.0);
    noalias(subrange(x, 0, rows, 0, columns)) = features.x;
    for (std::size_t j = 0; j < columns; ++j) {
        if (features.terms.at(j).role == Role::weight) {
            x(rows + j, j) = std::sqrt(lambda);
        }
    }
    return x;
}

} // namespace

Fit least_squares(const Features& features, const Vector& y, double lambda) {
    if (y.empty() || y.size() != features.x.size1()) {
        throw ublas::bad_size("least squares needs one y for each row, and at least one row");
    }
    if (!std::isfinite(norm_1(y))) {
        throw Error("an observed value is too large to compute with");
    }
    const Matrix x = with_penalty_rows(features, lambda);
    Vector targets = y;
    targets.resize(x.size1()); // The new ones are 0.

    const QR qr = factorise(x);
    const Vector solved = back_substitute(qr.r, take_out(qr.q, targets));

    Fit fit{Vector(x.size2(), 0.0), qr.q.size(), qr.dependent};
    std::size_t next = 0;
    for (std::size_t j = 0; j < x.size2(); ++j) {
        if (!std::binary_search(qr.dependent.begin(), qr.dependent.end(), j)) {
            fit.theta[j] = solved[next++];
        }
    }
    return fit;
}

Vector unique_fit(const Features& features, const Vector& y, const std::string& origin,
                  double lambda) {
    const Fit fit = least_squares(features, y, lambda);
    if (!fit.dependent.empty()) {
        throw Error(origin + ": too few rows, or too few different ones, for a model with " +
                    std::to_string(features.terms.size()) + " parameters: " +
                    std::to_string(y.size()) + (y.size() == 1 ? " row" : " rows") +
                    " cannot tell '" + features.terms[fit.dependent.front()].name +
                    "' from the features before it, to a double's precision");
    }
    return fit.theta;
}

Matrix q_factor(const Features& features, double lambda) {
    const Matrix x = with_penalty_rows(features, lambda);
    const QR qr = factorise(x);
    Matrix q(x.size1(), qr.q.size());
    for (std::size_t k = 0; k < qr.q.size(); ++k) {
        noalias(column(q, k)) = qr.q[k];
    }
    return q;
}

} // namespace regress
