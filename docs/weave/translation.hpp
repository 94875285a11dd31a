// The Chinese edition. A page is woven once, with each passage in both languages, and is parted
// into its editions only when it is written. So they share their runs, listings and anchors.
#pragma once

#include "source.hpp"

namespace weave {

// HTML that differs between the editions, and what each edition makes of HTML that holds some.
std::string bilingual(Text english, Text chinese);
std::string in_english(Text html);
std::string in_chinese(Text html);

// The finished translations in a gettext catalogue: neither empty nor fuzzy.
struct Catalogue {
    std::map<std::string, std::string> translations;

    // The translation, on one line, or nothing.
    [[nodiscard]] std::string find(Text english) const {
        return translations.count(english) == 0 ? "" : translations.at(english);
    }

    // Plain words of the interface as bilingual HTML, with the HTML `filling` for their {}.
    // docs/translations/update.sh extracts the string literal of each call.
    [[nodiscard]] std::string phrase(Text english, const std::string& filling = "") const;
};

// Fails with the line of each translation that has not kept the fixtures of its English.
Catalogue read_catalogue(const fs::path& file);

// A paragraph, list item, table cell, heading or caption.
struct Message {
    Passage english;  // In Markdown.
    std::string kind; // What it is, for its translator.
};

struct Extent {
    std::size_t from;
    std::size_t to;
    const char* kind;
};

// messages.cpp: the paragraphs, list items and table cells that have words. An outline is Markdown
// whose code, formulas, values and link targets are blotted out, byte for byte.
std::vector<Extent> messages_in(Text outline);

// The template with which msgmerge updates a catalogue.
std::string template_of(const std::vector<Message>& messages);

} // namespace weave
