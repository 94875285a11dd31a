#include "rows/batches.hpp"

#include "rows/decimals.hpp"
#include "rows/evaluation.hpp"
#include "solver/wide.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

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
        stored_ = with_gaps_ = data_.store->get(group_->values, buffer_);
        if (!data_.fills.empty()) {
            filled_.resize(group_->values.size);
            for (std::size_t column = 0; column < data_.fills.size(); ++column) {
                const std::size_t top = column * group_->rows;
                std::replace_copy_if(
                    with_gaps_ + top, with_gaps_ + top + group_->rows, filled_.data() + top,
                    [](double cell) { return std::isnan(cell); }, data_.fills[column].value);
            }
            stored_ = filled_.data();
        }
        if constexpr (std::is_same_v<Real, double>) {
            cells_ = stored_;
            exact_.clear();
        } else if constexpr (std::is_same_v<Real, DoubleDouble>) {
            restore_decimals(data_, *group_, stored_, exact_);
            cells_ = exact_.data();
        } else {
            restore_decimals(data_, *group_, stored_, exact_);
            wide_.resize(exact_.size());
            std::transform(exact_.begin(), exact_.end(), wide_.begin(), Conversion<Real>::from);
            cells_ = wide_.data();
        }
    }
    size_ = std::min(batch_rows, group_->rows - start_);
    return true;
}

template <class Real>
Entries<Real> Batches<Real>::entries(const Slot& slot) {
    if (slot.gaps_in) {
        const double* const own = with_gaps_ + (cells(*slot.gaps_in) - cells_);
        std::transform(own, own + size_, values_.begin(),
                       [](double cell) { return std::isnan(cell) ? 1 : 0; });
        return {values_.data(), nullptr};
    }
    if (slot.selectors.empty() && slot.multipliers.size() == 1 &&
        slot.multipliers[0].power == 1) {
        return {values_of(slot.multipliers[0].base), nullptr};
    }
    std::fill_n(values_.begin(), size_, 1);
    for (const auto& [base, power] : slot.multipliers) {
        const Real* const x = values_of(base);
        for (std::size_t k = 0; k < power; ++k) {
            multiply_each(values_.data(), x, size_);
        }
    }
    if (slot.selectors.empty()) {
        return {values_.data(), nullptr};
    }
    std::fill_n(features_.begin(), size_, slot.first);
    for (const Selector& selector : slot.selectors) {
        select(selector);
    }
    for (std::size_t i = 0; slot.blends && i < size_; ++i) {
        values_[i] = values_[i] * (2 + std::sin(static_cast<double>(features_[i])));
    }
    return {values_.data(), slot.blends ? nullptr : features_.data()};
}

template <class Real>
bool Batches<Real>::has_unseen_label(const Slot& slot) const {
    return !data_.fills.empty() &&
           std::any_of(slot.selectors.begin(), slot.selectors.end(),
                       [&](const Selector& selector) {
                           return data_.fills[selector.source - data_.first_source].unseen > 0;
                       });
}

template <class Real>
auto Batches<Real>::mixed_entries(const Slot& slot) -> std::vector<Entry> {
    std::vector<Entry> all;
    for_each_entry({slot.first, slot.multipliers},
                   [&](std::size_t i, std::size_t j, const Real& value) {
                       all.push_back({i, j, value});
                   });
    for (const auto& [source, skipped, stride] : slot.selectors) {
        const std::vector<double>& shares = data_.fills[source - data_.first_source].shares;
        for (const auto& [row, feature, value] : std::exchange(all, {})) {
            const std::size_t own =
                data_.levels[source - data_.first_source]
                            [static_cast<unsigned>(rounded(cells(source)[row]))];
            const bool is_mix = own == shares.size();
            for (std::size_t level = std::max(is_mix ? 0 : own, skipped);
                 level < (is_mix ? own : own + 1); ++level) {
                all.push_back({row, feature + (level - skipped) * stride,
                               value * (is_mix ? shares[level] : 1)});
            }
        }
    }
    return all;
}

template <class Real>
const Real* Batches<Real>::values_of(const Arithmetic& arithmetic) {
    if (arithmetic.operands.empty()) {
        return cells(arithmetic.source);
    }
    if (!std::is_same_v<Real, double> || !magnifies_rounding(arithmetic)) {
        const auto cell = [&](std::size_t source, std::size_t i) { return cells(source)[i]; };
        evaluate(arithmetic, cell, computed_.data(), size_);
        return computed_.data();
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
    std::transform(values, values + size_, computed_.begin(), Conversion<Real>::from);
    return computed_.data();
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
PerRow<Real> Batches<Real>::predict(const DesignMatrix& design,
                                    const std::vector<Real>& weights) {
    PerRow<Real> sums{};
    for (std::size_t s = 0; s + 1 < design.slots.size(); ++s) {
        if (const Slot& slot = design.slots[s]; slot.selectors.empty()) {
            add_multiple(sums.data(), weights[slot.first], entries(slot).values, size_);
        } else {
            for_each_entry(slot, [&](std::size_t i, std::size_t j, const Real& value) {
                sums[i] += weights[j] * value;
            });
        }
    }
    return sums;
}

template class Batches<double>;
template class Batches<DoubleDouble>;
template class Batches<Wide>;

} // namespace regress::fit
