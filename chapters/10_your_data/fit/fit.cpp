#include "fit.hpp"

#include "output/selection.hpp"
#include "solver/assessment.hpp"
#include "solver/refinement.hpp"
#include "solver/validation.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace regress::fit {

namespace {

// Beyond these lengths, sums of squares could overflow or lose digits to underflow.
template <class Real>
void require_moderate(const DesignMatrix& design, const Triangle<Real>& rows,
                      const std::string& origin) {
    for (std::size_t j = 0; j < rows.size(); ++j) {
        double size = 0;
        for (std::size_t i = 0; i < rows.depth(j); ++i) {
            size += std::abs(rounded(rows.column(j)[i]));
        }
        if (!(size < 1e120) || (size > 0 && size < 1e-100)) {
            throw Error(fmt::format("{}: {} is too {} to compute with; change its units",
                                    origin, csv::in_quotes(design.features[j].name),
                                    size < 1 ? "small" : "large"));
        }
    }
}

// Refinement converges only while the triangle has digits to spare. And among features that are
// already hard to tell apart, a power may merely look redundant.
bool needs_double_double(const DesignMatrix& design, const std::vector<std::size_t>& redundant,
                         double condition) {
    const bool lost_a_power =
        std::any_of(redundant.begin(), redundant.end(),
                    [&](std::size_t j) { return design.features[j].degree > 1; });
    return condition > (lost_a_power ? 1e4 : 1e7);
}

void list_coefficients(Result& result, const std::vector<std::size_t>& kept,
                       const std::vector<Uncertainty>& uncertainties) {
    const DesignMatrix& design = result.model.design;
    for (const std::size_t j : design.listed) {
        if (std::binary_search(kept.begin(), kept.end(), j)) {
            result.coefficients.push_back({uncertainties[j], design.features[j].name, j,
                                           result.model.weights[j].high + 0.0}); // Never -0.
        } else {
            result.redundant.push_back(design.features[j].name);
        }
    }
}

// Returns false if Real turns out to be too coarse for this data. Starts again with runs, should
// single rows turn out to be the wrong clusters.
template <class Real>
bool fit_in(const Dataset& data, const Clusters& clusters, const Settings& settings,
            Result& result) {
    const DesignMatrix& design = result.model.design;
    const Workers& workers = settings.resources.workers;
    std::optional<CrossValidator<Real>> folds;
    const auto deal = [&](const Clusters& dealt) {
        folds.emplace(
            design, data,
            FoldAssignment(dealt, std::min(settings.folds, dealt.count), settings.seed),
            workers);
    };
    deal(clusters);
    const Triangle<Real> all = folds->all_rows();
    require_moderate(design, all, data.layout.header.source);

    // Ridge leaves some of the signal in its residuals, so those of least squares are asked.
    Solution<Real> solution = solve(design, all, 0);
    const bool has_noise = solution.residual > 1e-12 * solution.lengths.back();
    const Clusters runs = clusters.are_rows() && has_noise && !settings.independent
                              ? runs_of(design, data, solution.weights)
                              : Clusters{};
    if (!runs.are_rows() && !settings.classical) {
        deal(runs);
    }

    if (settings.choose_lambda || settings.for_plots) {
        result.lambda_scores = folds->try_lambdas();
        result.least_squares_rmse = folds->validate(0, solution.redundant).rmse;
    }
    result.lambda =
        settings.choose_lambda ? best_of(result.lambda_scores).lambda : settings.lambda;
    if (result.lambda > 0) {
        solution = solve(design, all, result.lambda);
    }
    const Conditioning conditioning(solution);
    if (std::is_same_v<Real, double> &&
        needs_double_double(design, solution.redundant, conditioning.condition)) {
        return false;
    }

    Refiner<Real> refiner(design, data, solution, conditioning, workers);
    result.numerics = refiner.refine();
    result.model.weights = refiner.weights();
    result.model.cancels = conditioning.magnitude > 1e5 * solution.residual;
    result.model.redundancies = Redundancies(design, all, solution);
    Validation& validation = result.validation =
        folds->validate(result.lambda, solution.redundant);
    const Assessment assessment =
        result.lambda == 0
            ? assess(result.model, validation, data, all, solution, conditioning, settings)
            : Assessment{score(result.model, validation, data, workers),
                         std::vector<Uncertainty>(design.target())};
    validation.error_bar = assessment.sums.held_out.error_bar(validation.rmse);
    result.train = assessment.sums.scores(design, data);
    result.inference = assessment.inference;
    result.inference.ignores_runs = settings.classical && !runs.are_rows();
    list_coefficients(result, solution.kept, assessment.uncertainties);
    return true;
}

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
    if (!fit_in<double>(data, clusters, settings, result)) {
        fit_in<DoubleDouble>(data, clusters, settings, result);
    }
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
        bare.for_plots = false;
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
    Scores scores = score(model, {}, data, resources.workers).scores(model.design, data);
    scores.fills = data.fills;
    for (Batches<double> batch(data, {0, data.row_groups.size()});
         !model.redundancies.empty() && batch.next();) {
        for (const bool is_broken : model.redundancies.broken_by(batch, model.design)) {
            scores.rows_undetermined += is_broken ? 1 : 0;
        }
    }
    return scores;
}

} // namespace regress::fit
