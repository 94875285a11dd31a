// What the runner has worked out before. This is only a cache in the build folder: the reader's
// progress is the workbook itself.
#pragma once

#include "toolchain.hpp"

namespace exercises {

// The last outcome for a subject. It holds while the circumstances are the same, and the files that
// it came from keep their times and sizes.
class Memo {
public:
    Memo(const std::string& subject, std::string circumstances);

    [[nodiscard]] std::optional<std::string> recall() const;

    // Records an outcome of one line, unless that is what it recalls already.
    void keep(const std::string& outcome, const Words& files, const std::string& product) const;

    // These two are as keep() left them.
    [[nodiscard]] Words files() const;
    [[nodiscard]] std::string product() const { return record_.string() + ".out"; }

private:
    [[nodiscard]] Words lines() const;
    [[nodiscard]] std::string fingerprint(const Words& files) const;

    std::filesystem::path record_; // A fingerprint, the outcome and the files, a line each.
    std::string circumstances_;
};

// The memo whose product is `FOLDER/NAME.cpp` of tests/exercises, compiled if need be.
Memo object_of(const std::string& folder, const std::string& name);

// The shared library that this command makes of a file, compiled if need be.
std::string library_of(const std::filesystem::path& file, const Words& command);

// The same, of several files as one unit.
std::string library_of_all(const Words& files, const Words& command);

} // namespace exercises
