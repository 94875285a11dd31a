#include <regress/data/csv/summary_rows.hpp>

#include <regress/data/csv/parser.hpp>
#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <strings.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace regress::csv {

namespace {

constexpr std::size_t ring_rows = 128;
constexpr std::size_t most_lines_named = 10;
constexpr std::size_t longest_caption = 60; // In bytes. A longer cell is a remark.

// The digits of agreement that make a summary, for each Caption.
constexpr std::array digits_needed{4.5, 2.5, 1.4};

constexpr std::array<std::string_view, 36> summary_words = {
    "total",   "totals", "subtotal", "sum",    "all",    "overall", "average", "avg",   "mean",
    "summe",   "gesamt", "ergebnis", "totale", "totaal", "totalt",  "summa",   "somme", "suma",
    "moyenne", "media",  "promedio", "razem",  "toplam", "Итого",   "Всего",   "合计",  "总计",
    "小计",    "汇总",   "平均",     "合計",   "總計",   "総計",    "小計",    "합계",  "평균"};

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

// The place of the last digit that is not 0, among the first nine: 0.01 for 2.25, 100 for 300.
double last_place(double value) {
    double place = value == 0 ? 1 : std::pow(10.0, std::floor(std::log10(std::abs(value))));
    for (int digits = 1; digits < 9 && std::abs(std::remainder(value / place, 1)) > 1e-6;
         ++digits) {
        place /= 10;
    }
    return place;
}

} // namespace

bool has_summary_word(std::string_view cell) {
    for (std::size_t at = 0; at < cell.size() && cell.size() <= longest_caption; ++at) {
        if (at > 0 && is_ascii_letter(cell[at - 1])) {
            continue;
        }
        for (std::uint64_t words = words_by_initial[static_cast<unsigned char>(cell[at])];
             words != 0; words &= words - 1) {
            const auto word = summary_words[static_cast<std::size_t>(__builtin_ctzll(words))];
            const std::size_t end = at + word.size();
            if ((end == cell.size() || (end < cell.size() && !is_ascii_letter(cell[end]))) &&
                strncasecmp(&cell[at], word.data(), word.size()) == 0) {
                return true;
            }
        }
    }
    return false;
}

void SummaryClues::note_cell(std::size_t line, std::size_t position, std::string_view text) {
    if (text.empty() ? position == 0 : has_summary_word(text)) {
        captions.emplace_back(line, text.empty() ? Caption::blank : Caption::word);
    }
}

void SummaryClues::note_dropped(std::size_t line, const std::vector<double>& row) {
    dropped_values.insert(dropped_values.end(), row.begin(), row.end());
    dropped_lines.push_back(line);
}

inline void SummaryRows::Span::add(double value) {
    if (!std::isnan(value)) {
        add({value, 1, value, value});
    }
}

inline void SummaryRows::Span::add(const Span& other) {
    sum += other.sum;
    count += other.count;
    low = std::min(low, other.low);
    high = std::max(high, other.high);
}

void SummaryRows::Finds::add(std::size_t line) {
    if (++count <= most_lines_named) {
        lines.push_back(line);
    }
}

SummaryRows::SummaryRows(const Layout& layout)
    : source_(layout.header.source), width_(layout.columns.size()) {
    for (std::size_t column = 0; column < width_ && !layout.keep_incomplete; ++column) {
        if (layout.columns[column].kind == Kind::number) {
            columns_.push_back(column);
        }
    }
    recent_.resize(ring_rows * width_);
    earlier_ = block_ = Run(columns_.size());
}

void SummaryRows::accept(const Block& block) {
    const SummaryClues& clues = block.clues;
    auto noted = clues.captions.begin();
    const auto take = [&](const double* row, std::size_t line) {
        if (line_ != 0) {
            settle(false);
        }
        std::copy_n(row, width_, &recent_[examples_ % ring_rows * width_]);
        line_ = line;
        caption_ = Caption::none;
        for (; noted != clues.captions.end() && noted->first <= line; ++noted) {
            caption_ = noted->first == line ? noted->second : caption_;
        }
    };
    const std::size_t rows = columns_.empty() ? 0 : block.size() + clues.dropped_lines.size();
    for (std::size_t kept = 0, dropped = 0; kept + dropped < rows;) {
        if (dropped == clues.dropped_lines.size() ||
            (kept < block.size() && block.lines[kept] < clues.dropped_lines[dropped])) {
            take(&block.values[kept * width_], block.lines[kept]);
            ++kept;
        } else {
            take(&clues.dropped_values[dropped * width_], clues.dropped_lines[dropped]);
            ++dropped;
        }
    }
}

// The newest row, or an example so many rows above it.
const double* SummaryRows::recent(std::size_t back) const {
    return &recent_[(examples_ - back) % ring_rows * width_];
}

// Files the newest row as a summary or an example. Few rows are worth a close look: the last, one
// with a caption, unless captions keep proving false, and one whose first number is a sum.
void SummaryRows::settle(bool is_last) {
    const double* const row = recent(0);
    const double first = row[columns_[0]];
    const bool has_caption = caption_ != Caption::none && false_captions_ < found_.count + 100;
    if (is_last || has_caption || std::abs(first - block_[0].sum) < 1e-9 * std::abs(first)) {
        const bool is_certain = is_summary(Caption::none);
        if (is_certain || (has_caption && is_summary(caption_))) {
            found_.add(line_);
            if (is_certain) {
                certain_.add(line_);
            }
            for (std::size_t i = 0; i < columns_.size(); ++i) {
                earlier_[i].add(std::exchange(block_[i], {}));
            }
            return;
        }
        false_captions_ += has_caption ? 1 : 0;
    }
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        block_[i].add(row[columns_[i]]);
    }
    ++examples_;
}

// Compares the newest row with all the examples, with those below the latest summary, and with
// the last 2, 3, 4 and so on. Ten times the tries take one digit more.
bool SummaryRows::is_summary(Caption caption) const {
    const bool is_bare = caption == Caption::none;
    if (examples_ < (is_bare ? 3U : 2U)) {
        return false;
    }
    const double needed = digits_needed.at(static_cast<std::size_t>(caption)) +
                          (is_bare ? std::log10(static_cast<double>(examples_)) : 0);
    std::vector<double> places;
    Run all = earlier_;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        places.push_back(last_place(recent(0)[columns_[i]]));
        all[i].add(block_[i]);
    }
    if (digits_of_agreement(all, places) >= needed ||
        digits_of_agreement(block_, places) >= needed) {
        return true;
    }
    Run run(columns_.size());
    for (std::size_t back = 1; back < std::min(examples_, ring_rows); ++back) {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            run[i].add(recent(back)[columns_[i]]);
        }
        if (digits_of_agreement(run, places) >=
            needed + 1 + std::log10(static_cast<double>(back))) {
            return true;
        }
    }
    return false;
}

// Each column in which the newest row has the run's sum or mean adds its digits. Any other costs
// one, and no more, since a true total may stand beside a ratio.
double SummaryRows::digits_of_agreement(const Run& run,
                                        const std::vector<double>& places) const {
    double total = 0;
    // A column that is another in new units agrees for free. Both have the value equally far from
    // the middle of their range, and only the lesser counts.
    std::map<double, double> by_distance;
    for (std::size_t i = 0; i < run.size(); ++i) {
        const auto [sum, count, low, high] = run[i];
        const double value = recent(0)[columns_[i]];
        if (std::isnan(value) || count < 2) {
            continue;
        }
        const double size = std::abs(value);
        const double rounding = std::min(places[i], 1.0);
        const double largest = std::max(-low, high);
        const double miss = std::abs(value - sum);
        double digits = 0;
        // A spreadsheet adds up its cells before it rounds them.
        if (miss <= std::min(rounding * std::sqrt(count) + 1e-9 * size, 0.02 * size)) {
            // Among zeros, a repeated value is a sum. But few examples dwarf all the others.
            if (size > 0 && value != low && value != high) {
                digits = std::log10(size / (places[i] + 2 * miss)) +
                         std::max(size / largest - 1, 0.0);
            }
        } else if (std::abs(value - sum / count) <= 0.6 * rounding + 1e-9 * size) {
            digits = std::log10(std::min(size, high - low) / places[i]);
        } else {
            total -= 1;
        }
        if (digits > 0) {
            const double distance = std::abs(2 * value - low - high) / (high - low);
            double& least =
                by_distance.try_emplace(std::round(1e6 * distance), digits).first->second;
            least = std::min(least, digits);
        }
    }
    for (const auto& [distance, digits] : by_distance) {
        total += digits;
    }
    return total;
}

void SummaryRows::finish() const {
    SummaryRows ended = *this;
    if (line_ != 0) {
        ended.settle(true);
    }
    // Where most captions are false, Total is a brand, or the first column has gaps.
    const Finds& finds =
        ended.found_.count > ended.false_captions_ ? ended.found_ : ended.certain_;
    if (finds.count == 0) {
        return;
    }
    std::string others;
    if (finds.count > 1) {
        others = fmt::format(", and likewise line{} {}", finds.count > 2 ? "s" : "",
                             fmt::join(finds.lines.begin() + 1, finds.lines.end(), ", "));
    }
    if (finds.count > finds.lines.size()) {
        others += fmt::format(" and {} more", finds.count - finds.lines.size());
    }
    fail(
        source_, finds.lines[0],
        "this row holds the totals or averages of rows above it, and is no example; delete it" +
            others);
}

} // namespace regress::csv
