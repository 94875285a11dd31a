#include <regress/data/csv/evidence.hpp>

#include <regress/data/csv/dates.hpp>
#include <regress/data/csv/text.hpp>

#include <algorithm>

namespace regress::csv {

void Evidence::add(std::string_view cell) {
    // After a thousand fractions and nothing else, another changes no verdict. Weighing each would
    // make a mistake at the end of a long table slow to report.
    const bool is_routine = numerals_.size() > max_levels && settled() && units_.size() == 1 &&
                            std::min(points_, commas_) == 0 &&
                            plain_number(cell, commas_ == 0 ? '.' : ',');
    if (is_routine || is_missing(cell) ||
        (words_.size() > max_levels && kind() == Kind::label)) {
        return;
    }
    ++present_;
    const std::optional<Amount> amount = amount_in(cell);
    const std::optional<Date> date = date_in(cell);
    const bool numeral = amount ? !amount->may_be_label : date.has_value();
    if (auto& seen = numeral ? numerals_ : words_; seen.size() <= max_levels) {
        seen.emplace(cell);
    }
    if (date) {
        ++dates_;
        days_first_ += date->day_first && !date->month_first ? 1U : 0U;
        months_first_ += date->month_first && !date->day_first ? 1U : 0U;
    }
    if (!amount) {
        return;
    }
    ++amounts_;
    if (units_.size() <= max_levels) {
        ++units_[amount->unit];
    }
    const Readings& number = amount->number;
    const std::string_view digits = cell.substr(0, cell.find_last_of(decimal_digits));
    const auto has = [&](char mark) { return digits.find(mark) != std::string_view::npos; };
    if (number.ambiguous()) {
        if (std::string& open = has('.') ? open_point_ : open_comma_; open.empty()) {
            open = cell;
        }
        const std::string_view front = digits.substr(0, digits.find_first_of(decimal_digits));
        grouped_money_ = grouped_money_ || (has(',') && !amount->unit.empty() &&
                                            front.find(amount->unit) != std::string_view::npos);
    } else if (number.point && number.comma) {
        whole_ = true;
    } else {
        ++(number.point ? points_ : commas_);
        grouped_ = grouped_ || has(number.point ? ',' : '.');
    }
}

// The Reader refuses a word among numbers, a number among labels, and a label too many.
bool Evidence::in_doubt(char separator) const {
    if (kind() == Kind::label) {
        return words_.size() <= max_levels && (!numerals_.empty() || present_ < 2 * max_levels);
    }
    const bool open = !open_point_.empty() || !open_comma_.empty();
    return empty() || (open && points_ + commas_ == 0 && separator != ',');
}

Kind Evidence::kind() const {
    if (amounts_ == present_ && units_.size() == 1) {
        return Kind::number;
    }
    return words_.size() > std::min(numerals_.size(), max_levels) ? Kind::label : Kind::number;
}

bool Evidence::is_identifier() const {
    const std::size_t distinct = words_.size();
    return kind() == Kind::label && (distinct > max_levels || distinct == present_ ||
                                     (distinct > 10 && 2 * distinct > present_));
}

char Evidence::common_mark(const std::vector<Evidence>& columns) {
    bool points = false;
    bool commas = false;
    for (const Evidence& column : columns) {
        points = points || (column.words_.empty() && column.points_ > 0);
        commas = commas || (column.words_.empty() && column.commas_ > 0);
    }
    return points == commas ? '\0' : points ? '.' : ',';
}

Notation Evidence::notation(char others, char separator) const {
    Notation notation;
    if (points_ + commas_ > 0) {
        notation = {points_ >= commas_ ? '.' : ',', grouped_};
    } else if (others != '\0') {
        const bool usual = others == (separator == ';' ? ',' : '.');
        const std::string& same = others == '.' ? open_point_ : open_comma_;
        const std::string& other = others == '.' ? open_comma_ : open_point_;
        notation = {others, usual && same.empty() && !other.empty()};
    } else if (separator == ',' || (separator == '\t' && (open_point_.empty() || !whole_))) {
        notation = {'.', grouped_money_ && open_point_.empty()};
    }
    std::size_t most = 0;
    for (const auto& [unit, count] : units_) {
        if (count > most) {
            most = count;
            notation.unit = unit;
        }
    }
    if (dates_ > most) {
        notation.dates = days_first_ + months_first_ == 0 ? Dates::any_order
                         : days_first_ >= months_first_   ? Dates::day_first
                                                          : Dates::month_first;
    }
    return notation;
}

Notation Evidence::notation(char others, char separator, const Notation& trained) const {
    Notation own = notation(others, separator);
    const bool is_sure = points_ + commas_ > 0;
    const char shown = is_sure ? own.decimal_mark : others;
    if (trained.decimal_mark != '\0') {
        if (shown == '\0' || shown == trained.decimal_mark) {
            own.decimal_mark = trained.decimal_mark;
            own.thousands = own.thousands || trained.thousands;
        } else if (!is_sure || trained.thousands) {
            own = {'\0', false, own.unit, own.dates}; // The tables disagree about 1.234.
        }
    }
    // People leave out the unit when they type new rows. But 0.05 may be meant as 5%.
    if (!own.unit.empty() || trained.unit == "%") {
        own.unit = trained.unit;
    }
    if (trained.dates == Dates::none || days_first_ + months_first_ == 0) {
        own.dates = trained.dates;
    }
    return own;
}

std::string Evidence::taken_as_thousands(const Notation& notation) const {
    return !notation.thousands ? "" : notation.decimal_mark == '.' ? open_comma_ : open_point_;
}

} // namespace regress::csv
