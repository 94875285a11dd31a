// A browser's files are in memory and end with the program, so nothing needs tidying at a signal.
#include <regress/support/files.hpp>

#include <regress/support/error.hpp>

#include <cstring>
#include <fstream>
#include <sstream>

namespace regress {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (file.fail()) {
        throw Error("cannot read " + path.string() + ": " + std::strerror(errno));
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void write_file(const fs::path& path, std::string_view bytes) {
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) {
        throw Error("cannot write " + path.string() + ": " + std::strerror(errno));
    }
}

fs::path temporary_folder() {
    return "/tmp";
}

void reserve_standard_streams() {}

ScratchFolder::ScratchFolder(const fs::path& parent) {
    static int made = 0;
    path_ = parent / (".regress-" + std::to_string(++made));
    make_folder(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void remove_scratch_folders_on_signal() {}

} // namespace regress
