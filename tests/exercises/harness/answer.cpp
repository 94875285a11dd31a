#include "answer.hpp"

#include "exceptions.hpp"

#include <phrasebook.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace regress::check {

namespace {

constexpr std::size_t most_shown = 12;

std::string was_it_set() {
    return guess("is a variable used before it is set? `double sum;` starts as rubbish, and "
                 "`double sum = 0;` as zero.");
}

// clang fills a fresh double with ones, which is a NaN that no arithmetic makes.
bool is_clangs_rubbish(double number) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return ~bits << 1U == 0;
}

std::string list_text(const double* numbers, std::size_t count, int digits) {
    std::string text = "[";
    for (std::size_t i = 0; i < std::min(count, most_shown); ++i) {
        text += fmt::format("{}{:.{}g}", i == 0 ? "" : ", ", numbers[i] + 0.0, digits);
    }
    return text + (count > most_shown ? ", " + phrase("… {} in all", count) + "]" : "]");
}

// Whether the numbers are whole, and fall short of the expected ones by about their fractions.
bool look_truncated(const std::vector<double>& numbers, const std::vector<double>& expected) {
    const auto truncated = [](double number, double exact) {
        return number == std::trunc(number) && std::abs(number) <= std::abs(exact) &&
               std::abs(exact - number) < 1 + 0.02 * std::abs(exact);
    };
    const auto fractional = [](double exact) {
        return std::abs(exact) > 1 && std::abs(exact - std::round(exact)) > 1e-6;
    };
    return std::equal(numbers.begin(), numbers.end(), expected.begin(), expected.end(),
                      truncated) &&
           std::any_of(expected.begin(), expected.end(), fractional);
}

} // namespace

Answer::Answer(std::string words) : words_(std::move(words)) {}

Answer::Answer(const Labels& labels) : words_(fmt::format("[{}]", fmt::join(labels, ", "))) {}

Answer::Answer(const Rows& rows) : Answer(Form::list, {rows.begin(), rows.end()}) {}

Answer::Answer(const std::vector<Rows>& groups) {
    for (const Rows& rows : groups) {
        words_ += fmt::format("{}[{}]", words_.empty() ? "" : ", ", fmt::join(rows, ", "));
    }
    words_ = "[" + words_ + "]";
}

Answer::Answer(const Vector& v) : Answer(Form::list, {v.data().begin(), v.data().end()}) {}

Answer::Answer(const Matrix& m) : form_(Form::matrix), columns_(m.size2()) {
    for (std::size_t i = 0; i < m.size1(); ++i) {
        for (std::size_t j = 0; j < m.size2(); ++j) {
            numbers_.push_back(m(i, j));
        }
    }
}

bool Answer::matches(const Answer& other, double tolerance) const {
    const auto close = [tolerance](double mine, double theirs) {
        return mine == theirs ||
               (std::isfinite(theirs) &&
                std::abs(mine - theirs) <= tolerance * std::max(std::abs(theirs), 1.0));
    };
    return words_ == other.words_ && columns_ == other.columns_ &&
           std::equal(numbers_.begin(), numbers_.end(), other.numbers_.begin(),
                      other.numbers_.end(), close);
}

bool Answer::rounds_like(const Answer& other, int digits) const {
    if (form_ != Form::number || other.form_ != Form::number) {
        return false;
    }
    const double last_place =
        std::pow(10, std::floor(std::log10(std::abs(other.numbers_[0]))) + 1 - digits);
    return std::abs(numbers_[0] - other.numbers_[0]) <= 0.500001 * last_place;
}

bool Answer::is_rounded(const Answer& other, int digits) const {
    return rounds_like(other, digits) && std::stod(text(digits)) == numbers_[0];
}

std::string Answer::shape() const {
    return form_ == Form::matrix
               ? phrase("{} rows and {} columns",
                        numbers_.size() / std::max<std::size_t>(columns_, 1), columns_)
           : numbers_.size() == 1 ? translated("1 element")
                                  : phrase("{} elements", numbers_.size());
}

std::string Answer::flaw(const Answer& expected) const {
    if (shape() != expected.shape()) {
        const bool copies = form_ == Form::list && expected.numbers_.size() == 2 &&
                            numbers_.size() > 2 &&
                            std::equal(numbers_.begin() + 1, numbers_.end(), numbers_.begin());
        return phrase("Your answer has {}, but it should have {}.", shape(), expected.shape()) +
               (copies ? guess("as a Vector, `{b, w}` or `Vector(b, w)` is b copies of w. For "
                               "the two numbers, write `vector_of({b, w})`.")
                       : "");
    }
    for (const double number : numbers_) {
        if (is_clangs_rubbish(number)) {
            return translated("Your answer holds nan (not a number).") + was_it_set();
        }
        if (!std::isfinite(number)) {
            return translated("Your answer holds nan (not a number) or inf.") +
                   guess("is there a division by zero, the root or logarithm of a negative "
                         "number, or a sum that overflows?");
        }
        if (std::abs(number) > 1e100) { // The runner fills fresh variables with such numbers.
            return translated("Your answer holds an enormous number.") + was_it_set();
        }
    }
    const auto fits_a_float = [](double number) {
        return static_cast<double>(static_cast<float>(number)) == number;
    };
    if (matches(expected, 1e-5) &&
        std::all_of(numbers_.begin(), numbers_.end(), fits_a_float)) {
        return translated("That is nearly right.") +
               guess("is a number kept in a `float`? It holds only about 7 digits, and a "
                     "`double` holds 16.");
    }
    if (look_truncated(numbers_, expected.numbers_)) {
        return translated("Your answer has no fractions, and should.") +
               guess("is a number rounded, or kept in an `int`? `int sum = 0;` and `auto sum = "
                     "0;` hold only whole numbers: write `double sum = 0;`.");
    }
    return "";
}

std::string Answer::text(int digits) const {
    switch (form_) {
    case Form::words:
        return words_;
    case Form::number:
        return fmt::format("{:.{}g}", numbers_[0] + 0.0, digits);
    case Form::line:
        return fmt::format("b = {0:.{2}g}, w = {1:.{2}g}", numbers_[0] + 0.0, numbers_[1] + 0.0,
                           digits);
    case Form::list:
        return list_text(numbers_.data(), numbers_.size(), digits);
    case Form::matrix:
        break;
    }
    std::string text;
    for (std::size_t start = 0; start < numbers_.size(); start += columns_) {
        if (start == most_shown * columns_) {
            return text + "\n" + phrase("… {} in all", shape());
        }
        text += (start == 0 ? "" : "\n") + list_text(&numbers_[start], columns_, digits);
    }
    return text.empty() ? translated("(empty)") : text;
}

} // namespace regress::check
