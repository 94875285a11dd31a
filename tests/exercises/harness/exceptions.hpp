// What an exception from a reader's code means, in their terms.
#pragma once

#include <string>

namespace regress::check {

// What not_written_yet() throws.
struct NotWrittenYet {};

// Call it while an exception is being handled.
std::string explain_current_exception();

} // namespace regress::check
