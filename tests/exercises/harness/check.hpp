// What every check includes. A check is Boost.Test cases made of trials, the smallest first:
//
//     Trial("halve").given("x", 8)
//         .mistake(16, "That is twice x.")
//         .expect(4, [] { return halve(8); });
//
// The first trial that fails is the one that the reader sees. So on a function's first trial,
// different mistakes should give different answers.
//
// A sentence is translated as it is shown, so it must be one string literal. To put one together
// from parts, call phrase(); a single word needs that too.
#pragma once

#include "answer.hpp"
#include "exceptions.hpp"
#include "exercise.hpp"
#include "platform.hpp"

#include <phrasebook.hpp>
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

    // A known wrong answer to this trial, and the mistake that leads to it. It is not named if
    // it would have failed an earlier trial of this function, which the reader has passed.
    Trial& mistake(const Answer& wrong, const std::string& diagnosis);

    // The same for what is plain from the answer, whatever caused it and whatever came before.
    Trial& symptom(const Answer& wrong, const std::string& description);

    // What to check if a wrong answer is no known mistake's. The verdict marks it as a guess.
    Trial& otherwise(const std::string& advice);

    // The same for an answer that holds a NaN, which too many mistakes give to name one.
    Trial& if_nan(const std::string& advice);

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
    // The diagnosis states what the answer lacks. Any guess at why goes through to_check().
    void require(bool holds, const std::string& expected, const Answer& yours,
                 const std::string& diagnosis) const;

private:
    // While it lasts, a crash or an exception is put down to this trial's call.
    struct InProgress {
        explicit InProgress(const Trial& trial);
        ~InProgress();
    };

    struct Mistake {
        Answer wrong;
        std::string diagnosis;
        std::string key; // The same in each trial of this function. A symptom has none.
    };

    void compare(const Answer& expected, const Answer& yours, bool reveal) const;
    [[nodiscard]] std::string diagnosis_of(const Answer& expected, const Answer& yours,
                                           bool reveal) const;
    [[noreturn]] void fail(const std::string& results, const std::string& diagnosis) const;

    std::string function_;
    std::string call_;
    std::function<void()> on_failure_;
    std::vector<Mistake> mistakes_;
    std::string advice_;
    std::string advice_on_nan_;
    double tolerance_ = 1e-7;
};

// Advice that may not apply, marked so. It starts a new line, to follow what is certain.
std::string to_check(const std::string& advice);

// `count` seeded whole numbers from `low` to `high`, which are easy to check on paper.
Vector whole_numbers(Generator& generator, std::size_t count, int low, int high);

// `count` seeded numbers between `low` and `high`.
Vector real_numbers(Generator& generator, std::size_t count, double low, double high);

// Seeded whole numbers from -9 to 9.
Matrix whole_matrix(Generator& generator, std::size_t rows, std::size_t columns);

} // namespace regress::check
