/// @file
/// A result in words and tables, and as JSON.
#pragma once

#include "fit.hpp"
#include "output/coefficients.hpp"

#include <regress/presentation/text_table.hpp>

namespace regress::fit {

/// As " for missing cells (2 in area)", or empty if there are none. `counts` has a number for each
/// of the sources, or for each but the target.
std::string missing_cells(const std::vector<SourceColumn>& sources,
                          const std::vector<std::size_t>& counts);

/// What was fitted to what, and how, in a few sentences.
std::vector<std::string> description_of(const Result& result);

/// The errors on the training rows, in cross-validation, and on the test rows if there are any.
TextTable score_table(const Result& result, const std::optional<Scores>& test = std::nullopt);

/// Whether ridge helps, in a sentence that compares the best of Result::lambda_scores with least squares.
/// Those alone cannot tell: with more features than rows, even the least λ is far from none.
std::string verdict_on_ridge(const Result& result);

/// What a reader should know before trusting the numbers, a sentence or two each.
std::vector<std::string> notes_on(const Result& result,
                                  const std::optional<Scores>& test = std::nullopt);

/// All of the above, for a terminal.
std::string summary_of(const Result& result, const std::optional<Scores>& test = std::nullopt);

/// The same as one JSON object, at full precision.
std::string json_of(const Result& result, const std::optional<Scores>& test = std::nullopt);

} // namespace regress::fit
