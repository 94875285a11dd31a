#include <regress/data/csv/input.hpp>

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>

namespace regress::csv {

Input Input::open(const std::string& path, const std::string& encoding) {
    Input input;
    input.encoding_ = encoding;
    input.unread_ = SIZE_MAX;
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
    while (unread_ > 0 && ahead_.size() - consumed_ < size) {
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
    if (unread_ > 0 && !converter_ && consumed_ == ahead_.size()) {
        read(text, size); // Most of a large file comes this way, with no copy in between.
    } else {
        const std::string_view next = peek(size);
        text += next;
        skip(next.size());
    }
    return text.size() == goal;
}

std::size_t Input::keep_rest() {
    constexpr std::size_t piece = 1 << 20;
    peek(piece);
    if (unread_ == 0) {
        file_.reset();
        kept_from_ = consumed_;
        return ahead_.size() - consumed_;
    }
    const auto check = [this](bool worked) {
        if (!worked) {
            throw Error(
                fmt::format("cannot keep a copy of {}: {}; set TMPDIR to a folder with room",
                            name_, std::strerror(errno)));
        }
    };
    if (const long at = std::ftell(file_.get()); at > 0 && !converter_) {
        kept_from_ = static_cast<std::size_t>(at) - (ahead_.size() - consumed_);
        std::fseek(file_.get(), 0, SEEK_END);
    } else {
        decltype(file_) copy(std::fopen((ScratchFolder().path() / "text").c_str(), "w+be"),
                             std::fclose);
        check(copy != nullptr);
        std::string text;
        for (bool more = true; more; text.clear()) {
            more = append_to(text, piece);
            check(std::fwrite(text.data(), 1, text.size(), copy.get()) == text.size());
        }
        check(std::fflush(copy.get()) == 0);
        file_ = std::move(copy);
        converter_.reset();
    }
    return static_cast<std::size_t>(std::ftell(file_.get())) - kept_from_;
}

void Input::select(std::size_t begin, std::size_t end) {
    if (file_) {
        std::fseek(file_.get(), static_cast<long>(kept_from_ + begin), SEEK_SET);
        unread_ = end - begin;
    }
    ahead_.resize(file_ ? 0 : kept_from_ + end);
    consumed_ = file_ ? 0 : kept_from_ + begin;
}

void Input::read(std::string& bytes, std::size_t size) {
    size = std::min(size, unread_);
    const std::size_t start = bytes.size();
    bytes.resize(start + size);
    const std::size_t count = std::fread(&bytes[start], 1, size, file_.get());
    if (std::ferror(file_.get()) != 0) {
        throw Error(fmt::format("cannot read {}: {}", name_, std::strerror(errno)));
    }
    bytes.resize(start + count);
    bytes_read_ += count;
    unread_ = count < size ? 0 : unread_ - count;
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
    if (left > 0 && (errno != EINVAL || unread_ == 0)) {
        throw Error(fmt::format("{}: byte {} is not {} text; check --encoding", name_,
                                bytes_read_ - left + 1, encoding_));
    }
    if (unread_ == 0) { // It may hold a last letter back.
        iconv(converter_.get(), nullptr, nullptr, &to, &room);
    }
    ahead_.append(converted.data(), to);
    unconverted_.erase(0, unconverted_.size() - left);
}

} // namespace regress::csv
