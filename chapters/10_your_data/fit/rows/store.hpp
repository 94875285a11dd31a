/// @file
/// Where parsed numbers wait between passes. A pipe cannot be read twice, and parsing is slow.
#pragma once

#include <cstddef>
#include <mutex>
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
        std::size_t size = 0;     ///< How many items it has.
        std::vector<Item> kept{}; ///< The items, if they are in memory.
        std::size_t offset = 0;   ///< Otherwise, where they start in the file.
    };

    /// A store that keeps `budget` bytes in memory.
    explicit Store(std::size_t budget) : budget_(budget) {}
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    /// Puts a copy of the items away. Throws Error if the disk is full.
    template <class Item>
    Array<Item> put(const std::vector<Item>& items);

    /// The array's items, which may have been read into `buffer`.
    template <class Item>
    const Item* get(const Array<Item>& array, std::vector<Item>& buffer) const;

private:
    std::mutex mutex_;
    std::size_t budget_;
    int file_ = -1;
    std::size_t file_size_ = 0;
};

} // namespace regress::fit
