#include "language.hpp"

#include "memo.hpp"
#include "verdict.hpp"

#include <po.hpp>

#include <regress/support/environment.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <regex>
#include <set>

namespace exercises {

namespace fs = std::filesystem;

namespace {

// By gettext's variables, in its order. The locale need not be installed.
bool wants_chinese() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string locale = regress::environment_variable(variable).value_or("");
        if (!locale.empty()) {
            return locale.rfind("zh", 0) == 0;
        }
    }
    return false;
}

constexpr std::size_t comment_columns = 96;

std::string on_one_line(const std::string& text) {
    return filled_lines(text, std::string::npos).front();
}

// The start of a line that is no part of its sentence: the marker of a list item, or of a comment.
std::string marker_of(const std::string& line, bool is_prose) {
    static const std::regex item(R"(^(-|\d+\.) )");
    static const std::regex comment(R"(^([^"]*?)// (?=\S))");
    std::smatch marker;
    std::regex_search(line, marker, is_prose ? item : comment);
    return marker.str();
}

// The paragraph, list item or comment that starts at lines[k], or else that line. It moves k on.
std::string next_translated(const Words& lines, std::size_t& k, bool is_prose) {
    const std::string marker = marker_of(lines[k], is_prose);
    const bool follows_code = !is_prose && marker.find_first_not_of(" /") != std::string::npos;
    const auto continues = [&](const std::string& line) {
        return is_prose ? !line.empty() && line != "*/" && marker_of(line, true).empty()
                        : !marker.empty() && !follows_code && marker_of(line, false) == marker;
    };
    std::string english = lines[k] + '\n';
    std::string words = lines[k].substr(marker.size());
    for (++k; !words.empty() && k < lines.size() && continues(lines[k]); ++k) {
        english += lines[k] + '\n';
        words += ' ' + lines[k].substr(is_prose ? 0 : marker.size());
    }
    words = on_one_line(words);
    const std::string translation = is_prose         ? paragraph_translated(words)
                                    : marker.empty() ? words
                                                     : translated(words);
    if (translation == words) {
        return english;
    }
    const std::string margin = is_prose ? std::string(marker.size(), ' ') : marker;
    const Words filled = follows_code
                             ? Words{translation}
                             : filled_lines(translation, comment_columns - marker.size());
    return fmt::format("{}{}\n", marker, fmt::join(filled, "\n" + margin));
}

} // namespace

void follow_locale() {
    if (!wants_chinese()) {
        return;
    }
    std::vector<fs::path> catalogues;
    for (const char* folder : {"verdicts", "shown", "."}) {
        const fs::directory_iterator files(checkout() / "docs/translations/zh" / folder);
        for (const fs::path& file : std::set<fs::path>(begin(files), end(files))) {
            if (file.extension() == ".po") {
                catalogues.push_back(file);
            }
        }
    }
    const Memo memo("messages", std::to_string(catalogues.size()));
    if (!memo.recall()) {
        memo.keep("read", {catalogues.begin(), catalogues.end()},
                  regress::messages_file(catalogues));
    }
    setenv("REGRESS_MESSAGES", memo.product().c_str(), 1);
}

// The pages number it.
std::string title_of(const Exercise& exercise) {
    const std::string heading = paragraph_translated(
        fmt::format("{}.{} {}", exercise.chapter, exercise.number, exercise.title));
    return heading.substr(heading.find(' ') + 1);
}

std::string starter_of(const Exercise& exercise) {
    std::string starter = source_translated(regress::read_file(exercise.starter));
    return starter.replace(starter.find(exercise.title), exercise.title.size(),
                           title_of(exercise));
}

std::string source_translated(const std::string& source) {
    if (!regress::environment_variable("REGRESS_MESSAGES")) {
        return source; // Which is quicker.
    }
    const Words lines = lines_of(source);
    std::string text;
    bool is_prose = false;
    for (std::size_t k = 0; k < lines.size();) {
        if (lines[k] == (is_prose ? "*/" : "/**")) {
            is_prose = !is_prose;
            text += lines[k++] + '\n';
        } else {
            text += next_translated(lines, k, is_prose);
        }
    }
    return text;
}

std::string paragraph_translated(const std::string& paragraph) {
    const std::string english = on_one_line(paragraph);
    const std::string translation = regress::in_readers_language(english);
    return translation.empty() ? english : translation;
}

} // namespace exercises
