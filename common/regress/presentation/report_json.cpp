// The part of Report that needs nlohmann-json, which is slow to compile.
#include <regress/presentation/report.hpp>

#include <nlohmann/json.hpp>

#include <cmath>

namespace regress {

namespace {

using nlohmann::json;

json numbers(const std::map<std::string, double>& values) {
    json object = json::object();
    for (const auto& [key, value] : values) {
        const bool whole = value == std::trunc(value) && std::abs(value) < 1e15;
        object[key] = whole ? json(static_cast<std::int64_t>(value)) : json(value);
    }
    return object;
}

} // namespace

std::string Report::values_json() const {
    return numbers(values_).dump(2) + '\n';
}

std::string Report::page_json() const {
    json page{{"values", numbers(values_)},
              {"figures", figure_files_},
              {"tables", tables_},
              {"sections", json::object()},
              {"sliders", json::object()}};
    for (const auto& [title, text] : sections_) {
        page["sections"][title] = text;
    }
    for (const auto& [name, slider] : sliders_) {
        json& entry =
            page["sliders"][name] = {{"label", slider.label}, {"start", slider.start}};
        for (const auto& [file, line, command] : slider.stops) {
            entry["frames"].push_back(
                {{"file", file}, {"numbers", line}, {"command", command}});
        }
    }
    return page.dump(1) + '\n';
}

} // namespace regress
