#include <regress/support/process.hpp>

#include <regress/support/error.hpp>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <mutex>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <utility>

extern char** environ; // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace regress {

Process::Process(std::vector<std::string> command, const std::filesystem::path& folder,
                 const std::vector<int>& shared) {
    std::vector<char*> argv(command.size() + 1, nullptr);
    std::transform(command.begin(), command.end(), argv.begin(),
                   [](std::string& word) { return word.data(); });

    // A program that another thread started before the pipe is marked would hold it open.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    const auto [reading, writing] = open_pipe();

    // Its outputs are files rather than pipes, so it cannot block on one while we wait.
    const std::filesystem::path out = outputs_.path() / "out";
    const std::filesystem::path err = outputs_.path() / "err";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, reading, 0);
    posix_spawn_file_actions_addopen(&actions, 1, out.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, err.c_str(), O_WRONLY | O_CREAT, 0600);
    for (std::size_t i = 0; i < shared.size(); ++i) {
        posix_spawn_file_actions_adddup2(&actions, shared[i], 3 + static_cast<int>(i));
    }
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    const int failure = posix_spawnp(&id_, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(reading);
    if (failure != 0) {
        close(writing);
        throw Error("cannot run " + command[0] + ": " + std::strerror(failure));
    }
    input_ = writing;
}

Process::~Process() {
    if (input_ >= 0) {
        kill(id_, SIGKILL);
        close(input_);
        waitpid(id_, nullptr, 0);
    }
}

Finished Process::finish(std::optional<std::chrono::milliseconds> patience) {
    close(std::exchange(input_, -1));
    const auto start = std::chrono::steady_clock::now();
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(id_, &status, patience ? WNOHANG : 0)) == 0 ||
           (ended < 0 && errno == EINTR)) {
        if (patience && std::chrono::steady_clock::now() - start > *patience) {
            kill(id_, SIGKILL);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return {ended < 0 ? -1 : code, read_file(outputs_.path() / "out"),
            read_file(outputs_.path() / "err")};
}

Finished run_process(const std::vector<std::string>& command,
                     const std::filesystem::path& folder) {
    return Process(command, folder).finish();
}

} // namespace regress
