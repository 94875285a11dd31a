#include "rows/batches.hpp"

#include "rows/decimals.hpp"
#include "rows/evaluation.hpp"
#include "solver/kernels.hpp"

#include <algorithm>
#include <type_traits>

namespace regress::fit {

template <class Real>
bool Batches<Real>::next() {
    start_ += size_;
    while (group_ == nullptr || start_ == group_->rows) {
        if (left_.first == left_.end) {
            return false;
        }
        group_ = &data_.row_groups[left_.first++];
        start_ = 0;
        stored_ = data_.store->get(group_->values, buffer_);
        if constexpr (std::is_same_v<Real, double>) {
            cells_ = stored_;
            exact_.clear();
        } else {
            restore_decimals(data_, *group_, stored_, exact_);
            cells_ = exact_.data();
        }
    }
    size_ = std::min(batch_rows, group_->rows - start_);
    return true;
}

template <class Real>
Entries<Real> Batches<Real>::entries(const Slot& slot) {
    if (slot.selectors.empty() && slot.multipliers.size() == 1 &&
        slot.multipliers[0].power == 1 && slot.multipliers[0].base.operands.empty()) {
        return {cells(slot.multipliers[0].base.source), nullptr};
    }
    std::fill_n(values_, size_, 1);
    for (const Multiplier& multiplier : slot.multipliers) {
        multiply(multiplier);
    }
    if (slot.selectors.empty()) {
        return {values_, nullptr};
    }
    std::fill_n(features_, size_, slot.first);
    for (const Selector& selector : slot.selectors) {
        select(selector);
    }
    return {values_, features_};
}

template <class Real>
void Batches<Real>::multiply(const Multiplier& multiplier) {
    const bool is_column = multiplier.base.operands.empty();
    if (!is_column) {
        compute(multiplier.base);
    }
    const Real* const x = is_column ? cells(multiplier.base.source) : computed_;
    for (std::size_t power = 0; power < multiplier.power; ++power) {
        multiply_each(values_, x, size_);
    }
}

template <class Real>
void Batches<Real>::compute(const Arithmetic& arithmetic) {
    if (std::is_same_v<Real, DoubleDouble> || !magnifies_rounding(arithmetic)) {
        const auto cell = [&](std::size_t source, std::size_t i) { return cells(source)[i]; };
        evaluate(arithmetic, cell, computed_, size_);
        return;
    }
    // The solver's error bounds count on features that are right to their last digit.
    if (exact_.empty()) {
        restore_decimals(data_, *group_, stored_, exact_);
    }
    const auto cell = [&](std::size_t source, std::size_t i) {
        return exact_[static_cast<std::size_t>(cells(source) - cells_) + i];
    };
    DoubleDouble values[batch_rows];
    evaluate(arithmetic, cell, values, size_);
    std::transform(values, values + size_, computed_, Conversion<Real>::from);
}

template <class Real>
void Batches<Real>::select(const Selector& selector) {
    const Real* const codes = cells(selector.source);
    const std::vector<std::size_t>& levels = data_.levels[selector.source - data_.first_source];
    for (std::size_t i = 0; i < size_; ++i) {
        if (std::isnan(rounded(codes[i]))) {
            values_[i] = codes[i];
            continue;
        }
        const std::size_t level = levels[static_cast<unsigned>(rounded(codes[i]))];
        const bool has_feature = level >= selector.skipped;
        values_[i] = values_[i] * (has_feature ? 1 : 0);
        features_[i] += has_feature ? (level - selector.skipped) * selector.stride : 0;
    }
}

template <class Real>
void Batches<Real>::predict(const std::vector<DoubleDouble>& weights, Real* sums) {
    std::fill_n(sums, size_, 0);
    for (std::size_t s = 0; s + 1 < design_.slots.size(); ++s) {
        const auto [values, features] = entries(design_.slots[s]);
        if (features == nullptr) {
            const auto weight = static_cast<Real>(weights[design_.slots[s].first]);
            add_multiple(sums, weight, values, size_);
        } else {
            for (std::size_t i = 0; i < size_; ++i) {
                sums[i] = sums[i] + static_cast<Real>(weights[features[i]]) * values[i];
            }
        }
    }
}

template class Batches<double>;
template class Batches<DoubleDouble>;

} // namespace regress::fit
