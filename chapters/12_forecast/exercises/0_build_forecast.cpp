/**
Build it: a forecast

Take a series to a forecast with code that is all your own. A series is a `Vector` in which element
`t` is the reading at hour `t`, and `std::isnan` tells a gap. Standardise with your
`chapter7::means_of`, `chapter7::deviations_of` and `chapter7::standardise`, fit with your
`chapter6::ridge`, and predict with your `chapter1::predict`. `regress::pick(x, rows)` copies the
chosen rows of a matrix or a vector.
*/
#include <build.hpp>

namespace chapter12 {

// In order, the hours t that have all of lags 0 to `lags` - 1, and a target at t + horizon.
Rows usable_hours(const Vector& series, std::size_t lags, std::size_t horizon) {
    not_written_yet();
}

// A row for each of these usable hours. Column k holds lag k, and there is no column of ones.
Matrix lag_matrix(const Vector& series, const Rows& hours, std::size_t lags) {
    not_written_yet();
}

// The RMSE of "the same as now", over these usable hours.
double persistence_rmse(const Vector& series, const Rows& hours, std::size_t horizon) {
    not_written_yet();
}

// Standardises, fits ridge to x and y, and predicts the rows of new_x. Column 0 of both matrices
// is ones, for the one bias. If a column's standard deviation is 0, divide by 1 in its place.
Vector forecast(const Matrix& x, const Vector& y, const Matrix& new_x, double lambda) {
    not_written_yet();
}

// Row n of x and y is for the hour hours[n]. There is a round for each two neighbouring `cuts`,
// a and b. It trains on the rows whose target comes before hour a. It holds out those whose own
// hour is a or later, and whose target comes before hour b. Returns the RMSE of forecast() on all
// the held rows together.
double validate_forwards(const Matrix& x, const Vector& y, const Rows& hours,
                         std::size_t horizon, const Rows& cuts, double lambda) {
    not_written_yet();
}

} // namespace chapter12
