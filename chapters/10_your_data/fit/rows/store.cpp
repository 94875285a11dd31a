#include "rows/store.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

namespace regress::fit {
namespace {

void require_storing(bool worked) {
    if (!worked) {
        const std::string cause = std::strerror(errno);
        throw Error("cannot keep this large table's numbers in " + temporary_folder().string() +
                    ": " + cause + "; set TMPDIR to a folder with room");
    }
}

// pread and pwrite may both stop short.
template <class Transfer, class Byte>
void transfer_all(Transfer transfer, std::FILE* file, Byte* bytes, std::size_t size,
                  std::size_t offset) {
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = transfer(fileno(file), bytes + done, size - done,
                                       static_cast<off_t>(offset + done));
        require_storing(count > 0);
        done += static_cast<std::size_t>(count);
    }
}

} // namespace

std::optional<std::size_t> Store::spill(const void* bytes, std::size_t size) {
    std::unique_lock lock(mutex_);
    if (size <= budget_) {
        budget_ -= size;
        return std::nullopt;
    }
    if (!file_) {
        file_.reset(std::fopen((ScratchFolder().path() / "rows").c_str(), "w+be"));
        require_storing(file_ != nullptr);
    }
    const std::size_t offset = std::exchange(file_size_, file_size_ + size);
    lock.unlock();
    transfer_all(pwrite, file_.get(), static_cast<const char*>(bytes), size, offset);
    return offset;
}

void Store::read_back(void* bytes, std::size_t size, std::size_t offset) const {
    transfer_all(pread, file_.get(), static_cast<char*>(bytes), size, offset);
}

} // namespace regress::fit
