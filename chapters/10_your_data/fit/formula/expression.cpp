#include "formula/expression.hpp"

#include <algorithm>
#include <iomanip>
#include <optional>
#include <sstream>

namespace regress::fit {

namespace {

// The n of `x^n` if that is written as a whole number, and otherwise 0.
std::size_t whole_exponent(const Arithmetic& power) {
    const double n = power.right().number.high;
    const bool is_whole =
        power.right().kind == Operation::number && n == std::floor(n) && n < 1000;
    return is_whole ? static_cast<std::size_t>(n) : 0;
}

// The degree in one source, or else in all together. A function, reciprocal or power of x counts
// as at least `curve`.
std::size_t degree_in(const Arithmetic& step, std::optional<std::size_t> source,
                      std::size_t curve) {
    if (step.operands.empty()) {
        return step.kind == Operation::column && (!source || step.source == *source) ? 1 : 0;
    }
    const std::size_t left = degree_in(step.left(), source, curve);
    const std::size_t right =
        step.operands.size() == 2 ? degree_in(step.right(), source, curve) : 0;
    const std::size_t least = left + right > 0 ? curve : 0;
    switch (step.kind) {
    case Operation::brackets:
    case Operation::negate:
    case Operation::add:
    case Operation::subtract:
        return std::max(left, right);
    case Operation::multiply:
        return left + right;
    case Operation::divide:
        return left + curve * right;
    case Operation::power: // Powers of powers must not overflow.
        return std::clamp<std::size_t>(left * whole_exponent(step), least, 1000);
    default:
        return least;
    }
}

} // namespace

std::vector<std::size_t> sources_in(const Expression& expression) {
    std::vector<std::size_t> sources;
    for_each_column(expression,
                    [&](const Expression& column) { sources.push_back(column.source); });
    return sources;
}

bool reads(const Expression& expression, std::size_t source) {
    bool found = false;
    for_each_column(expression,
                    [&](const Expression& column) { found |= column.source == source; });
    return found;
}

std::string spelled(const Expression& expression) {
    const std::string& text = expression.text;
    if (expression.operands.empty()) {
        return expression.kind == Operation::column ? as_typed(text) : text;
    }
    const std::string first = spelled(expression.left());
    if (expression.operands.size() == 2) {
        return first + text + spelled(expression.right());
    }
    return expression.kind == Operation::negate ? text + first : text + '(' + first + ')';
}

std::string as_typed(const std::string& column) {
    if (!column.empty() && column != "." && column.find_first_of("_0123456789") != 0 &&
        std::all_of(column.begin(), column.end(), is_in_word)) {
        return column;
    }
    std::ostringstream quoted;
    quoted << std::quoted(column, '`');
    return quoted.str();
}

bool is_in_word(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_' || byte == '.' || (byte & 0x80) != 0;
}

std::size_t degree_of(const Arithmetic& arithmetic) {
    return degree_in(arithmetic, std::nullopt, 1);
}

bool is_linear(const Arithmetic& arithmetic, std::size_t source) {
    return degree_in(arithmetic, source, 2) < 2;
}

bool is_column_or_log(const Arithmetic& arithmetic) {
    if (arithmetic.kind == Operation::brackets || arithmetic.kind == Operation::log) {
        return is_column_or_log(arithmetic.left());
    }
    const std::vector<std::size_t> sources = sources_in(arithmetic);
    return sources.size() == 1 && is_linear(arithmetic, sources[0]);
}

bool magnifies_rounding(const Arithmetic& arithmetic) {
    const Operation kind = arithmetic.kind;
    return kind == Operation::add || kind == Operation::subtract || kind == Operation::exp ||
           (kind == Operation::power && whole_exponent(arithmetic) == 0) ||
           (kind == Operation::log && arithmetic.left().kind != Operation::column) ||
           std::any_of(arithmetic.operands.begin(), arithmetic.operands.end(),
                       magnifies_rounding);
}

} // namespace regress::fit
