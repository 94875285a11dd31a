#include "text.hpp"

#include <cctype>

namespace weave {

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != none;
}

bool is_among(const std::string& word, std::string_view words) {
    return contains(words, " " + word + " ");
}

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

bool is_word_character(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

std::string one_line(const std::string& text) {
    std::string line;
    for (const char c : trim_copy(text)) {
        if (c != ' ' && c != '\n') {
            line += c;
        } else if (line.back() != ' ') {
            line += ' ';
        }
    }
    return line;
}

std::string without_blank_ends(const std::string& lines) {
    return boost::trim_copy_if(lines, [](char c) { return c == '\n'; });
}

Texts split(std::string_view text, std::string_view separator) {
    Texts parts;
    for (std::size_t at = 0; at < text.size(); at += parts.back().size() + separator.size()) {
        parts.push_back(before(text.substr(at), separator));
    }
    return parts;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    return rewrite(text, from, "", [&](const std::string&) { return std::string(to); });
}

std::string before(std::string_view text, std::string_view mark) {
    return std::string(text.substr(0, text.find(mark)));
}

std::string between(std::string_view text, std::string_view open, std::string_view close) {
    const std::size_t start = text.find(open);
    return start == none ? "" : before(text.substr(start + open.size()), close);
}

Texts stretches(std::string_view text, std::string_view open, std::string_view close) {
    Texts insides;
    rewrite(text, open, close,
            [&](const std::string& one) { return insides.emplace_back(one); });
    return insides;
}

std::string rewrite(std::string_view text, std::string_view open, std::string_view close,
                    const Change& change) {
    std::string result;
    while (true) {
        const std::size_t start = text.find(open);
        const std::size_t end = start == none ? none : text.find(close, start + open.size());
        if (end == none) {
            return result.append(text);
        }
        result += text.substr(0, start);
        result += change(std::string(text.substr(0, end).substr(start + open.size())));
        text.remove_prefix(end + close.size());
    }
}

std::string rewrite_inside(std::string_view text, const std::string& open,
                           const std::string& close, const Change& change) {
    return rewrite(text, open, close,
                   [&](const std::string& inside) { return open + change(inside) + close; });
}

std::string without(std::string_view text, std::string_view open, std::string_view close) {
    return rewrite(text, open, close, [](const std::string&) { return ""; });
}

std::string rewrite(const std::string& text, const std::regex& pattern,
                    const std::function<std::string(const std::smatch&)>& change) {
    std::string result;
    auto rest = text.begin();
    for (std::sregex_iterator match(rest, text.end(), pattern), end; match != end; ++match) {
        result += match->prefix().str() + change(*match);
        rest = match->suffix().first;
    }
    return result.append(rest, text.end());
}

std::string match_at(const std::string& text, std::size_t at, const std::regex& pattern) {
    std::smatch match;
    std::regex_search(text.begin() + static_cast<std::ptrdiff_t>(at), text.end(), match,
                      pattern, std::regex_constants::match_continuous);
    return match.str();
}

std::string slug(const std::string& heading) {
    std::string words;
    for (const char c : replace_all(heading, "'", "")) {
        words += is_word_character(c) ? static_cast<char>(std::tolower(c)) : ' ';
    }
    return replace_all(one_line(words), " ", "-");
}

Title split_title(const std::string& title) {
    for (const std::string_view colon : {": ", "："}) {
        if (const std::string label = before(title, colon); label != title) {
            const std::string number = between(label, " ", " ");
            return {label, number.size() <= 2 ? number : "",
                    title.substr(label.size() + colon.size())};
        }
    }
    return {"", "", title};
}

std::string formula_html(const std::string& tex) {
    return "<span class=\"math\">\\(" + tex + "\\)</span>";
}

std::string strip_tags(std::string_view html) {
    return without(html, "<", ">");
}

} // namespace weave
