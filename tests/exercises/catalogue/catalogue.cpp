#include "catalogue.hpp"

#include <regress/support/files.hpp>

#include <set>
#include <sstream>

namespace exercises {

namespace fs = std::filesystem;

namespace {

// What in the folder has a name that starts with a digit, sorted.
std::set<fs::path> numbered_in(const fs::path& folder) {
    std::set<fs::path> found;
    std::error_code no_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
        if (std::isdigit(static_cast<unsigned char>(entry.path().filename().c_str()[0])) != 0) {
            found.insert(entry.path());
        }
    }
    return found;
}

} // namespace

std::vector<std::string> Exercise::hints() const {
    std::vector<std::string> paragraphs;
    bool in_paragraph = false;
    for (const std::string& line : lines_of(regress::read_file(hints_file))) {
        if (!line.empty()) {
            (in_paragraph ? paragraphs.back() : paragraphs.emplace_back()) += line + '\n';
        }
        in_paragraph = !line.empty();
    }
    return paragraphs;
}

fs::path checkout() {
    return REGRESS_SOURCE_DIR;
}

std::vector<Exercise> exercises_of(const fs::path& chapter_folder) {
    const fs::path tests = chapter_folder.parent_path().parent_path() / "tests/exercises";
    std::vector<Exercise> found;
    for (const fs::path& starter : numbered_in(chapter_folder / "exercises")) {
        if (starter.extension() == ".cpp") {
            const std::string stem = starter.stem();
            const std::string name = stem.substr(stem.find('_') + 1);
            found.push_back({name, std::stoi(chapter_folder.filename()), std::stoi(stem),
                             lines_of(regress::read_file(starter)).at(1), starter,
                             fs::path(starter).replace_extension(".md"),
                             tests / "solutions" / (name + ".cpp"),
                             tests / "checks" / (name + ".cpp")});
        }
    }
    return found;
}

std::vector<Exercise> all_exercises() {
    std::vector<Exercise> all;
    for (const fs::path& folder : numbered_in(checkout() / "chapters")) {
        const std::vector<Exercise> more = exercises_of(folder);
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

std::string nearby(const fs::path& path) {
    const std::string relative = fs::proximate(path);
    return relative.rfind("..", 0) == 0 ? path.string() : relative;
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    }
    return lines;
}

} // namespace exercises
