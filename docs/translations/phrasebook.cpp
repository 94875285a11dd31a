#include "phrasebook.hpp"

#include <regress/presentation/html.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <map>
#include <vector>

namespace regress {

namespace {

constexpr std::size_t none = std::string::npos;
constexpr const char* spaces = " \n";
constexpr const char* digits = "0123456789";
constexpr const char* letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// A place in a text, which moves past what it recognises.
struct Scanner {
    const std::string& text;
    std::size_t at;

    bool skip(std::string_view word) {
        const bool found = text.compare(at, word.size(), word) == 0;
        at += found ? word.size() : 0;
        return found;
    }

    bool skip_run_of(const std::string& characters) {
        const std::size_t start = at;
        at = std::min(text.find_first_not_of(characters, at), text.size());
        return at > start;
    }

    // Moves only if digits follow the prefix.
    bool skip_digits_after(std::string_view prefix) {
        Scanner ahead = *this;
        const bool found = ahead.skip(prefix) && ahead.skip_run_of(digits);
        at = found ? ahead.at : at;
        return found;
    }

    // Such as −1,000.5, 1e-06 or 2 × 10⁻³.
    bool skip_number() {
        if (!skip_digits_after("") && !skip_digits_after("-") && !skip_digits_after("+") &&
            !skip_digits_after("−")) {
            return false;
        }
        while (skip_digits_after(".") || skip_digits_after(",")) {
        }
        static_cast<void>(skip_digits_after("e-") || skip_digits_after("e+"));
        const std::array raised{"⁻", "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
        for (bool more = skip("\u00A0×\u00A010"); more;) {
            more = std::any_of(raised.begin(), raised.end(),
                               [&](const char* sign) { return skip(sign); });
        }
        return true;
    }

    bool skip_field() {
        return skip("{}") || (skip("{:") && skip_run_of(".,<>fge0123456789") && skip("}"));
    }

    // A name may have digits, which are no number.
    void skip_name_or_character() {
        static const std::string first = std::string(letters) + "_";
        static const std::string later = first + digits + ".";
        if (skip_run_of(first)) {
            skip_run_of(later);
        } else {
            ++at;
        }
    }
};

std::string placeholder(std::size_t k) {
    return {'{', '{', letters[k], '}', '}'};
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != none; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

// A text as it is looked up, on one line, and what its placeholders stand for.
struct Message {
    explicit Message(const std::string& text) {
        constexpr std::size_t most_values = 26;
        for (Scanner scanner{text, 0}; scanner.at < text.size();) {
            const std::size_t start = scanner.at;
            if (scanner.skip_run_of(spaces)) {
                english += start == 0 || scanner.at == text.size() ? "" : " ";
            } else if (values.size() < most_values &&
                       (scanner.skip_number() || scanner.skip_field())) {
                english += placeholder(values.size());
                values.push_back(text.substr(start, scanner.at - start));
            } else {
                scanner.skip_name_or_character();
                english.append(text, start, scanner.at - start);
            }
        }
    }

    // What `text` becomes with this translation of its message. The spaces around it stay.
    [[nodiscard]] std::string filled(std::string translation, const std::string& text) const {
        for (std::size_t k = 0; k < values.size(); ++k) {
            translation = replaced(translation, placeholder(k), values[k]);
        }
        return text.substr(0, text.find_first_not_of(spaces)) + translation +
               text.substr(text.find_last_not_of(spaces) + 1);
    }

    std::string english;
    std::vector<std::string> values;
};

bool has_word(const std::string& text) {
    const auto is_letter = [](char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; };
    return std::adjacent_find(text.begin(), text.end(), [&](char a, char b) {
               return is_letter(a) && is_letter(b);
           }) != text.end();
}

// Changes what stands between each `open` and the next `close`.
std::string changed_between(const std::string& text, const std::string& open,
                            const std::string& close, const Lookup& change) {
    std::string result;
    std::size_t at = 0;
    for (std::size_t from = 0, to = 0;
         (from = text.find(open, at)) != none && (to = text.find(close, from)) != none;
         at = to) {
        from += open.size();
        result.append(text, at, from - at) += change(text.substr(from, to - from));
    }
    return result.append(text, at);
}

} // namespace

std::string in_readers_language(const std::string& message) {
    static const std::map<std::string, std::string> translations = [] {
        const char* name = std::getenv("REGRESS_MESSAGES");
        std::ifstream file(name == nullptr ? "" : name);
        std::map<std::string, std::string> all;
        for (std::string english; std::getline(file, english, '\0');) {
            std::getline(file, all[english], '\0');
        }
        return all;
    }();
    const auto found = translations.find(message);
    return found == translations.end() ? "" : found->second;
}

std::string translated(const std::string& text, const Lookup& look_up) {
    if (!has_word(text)) {
        return text;
    }
    const Message message(text);
    const std::string translation = look_up(message.english);
    return translation.empty() ? text : message.filled(translation, text);
}

std::string translated_between_tags(const std::string& markup, const Lookup& look_up) {
    const std::string all =
        changed_between(">" + markup + "<", ">", "<", [&](const std::string& escaped) {
            const std::string english = has_word(escaped) ? unescaped(escaped) : "";
            const std::string translation = translated(english, look_up);
            return translation == english ? escaped : escape_html(translation);
        });
    return all.substr(1, all.size() - 2);
}

std::string with_labels_translated(const std::string& svg, const Lookup& look_up) {
    const std::string changed =
        changed_between(svg, "<text>", "</text>", [&](const std::string& label) {
            return translated_between_tags(label, look_up);
        });
    // Each curve's title repeats its English label, as a tooltip.
    const auto nothing = [](const std::string& /*title*/) { return ""; };
    return changed == svg ? svg
                          : replaced(changed_between(changed, "<title>", "</title>", nothing),
                                     "<svg ", "<svg xml:lang=\"zh-Hans\" ");
}

std::string unescaped(std::string markup) {
    for (const auto& [entity, character] : {std::pair{"&lt;", "<"},
                                            {"&gt;", ">"},
                                            {"&quot;", "\""},
                                            {"&apos;", "'"},
                                            {"&#39;", "'"},
                                            {"&amp;", "&"}}) {
        markup = replaced(markup, entity, character);
    }
    return markup;
}

std::string phrase_of(const std::string& format, fmt::format_args values) {
    Message message(format);
    const std::string translation = in_readers_language(message.english);
    // The fields get numbers, since a translation may reorder them.
    int fields = 0;
    for (std::string& value : message.values) {
        value.insert(1, value[0] == '{' ? std::to_string(fields++) : "");
    }
    return fmt::vformat(translation.empty() ? format : message.filled(translation, format),
                        values);
}

} // namespace regress
