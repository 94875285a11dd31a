// Dates as numbers: days since 1970-01-01, with the time of day as a fraction.
#include <regress/data/csv/numbers.hpp>
#include <regress/data/csv/text.hpp>

#include <boost/date_time/gregorian/greg_calendar.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace regress::csv {

namespace {

// A year, a month or a day.
struct DatePart {
    int value = 0;
    std::size_t digits = 0; // None, for a month's name.
};

DatePart remove_integer(std::string_view& text) {
    const std::string_view digits = remove_digits(text);
    DatePart part{0, digits.size()};
    std::from_chars(digits.data(), digits.data() + digits.size(), part.value);
    return part;
}

std::optional<DatePart> remove_date_part(std::string_view& text) {
    if (const DatePart part = remove_integer(text); part.digits > 0) {
        return part.digits <= 2 || part.digits == 4 ? std::optional(part) : std::nullopt;
    }
    constexpr std::array<std::string_view, 12> months = {
        "january", "february", "march",     "april",   "may",      "june",
        "july",    "august",   "september", "october", "november", "december"};
    std::string word;
    for (; !text.empty() && is_ascii_letter(text[0]); text.remove_prefix(1)) {
        word += static_cast<char>(text[0] | ' '); // In lower case.
    }
    for (std::size_t month = 0; word.size() >= 3 && month < months.size(); ++month) {
        if (months[month].substr(0, word.size()) == word) {
            return DatePart{static_cast<int>(month + 1), 0};
        }
    }
    return std::nullopt;
}

// The seconds from midnight in UTC to a time like "T10:30:00.5+01:00" or " 9:30 PM".
std::optional<double> seconds_in(std::string_view text) {
    if (text.empty()) {
        return 0;
    }
    const bool follows =
        remove_prefix(text, "T") || remove_prefix(text, " ") || remove_prefix(text, ", ");
    int hour = remove_integer(text).value;
    const DatePart minute = remove_prefix(text, ":") ? remove_integer(text) : DatePart{};
    double seconds = remove_prefix(text, ":") ? remove_integer(text).value : 0;
    if (remove_prefix(text, ".")) {
        double place = 1;
        for (const char digit : remove_digits(text)) {
            seconds += (digit - '0') * (place /= 10);
        }
    }
    const bool is_in_day = hour < 24 || (hour == 24 && minute.value == 0 && seconds == 0);
    if (!follows || !is_in_day || minute.digits != 2 || minute.value > 59 || seconds >= 61) {
        return std::nullopt;
    }
    remove_prefix(text, " ");
    if (const bool pm = text == "PM" || text == "pm";
        hour <= 12 && (pm || text == "AM" || text == "am")) {
        hour = hour % 12 + (pm ? 12 : 0);
    } else if (const bool west = remove_prefix(text, "-"); west || remove_prefix(text, "+")) {
        const DatePart zone = remove_integer(text);
        const int minutes = remove_prefix(text, ":") ? remove_integer(text).value : 0;
        const int hhmm =
            zone.digits == 2 ? 100 * zone.value + std::min(minutes, 99) : zone.value;
        if (!text.empty() || (zone.digits != 2 && zone.digits != 4) || hhmm > 1400 ||
            hhmm % 100 > 59) {
            return std::nullopt;
        }
        const int ahead = hhmm / 100 * 3600 + hhmm % 100 * 60;
        seconds += west ? ahead : -ahead;
    } else if (!text.empty() && text != "Z" && text != "UTC") {
        return std::nullopt;
    }
    return seconds + 60 * (minute.value + 60 * hour);
}

std::optional<double> days_until(DatePart year, DatePart month, DatePart day, double seconds) {
    using Calendar = boost::gregorian::gregorian_calendar;
    const auto narrow = [](DatePart part) { return static_cast<unsigned short>(part.value); };
    // Boost throws outside these bounds, which is slow, and most second readings are outside.
    if (year.value < 1400 || month.value < 1 || month.value > 12 || day.value < 1 ||
        day.value > Calendar::end_of_month_day(narrow(year), narrow(month))) {
        return std::nullopt;
    }
    const double days = Calendar::day_number({narrow(year), narrow(month), narrow(day)});
    return days - Calendar::day_number({1970, 1, 1}) + seconds / 86400;
}

Date in_any_order(std::optional<double> days) {
    return {days, days};
}

// A month such as 1949-01, 01/1949 or Jan 1949 is its first day. A spreadsheet makes it Jan-49.
std::optional<Date> month_of(DatePart first, std::string_view gap, DatePart second) {
    const auto [year, month] =
        first.digits == 4 ? std::pair(first, second) : std::pair(second, first);
    const bool is_parted = gap == "-" || gap == "/";
    if (year.digits == 4 && (month.digits == 0 || (month.digits == 2 && is_parted))) {
        const std::optional<double> days = days_until(year, month, {1}, 0);
        return days ? std::optional(in_any_order(days)) : std::nullopt;
    }
    return month.digits == 0 && year.digits == 2 && is_parted ? std::optional(Date{})
                                                              : std::nullopt;
}

} // namespace

std::optional<Date> date_in(std::string_view cell) {
    std::array<DatePart, 3> parts;
    std::array<std::string_view, 2> gaps;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::optional<DatePart> part = remove_date_part(cell);
        if (!part) {
            return std::nullopt;
        }
        parts[i] = *part;
        if (i == 1 && cell.empty()) {
            return month_of(parts[0], gaps[0], parts[1]);
        }
        if (i < gaps.size()) {
            gaps[i] = cell.substr(0, cell.find_first_not_of("-/., "));
            cell.remove_prefix(gaps[i].size());
        }
    }
    const auto [first, second, third] = parts;
    const bool named = first.digits == 0 || second.digits == 0;
    const bool evenly_parted = gaps[0] == gaps[1] && gaps[0].find_first_of("-/.") == 0;
    // 1.2.26 is more likely a version than a date.
    const bool short_year =
        third.digits == 2 && (named || gaps[0] == "/" || first.digits + second.digits == 4);
    const std::optional<double> seconds = seconds_in(cell);
    if (!seconds || !(named || evenly_parted) || second.digits == 4 ||
        !((first.digits == 4) != (third.digits == 4) || short_year)) {
        return std::nullopt;
    }

    if (first.digits == 4) {
        return in_any_order(days_until(first, second, third, *seconds));
    }
    const std::optional<double> day_first = days_until(third, second, first, *seconds);
    const std::optional<double> month_first = days_until(third, first, second, *seconds);
    if (named || gaps[0][0] == '.') {
        return in_any_order(first.digits == 0 ? month_first : day_first);
    }
    return Date{day_first, month_first};
}

} // namespace regress::csv
