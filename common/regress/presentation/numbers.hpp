/// @file
/// Numbers for people to read, whatever the units of the data.
#pragma once

#include <regress/learning/algebra.hpp>

#include <functional>
#include <string>

namespace regress {

/// A written number with commas between its thousands: `-12345.6` becomes `-12,345.6`.
std::string with_thousands(std::string digits);

/// The number with exactly this many decimals, as `12,345.6`, or from 10¹² up as `1.23e+12`.
/// It suits counts, percentages and all else whose size does not depend on the data's units.
std::string fixed(double value, int decimals = 1);

/// As fixed(), for a number in the data's units. Where that would show fewer than two
/// significant digits, this shows three or more: `0.0123` or `1.23e-07`, and never `0.0`.
std::string readable(double value, int decimals = 1);

/// Whether an error in predicting `targets` is small enough to be taken for rounding: within
/// 10⁻⁷ of their range, or of their size if they are all equal.
bool is_rounding(double error, const Vector& targets);

/// The readable() error, or `0.0` if it is_rounding().
std::string readable_error(double error, const Vector& targets);

/// The number to this many significant digits, just as a reader would type it, so that a
/// printed command repeats a run exactly.
double rounded(double number, int digits);

/// The powers of ten from 10^first to 10^last, with exponents `step` apart.
Vector powers_of_ten(int first, int last, int step = 1);

/// One number from each item, given by a function or a member: `gathered(errors, &Errors::test)`.
template <class Items, class Part>
Vector gathered(const Items& items, const Part& part) {
    Vector numbers(items.size());
    std::transform(items.begin(), items.end(), numbers.data().begin(),
                   [&](const auto& item) { return std::invoke(part, item); });
    return numbers;
}

/// The position of the first of the smallest elements.
std::size_t index_of_smallest(const Vector& v);

/// `size`, or 1 in place of 0: a length for an axis, even when all that it shows is zero.
double size_or_one(double size);

/// An input at which to quote a prediction: `usual`, unless that is below the `inputs` or more
/// than their range above them. Then it is their median.
double input_to_quote(double usual, Vector inputs);

} // namespace regress
