#include "solver/clusters.hpp"

#include "rows/batches.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <algorithm>

namespace regress::fit {

namespace {

// So many rows give the autocorrelation to two decimals.
constexpr std::size_t rows_to_sample = 50'000;

// How often a column rises and falls from one row to the next.
struct Steps {
    double last = NAN;
    double rises = 0;
    double falls = 0;

    template <class Real>
    void add(const Real* values, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            rises += rounded(values[i]) > last ? 1 : 0;
            falls += rounded(values[i]) < last ? 1 : 0;
            last = rounded(values[i]);
        }
    }
};

} // namespace

Clusters groups_of(const Dataset& data) {
    std::unordered_map<double, std::uint32_t> numbers;
    std::vector<std::uint32_t> groups;
    for (Batches<double> batch(data); batch.next();) {
        const double* const keys = batch.cells(data.layout.columns.size() - 1);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const auto next = static_cast<std::uint32_t>(numbers.size());
            groups.push_back(numbers.try_emplace(keys[i], next).first->second);
        }
    }
    if (numbers.size() < 2) {
        throw Error(data.layout.header.source + ": --group needs two groups or more, but " +
                    csv::in_quotes(data.layout.columns.back().name) +
                    " is the same in every row that is used");
    }
    return {data.tally.rows, numbers.size(), Dependence::groups, NAN,
            std::make_shared<std::vector<std::uint32_t>>(std::move(groups))};
}

template <class Real>
Clusters runs_of(const DesignMatrix& design, const Dataset& data,
                 const std::vector<Real>& weights, std::size_t groups) {
    const std::size_t rows = data.tally.rows;
    double sampled = 0;
    double squares = 0;
    double products = 0; // Of each residual and the one before.
    double last = 0;
    std::vector<Steps> steps(design.sources.size());
    for (std::size_t k = 0; k < groups; k += rows / rows_to_sample + 1) {
        for (Batches<Real> batch(data, {k, k + 1}); batch.next();) {
            const PerRow<Real> residuals = batch.residuals(design, weights);
            for (std::size_t i = 0; i < batch.size(); ++i, ++sampled) {
                const double residual = rounded(residuals[i]);
                squares += residual * residual;
                products += residual * std::exchange(last, residual);
            }
            for (std::size_t source = 0; source < steps.size(); ++source) {
                if (design.sources[source].kind == csv::Kind::number) {
                    steps[source].add(batch.cells(source), batch.size());
                }
            }
        }
    }
    // Sorting by the target makes any residuals resemble their neighbours. But a series that only
    // ever grows is sorted too, and then so is some input, more or less.
    const bool is_merely_sorted =
        std::min(steps[0].rises, steps[0].falls) == 0 &&
        std::none_of(steps.begin() + 1, steps.end(), [&](const Steps& input) {
            return std::abs(input.rises - input.falls) > sampled / 2;
        });
    const double rho = products / squares;
    if (is_merely_sorted || !(rho > std::max(0.1, 2.6 / std::sqrt(sampled)))) {
        return {rows};
    }
    // A series with this autocorrelation is worth so many independent rows. A run gets five.
    const double worth = static_cast<double>(rows) * (1 - rho) / (1 + rho);
    return {rows, static_cast<std::size_t>(std::clamp(worth / 5, 5.0, 40.0)), Dependence::runs,
            rho};
}

template Clusters runs_of(const DesignMatrix&, const Dataset&, const std::vector<double>&,
                          std::size_t);
template Clusters runs_of(const DesignMatrix&, const Dataset&, const std::vector<DoubleDouble>&,
                          std::size_t);

} // namespace regress::fit
