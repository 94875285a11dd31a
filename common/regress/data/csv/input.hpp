/// @file
/// The text of a file, any piece at a time.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace regress::csv {

/// Text from a file, a pipe or memory. Any part of it can be read more than once, because what
/// comes from a pipe or a converter is kept: in a temporary file with no name, if it is long.
class Input {
public:
    /// A file, or standard input if `path` is `-`. `encoding` is a name that iconv knows, from
    /// which the text is converted to UTF-8; if it is empty, the bytes pass unchanged.
    static Input open(const std::string& path, const std::string& encoding = "");

    /// Text that is already in memory, and what to call it.
    static Input of_text(std::string text, std::string name);

    /// What messages call this input.
    [[nodiscard]] const std::string& name() const { return name_; }

    /// Sets `text` to the `count` bytes at `offset`, or to as many as there are.
    void read(std::size_t offset, std::size_t count, std::string& text);

    /// The number of bytes. It waits for the end of a pipe.
    std::size_t size();

private:
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    void read_from(const File& file, std::size_t count, std::string& bytes) const;
    void keep_up_to(std::size_t end);
    std::string converted(const std::string& piece);

    std::string name_;
    std::size_t size_ = 0;        // Of the text so far,
    File file_{nullptr, nullptr}; // which is in this file,
    std::string memory_;          // or here if there is none.

    File stream_{nullptr, nullptr}; // Where more is to come from.
    std::string encoding_;
    std::shared_ptr<void> converter_;
    std::size_t bytes_converted_ = 0;
    std::string unconverted_;
};

} // namespace regress::csv
