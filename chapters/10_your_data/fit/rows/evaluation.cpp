#include "rows/evaluation.hpp"

#include <fmt/format.h>

#include <functional>
#include <optional>

namespace regress::fit {

namespace {

// A row's cell for each source.
using Row = std::function<double(std::size_t)>;

double value_of(const Arithmetic& arithmetic, const Row& row) {
    double value = 0;
    evaluate(
        arithmetic, [&](std::size_t source, std::size_t) { return row(source); }, &value, 1);
    return value;
}

// The step at which a row's value becomes NaN. It is a column if that cell is missing.
const Arithmetic& failing_step(const Arithmetic& arithmetic, const Row& row) {
    for (const Arithmetic& operand : arithmetic.operands) {
        if (std::isnan(value_of(operand, row))) {
            return failing_step(operand, row);
        }
    }
    return arithmetic;
}

std::string objection_to(const Arithmetic& step, double a, double b) {
    const std::string name = spelled(step);
    if (step.kind == Operation::log) {
        return fmt::format("{} takes the log of {}, but only a positive number has one", name,
                           a);
    }
    if (step.kind == Operation::sqrt) {
        return fmt::format("{} takes the square root of {}, but a negative number has none",
                           name, a);
    }
    if ((step.kind == Operation::divide && b == 0) ||
        (step.kind == Operation::power && a == 0)) {
        return name + " divides by 0";
    }
    if (step.kind == Operation::power && a < 0 && b != std::floor(b)) {
        return fmt::format("{} raises {} to the power {}, but a negative number has only whole "
                           "powers",
                           name, a, b);
    }
    return name + " is too large to compute with";
}

// What one operand must be for the step to give `value`, if the other, if any, is `other`.
double operand_for(const Arithmetic& step, bool is_left, double value, double other) {
    switch (step.kind) {
    case Operation::negate:
        return -value;
    case Operation::log:
        return std::exp(value * step.number.high);
    case Operation::exp:
        return value > 0 ? std::log(value) : NAN;
    case Operation::sqrt:
        return value < 0 ? 0 : value * value;
    case Operation::add:
        return value - other;
    case Operation::subtract:
        return is_left ? value + other : other - value;
    case Operation::multiply:
        return value / other;
    case Operation::divide:
        return is_left ? value * other : other / value;
    case Operation::power:
        if (!is_left) {
            return value > 0 ? std::log(value) / std::log(other) : NAN;
        }
        if (other == std::floor(other)) {
            return std::copysign(std::pow(std::abs(value), 1 / other), value);
        }
        return std::pow(value < 0 && other > 0 ? 0 : value, 1 / other);
    default:
        return value;
    }
}

// The target, which is source 0, for which the step has this value in a row with these other
// cells. There is none if it does not follow, as its sign does not from y^2.
std::optional<double> solve_for_target(const Arithmetic& step, double value, const Row& row) {
    if (step.operands.empty()) {
        return value;
    }
    const Arithmetic& left = step.left();
    const Arithmetic& right = step.right();
    if (step.operands.size() == 1) {
        return solve_for_target(left, operand_for(step, true, value, 0), row);
    }
    const bool is_left = reads(left, 0);
    if (is_left && reads(right, 0)) { // As in y/(1 - y). Then the gap must be 0.
        const bool is_ratio = step.kind == Operation::divide;
        const auto gap = [&](double y) {
            const Row guess = [&](std::size_t source) { return source == 0 ? y : row(source); };
            return is_ratio ? value_of(left, guess) - value * value_of(right, guess)
                            : value_of(step, guess) - value;
        };
        const bool gap_is_linear =
            is_ratio ? is_linear(left, 0) && is_linear(right, 0) : is_linear(step, 0);
        return gap_is_linear ? std::optional(gap(0) / (gap(0) - gap(1))) : std::nullopt;
    }
    const double other = value_of(is_left ? right : left, row);
    if (is_left && step.kind == Operation::power && !(std::abs(std::fmod(other, 2)) > 0)) {
        return std::nullopt; // The exponent is even, or unknown.
    }
    return solve_for_target(is_left ? left : right, operand_for(step, is_left, value, other),
                            row);
}

} // namespace

void require_domains(const csv::Layout& layout, const std::vector<SourceColumn>& sources,
                     const csv::Block& block) {
    const std::size_t width = layout.columns.size();
    const std::size_t first = sources.size() - width;
    const auto cell = [&](std::size_t source, std::size_t row) {
        return block.values[row * width + source - first];
    };
    std::size_t rows = block.size(); // It shrinks to the first row with a mistake.
    std::size_t culprit = 0;
    std::string objection;
    std::vector<double> values;
    for (std::size_t source = first; source < sources.size(); ++source) {
        for (const Arithmetic& arithmetic : sources[source].arithmetic) {
            values.resize(rows);
            evaluate(arithmetic, cell, values.data(), rows);
            for (std::size_t row = 0; row < rows; ++row) {
                if (!std::isnan(values[row])) {
                    continue;
                }
                const Row in_row = [&](std::size_t each) { return cell(each, row); };
                const Arithmetic& step = failing_step(arithmetic, in_row);
                if (step.kind != Operation::column) {
                    const std::vector<std::size_t> read = sources_in(step);
                    rows = row;
                    culprit = read.empty() ? source : read.back();
                    objection = objection_to(step, value_of(step.left(), in_row),
                                             value_of(step.right(), in_row));
                }
            }
        }
    }
    if (!objection.empty()) {
        csv::fail(layout, block.lines[rows], layout.columns[culprit - first], objection);
    }
}

bool can_undo(const Design& design) {
    const Row unknown = [](std::size_t) { return NAN; };
    return design.transforms_target() &&
           solve_for_target(design.left_side(), NAN, unknown).has_value();
}

double undone(const Design& design, double value, const std::vector<double>& cells) {
    const Row row = [&](std::size_t source) { return cells[source]; };
    return solve_for_target(design.left_side(), value, row).value_or(NAN);
}

} // namespace regress::fit
