// ./book run FILE.cpp [ARGUMENT]...
#include "toolchain.hpp"

#include <regress/presentation/options.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <cstring>
#include <unistd.h>

namespace {

namespace fs = std::filesystem;
using namespace exercises;

constexpr const char* synopsis = R"(Usage: ./book run FILE.cpp [ARGUMENT]...

Compiles one file of yours against the book's library, and runs it with the arguments.)";

// The program is kept in the build folder, since it outlives this process.
fs::path build(const fs::path& file) {
    const Compilation compilation(file, "regress");
    std::optional<Verdict> failure = compilation.compile(compilation.source().text);
    if (failure || (failure = compilation.link({}))) {
        throw regress::Error(
            fmt::format("{} does not compile.\n\n{}{}{}", file.string(), failure->evidence,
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
            point_to_real_table();
            execv(build(arguments.operands[0]).c_str(), argv + 1);
            throw regress::Error(fmt::format("cannot start it: {}", std::strerror(errno)));
        });
}
