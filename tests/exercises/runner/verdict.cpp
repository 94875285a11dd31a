#include "verdict.hpp"

#include <catalogue.hpp>

#include <regress/presentation/text_table.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace exercises {

namespace {

using Kind = Verdict::Kind;
using Cause = Ending::Cause;

// The harness ends each part of a file with a zero byte.
std::vector<std::string> parts_of(const std::string& file, std::size_t count) {
    std::istringstream stream(file);
    std::vector<std::string> parts(count);
    for (std::string& part : parts) {
        std::getline(stream, part, '\0');
    }
    return parts;
}

// Why a check ended without a verdict.
std::pair<Kind, std::string> cause_of_death(const Ending& ending) {
    const auto said = [&](const char* words) {
        return ending.err.find(words) != std::string::npos;
    };
    if (ending.cause == Cause::out_of_time) {
        return {Kind::overran,
                translated("It was still running after several seconds, so it was stopped.") +
                    to_check("is there an endless loop? Something must bring each loop's "
                             "condition closer to false.")};
    }
    if (ending.cause == Cause::too_much_output) {
        return {Kind::overran, translated("It printed a megabyte, so it was stopped.") +
                                   to_check("is there an endless loop?")};
    }
    if (said("Assertion '") || said("Hardening assertion")) {
        return {Kind::broke,
                translated("It crashed in the standard library.") +
                    to_check("is an index out of range, or a container empty? A std::vector of "
                             "size n has the elements 0 to n - 1.")};
    }
    if (ending.cause == Cause::division_by_zero) {
        return {Kind::broke, translated("It crashed by dividing a whole number by zero.")};
    }
    if (ending.cause == Cause::crashed || said("Sanitizer") || said("runtime error")) {
        return {Kind::broke,
                translated("It crashed.") +
                    to_check("is there a bad pointer or reference, a function that "
                             "calls itself without end, or a changed return type?")};
    }
    return {Kind::broke, translated("It ended the program before the check had finished.") +
                             to_check("does it call exit()? It should return.")};
}

// The first lines of what the answer printed, without the standard library's complaints.
std::string start_of(const Ending& ending) {
    constexpr std::size_t most_lines = 10;
    const std::vector<std::string> complaints = lines_of(ending.err);
    const auto noise = std::find_if(complaints.begin(), complaints.end(), [](const auto& line) {
        return line.find("/include/") != std::string::npos;
    });
    std::vector<std::string> lines = lines_of(ending.out);
    lines.insert(lines.end(), complaints.begin(), noise);
    std::string text;
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
        text += "    " + lines[i].substr(0, 200) + '\n';
    }
    return lines.size() > most_lines ? text + "    …\n" : text;
}

// Chinese has no spaces. A line of it may end before any Han character that follows no opening mark.
std::vector<std::string> unbreakable_pieces(const std::string& word) {
    std::vector<std::string> pieces{""};
    for (const char byte : word) {
        const bool starts_han =
            (byte & 0xff) >= 0xe4 && (byte & 0xff) <= 0xe9; // U+4000 to U+9FFF in UTF-8.
        const std::string& last = pieces.back();
        const std::string before =
            last.substr(last.size() - std::min<std::size_t>(last.size(), 3));
        if (starts_han && !last.empty() && before != "（" && before != "“") {
            pieces.emplace_back();
        }
        pieces.back() += byte;
    }
    return pieces;
}

} // namespace

// See harness/check.cpp, result.cpp and trace.cpp for the files.
Verdict verdict_of(const Ending& ending) {
    const std::vector<std::string> call = parts_of(ending.file("call"), 2);
    const std::vector<std::string> said = parts_of(ending.file("verdict"), 3);
    Verdict verdict{Kind::wrong, said[1], said[2], start_of(ending), call[0], call[1]};
    if (said[0].empty()) {
        verdict.evidence = verdict.call;
        std::tie(verdict.kind, verdict.diagnosis) = cause_of_death(ending);
    } else if (said[0] != "wrong") {
        verdict.kind = said[0] == "solved"  ? Kind::solved
                       : said[0] == "threw" ? Kind::broke
                                            : Kind::unwritten;
    }
    verdict.result = ending.file("result");
    verdict.figure = ending.file("figure.svg");
    std::istringstream lines(ending.file("lines"));
    for (std::size_t line = 0; lines >> line;) {
        verdict.lines.push_back(line);
    }
    return verdict;
}

Verdict with_result(Verdict played) {
    if (!played.solved()) {
        played.result +=
            phrase("Your code passes its checks, but fails on the chapter's data. {}",
                   played.diagnosis) +
            "\n";
    }
    played.kind = Kind::solved;
    return played;
}

std::string Source::quote(std::size_t line, std::size_t column) const {
    const std::vector<std::string> lines = lines_of(text);
    std::string quoted = fmt::format("  {}:{}", name, line) +
                         (column == 0 ? "\n" : fmt::format(":{}\n", column));
    if (line - 1 < lines.size()) {
        quoted += fmt::format("  {:>4} | {}\n", line, lines[line - 1]);
        quoted += column == 0 ? "" : fmt::format("       | {:>{}}\n", '^', column);
    }
    return quoted;
}

std::string to_check(const std::string& advice) {
    return advice.empty() ? "" : "\n" + phrase("Something to check: {}", translated(advice));
}

std::vector<std::string> filled_lines(const std::string& text, std::size_t columns) {
    std::vector<std::string> lines{""};
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        const char* gap = " ";
        for (const std::string& piece : unbreakable_pieces(word)) {
            if (!lines.back().empty() &&
                regress::columns_taken(lines.back() + gap + piece) > columns) {
                lines.emplace_back();
            }
            lines.back() += (lines.back().empty() ? "" : gap) + piece;
            gap = "";
        }
    }
    return lines;
}

std::string wrapped(const std::string& text) {
    std::string all;
    for (const std::string& line : lines_of(text)) {
        if (line.empty() || line[0] == ' ') { // It is laid out already.
            all += line + '\n';
            continue;
        }
        for (const std::string& part : filled_lines(line, 76)) {
            all += "  " + part + '\n';
        }
    }
    return all;
}

} // namespace exercises
