#include <regress/data/csv/summary_rows.hpp>

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>

#include <strings.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace regress::csv {

namespace {

constexpr std::size_t ring_rows = 128;
constexpr std::size_t longest_caption = 60; // In bytes. A longer cell is a remark.

constexpr std::size_t words_for_average = 8; // They come first.
constexpr std::array<std::string_view, 36> summary_words = {
    "average",  "avg",    "mean",     "moyenne", "media", "promedio", "平均",  "평균",
    "total",    "totals", "subtotal", "sum",     "all",   "overall",  "summe", "gesamt",
    "ergebnis", "totale", "totaal",   "totalt",  "summa", "somme",    "suma",  "razem",
    "toplam",   "Итого",  "Всего",    "合计",    "总计",  "小计",     "汇总",  "合計",
    "總計",     "総計",   "小計",     "합계"};

// For each byte, a bit for each summary word that starts with it.
constexpr auto words_by_initial = [] {
    std::array<std::uint64_t, 256> words{};
    for (std::size_t i = 0; i < summary_words.size(); ++i) {
        const auto initial = static_cast<unsigned char>(summary_words[i][0]);
        words[initial] |= std::uint64_t{1} << i;
        words[initial < 0x80 ? initial ^ 0x20U : initial] |= std::uint64_t{1} << i;
    }
    return words;
}();

// The place of the last decimal that is not 0: 0.01 for 2.25, and 1 for a whole number.
double last_place(double value) {
    double place = 1;
    while (place > 1e-9 && std::abs(std::remainder(value / place, 1)) > 1e-6) {
        place /= 10;
    }
    return place;
}

} // namespace

Caption caption_in(std::string_view cell) {
    for (std::size_t at = 0; at < cell.size() && cell.size() <= longest_caption; ++at) {
        if (at > 0 && is_ascii_letter(cell[at - 1])) {
            continue;
        }
        for (std::uint64_t words = words_by_initial[static_cast<unsigned char>(cell[at])];
             words != 0; words &= words - 1) {
            const auto index = static_cast<std::size_t>(__builtin_ctzll(words));
            const std::string_view word = summary_words[index];
            const std::size_t end = at + word.size();
            if ((end == cell.size() || (end < cell.size() && !is_ascii_letter(cell[end]))) &&
                strncasecmp(&cell[at], word.data(), word.size()) == 0) {
                return index < words_for_average ? Caption::average : Caption::total;
            }
        }
    }
    return Caption::none;
}

SummaryRows::SummaryRows(const Layout& layout) {
    for (std::size_t i = 0; i < layout.columns.size() && !layout.keep_incomplete; ++i) {
        if (layout.columns[i].kind == Kind::number) {
            columns_.push_back(i);
        }
    }
    newest_.numbers.resize(columns_.size());
    sums_.assign(ring_rows, Sums(columns_.size()));
    ranges_.assign(columns_.size(), {HUGE_VAL, -HUGE_VAL});
    by_caption_.fill({{}, 0, {}, sums_[0]});
}

void SummaryRows::add(const double* row, std::size_t line, Caption caption) {
    if (newest_.line != 0) {
        settle(false);
    }
    std::transform(columns_.begin(), columns_.end(), newest_.numbers.begin(),
                   [row](std::size_t column) { return row[column]; });
    newest_.line = line;
    newest_.caption = caption;
}

// Compares a row with the examples since `start`.
SummaryRows::Agreement SummaryRows::agreement(const Row& row, const Sums& start) const {
    Agreement made;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const double value = row.numbers[i];
        const double sum = sums_[examples_ % ring_rows][i].first - start[i].first;
        const double count = sums_[examples_ % ring_rows][i].second - start[i].second;
        const auto [low, high] = ranges_[i];
        const double size = std::abs(value);
        const double place = last_place(value);
        const double miss = std::abs(value - sum) - 1e-9 * size;
        // A spreadsheet adds up its cells before it rounds them.
        const bool is_sum = miss <= std::min(place * std::sqrt(count), size / 100);
        const bool is_mean =
            !is_sum && count > 0 &&
            std::abs(value - sum / count) <= std::min(0.6 * place, (high - low) / 50);
        // Among zeros a repeated value is a sum, and a mean is often some whole number by luck.
        const bool is_luck = ((is_sum || is_mean) && (value == low || value == high)) ||
                             (is_mean && place == 1 && row.caption != Caption::average);
        if (count >= 2 && !std::isnan(value) && !is_luck && (low != 0 || high != 0)) {
            ++made.numbers;
            made.sums += is_sum ? 1 : 0;
            made.means += is_mean ? 1 : 0;
            made.exact_sums += miss <= 0 && (value < low || value > high) ? 1 : 0;
            made.giants += size > std::max({-2 * low, 2 * high, std::abs(sum) / 2}) ? 1 : 0;
        }
    }
    return made;
}

bool SummaryRows::sums_up_above(const Captioned& alike, bool is_last) const {
    const Agreement all = agreement(newest_, Sums(columns_.size()));
    if (newest_.caption == Caption::none) {
        return examples_ >= 5 && all.exact_sums >= 2 && all.sums == all.numbers;
    }
    const bool says_total = newest_.caption == Caption::total;
    bool found = all.suffices() || agreement(newest_, alike.start).suffices() ||
                 (says_total && is_last && 2 * all.giants > all.numbers); // It is out of date.
    // A first subtotal need not start at the top. With so many tries, every number must agree.
    for (std::size_t back = 2; says_total && !found && back < std::min(examples_, ring_rows);
         ++back) {
        const Agreement nearest = agreement(newest_, sums_[(examples_ - back) % ring_rows]);
        found = nearest.sums == std::max(nearest.numbers, 2);
    }
    return found;
}

void SummaryRows::look_below(Captioned& rows) const {
    if (rows.waiting.line != 0 && agreement(rows.waiting, rows.start).suffices()) {
        rows.found.push_back(rows.waiting.line);
        --rows.others;
    }
    rows.waiting.line = 0;
}

// Files the newest row as a summary or an example.
void SummaryRows::settle(bool is_last) {
    Captioned& own = by_caption_[static_cast<std::size_t>(newest_.caption)];
    look_below(own);
    // A caption that keeps proving false counts as none.
    if (own.others > own.found.size() + (is_last ? 0 : 100)) {
        newest_.caption = Caption::none;
    }
    const bool is_watched = newest_.caption != Caption::none;
    Captioned& alike = is_watched ? own : by_caption_[0];
    if ((is_watched || is_last) && sums_up_above(alike, is_last)) {
        alike.found.push_back(newest_.line);
        alike.start = sums_[examples_ % ring_rows];
        return;
    }
    const Sums& before = sums_[examples_ % ring_rows];
    Sums& after = sums_[++examples_ % ring_rows];
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const double value = newest_.numbers[i];
        after[i] = std::isnan(value) ? before[i]
                                     : std::pair(before[i].first + value, before[i].second + 1);
        if (auto& [low, high] = ranges_[i]; !is_watched) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    if (is_watched) {
        alike = {std::move(alike.found), alike.others + 1, newest_, after};
    }
}

void SummaryRows::finish(std::string_view source) {
    settle(true);
    std::set<std::size_t> lines;
    for (Captioned& rows : by_caption_) {
        look_below(rows);
        if (rows.found.size() >
            rows.others) { // Or Total is a brand, or the first column has gaps.
            lines.insert(rows.found.begin(), rows.found.end());
        }
    }
    if (!lines.empty()) {
        std::vector<std::string> others;
        std::transform(++lines.begin(), lines.end(), std::back_inserter(others),
                       [](std::size_t line) { return "line " + std::to_string(line); });
        fail(source, *lines.begin(),
             "this row holds the totals or averages of other rows; delete it" +
                 (others.empty() ? "" : ", and likewise " + listed(others)) +
                 ". If it is real data, " +
                 (by_caption_[0].found.empty() ? "rename it" : "move it up"));
    }
}

} // namespace regress::csv
