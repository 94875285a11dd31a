#include <regress/data/csv/summary_rows.hpp>

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>

#include <strings.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace regress::csv {

namespace {

using Row = std::vector<double>; // Its numbers only.
using Run = std::vector<Span>;   // Consecutive rows, column by column.

constexpr std::size_t ring_rows = 128;
constexpr std::size_t longest_caption = 60; // In bytes. A longer cell is a remark.

// The digits of agreement that make a summary, for each Caption.
constexpr std::array digits_by_caption{4.5, 2.5, 1.4};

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

void extend(Run& run, const Row& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (const double value = row[i]; !std::isnan(value)) {
            Span& span = run[i];
            span.sum += value;
            span.count += 1;
            span.low = std::min(span.low, value);
            span.high = std::max(span.high, value);
        }
    }
}

// Each column in which the row has the run's sum or mean adds its digits. Any other costs one,
// and no more, since a true total may stand beside a ratio.
double digits_of_agreement(const Row& row, const Row& places, const Run& run) {
    double total = 0;
    // A column that is another in new units agrees for free. Both have the value equally far from
    // the middle of their range, and only the lesser counts.
    std::map<double, double> by_distance;
    for (std::size_t i = 0; i < run.size(); ++i) {
        const auto [sum, count, low, high] = run[i];
        const double value = row[i];
        if (std::isnan(value) || count < 2) {
            continue;
        }
        const double size = std::abs(value);
        const double rounding = std::min(places[i], 1.0);
        const double miss = std::abs(value - sum);
        double digits = 0;
        // A spreadsheet adds up its cells before it rounds them.
        if (miss <= std::min(rounding * std::sqrt(count) + 1e-9 * size, 0.02 * size)) {
            // Among zeros, a repeated value is a sum. But few examples dwarf all the others.
            if (size > 0 && value != low && value != high) {
                digits = std::log10(size / (places[i] + 2 * miss)) +
                         std::max(size / std::max(-low, high) - 1, 0.0);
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

// A total that is out of date adds up no more. But most of its numbers are still over twice the
// size of any in the run, and over half their sum.
bool looks_like_old_total(const Row& row, const Run& run) {
    int votes = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const auto [sum, count, low, high] = run[i];
        if (!std::isnan(row[i]) && count >= 2 && (low != 0 || high != 0)) {
            votes +=
                std::abs(row[i]) > std::max({-2 * low, 2 * high, std::abs(sum) / 2}) ? 1 : -1;
        }
    }
    return votes > 0;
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

SummaryRows::SummaryRows(const Layout& layout) {
    for (std::size_t i = 0; i < layout.columns.size() && !layout.keep_incomplete; ++i) {
        if (layout.columns[i].kind == Kind::number) {
            columns_.push_back(i);
        }
    }
    recent_.assign(ring_rows, Row(columns_.size()));
    runs_.emplace_back(columns_.size());
}

void SummaryRows::add(const double* row, std::size_t line, Caption caption) {
    settle(false);
    std::transform(columns_.begin(), columns_.end(), recent_[examples_ % ring_rows].begin(),
                   [row](std::size_t column) { return row[column]; });
    line_ = line;
    caption_ = caption;
}

// Files the newest row as a summary or an example. Few rows are worth a close look: the last, one
// with a caption, unless captions keep proving false, and one whose first number is a sum.
void SummaryRows::settle(bool is_last) {
    if (line_ == 0 || columns_.empty()) {
        return;
    }
    const Row& row = recent_[examples_ % ring_rows];
    const bool has_caption = caption_ != Caption::none && false_captions_ < found_.size() + 100;
    if (is_last || has_caption ||
        std::abs(row[0] - runs_.back()[0].sum) < 1e-9 * std::abs(row[0])) {
        const bool is_certain =
            examples_ >= 3 &&
            adds_up(digits_by_caption[0] + std::log10(static_cast<double>(examples_)));
        if (is_certain) {
            certain_.push_back(line_);
        }
        if (is_certain ||
            (has_caption && adds_up(digits_by_caption[static_cast<std::size_t>(caption_)])) ||
            (is_last && caption_ == Caption::word && looks_like_old_total(row, runs_[0]))) {
            found_.push_back(line_);
            runs_ = {runs_[0], Run(row.size())};
            return;
        }
        false_captions_ += has_caption ? 1 : 0;
    }
    for (Run& run : runs_) {
        extend(run, row);
    }
    ++examples_;
}

// Compares the newest row with all the examples, with those below the latest summary, and with
// the last 2, 3, 4 and so on. Ten times the tries take one digit more.
bool SummaryRows::adds_up(double digits_needed) const {
    const Row& row = recent_[examples_ % ring_rows];
    Row places(row.size());
    std::transform(row.begin(), row.end(), places.begin(), last_place);
    bool agrees = digits_of_agreement(row, places, runs_.front()) >= digits_needed ||
                  digits_of_agreement(row, places, runs_.back()) >= digits_needed;
    Run run(row.size());
    for (std::size_t back = 1; back < std::min(examples_, ring_rows) && !agrees; ++back) {
        extend(run, recent_[(examples_ - back) % ring_rows]);
        agrees = digits_of_agreement(row, places, run) >=
                 digits_needed + 1 + std::log10(static_cast<double>(back));
    }
    return agrees;
}

void SummaryRows::finish(std::string_view source) {
    settle(true);
    // Where most captions are false, Total is a brand, or the first column has gaps.
    const std::vector<std::size_t>& lines = found_.size() > false_captions_ ? found_ : certain_;
    if (lines.empty()) {
        return;
    }
    std::vector<std::string> others;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        others.push_back(std::to_string(lines[i]));
    }
    const std::string likewise =
        others.size() > 1 ? ", and likewise lines " : ", and likewise line ";
    const std::string problem =
        "this row holds the totals or averages of rows above it, and is no example; delete it";
    fail(source, lines[0], others.empty() ? problem : problem + likewise + listed(others));
}

} // namespace regress::csv
