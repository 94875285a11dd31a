// What every "Build it" exercise includes: vectors and matrices, and the functions of the builds
// themselves. A call to an earlier one runs the reader's version if that is solved.
#pragma once

#include "exercise.hpp"

using regress::Labels;
using regress::Matrix;
using regress::not_written_yet;
using regress::Rows;
using regress::Vector;
using regress::vector_of;

namespace chapter1 {
double predict_one(double b, double w, double x);
Matrix design(const Vector& x);
Vector predict(const Matrix& x, const Vector& theta);
} // namespace chapter1

namespace chapter2 {
double squared_loss(const Vector& y, const Vector& y_hat);
double rmse(const Vector& y, const Vector& y_hat);
Vector grid_search(const Vector& x, const Vector& y, const Vector& biases,
                   const Vector& weights);
} // namespace chapter2

namespace chapter3 {
Vector gradient(const Matrix& x, const Vector& y, const Vector& theta);
Vector descend(const Matrix& x, const Vector& y, Vector theta, double rate, std::size_t steps);
Vector adagrad(const Matrix& x, const Vector& y, Vector theta, double rate, std::size_t steps);
} // namespace chapter3

namespace chapter4 {
Matrix polynomial(const Vector& x, std::size_t degree);
Vector solve(Matrix a, Vector c);
Vector least_squares(const Matrix& x, const Vector& y);
Matrix sweep(const Vector& train_x, const Vector& train_y, const Vector& test_x,
             const Vector& test_y, std::size_t highest);
} // namespace chapter4

namespace chapter5 {
Matrix indicators(const Labels& species, const Labels& levels);
Matrix scale_rows(Matrix m, const Vector& v);
Matrix side_by_side(const Matrix& left, const Matrix& right);
Matrix species_lines(const Labels& species, const Labels& levels, const Vector& cp);
Matrix full_model(const Labels& species, const Labels& levels, const Vector& cp,
                  const std::vector<Vector>& shared);
} // namespace chapter5

namespace chapter6 {
double ridge_loss(const Matrix& x, const Vector& y, const Vector& theta, double lambda,
                  std::size_t biases);
Vector ridge(const Matrix& x, const Vector& y, double lambda, std::size_t biases);
} // namespace chapter6

namespace chapter7 {
Vector means_of(const Matrix& x);
Vector deviations_of(const Matrix& x);
Matrix standardise(Matrix x, const Vector& means, const Vector& deviations);
Vector unstandardise(Vector theta, const Vector& means, const Vector& deviations);
} // namespace chapter7

namespace chapter8 {
Matrix predictions_in_worlds(const std::vector<Vector>& xs, const std::vector<Vector>& ys,
                             std::size_t degree, const Vector& test_x);
double squared_bias(const Matrix& predictions, const Vector& y_star);
double variance(const Matrix& predictions);
} // namespace chapter8

namespace chapter9 {
std::vector<Rows> deal(const Rows& rows, std::size_t k);
double held_out_loss(const Matrix& x, const Vector& y, const Rows& held, double lambda,
                     std::size_t biases);
double cross_validate(const Matrix& x, const Vector& y, const std::vector<Rows>& folds,
                      double lambda, std::size_t biases);
} // namespace chapter9

namespace chapter11 {
Matrix multipliers(const Matrix& x);
Vector leverages(const Matrix& x);
Vector classical_errors(const Matrix& x, const Vector& y);
Vector robust_errors(const Matrix& x, const Vector& y);
} // namespace chapter11

namespace chapter12 {
Rows usable_hours(const Vector& series, std::size_t lags, std::size_t horizon);
Matrix lag_matrix(const Vector& series, const Rows& hours, std::size_t lags);
double persistence_rmse(const Vector& series, const Rows& hours, std::size_t horizon);
Vector forecast(const Matrix& x, const Vector& y, const Matrix& new_x, double lambda);
double validate_forwards(const Matrix& x, const Vector& y, const Rows& hours,
                         std::size_t horizon, const Rows& cuts, double lambda);
} // namespace chapter12
