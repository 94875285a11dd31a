#include "rows/evaluation.hpp"

#include <regress/data/csv/parser.hpp>

#include <fmt/format.h>

namespace regress::fit {

namespace {

double value_of(const Arithmetic& arithmetic, Cells<double> row) {
    double value = 0;
    evaluate(arithmetic, row, &value, 1);
    return value;
}

// The step at which a row's value becomes NaN. It is a column if that cell is missing.
const Arithmetic& failing_step(const Arithmetic& arithmetic, Cells<double> row) {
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

// Whether the target, which is source 0, follows from the value. From y^2 its sign does not.
bool is_reversible(const Arithmetic& step) {
    if (is_linear(step, 0)) {
        return true;
    }
    if (step.operands.size() == 1 || !reads(step.left(), 0)) {
        return is_reversible(step.right());
    }
    if (reads(step.right(), 0)) { // As in y/(1 - y).
        return step.kind == Operation::divide && is_linear(step.left(), 0) &&
               is_linear(step.right(), 0);
    }
    // An exponent with a column in it might be even.
    const double unknown = NAN;
    const double exponent = value_of(step.right(), {&unknown, 0});
    return is_reversible(step.left()) &&
           (step.kind != Operation::power || std::abs(std::fmod(exponent, 2)) > 0);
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

double solve_for_target(const Arithmetic& step, double value, double* cells) {
    if (step.operands.empty()) {
        return value;
    }
    const auto at = [&](const Arithmetic& part, double y) {
        cells[0] = y;
        return value_of(part, {cells});
    };
    const bool is_binary = step.operands.size() == 2;
    const bool is_left = !is_binary || reads(step.left(), 0);
    if (is_binary && is_left && reads(step.right(), 0)) {
        // This gap is linear in y, and must be 0.
        const auto gap = [&](double y) {
            return step.kind == Operation::divide
                       ? at(step.left(), y) - value * at(step.right(), y)
                       : at(step, y) - value;
        };
        return gap(0) / (gap(0) - gap(1));
    }
    const double other = is_binary ? at(step.operands[is_left ? 1 : 0], 0) : 0;
    return solve_for_target(step.operands[is_left ? 0 : 1],
                            operand_for(step, is_left, value, other), cells);
}

} // namespace

void require_domains(const csv::Layout& layout, const std::vector<SourceColumn>& sources,
                     Cells<double> cells, const std::size_t* lines, std::size_t rows) {
    std::size_t culprit = 0;
    std::string objection;
    std::vector<double> values(rows);
    for (std::size_t source = cells.first_source; source < sources.size(); ++source) {
        for (const Arithmetic& arithmetic : sources[source].arithmetic) {
            evaluate(arithmetic, cells, values.data(), rows);
            for (std::size_t row = 0; row < rows; ++row) {
                if (!std::isnan(values[row])) {
                    continue;
                }
                const Cells<double> own{cells.first + row * cells.down, cells.across, 0,
                                        cells.first_source};
                const Arithmetic& step = failing_step(arithmetic, own);
                if (step.kind != Operation::column) {
                    const std::vector<std::size_t> read = sources_in(step);
                    rows = row; // Only an earlier mistake now counts.
                    culprit = (read.empty() ? source : read.back()) - cells.first_source;
                    objection = objection_to(step, value_of(step.left(), own),
                                             value_of(step.right(), own));
                }
            }
        }
    }
    if (!objection.empty()) {
        csv::fail(layout, lines[rows], layout.columns[culprit], objection);
    }
}

bool can_undo(const DesignMatrix& design) {
    return design.transforms_target() && is_reversible(design.left_side());
}

double undone(const DesignMatrix& design, double value, std::vector<double> cells) {
    return solve_for_target(design.left_side(), value, cells.data());
}

} // namespace regress::fit
