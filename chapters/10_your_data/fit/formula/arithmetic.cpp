#include "formula/arithmetic.hpp"

#include <algorithm>

namespace regress::fit {

namespace {

using Operation = Arithmetic::Kind;

// The n of `x^n` if that is written as a whole number, and otherwise 0.
std::size_t whole_exponent(const Arithmetic& power) {
    const Arithmetic& exponent = power.operands[1];
    const double n = exponent.number.high;
    const bool is_whole = exponent.kind == Operation::number && n == std::floor(n) && n < 1000;
    return is_whole ? static_cast<std::size_t>(n) : 0;
}

} // namespace

std::vector<std::size_t> sources_in(const Arithmetic& arithmetic) {
    std::vector<std::size_t> sources;
    for_each_column(arithmetic,
                    [&](const Arithmetic& column) { sources.push_back(column.source); });
    return sources;
}

bool reads(const Arithmetic& arithmetic, std::size_t source) {
    bool found = false;
    for_each_column(arithmetic,
                    [&](const Arithmetic& column) { found |= column.source == source; });
    return found;
}

std::string spelled(const Arithmetic& arithmetic) {
    const std::string& text = arithmetic.text;
    const std::vector<Arithmetic>& operands = arithmetic.operands;
    if (operands.empty()) {
        return arithmetic.kind == Operation::column ? as_typed(text) : text;
    }
    const std::string first = spelled(operands[0]);
    if (operands.size() == 2) {
        return first + text + spelled(operands[1]);
    }
    return arithmetic.kind == Operation::negate ? text + first : text + '(' + first + ')';
}

std::string as_typed(const std::string& column) {
    if (!column.empty() && column != "." && column.find_first_of("_0123456789") != 0 &&
        std::all_of(column.begin(), column.end(), is_in_word)) {
        return column;
    }
    std::string quoted = "`";
    for (const char byte : column) {
        quoted += byte == '`' || byte == '\\' ? "\\" : "";
        quoted += byte;
    }
    return quoted + '`';
}

bool is_in_word(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_' || byte == '.' || (byte & 0x80) != 0;
}

std::size_t degree_of(const Arithmetic& arithmetic) {
    if (sources_in(arithmetic).empty()) {
        return 0;
    }
    const std::vector<Arithmetic>& operands = arithmetic.operands;
    switch (arithmetic.kind) {
    case Operation::brackets:
    case Operation::negate:
        return degree_of(operands[0]);
    case Operation::add:
    case Operation::subtract:
        return std::max(degree_of(operands[0]), degree_of(operands[1]));
    case Operation::multiply:
    case Operation::divide:
        return degree_of(operands[0]) + degree_of(operands[1]);
    case Operation::power: // Powers of powers must not overflow.
        return std::clamp<std::size_t>(degree_of(operands[0]) * whole_exponent(arithmetic), 1,
                                       1000);
    default:
        return 1;
    }
}

bool is_linear(const Arithmetic& arithmetic, std::size_t source) {
    if (arithmetic.operands.empty() || !reads(arithmetic, source)) {
        return true;
    }
    const Arithmetic& left = arithmetic.operands.front();
    const Arithmetic& right = arithmetic.operands.back();
    switch (arithmetic.kind) {
    case Operation::brackets:
    case Operation::negate:
        return is_linear(left, source);
    case Operation::add:
    case Operation::subtract:
        return is_linear(left, source) && is_linear(right, source);
    case Operation::multiply:
        return reads(left, source) ? !reads(right, source) && is_linear(left, source)
                                   : is_linear(right, source);
    case Operation::divide:
        return !reads(right, source) && is_linear(left, source);
    default:
        return false;
    }
}

bool is_column_or_log(const Arithmetic& arithmetic) {
    if (arithmetic.kind == Operation::brackets || arithmetic.kind == Operation::log) {
        return is_column_or_log(arithmetic.operands[0]);
    }
    const std::vector<std::size_t> sources = sources_in(arithmetic);
    return sources.size() == 1 && is_linear(arithmetic, sources[0]);
}

bool magnifies_rounding(const Arithmetic& arithmetic) {
    const Operation kind = arithmetic.kind;
    const std::vector<Arithmetic>& operands = arithmetic.operands;
    return kind == Operation::add || kind == Operation::subtract || kind == Operation::exp ||
           (kind == Operation::power && whole_exponent(arithmetic) == 0) ||
           (kind == Operation::log && operands[0].kind != Operation::column) ||
           std::any_of(operands.begin(), operands.end(), magnifies_rounding);
}

} // namespace regress::fit
