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
Store::Array<Item> Store::put(const std::vector<Item>& items) {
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
const Item* Store::get(const Array<Item>& array, std::vector<Item>& buffer) const {
    if (array.kept.size() == array.size) {
        return array.kept.data();
    }
    buffer.resize(array.size);
    transfer_all(pread, file_, reinterpret_cast<char*>(buffer.data()),
                 array.size * sizeof(Item), array.offset);
    return buffer.data();
}

template Store::Array<double> Store::put(const std::vector<double>&);
template Store::Array<char> Store::put(const std::vector<char>&);
template Store::Array<std::size_t> Store::put(const std::vector<std::size_t>&);
template const std::size_t* Store::get(const Array<std::size_t>&,
                                       std::vector<std::size_t>&) const;
template const double* Store::get(const Array<double>&, std::vector<double>&) const;
template const char* Store::get(const Array<char>&, std::vector<char>&) const;

} // namespace regress::fit
