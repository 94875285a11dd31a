// What every check includes. A check is Boost.Test cases made of trials, the smallest first:
//
//     Trial("halve").given("x", 8)
//         .mistake(16, "That is twice x.")
//         .expect(4, [] { return halve(8); });
//
// The first trial that fails is the one that the reader sees.
#pragma once

#include "answer.hpp"
#include "exercise.hpp"
#include "platform.hpp"

#include <regress/data/simulator.hpp>
#include <regress/data/sources.hpp>

#include <boost/test/unit_test.hpp>

namespace regress::check {

// One call of the reader's function.
class Trial {
public:
    explicit Trial(std::string function);

    // Shows an argument to the reader, should this trial fail.
    Trial& given(const std::string& name, const Answer& value);

    // A known wrong answer to this trial, and the mistake that leads to it.
    Trial& mistake(const Answer& wrong, const std::string& diagnosis);

    // What to say of a wrong answer that is no known mistake.
    Trial& otherwise(const std::string& advice);

    // The tolerance of Answer::matches(), which is 1e-7 unless set here.
    Trial& within(double tolerance);

    // What else to do after a wrong answer, such as drawing it.
    Trial& on_failure(std::function<void()> action);

    // Makes the call and returns its result. An exception fails the trial.
    template <class Call>
    auto run(Call call) -> decltype(call()) {
        const InProgress in_progress(*this);
        try {
            return call();
        } catch (...) {
            end_by_exception(current_exception());
        }
    }

    // Makes the call, and fails unless it gives the expected answer.
    template <class Call>
    void expect(const Answer& expected, Call call) {
        compare(expected, run(call), true);
    }

    // The same for a prediction, which a failure must not give away. Three significant digits will do.
    template <class Call>
    void expect_prediction(const Answer& expected, Call call) {
        compare(expected, run(call), false);
    }

    // For a task with many right answers: fails unless `yours`, from run(), has a property.
    void require(bool holds, const std::string& expected, const Answer& yours,
                 const std::string& diagnosis) const;

private:
    // While it lasts, a crash or an exception is put down to this trial's call.
    struct InProgress {
        explicit InProgress(const Trial& trial);
        ~InProgress();
    };

    void compare(const Answer& expected, const Answer& yours, bool reveal) const;
    [[noreturn]] void fail(const std::string& results, const std::string& diagnosis) const;

    std::string function_;
    std::string call_;
    std::function<void()> on_failure_;
    std::vector<std::pair<Answer, std::string>> mistakes_;
    std::string advice_;
    double tolerance_ = 1e-7;
};

// `count` seeded whole numbers from `low` to `high`, which are easy to check on paper.
Vector whole_numbers(Generator& generator, std::size_t count, int low, int high);

// `count` seeded numbers between `low` and `high`.
Vector real_numbers(Generator& generator, std::size_t count, double low, double high);

// Seeded whole numbers from -9 to 9.
Matrix whole_matrix(Generator& generator, std::size_t rows, std::size_t columns);

} // namespace regress::check
