/// @file
/// Numbers with a currency, a unit or a per cent sign, as spreadsheets show them.
#pragma once

#include <regress/data/csv/numbers.hpp>

namespace regress::csv {

/// A number and what it counts.
struct Amount {
    Readings number;  ///< As written: 5 for `5%`, and −1000 for `($1,000)`.
    std::string unit; ///< What stands before and after it; empty for a bare number.
    /// Whether it is as likely a label, like `12B` or `1 Low`, unless its whole column has that unit.
    bool may_be_label = false;
};

/// The cell as a number with or without a unit. `1st` is neither.
std::optional<Amount> amount_in(std::string_view cell);

/// Whether the cell is surely an amount or a date, and so no word.
bool is_numeral(std::string_view cell);

} // namespace regress::csv
