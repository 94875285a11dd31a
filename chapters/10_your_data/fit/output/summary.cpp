#include "output/summary.hpp"

#include "output/wording.hpp"

#include <regress/data/csv/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace regress::fit {

namespace {

std::string method_of(const Result& result) {
    if (result.lambda == 0) {
        return result.inference.is_classical
                   ? "Least squares, with classical standard errors, which assume even noise."
               : result.clusters().are_rows()
                   ? "Least squares, with robust (HC3) standard errors."
                   : "Least squares, with cluster-robust standard errors.";
    }
    return fmt::format("Ridge on standardised features with λ = {}{}. Weights are in the "
                       "original units.",
                       figure(result.lambda),
                       result.lambda_was_chosen
                           ? fmt::format(", the best of {} in cross-validation", lambda_count)
                           : "");
}

std::string assumption_of(const Result& result) {
    const Clusters& clusters = result.clusters();
    const char* const what = result.lambda == 0 ? "standard errors and folds" : "folds";
    if (clusters.dependence == Dependence::runs) {
        return fmt::format("The residuals resemble their neighbours in the file (correlation "
                           "{:.2f}), so the {} leave out {} runs of neighbouring rows, and not "
                           "single rows. The rows depend on each other, or the formula misses "
                           "something that changes along them.",
                           clusters.autocorrelation, what, clusters.count);
    }
    return clusters.are_rows()
               ? "The rows are taken as independent; if some belong together, give --group."
               : fmt::format("The {} leave out whole groups by {}. The {} groups are taken as "
                             "independent.",
                             what, csv::in_quotes(result.columns.back().name),
                             count(clusters.count));
}

void note_validation(const Result& result, std::vector<std::string>& notes) {
    std::vector<std::string> names;
    for (const std::size_t feature : result.validation.undetermined) {
        names.push_back(result.model.design.features[feature].name);
    }
    if (!names.empty()) {
        notes.push_back("With some fold held out, the other rows could not determine " +
                        csv::listed(names, 5) +
                        ". Such a fold was predicted without that, so the cross-validated "
                        "error is that of a smaller model.");
    }
    if (result.lambda_was_chosen) {
        notes.push_back(verdict_on_ridge(result));
    }
    if (result.lambda_was_chosen && result.lambda == result.lambda_scores.back().lambda) {
        notes.emplace_back("The largest λ did best: the features predict next to nothing.");
    }
}

} // namespace

std::string missing_cells(const std::vector<csv::Column>& read,
                          const std::vector<std::size_t>& counts) {
    std::vector<std::string> columns;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const std::string entry = count(counts[i]) + " in " + read[i].name;
        if (counts[i] > 0 &&
            std::find(columns.begin(), columns.end(), entry) == columns.end()) {
            columns.push_back(entry);
        }
    }
    return columns.empty() ? "" : " for missing cells (" + csv::listed(columns, 8) + ")";
}

std::vector<std::string> description_of(const Result& result) {
    return {fmt::format("{}: {} used, {} dropped{}.", result.origin,
                        rows(result.train.rows_used), count(result.train.rows_dropped),
                        missing_cells(result.columns, result.missing)),
            method_of(result), assumption_of(result)};
}

TextTable score_table(const Result& result, const std::optional<Scores>& test) {
    const auto row = [](const char* name, const Scores& scores) -> std::vector<std::string> {
        return {name, count(scores.rows_used), figure(scores.rmse), figure(scores.mae),
                figure(scores.r2)};
    };
    TextTable table = {{"error", "rows", "RMSE", "MAE", "R²"},
                       row("training", result.train),
                       {fmt::format("cross-validated, {} folds", result.validation.folds),
                        count(result.train.rows_used), figure(result.validation.rmse), "", ""},
                       {"its error bar", "", from_to(result.validation.error_bar), "", ""}};
    if (test) {
        table.push_back(row("test", *test));
    }
    return table;
}

std::string verdict_on_ridge(const Result& result) {
    const double best = best_of(result.lambda_scores).rmse;
    const double plain = result.least_squares_rmse;
    return fmt::format("Ridge {} here: its best cross-validated RMSE is {}, and that of least "
                       "squares is {}.",
                       best < 0.99 * plain ? "helps"
                       : best < plain      ? "hardly helps"
                                           : "does not help",
                       figure(best), figure(plain));
}

std::vector<std::string> notes_on(const Result& result, const std::optional<Scores>& test) {
    const Design& design = result.model.design;
    std::vector<std::string> notes = result.table_notes;
    for (const std::string& column : result.left_out) {
        notes.push_back("The dot leaves out " + column + ".");
    }
    if (!result.redundant.empty()) {
        notes.push_back("Dropped as redundant, since earlier features say the same: " +
                        csv::listed(result.redundant, 20) + ".");
    }
    if (result.lambda == 0 && result.coefficients.size() == result.train.rows_used) {
        notes.emplace_back("With as many coefficients as rows, the fit is exact whatever the "
                           "data. Use fewer features, or try --lambda cv.");
    }
    if (!result.numerics.is_accurate) {
        notes.emplace_back(
            "The features are so nearly redundant that some coefficients may have "
            "fewer than 12 correct digits. Lower the degree, or shift the column towards 0.");
    }
    note_cautions(result, notes);
    note_validation(result, notes);
    if (std::isnan(result.train.r2)) {
        notes.push_back("R² is undefined, because " + design.features.back().name +
                        " is the same in every row.");
    } else if (!design.has_intercept) {
        notes.emplace_back("With no intercept, R² compares the fit with 0, not with the mean.");
    }
    if (design.transforms_target()) {
        notes.push_back("The errors are those of " + design.features.back().name + ".");
    }
    if (test && !test->footnote.empty()) {
        notes.push_back("Skipped under the test table: " + csv::in_quotes(test->footnote) +
                        ".");
    }
    if (test && test->rows_dropped > 0) {
        notes.push_back("The test leaves out " + rows(test->rows_dropped) +
                        " with missing cells.");
    }
    if (test && test->rows_undetermined > 0) {
        notes.push_back("The test scores " + rows(test->rows_undetermined) +
                        " where a dropped feature is not redundant, as if its weight were 0. "
                        "--predict would give NA there.");
    }
    return notes;
}

std::string summary_of(const Result& result, const std::optional<Scores>& test) {
    std::string text = csv::tidy(result.formula) + '\n';
    for (const std::string& sentence : description_of(result)) {
        text += sentence + '\n';
    }
    text += '\n' + coefficient_text(result) + '\n' + aligned(score_table(result, test));
    if (const std::string overall = overall_test(result); !overall.empty()) {
        text += '\n' + overall + '\n';
    }
    const std::vector<std::string> notes = notes_on(result, test);
    text += notes.empty() ? "" : "\n";
    for (const std::string& note : notes) {
        text += note + '\n';
    }
    return result.comparison ? text + '\n' + summary_of(*result.comparison) : text;
}

} // namespace regress::fit
