#include <regress/support/workers.hpp>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace regress {

namespace {

// A ticket lock: it runs the steps one by one, in the order of their tickets.
class TicketLock {
public:
    void run(std::size_t ticket, const std::function<void()>& step) {
        std::unique_lock lock(mutex_);
        moved_.wait(lock, [&] { return next_ == ticket; });
        try {
            if (!failure_) {
                step();
            }
        } catch (...) {
            failure_ = std::current_exception();
            failed_ = true;
        }
        ++next_;
        moved_.notify_all();
    }

    // For a failure after the job's turn.
    void fail(const std::exception_ptr& failure) {
        const std::lock_guard lock(mutex_);
        failure_ = failure_ ? failure_ : failure;
        failed_ = true;
    }

    [[nodiscard]] bool failed() const { return failed_; }

    void rethrow() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    std::mutex mutex_;
    std::condition_variable moved_;
    std::size_t next_ = 0;
    std::exception_ptr failure_;
    std::atomic<bool> failed_ = false;
};

struct Cancelled {}; // Ends a job whose turn has failed, or came after a failure.

} // namespace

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

void Workers::stream(const std::function<bool(std::size_t)>& claim,
                     const std::function<void(std::size_t, const InTurn&)>& job) const {
    TicketLock turns;
    std::mutex claiming;
    std::size_t tickets = 0;
    const auto work = [&](std::size_t thread) {
        while (!turns.failed()) {
            std::unique_lock lock(claiming);
            const std::size_t ticket = tickets++;
            bool had_turn = false;
            const InTurn in_turn = [&](const std::function<void()>& step) {
                had_turn = true;
                turns.run(ticket, step);
                if (turns.failed()) {
                    throw Cancelled();
                }
            };
            try {
                if (!claim(thread)) {
                    --tickets;
                    return;
                }
                lock.unlock();
                job(thread, in_turn);
            } catch (...) {
                const std::exception_ptr failure = std::current_exception();
                if (had_turn) {
                    turns.fail(failure);
                } else {
                    turns.run(ticket, [&] { std::rethrow_exception(failure); });
                }
            }
        }
    };
    std::vector<std::thread> others;
    try {
        while (others.size() + 1 < threads) {
            others.emplace_back(work, others.size() + 1);
        }
    } catch (const std::system_error&) {
        // The threads that did start will do it all.
    }
    work(0);
    for (std::thread& other : others) {
        other.join();
    }
    turns.rethrow();
}

void Workers::each(const std::string& activity, std::size_t count,
                   const std::function<void(std::size_t, const InTurn&)>& job) const {
    std::vector<std::size_t> claimed(threads);
    std::size_t next = 0;
    Workers{std::min(threads, count)}.stream(
        [&](std::size_t thread) {
            if (progress && next < count) {
                progress(activity + ": " + std::to_string(100 * next / count) + "%");
            }
            claimed[thread] = next++;
            return claimed[thread] < count;
        },
        [&](std::size_t thread, const InTurn& in_turn) { job(claimed[thread], in_turn); });
}

} // namespace regress
