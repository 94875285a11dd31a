#include "rows/evaluation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace regress::fit {

namespace {

using Step = Arithmetic::Kind;

template <class Cell>
double value_of(const Arithmetic& arithmetic, const Cell& cell) {
    double value = 0;
    evaluate(
        arithmetic, [&](std::size_t source, std::size_t) { return cell(source); }, &value, 1);
    return value;
}

// The step at which a row's value becomes NaN. It is a column if that cell is missing.
template <class Cell>
const Arithmetic& failing_step(const Arithmetic& arithmetic, const Cell& cell) {
    for (const Arithmetic& operand : arithmetic.operands) {
        if (std::isnan(value_of(operand, cell))) {
            return failing_step(operand, cell);
        }
    }
    return arithmetic;
}

std::string objection_to(const Arithmetic& step, double a, double b) {
    const std::string name = spelled(step);
    if (step.kind == Step::log) {
        return fmt::format("{} takes the log of {}, but only a positive number has one", name,
                           a);
    }
    if (step.kind == Step::sqrt) {
        return fmt::format("{} takes the square root of {}, but a negative number has none",
                           name, a);
    }
    if ((step.kind == Step::divide && b == 0) || (step.kind == Step::power && a == 0)) {
        return name + " divides by 0";
    }
    if (step.kind == Step::power && a < 0 && b != std::floor(b)) {
        return fmt::format("{} raises {} to the power {}, but a negative number has only whole "
                           "powers",
                           name, a, b);
    }
    return name + " is too large to compute with";
}

// Whether the target, which is source 0, follows from the value. From y^2 its sign does not.
bool is_reversible(const Arithmetic& arithmetic) {
    if (is_linear(arithmetic, 0)) {
        return true;
    }
    const Arithmetic& left = arithmetic.operands.front();
    const Arithmetic& right = arithmetic.operands.back();
    if (&left == &right || !reads(left, 0)) {
        return is_reversible(right);
    }
    if (reads(right, 0)) { // As in y/(1 - y).
        return arithmetic.kind == Step::divide && is_linear(left, 0) && is_linear(right, 0);
    }
    // An exponent with a column in it might be even.
    const auto unknown = [](std::size_t) -> double { return NAN; };
    return is_reversible(left) && (arithmetic.kind != Step::power ||
                                   std::abs(std::fmod(value_of(right, unknown), 2)) > 0);
}

// What one operand must be for the step to give `value`, if the other, if any, is `other`.
double operand_for(const Arithmetic& step, bool is_left, double value, double other) {
    switch (step.kind) {
    case Step::negate:
        return -value;
    case Step::log:
        return std::exp(value * step.number.high);
    case Step::exp:
        return value > 0 ? std::log(value) : NAN;
    case Step::sqrt:
        return value < 0 ? 0 : value * value;
    case Step::add:
        return value - other;
    case Step::subtract:
        return is_left ? value + other : other - value;
    case Step::multiply:
        return value / other;
    case Step::divide:
        return is_left ? value * other : other / value;
    case Step::power:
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

double solve_for_target(const Arithmetic& step, double value,
                        const std::vector<double>& cells) {
    if (step.operands.empty()) {
        return value;
    }
    const auto at = [&](const Arithmetic& part, double y) {
        return value_of(part,
                        [&](std::size_t source) { return source == 0 ? y : cells[source]; });
    };
    const Arithmetic& left = step.operands.front();
    const Arithmetic& right = step.operands.back();
    if (&left == &right) {
        return solve_for_target(left, operand_for(step, true, value, 0), cells);
    }
    const bool is_left = reads(left, 0);
    if (is_left && reads(right, 0)) { // Then this gap is linear in y, and must be 0.
        const auto gap = [&](double y) {
            return step.kind == Step::divide ? at(left, y) - value * at(right, y)
                                             : at(step, y) - value;
        };
        return gap(0) / (gap(0) - gap(1));
    }
    const double other = at(is_left ? right : left, 0);
    return solve_for_target(is_left ? left : right, operand_for(step, is_left, value, other),
                            cells);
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
                const auto in_row = [&](std::size_t each) { return cell(each, row); };
                const Arithmetic& step = failing_step(arithmetic, in_row);
                if (step.kind != Step::column) {
                    const std::vector<std::size_t> read = sources_in(step);
                    rows = row;
                    culprit = read.empty() ? source : read.back();
                    objection = objection_to(step, value_of(step.operands.front(), in_row),
                                             value_of(step.operands.back(), in_row));
                }
            }
        }
    }
    if (!objection.empty()) {
        csv::fail(layout, block.lines[rows], layout.columns[culprit - first], objection);
    }
}

bool can_undo(const Design& design) {
    return design.transforms_target() && is_reversible(design.left_side());
}

double undone(const Design& design, double value, const std::vector<double>& cells) {
    return solve_for_target(design.left_side(), value, cells);
}

} // namespace regress::fit
