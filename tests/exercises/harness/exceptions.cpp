#include "exceptions.hpp"

#include "exercise.hpp"

#include <fmt/format.h>

namespace regress {

void not_written_yet() {
    throw check::NotWrittenYet{};
}

std::string check::explain(const std::exception* thrown) {
    if (thrown == nullptr) {
        return "It threw an exception.";
    }
    if (dynamic_cast<const NotWrittenYet*>(thrown) != nullptr) {
        return "It is not written yet. Replace `not_written_yet();` with your code.";
    }
    if (dynamic_cast<const ublas::bad_index*>(thrown) != nullptr) {
        return "An index is out of range. A Vector of size n has the elements 0 to n - 1, and "
               "a Matrix m has m.size1() rows and m.size2() columns. If the line is right, "
               "look at the size that it was "
               "made with: without one it has no elements. And a std::size_t that counts down "
               "past 0 becomes huge.";
    }
    if (dynamic_cast<const ublas::bad_argument*>(thrown) != nullptr) {
        return "There is a size mismatch: two vectors or matrices that you combine do not fit.";
    }
    if (dynamic_cast<const ublas::bad_size*>(thrown) != nullptr) {
        return fmt::format("There is a size mismatch: {}.", thrown->what());
    }
    if (dynamic_cast<const std::bad_alloc*>(thrown) != nullptr) {
        return "It ran out of memory. Look for an endless loop, a huge matrix, or a size below "
               "zero.";
    }
    return fmt::format("It threw an exception: {}", thrown->what());
}

} // namespace regress
