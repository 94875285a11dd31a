// WASI has one thread.
#include <regress/support/workers.hpp>

namespace regress {

std::size_t usable_cores() {
    return 1;
}

void Workers::stream(const std::function<bool(std::size_t)>& claim,
                     const std::function<void(std::size_t, const InTurn&)>& job) const {
    while (claim(0)) {
        job(0, [](const std::function<void()>& step) { step(); });
    }
}

} // namespace regress
