#include "toolchain.hpp"

#include "compiler_message.hpp"

#include <catalogue.hpp>

#include <regress/support/error.hpp>
#include <regress/support/process.hpp>

#include <cstdlib>
#include <regex>

namespace exercises {

namespace fs = std::filesystem;

namespace {

regress::Finished run_in_english(std::initializer_list<Words> parts, const fs::path& folder) {
    Words command{"env", "LC_ALL=C"};
    for (const Words& part : parts) {
        command.insert(command.end(), part.begin(), part.end());
    }
    return regress::run_process(command, folder);
}

} // namespace

fs::path runner_folder() {
    return REGRESS_EXERCISE_BUILD;
}

Words setting(const std::string& name) {
    return lines_of(regress::read_file(runner_folder() / (name + ".txt")));
}

std::string object_of(const std::string& folder, const std::string& name) {
    for (const fs::path object : setting("objects")) {
        if (object.parent_path().filename() == folder && object.stem() == name + ".cpp") {
            return object;
        }
    }
    throw regress::Error("tests/exercises/" + folder + "/" + name +
                         ".cpp is missing or has not been built");
}

Compilation::Compilation(const fs::path& file, const std::string& header, const Words& flags)
    : file_(fs::absolute(file)), source_{nearby(file_), regress::read_file(file)},
      compiler_(setting("compile")) {
    compiler_.insert(compiler_.end(), flags.begin(), flags.end());
    compiler_.insert(compiler_.end(),
                     {"-include", runner_folder() / (header + "-precompiled.hpp"), "-iquote",
                      file_.parent_path(), "-Werror=return-type", "-Wfatal-errors", "-MMD",
                      "-o", object(), "-x", "c++", "-c"});
}

std::optional<Verdict> Compilation::compile(const std::string& text) const {
    const fs::path file = text == source_.text ? file_ : scratch_.path() / "copy.cpp";
    if (file != file_) {
        regress::write_file(file, text);
    }
    // Warnings are for the file itself.
    const regress::Finished compiler = run_in_english(
        {compiler_, {file}, file == file_ ? Words{} : Words{"-w", "-Wno-narrowing"}},
        scratch_.path());
    if (compiler.status != 0) {
        return explain_compile_error(compiler.err, file, source_);
    }
    return std::nullopt;
}

std::optional<Verdict> Compilation::link(const Words& objects) const {
    const Words linker = setting("link");
    const regress::Finished linked = run_in_english(
        {{linker[0], "-o", program(), object()}, objects, {linker.begin() + 1, linker.end()}},
        scratch_.path());
    if (linked.status != 0) {
        return explain_link_error(linked.err);
    }
    return std::nullopt;
}

// They follow the colon in the make rule that the compiler wrote.
Words Compilation::files_read() const {
    const std::string rule = regress::read_file(scratch_.path() / "answer.d");
    const std::regex word(R"((\\.|[^\s\\])+)");
    const std::regex escaped(R"(\\([ #])|\$(\$))");
    Words files;
    for (std::sregex_iterator at(rule.begin(), rule.end(), word), end; ++at != end;) {
        files.push_back(std::regex_replace(at->str(), escaped, "$1$2"));
    }
    return files;
}

void point_to_real_table() {
    const char* named = std::getenv("REGRESS_REAL_TABLE");
    const fs::path table = named == nullptr ? checkout() / "data/real/pokemon.csv" : named;
    if (!table.empty()) {
        setenv("REGRESS_REAL_TABLE", fs::absolute(table).c_str(), 1);
    }
}

} // namespace exercises
