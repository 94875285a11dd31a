#include "run.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <nlohmann/json.hpp>

namespace weave {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Frame, file, numbers, command)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Slider, label, start, frames)

Run read_run(const std::filesystem::path& file) {
    try {
        const nlohmann::json json = nlohmann::json::parse(regress::read_file(file));
        const auto read = [&](const char* key, auto& into) {
            if (json.contains(key) && !json.at(key).empty()) {
                json.at(key).get_to(into);
            }
        };
        Run run;
        run.folder = file.parent_path();
        read("values", run.values);
        read("figures", run.figures);
        read("tables", run.tables);
        read("sections", run.sections);
        read("sliders", run.sliders);
        return run;
    } catch (const nlohmann::json::exception& error) {
        throw regress::Error(file.string() + ": " + error.what());
    }
}

std::string to_json(const Rows& rows) {
    return nlohmann::json(rows).dump();
}

} // namespace weave
