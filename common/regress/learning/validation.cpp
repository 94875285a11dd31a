#include <regress/learning/validation.hpp>

#include <regress/learning/loss.hpp>
#include <regress/support/error.hpp>

namespace regress {

Rows row_numbers(std::size_t count) {
    return all_but({}, count);
}

Rows all_but(const Rows& held, std::size_t count) {
    std::vector<bool> is_held(count);
    for (const std::size_t n : held) {
        is_held.at(n) = true;
    }
    Rows kept;
    for (std::size_t n = 0; n < count; ++n) {
        if (!is_held[n]) {
            kept.push_back(n);
        }
    }
    return kept;
}

std::vector<Rows> deal(const Rows& rows, std::size_t k) {
    std::vector<Rows> folds(k);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        folds[i % k].push_back(rows[i]);
    }
    return folds;
}

void require_each_row_once(const std::vector<Rows>& folds, std::size_t count) {
    Rows rows;
    for (const Rows& fold : folds) {
        rows.insert(rows.end(), fold.begin(), fold.end());
    }
    std::sort(rows.begin(), rows.end());
    if (rows != row_numbers(count)) {
        throw Error("cross-validation needs every row in exactly one fold");
    }
}

HeldOut hold_out(const Features& features, const Vector& y, const Rows& held, double lambda) {
    if (y.size() != features.x.size1()) {
        throw ublas::bad_size("validation needs one y for each row");
    }
    const Rows kept = all_but(held, y.size());
    if (kept.empty()) {
        return std::nullopt;
    }
    const Fit fit = least_squares(pick(features, kept), pick(y, kept), lambda);
    if (!fit.dependent.empty()) { // The kept rows cannot settle every parameter.
        return std::nullopt;
    }
    return residuals(pick(y, held), predict(pick(features, held), fit.theta));
}

HeldOut cross_validate(const Features& features, const Vector& y,
                       const std::vector<Rows>& folds, double lambda) {
    require_each_row_once(folds, y.size());
    Vector e(y.size());
    for (const Rows& fold : folds) {
        const HeldOut found = hold_out(features, y, fold, lambda);
        if (!found) {
            return std::nullopt;
        }
        for (std::size_t i = 0; i < fold.size(); ++i) {
            e[fold[i]] = (*found)[i];
        }
    }
    return e;
}

Vector leverages(const Features& features, double lambda) {
    const Matrix q = q_factor(features, lambda);
    Vector h(features.x.size1());
    for (std::size_t n = 0; n < h.size(); ++n) {
        h[n] = inner_prod(row(q, n), row(q, n));
    }
    return h;
}

HeldOut leave_one_out(const Features& features, const Vector& y, double lambda) {
    const Fit fit = least_squares(features, y, lambda);
    if (!fit.dependent.empty()) {
        return std::nullopt;
    }
    const Vector r = residuals(y, predict(features, fit.theta));
    const Vector h = leverages(features, lambda);
    Vector e(y.size());
    for (std::size_t n = 0; n < y.size(); ++n) {
        if (1 - h[n] > 1e-4) {
            e[n] = r[n] / (1 - h[n]);
        } else { // Too near to 0 / 0 to trust.
            const HeldOut refitted = hold_out(features, y, {n}, lambda);
            if (!refitted) {
                return std::nullopt;
            }
            e[n] = (*refitted)[0];
        }
    }
    return e;
}

} // namespace regress
