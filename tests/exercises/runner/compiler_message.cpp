#include "compiler_message.hpp"

#include "advice.hpp"
#include "tracing.hpp"

#include <catalogue.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <optional>
#include <regex>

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
    erase_all(message, "__2::"); // libc++'s inner namespace
    replace_bracketed(message, "ublas::vector<", '>', "Vector");
    replace_bracketed(message, "ublas::matrix<", '>', "Matrix");
    for (const char* name :
         {"vector_binary", "vector_binary_scalar1", "vector_binary_scalar2", "vector_unary",
          "matrix_vector_binary1", "matrix_vector_binary2"}) {
        replace_bracketed(message, fmt::format("ublas::{}<", name), '>', "Vector");
        replace_bracketed(message, fmt::format("typename {}_traits<", name), '>',
                          "Vector"); // clang's
        replace_bracketed(message, fmt::format("'{}<", name), '>', "'Vector");
    }
    erase_all(message, "::result_type");
    replace_bracketed(message, ", std::allocator<", '>', "");
    constexpr std::size_t longest = 400;
    return message.size() > longest ? message.substr(0, longest) + "…" : message;
}

struct LookAlike {
    std::string character;
    std::string name;
    std::string meant;
};

// What input methods, word processors and PDFs put in place of C++'s characters.
std::vector<LookAlike> look_alikes() {
    std::vector<LookAlike> all{
        {"\u00a0", translated("a no-break space"), translated("an ordinary space")},
        {"\u202f", translated("a no-break space"), translated("an ordinary space")},
        {"\u2009", translated("a thin space"), translated("an ordinary space")},
        {"\u3000", translated("a full-width space"), translated("an ordinary space")},
        {"\u200b", translated("an invisible space"), translated("nothing")}};
    const std::vector<std::pair<const char*, const char*>> signs{
        {"−", "-"},  {"–", "-"},  {"—", "-"},  {"×", "*"},  {"·", "*"}, {"÷", "/"}, {"≤", "<="},
        {"≥", ">="}, {"≠", "!="}, {"“", "\""}, {"”", "\""}, {"‘", "'"}, {"’", "'"}, {"。", "."},
        {"、", ","}, {"【", "["}, {"】", "]"}, {"《", "<"}, {"》", ">"}};
    for (const auto& [sign, meant] : signs) {
        all.push_back({sign, phrase("the look-alike `{}`", sign), fmt::format("`{}`", meant)});
    }
    for (int ascii = '!'; ascii <= '~'; ++ascii) { // U+FF01 to U+FF5E, in UTF-8.
        const int place = ascii - ' ';
        const std::string wide{'\xef', static_cast<char>(0xbc + place / 64),
                               static_cast<char>(0x80 + place % 64)};
        all.push_back({wide, phrase("a full-width `{}`", wide),
                       fmt::format("`{}`", static_cast<char>(ascii))});
    }
    return all;
}

// The first one outside the comments and strings. The compiler takes some for part of a name, and
// then complains of something else, on another line.
std::optional<Verdict> explain_look_alike(const Source& answer) {
    const std::vector<LookAlike> all = look_alikes();
    const std::vector<std::string> code = lines_of(code_of(answer.text));
    for (std::size_t row = 1; row <= code.size(); ++row) {
        const std::string& line = code[row - 1];
        const auto first =
            std::min_element(all.begin(), all.end(), [&](const auto& a, const auto& b) {
                return line.find(a.character) < line.find(b.character);
            });
        if (const std::size_t at = line.find(first->character); at != nowhere) {
            Verdict verdict{
                Verdict::Kind::does_not_compile, answer.quote(row, at + 1),
                phrase("Here is {}. In its place, type {}.", first->name, first->meant)};
            verdict.line = row;
            verdict.column = at + 1;
            return verdict;
        }
    }
    return std::nullopt;
}

} // namespace

Verdict explain_compile_error(const std::string& log, const std::string& file,
                              const Source& answer) {
    if (const std::optional<Verdict> verdict = explain_look_alike(answer)) {
        return *verdict;
    }
    const std::vector<std::string> lines = lines_of(log);
    const std::string prefix = file + ':';
    const auto error = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
        return line.find(" error: ") != nowhere;
    });
    if (error == lines.end()) {
        return {Verdict::Kind::does_not_compile, "", plain(log)};
    }
    const std::string message = plain(error->substr(error->find(" error: ") + 8));
    std::string preface;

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
            return {Verdict::Kind::does_not_compile, "", message};
        }
        preface = translated(
            "This line asks a library for something that it cannot do with these types. ");
    }
    const std::vector<std::string> code = lines_of(code_of(answer.text));
    const std::string advice = advice_on(message, row - 1 < code.size() ? code[row - 1] : "");
    Verdict verdict{Verdict::Kind::does_not_compile, answer.quote(row, column),
                    (advice.empty() ? preface : "") + phrase("The compiler says: {}", message) +
                        (advice.empty() ? "" : "\n" + to_check(advice))};
    verdict.line = row;
    verdict.column = column;
    return verdict;
}

Verdict explain_link_error(const std::string& log) {
    // Each pattern has the GNU linkers' words, and then those of wasm-ld.
    if (std::regex_search(log, std::regex("multiple definition of .main'|duplicate symbol: "
                                          "(__)?main(_void|_argc_argv)?\n"))) {
        return {
            Verdict::Kind::does_not_compile, "",
            translated("Write no `main`: the check has its own, and calls your functions.")};
    }
    std::smatch found;
    if (!std::regex_search(log, found,
                           std::regex("undefined (?:reference to .|symbol: )([^'\n]*)"))) {
        return {Verdict::Kind::does_not_compile, "", plain(log)};
    }
    const std::string missing = plain(found[1]);
    return {
        Verdict::Kind::does_not_compile, "",
        phrase("There is no definition of `{}`.", missing) +
            (missing == "main"
                 ? translated(" A program starts at `int main()`.")
                 : to_check("are the function's name, namespace and parameter types as they "
                            "were declared?"))};
}

} // namespace exercises
