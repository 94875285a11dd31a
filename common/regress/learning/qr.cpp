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
        c[k] /= r[k][k];
        for (std::size_t i = 0; i < k; ++i) {
            c[i] -= c[k] * r[k][i];
        }
    }
    return c;
}

QR factorise(const Matrix& x) {
    const double rounding = std::numeric_limits<double>::epsilon() *
                            static_cast<double>(std::max(x.size1(), x.size2() + 1));
    QR qr;
    Vector lengths(x.size2(), 0.0); // Of the columns that are kept.
    for (std::size_t j = 0; j < x.size2(); ++j) {
        Vector v = column(x, j);
        const double length = length_of(v);
        if (!std::isfinite(length)) {
            throw Error("a feature or an observed value is too large to compute with");
        }
        Vector parts = take_out(qr.q, v);
        const double left = length_of(v);

        // Cancelling large multiples of the earlier columns leaves a large rounding error.
        const std::size_t rank = qr.q.size();
        const Vector cancelled =
            element_prod(back_substitute(qr.r, parts), subrange(lengths, 0, rank));
        if (left <= rounding * (length + length_of(cancelled))) {
            qr.dependent.push_back(j);
            continue;
        }
        parts.resize(rank + 1);
        parts[rank] = left;
        lengths[rank] = length;
        qr.q.emplace_back(v / left);
        qr.r.push_back(parts);
    }
    return qr;
}

} // namespace regress
