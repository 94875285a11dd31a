#include "fit.hpp"

#include "output/selection.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <numeric>

namespace regress::fit {

namespace {

void require_room(const DesignMatrix& design, const Dataset& data, const Settings& settings) {
    if (data.tally.rows < 2) {
        throw Error(data.layout.header.source +
                    " has one complete row, which is too few to fit and to cross-validate");
    }
    const std::size_t most = max_fold_cells / design.features.size() / design.features.size();
    if (std::min(settings.folds, data.tally.rows) > most) {
        throw UsageError(fmt::format("with {} features, --folds can be at most {}",
                                     design.features.size() - 2, most));
    }
}

Result fit_design(const std::string& formula, DesignMatrix design, const Dataset& data,
                  const Clusters& clusters, const Settings& settings) {
    require_room(design, data, settings);
    Result result;
    result.formula = formula;
    result.model.design = std::move(design);
    result.layout = data.layout;
    result.fills = data.fills;
    result.missing = data.tally.missing;
    result.lambda_was_chosen = settings.choose_lambda;
    fit_problem({result.model.design, data, settings.resources.workers}, clusters, settings,
                result);
    return result;
}

} // namespace

const Coefficient& Result::coefficient(const std::string& name) const {
    for (const Coefficient& each : coefficients) {
        if (each.name == name) {
            return each;
        }
    }
    throw Error("the fit has no coefficient called " + csv::in_quotes(name));
}

Result fit_table(csv::Input table, const std::string& formula, const Settings& settings) {
    if (settings.folds < 2 || settings.folds > max_folds || !(settings.lambda >= 0)) {
        throw UsageError(
            fmt::format("a fit needs from 2 to {} folds, and a λ of 0 or more", max_folds));
    }
    std::vector<Formula> formulas{parse_formula(formula)};
    if (settings.compare) {
        formulas.push_back(parse_formula(*settings.compare));
    }
    const auto [designs, data] = read_training(std::move(table), formulas, settings.resources,
                                               settings.group, settings.fill);
    Result result =
        fit_design(formula, designs[0], data,
                   settings.group ? groups_of(data) : Clusters{data.tally.rows}, settings);
    if (settings.for_plots) {
        result.examples = examples_to_plot(result.model, data);
    }
    if (settings.for_predictions) {
        result.ranges = data.ranges();
        result.ranges.resize(designs[0].sources.size()); // Not a rival formula's.
    }
    if (settings.compare) {
        require_comparable(designs[0], designs[1]);
        Settings bare = settings;
        bare.for_plots = bare.for_other_rows = false;
        bare.interval = IntervalKind::none;
        const Result other =
            fit_design(*settings.compare, designs[1], data, result.clusters(), bare);
        // A formula that memorises its neighbours hides their likeness, which the other still shows.
        const bool agree = other.clusters().dependence == result.clusters().dependence;
        result.comparison = compare(
            agree ? result : fit_design(formula, designs[0], data, other.clusters(), bare),
            other, data, settings.resources.workers);
    }
    return result;
}

Scores test_on(csv::Input table, const Model& model, const Resources& resources) {
    const Dataset data = read_more(std::move(table), model.design, resources);
    return scores_on({model.design, data, resources.workers}, model);
}

double predict(const Model& model, const std::vector<double>& cells) {
    Dataset row;
    row.layout.columns.resize(cells.size());
    row.store = std::make_unique<Store>(0);
    row.row_groups.push_back({0, 1, {cells.size(), cells}, {1, {0}}});
    for (const SourceColumn& source : model.design.sources) {
        std::vector<std::size_t>& levels =
            row.levels.emplace_back(source.levels.names().size());
        std::iota(levels.begin(), levels.end(), 0);
    }
    double predicted = 0;
    for_each_example(model, row, 0,
                     [&](const Example& example) { predicted = example.predicted; });
    return predicted;
}

} // namespace regress::fit
