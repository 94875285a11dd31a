#include "solver/model.hpp"

#include "solver/scoring.hpp"

#include <numeric>

namespace regress::fit {

namespace {

struct NothingMore {
    template <class Real>
    void add(Batches<Real>&, const double*) {}
    void merge(const NothingMore&) {}
};

template <class Real>
void visit_examples(const Model& model, const Dataset& data, Partition partition,
                    const std::function<void(const Example&)>& visit) {
    const Design& design = model.design;
    Example example{std::vector<double>(design.sources.size(), NAN)};
    Real predicted[batch_rows];
    for (Batches<Real> batch(design, data, partition); batch.next();) {
        batch.predict(model.weights, predicted);
        const Real* const y =
            data.first_source == 0 ? batch.entries(design.slots.back()).values : nullptr;
        for (std::size_t i = 0; i < batch.size(); ++i) {
            for (std::size_t source = data.first_source; source < example.cells.size();
                 ++source) {
                double& cell = example.cells[source] = rounded(batch.cells(source)[i]);
                if (design.sources[source].kind == csv::Kind::label && !std::isnan(cell)) {
                    cell = static_cast<double>(
                        data.levels[source - data.first_source][static_cast<unsigned>(cell)]);
                }
            }
            example.observed = y == nullptr ? NAN : rounded(y[i]);
            example.predicted = rounded(predicted[i]);
            visit(example);
        }
    }
}

} // namespace

Scores scores_of(const Model& model, const Dataset& data, const Workers& workers,
                 Validation* validation) {
    NothingMore nothing;
    return model.cancels ? score<DoubleDouble>(model, data, workers, nothing, validation)
                         : score<double>(model, data, workers, nothing, validation);
}

void for_each_example(const Model& model, const Dataset& data, Partition partition,
                      const std::function<void(const Example&)>& visit) {
    (model.cancels ? visit_examples<DoubleDouble> : visit_examples<double>)(model, data,
                                                                            partition, visit);
}

double predict(const Model& model, const std::vector<double>& cells) {
    Dataset row;
    row.layout.columns.resize(cells.size());
    row.store = std::make_unique<Store>(0);
    row.row_groups.push_back({0, 1, {cells.size(), cells}});
    for (const SourceColumn& source : model.design.sources) {
        std::vector<std::size_t>& levels =
            row.levels.emplace_back(source.levels.names().size());
        std::iota(levels.begin(), levels.end(), 0);
    }
    double predicted = 0;
    for_each_example(model, row, {0, 1},
                     [&](const Example& example) { predicted = example.predicted; });
    return predicted;
}

} // namespace regress::fit
