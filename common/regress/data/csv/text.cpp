#include <regress/data/csv/text.hpp>

#include <regress/support/error.hpp>

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <numeric>

namespace regress::csv {

namespace {

constexpr std::size_t longest_quotation = 60;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string normalised(std::string_view text, int extra_options) {
    // Printable ASCII needs no tables, and a large file has very many labels.
    if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; })) {
        std::string plain(text);
        for (char& c : plain) {
            const bool is_folded =
                (extra_options & UTF8PROC_CASEFOLD) != 0 && is_ascii_letter(c);
            c = is_folded ? static_cast<char>(c | ' ') : c;
        }
        return plain;
    }

    const int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_STRIPCC | extra_options;
    utf8proc_uint8_t* result = nullptr;
    const auto size = utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()),
                                   &result, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    if (size < 0) {
        throw Error(std::string("cannot read a name or label: ") + utf8proc_errmsg(size));
    }
    return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

// Levenshtein's: how many bytes must be inserted, deleted or replaced.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

// Whether eight bytes are all ASCII, and none is NUL.
bool are_plain(const char* bytes) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes, sizeof eight);
    return ((eight | (eight - 0x0101010101010101U)) & 0x8080808080808080U) == 0;
}

} // namespace

bool is_currency_sign(std::string_view text) {
    utf8proc_int32_t code = 0;
    const auto size = static_cast<utf8proc_ssize_t>(text.size());
    return size > 0 && utf8proc_iterate(bytes_of(text), size, &code) == size &&
           utf8proc_category(code) == UTF8PROC_CATEGORY_SC;
}

bool remove_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.substr(0, prefix.size()) == prefix;
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

std::string_view remove_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
    text.remove_prefix(digits.size());
    return digits;
}

std::string_view trimmed(std::string_view text) {
    const auto is_plain = [](char byte) { return byte > ' ' && byte <= '~'; };
    for (std::size_t before = 0; !text.empty() && text.size() != before &&
                                 !(is_plain(text.front()) && is_plain(text.back()));) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00a0", "\u202f"}) {
            remove_prefix(text, space);
            if (text.size() >= space.size() &&
                text.substr(text.size() - space.size()) == space) {
                text.remove_suffix(space.size());
            }
        }
    }
    return text;
}

std::size_t first_bad_byte(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        while (at + 8 < text.size() && are_plain(&text[at])) {
            at += 8;
        }
        utf8proc_int32_t code = 0;
        const auto left = static_cast<utf8proc_ssize_t>(text.size() - at);
        const auto length = utf8proc_iterate(bytes_of(text) + at, left, &code);
        if (length < 0 || code == 0) {
            return at;
        }
        at += static_cast<std::size_t>(length);
    }
    return std::string_view::npos;
}

std::string tidy(std::string_view text) {
    return normalised(text, 0);
}

std::string folded(std::string_view text) {
    return normalised(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

std::string dictionary_key(std::string_view text) {
    // The order of the Unicode collation algorithm. They get the codes below that of '0'.
    constexpr std::string_view signs = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
    std::string key =
        normalised(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    for (char& byte : key) {
        if (const std::size_t rank = signs.find(byte); rank != std::string_view::npos) {
            byte = static_cast<char>(rank + 1);
        }
    }
    return key;
}

std::string in_quotes(std::string_view text) {
    std::string_view start = text.substr(0, longest_quotation);
    start = start.substr(0, first_bad_byte(start)); // The cut may have split a character.
    return '"' + tidy(start) + (start.size() < text.size() ? "…\"" : "\"");
}

std::string listed(const std::vector<std::string>& items, std::size_t most, std::size_t total) {
    const std::size_t shown = std::min(items.size(), most);
    std::string list;
    for (std::size_t i = 0; i < shown; ++i) {
        list.append(i == 0 ? "" : ", ").append(items[i]);
    }
    const std::size_t more = std::max(total, items.size()) - shown;
    return more > 0 ? fmt::format("{} and {} more", list, fmt::group_digits(more)) : list;
}

std::string nearest_name(std::string_view typed, const std::vector<std::string>& names) {
    const std::string key = folded(typed).substr(0, longest_quotation);
    std::string nearest;
    std::size_t least = std::max<std::size_t>(key.size() / 3, key.size() > 3 ? 2 : 1) + 1;
    for (const std::string& name : names) {
        const std::string other = folded(name).substr(0, longest_quotation);
        // A unit after the name, as in "weight (kg)", counts as one slip.
        const bool has_unit = other.rfind(key + ' ', 0) == 0;
        const std::size_t distance = has_unit ? 1 : edit_distance(key, other);
        if (distance < least && distance < std::max(key.size(), other.size())) {
            nearest = name;
            least = distance;
        }
    }
    return nearest;
}

} // namespace regress::csv
