#include "formula/formula.hpp"

#include "rows/decimals.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/presentation/numbers.hpp>
#include <regress/support/error.hpp>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

namespace regress::fit {

namespace {

// A sign between two numbers. The higher its precedence, the tighter it holds them.
struct Sign {
    Operation kind;
    const char* spelling; // In R.
    int precedence;
};

constexpr int power_precedence = 3;

const std::map<std::string, Sign> signs = {{"+", {Operation::add, " + ", 1}},
                                           {"-", {Operation::subtract, " - ", 1}},
                                           {"*", {Operation::multiply, " * ", 2}},
                                           {"/", {Operation::divide, "/", 2}},
                                           {"^", {Operation::power, "^", power_precedence}},
                                           {"**", {Operation::power, "^", power_precedence}}};

// A function, and for a logarithm the natural log of its base.
const std::map<std::string, std::pair<Operation, DoubleDouble>> functions = {
    {"", {Operation::brackets, 0}},
    {"I", {Operation::brackets, 0}},
    {"exp", {Operation::exp, 0}},
    {"sqrt", {Operation::sqrt, 0}},
    {"log", {Operation::log, 1}},
    {"log2", {Operation::log, log(DoubleDouble(2))}},
    {"log10", {Operation::log, log(DoubleDouble(10))}},
    {"poly", {Operation::poly, 0}},
    {"factor", {Operation::factor, 0}},
    {"as.factor", {Operation::factor, 0}}};

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

// As R prints it: to 15 digits unless it is whole, and with an exponent if that is shorter.
std::string as_in_r(double number) {
    const double shown = number == std::floor(number) ? number : regress::rounded(number, 15);
    char text[32];
    return {text, std::to_chars(text, std::end(text), shown).ptr};
}

// Recursive descent, with a function for each line of the grammar:
//
//     formula     = arithmetic "~" sum
//     sum         = [signs] summand {signs summand}, where the signs are "+", "-" or "+ -"
//                   and a summand is "0" | "1" | interaction {"*" interaction}
//     interaction = power {":" power}
//     power       = column | call | ("." | "(" sum ")") ["^" degree]
//     call        = "factor(" column ")" | "poly(" arithmetic "," degree ")"
//                 | [function] "(" arithmetic ")"
//
// and where the signs mean what they do at school:
//
//     arithmetic  = operand {sign operand}
//     operand     = {"+" | "-"} (column | number | call)
class Parser {
public:
    explicit Parser(const std::string& text) : formula_{text} { move_to(0); }

    Formula formula() {
        require(token_ != "~" && text().find('~') != std::string::npos,
                "a formula is the column to predict, then ~, then the features: 'y ~ x + z'");
        const Arithmetic left = with_a_column(&Parser::arithmetic);
        expect(take("~"), "~");
        formula_.tree = {Operation::tilde, "~", {left, sum()}};
        expect(token_.empty(), "+, -, * or :");
        return formula_;
    }

private:
    using Rule = Expression (Parser::*)();

    Expression sum() {
        Expression all{Operation::add};
        do {
            take("+");
            const bool removed = take("-");
            if (token_ == "0" || token_ == "1") {
                require(nesting_ == 0,
                        "the intercept cannot be added or removed inside brackets");
                formula_.has_intercept = (pop() == "1") != removed;
            } else {
                const Expression terms = chain(Operation::multiply, "*", &Parser::interaction);
                all.operands.push_back(removed ? Expression{Operation::negate, "-", {terms}}
                                               : terms);
            }
        } while (token_ == "+" || token_ == "-");
        return all;
    }

    Expression interaction() { return chain(Operation::interact, ":", &Parser::power); }

    // What follows the rule, or several of those with the sign between them.
    Expression chain(Operation kind, const char* sign, Rule rule) {
        Expression all{kind, sign};
        do {
            all.operands.push_back((this->*rule)());
        } while (take(sign));
        return all.operands.size() == 1 ? all.left() : all;
    }

    Expression power() {
        Expression base{Operation::dot};
        if (take(".")) {
            formula_.has_dot = true;
        } else if (token_ == "(") {
            open_bracket();
            base = sum();
            close_bracket();
        } else {
            return is_call() ? with_a_column(&Parser::call) : column();
        }
        return take("^") ? Expression{Operation::power, "^", {base}, {}, degree()} : base;
    }

    Expression call() {
        const std::string name = token_ == "(" ? "" : token_;
        require(functions.count(name) != 0,
                csv::in_quotes(name) +
                    " is not one of the functions I, log, log2, log10, exp, sqrt, "
                    "poly and factor; a name with brackets in it needs `backticks`");
        Expression call{functions.at(name).first, name, {}, functions.at(name).second};
        take(name);
        open_bracket();
        if (call.kind == Operation::poly) {
            call = polynomial();
        } else if (call.kind == Operation::factor) {
            call.operands = {column()};
            require(token_ == ")" || token_.empty() || is_in_word(token_[0]),
                    name + " takes only the name of a column");
        } else {
            call.operands = {arithmetic()};
        }
        close_bracket();
        return call;
    }

    Expression polynomial() {
        Arithmetic base = with_a_column(&Parser::arithmetic);
        if (base.operands.size() == 2 || base.kind == Operation::negate) {
            base = {Operation::brackets, "", {base}}; // Its names will end in ^2 and so on.
        }
        expect(take(","), "a comma and the degree, as in poly(x, 2)");
        const std::size_t highest = degree();
        // R needs `raw = TRUE` to mean what poly always means here.
        require(!take(",") || (take("raw") && take("=") && (take("TRUE") || take("T"))),
                "poly gives raw powers, so only raw = TRUE may follow the degree");
        return {Operation::poly, "poly", {base}, {}, highest};
    }

    std::size_t degree() {
        const bool whole =
            token_.size() < 4 && std::all_of(token_.begin(), token_.end(), is_digit);
        const std::size_t value = whole ? std::stoul('0' + token_) : 0;
        require(value >= 1 && value <= 30, "the degree must be a whole number from 1 to 30");
        pop();
        return value;
    }

    Expression with_a_column(Rule rule) {
        const std::size_t start = at_;
        operations_ = 0;
        Expression made = (this->*rule)();
        if (sources_in(made).empty()) {
            move_to(start);
            fail("this uses no column; a name that starts with a digit needs `backticks`");
        }
        return made;
    }

    Arithmetic arithmetic() { return arithmetic_from(1); }

    // It ends at the first sign with less than this precedence.
    Arithmetic arithmetic_from(int least) {
        Arithmetic all = operand();
        while (signs.count(token_) != 0 && signs.at(token_).precedence >= least) {
            const Sign sign = signs.at(pop_sign());
            // a - b - c is (a - b) - c, but a^b^c is a^(b^c).
            const int least_on_right = std::min(sign.precedence + 1, power_precedence);
            Arithmetic left = std::exchange(all, {sign.kind, sign.spelling});
            all.operands.push_back(std::move(left));
            all.operands.push_back(arithmetic_from(least_on_right));
        }
        return all;
    }

    Arithmetic operand() {
        if (token_ == "+" || token_ == "-") {
            const bool is_negative = pop_sign() == "-";
            const Arithmetic value = arithmetic_from(power_precedence);
            return is_negative ? Arithmetic{Operation::negate, "-", {value}} : value;
        }
        if (is_digit(token_[0]) || (token_[0] == '.' && is_digit(token_[1]))) {
            return number();
        }
        if (!is_call()) {
            return column();
        }
        require(token_ != "poly" && token_ != "factor" && token_ != "as.factor",
                token_ + " makes several features, so it cannot stand left of ~ or inside "
                         "arithmetic");
        return call();
    }

    Arithmetic number() {
        const char* const start = &text()[at_];
        double value = 0;
        const auto [end, error] = std::from_chars(start, text().data() + text().size(), value);
        require(!is_in_word(*end),
                "a name that starts with a digit needs `backticks`, and a product needs its *");
        require(error == std::errc(), "this number is too large or too small to compute with");
        const std::string digits(start, end);
        move_to(at_ + digits.size());
        return {Operation::number, as_in_r(value), {}, as_written(value, digits)};
    }

    Arithmetic column() {
        expect(token_ == "`" || (is_in_word(token_[0]) && token_ != "."),
               "the name of a column");
        require(!is_digit(token_[0]), "a name that starts with a digit needs `backticks`, and "
                                      "the only numbers that stand alone are 0 and 1");
        Arithmetic column;
        column.offset = at_;
        column.text = token_ == "`" ? quoted_name() : pop();
        return column;
    }

    std::string quoted_name() {
        std::string inside;
        std::size_t end = at_ + 1;
        for (; end < text().size() && text()[end] != '`'; ++end) {
            const bool escape =
                text()[end] == '\\' && (text()[end + 1] == '`' || text()[end + 1] == '\\');
            inside += text()[escape ? ++end : end];
        }
        require(end < text().size(), "this backtick is never closed");
        require(!inside.empty(), "there is no name between these backticks");
        move_to(end + 1);
        return inside;
    }

    // The limits on brackets and signs bound the depth of the tree.
    void open_bracket() {
        require(++nesting_ <= 20, "brackets may be nested only 20 deep");
        pop();
    }

    void close_bracket() {
        expect(take(")"), "a closing bracket");
        --nesting_;
    }

    std::string pop_sign() {
        require(++operations_ <= 200, "one feature may take only 200 operations");
        return pop();
    }

    [[nodiscard]] const std::string& text() const { return formula_.text; }

    [[nodiscard]] std::size_t skip_spaces(std::size_t from) const {
        return std::min(text().find_first_not_of(" \t\r\n", from), text().size());
    }

    [[nodiscard]] bool is_call() const {
        return token_ == "(" || (is_in_word(token_[0]) && !is_digit(token_[0]) &&
                                 text()[skip_spaces(at_ + token_.size())] == '(');
    }

    // Goes to the first token from there on.
    void move_to(std::size_t offset) {
        at_ = skip_spaces(offset);
        const char* const start = &text()[at_];
        token_.assign(start,
                      std::find_if_not(start, text().data() + text().size(), is_in_word));
        if (token_.empty()) {
            token_ = text().substr(at_, text().compare(at_, 2, "**") == 0 ? 2 : 1);
        }
    }

    // Returns the token, and goes to the next.
    std::string pop() {
        std::string popped = token_;
        move_to(at_ + popped.size());
        return popped;
    }

    // Goes past the token if it is this one.
    bool take(const std::string& wanted) {
        const bool found = token_ == wanted;
        move_to(found ? at_ + wanted.size() : at_);
        return found;
    }

    // Unless it `is_there`, says what should have come, and guesses what the token was meant for.
    void expect(bool is_there, const std::string& description) const {
        if (is_there) {
            return;
        }
        require(
            token_ != "^" && token_ != "**",
            "write a square as I(x^2) or poly(x, 2); outside I(), ^ only makes interactions, "
            "as in (a + b)^2");
        require(token_ != "/",
                "write a ratio as I(a/b); a name with a / in it needs `backticks`");
        const bool odd_name = is_in_word(token_[0]) || token_ == "\"" || token_ == "'";
        fail("expected " + description + (token_.empty() ? ", but the formula ends" : "") +
             (odd_name ? "; a name with spaces or signs in it needs `backticks`" : ""));
    }

    void require(bool condition, const std::string& problem) const {
        if (!condition) {
            fail(problem);
        }
    }

    [[noreturn]] void fail(const std::string& problem) const {
        throw UsageError("in the formula, " + problem + formula_.pointer_to(at_));
    }

    Formula formula_;
    std::string token_;  // What comes next: a word, a sign or another byte. Empty at the end.
    std::size_t at_ = 0; // Where that starts.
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
