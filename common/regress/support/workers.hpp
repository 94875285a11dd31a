/// @file
/// Sharing work among the processor's cores, so that the outcome is that of a single one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace regress {

/// A step that a job hands over, to be run after those of all earlier jobs, and alone.
using InTurn = std::function<void(const std::function<void()>& step)>;

/// How many cores this process may use, up to 16. On Linux it respects the CPU affinity.
std::size_t usable_cores();

/// A thread pool, and someone to tell how far they have come.
struct Workers {
    std::size_t threads = usable_cores(); ///< At least 1.
    /// Hears now and then what is being done, as in "fitting: 40%". It may be empty.
    std::function<void(const std::string&)> progress{};

    /// Until `claim` returns false, each thread calls it, alone, and then does `job`, which must
    /// use its turn once. Both are told the thread's number. Of several exceptions, that of the
    /// earliest job is thrown.
    void stream(const std::function<bool(std::size_t thread)>& claim,
                const std::function<void(std::size_t thread, const InTurn&)>& job) const;

    /// Does job(0) to job(`count` - 1) in parallel, and hands their results to `take` one by one,
    /// in that order. Progress is reported as `activity`.
    template <class Job, class Take>
    void each(const std::string& activity, std::size_t count, Job job, Take take) const {
        std::vector<std::size_t> claimed(threads);
        std::size_t next = 0;
        const auto claim = [&](std::size_t thread) {
            if (progress && next < count) {
                progress(activity + ": " + std::to_string(100 * next / count) + "%");
            }
            claimed[thread] = next++;
            return claimed[thread] < count;
        };
        Workers{std::min(threads, count)}.stream(claim, [&](auto thread, auto& in_turn) {
            auto result = job(claimed[thread]);
            in_turn([&] { take(std::move(result)); });
        });
    }

    /// The results of job(0) to job(`count` - 1), in that order. It suits many short jobs, since
    /// none waits for its turn.
    template <class Job>
    [[nodiscard]] auto results(std::size_t count, const Job& job) const {
        std::vector<decltype(job(0))> all(count);
        const auto share = [&](std::size_t first) {
            for (std::size_t k = first; k < count; k += threads) {
                all[k] = job(k);
            }
            return first;
        };
        each("working", threads, share, [](std::size_t) {});
        return all;
    }
};

} // namespace regress
