#include <regress/support/workers.hpp>

#ifdef __linux__
#include <sched.h>
#endif

#include <future>
#include <mutex>
#include <thread>

namespace regress {

std::size_t usable_cores() {
    std::size_t cores = std::thread::hardware_concurrency();
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cores = static_cast<std::size_t>(CPU_COUNT(&allowed));
    }
#endif
    return std::clamp<std::size_t>(cores, 1, 16);
}

// Each turn waits for the one before. If that failed, it fails in the same way, so the earliest
// exception passes down the line and ends every thread.
void Workers::stream(const std::function<bool(std::size_t)>& claim,
                     const std::function<void(std::size_t, const InTurn&)>& job) const {
    using Step = std::function<void()>;
    std::mutex claiming;
    std::shared_future<void> last_turn = std::async(std::launch::deferred, [] {});
    const auto work = [&](std::size_t thread) {
        for (bool has_job = true; has_job;) {
            std::unique_lock lock(claiming);
            const std::shared_future<void> earlier = last_turn;
            std::packaged_task<void(const Step&)> task([&](const Step& step) {
                earlier.get();
                step();
            });
            const std::shared_future<void> turn = last_turn = task.get_future();
            bool had_turn = false;
            const InTurn in_turn = [&](const Step& step) {
                had_turn = true;
                task(step);
                turn.get();
            };
            try {
                has_job = claim(thread);
                lock.unlock();
                has_job ? job(thread, in_turn) : in_turn([] {});
            } catch (...) {
                if (!had_turn) {
                    in_turn([failure = std::current_exception()] {
                        std::rethrow_exception(failure);
                    });
                }
                throw;
            }
        }
    };
    // Where no thread can be started, std::async defers the work, and none is left by then.
    std::vector<std::future<void>> others;
    while (others.size() + 1 < threads) {
        others.push_back(std::async(work, others.size() + 1));
    }
    work(0);
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace regress
