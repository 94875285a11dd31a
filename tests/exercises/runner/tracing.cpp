#include "tracing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <vector>

namespace exercises {

namespace {

constexpr const char* spaces = " \t\r\n";

std::size_t line_at(const std::string& text, std::size_t place) {
    return static_cast<std::size_t>(std::count(text.data(), text.data() + place, '\n')) + 1;
}

// Where the comment, string or directive that starts here ends; or here, if none does.
std::size_t end_of_prose(const std::string& text, std::size_t at) {
    if (text[at] == '#' || text.compare(at, 2, "//") == 0) {
        return std::min(text.find('\n', at), text.size());
    }
    if (text.compare(at, 2, "/*") == 0) {
        return std::min(text.find("*/", at + 2), text.size() - 2) + 2;
    }
    const bool in_number =
        at > 0 && std::isdigit(static_cast<unsigned char>(text[at - 1])) != 0;
    if (text[at] != '"' && (text[at] != '\'' || in_number)) {
        return at;
    }
    std::size_t end = at + 1;
    while (end < text.size() && text[end] != text[at]) {
        end += text[end] == '\\' ? 2U : 1U;
    }
    return std::min(end + 1, text.size());
}

// The few characters from `at` on, which is all that a pattern needs to see.
std::string from(const std::string& code, std::size_t at) {
    return code.substr(at, 80);
}

} // namespace

std::string code_of(const std::string& text) {
    std::string code = text;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = end_of_prose(text, at);
        std::replace_if(
            code.data() + at, code.data() + end, [](char c) { return c != '\n'; }, ' ');
        at = std::max(end, at + 1);
    }
    return code;
}

std::string without_comments(const std::string& text) {
    std::string bare;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::max(text[at] == '#' ? at : end_of_prose(text, at), at + 1);
        const bool is_gap = (text[at] == '/' && end > at + 1) ||
                            std::string_view(spaces).find(text[at]) != std::string_view::npos;
        if (!is_gap) {
            bare.append(text, at, end - at);
        } else if (!bare.empty() && bare.back() != ' ') {
            bare += ' ';
        }
        at = end;
    }
    return bare;
}

std::string with_lines_traced(const std::string& text) {
    const std::regex opens_block(R"((\)|\belse|\bdo|\bconst|\btry)\s*$)");
    const std::regex no_statement(
        R"(^([{}.<>+*/&|?:,=-][^+-]|\}|(else|case|default|catch)\b))");
    const std::string code = code_of(text);
    std::vector<bool> holds_statements{false}; // For each bracket that is open.
    std::string traced;
    std::size_t last = 0; // The last character that was no space.
    for (std::size_t at = 0; at < code.size(); traced += text[at++]) {
        const char c = code[at];
        if (std::string_view(spaces).find(c) != std::string_view::npos) {
            continue;
        }
        const auto after_head = [&] {
            const std::size_t start = last - std::min<std::size_t>(last, 8);
            return std::regex_search(code.substr(start, last + 1 - start), opens_block);
        };
        if (holds_statements.back() && code.find('\n', last) < at &&
            !std::regex_search(from(code, at), no_statement)) {
            if (code[last] == ';' || code[last] == '{' || code[last] == '}') {
                traced += fmt::format("exercise_trace::reached({}); ", line_at(code, at));
            } else if (after_head()) { // The body of a loop or an `if`, without braces.
                traced += fmt::format("if (exercise_trace::reached({})) {{}} else ",
                                      line_at(code, at));
            }
        }
        if (c == '{' || c == '(' || c == '[') {
            holds_statements.push_back(c == '{' && after_head());
        } else if ((c == '}' || c == ')' || c == ']') && holds_statements.size() > 1) {
            holds_statements.pop_back();
        }
        last = at;
    }
    return traced;
}

std::string with_exact_division(const std::string& text) {
    // Most divisions are plainly not by a whole number, and then there is nothing to try.
    const std::regex harmless(
        R"(^/(=|\s*(\d*\.\d|\d+\.|static_cast<double>|double\(|std::(sqrt|pow|exp)|inner_prod)))");
    const std::string code = code_of(text);
    std::string exact;
    for (std::size_t at = 0; at < code.size(); exact += text[at++]) {
        if (code[at] == '/' && !std::regex_search(from(code, at), harmless)) {
            exact += fmt::format("* exercise_trace::Exactly{{{}}} ", line_at(code, at));
        }
    }
    return exact;
}

} // namespace exercises
