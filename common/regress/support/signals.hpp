/// @file
/// Cleaning up when Ctrl-C or another signal stops the program.
#pragma once

namespace regress {

/// From now on, a signal to stop calls `clean_up`, on a thread of its own, before it ends the
/// program. Call it once.
void clean_up_on_signal(void (*clean_up)());

/// After such a signal, waits for the end. Whatever fails from then on is not worth a message.
void halt_if_signalled();

} // namespace regress
