// Plain text in the reader's language, for the weaver, the verdicts and the live figures.
// A text is looked up with {{a}}, {{b}} and so on for its numbers, so one message serves them all.
// update.sh extracts each string literal that is given to translated() or phrase().
#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>

namespace regress {

// From a message to its translation, or nothing.
using Lookup = std::function<std::string(const std::string&)>;

// The lookup in the file that the variable REGRESS_MESSAGES names. Each message and each translation
// in it ends in a zero byte. Without that variable it finds nothing.
std::string in_readers_language(const std::string& message);

// The translation with the text's own numbers, or else the text as it is.
std::string translated(const std::string& text, const Lookup& look_up = in_readers_language);

// The same for the text between the tags of some HTML or XML.
std::string translated_between_tags(const std::string& markup, const Lookup& look_up);

// The same for the labels of a figure that gnuplot has drawn.
std::string with_labels_translated(const std::string& svg,
                                   const Lookup& look_up = in_readers_language);

// HTML or XML text with its entities written out.
std::string unescaped(std::string markup);

std::string phrase_of(const std::string& format, fmt::format_args values);

// As fmt::format, in the reader's language. Its fields, {} or {:…}, are placeholders as numbers are.
template <class... Values>
std::string phrase(const std::string& format, const Values&... values) {
    return phrase_of(format, fmt::make_format_args(values...));
}

} // namespace regress
