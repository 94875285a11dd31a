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
    Input input = of_text("", path == "-" ? "standard input" : path);
    input.encoding_ = encoding;
    if (!encoding.empty()) {
        iconv_t converter = iconv_open("UTF-8", encoding.c_str());
        if (reinterpret_cast<std::intptr_t>(converter) == -1) {
            throw UsageError(fmt::format(
                "--encoding: \"{}\" is not a known encoding; `iconv -l` lists them", encoding));
        }
        input.converter_ = {converter, iconv_close};
    }
    input.stream_ = path == "-" ? File(stdin, [](std::FILE*) { return 0; })
                                : File(std::fopen(path.c_str(), "rbe"), std::fclose);
    std::FILE* const file = input.stream_.get();
    if (file == nullptr) {
        throw Error(fmt::format("cannot read {}: {}", path, std::strerror(errno)));
    }
    // An ordinary file needs no copy.
    if (encoding.empty() && std::ftell(file) == 0 && std::fseek(file, 0, SEEK_END) == 0 &&
        std::ftell(file) > 0) {
        input.size_ = static_cast<std::size_t>(std::ftell(file));
        input.file_ = std::move(input.stream_);
    }
    return input;
}

Input Input::of_text(std::string text, std::string name) {
    Input input;
    input.name_ = std::move(name);
    input.size_ = text.size();
    input.memory_ = std::move(text);
    return input;
}

void Input::read(std::size_t offset, std::size_t count, std::string& text) {
    keep_up_to(offset + count);
    if (file_) {
        std::fseek(file_.get(), static_cast<long>(offset), SEEK_SET);
        read_from(file_, std::min(count, size_ - offset), text);
    } else {
        text.assign(memory_, offset, count);
    }
}

std::size_t Input::size() {
    keep_up_to(SIZE_MAX);
    return size_;
}

void Input::read_from(const File& file, std::size_t count, std::string& bytes) const {
    bytes.resize(count);
    bytes.resize(std::fread(bytes.data(), 1, count, file.get()));
    if (std::ferror(file.get()) != 0) {
        throw Error(fmt::format("cannot read {}: {}", name_, std::strerror(errno)));
    }
}

// The stream is taken in only as far as is asked, so that an endless one with no header fails.
void Input::keep_up_to(std::size_t end) {
    constexpr std::size_t piece_bytes = 1 << 16;
    constexpr std::size_t most_in_memory = 2 << 20;
    for (std::string piece; stream_ && size_ < end;) {
        read_from(stream_, piece_bytes, piece);
        if (piece.size() < piece_bytes) {
            stream_.reset();
        }
        if (converter_) {
            piece = converted(piece);
        }
        memory_ += piece;
        size_ += piece.size();
        if (size_ <= most_in_memory) {
            continue;
        }
        if (!file_) {
            file_ = {std::fopen((ScratchFolder().path() / "text").c_str(), "a+be"),
                     std::fclose};
        }
        if (!file_ ||
            std::fwrite(memory_.data(), 1, memory_.size(), file_.get()) < memory_.size() ||
            std::fflush(file_.get()) != 0) {
            throw Error(
                fmt::format("cannot keep a copy of {}: {}; set TMPDIR to a folder with room",
                            name_, std::strerror(errno)));
        }
        memory_.clear();
    }
}

std::string Input::converted(const std::string& piece) {
    char* from = unconverted_.append(piece).data();
    std::size_t left = unconverted_.size();
    // No encoding turns a byte into more than four characters, of three bytes each.
    std::string text(12 * (left + 1), '\0');
    char* to = text.data();
    std::size_t room = text.size();
    iconv(converter_.get(), &from, &left, &to, &room);
    bytes_converted_ += unconverted_.size() - left;
    // EINVAL is a character cut in two, which the next piece completes.
    if (left > 0 && (errno != EINVAL || !stream_)) {
        throw Error(fmt::format("{}: byte {} is not {} text; check --encoding", name_,
                                bytes_converted_ + 1, encoding_));
    }
    if (!stream_) { // It may hold a last letter back.
        iconv(converter_.get(), nullptr, nullptr, &to, &room);
    }
    unconverted_.erase(0, unconverted_.size() - left);
    return {text.data(), to};
}

} // namespace regress::csv
