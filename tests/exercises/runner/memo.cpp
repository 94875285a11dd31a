#include "memo.hpp"

#include <catalogue.hpp>

#include <regress/support/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace exercises {

namespace fs = std::filesystem;
using regress::read_file;

namespace {

fs::path place_for(const std::string& subject) {
    regress::make_folder(runner_folder() / "cache");
    return runner_folder() / "cache" / fmt::format("{:x}", std::hash<std::string>()(subject));
}

// `shortcut` are flags that only save time.
Memo compiled(const fs::path& file, Words command, bool as_library,
              const Words& shortcut = {}) {
    Memo memo(fmt::format("{} {}", file.string(), fmt::join(command, " ")), "");
    if (!memo.recall()) {
        const Status status(translated("Compiling"));
        command.insert(command.end(), shortcut.begin(), shortcut.end());
        Compilation compilation(file, command);
        if (compilation.compile(compilation.source().text)) {
            throw regress::Error("cannot compile " + file.string() + ":\n" + compilation.log());
        }
        Words files = compilation.headers();
        files.insert(files.end(), {file, harness_library()});
        memo.keep("compiled", files,
                  as_library ? compilation.as_library() : read_file(compilation.object()));
    }
    return memo;
}

} // namespace

Memo::Memo(const std::string& subject, std::string circumstances)
    : record_(place_for(subject)), circumstances_(std::move(circumstances)) {}

std::optional<std::string> Memo::recall() const {
    const Words all = lines();
    if (all.size() < 2 || all[0] != fingerprint({all.begin() + 2, all.end()})) {
        return std::nullopt;
    }
    return all[1];
}

void Memo::keep(const std::string& outcome, const Words& files,
                const std::string& product) const {
    if (recall() != outcome) { // A newer product would outdate all that was made with it.
        if (!product.empty()) {
            regress::write_file(this->product(), product);
        }
        regress::write_file(record_, fmt::format("{}\n{}\n{}\n", fingerprint(files), outcome,
                                                 fmt::join(files, "\n")));
    }
}

Words Memo::files() const {
    const Words all = lines();
    return all.size() < 2 ? Words{} : Words(all.begin() + 2, all.end());
}

Words Memo::lines() const {
    return fs::exists(record_) ? lines_of(read_file(record_)) : Words{};
}

std::string Memo::fingerprint(const Words& files) const {
    std::string all = circumstances_;
    for (const std::string& file : files) {
        std::error_code missing;
        all += fmt::format("\n{} {}", fs::file_size(file, missing),
                           static_cast<long long>(
                               fs::last_write_time(file, missing).time_since_epoch().count()));
    }
    return std::to_string(std::hash<std::string>()(all));
}

Memo object_of(const std::string& folder, const std::string& name) {
    // Only the tests' build precompiles the checks' header, and it does so after the harness.
    const std::string header = runner_folder() / "check-precompiled.hpp";
    std::error_code missing;
    const bool is_fresh =
        fs::last_write_time(header + ".gch", missing) > fs::last_write_time(harness_library());
    return compiled(checkout() / "tests/exercises" / folder / (name + ".cpp"), setting("check"),
                    false, is_fresh ? Words{"-include", header} : Words{});
}

std::string library_of(const fs::path& file, const Words& command) {
    return compiled(file, command, true).product();
}

std::string library_of_all(const Words& files, const Words& command) {
    const std::string text =
        fmt::format("#include \"{}\"\n", fmt::join(files, "\"\n#include \""));
    const fs::path unit = place_for(text) += ".cpp";
    if (!fs::exists(unit)) {
        regress::write_file(unit, text);
    }
    return library_of(unit, command);
}

} // namespace exercises
