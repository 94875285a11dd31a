#include "translation.hpp"

#include "markdown.hpp"

#include <po.hpp>

namespace weave {
namespace {

constexpr const char* english_open = "<!--en-->";
constexpr const char* chinese_open = "<!--zh-->";
constexpr const char* chinese_close = "<!--/zh-->";

// A line for each fixture that the translation has lost or made up. It may repeat one.
std::string faults_of(Text english, const Passage& chinese) {
    Fixtures found = fixtures_of(chinese);
    std::string faults;
    for (const auto& [fixture, times] : fixtures_of(chinese.with(english))) {
        if (found[fixture] < times) {
            faults += fmt::format("{}: the translation loses {}\n", chinese.place(), fixture);
        }
        found.erase(fixture);
    }
    for (const auto& [fixture, times] : found) {
        faults += fmt::format("{}: the translation adds {}\n", chinese.place(), fixture);
    }
    return faults;
}

} // namespace

std::string bilingual(Text english, Text chinese) {
    return english_open + english + chinese_open + chinese + chinese_close;
}

std::string in_english(Text html) {
    return replace_all(without(html, chinese_open, chinese_close), english_open, "");
}

std::string in_chinese(Text html) {
    return replace_all(without(html, english_open, chinese_open), chinese_close, "");
}

std::string Catalogue::phrase(Text english, Text filling) const {
    const std::string html = escape_html(english);
    const std::string chinese = escape_html(find(english));
    return replace_all(chinese.empty() ? html : bilingual(html, chinese), "{}", filling);
}

Catalogue read_catalogue(const fs::path& file) {
    const Texts lines = split(read_text(file).text, "\n");
    Catalogue catalogue;
    std::string faults;
    std::size_t line = 0; // Where the translation starts, which gettext does not tell.
    for (const auto& [english, chinese] : regress::read_po(file)) {
        while (!starts_with(trim_copy(lines.at(line++)), "msgstr")) {
        }
        if (!chinese.empty()) {
            faults += faults_of(english, {chinese, file, line});
            catalogue.translations[english] = chinese;
        }
    }
    if (!faults.empty()) {
        throw regress::Error(trim_copy(faults));
    }
    return catalogue;
}

std::string template_of(const std::vector<Message>& messages) {
    std::string text = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";
    for (const auto& [english, kind] : messages) {
        text += fmt::format("\n#. {} in {}\nmsgid \"{}\"\nmsgstr \"\"\n", kind,
                            fs::path(english.file).filename().string(),
                            replace_all(replace_all(english.text, "\\", "\\\\"), "\"", "\\\""));
    }
    return text;
}

} // namespace weave
