/// @file
/// Whole files and scratch folders. A failure is an Error that names the path.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace regress {

/// The bytes of a file.
std::string read_file(const std::filesystem::path& path);

/// Replaces a file in one step, so that a failure leaves what was there.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Creates a folder and its parents, unless they exist.
void make_folder(const std::filesystem::path& path);

/// A new, empty folder that is removed with this object.
class ScratchFolder {
public:
    /// Makes the folder inside `parent`.
    explicit ScratchFolder(
        const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    /// Where the folder is.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace regress
