#include <regress/presentation/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace regress {

std::string with_thousands(std::string digits) {
    const std::size_t start = std::min(digits.find_first_of("0123456789"), digits.size());
    std::size_t end = std::min(digits.find_first_not_of("0123456789", start), digits.size());
    for (; end > start + 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string fixed(double value, int decimals) {
    if (!(std::abs(value) < 1e12)) {
        return fmt::format("{:.2e}", value);
    }
    const std::string digits = fmt::format("{:.{}f}", std::abs(value), decimals);
    const bool negative = value < 0 && digits.find_first_not_of("0.") != std::string::npos;
    return (negative ? "-" : "") + with_thousands(digits);
}

std::string readable(double value, int decimals) {
    if (value != 0 && std::abs(value) < std::pow(10, 1 - decimals)) {
        return fmt::format("{:.{}g}", value, std::max(3, decimals));
    }
    return fixed(value, decimals);
}

bool is_rounding(double error, const Vector& targets) {
    const double range = largest(targets) - smallest(targets);
    return std::abs(error) <= 1e-7 * (range > 0 ? range : std::abs(targets[0]));
}

std::string readable_error(double error, const Vector& targets) {
    return readable(is_rounding(error, targets) ? 0 : error);
}

double rounded(double number, int digits) {
    return std::strtod(fmt::format("{:.{}g}", number, digits).c_str(), nullptr);
}

Vector powers_of_ten(int first, int last, int step) {
    std::vector<double> powers;
    for (int exponent = first; exponent <= last; exponent += step) {
        powers.push_back(std::pow(10.0, exponent));
    }
    return vector_of(powers);
}

std::size_t index_of_smallest(const Vector& v) {
    return static_cast<std::size_t>(std::min_element(v.begin(), v.end()) - v.begin());
}

double size_or_one(double size) {
    return size > 0 ? size : 1;
}

double input_to_quote(double usual, Vector inputs) {
    std::sort(inputs.data().begin(), inputs.data().end());
    const double low = smallest(inputs);
    const double high = largest(inputs);
    return low <= usual && usual <= high + (high - low) ? usual : inputs[inputs.size() / 2];
}

} // namespace regress
