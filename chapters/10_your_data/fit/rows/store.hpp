/// @file
/// Where parsed numbers wait between passes. A pipe cannot be read twice, and parsing is slow.
#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace regress::fit {

/// How many bytes of a table stay in memory.
inline constexpr std::size_t usual_memory_budget = 32 << 20;

/// Arrays of numbers or of text: the first in memory, and the rest in a temporary file that has no
/// name, and so vanishes however the program ends. Threads may share a store.
class Store {
public:
    /// An array that has been put away.
    template <class Item>
    struct Array {
        std::size_t size = 0;                ///< How many items it has.
        std::vector<Item> kept{};            ///< The items, if they are in memory.
        std::optional<std::size_t> offset{}; ///< Otherwise, where they start in the file.
    };

    /// A store that keeps `budget` bytes in memory.
    explicit Store(std::size_t budget) : budget_(budget) {}

    /// Puts a copy of the items away. Throws Error if the disk is full.
    template <class Item>
    Array<Item> put(const std::vector<Item>& items) {
        const auto offset = spill(items.data(), items.size() * sizeof(Item));
        return {items.size(), offset ? std::vector<Item>() : items, offset};
    }

    /// The array's items, which may have been read into `buffer`.
    template <class Item>
    const Item* get(const Array<Item>& array, std::vector<Item>& buffer) const {
        if (!array.offset) {
            return array.kept.data();
        }
        buffer.resize(array.size);
        read_back(buffer.data(), array.size * sizeof(Item), *array.offset);
        return buffer.data();
    }

private:
    // Writes the bytes to the file and returns where, unless the budget has room for them.
    std::optional<std::size_t> spill(const void* bytes, std::size_t size);
    void read_back(void* bytes, std::size_t size, std::size_t offset) const;

    std::mutex mutex_;
    std::size_t budget_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
    std::size_t file_size_ = 0;
};

} // namespace regress::fit
