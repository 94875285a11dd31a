// What became of an answer, and how to read that from what its check left behind.
#pragma once

#include <phrasebook.hpp>

#include <functional>
#include <string>
#include <vector>

namespace exercises {

using regress::phrase, regress::translated;

struct Verdict {
    enum class Kind {
        solved,
        wrong,     // A call gave a wrong result.
        unwritten, // It reached not_written_yet().
        broke,     // It threw, or crashed.
        overran,   // It passed a limit on time, memory or output.
        does_not_compile
    };
    Kind kind;
    std::string evidence{};  // Laid out in lines: the call and its results, or the faulty line.
    std::string diagnosis{}; // One paragraph.
    std::string printed{};   // The start of what the answer printed.
    std::string call{};      // The last call that the check made,
    std::string passed{};    // and the functions that it had called before that one.
    std::string result{};    // What a solved build has to show.
    std::string figure{};    // The SVG of a result or of a failure, if there is one.
    std::vector<std::size_t> lines{}; // The lines that a traced answer recorded.
    std::size_t line = 0;             // The place that the evidence quotes first, or 0.
    std::size_t column = 0;

    [[nodiscard]] bool solved() const { return kind == Kind::solved; }
};

// How the program of a check ended.
struct Ending {
    enum class Cause { exited, out_of_time, too_much_output, division_by_zero, crashed };
    Cause cause;
    std::string out;
    std::string err;
    std::function<std::string(const std::string&)> file; // One that it wrote, or else nothing.
};

Verdict verdict_of(const Ending& ending);

// The verdict on a solved build, from that on the run of its result.
Verdict with_result(Verdict played);

// Marks advice that may not apply. It starts a new line, to follow what is certain.
std::string to_check(const std::string& advice);

// The words of a text, in lines of at most this width where they can be.
std::vector<std::string> filled_lines(const std::string& text, std::size_t columns);

// Each line as an indented paragraph that fits a terminal, unless it starts with a space.
std::string wrapped(const std::string& text);

// An answer's text, and the name by which the reader knows it.
struct Source {
    std::string name;
    std::string text;

    // The place, and that line of the text; with a column, a mark under it too.
    [[nodiscard]] std::string quote(std::size_t line, std::size_t column = 0) const;
};

} // namespace exercises
