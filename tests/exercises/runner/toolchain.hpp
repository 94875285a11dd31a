// The compiler and the linker, with the settings that CMake wrote for the runner.
#pragma once

#include "verdict.hpp"

#include <regress/support/files.hpp>

#include <optional>

namespace exercises {

using Words = std::vector<std::string>;

// The runner's part of the build folder.
std::filesystem::path runner_folder();

// One of the lists that CMake wrote.
Words setting(const std::string& name);

// The prebuilt object of `FOLDER/NAME.cpp` in tests/exercises.
std::string object_of(const std::string& folder, const std::string& name);

// Builds a reader's file in a scratch folder. A step that fails returns its verdict.
class Compilation {
public:
    // `header` names the precompiled one to use.
    Compilation(const std::filesystem::path& file, const std::string& header,
                const Words& flags = {});

    // The file, as it was when this began.
    [[nodiscard]] const Source& source() const { return source_; }

    // Compiles the file, or in its place another text. It makes object().
    [[nodiscard]] std::optional<Verdict> compile(const std::string& text) const;

    // Links object() with these, and with the library. It makes program().
    [[nodiscard]] std::optional<Verdict> link(const Words& objects) const;

    // The file and the headers that it includes. Call it after compiling the file itself.
    [[nodiscard]] Words files_read() const;

    [[nodiscard]] std::filesystem::path object() const { return scratch_.path() / "answer.o"; }
    [[nodiscard]] std::filesystem::path program() const { return scratch_.path() / "program"; }

private:
    regress::ScratchFolder scratch_;
    std::filesystem::path file_;
    Source source_;
    Words compiler_;
};

// A program that is built elsewhere would not find the table that `./book data` has stored.
void point_to_real_table();

} // namespace exercises
