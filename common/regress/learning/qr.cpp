#include <regress/learning/qr.hpp>

#include <regress/support/error.hpp>

#include <cmath>
#include <limits>

namespace regress {

namespace {

// The length of v, found without squaring any number so large or small that it would be lost.
double length_of(const Vector& v) {
    const double unit = norm_inf(v);
    return unit > 0 ? unit * norm_2(v / unit) : norm_1(v);
}

// How much of column j rounding alone may leave, once its `parts` along Q are taken out.
// Cancelling large multiples of the earlier columns leaves a large error.
double rounding_error(const Matrix& x, std::size_t j, const QR& qr, const Vector& parts) {
    const double length = length_of(column(x, j));
    if (!std::isfinite(length)) {
        throw Error("a feature or an observed value is too large to compute with");
    }
    Vector cancelled = back_substitute(qr.r, parts);
    for (std::size_t k = 0; k < cancelled.size(); ++k) {
        cancelled[k] *= length_of(qr.r[k]); // As long as the column of X that it stands for.
    }
    const auto operations = static_cast<double>(std::max(x.size1(), x.size2() + 1));
    return std::numeric_limits<double>::epsilon() * operations *
           (length + length_of(cancelled));
}

} // namespace

Vector take_out(const std::vector<Vector>& q, Vector& v) {
    Vector parts(q.size(), 0.0);
    for (int pass = 0; pass < 2; ++pass) { // The second takes out what rounding left behind.
        for (std::size_t k = 0; k < q.size(); ++k) {
            const double part = inner_prod(q[k], v);
            noalias(v) -= part * q[k];
            parts[k] += part;
        }
    }
    return parts;
}

Vector back_substitute(const std::vector<Vector>& r, Vector c) {
    for (std::size_t k = r.size(); k-- > 0;) { // From the last equation up.
        c[k] /= r[k][k];                       // Now c[k] is unknown number k,
        for (std::size_t i = 0; i < k; ++i) {  // which leaves the equations above.
            c[i] -= c[k] * r[k][i];
        }
    }
    return c;
}

QR factorise(const Matrix& x) {
    QR qr;
    for (std::size_t j = 0; j < x.size2(); ++j) {
        Vector v = column(x, j);
        Vector parts = take_out(qr.q, v);
        const double left = length_of(v);
        if (left <= rounding_error(x, j, qr, parts)) {
            qr.dependent.push_back(j); // It adds nothing to the earlier columns.
        } else {
            parts.resize(parts.size() + 1);
            parts[parts.size() - 1] = left; // The diagonal of R.
            qr.r.push_back(parts);
            qr.q.emplace_back(v / left);
        }
    }
    return qr;
}

} // namespace regress
