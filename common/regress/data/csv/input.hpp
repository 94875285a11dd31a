/// @file
/// The text of a file, a piece at a time.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace regress::csv {

/// Text from a file, a pipe or memory.
class Input {
public:
    /// A file, or standard input if `path` is `-`. `encoding` is a name that iconv knows, from
    /// which the text is converted to UTF-8; if it is empty, the bytes pass unchanged.
    static Input open(const std::string& path, const std::string& encoding = "");

    /// Text that is already in memory, and what to call it.
    static Input of_text(std::string text, std::string name);

    /// What messages call this input.
    [[nodiscard]] const std::string& name() const { return name_; }

    /// The next `size` bytes, or all that are left, without consuming them.
    /// The view lasts until the next call.
    std::string_view peek(std::size_t size);

    /// Consumes bytes that peek() has shown.
    void skip(std::size_t size) { consumed_ += size; }

    /// Appends the next `size` bytes to `text`. Returns false if fewer were left.
    bool append_to(std::string& text, std::size_t size);

    /// Lets what has not been consumed be read more than once, and returns its size. The rest
    /// of a long pipe, or of a long converted file, goes into a temporary file that has no name.
    std::size_t keep_rest();

    /// Makes the input these bytes of what keep_rest() kept. `end` must never grow.
    void select(std::size_t begin, std::size_t end);

private:
    Input() = default;
    void read(std::string& bytes, std::size_t size);
    void convert();

    std::string name_;
    std::string encoding_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
    std::size_t unread_ = 0;    // The most bytes that are still to come from the file.
    std::size_t kept_from_ = 0; // In the file, or in `ahead_` if there is none.
    std::unique_ptr<void, int (*)(void*)> converter_{nullptr, nullptr};
    std::string unconverted_;
    std::size_t bytes_read_ = 0;
    std::string ahead_; // Text that has been read. Its first `consumed_` bytes are gone.
    std::size_t consumed_ = 0;
};

} // namespace regress::csv
