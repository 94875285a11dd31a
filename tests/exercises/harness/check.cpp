// The harness talks to the runner through two files in the working folder. `call` describes the
// call in progress, and so survives a crash. `verdict` appears only when the check has really
// ended: it is empty for a pass, and otherwise holds the report for the reader.
#include "check.hpp"

#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/uniform_real_distribution.hpp>
#include <fmt/format.h>

#include <array>
#include <fstream>

namespace regress {

namespace {

struct NotWrittenYet {};

std::size_t trials_made = 0;

// A line of the report. A value of several lines stays in its column.
std::string entry(const std::string& name, const std::string& value) {
    const std::string start = fmt::format("    {:<9} ", name);
    std::string text = start;
    for (const char c : value) {
        text += c == '\n' ? "\n" + std::string(start.size(), ' ') : std::string(1, c);
    }
    return text + '\n';
}

[[noreturn]] void conclude(const std::string& verdict) {
    std::ofstream("verdict") << verdict;
    std::_Exit(verdict.empty() ? 0 : 1);
}

std::string explain_current_exception() {
    try {
        throw;
    } catch (const NotWrittenYet&) {
        return "It is not written yet. Replace `not_written_yet();` with your code.";
    } catch (const ublas::bad_index&) {
        return "An index is out of range. A Vector of size n has the elements 0 to n - 1, and "
               "a "
               "Matrix m has m.size1() rows and m.size2() columns.";
    } catch (const ublas::bad_argument&) {
        return "There is a size mismatch: two vectors or matrices that you combine do not fit.";
    } catch (const ublas::bad_size& error) {
        return fmt::format("There is a size mismatch: {}.", error.what());
    } catch (const std::bad_alloc&) {
        return "It ran out of memory. Look for an endless loop, a huge matrix, or a size below "
               "zero.";
    } catch (const std::exception& error) {
        return fmt::format("It threw an exception: {}", error.what());
    } catch (...) {
        return "It threw an exception.";
    }
}

} // namespace

void not_written_yet() {
    throw NotWrittenYet{};
}

namespace check {

Trial::Trial(std::string function) : call_("  Calling " + std::move(function) + "\n") {}

Trial& Trial::given(const std::string& name, const Answer& value) {
    call_ += entry(name, value.text());
    return *this;
}

Trial& Trial::mistake(const Answer& wrong, const std::string& diagnosis) {
    mistakes_.emplace_back(wrong, diagnosis);
    return *this;
}

Trial& Trial::otherwise(const std::string& advice) {
    advice_ = advice;
    return *this;
}

Trial& Trial::within(double tolerance) {
    tolerance_ = tolerance;
    return *this;
}

void Trial::require(bool holds, const std::string& expected, const Answer& yours,
                    const std::string& diagnosis) const {
    if (!holds) {
        fail(entry("expected", expected) + entry("yours", yours.text()), diagnosis);
    }
}

void Trial::announce() const {
    if (++trials_made == 1) { // Boost.Test's destructors crash on an exit() inside a case.
        std::atexit([] { std::_Exit(0); });
    }
    static std::ofstream file("call"); // Reopening it for each trial would be slow.
    file.seekp(0) << call_ << '\0' << std::flush;
}

void Trial::compare(const Answer& expected, const Answer& yours, bool reveal) const {
    if (yours.matches(expected, tolerance_)) {
        return;
    }
    const int digits = yours.text() == expected.text() ? 15 : 6;
    const std::string results = (reveal ? entry("expected", expected.text(digits)) : "") +
                                entry("yours", yours.text(digits));
    for (const auto& [wrong, diagnosis] : mistakes_) {
        if (yours.matches(wrong, tolerance_)) {
            fail(results, diagnosis);
        }
    }
    const std::string flaw = yours.flaw(expected);
    fail(results, flaw.empty() ? advice_ : flaw);
}

void Trial::fail_by_exception() const {
    fail("", explain_current_exception());
}

void Trial::fail(const std::string& results, const std::string& diagnosis) const {
    conclude(call_ + results + '\0' +
             (diagnosis.empty() ? "That is not the expected answer." : diagnosis));
}

Vector whole_numbers(Generator& generator, std::size_t count, int low, int high) {
    const boost::random::uniform_int_distribution<int> draw(low, high);
    return each(Vector(count, 0.0), [&](double) { return draw(generator); });
}

Vector real_numbers(Generator& generator, std::size_t count, double low, double high) {
    const boost::random::uniform_real_distribution<double> draw(low, high);
    return each(Vector(count, 0.0), [&](double) { return draw(generator); });
}

} // namespace check
} // namespace regress

int main(int /*argc*/, char** argv) {
    std::setvbuf(stdout, nullptr, _IONBF, 0); // What the reader prints must survive a crash.
    std::array<std::string, 5> words{argv[0], "--log_level=error", "--log_sink=log",
                                     "--report_level=no", "--catch_system_errors=no"};
    std::array<char*, words.size()> pointers{};
    std::transform(words.begin(), words.end(), pointers.begin(),
                   [](std::string& word) { return word.data(); });
    const int status =
        boost::unit_test::unit_test_main([] { return true; }, pointers.size(), pointers.data());
    if (status != 0 || regress::trials_made == 0) {
        regress::conclude(std::string(1, '\0') +
                          "The check could not work with what your code returned. Is its size "
                          "the one that the exercise asks for?");
    }
    regress::conclude("");
}
