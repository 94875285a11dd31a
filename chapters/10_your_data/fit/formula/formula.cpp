#include "formula/formula.hpp"

#include "rows/decimals.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

namespace regress::fit {

namespace {

constexpr std::size_t max_nesting = 20;
constexpr std::size_t max_operations = 200; // In one variable.

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

// As R prints it: to 15 digits, and with an exponent if that is shorter.
std::string as_in_r(double number) {
    std::string scientific = fmt::format("{:.14e}", number);
    const std::size_t e = scientific.find('e');
    const int exponent = std::stoi(scientific.substr(e + 1));
    const std::size_t end = scientific.find_last_not_of('0', e - 1) + 1;
    const int decimals = static_cast<int>(end) - 2;
    const std::string plain = fmt::format("{:.{}f}", number, std::max(decimals - exponent, 0));
    scientific = scientific.substr(0, decimals == 0 ? 1 : end) + scientific.substr(e);
    return plain.size() <= scientific.size() ? plain : scientific;
}

// Recursive descent, with a function for each line of the grammar:
//
//     formula     = addition "~" sum
//     sum         = ["+" | "-"] summand {("+" | "-") summand}
//     summand     = "0" | "1" | crossing
//     crossing    = interaction {"*" interaction}
//     interaction = power {":" power}
//     power       = variable | ("." | "(" sum ")") ["^" degree]
//     variable    = atom | "factor(" name ")" | "poly(" addition "," degree ")"
//
// and for arithmetic, where the signs mean what they do at school:
//
//     addition    = product {("+" | "-") product}
//     product     = signed {("*" | "/") signed}
//     signed      = ("+" | "-") signed | atom ["^" signed]
//     atom        = name | number | [function] "(" addition ")"
class Parser {
public:
    explicit Parser(const std::string& text) { formula_.text = text; }

    Formula formula() {
        if (next() == '~' || text().find('~') == std::string::npos) {
            fail("a formula is the column to predict, then ~, then the features: 'y ~ x + z'");
        }
        formula_.target = with_a_column(&Parser::addition);
        expect('~', "~");
        formula_.right = sum();
        if (next() != '\0') {
            fail_expecting("+, -, * or :");
        }
        return std::move(formula_);
    }

private:
    using Kind = Expression::Kind;
    using Step = Arithmetic::Kind;

    Expression sum() {
        Expression all;
        do {
            const bool removed = take('-');
            if (!removed) {
                take('+');
            }
            if (const std::string digit = word(); digit == "0" || digit == "1") {
                if (nesting_ > 0) {
                    fail("the intercept cannot be added or removed inside brackets");
                }
                formula_.has_intercept = (digit == "1") != removed;
                ++at_;
            } else {
                all.operands.push_back(crossing());
                all.operands.back().removed = removed;
            }
            if (next() == '+' && next_after(at_ + 1) == '-') {
                ++at_; // `x + -1`
            }
        } while (next() == '+' || next() == '-');
        return all;
    }

    Expression crossing() {
        Expression all{Kind::crossing};
        do {
            all.operands.push_back(interaction());
        } while (take('*'));
        return all;
    }

    Expression interaction() {
        Expression all{Kind::interaction};
        do {
            all.operands.push_back(power());
        } while (take(':'));
        return all;
    }

    Expression power() {
        Expression base{Kind::dot};
        if (word() == ".") {
            ++at_;
            formula_.has_dot = true;
        } else if (next() == '(') {
            open_bracket();
            base = sum();
            close_bracket();
        } else {
            return {Kind::variable, variable()};
        }
        return take('^') ? Expression{Kind::power, {}, {base}, false, degree()} : base;
    }

    Variable variable() {
        const std::string function = function_called();
        if (function != "poly" && function != "factor" && function != "as.factor") {
            return {function.empty() ? column() : with_a_column(&Parser::atom)};
        }
        at_ += function.size();
        open_bracket();
        Variable made = function == "poly" ? polynomial()
                                           : Variable{column(), Transform::factor, 1, function};
        if (function != "poly" && next() != ')' && next() != '\0' && !is_in_word(next())) {
            fail(function + " takes only the name of a column");
        }
        close_bracket();
        return made;
    }

    Variable polynomial() {
        Variable made{with_a_column(&Parser::addition), Transform::poly};
        if (made.value.operands.size() == 2 || made.value.kind == Step::negate) {
            made.value = {
                Step::brackets, "", {made.value}}; // Its names will end in ^2 and so on.
        }
        expect(',', "a comma and the degree, as in poly(x, 2)");
        made.degree = degree();
        // R needs `raw = TRUE` to mean what poly always means here.
        if (take(',') &&
            !(take_word("raw") && take('=') && (take_word("TRUE") || take_word("T")))) {
            fail("poly gives raw powers, so only raw = TRUE may follow the degree");
        }
        return made;
    }

    Arithmetic with_a_column(Arithmetic (Parser::*rule)()) {
        const std::size_t start = skip_spaces(at_);
        operations_ = 0;
        Arithmetic made = (this->*rule)();
        if (sources_in(made).empty()) {
            at_ = start;
            fail("this uses no column; a name that starts with a digit needs `backticks`");
        }
        return made;
    }

    Arithmetic addition() {
        Arithmetic all = product();
        while (next() == '+' || next() == '-') {
            all = next() == '+'
                      ? binary(Step::add, " + ", std::move(all), &Parser::product)
                      : binary(Step::subtract, " - ", std::move(all), &Parser::product);
        }
        return all;
    }

    Arithmetic product() {
        Arithmetic all = signed_power();
        while (next() == '*' || next() == '/') {
            all = next() == '*'
                      ? binary(Step::multiply, " * ", std::move(all), &Parser::signed_power)
                      : binary(Step::divide, "/", std::move(all), &Parser::signed_power);
        }
        return all;
    }

    Arithmetic signed_power() {
        if (const char sign = next(); sign == '-' || sign == '+') {
            take_operator();
            return sign == '+' ? signed_power()
                               : Arithmetic{Step::negate, "-", {signed_power()}};
        }
        Arithmetic base = atom();
        const bool has_stars = next() == '*' && text()[at_ + 1] == '*'; // R takes x**2 too.
        at_ += has_stars ? 1 : 0;
        return has_stars || next() == '^'
                   ? binary(Step::power, "^", std::move(base), &Parser::signed_power)
                   : base;
    }

    Arithmetic binary(Step step, const char* sign, Arithmetic left,
                      Arithmetic (Parser::*right)()) {
        take_operator();
        Arithmetic made{step, sign};
        made.operands.push_back(std::move(left));
        made.operands.push_back((this->*right)());
        return made;
    }

    Arithmetic atom() {
        static const std::map<std::string, std::pair<Step, DoubleDouble>> functions = {
            {"", {Step::brackets, 0}},
            {"I", {Step::brackets, 0}},
            {"exp", {Step::exp, 0}},
            {"sqrt", {Step::sqrt, 0}},
            {"log", {Step::log, 1}},
            {"log2", {Step::log, log(DoubleDouble(2))}},
            {"log10", {Step::log, log(DoubleDouble(10))}}};
        if (is_digit(next()) || (next() == '.' && is_digit(text()[at_ + 1]))) {
            return number();
        }
        const std::string function = function_called();
        if (function.empty() && next() != '(') {
            return column();
        }
        const auto found = functions.find(function);
        if (found == functions.end()) {
            fail(function == "poly" || function == "factor" || function == "as.factor"
                     ? function + " makes several features, so it cannot stand left of ~ or "
                                  "inside arithmetic"
                     : csv::in_quotes(function) +
                           " is not one of the functions I, log, log2, log10, exp, sqrt, poly "
                           "and factor; a name with brackets in it needs `backticks`");
        }
        at_ += function.size();
        open_bracket();
        Arithmetic call{found->second.first, function, {addition()}, found->second.second};
        close_bracket();
        return call;
    }

    Arithmetic number() {
        const char* const start = &text()[at_];
        double value = 0;
        const auto [end, error] = std::from_chars(start, text().data() + text().size(), value);
        if (is_in_word(*end)) {
            fail(
                "a name that starts with a digit needs `backticks`, and a product needs its *");
        }
        if (error != std::errc()) {
            fail("this number is too large or too small to compute with");
        }
        const std::string_view digits(start, static_cast<std::size_t>(end - start));
        at_ += digits.size();
        return {Step::number, as_in_r(value), {}, as_written(value, digits)};
    }

    Arithmetic column() {
        const std::size_t start = skip_spaces(at_);
        formula_.mentioned.push_back({name(), start});
        return {Step::column, formula_.mentioned.back().column};
    }

    // The word that comes next if a bracket follows it, and otherwise nothing.
    std::string function_called() {
        const std::string function = word();
        return next_after(at_ + function.size()) == '(' ? function : "";
    }

    void open_bracket() {
        next();
        if (++nesting_ > max_nesting) {
            fail("brackets may be nested only " + std::to_string(max_nesting) + " deep");
        }
        ++at_;
    }

    void close_bracket() {
        expect(')', "a closing bracket");
        --nesting_;
    }

    void take_operator() {
        if (++operations_ > max_operations) {
            fail("one feature may take only " + std::to_string(max_operations) + " operations");
        }
        ++at_;
    }

    std::string name() {
        if (next() == '`') {
            return quoted_name();
        }
        std::string plain = word();
        if (plain.empty() || plain == ".") {
            fail_expecting("the name of a column");
        }
        if (is_digit(plain[0])) {
            fail("a name that starts with a digit needs `backticks`, and the only numbers that "
                 "stand alone are 0 and 1");
        }
        at_ += plain.size();
        return plain;
    }

    std::string quoted_name() {
        std::string inside;
        std::size_t end = at_ + 1;
        for (; end < text().size() && text()[end] != '`'; ++end) {
            const bool escape =
                text()[end] == '\\' && (text()[end + 1] == '`' || text()[end + 1] == '\\');
            inside += text()[escape ? ++end : end];
        }
        if (end == text().size() || inside.empty()) {
            fail(end == text().size() ? "this backtick is never closed"
                                      : "there is no name between these backticks");
        }
        at_ = end + 1;
        return inside;
    }

    std::size_t degree() {
        const std::string digits = word();
        const bool whole = !digits.empty() && digits.size() < 4 &&
                           std::all_of(digits.begin(), digits.end(), is_digit);
        const std::size_t value = whole ? std::stoul(digits) : 0;
        if (value < 1 || value > max_degree) {
            fail("the degree must be a whole number from 1 to " + std::to_string(max_degree));
        }
        at_ += digits.size();
        return value;
    }

    [[nodiscard]] const std::string& text() const { return formula_.text; }

    [[nodiscard]] std::size_t skip_spaces(std::size_t from) const {
        return std::min(text().find_first_not_of(" \t\r\n", from), text().size());
    }

    [[nodiscard]] char next_after(std::size_t from) const { return text()[skip_spaces(from)]; }

    // Moves to the next byte that is not a space, and returns it. It is NUL at the end.
    char next() {
        at_ = skip_spaces(at_);
        return text()[at_];
    }

    // The word that comes next, which is not consumed.
    std::string word() {
        next();
        const auto start = text().begin() + static_cast<std::ptrdiff_t>(at_);
        return {start, std::find_if_not(start, text().end(), is_in_word)};
    }

    bool take(char symbol) {
        const bool found = next() == symbol;
        at_ += found ? 1 : 0;
        return found;
    }

    bool take_word(const std::string& wanted) {
        const bool found = word() == wanted;
        at_ += found ? wanted.size() : 0;
        return found;
    }

    void expect(char symbol, const std::string& description) {
        if (!take(symbol)) {
            fail_expecting(description);
        }
    }

    [[noreturn]] void fail_expecting(const std::string& description) {
        const char found = next();
        if (found == '^') {
            fail("write a square as I(x^2) or poly(x, 2); outside I(), ^ only makes "
                 "interactions, "
                 "as in (a + b)^2");
        }
        if (found == '/') {
            fail("write a ratio as I(a/b); a name with a / in it needs `backticks`");
        }
        const bool odd_name = is_in_word(found) || found == '"' || found == '\'';
        fail("expected " + description + (found == '\0' ? ", but the formula ends" : "") +
             (odd_name ? "; a name with spaces or signs in it needs `backticks`" : ""));
    }

    [[noreturn]] void fail(const std::string& problem) const {
        throw UsageError("in the formula, " + problem + formula_.pointer_to(at_));
    }

    Formula formula_;
    std::size_t at_ = 0;
    std::size_t nesting_ = 0;
    std::size_t operations_ = 0;
};

} // namespace

std::string Formula::pointer_to(std::size_t offset) const {
    std::string line;
    std::string margin;
    for (std::size_t i = 0; i < text.size(); ++i) {
        line += static_cast<unsigned char>(text[i]) < ' ' ? ' ' : text[i];
        margin += i < offset && (text[i] & 0xc0) != 0x80 ? " " : ""; // One for each character.
    }
    return "\n    " + line + "\n    " + margin + '^';
}

Formula parse_formula(const std::string& text) {
    if (csv::first_bad_byte(text) != std::string::npos) {
        throw UsageError("the formula is not UTF-8 text");
    }
    return Parser(text).formula();
}

} // namespace regress::fit
