#include "formula/formula.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <algorithm>

namespace regress::fit {

namespace {

constexpr std::size_t max_nesting = 20;

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_in_word(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || is_digit(byte) ||
           byte == '_' || byte == '.' || (byte & 0x80) != 0;
}

// Recursive descent, with a function for each line of the grammar:
//
//     formula     = variable "~" sum
//     sum         = ["+" | "-"] summand {("+" | "-") summand}
//     summand     = "0" | "1" | crossing
//     crossing    = interaction {"*" interaction}
//     interaction = operand {":" operand}
//     operand     = "." | "(" sum ")" | variable
//     variable    = name | "log(" name ")" | "factor(" name ")" | "poly(" name "," degree ")"
class Parser {
public:
    explicit Parser(const std::string& text) { formula_.text = text; }

    Formula formula() {
        if (next() == '~' || text().find('~') == std::string::npos) {
            fail("a formula is the column to predict, then ~, then the features: 'y ~ x + z'");
        }
        const std::size_t start = at_;
        formula_.target = variable();
        if (const Transform transform = formula_.target.transform;
            transform != Transform::none && transform != Transform::log) {
            at_ = start;
            fail("the left of ~ must be a column of numbers, or its log");
        }
        expect('~', "~");
        formula_.right = sum();
        if (next() != '\0') {
            fail_expecting("+, -, * or :");
        }
        return std::move(formula_);
    }

private:
    using Kind = Expression::Kind;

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
            all.operands.push_back(operand());
        } while (take(':'));
        return all;
    }

    Expression operand() {
        if (word() == ".") {
            ++at_;
            formula_.has_dot = true;
            return {Kind::dot};
        }
        if (next() != '(') {
            return {Kind::variable, variable()};
        }
        if (++nesting_ > max_nesting) {
            fail("brackets may be nested only " + std::to_string(max_nesting) + " deep");
        }
        ++at_;
        Expression inside = sum();
        expect(')', "a closing bracket");
        --nesting_;
        return inside;
    }

    Variable variable() {
        const std::string function = word();
        const bool is_call = !function.empty() && next_after(at_ + function.size()) == '(';
        Variable made;
        if (is_call) {
            made.transform = transform_called(function);
            at_ += function.size();
            take('(');
        }
        next();
        made.offset = at_;
        made.column = name();
        if (made.transform == Transform::poly) {
            expect(',', "a comma and the degree, as in poly(x, 2)");
            made.degree = degree();
        }
        if (is_call) {
            expect(')', "a closing bracket");
        }
        return formula_.mentioned.emplace_back(made);
    }

    [[nodiscard]] Transform transform_called(const std::string& function) const {
        if (function != "log" && function != "poly" && function != "factor") {
            fail(csv::in_quotes(function) +
                 " is not one of the functions log(x), poly(x, 2) and factor(x); a name with "
                 "brackets in it needs `backticks`");
        }
        return function == "log"    ? Transform::log
               : function == "poly" ? Transform::poly
                                    : Transform::factor;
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
        // R needs `raw = TRUE` to mean what poly always means here.
        if (take(',') &&
            !(take_word("raw") && take('=') && (take_word("TRUE") || take_word("T")))) {
            fail("poly gives raw powers, so only raw = TRUE may follow the degree");
        }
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
            fail("write powers as poly(x, 2), and interactions as a*b");
        }
        if (found == '/') {
            fail("a formula cannot divide, so add the ratio to the table as a column; a name "
                 "with a / in it needs `backticks`");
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

std::string as_typed(const std::string& column) {
    if (!column.empty() && column != "." && column[0] != '_' && !is_digit(column[0]) &&
        std::all_of(column.begin(), column.end(), is_in_word)) {
        return column;
    }
    std::string quoted = "`";
    for (const char byte : column) {
        quoted += byte == '`' || byte == '\\' ? "\\" : "";
        quoted += byte;
    }
    return quoted + '`';
}

} // namespace regress::fit
