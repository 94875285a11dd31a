// The harness talks to the runner through two files in the working folder, whose parts end in zero
// bytes. `call` has the call in progress and the functions called before it, and so survives a
// crash. `verdict` appears only when the check has really ended: a word, evidence and a diagnosis.
#include "check.hpp"

#include "exceptions.hpp"

#include <regress/presentation/text_table.hpp>

#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/uniform_real_distribution.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <set>
#include <sstream>

namespace regress {

namespace {

std::vector<std::string> functions_called;
std::vector<std::string> calls_in_progress;
std::set<std::string> ruled_out; // The keys of mistakes that a passed trial would have shown.

// One word is a name in the reader's code, and stays as it is.
std::string name_translated(const std::string& name) {
    return name.find(' ') == std::string::npos ? name : translated(name);
}

// A line of the report. A value of several lines stays in its column.
std::string entry(const std::string& name, const std::string& value) {
    const std::string start = fmt::format("    {:<9} ", name_translated(name));
    std::string text = start;
    for (const char c : translated(value)) {
        text += c == '\n' ? "\n" + std::string(columns_taken(start), ' ') : std::string(1, c);
    }
    return text + '\n';
}

// A diagnosis may be followed by lines of to_check().
std::string lines_translated(const std::string& text) {
    std::istringstream lines(text);
    std::string all;
    for (std::string line; std::getline(lines, line);) {
        all += translated(line) + (lines.eof() ? "" : "\n");
    }
    return all;
}

void write_verdict(const char* word, const std::string& evidence,
                   const std::string& diagnosis) {
    std::ofstream("verdict") << word << '\0' << evidence << '\0' << diagnosis << '\0';
}

} // namespace

namespace check {

Trial::Trial(std::string function)
    : function_(std::move(function)),
      call_("  " + phrase("Calling {}", name_translated(function_)) + "\n") {}

Trial& Trial::given(const std::string& name, const Answer& value) {
    call_ += entry(name, value.text());
    return *this;
}

Trial& Trial::mistake(const Answer& wrong, const std::string& diagnosis) {
    // Several forms of one mistake may share a diagnosis, and each is ruled out separately.
    const auto form = std::count_if(mistakes_.begin(), mistakes_.end(),
                                    [&](const Mistake& m) { return m.diagnosis == diagnosis; });
    mistakes_.push_back(
        {wrong, diagnosis, fmt::format("{} {} {}", function_, form, diagnosis)});
    return *this;
}

Trial& Trial::symptom(const Answer& wrong, const std::string& description) {
    mistakes_.push_back({wrong, description, ""});
    return *this;
}

Trial& Trial::otherwise(const std::string& advice) {
    advice_ = advice;
    return *this;
}

Trial& Trial::if_nan(const std::string& advice) {
    advice_on_nan_ = advice;
    return *this;
}

Trial& Trial::within(double tolerance) {
    tolerance_ = tolerance;
    return *this;
}

Trial& Trial::on_failure(std::function<void()> action) {
    on_failure_ = std::move(action);
    return *this;
}

void Trial::require(bool holds, const std::string& expected, const Answer& yours,
                    const std::string& diagnosis) const {
    if (!holds) {
        fail(entry(translated("expected"), expected) + entry(translated("yours"), yours.text()),
             diagnosis);
    }
}

Trial::InProgress::InProgress(const Trial& trial) {
    calls_in_progress.push_back(trial.call_);
    // Boost.Test's destructors crash on an exit() inside a case.
    if (functions_called.empty()) {
        std::atexit([] { std::_Exit(0); });
    }
    if (functions_called.empty() || functions_called.back() != trial.function_) {
        functions_called.push_back(trial.function_);
    }
    static std::ofstream file("call"); // Reopening it for each trial would be slow.
    file.seekp(0) << trial.call_ << '\0'
                  << fmt::format("{}", fmt::join(functions_called.begin(),
                                                 functions_called.end() - 1, ", "))
                  << '\0' << std::flush;
}

Trial::InProgress::~InProgress() {
    calls_in_progress.pop_back();
}

void Trial::compare(const Answer& expected, const Answer& yours, bool reveal) const {
    if (yours.matches(expected, tolerance_) || (!reveal && yours.rounds_like(expected, 3))) {
        for (const Mistake& known : mistakes_) {
            if (!known.key.empty() && !yours.matches(known.wrong, tolerance_)) {
                ruled_out.insert(known.key);
            }
        }
        return;
    }
    const int digits = yours.text() == expected.text() ? 15 : 6;
    const std::string results =
        (reveal ? entry(translated("expected"), expected.text(digits)) : "") +
        entry(translated("yours"), yours.text(digits));
    if (!reveal && yours.is_rounded(expected, 2)) {
        fail(results,
             translated(
                 "That is close, but rounded too far. Give three significant digits or more."));
    }
    fail(results, diagnosis_of(expected, yours, reveal));
}

std::string Trial::diagnosis_of(const Answer& expected, const Answer& yours,
                                bool reveal) const {
    std::vector<std::string> fitting;
    for (const auto& [wrong, diagnosis, key] : mistakes_) {
        if ((yours.matches(wrong, tolerance_) || (!reveal && yours.rounds_like(wrong, 3))) &&
            ruled_out.count(key) == 0 &&
            std::count(fitting.begin(), fitting.end(), diagnosis) == 0) {
            fitting.push_back(diagnosis);
        }
    }
    if (fitting.size() == 1) {
        return fitting[0];
    }
    if (fitting.size() > 1) {
        std::string all =
            translated("More than one mistake gives this answer. Check which is yours:");
        for (const std::string& diagnosis : fitting) {
            all += "\n- " + lines_translated(diagnosis);
        }
        return all;
    }
    if (!advice_on_nan_.empty() && !yours.matches(yours, 0)) { // Only NaN differs from itself.
        return translated("Your answer holds nan (not a number), which is what 0 / 0 gives.") +
               to_check(advice_on_nan_);
    }
    const std::string flaw = yours.flaw(expected);
    return (flaw.empty() ? translated("The check cannot tell which mistake gives this answer.")
                         : flaw) +
           to_check(advice_);
}

void Trial::fail(const std::string& results, const std::string& diagnosis) const {
    write_verdict("wrong", call_ + results, lines_translated(diagnosis));
    if (on_failure_) {
        on_failure_();
    }
    std::_Exit(1);
}

std::string to_check(const std::string& advice) {
    return advice.empty()
               ? ""
               : "\n" + phrase("Something to check, which you may have right already: {}",
                               translated(advice));
}

Vector whole_numbers(Generator& generator, std::size_t count, int low, int high) {
    const boost::random::uniform_int_distribution<int> draw(low, high);
    return each(Vector(count, 0.0), [&](double) { return draw(generator); });
}

Vector real_numbers(Generator& generator, std::size_t count, double low, double high) {
    const boost::random::uniform_real_distribution<double> draw(low, high);
    return each(Vector(count, 0.0), [&](double) { return draw(generator); });
}

Matrix whole_matrix(Generator& generator, std::size_t rows, std::size_t columns) {
    Matrix m(rows, columns);
    for (std::size_t j = 0; j < columns; ++j) {
        column(m, j) = whole_numbers(generator, rows, -9, 9);
    }
    return m;
}

void end_by_exception(const std::exception* thrown) {
    if (calls_in_progress.empty()) {
        conclude(false);
    }
    write_verdict(dynamic_cast<const NotWrittenYet*>(thrown) != nullptr ? "unwritten" : "threw",
                  calls_in_progress.back(), explain(thrown));
    std::_Exit(1);
}

void conclude(bool all_passed) {
    if (!all_passed || functions_called.empty()) {
        write_verdict(
            "wrong", "",
            translated("The check could not work with what your code returned. Is its size "
                       "the one that the exercise asks for?"));
    } else {
        write_verdict("solved", "", "");
    }
    std::_Exit(0);
}

} // namespace check
} // namespace regress
