#include <regress/data/csv/input.hpp>

#include <regress/support/error.hpp>

#include <fmt/core.h>
#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <cstring>

namespace regress::csv {

Input Input::open(const std::string& path, const std::string& encoding) {
    Input input;
    input.encoding_ = encoding;
    if (!encoding.empty()) {
        iconv_t converter = iconv_open("UTF-8", encoding.c_str());
        if (reinterpret_cast<std::intptr_t>(converter) == -1) {
            throw UsageError(fmt::format(
                "--encoding: \"{}\" is not a known encoding; `iconv -l` lists them", encoding));
        }
        input.converter_ = {converter, iconv_close};
    }
    if (path == "-") {
        input.name_ = "standard input";
        input.file_ = {stdin, [](std::FILE*) { return 0; }};
    } else {
        input.name_ = path;
        input.file_ = {std::fopen(path.c_str(), "rbe"), std::fclose};
    }
    if (!input.file_) {
        throw Error(fmt::format("cannot read {}: {}", path, std::strerror(errno)));
    }
    return input;
}

Input Input::of_text(std::string text, std::string name) {
    Input input;
    input.name_ = std::move(name);
    input.ahead_ = std::move(text);
    return input;
}

std::string_view Input::peek(std::size_t size) {
    while (file_ && ahead_.size() - consumed_ < size) {
        constexpr std::size_t piece = 1 << 16;
        ahead_.erase(0, consumed_);
        consumed_ = 0;
        if (converter_) {
            read(unconverted_, piece);
            convert();
        } else {
            read(ahead_, piece);
        }
    }
    return std::string_view(ahead_).substr(consumed_, size);
}

bool Input::append_to(std::string& text, std::size_t size) {
    const std::size_t goal = text.size() + size;
    if (file_ && !converter_ && consumed_ == ahead_.size()) {
        read(text, size); // Most of a large file comes this way, with no copy in between.
    } else {
        const std::string_view next = peek(size);
        text += next;
        skip(next.size());
    }
    return text.size() == goal;
}

void Input::read(std::string& bytes, std::size_t size) {
    const std::size_t start = bytes.size();
    bytes.resize(start + size);
    const std::size_t count = std::fread(&bytes[start], 1, size, file_.get());
    if (std::ferror(file_.get()) != 0) {
        throw Error(fmt::format("cannot read {}: {}", name_, std::strerror(errno)));
    }
    bytes.resize(start + count);
    bytes_read_ += count;
    if (count < size) {
        file_.reset();
    }
}

void Input::convert() {
    char* from = unconverted_.data();
    std::size_t left = unconverted_.size();
    // No encoding turns a byte into more than four characters, of three bytes each.
    std::string converted(12 * (left + 1), '\0');
    char* to = converted.data();
    std::size_t room = converted.size();
    iconv(converter_.get(), &from, &left, &to, &room);
    // EINVAL is a character cut in two, which the next piece completes.
    if (left > 0 && (errno != EINVAL || !file_)) {
        throw Error(fmt::format("{}: byte {} is not {} text; check --encoding", name_,
                                bytes_read_ - left + 1, encoding_));
    }
    if (!file_) {
        iconv(converter_.get(), nullptr, nullptr, &to,
              &room); // It may hold a last letter back.
    }
    ahead_.append(converted.data(), to);
    unconverted_.erase(0, unconverted_.size() - left);
}

} // namespace regress::csv
