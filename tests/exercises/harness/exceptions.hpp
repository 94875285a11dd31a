// What an exception from a reader's code means, in their terms.
#pragma once

#include <regress/learning/algebra.hpp>

#include <exception>
#include <string>

namespace regress::check {

// What not_written_yet() throws.
struct NotWrittenYet : std::exception {};

// For a container of the standard library, in the words that a Vector has.
ublas::bad_index bad_index(std::size_t index, std::size_t size);

// Advice that may not apply, marked so, on a new line.
std::string guess(const std::string& advice);

// The exception that is being handled, or null if it is no std::exception.
const std::exception* current_exception();

// `thrown` is null if what was thrown is no std::exception.
std::string explain(const std::exception* thrown);

} // namespace regress::check
