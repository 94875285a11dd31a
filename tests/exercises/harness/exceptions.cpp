#include "exceptions.hpp"

#include "exercise.hpp"

#include <phrasebook.hpp>

#include <cstdio>

namespace regress {

void not_written_yet() {
    throw check::NotWrittenYet{};
}

namespace {

std::string with_index_advice(const std::string& fact) {
    const bool is_negative = fact.find('-') != std::string::npos;
    return phrase("{}. Indices run from 0 to one less than the size.", fact) +
           (is_negative
                ? check::guess(
                      "does the index count down past 0? A std::size_t then becomes huge.")
                : check::guess("does the loop stop in time, and was the size given when it was "
                               "made? A Matrix m has m.size1() rows and m.size2() columns."));
}

} // namespace

ublas::bad_index check::bad_index(std::size_t index, std::size_t size) {
    return ublas::bad_index(phrase("The index {} is out of range for a container of size {}",
                                   static_cast<std::ptrdiff_t>(index), size)
                                .c_str());
}

std::string check::guess(const std::string& advice) {
    return "\n" + phrase("Something to check: {}", translated(advice));
}

const std::exception* check::current_exception() {
    try {
        throw;
    } catch (const std::exception& thrown) {
        return &thrown; // The caller's handler keeps it alive.
    } catch (...) {
        return nullptr;
    }
}

std::string check::explain(const std::exception* thrown) {
    if (thrown == nullptr) {
        return translated("It threw an exception.");
    }
    if (dynamic_cast<const NotWrittenYet*>(thrown) != nullptr) {
        return translated(
            "It is not written yet. Replace `not_written_yet();` with your code.");
    }
    const std::string what = translated(thrown->what());
    std::size_t index = 0;
    std::size_t size = 0;
    if (std::sscanf(thrown->what(), // As libstdc++'s `at` puts it.
                    "vector::_M_range_check: __n (which is %zu) >= this->size() (which is %zu)",
                    &index, &size) == 2) {
        return with_index_advice(bad_index(index, size).what());
    }
    if (dynamic_cast<const ublas::bad_index*>(thrown) != nullptr) {
        return with_index_advice(what == "bad index" ? translated("An index is out of range")
                                                     : what);
    }
    if (dynamic_cast<const ublas::bad_argument*>(thrown) != nullptr) {
        return translated(
            "There is a size mismatch: two vectors or matrices that you combine do not fit.");
    }
    if (dynamic_cast<const ublas::bad_size*>(thrown) != nullptr) {
        return phrase("There is a size mismatch: {}.", what);
    }
    if (dynamic_cast<const std::bad_alloc*>(thrown) != nullptr) {
        return translated("It ran out of memory.") +
               guess("is there an endless loop, a huge matrix, or a size below zero?");
    }
    return phrase("It threw an exception: {}", what);
}

} // namespace regress
