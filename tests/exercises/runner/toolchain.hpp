// The compiler and the linker, with the settings that CMake wrote for the runner.
#pragma once

#include "verdict.hpp"

#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <optional>

namespace exercises {

using Words = std::vector<std::string>;

// The runner's part of the build folder.
std::filesystem::path runner_folder();

// The shared library with all that an answer may call. It is rebuilt when its headers change.
std::string harness_library();

// One of the lists that CMake wrote. "answer", "check" and "program" are commands that compile.
Words setting(const std::string& name);

// Shell commands that set the limits on memory, and on processor time in seconds.
std::string limits(int seconds);

// Builds a file in a scratch folder. A step that fails returns its verdict.
class Compilation {
public:
    // The compiler may take `seconds` of processor time, or else as long as it needs.
    Compilation(const std::filesystem::path& file, Words command,
                std::optional<int> seconds = {});

    // The file, as it was when this began.
    [[nodiscard]] const Source& source() const { return source_; }

    // Compiles the file, or in its place another text. It makes object().
    [[nodiscard]] std::optional<Verdict> compile(const std::string& text);

    // What the compiler last said.
    [[nodiscard]] const std::string& log() const { return log_; }

    // The headers that the file itself includes, but for the system's and the precompiled ones.
    // They are known once it has compiled.
    [[nodiscard]] const Words& headers() const { return headers_; }

    // Links object() with these objects and libraries, and with the harness. It makes program().
    [[nodiscard]] std::optional<Verdict> link(const Words& others) const;

    // The bytes of a shared library made of object(). It calls its own functions, whatever else in
    // a program has their names, so two builds may each have a helper `square`.
    [[nodiscard]] std::string as_library() const;

    [[nodiscard]] std::filesystem::path object() const { return scratch_.path() / "answer.o"; }
    [[nodiscard]] std::filesystem::path program() const { return scratch_.path() / "program"; }

private:
    [[nodiscard]] regress::Finished run(std::initializer_list<Words> parts) const;
    [[nodiscard]] regress::Finished run_linker(const std::string& output,
                                               const Words& others) const;

    regress::ScratchFolder scratch_;
    std::filesystem::path file_;
    Source source_;
    Words command_;
    std::optional<int> seconds_;
    std::string log_;
    Words headers_;
};

// While it lasts, a terminal shows what is taking time.
class Status {
public:
    explicit Status(const std::string& activity);
    Status(const Status&) = delete;
    Status& operator=(const Status&) = delete;
    ~Status();
};

// A request to save the file as UTF-8; or nothing, if it is.
std::string encoding_note(const Source& source);

// A program that is built elsewhere would not find the table that `./book data` has stored.
void point_to_real_table();

} // namespace exercises
