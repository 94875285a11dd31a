#include <regress/support/process.hpp>

#include <regress/support/error.hpp>

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace regress {

Process::Process(std::vector<std::string> command, const std::filesystem::path& folder) {
    std::vector<char*> argv;
    argv.reserve(command.size() + 1);
    for (std::string& word : command) {
        argv.push_back(word.data());
    }
    argv.push_back(nullptr);
    std::array<int, 2> pipe_ends{};
    if (pipe2(pipe_ends.data(), O_CLOEXEC) != 0) {
        throw Error("cannot run " + command[0] + ": " + std::strerror(errno));
    }

    // Its outputs are files rather than pipes, so it cannot block on one while we wait.
    const std::filesystem::path out = outputs_.path() / "out";
    const std::filesystem::path err = outputs_.path() / "err";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pipe_ends[0], 0);
    posix_spawn_file_actions_addopen(&actions, 1, out.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, err.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    const int failure = posix_spawnp(&id_, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(pipe_ends[0]);
    if (failure != 0) {
        close(pipe_ends[1]);
        throw Error("cannot run " + command[0] + ": " + std::strerror(failure));
    }
    input_ = pipe_ends[1];
}

Process::~Process() {
    if (input_ >= 0) {
        kill(id_, SIGKILL);
        wait();
    }
}

// Returns what Finished::status holds, or -1 if the program cannot be waited for.
int Process::wait() {
    close(std::exchange(input_, -1));
    int status = 0;
    while (waitpid(id_, &status, 0) < 0) {
        if (errno != EINTR) {
            return -1;
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Finished Process::finish() {
    return {wait(), read_file(outputs_.path() / "out"), read_file(outputs_.path() / "err")};
}

Finished run_process(const std::vector<std::string>& command,
                     const std::filesystem::path& folder) {
    return Process(command, folder).finish();
}

} // namespace regress
