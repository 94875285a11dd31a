#include "output/summary.hpp"

#include <numeric>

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

// As "(2 in area, 1 in rooms)", or empty if all the counts are 0.
std::string by_column(const std::vector<csv::Column>& read,
                      const std::vector<std::size_t>& counts) {
    Notes entries;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const std::string entry = count(counts[i]) + " in " + read[i].name;
        entries.add_if(counts[i] > 0 && std::count(entries.begin(), entries.end(), entry) == 0,
                       entry);
    }
    return entries.empty() ? "" : "(" + csv::listed(entries, 8) + ")";
}

// What the reader skipped, and how it understood the numbers.
void note_reading(const csv::Layout& layout, Notes& notes) {
    notes.add_if(!layout.header.is_in_file,
                 "The table has no header, so its columns are V1, V2 and so on.");
    notes.add_if(!layout.header.title.empty(),
                 "Skipped above the table: " + csv::in_quotes(layout.header.title) + ".");
    notes.add_if(!layout.footnote.empty(),
                 "Skipped under the table: " + csv::in_quotes(layout.footnote) + ".");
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

void note_validation(const Result& result, Notes& notes) {
    std::vector<std::string> names;
    for (const std::size_t feature : result.validation.undetermined) {
        names.push_back(result.model.design.features[feature].name);
    }
    notes.add_about(names, "With some fold held out, the other rows could not determine {}. "
                           "Such a fold was predicted without that, so the cross-validated "
                           "error is that of a smaller model.");
    if (result.lambda_was_chosen) {
        notes.push_back(verdict_on_ridge(result));
        notes.add_if(result.lambda == result.lambda_scores.back().lambda,
                     "The largest λ did best: the features predict next to nothing.");
    }
}

} // namespace

std::string missing_cells(const std::vector<csv::Column>& read,
                          const std::vector<std::size_t>& counts) {
    const std::string list = by_column(read, counts);
    return list.empty() ? "" : " for missing cells " + list;
}

void note_fills(const std::string& table, const std::vector<csv::Column>& read,
                const std::vector<Fill>& fills, Notes& notes) {
    const auto note = [&](std::size_t Fill::*part, const char* words) {
        std::vector<std::size_t> counts(fills.size());
        std::transform(fills.begin(), fills.end(), counts.begin(), std::mem_fn(part));
        if (const auto total = std::reduce(counts.begin(), counts.end()); total > 0) {
            notes.push_back(
                fmt::format(fmt::runtime(words), table, count(total), by_column(read, counts)));
        }
    };
    note(&Fill::gaps, "Gaps filled in {}: {} {}.");
    note(&Fill::unseen, "Gaps or labels in {} that training never saw: {} {}. They count as "
                        "the training average.");
}

Notes description_of(const Result& result) {
    const std::string rows_read = fmt::format(
        "{}: {} used, {} dropped{}.", result.layout.header.source, rows(result.train.rows_used),
        count(result.train.rows_dropped), missing_cells(result.layout.columns, result.missing));
    const Clusters& clusters = result.clusters();
    const char* const what = result.lambda == 0 ? "standard errors and folds" : "folds";
    if (clusters.are_rows()) {
        return {rows_read, method_of(result),
                "The rows are taken as independent; if some belong together, give --group."};
    }
    if (clusters.dependence == Dependence::groups) {
        return {rows_read, method_of(result),
                fmt::format("The {} leave out whole groups by {}.", what,
                            csv::in_quotes(result.layout.columns.back().name)),
                fmt::format("The {} groups are taken as independent.", count(clusters.count))};
    }
    return {
        rows_read, method_of(result),
        fmt::format("The residuals resemble their neighbours in the file (correlation {:.2f}).",
                    clusters.autocorrelation),
        "Either the rows depend on each other, or the formula misses a pattern.",
        fmt::format("So the {} leave out whole runs of rows ({} runs).", what, clusters.count)};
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

Notes notes_on(const Result& result, const std::optional<Scores>& test) {
    const DesignMatrix& design = result.model.design;
    const std::string& target = design.features.back().name;
    Notes notes;
    note_fills("the training rows", result.layout.columns, result.fills, notes);
    note_reading(result.layout, notes);
    notes.add_about(result.redundant,
                    "Dropped as redundant, since earlier features say the same: {}.", 20);
    notes.add_if(result.lambda == 0 && result.coefficients.size() == result.train.rows_used,
                 "With as many coefficients as rows, the fit is exact whatever the data. Use "
                 "fewer features, or try --lambda cv.");
    notes.add_if(!result.numerics.is_accurate,
                 "The features are so nearly redundant that some coefficients may have fewer "
                 "than 12 correct digits. Lower the degree, or shift the column towards 0.");
    note_cautions(result, notes);
    note_validation(result, notes);
    if (std::isnan(result.train.r2)) {
        notes.push_back("R² is undefined, because " + target + " is the same in every row.");
    } else if (!design.has_intercept) {
        notes.emplace_back("With no intercept, R² compares the fit with 0, not with the mean.");
    }
    notes.add_if(design.transforms_target(), "The errors are those of " + target + ".");
    if (test) {
        note_fills("the test rows", result.layout.columns, test->fills, notes);
        notes.add_if(!test->footnote.empty(),
                     "Skipped under the test table: " + csv::in_quotes(test->footnote) + ".");
        notes.add_if(test->rows_dropped > 0, "The test leaves out " + rows(test->rows_dropped) +
                                                 " with missing cells.");
        notes.add_if(test->rows_undetermined > 0,
                     "The test scores " + rows(test->rows_undetermined) +
                         " where a dropped feature is not redundant, as if its weight were 0." +
                         (design.fills_gaps() ? "" : " --predict would give NA there."));
    }
    return notes;
}

std::string summary_of(const Result& result, const std::optional<Scores>& test) {
    const std::string overall = overall_test(result);
    std::vector<std::string> parts = {
        coefficient_text(result), aligned(score_table(result, test)),
        overall.empty() ? "" : overall + '\n', notes_on(result, test).lines()};
    if (result.comparison) {
        const auto [setup, errors, findings] = text_of(*result.comparison);
        parts.insert(parts.end(), {setup.lines(), aligned(errors), findings.lines()});
    }
    std::string text = csv::tidy(result.formula) + '\n' + description_of(result).lines();
    for (const std::string& part : parts) {
        text += part.empty() ? "" : '\n' + part;
    }
    return text;
}

} // namespace regress::fit
