#include "pattern.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace weave {

Pattern::Pattern(const char* expression) {
    int error = 0;
    std::size_t offset = 0;
    code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(expression), PCRE2_ZERO_TERMINATED,
                              PCRE2_DOLLAR_ENDONLY, &error, &offset, nullptr),
                pcre2_code_free);
    if (!code_) {
        throw std::logic_error(fmt::format("{} is no regular expression", expression));
    }
}

Match Pattern::find(Text text, std::size_t from, unsigned options) const {
    constexpr unsigned most_groups = 4;
    const std::shared_ptr<pcre2_match_data> data(pcre2_match_data_create(most_groups, nullptr),
                                                 pcre2_match_data_free);
    const int found = pcre2_match(static_cast<const pcre2_code*>(code_.get()),
                                  reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), from,
                                  options, data.get(), nullptr);
    if (found == PCRE2_ERROR_NOMATCH) {
        return {};
    }
    if (found <= 0) {
        throw std::logic_error(fmt::format("PCRE2 gave up with status {}", found));
    }
    const std::size_t* ends = pcre2_get_ovector_pointer(data.get());
    Match match{ends[0], Texts(most_groups)};
    for (std::size_t k = 0; k < static_cast<std::size_t>(found); ++k) {
        if (ends[2 * k] != PCRE2_UNSET) {
            match.groups[k] = text.substr(ends[2 * k], ends[2 * k + 1] - ends[2 * k]);
        }
    }
    return match;
}

Match Pattern::first_in(Text text) const {
    return find(text, 0, 0);
}

Match Pattern::all_of(Text text) const {
    return find(text, 0, PCRE2_ANCHORED | PCRE2_ENDANCHORED);
}

std::string Pattern::match_at(Text text, std::size_t at) const {
    const Match match = find(text, at, PCRE2_ANCHORED);
    return match ? match[0] : "";
}

std::string Pattern::rewrite(Text text,
                             const std::function<std::string(const Match&)>& change) const {
    std::string result;
    std::size_t at = 0;
    while (const Match match = find(text, at, PCRE2_NOTEMPTY)) {
        result.append(text, at, match.position - at) += change(match);
        at = match.position + match[0].size();
    }
    return result.append(text, at);
}

std::string Pattern::replace(Text text, const char* format) const {
    return rewrite(text, [&](const Match& match) {
        return fmt::format(fmt::runtime(format), match[0], match[1], match[2]);
    });
}

} // namespace weave
