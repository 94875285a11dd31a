// WASI cannot start a program, so the page does it: see ../../run/system.js. It has only gnuplot.
#include <regress/support/process.hpp>

#include <regress/support/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

// `job` is a folder. Its file `command` has the working folder and the words, one to a line. The
// page adds the files `out` and `err`, and returns the exit status.
extern "C" __attribute__((import_module("page"), import_name("run_gnuplot"))) int
run_gnuplot(const char* job, std::size_t length);

namespace regress {

Process::Process(std::vector<std::string> command, const std::filesystem::path& folder,
                 const std::vector<int>& /*shared*/) {
    if (command[0] != "gnuplot") {
        throw Error("cannot run " + command[0] + " in a browser");
    }
    // It starts only at finish(), so it need not wait on its input.
    command.erase(std::remove(command.begin(), command.end(), "/dev/stdin"), command.end());
    write_file(outputs_.path() / "command",
               fmt::format("{}\n{}", folder.string(), fmt::join(command, "\n")));
}

Process::~Process() = default;

Finished Process::finish(std::optional<std::chrono::milliseconds> /*patience*/) {
    const std::string job = outputs_.path();
    const int status = run_gnuplot(job.data(), job.size());
    return {status, read_file(outputs_.path() / "out"), read_file(outputs_.path() / "err")};
}

Finished run_process(const std::vector<std::string>& command,
                     const std::filesystem::path& folder) {
    return Process(command, folder).finish();
}

} // namespace regress
