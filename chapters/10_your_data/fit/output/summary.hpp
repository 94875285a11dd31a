/// @file
/// A result in words and tables, and as JSON.
#pragma once

#include "fit.hpp"
#include "output/wording.hpp"

#include <regress/presentation/text_table.hpp>

namespace regress::fit {

/// As " for missing cells (2 in area)", or empty if there are none. `counts` has a number for each
/// column that was `read`.
std::string missing_cells(const std::vector<csv::Column>& read,
                          const std::vector<std::size_t>& counts);

/// Notes how many cells of a table `--fill` filled. The columns that were `read` start with those
/// of the `fills`.
void note_fills(const std::string& table, const std::vector<csv::Column>& read,
                const std::vector<Fill>& fills, Notes& notes);

/// What was fitted to what, and how, in a few sentences that each fit on a line of a terminal.
Notes description_of(const Result& result);

/// The errors on the training rows, in cross-validation, and on the test rows if there are any.
TextTable score_table(const Result& result, const std::optional<Scores>& test = std::nullopt);

/// Whether ridge helps, in a sentence that compares the best of Result::lambda_scores with least squares.
/// Those alone cannot tell: with more features than rows, even the least λ is far from none.
std::string verdict_on_ridge(const Result& result);

/// What a reader should know before trusting the numbers, a sentence or two each.
Notes notes_on(const Result& result, const std::optional<Scores>& test = std::nullopt);

/// All of the above, for a terminal.
std::string summary_of(const Result& result, const std::optional<Scores>& test = std::nullopt);

/// The same as one JSON object, at full precision.
std::string json_of(const Result& result, const std::optional<Scores>& test = std::nullopt);

// cautions.cpp

/// Adds notes on uneven noise, on coefficients that rest on few rows, on strong collinearity, and
/// on the rows that decide the fit.
void note_cautions(const Result& result, Notes& notes);

// coefficients.cpp

/// The coefficients, and for least squares their errors, intervals and p-values.
TextTable coefficient_table(const Result& result);

/// The same for a terminal. A name that would take it past 80 columns gets a line of its own.
std::string coefficient_text(const Result& result);

/// Adjusted R² and the F test in a line, or nothing if there is no such test.
std::string overall_test(const Result& result);

// verdict.cpp

/// What the candidates of a comparison are called.
inline constexpr std::array<const char*, 2> ordinals = {"first", "second"};

/// Which formula to prefer, and why.
std::string verdict_on(const Comparison& comparison);

/// A comparison in words.
struct ComparisonText {
    Notes setup;      ///< How it was made, and both formulas.
    TextTable errors; ///< Of each.
    Notes findings;   ///< The verdict and the F test.
};

/// Each sentence fits on a line of a terminal.
ComparisonText text_of(const Comparison& comparison);

} // namespace regress::fit
