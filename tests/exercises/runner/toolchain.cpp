#include "toolchain.hpp"

#include "compiler_message.hpp"

#include <catalogue.hpp>

#include <regress/support/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <cstdlib>
#include <regex>
#include <unistd.h>

namespace exercises {

namespace fs = std::filesystem;

namespace {

// They follow the object and the source in the make rule that the compiler wrote.
Words headers_in(const std::string& rule) {
    const std::regex word(R"((\\.|[^\s\\])+)");
    const std::regex escaped(R"(\\([ #])|\$(\$))");
    Words files;
    for (std::sregex_iterator at(rule.begin(), rule.end(), word), end; at != end; ++at) {
        files.push_back(std::regex_replace(at->str(), escaped, "$1$2"));
    }
    return {files.begin() + 2, files.end()};
}

// g++ outlives the compiler proper, and reports its end.
bool passed_a_limit(const regress::Finished& compiler) {
    return compiler.status > 128 ||
           std::regex_search(compiler.err.substr(0, 2000),
                             std::regex("signal terminated program|cc1plus: out of memory|"
                                        "virtual memory exhausted|ERROR: out of memory"));
}

void show_status(const std::string& text) {
    if (isatty(STDERR_FILENO) != 0) {
        std::fflush(stdout);
        fmt::print(stderr, "\r\x1b[K{}", text);
    }
}

} // namespace

fs::path runner_folder() {
    return REGRESS_EXERCISE_BUILD;
}

std::string harness_library() {
    return setting("harness").at(0);
}

Words setting(const std::string& name) {
    return lines_of(regress::read_file(runner_folder() / (name + ".txt")));
}

// A system may refuse one of the limits, and the others still hold.
std::string limits(int seconds) {
    return fmt::format("{{ ulimit -S -t {}; ulimit -H -t {}; {}; }} 2>/dev/null;", seconds,
                       seconds + 1, fmt::join(setting("limits"), "; "));
}

Compilation::Compilation(const fs::path& file, Words command, std::optional<int> seconds)
    : file_(fs::absolute(file)), source_{nearby(file_), regress::read_file(file)},
      command_(std::move(command)), seconds_(seconds) {
    command_.insert(command_.end(), {"-iquote", file_.parent_path(), "-Wfatal-errors", "-MMD",
                                     "-o", object(), "-x", "c++", "-c"});
}

std::optional<Verdict> Compilation::compile(const std::string& text) {
    const fs::path file = text == source_.text ? file_ : scratch_.path() / "copy.cpp";
    if (file != file_) {
        regress::write_file(file, text);
    }
    // Warnings are for the file itself.
    const regress::Finished compiler =
        run({command_, {file}, file == file_ ? Words{} : Words{"-w", "-Wno-narrowing"}});
    log_ = compiler.err;
    if (compiler.status != 0 && seconds_ && passed_a_limit(compiler)) {
        return Verdict{
            Verdict::Kind::does_not_compile, "",
            translated("The compiler was stopped, as it took too much time or memory.") +
                to_check(
                    "does a template or a macro expand without end, or is an array enormous?")};
    }
    if (compiler.status != 0) {
        return explain_compile_error(log_, file, source_);
    }
    if (file == file_) {
        headers_ = headers_in(regress::read_file(scratch_.path() / "answer.d"));
    }
    return std::nullopt;
}

std::optional<Verdict> Compilation::link(const Words& others) const {
    const regress::Finished linker = run_linker(program(), others);
    if (linker.status != 0) {
        return explain_link_error(linker.err);
    }
    return std::nullopt;
}

std::string Compilation::as_library() const {
    const regress::Finished linker = run_linker("library", {"-shared", "-Wl,-Bsymbolic"});
    if (linker.status != 0) {
        throw regress::Error("cannot link " + source_.name + ":\n" + linker.err);
    }
    return regress::read_file(scratch_.path() / "library");
}

regress::Finished Compilation::run(std::initializer_list<Words> parts) const {
    Words command{"sh", "-c", (seconds_ ? limits(*seconds_) : "") + R"( LC_ALL=C exec "$@")",
                  "sh"};
    for (const Words& part : parts) {
        command.insert(command.end(), part.begin(), part.end());
    }
    regress::Process process(command, scratch_.path());
    // The clock is for a compiler that waits, as it would on a pipe.
    return seconds_ ? process.finish(std::chrono::seconds(12 * *seconds_)) : process.finish();
}

// One build may be needed only by another, so none is dropped as unused.
regress::Finished Compilation::run_linker(const std::string& output,
                                          const Words& others) const {
    const Words linker = setting("link");
    return run({{linker[0], "-o", output, object(), "-Wl,--no-as-needed"},
                others,
                {linker.begin() + 1, linker.end()}});
}

Status::Status(const std::string& activity) {
    show_status(activity + "…");
}

Status::~Status() {
    show_status("");
}

std::string encoding_note(const Source& source) {
    const Words lines = lines_of(source.text);
    for (std::size_t n = 0; n < lines.size(); ++n) {
        const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(lines[n].data());
        if (utf8proc_decompose(bytes, static_cast<utf8proc_ssize_t>(lines[n].size()), nullptr,
                               0, {}) < 0) {
            return phrase(
                "Line {} of {} is not UTF-8. Save the file as UTF-8, with your editor's \"Save "
                "with Encoding\" or \"Save As\". The compiler misreads other encodings: a "
                "comment in Big5, GBK or Shift JIS can swallow the next line.",
                n + 1, source.name);
        }
    }
    return "";
}

void point_to_real_table() {
    const char* named = std::getenv("REGRESS_REAL_TABLE");
    const fs::path table = named == nullptr ? checkout() / "data/real/pokemon.csv" : named;
    if (!table.empty()) {
        setenv("REGRESS_REAL_TABLE", fs::absolute(table).c_str(), 1);
    }
}

} // namespace exercises
