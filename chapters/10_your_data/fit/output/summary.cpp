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

// Each sentence fits on a line of a terminal.
std::vector<std::string> assumption_of(const Result& result) {
    const Clusters& clusters = result.clusters();
    const char* const what = result.lambda == 0 ? "standard errors and folds" : "folds";
    if (clusters.dependence == Dependence::runs) {
        return {fmt::format(
                    "The residuals resemble their neighbours in the file (correlation {:.2f}).",
                    clusters.autocorrelation),
                "Either the rows depend on each other, or the formula misses a pattern.",
                fmt::format("So the {} leave out whole runs of rows ({} runs).", what,
                            clusters.count)};
    }
    if (clusters.are_rows()) {
        return {"The rows are taken as independent; if some belong together, give --group."};
    }
    return {fmt::format("The {} leave out whole groups by {}.", what,
                        csv::in_quotes(result.layout.columns.back().name)),
            fmt::format("The {} groups are taken as independent.", count(clusters.count))};
}

// As "(2 in area, 1 in rooms)", or empty if all the counts are 0.
std::string by_column(const std::vector<csv::Column>& read,
                      const std::function<std::size_t(std::size_t)>& count_in) {
    std::vector<std::string> columns;
    for (std::size_t i = 0; i < read.size(); ++i) {
        const std::string entry = count(count_in(i)) + " in " + read[i].name;
        if (count_in(i) > 0 &&
            std::find(columns.begin(), columns.end(), entry) == columns.end()) {
            columns.push_back(entry);
        }
    }
    return columns.empty() ? "" : "(" + csv::listed(columns, 8) + ")";
}

// What the reader skipped, and how it understood the numbers.
void note_reading(const csv::Layout& layout, std::vector<std::string>& notes) {
    if (!layout.header.is_in_file) {
        notes.emplace_back("The table has no header, so its columns are V1, V2 and so on.");
    }
    if (!layout.header.title.empty()) {
        notes.push_back("Skipped above the table: " + csv::in_quotes(layout.header.title) +
                        ".");
    }
    if (!layout.footnote.empty()) {
        notes.push_back("Skipped under the table: " + csv::in_quotes(layout.footnote) + ".");
    }
    for (const csv::Column& column : layout.columns) {
        const csv::Notation& notation = column.notation;
        const std::string name = csv::in_quotes(column.name);
        if (column.kind != csv::Kind::number) {
            continue;
        }
        if (const auto number = number_in(column.taken_as_thousands, notation)) {
            notes.push_back(fmt::format("In {}, a {} marks thousands: {} is {}.", name,
                                        notation.decimal_mark == '.' ? "comma" : "point",
                                        csv::in_quotes(column.taken_as_thousands), *number));
        }
        if (notation.dates != csv::Dates::none) {
            notes.push_back("The dates in " + name + " count as days since 1970-01-01.");
        } else if (notation.unit == "%") {
            notes.push_back("In " + name + ", 5% counts as 5.");
        }
    }
    for (const std::string& column : layout.left_out) {
        notes.push_back("The dot leaves out " + column + ".");
    }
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
    const std::string list = by_column(read, [&](std::size_t i) { return counts[i]; });
    return list.empty() ? "" : " for missing cells " + list;
}

std::vector<std::string> notes_on_fills(const std::string& table, std::vector<csv::Column> read,
                                        const std::vector<Fill>& fills) {
    read.resize(fills.size());
    std::vector<std::string> notes;
    for (const auto& [part, words] :
         {std::pair{&Fill::gaps, "Gaps filled in {}: {} {}."},
          std::pair{&Fill::unseen, "Gaps or labels in {} that training never saw: {} {}. They "
                                   "count as the training average."}}) {
        const auto count_in = [&fills, part = part](std::size_t i) { return fills[i].*part; };
        std::size_t total = 0;
        for (const Fill& fill : fills) {
            total += fill.*part;
        }
        if (total > 0) {
            notes.push_back(fmt::format(fmt::runtime(words), table, count(total),
                                        by_column(read, count_in)));
        }
    }
    return notes;
}

std::vector<std::string> description_of(const Result& result) {
    std::vector<std::string> sentences = assumption_of(result);
    sentences.insert(
        sentences.begin(),
        {fmt::format("{}: {} used, {} dropped{}.", result.layout.header.source,
                     rows(result.train.rows_used), count(result.train.rows_dropped),
                     missing_cells(result.layout.columns, result.missing)),
         method_of(result)});
    return sentences;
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
    const DesignMatrix& design = result.model.design;
    std::vector<std::string> notes =
        notes_on_fills("the training rows", result.layout.columns, result.fills);
    note_reading(result.layout, notes);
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
    if (test) {
        const auto filled = notes_on_fills("the test rows", result.layout.columns, test->fills);
        notes.insert(notes.end(), filled.begin(), filled.end());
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
                        " where a dropped feature is not redundant, as if its weight were 0." +
                        (design.fills_gaps() ? "" : " --predict would give NA there."));
    }
    return notes;
}

std::string summary_of(const Result& result, const std::optional<Scores>& test) {
    const auto lines_of = [](const std::vector<std::string>& sentences) {
        std::string lines;
        for (const std::string& sentence : sentences) {
            lines += sentence + '\n';
        }
        return lines;
    };
    std::vector<std::string> parts = {coefficient_text(result),
                                      aligned(score_table(result, test))};
    if (const std::string overall = overall_test(result); !overall.empty()) {
        parts.push_back(overall + '\n');
    }
    parts.push_back(lines_of(notes_on(result, test)));
    if (result.comparison) {
        const auto [setup, errors, findings] = text_of(*result.comparison);
        parts.insert(parts.end(), {lines_of(setup), aligned(errors), lines_of(findings)});
    }
    std::string text = csv::tidy(result.formula) + '\n' + lines_of(description_of(result));
    for (const std::string& part : parts) {
        text += part.empty() ? "" : '\n' + part;
    }
    return text;
}

} // namespace regress::fit
