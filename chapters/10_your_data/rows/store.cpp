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

template <class Item>
Store::Shelf<Item> Store::put(const std::vector<Item>& items) {
    const std::size_t bytes = items.size() * sizeof(Item);
    std::unique_lock lock(mutex_);
    if (bytes <= budget_) {
        budget_ -= bytes;
        lock.unlock();
        return {items.size(), items};
    }
    if (file_ < 0) {
        file_ = nameless_file();
    }
    const std::size_t offset = std::exchange(file_size_, file_size_ + bytes);
    lock.unlock();
    transfer_all(pwrite, file_, reinterpret_cast<const char*>(items.data()), bytes, offset);
    return {items.size(), {}, offset};
}

template <class Item>
const Item* Store::get(const Shelf<Item>& shelf, std::vector<Item>& buffer) const {
    if (shelf.kept.size() == shelf.size) {
        return shelf.kept.data();
    }
    buffer.resize(shelf.size);
    transfer_all(pread, file_, reinterpret_cast<char*>(buffer.data()),
                 shelf.size * sizeof(Item), shelf.offset);
    return buffer.data();
}

template Store::Shelf<double> Store::put(const std::vector<double>&);
template Store::Shelf<char> Store::put(const std::vector<char>&);
template const double* Store::get(const Shelf<double>&, std::vector<double>&) const;
template const char* Store::get(const Shelf<char>&, std::vector<char>&) const;

} // namespace regress::fit
