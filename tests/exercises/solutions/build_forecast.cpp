/**
Because `forecast` learns its scaling from the rows that it is trained on, no round of the validation
can leak through it. A row that straddles a cut is held out by no round. It joins the training rows
only in the next one, when its target is past.
*/
#include <build.hpp>

namespace chapter12 {

Rows usable_hours(const Vector& series, std::size_t lags, std::size_t horizon) {
    Rows hours;
    for (std::size_t t = lags - 1; t + horizon < series.size(); ++t) {
        bool complete = !std::isnan(series[t + horizon]);
        for (std::size_t k = 0; k < lags; ++k) {
            complete = complete && !std::isnan(series[t - k]);
        }
        if (complete) {
            hours.push_back(t);
        }
    }
    return hours;
}

Matrix lag_matrix(const Vector& series, const Rows& hours, std::size_t lags) {
    Matrix x(hours.size(), lags, 0.0);
    for (std::size_t n = 0; n < hours.size(); ++n) {
        for (std::size_t k = 0; k < lags; ++k) {
            x(n, k) = series[hours[n] - k];
        }
    }
    return x;
}

double persistence_rmse(const Vector& series, const Rows& hours, std::size_t horizon) {
    double total = 0;
    for (const std::size_t t : hours) {
        total += std::pow(series[t + horizon] - series[t], 2);
    }
    return std::sqrt(total / static_cast<double>(hours.size()));
}

Vector forecast(const Matrix& x, const Vector& y, const Matrix& new_x, double lambda) {
    const Vector means = chapter7::means_of(x);
    Vector deviations = chapter7::deviations_of(x);
    std::replace(deviations.begin(), deviations.end(), 0.0, 1.0);
    const Vector theta =
        chapter6::ridge(chapter7::standardise(x, means, deviations), y, lambda, 1);
    return chapter1::predict(chapter7::standardise(new_x, means, deviations), theta);
}

double validate_forwards(const Matrix& x, const Vector& y, const Rows& hours,
                         std::size_t horizon, const Rows& cuts, double lambda) {
    using regress::pick;
    double loss = 0;
    double rows = 0;
    for (std::size_t k = 0; k + 1 < cuts.size(); ++k) {
        Rows train;
        Rows held;
        for (std::size_t n = 0; n < hours.size(); ++n) {
            const std::size_t target = hours[n] + horizon;
            if (target < cuts[k]) {
                train.push_back(n);
            }
            if (hours[n] >= cuts[k] && target < cuts[k + 1]) {
                held.push_back(n);
            }
        }
        const Vector y_hat = forecast(pick(x, train), pick(y, train), pick(x, held), lambda);
        loss += chapter2::squared_loss(pick(y, held), y_hat);
        rows += static_cast<double>(held.size());
    }
    return std::sqrt(loss / rows);
}

} // namespace chapter12
