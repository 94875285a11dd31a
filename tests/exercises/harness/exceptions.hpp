// What an exception from a reader's code means, in their terms.
#pragma once

#include <exception>
#include <string>

namespace regress::check {

// What not_written_yet() throws.
struct NotWrittenYet : std::exception {};

// `thrown` is null if what was thrown is no std::exception.
std::string explain(const std::exception* thrown);

} // namespace regress::check
