#include "text.hpp"

#include <cctype>

namespace weave {

bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != none;
}

bool is_word_character(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

std::string trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const std::size_t last = text.find_last_not_of(" \t\r\n");
    return first == none ? "" : std::string(text.substr(first, last - first + 1));
}

std::string one_line(std::string_view text) {
    std::string line;
    for (const char c : trim(text)) {
        if (c != ' ' && c != '\n') {
            line += c;
        } else if (line.back() != ' ') {
            line += ' ';
        }
    }
    return line;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find(separator, at), text.size());
        parts.emplace_back(text.substr(at, end - at));
        at = end + 1;
    }
    return parts;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    return rewrite(text, from, "", [&](const std::string&) { return std::string(to); });
}

std::string between(std::string_view text, std::string_view open, std::string_view close) {
    const std::size_t start = text.find(open);
    if (start == none) {
        return "";
    }
    text.remove_prefix(start + open.size());
    return std::string(text.substr(0, text.find(close)));
}

std::string rewrite(std::string_view text, std::string_view open, std::string_view close,
                    const std::function<std::string(const std::string&)>& change) {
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
                           const std::string& close,
                           const std::function<std::string(const std::string&)>& change) {
    return rewrite(text, open, close,
                   [&](const std::string& inside) { return open + change(inside) + close; });
}

int count(std::string_view text, std::string_view open, std::string_view close) {
    int stretches = 0;
    rewrite(text, open, close, [&](const std::string&) {
        ++stretches;
        return std::string();
    });
    return stretches;
}

std::string without(std::string_view text, std::string_view open, std::string_view close) {
    return rewrite(text, open, close, [](const std::string&) { return std::string(); });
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
        if (const std::size_t at = title.find(colon); at != none) {
            const std::vector<std::string> words = split(title.substr(0, at), ' ');
            const bool numbered = words.size() > 1 && words[1].size() <= 2;
            return {title.substr(0, at), numbered ? words[1] : "",
                    title.substr(at + colon.size())};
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
