#include "solver/folds.hpp"

#include "rows/batches.hpp"
#include "solver/condenser.hpp"

#include <algorithm>

namespace regress::fit {

namespace {

// SplitMix64's output function. Unlike a generator with state, it can start at any round.
std::uint64_t scrambled(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

// Writes each row of the batch into its fold.
template <class Real>
void deal(Batches<Real>& batch, const Design& design, Dealer& dealer, const Grouping& grouping,
          std::vector<Condenser<Real>>& folds) {
    for (Condenser<Real>& fold : folds) {
        fold.make_room(batch.size() / folds.size() + 2);
    }
    Real* rows[batch_rows];
    for (std::size_t i = 0; i < batch.size(); ++i) {
        rows[i] = folds[dealer.fold_of(batch.first_row() + i)].new_row();
    }
    const std::size_t size = batch.size();
    const std::size_t stride = folds[0].stride();
    for (const Slot& slot : design.slots) {
        if (&slot == grouping.slot) {
            continue;
        }
        const auto [values, features] = batch.entries(slot);
        const std::size_t first = grouping.without_indicators(slot.first);
        if (features == nullptr) {
            for (std::size_t i = 0; i < size; ++i) {
                rows[i][first * stride] = values[i];
            }
        } else {
            for (std::size_t i = 0; i < size; ++i) {
                rows[i][(first + features[i] - slot.first) * stride] = values[i];
            }
        }
    }
    if (grouping.slot != nullptr) {
        const auto [values, features] = batch.entries(*grouping.slot);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const std::size_t group =
                rounded(values[i]) == 0 ? grouping.indicators : features[i] - grouping.first;
            folds[dealer.fold_of(batch.first_row() + i)].pool(rows[i], group, 1);
        }
    }
}

} // namespace

void Dealer::shuffle(std::size_t round) {
    const std::uint64_t key = scrambled(scrambled(seed_) ^ round);
    for (std::size_t i = 0; i < order_.size(); ++i) { // Fisher and Yates's shuffle.
        const std::size_t place = (scrambled(key + i) >> 32U) * (i + 1) >> 32U;
        order_[i] = order_[place];
        order_[place] = i;
    }
    round_start_ = round * folds();
    is_shuffled_ = true;
}

template <class Real>
std::vector<Triangle<Real>> condense(const Design& design, const Dataset& data,
                                     const Dealer& dealer, const Workers& workers) {
    const Grouping grouping(design);
    const std::size_t count = dealer.folds();
    // Each thread holds waiting rows and a triangle for every fold, so both have their bounds.
    const std::size_t capacity =
        std::min({batch_rows, data.tally.rows / count + 2, 10 * batch_rows / count + 16});
    const std::size_t affordable = 50'000'000 / count / grouping.others / grouping.others;
    const Workers few{std::clamp<std::size_t>(affordable, 1, workers.threads),
                      workers.progress};
    // A stripe must be long enough to be worth merging.
    const std::vector<Stripe> stripes =
        data.stripes(std::max<std::size_t>(8192, 4 * count * design.features.size()));

    std::vector<Condenser<Real>> totals;
    few.each("fitting", stripes.size(), [&](std::size_t index, const InTurn& in_turn) {
        std::vector<Condenser<Real>> folds(count, Condenser<Real>(grouping, capacity));
        Dealer own_dealer = dealer;
        for (Batches<Real> batch(design, data, stripes[index]); batch.next();) {
            deal(batch, design, own_dealer, grouping, folds);
        }
        for (Condenser<Real>& fold : folds) {
            fold.flush();
        }
        in_turn([&] {
            for (std::size_t fold = 0; fold < totals.size(); ++fold) {
                totals[fold].merge(std::move(folds[fold]));
            }
            if (totals.empty()) {
                totals = std::move(folds);
            }
        });
    });

    std::vector<Triangle<Real>> triangles(count);
    workers.each("fitting the folds", count, [&](std::size_t fold, const InTurn& in_turn) {
        Triangle<Real> triangle = totals[fold].finish();
        in_turn([&] { triangles[fold] = std::move(triangle); });
    });
    return triangles;
}

template <class Real>
std::vector<Triangle<Real>> complements(const std::vector<Triangle<Real>>& folds) {
    // Each is the folds after it merged with the folds before it: three merges a fold.
    std::vector<Triangle<Real>> others(folds.size(), Triangle<Real>(folds[0].size()));
    for (std::size_t fold = folds.size() - 1; fold > 0; --fold) {
        others[fold - 1] = others[fold];
        others[fold - 1].merge(folds[fold]);
    }
    Triangle<Real> before(folds[0].size());
    for (std::size_t fold = 1; fold < folds.size(); ++fold) {
        before.merge(folds[fold - 1]);
        others[fold].merge(before);
    }
    return others;
}

template std::vector<Triangle<double>> condense(const Design&, const Dataset&, const Dealer&,
                                                const Workers&);
template std::vector<Triangle<DoubleDouble>> condense(const Design&, const Dataset&,
                                                      const Dealer&, const Workers&);
template std::vector<Triangle<double>> complements(const std::vector<Triangle<double>>&);
template std::vector<Triangle<DoubleDouble>>
complements(const std::vector<Triangle<DoubleDouble>>&);

} // namespace regress::fit
