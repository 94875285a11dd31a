#include "rows/batches.hpp"

#include "rows/decimals.hpp"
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
        with_gaps_ = data_.store->get(group_->values, buffer_);
        stored_ = data_.filled(with_gaps_, group_->rows, filled_);
        if constexpr (std::is_same_v<Real, double>) {
            cells_ = stored_;
            exact_.clear();
        } else if constexpr (std::is_same_v<Real, DoubleDouble>) {
            restore_decimals(data_, *group_, stored_, exact_);
            cells_ = exact_.data();
        } else {
            restore_decimals(data_, *group_, stored_, exact_);
            wide_.resize(exact_.size());
            std::transform(exact_.begin(), exact_.end(), wide_.begin(), as_decimal<Real>);
            cells_ = wide_.data();
        }
    }
    size_ = std::min(batch_rows, group_->rows - start_);
    return true;
}

template <class Real>
const Real* Batches<Real>::entries(const Slot& slot) {
    if (slot.gaps_in) {
        const double* const own = &in_batch(with_gaps_)(*slot.gaps_in, 0);
        std::transform(own, own + size_, values_.begin(),
                       [](double cell) { return std::isnan(cell) ? 1 : 0; });
        return values_.data();
    }
    if (slot.selectors.empty() && slot.multipliers.size() == 1 &&
        slot.multipliers[0].power == 1) {
        return values_of(slot.multipliers[0].base);
    }
    multiply_out(slot);
    std::fill_n(features_.begin(), slot.selectors.empty() ? 0 : size_, slot.first);
    for (const Selector& selector : slot.selectors) {
        select(selector);
    }
    for (std::size_t i = 0; slot.blends && !slot.selectors.empty() && i < size_; ++i) {
        values_[i] = values_[i] * (2 + std::sin(static_cast<double>(features_[i])));
    }
    return values_.data();
}

template <class Real>
void Batches<Real>::multiply_out(const Slot& slot) {
    std::fill_n(values_.begin(), size_, 1);
    for (const auto& [base, power] : slot.multipliers) {
        const Real* const x = values_of(base);
        for (std::size_t k = 0; k < power; ++k) {
            multiply_each(values_.data(), x, size_);
        }
    }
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
    multiply_out(slot);
    for (std::size_t i = 0; i < size_; ++i) {
        all.push_back({i, slot.first, values_[i]});
    }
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
        evaluate(arithmetic, in_batch(cells_), computed_.data(), size_);
        return computed_.data();
    }
    // The solver's error bounds count on features that are right to their last digit.
    if (exact_.empty()) {
        restore_decimals(data_, *group_, stored_, exact_);
    }
    DoubleDouble values[batch_rows];
    evaluate(arithmetic, in_batch(exact_.data()), values, size_);
    std::transform(values, values + size_, computed_.begin(), as_decimal<Real>);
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

template class Batches<double>;
template class Batches<DoubleDouble>;
template class Batches<Wide>;

} // namespace regress::fit
