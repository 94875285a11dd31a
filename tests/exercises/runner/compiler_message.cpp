#include "compiler_message.hpp"

#include <regress/support/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace exercises {

namespace {

constexpr std::size_t nowhere = std::string::npos;

void erase_all(std::string& text, const std::string& part) {
    for (std::size_t at = text.find(part); at != nowhere; at = text.find(part, at)) {
        text.erase(at, part.size());
    }
}

// Replaces each bracketed stretch that starts with `start`, whose last character opens it.
void replace_bracketed(std::string& text, const std::string& start, char close,
                       const std::string& replacement) {
    for (std::size_t at = text.find(start); at != nowhere;
         at = text.find(start, at + replacement.size())) {
        std::size_t end = at + start.size();
        for (int depth = 1; depth > 0 && end < text.size(); ++end) {
            depth += text[end] == start.back() ? 1 : (text[end] == close ? -1 : 0);
        }
        text.replace(at, end - at, replacement);
    }
}

std::string plain(std::string message) {
    replace_bracketed(message, " {", '}', ""); // g++'s {aka ...}
    replace_bracketed(message, " [", ']', ""); // [with T = ...] and [-Wflag]
    erase_all(message, "boost::numeric::");
    erase_all(message, "regress::");
    replace_bracketed(message, "ublas::vector<", '>', "Vector");
    replace_bracketed(message, "ublas::matrix<", '>', "Matrix");
    for (const char* name :
         {"vector_binary", "vector_binary_scalar1", "vector_binary_scalar2", "vector_unary",
          "matrix_vector_binary1", "matrix_vector_binary2"}) {
        replace_bracketed(message, fmt::format("ublas::{}<", name), '>', "Vector");
    }
    replace_bracketed(message, ", std::allocator<", '>', "");
    constexpr std::size_t longest = 400;
    return message.size() > longest ? message.substr(0, longest) + "…" : message;
}

} // namespace

Verdict explain_compile_error(const std::string& log, const std::filesystem::path& answer) {
    const std::vector<std::string> lines = lines_of(log);
    const std::string prefix = answer.string() + ':';
    const auto error = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
        return line.find(" error: ") != nowhere;
    });
    if (error == lines.end()) {
        return {Verdict::Kind::does_not_compile, "", plain(log), ""};
    }
    Verdict verdict{Verdict::Kind::does_not_compile, "",
                    plain(error->substr(error->find(" error: ") + 8)), ""};

    // An error inside a template reaches the reader's file through "required from here".
    std::size_t row = 0;
    std::size_t column = 0;
    const auto is_in_answer = [&](const std::string& line) {
        return line.rfind(prefix, 0) == 0 && line.find(" warning: ") == nowhere &&
               std::sscanf(&line[prefix.size()], "%zu:%zu", &row, &column) == 2;
    };
    if (!is_in_answer(*error)) {
        if (std::none_of(std::make_reverse_iterator(error), lines.rend(), is_in_answer) &&
            std::none_of(error, lines.end(), is_in_answer)) {
            return verdict;
        }
        verdict.diagnosis = "This line asks a library for something that it cannot do with "
                            "these types. The compiler says: " +
                            verdict.diagnosis;
    }
    const std::vector<std::string> source = lines_of(regress::read_file(answer));
    verdict.evidence = fmt::format("  {}:{}:{}\n", nearby(answer), row, column);
    if (row - 1 < source.size()) {
        verdict.evidence +=
            fmt::format("  {:>4} | {}\n       | {:>{}}\n", row, source[row - 1], '^', column);
    }
    return verdict;
}

Verdict explain_link_error(const std::string& log) {
    const std::string marker = "undefined reference to ";
    const std::size_t at = log.find(marker);
    if (at == nowhere) {
        return {Verdict::Kind::does_not_compile, "", plain(log), ""};
    }
    const std::size_t name = at + marker.size() + 1; // Past the opening quotation mark.
    return {Verdict::Kind::does_not_compile, "",
            fmt::format("There is no definition of `{}`. Keep the starter's function names and "
                        "parameter types as they are.",
                        plain(log.substr(name, log.find('\'', name) - name))),
            ""};
}

} // namespace exercises
