#include <regress/support/files.hpp>

#include <regress/support/error.hpp>
#include <regress/support/signals.hpp>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <mutex>
#include <set>
#include <sstream>
#include <sys/stat.h>
#include <unistd.h>

namespace regress {

namespace fs = std::filesystem;

namespace {

std::mutex scratch_mutex;
std::set<fs::path> scratch_folders;

void remove_scratch_folders() {
    scratch_mutex.lock(); // For good, so that no more are made.
    for (const fs::path& folder : scratch_folders) {
        std::error_code failure;
        do { // Another thread or program may still be writing there.
            fs::remove_all(folder, failure);
        } while (failure == std::errc::directory_not_empty);
    }
}

// Where a link leads, even if nothing is there yet.
fs::path behind_links(fs::path path) {
    std::error_code absent;
    for (int links = 0; fs::is_symlink(path, absent); ++links) {
        if (links == 40) {
            throw Error("cannot write " + path.string() + ": " + std::strerror(ELOOP));
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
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
    const fs::path target = behind_links(path);
    const ScratchFolder scratch(target.has_parent_path() ? target.parent_path() : ".");
    const fs::path draft = scratch.path() / "draft";
    std::ofstream file(draft, std::ios::binary);
    file << bytes;
    file.close();
    struct stat old = {};
    if (!file ||
        (stat(target.c_str(), &old) == 0 && chmod(draft.c_str(), old.st_mode & 0777U) != 0) ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        throw Error("cannot write " + path.string() + ": " + std::strerror(errno));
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
    clean_up_on_signal(remove_scratch_folders);
}

} // namespace regress
