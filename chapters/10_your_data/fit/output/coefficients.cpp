// The regression table.
#include "output/summary.hpp"

namespace regress::fit {

namespace {

// Down to the third digit of the error, but to `fewest` significant digits at least.
std::string to_match(double value, double error, int fewest) {
    if (std::isnan(value)) {
        return "n/a";
    }
    if (value == 0 || !(error > 0)) {
        return fmt::format("{:.10g}", value);
    }
    const auto place_of = [](double x) {
        return static_cast<int>(std::floor(std::log10(std::abs(x))));
    };
    const int place = place_of(value);
    const int digits = std::clamp(place - place_of(error) + 3, fewest, 10);
    return place < -4 || place > 8
               ? fmt::format("{:.{}e}", value, digits - 1)
               : fmt::format("{:.{}f}", value, std::max(digits - 1 - place, 0));
}

std::string p_value_text(double p) {
    return std::isnan(p) ? "n/a" : p < 1e-4 ? "<0.0001" : fmt::format("{:.4f}", p);
}

} // namespace

TextTable coefficient_table(const Result& result) {
    TextTable table = {
        {"feature", "coefficient", "std. error", "95% low", "95% high", "p-value"}};
    for (const Coefficient& each : result.coefficients) {
        const double error = each.error;
        const double scale = result.inference.is_exact ? 0
                             : std::isnan(error)       ? each.standard_error
                                                       : error;
        table.push_back({each.name, to_match(each.value, scale, 5), to_match(error, error, 3),
                         to_match(each.low, scale, 2), to_match(each.high, scale, 2),
                         p_value_text(each.p_value)});
    }
    for (std::vector<std::string>& row : table) {
        row.resize(result.lambda == 0 ? row.size() : 2);
    }
    return table;
}

std::string coefficient_text(const Result& result) {
    constexpr std::size_t columns = 80;
    const TextTable whole = coefficient_table(result);
    TextTable table = whole;
    for (std::vector<std::string>& row : table) {
        row[0].clear();
    }
    const std::size_t room = columns - std::min(columns, aligned(table).find('\n'));
    for (std::size_t i = 0; i < table.size(); ++i) {
        table[i][0] = i == 0 || whole[i][0].size() <= room ? whole[i][0] : "";
    }
    std::string text = aligned(table);
    for (std::size_t i = 0, start = 0; i < table.size(); ++i) {
        const std::string own_line = table[i][0].empty() ? "  " + whole[i][0] + '\n' : "";
        start = text.insert(start, own_line).find('\n', start + own_line.size()) + 1;
    }
    return text;
}

std::string overall_test(const Result& result) {
    const Inference& inference = result.inference;
    const auto& [f, features, p_value] = inference.f_test;
    if (!result.clusters().are_rows() && features > 0 && !std::isnan(inference.adjusted_r2)) {
        return fmt::format(
            "Adjusted R² {:.4f}. There is no F test, which needs independent rows.",
            inference.adjusted_r2);
    }
    if (std::isnan(f)) {
        return "";
    }
    return fmt::format("Adjusted R² {:.4f}. Assuming even noise, F({}, {}) = {}, p {}.",
                       inference.adjusted_r2, features, inference.spare_rows, to_match(f, f, 4),
                       p_value < 1e-4 ? "< 0.0001" : "= " + p_value_text(p_value));
}

} // namespace regress::fit
