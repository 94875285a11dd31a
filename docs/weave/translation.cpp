#include "translation.hpp"

#include "markdown.hpp"
#include "text.hpp"

#include <regress/support/error.hpp>

#include <fmt/format.h>
#include <gettext-po.h>

#include <memory>

namespace weave {
namespace {

constexpr const char* english_open = "<!--en-->";
constexpr const char* chinese_open = "<!--zh-->";
constexpr const char* chinese_close = "<!--/zh-->";

using PoFile = std::unique_ptr<po_file, decltype(&po_file_free)>;
using PoCursor =
    std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)>;

void on_po_error(int severity, po_message_t /*message*/, const char* file, std::size_t line,
                 std::size_t /*column*/, int /*multiline*/, const char* text) {
    if (severity != PO_SEVERITY_WARNING) {
        throw regress::Error(file == nullptr ? text
                                             : fmt::format("{}:{}: {}", file, line, text));
    }
}

constexpr po_xerror_handler po_errors{
    on_po_error, [](int severity, po_message_t message, const char* file, std::size_t line,
                    std::size_t column, int multiline, const char* text, auto... /*second*/) {
        on_po_error(severity, message, file, line, column, multiline, text);
    }};

// Where each translation starts, which gettext's library does not tell.
std::vector<Place> places_in(const std::filesystem::path& file) {
    std::vector<Place> places;
    Place place{file.string()};
    for (const std::string& line : read_lines(file)) {
        if (starts_with(trim(line), "msgstr")) {
            places.push_back(place);
        }
        ++place.line;
    }
    return places;
}

// Chinese lines join without a space.
std::string joined(const std::string& text) {
    std::string whole;
    for (const std::string& part : split(text, '\n')) {
        const std::string line = trim(part);
        const bool spaced =
            !whole.empty() && !line.empty() && is_ascii(whole.back()) && is_ascii(line[0]);
        whole += (spaced ? " " : "") + line;
    }
    return whole;
}

// A line for each fixture that the translation has lost or made up. It may repeat one.
std::string faults_of(const std::string& english, const std::string& chinese,
                      const Place& place) {
    const std::multiset<std::string> wanted = fixtures_of(english, place);
    const std::multiset<std::string> found = fixtures_of(chinese, place);
    std::set<std::string> all(wanted.begin(), wanted.end());
    all.insert(found.begin(), found.end());
    std::string faults;
    for (const std::string& fixture : all) {
        const bool added = wanted.count(fixture) == 0;
        if (added || found.count(fixture) < wanted.count(fixture)) {
            faults += fmt::format("{}: the translation {} {}\n", place.text(),
                                  added ? "adds" : "loses", fixture);
        }
    }
    return faults;
}

} // namespace

std::string bilingual(const std::string& english, const std::string& chinese) {
    return english_open + english + chinese_open + chinese + chinese_close;
}

std::string in_english(const std::string& html) {
    return replace_all(without(html, chinese_open, chinese_close), english_open, "");
}

std::string in_chinese(const std::string& html) {
    return replace_all(without(html, english_open, chinese_open), chinese_close, "");
}

Catalogue::Catalogue(const std::filesystem::path& file) {
    const std::vector<Place> places = places_in(file);
    const PoFile po(po_file_read(file.c_str(), &po_errors), po_file_free);
    const PoCursor messages(po_message_iterator(po.get(), nullptr), po_message_iterator_free);
    std::string faults;
    std::size_t number = 0;
    while (po_message_t message = po_next_message(messages.get())) {
        if (po_message_is_obsolete(message) != 0) {
            continue;
        }
        const Place& place = places.at(number++);
        const std::string english = po_message_msgid(message);
        const std::string chinese = joined(po_message_msgstr(message));
        if (!english.empty() && !chinese.empty() && po_message_is_fuzzy(message) == 0) {
            faults += faults_of(english, chinese, place);
            translations_[english] = chinese;
        }
    }
    if (!faults.empty()) {
        throw regress::Error(trim(faults));
    }
}

std::string Catalogue::find(const std::string& english) const {
    const auto found = translations_.find(english);
    return found == translations_.end() ? "" : found->second;
}

std::string Catalogue::phrase(const std::string& english) const {
    const std::string chinese = find(english);
    return chinese.empty() ? escape_html(english)
                           : bilingual(escape_html(english), escape_html(chinese));
}

void write_template(const std::filesystem::path& file, const std::vector<Message>& messages) {
    const PoFile po(po_file_create(), po_file_free);
    const PoCursor end(po_message_iterator(po.get(), nullptr), po_message_iterator_free);
    const auto add = [&](const std::string& id, const char* text, const std::string& comment) {
        po_message_t entry = po_message_create();
        po_message_set_msgid(entry, id.c_str());
        po_message_set_msgstr(entry, text);
        po_message_set_extracted_comments(entry, comment.c_str());
        po_message_insert(end.get(), entry);
    };
    add("", "Content-Type: text/plain; charset=UTF-8\n", "");
    for (const Message& message : messages) {
        add(message.english, "",
            message.kind + " in " +
                std::filesystem::path(message.place.file).filename().string());
    }
    po_file_write(po.get(), file.c_str(), &po_errors);
}

} // namespace weave
