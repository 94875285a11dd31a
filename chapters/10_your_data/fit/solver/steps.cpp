// The steps of a fit, each in the number type that the table needs.
#include "solver/assessment.hpp"
#include "solver/refinement.hpp"
#include "solver/validation.hpp"

#include <regress/data/csv/text.hpp>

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
            throw Error(origin + ": " + csv::in_quotes(design.features[j].name) + " is too " +
                        (size < 1 ? "small" : "large") + " to compute with; change its units");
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

void list_coefficients(Result& result, const std::vector<std::size_t>& kept) {
    const DesignMatrix& design = result.model.design;
    for (const std::size_t j : design.listed) {
        if (std::binary_search(kept.begin(), kept.end(), j)) {
            const double value = result.model.weights[j].high + 0.0; // Never -0.
            result.coefficients.push_back({{}, design.features[j].name, j, value});
        } else {
            result.redundant.push_back(design.features[j].name);
        }
    }
}

// Returns false if Real turns out to be too coarse for this data.
template <class Real>
bool fit_in(const Problem& problem, const Clusters& given, const Settings& settings,
            Result& result) {
    const DesignMatrix& design = problem.design;
    const Dataset& data = problem.data;
    // Ridge leaves some of the signal in its residuals, so those of least squares are asked.
    const auto runs_in = [&](const Solution<Real>& fitted, std::size_t groups) {
        const bool has_noise = fitted.residual > 1e-12 * fitted.lengths.back();
        return has_noise ? runs_of(design, data, fitted.weights, groups) : given;
    };
    // Runs are known only after a fit, and if the folds were not dealt by them, that takes a second
    // factorisation. So a long table's folds are dealt as a fit to its top rows foretells.
    const bool seeks_runs = given.are_rows() && !settings.independent;
    Clusters foretold = given;
    if (seeks_runs && !settings.classical && data.tally.rows >= 200'000) {
        const FoldAssignment one_fold(given);
        foretold =
            runs_in(solve(design, factorise_folds<Real>(problem, one_fold, true)[0], 0), 1);
    }
    CrossValidator<Real> folds(problem, settings.folds, settings.seed);
    folds.deal(foretold);
    const Triangle<Real> all = folds.all_rows();
    require_moderate(design, all, data.layout.header.source);
    Solution<Real> solution = solve(design, all, 0);
    const Clusters found = seeks_runs ? runs_in(solution, data.row_groups.size()) : given;
    if (!settings.classical && seeks_runs && !(found.are_rows() && foretold.are_rows())) {
        folds.deal(found);
    }

    if (settings.choose_lambda || settings.for_plots) {
        result.lambda_scores = folds.try_lambdas();
        result.least_squares_rmse = folds.validate(0, solution.redundant).rmse;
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

    Refiner<Real> refiner(problem, solution, conditioning);
    result.numerics = refiner.refine();
    result.model.weights = refiner.weights();
    result.model.cancels = conditioning.magnitude > 1e5 * solution.residual;
    if (settings.for_other_rows) {
        result.model.redundancies = Redundancies(solution);
    }
    list_coefficients(result, solution.kept);
    result.validation = folds.validate(result.lambda, solution.redundant);
    const ScoreSums sums = result.lambda == 0
                               ? assess(result, problem, solution, conditioning, settings)
                               : score(problem, result.model, result.validation);
    result.validation.error_bar = sums.held_out.error_bar(result.validation.rmse);
    result.train = sums.scores(design, data);
    result.inference.ignores_runs = settings.classical && seeks_runs && !found.are_rows();
    return true;
}

} // namespace

void fit_problem(const Problem& problem, const Clusters& clusters, const Settings& settings,
                 Result& result) {
    if (!fit_in<double>(problem, clusters, settings, result)) {
        fit_in<DoubleDouble>(problem, clusters, settings, result);
    }
}

Scores scores_on(const Problem& problem, const Model& model) {
    Scores scores = score(problem, model, {}).scores(model.design, problem.data);
    scores.fills = problem.data.fills;
    for (Batches<double> batch(problem.data); !model.redundancies.empty() && batch.next();) {
        for (const bool is_broken : model.redundancies.broken_by(batch, model.design)) {
            scores.rows_undetermined += is_broken ? 1 : 0;
        }
    }
    return scores;
}

} // namespace regress::fit
