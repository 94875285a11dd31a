#include <regress/support/process.hpp>

#include <regress/support/error.hpp>

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <future>
#include <mutex>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

extern char** environ; // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace regress {

Process::Process(std::vector<std::string> command, const std::filesystem::path& folder,
                 const std::vector<int>& shared) {
    std::vector<char*> argv;
    argv.reserve(command.size() + 1);
    for (std::string& word : command) {
        argv.push_back(word.data());
    }
    argv.push_back(nullptr);

    // A program that another thread started before the pipe is marked would hold it open.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    std::array<int, 2> pipe_ends{};
    if (pipe(pipe_ends.data()) != 0) {
        throw Error("cannot run " + command[0] + ": " + std::strerror(errno));
    }
    for (const int end : pipe_ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }

    // Its outputs are files rather than pipes, so it cannot block on one while we wait.
    const std::filesystem::path out = outputs_.path() / "out";
    const std::filesystem::path err = outputs_.path() / "err";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pipe_ends[0], 0);
    posix_spawn_file_actions_addopen(&actions, 1, out.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, err.c_str(), O_WRONLY | O_CREAT, 0600);
    for (std::size_t i = 0; i < shared.size(); ++i) {
        posix_spawn_file_actions_adddup2(&actions, shared[i], 3 + static_cast<int>(i));
    }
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

void Process::end_input() {
    if (input_ >= 0) {
        close(std::exchange(input_, -1));
    }
}

// Returns what Finished::status holds, or -1 if the program cannot be waited for.
int Process::wait() {
    end_input();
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

Finished Process::finish(std::chrono::milliseconds patience) {
    end_input();
    // WNOWAIT keeps the program's number from being given to another before the kill.
    const std::future<void> ended = std::async(std::launch::async, [this] {
        siginfo_t ignored;
        while (waitid(P_PID, static_cast<id_t>(id_), &ignored, WEXITED | WNOWAIT) < 0 &&
               errno == EINTR) {
        }
    });
    if (ended.wait_for(patience) == std::future_status::timeout) {
        kill(id_, SIGKILL);
    }
    ended.wait();
    return finish();
}

Finished run_process(const std::vector<std::string>& command,
                     const std::filesystem::path& folder) {
    return Process(command, folder).finish();
}

} // namespace regress
