/// @file
/// Whole files, pipes and scratch folders. A failure is an Error that names the path.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

namespace regress {

/// The bytes of a file.
std::string read_file(const std::filesystem::path& path);

/// Replaces a file in one step, so that a failure leaves what was there. The file keeps its
/// permissions, and a link to it stays a link.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Creates a folder and its parents, unless they exist.
void make_folder(const std::filesystem::path& path);

/// The folder that `TMPDIR` names, or else `/tmp`. Throws Error if it is no folder.
std::filesystem::path temporary_folder();

/// If standard input, output or error is closed, keeps it failing, so that no file opened later
/// takes its number and passes for it. Call it first in `main`.
void reserve_standard_streams();

/// The reading and the writing end of a new pipe, which programs started later do not inherit.
std::array<int, 2> open_pipe();

/// A new, empty folder that is removed with this object.
class ScratchFolder {
public:
    /// Makes the folder inside `parent`.
    explicit ScratchFolder(const std::filesystem::path& parent = temporary_folder());
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    /// Where the folder is.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// From now on, Ctrl-C and the other signals to stop remove the scratch folders before they end
/// the program. Call it once, from `main`.
void remove_scratch_folders_on_signal();

} // namespace regress
