#include "passes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace exercises {

namespace fs = std::filesystem;
using regress::read_file;

namespace {

// The record of a pass is a fingerprint, and then the files that it covers, a line each.
fs::path record_of(const fs::path& answer) {
    return runner_folder() / "passes" /
           fmt::format("{:x}", fs::hash_value(fs::absolute(answer)));
}

// It changes with any of these files, and whenever the check is rebuilt.
std::string fingerprint(const Exercise& exercise, const Words& files) {
    const fs::file_time_type built = fs::last_write_time(object_of("checks", exercise.name));
    std::string all = std::to_string(static_cast<long long>(built.time_since_epoch().count()));
    for (const std::string& file : files) {
        all += '\0' + (fs::is_regular_file(file) ? read_file(file) : "");
    }
    return std::to_string(std::hash<std::string>()(all));
}

} // namespace

bool known_to_be_solved(const Exercise& exercise, const fs::path& answer) {
    const fs::path record = record_of(answer);
    const Words lines = fs::exists(record) ? lines_of(read_file(record)) : Words{};
    return !lines.empty() &&
           lines[0] == fingerprint(exercise, {lines.begin() + 1, lines.end()});
}

void remember_pass(const Exercise& exercise, const fs::path& answer,
                   const Compilation& compilation) {
    if (read_file(answer) != compilation.source().text) { // It has been saved again.
        return;
    }
    regress::make_folder(record_of(answer).parent_path());
    if (exercise.is_build()) {
        regress::write_file(object_of_pass(answer), read_file(compilation.object()));
    }
    const Words files = compilation.files_read();
    regress::write_file(record_of(answer), fmt::format("{}\n{}\n", fingerprint(exercise, files),
                                                       fmt::join(files, "\n")));
}

void forget_pass(const fs::path& answer) {
    fs::remove(record_of(answer));
}

fs::path object_of_pass(const fs::path& answer) {
    return record_of(answer) += ".o";
}

} // namespace exercises
