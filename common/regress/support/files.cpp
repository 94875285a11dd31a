#include <regress/support/files.hpp>

#include <regress/support/error.hpp>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>

namespace regress {

namespace fs = std::filesystem;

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

ScratchFolder::ScratchFolder(const fs::path& parent) {
    std::string name = fs::absolute(parent) / ".regress-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw Error("cannot write in " + parent.string() + ": " + std::strerror(errno));
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace regress
