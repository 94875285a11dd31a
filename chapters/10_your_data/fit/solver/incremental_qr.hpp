/// @file
/// Collecting rows one at a time into a triangle.
///
/// Adding a row costs the square of its length, so a factor with hundreds of levels would be
/// ruinous. But rows of one level agree in all its indicators. Turning them into their mean and
/// their deviations from it is a rotation, which leaves the triangle as it is, and in the
/// deviations the indicators are 0. Only one row for each level then needs its full length.
#pragma once

#include "formula/design.hpp"
#include "solver/triangle.hpp"

#include <algorithm>
#include <utility>

namespace regress::fit {

/// The factor whose levels group the rows: the main effect with the most, if it has many.
struct Grouping {
    const Slot* slot = nullptr; ///< Its slot, or null if there is no such factor.
    std::size_t first = 0;      ///< Its first feature.
    std::size_t indicators = 0; ///< How many it has. A baseline is the group after the last.
    std::size_t others = 0;     ///< How many other columns [1 X y] has.

    /// Chooses the factor.
    explicit Grouping(const DesignMatrix& design) {
        constexpr std::size_t fewest_worth_it = 12;
        for (const Slot& each : design.slots) {
            if (each.multipliers.empty() && each.selectors.size() == 1 && !each.blends) {
                const Selector& selector = each.selectors[0];
                const std::size_t width =
                    design.sources[selector.source].levels.names().size() - selector.skipped;
                if (width >= fewest_worth_it && width > indicators) {
                    slot = &each;
                    first = each.first;
                    indicators = width;
                }
            }
        }
        others = design.features.size() - indicators;
    }

    /// Where one of the other columns stands in [1 X y].
    [[nodiscard]] std::size_t with_indicators(std::size_t other) const {
        return other < first ? other : other + indicators;
    }

    /// Writes a group's row, indicators included and times `scale`, into zeros that are `stride`
    /// apart. It leaves out the target, and returns it.
    template <class Real>
    Real spread(const Real* row, std::size_t group, Real scale, Real* x,
                std::size_t stride = 1) const {
        for (std::size_t j = 0; j + 1 < others; ++j) {
            x[with_indicators(j) * stride] = scale * row[j];
        }
        if (group < indicators) {
            x[(first + group) * stride] = scale;
        }
        return scale * row[others - 1];
    }
};

/// A triangle in the making. Its rows leave out the grouping's indicators.
template <class Real>
class IncrementalQr {
public:
    /// One that holds about `capacity` rows in a buffer before it factorises. The grouping must
    /// outlast it.
    IncrementalQr(const Grouping& grouping, std::size_t capacity)
        : grouping_(grouping), triangle_(grouping.others, 0), stride_(padded(capacity + 1)),
          buffer_(stride_ * grouping.others),
          counts_(grouping.slot == nullptr ? 0 : grouping.indicators + 1),
          means_(counts_.size() * grouping.others) {}

    /// Takes in a row of a group, or the mean of `count` such rows. The group's mean moves, and
    /// the buffer gets the deviation.
    void add(const Real* row, std::size_t group, double count = 1) {
        if (buffered_ == stride_) {
            flush();
        }
        Real* const to = &buffer_[buffered_++];
        if (counts_.empty()) {
            for (std::size_t j = 0; j < grouping_.others; ++j) {
                to[j * stride_] = row[j];
            }
            return;
        }
        const Real share = Real(count) / (counts_[group] + count);
        const Real scale = sqrt(share * counts_[group]);
        Real* const mean = &means_[group * grouping_.others];
        for (std::size_t j = 0; j < grouping_.others; ++j) {
            const Real deviation = row[j] - mean[j];
            mean[j] += share * deviation;
            to[j * stride_] = scale * deviation;
        }
        counts_[group] += count;
    }

    /// Adds the buffer's rows to the triangle, padded with rows of zeros, which do no harm.
    void flush() {
        for (std::size_t j = 0; j < grouping_.others; ++j) {
            std::fill_n(buffer_.data() + j * stride_ + buffered_, padded(buffered_) - buffered_,
                        0);
        }
        triangle_.add_rows(buffer_.data(), padded(std::exchange(buffered_, 0)), stride_);
    }

    /// Takes in all the rows of another, which has been flushed.
    void merge(IncrementalQr&& other) {
        triangle_.merge(std::move(other.triangle_));
        for (std::size_t group = 0; group < counts_.size(); ++group) {
            if (other.counts_[group] > 0) {
                add(&other.means_[group * grouping_.others], group, other.counts_[group]);
            }
        }
    }

    /// Calls `visit(row, group, scale)`, as Grouping::spread() takes them, with a few rows that
    /// have the same triangle as all those added.
    template <class Visit>
    void for_each_stand_in(Visit visit) {
        flush();
        std::vector<Real> row(grouping_.others);
        for (std::size_t i = 0; i < triangle_.height(); ++i) {
            for (std::size_t j = 0; j < row.size(); ++j) {
                row[j] = triangle_.column(j)[i];
            }
            visit(row.data(), grouping_.indicators, 1);
        }
        for (std::size_t group = 0; group < counts_.size(); ++group) {
            if (counts_[group] > 0) {
                visit(&means_[group * row.size()], group, sqrt(Real(counts_[group])));
            }
        }
    }

    /// The triangle of all the rows, indicators included. Nothing may be added afterwards.
    Triangle<Real> finish() {
        flush();
        if (counts_.empty()) {
            return std::move(triangle_);
        }
        const std::size_t groups = counts_.size();
        Triangle<Real> whole(grouping_.others + grouping_.indicators);
        std::vector<Real> rows(groups * whole.size());
        for (std::size_t j = 0; j < grouping_.others; ++j) {
            for (std::size_t i = 0; i < triangle_.depth(j); ++i) {
                whole.column(grouping_.with_indicators(j))[grouping_.with_indicators(i)] =
                    triangle_.column(j)[i];
            }
        }
        for (std::size_t group = 0; group < groups; ++group) {
            rows[(whole.size() - 1) * groups + group] =
                grouping_.spread(&means_[group * grouping_.others], group,
                                 sqrt(Real(counts_[group])), &rows[group], groups);
        }
        whole.add_rows(rows.data(), groups, groups);
        return whole;
    }

private:
    static std::size_t padded(std::size_t rows) { return (rows + lanes - 1) / lanes * lanes; }

    const Grouping& grouping_;
    Triangle<Real> triangle_;
    std::size_t stride_; // Not a power of two, which would crowd a row into few cache sets.
    Aligned<Real> buffer_;
    std::size_t buffered_ = 0;
    std::vector<double> counts_; // For each group.
    std::vector<Real> means_;    // Group after group.
};

} // namespace regress::fit
