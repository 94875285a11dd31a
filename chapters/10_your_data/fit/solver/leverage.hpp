/// @file
/// How hard each row pulls on a least-squares fit.
///
/// For a row x, let z = R⁻ᵀx. Its leverage is |z|², and R⁻¹z says how far each weight moves when
/// its target rises by 1. Going by way of z loses half as many digits as xᵀ(XᵀX)⁻¹x would.
#pragma once

#include "rows/batches.hpp"
#include "solver/solution.hpp"

#include <type_traits>

namespace regress::fit {

/// The matrices that a row is multiplied by. They have a row and a column for each feature but
/// the target, which are 0 unless it is kept, and more zeros up to #width. They are stored row
/// after row if #is_sparse, and otherwise in the strips that add_product() reads.
template <class Real>
struct Inverses {
    std::size_t features;   ///< How many there are.
    std::size_t width;      ///< A multiple of #tile_width.
    bool is_sparse;         ///< Whether a row is nearly all zeros, as with hundreds of levels.
    Aligned<Real> z_from_x; ///< R⁻¹.
    Aligned<double> pulls_from_z{}; ///< Its transpose, with columns scaled to length 1.
    Aligned<Real> pulls_from_x{};   ///< In place of that if #is_sparse: the two multiplied.

    /// Inverts the solution's R.
    Inverses(const Design& design, const Solution<Real>& solution,
             const std::vector<double>& sensitivities)
        : features(design.target()),
          width((features + tile_width - 1) / tile_width * tile_width),
          is_sparse(features > 8 * design.slots.size()), z_from_x(width * width) {
        const std::vector<std::size_t>& kept = solution.kept;
        Aligned<Real> transposed(width * width);
        for (std::size_t k = 0; k < kept.size(); ++k) {
            const std::vector<Real> column = solution.r.inverse_column(k);
            for (std::size_t i = 0; i <= k; ++i) {
                z_from_x[is_sparse ? kept[i] * width + kept[k] : in_strips(kept[i], kept[k])] =
                    column[i];
                transposed[in_strips(kept[k], kept[i])] = column[i] / sensitivities[i];
            }
        }
        if (is_sparse) {
            pulls_from_x.resize(width * width);
            times_lower(z_from_x.data(), transposed.data(), features, pulls_from_x.data());
        } else {
            pulls_from_z = Aligned<double>(transposed.begin(), transposed.end());
        }
    }

    /// Where a cell is in a matrix that is stored as strips of #tile_width columns.
    [[nodiscard]] std::size_t in_strips(std::size_t row, std::size_t column) const {
        return (column / tile_width * width + row) * tile_width + column % tile_width;
    }

    /// Adds the product of `count` rows and a lower triangular matrix, in strips, to `sums`.
    template <class Number>
    void times_lower(const Number* rows, const Number* lower, std::size_t count,
                     Number* sums) const {
        for (std::size_t j = 0; j < width; j += tile_width) {
            add_product<Number>({sums + j, width}, {rows + j, width},
                                {lower + in_strips(j, j), tile_width}, count, features - j);
        }
    }
};

/// Works out the leverages and pulls of one batch after another.
template <class Real>
class Leverages {
public:
    /// Both must outlast it.
    Leverages(const Design& design, const Inverses<Real>& inverses)
        : design_(design), inverses_(inverses), width_(inverses.width) {}

    /// The leverage of each of the batch's rows; NaN if a cell is missing.
    template <class Cell>
    const double* of(Batches<Cell>& batch) {
        zero(z_, batch.size() * width_);
        if (inverses_.is_sparse) {
            add_sparse_product(batch, inverses_.z_from_x, z_);
        } else {
            zero(x_, z_.size());
            for_each_entry(batch, [&](std::size_t i, std::size_t j, Real value) {
                x_[i * width_ + j] = value;
            });
            for (std::size_t j = 0; j < width_; j += tile_width) {
                add_product<Real>({&z_[j], width_}, {x_.data(), width_},
                                  {&inverses_.z_from_x[j * width_], tile_width}, batch.size(),
                                  std::min(j + tile_width, inverses_.features));
            }
        }
        for (std::size_t i = 0; i < batch.size(); ++i) {
            leverages_[i] = rounded(dot(&z_[i * width_], &z_[i * width_], width_));
        }
        return leverages_;
    }

    /// After of(): how far each row's target moves each weight, in units of that weight's
    /// sensitivity. So over the training rows, the squares in a column add up to 1.
    template <class Cell>
    Block<const double> pulls(Batches<Cell>& batch) {
        if (inverses_.is_sparse) {
            zero(x_, z_.size());
            add_sparse_product(batch, inverses_.pulls_from_x, x_);
            return {as_doubles(x_), width_};
        }
        zero(pulls_, z_.size());
        inverses_.times_lower(as_doubles(z_), inverses_.pulls_from_z.data(), batch.size(),
                              pulls_.data());
        return {pulls_.data(), width_};
    }

    /// After of(): adds each row's z, times its factor, to the Inverses::width `sums`.
    void add_z(const double* factors, double* sums) {
        const double* const z = as_doubles(z_);
        for (std::size_t j = 0; j < width_; j += tile_width) {
            add_product<double>({sums + j, 0}, {factors, 0}, {z + j, width_}, 1,
                                z_.size() / width_);
        }
    }

private:
    template <class Number>
    static void zero(Aligned<Number>& numbers, std::size_t size) {
        numbers.resize(size);
        std::fill_n(numbers.data(), size, 0); // Several times as quick as assign().
    }

    template <class Cell, class Visit>
    void for_each_entry(Batches<Cell>& batch, Visit visit) const {
        for (std::size_t s = 0; s + 1 < design_.slots.size(); ++s) {
            const auto [values, features] = batch.entries(design_.slots[s]);
            const std::size_t first = design_.slots[s].first;
            for (std::size_t i = 0, size = batch.size(); i < size; ++i) {
                visit(i, features == nullptr ? first : features[i],
                      static_cast<Real>(values[i]));
            }
        }
    }

    template <class Cell>
    void add_sparse_product(Batches<Cell>& batch, const Aligned<Real>& matrix,
                            Aligned<Real>& sums) const {
        for_each_entry(batch, [&](std::size_t i, std::size_t j, Real value) {
            add_multiple(&sums[i * width_], value, &matrix[j * width_], width_);
        });
    }

    const double* as_doubles(const Aligned<Real>& numbers) {
        if constexpr (std::is_same_v<Real, double>) {
            return numbers.data();
        } else {
            rounded_ = Aligned<double>(numbers.begin(), numbers.end());
            return rounded_.data();
        }
    }

    const Design& design_;
    const Inverses<Real>& inverses_;
    std::size_t width_;
    Aligned<Real> x_; // These hold row after row.
    Aligned<Real> z_;
    Aligned<double> pulls_;
    Aligned<double> rounded_;
    double leverages_[batch_rows] = {};
};

} // namespace regress::fit
