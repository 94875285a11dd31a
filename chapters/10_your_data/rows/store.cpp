#include "rows/store.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>

namespace regress::fit {

namespace {

[[noreturn]] void fail() {
    const std::string cause = std::strerror(errno);
    throw Error("cannot keep this large table's numbers in " + temporary_folder().string() +
                ": " + cause + "; set TMPDIR to a folder with room");
}

int nameless_file() {
    std::string path = temporary_folder() / "regress-fit-XXXXXX";
    const int file = mkostemp(path.data(), O_CLOEXEC);
    if (file < 0) {
        fail();
    }
    unlink(path.c_str());
    return file;
}

// pread and pwrite may both stop short.
template <class Transfer, class Byte>
void transfer_all(Transfer transfer, int file, Byte* bytes, std::size_t size,
                  std::size_t offset) {
    for (std::size_t done = 0; done < size;) {
        const ssize_t count =
            transfer(file, bytes + done, size - done, static_cast<off_t>(offset + done));
        if (count <= 0) {
            fail();
        }
        done += static_cast<std::size_t>(count);
    }
}

} // namespace

Store::~Store() {
    if (file_ >= 0) {
        close(file_);
    }
}

Store::Shelf Store::put(const std::vector<double>& numbers) {
    const std::size_t bytes = numbers.size() * sizeof(double);
    std::unique_lock lock(mutex_);
    if (bytes <= budget_) {
        budget_ -= bytes;
        lock.unlock();
        return {numbers.size(), numbers};
    }
    if (file_ < 0) {
        file_ = nameless_file();
    }
    const std::size_t offset = std::exchange(file_size_, file_size_ + bytes);
    lock.unlock();
    transfer_all(pwrite, file_, reinterpret_cast<const char*>(numbers.data()), bytes, offset);
    return {numbers.size(), {}, offset};
}

const double* Store::get(const Shelf& shelf, std::vector<double>& buffer) const {
    if (shelf.kept.size() == shelf.size) {
        return shelf.kept.data();
    }
    buffer.resize(shelf.size);
    transfer_all(pread, file_, reinterpret_cast<char*>(buffer.data()),
                 shelf.size * sizeof(double), shelf.offset);
    return buffer.data();
}

} // namespace regress::fit
