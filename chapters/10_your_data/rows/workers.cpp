#include "rows/workers.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace regress::fit {

namespace {

// Lets the jobs through one by one, in the order of their tickets.
class Turnstile {
public:
    void pass(std::size_t ticket, const std::function<void()>& step) {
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

struct Abandoned {}; // Ends a job whose turn has failed, or came after a failure.

} // namespace

std::size_t usable_cores() {
    return std::clamp(std::thread::hardware_concurrency(), 1U, 16U);
}

void Workers::stream(const std::function<bool(std::size_t)>& claim,
                     const std::function<void(std::size_t, const InTurn&)>& job) const {
    Turnstile turnstile;
    std::mutex claiming;
    std::size_t tickets = 0;
    const auto work = [&](std::size_t thread) {
        while (!turnstile.failed()) {
            std::unique_lock lock(claiming);
            const std::size_t ticket = tickets++;
            bool had_turn = false;
            const InTurn in_turn = [&](const std::function<void()>& step) {
                had_turn = true;
                turnstile.pass(ticket, step);
                if (turnstile.failed()) {
                    throw Abandoned();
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
                    turnstile.fail(failure);
                } else {
                    turnstile.pass(ticket, [&] { std::rethrow_exception(failure); });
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
    turnstile.rethrow();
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

} // namespace regress::fit
