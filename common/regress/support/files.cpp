#include <regress/support/files.hpp>

#include <regress/support/error.hpp>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <mutex>
#include <set>
#include <sstream>
#include <thread>
#include <unistd.h>

namespace regress {

namespace fs = std::filesystem;

namespace {

std::mutex scratch_mutex;
std::set<fs::path> scratch_folders;

// A signal handler may do very little, so it passes the signal down a pipe to a thread.
std::array<int, 2> signal_pipe;
std::thread::id cleaner;
std::atomic<bool> signalled = false;

// Whatever fails after a signal is not worth a message, so wait for the end.
void halt_if_signalled() {
    while (signalled) {
        pause();
    }
}

void pass_on(int signal) {
    signalled = write(signal_pipe[1], &signal, sizeof signal) > 0;
    // A thread that is in a write would report its failure. The cleaner must go on.
    if (signal == SIGPIPE && std::this_thread::get_id() != cleaner) {
        halt_if_signalled();
    }
}

void clean_up_after_signal() {
    int signal = 0;
    while (read(signal_pipe[0], &signal, sizeof signal) < 0) {
    }
    const std::lock_guard lock(scratch_mutex);
    for (const fs::path& folder : scratch_folders) {
        std::error_code failure;
        do { // Another thread or program may still be writing there.
            fs::remove_all(folder, failure);
        } while (failure == std::errc::directory_not_empty);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

std::string read_file(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    file.peek(); // A folder opens, and fails only when read.
    if (file.fail()) {
        throw Error("cannot read " + path.string() + ": " + std::strerror(errno));
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void write_file(const fs::path& path, std::string_view bytes) {
    const ScratchFolder scratch(path.has_parent_path() ? path.parent_path() : ".");
    const fs::path draft = scratch.path() / "draft";
    std::ofstream file(draft, std::ios::binary);
    file << bytes;
    file.close();
    if (!file || std::rename(draft.c_str(), path.c_str()) != 0) {
        throw Error("cannot write " + path.string() + ": " + std::strerror(errno));
    }
}

void make_folder(const fs::path& path) {
    std::error_code failure;
    fs::create_directories(path, failure);
    if (failure) {
        throw Error("cannot create the folder " + path.string() + ": " + failure.message());
    }
}

fs::path temporary_folder() {
    std::error_code failure;
    fs::path folder = fs::temp_directory_path(failure);
    if (failure) {
        throw Error("cannot use the temporary folder that TMPDIR names: " + failure.message());
    }
    return folder;
}

void reserve_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) { // open() takes the lowest free number.
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

std::array<int, 2> open_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw Error(std::string("cannot open a pipe: ") + std::strerror(errno));
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return ends;
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
    std::string name = fs::absolute(parent) / ".regress-XXXXXX";
    const std::lock_guard lock(scratch_mutex);
    if (mkdtemp(name.data()) == nullptr) {
        throw Error("cannot write in " + parent.string() + ": " + std::strerror(errno));
    }
    path_ = name;
    scratch_folders.insert(path_);
}

ScratchFolder::~ScratchFolder() {
    halt_if_signalled();
    const std::lock_guard lock(scratch_mutex);
    std::error_code ignored;
    fs::remove_all(path_, ignored);
    scratch_folders.erase(path_);
}

void remove_scratch_folders_on_signal() {
    signal_pipe = open_pipe();
    try {
        std::thread thread(clean_up_after_signal);
        cleaner = thread.get_id();
        thread.detach();
    } catch (const std::system_error&) { // There was no room for its stack.
        throw std::bad_alloc();
    }
    for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGTERM}) {
        if (std::signal(signal, SIG_IGN) != SIG_IGN) { // Under nohup, it stays ignored.
            std::signal(signal, pass_on);
        }
    }
}

} // namespace regress
