// ./book run FILE.cpp [ARGUMENT]...
#include "judge.hpp"
#include "language.hpp"
#include "workbook.hpp"

#include <regress/presentation/options.hpp>
#include <regress/support/error.hpp>
#include <regress/support/workers.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>
#include <unistd.h>

namespace {

namespace fs = std::filesystem;
using namespace exercises;

constexpr const char* synopsis = R"(Usage: ./book run FILE.cpp [ARGUMENT]...

Compiles one file of yours against the book's library, and runs it with the arguments.
With #include <workbook.hpp> it can call your builds, such as chapter4::least_squares.)";

// The reader's builds and the book's stand-ins, optimised as the program is. It says which are which.
Words link_to_builds() {
    const fs::path workbook = Workbook::folder();
    const Builds builds = builds_of(workbook);
    std::string said = borrowing_note(names_of(builds.borrowed));
    if (!builds.solved.empty()) {
        said.insert(0, phrase("Your own code runs for {}.",
                              fmt::format("{}", fmt::join(names_of(builds.solved), ", "))) +
                           "\n");
    }
    fmt::print(stderr, "{}\n", wrapped(said));

    Words command = setting("program");
    command.insert(command.end(), {"-include", "exercise.hpp"}); // As when it was judged.
    Words libraries = builds.stand_ins(command);
    const Words own = regress::Workers().results(builds.solved.size(), [&](std::size_t k) {
        return library_of(answer_in(workbook, builds.solved[k]), command);
    });
    libraries.insert(libraries.end(), own.begin(), own.end());
    return libraries;
}

bool includes_builds(const Words& headers) {
    return std::any_of(headers.begin(), headers.end(), [](const std::string& header) {
        return fs::equivalent(header, checkout() / "tests/exercises/harness/build.hpp");
    });
}

// The program is kept in the build folder, since it outlives this process.
fs::path build(const fs::path& file) {
    Compilation compilation(file, setting("program"));
    fmt::print(stderr, "{}", wrapped(encoding_note(compilation.source())));
    std::optional<Verdict> failure = compilation.compile(compilation.source().text);
    if (!failure) {
        fmt::print(stderr, "{}", compilation.log()); // Its warnings.
        failure = compilation.link(includes_builds(compilation.headers()) ? link_to_builds()
                                                                          : Words{});
    }
    if (failure) {
        throw regress::Error(fmt::format(
            "{}\n\n{}{}{}", phrase("{} does not compile.", file.string()), failure->evidence,
            failure->evidence.empty() ? "" : "\n", wrapped(failure->diagnosis)));
    }
    fs::path program =
        runner_folder() / "programs" / fmt::format("{:x}", fs::hash_value(fs::absolute(file)));
    regress::make_folder(program.parent_path());
    regress::write_file(program, regress::read_file(compilation.program()));
    fs::permissions(program, fs::perms::owner_all);
    return program;
}

} // namespace

int main(int argc, char** argv) {
    // All that follows the file is the program's.
    return regress::run_program(
        std::min(argc, 2), argv, {"./book run", synopsis, {}, 1},
        [&](const regress::Arguments& arguments) {
            if (arguments.operands.empty()) {
                throw regress::UsageError("name the file to run");
            }
            follow_locale();
            point_to_real_table();
            execv(build(arguments.operands[0]).c_str(), argv + 1);
            throw regress::Error(fmt::format("cannot start it: {}", std::strerror(errno)));
        });
}
