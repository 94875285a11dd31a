#include "solver/model.hpp"

#include "rows/batches.hpp"

namespace regress::fit {

namespace {

template <class Real>
void visit_examples(const Model& model, const Dataset& data, std::size_t group,
                    const std::function<void(const Example&)>& visit) {
    const DesignMatrix& design = model.design;
    const auto support = model.support ? model.support(design, data, group)
                                       : std::vector<Support>(data.row_groups[group].rows);
    std::vector<std::size_t> buffer;
    const std::size_t* const lines = data.store->get(data.row_groups[group].lines, buffer);
    Example example{{}, std::vector<double>(design.sources.size(), NAN)};
    std::size_t row = 0;
    for (Batches<Real> batch(data, {group, group + 1}); batch.next();) {
        const PerRow<Real> predicted = batch.predict(design, model.weights);
        const PerRow<bool> broken = model.redundancies.broken_by(batch, design);
        const Real* const y = data.first_source == 0 ? batch.targets(design) : nullptr;
        for (std::size_t i = 0; i < batch.size(); ++i, ++row) {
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
            static_cast<Support&>(example) = support[row];
            example.is_determined = !broken[i];
            example.line = lines[row];
            visit(example);
        }
    }
}

} // namespace

void for_each_example(const Model& model, const Dataset& data, std::size_t group,
                      const std::function<void(const Example&)>& visit) {
    (model.cancels ? visit_examples<DoubleDouble> : visit_examples<double>)(model, data, group,
                                                                            visit);
}

} // namespace regress::fit
