// Regular expressions over bytes, by PCRE2. std::regex would take seconds to compile.
#pragma once

#include "text.hpp"

#include <memory>

namespace weave {

struct Match {
    std::size_t position = none;
    Texts groups = {}; // The whole match, then each group. One that took no part is empty.

    explicit operator bool() const { return position != none; }
    Text operator[](std::size_t group) const { return groups.at(group); }
};

class Pattern {
public:
    explicit Pattern(const char* expression);

    [[nodiscard]] Match first_in(Text text) const;
    [[nodiscard]] Match all_of(Text text) const;

    // The text of the match that starts at `at`, or nothing.
    [[nodiscard]] std::string match_at(Text text, std::size_t at) const;

    // Replaces each match.
    std::string rewrite(Text text,
                        const std::function<std::string(const Match&)>& change) const;

    // Replaces each match by a format, in which {0} is the match and {1} and {2} are groups.
    [[nodiscard]] std::string replace(Text text, const char* format) const;

private:
    [[nodiscard]] Match find(Text text, std::size_t from, unsigned options) const;

    std::shared_ptr<void> code_;
};

} // namespace weave
