#include "advice.hpp"

#include <array>
#include <regex>

namespace exercises {

namespace {

struct Advice {
    // With this, update.sh finds the words to translate.
    constexpr Advice(const char* in_message, const char* in_code, const char* said)
        : message(in_message), code(in_code), words(said) {}

    const char* message; // A pattern for the message,
    const char* code;    // and one for the line of code. Both must be found.
    const char* words;
};

// The first that fits is given.
constexpr std::array all_advice{
    Advice("operand|operator", R"(\^)",
           "In C++, `^` is no power. Write `r * r` or `std::pow(r, 2)` for a number, and "
           "`element_prod(r, r)` for each element of a Vector."),
    Advice("operator='|overloaded '='|read-only|lvalue required|not assignable|const value",
           R"(\b(if|while)\s*\([^=()]*[^=()!<>]=[^=])",
           "A single `=` assigns. To compare, write `==`."),
    Advice("invalid type argument of unary|indirection requires", R"(\*\*)",
           "C++ has no `**`. Write `r * r` or `std::pow(r, 2)`."),
    Advice(
        "no member named '(push_back|emplace_back|append)'", "",
        "A Vector does not grow. Make it with its size, as `Vector v(n, 0.0)`, and set `v[i]`. "
        "Or fill a `std::vector<double>`, and turn that into a Vector with `vector_of`."),
    Advice("Features.*no member named|no member named.*Features|call to.*Features\\) "
           "?\\(|Features.*(call|subscript) operator",
           "",
           "`Features` keeps its numbers in the Matrix `x`: write `features.x(n, i)`, "
           "`features.x.size1()` for the rows and `features.x.size2()` for the columns."),
    Advice("Matrix.*no member named|no member named.*Matrix", "",
           "A Matrix has `m.size1()` rows and `m.size2()` columns. `m(n, i)` is an element, "
           "`row(m, n)` and `column(m, i)` are vectors, and `trans(m)` is its transpose."),
    Advice("Vector.*no member named|no member named.*Vector", "",
           "A Vector has `v.size()` and `v[i]`. The rest are functions: `sum(v)`, "
           "`inner_prod(u, v)` and `norm_2(v)`, and outside the builds `mean(v)`, "
           "`smallest(v)` and `largest(v)`."),
    Advice(R"(operator\[\].*Matrix|Matrix.*subscript)", "",
           "An element of a Matrix is `m(n, i)`, with round brackets. A whole row is `row(m, "
           "n)`."),
    Advice("oper.*Features.*Vector", R"(\*)",
           "For the predictions, write `predict(features, theta)`."),
    Advice(
        "oper.*(Matrix.*(Vector|Matrix)|Vector.*Matrix)", R"(\*)",
        "`*` multiplies a Matrix only by a number. Its product with a Vector or another Matrix "
        "is `prod(x, theta)`."),
    Advice(
        R"(operator[+-].*(Vector.*'(const )?(double|int)|(double|int)'.*Vector)|binary expression.*(Vector.*'(const )?(double|int)|(double|int)'.*Vector))",
        "[+-]",
        "A number cannot be added to a Vector, or taken from one. Loop over the elements, or "
        "make a Vector of it: `v - Vector(v.size(), number)`."),
    Advice(
        "oper.*Vector.*Vector", "[*/]",
        "`*` and `/` take a Vector and a number. For two Vectors, `inner_prod(u, v)` adds up "
        "the products, and `element_prod(u, v)` and `element_div(u, v)` go element by "
        "element."),
    Advice(
        "Vector.*Features|Features.*Vector|Matrix.*Features|Features.*Matrix|call to "
        "'(predict|least_squares)",
        "",
        "The library fits and predicts from `Features`, and not from a bare "
        "Vector or Matrix. `polynomial(\"x\", x, 1)` makes those of a line from the Vector x, "
        "and `features.x` is their Matrix. For a Line, write `predict(line, x)`."),
    Advice(
        "(reference|convert|conversion).*(Matrix.*Vector|Vector.*Matrix)", "",
        "A Vector may be where a Matrix is needed, or the other way round. Look at the order "
        "of the arguments. `chapter1::design(x)` makes the design matrix of a line from the "
        "inputs x."),
    Advice("'(const )?Slope'", "",
           "A `Slope` has two members. Choose one: `.loss` or `.gradient`."),
    Advice("Fit.*Vector|Vector.*Fit|Fit.*(subscript|int')", "",
           "`least_squares` returns a `Fit`. The parameters are its member `theta`."),
    Advice("call to '(abs|fabs|sqrt|pow|exp|log)(\\(.*Vector|')|Vector.*to 'double'",
           R"(\b(abs|fabs|sqrt|pow|exp|log)\()",
           "That function takes one number. Loop over the Vector's elements."),
    Advice(R"(call to '(max|min)\b)", "",
           "`std::max` and `std::min` need two numbers of one type: write `0.0`, and not `0`."),
    Advice("std::vector<double.*Vector|Vector.*std::vector<double|initializer "
           "list.*Vector|Vector.*initializer|initialization of '(const )?Vector",
           "",
           "A Vector is not a `std::vector`. Make one with `vector_of({1, 2, 3})`, or from a "
           "`std::vector<double>` with `vector_of(numbers)`."),
    Advice("read-only|discards qualifiers|const-qualified|const value", "",
           "Does this change something that is `const`? Make a copy, as in `Vector result = "
           "v;`, and "
           "change that."),
    Advice("no return statement|end of non-void|does not return a value", "",
           "Every way through the function must end in a `return` with a value. If yours is "
           "inside a loop, it ends the loop on the first round: move it below the loop's `}`."),
    Advice("'ln'", "", "In C++, the natural logarithm is `std::log`."),
    Advice("did you mean 'chapter", "",
           "A function of an earlier build needs its chapter in front, as in "
           "`chapter1::predict`."),
    // The message has lost its `regress::`, so the two names look alike.
    Advice(R"('(\w+)'.*did you mean '\1')", "",
           "That name is the library's. In a build, write it yourself, or call your own from "
           "an earlier build, as in `chapter1::predict`. Elsewhere, keep `using namespace "
           "regress;`."),
    Advice("not declared|undeclared|does not name a type|unknown type|no template named",
           R"((^|[^:\w])(cout|endl|vector<|string\b|(max|min|sort|swap)\())",
           "A name from the standard library needs `std::` in front, as in `std::vector` or "
           "`std::max`."),
    Advice("invalid use of (non-static )?member function|member function must be called", "",
           "A call needs its brackets, as in `v.size()`."),
    Advice("(Vector|Matrix).*to (type )?'(const )?double|'double'.*(Vector|Matrix)", "",
           "One number is needed here, it seems, and not a whole Vector or Matrix. `v[n]` and "
           "`m(n, "
           "i)` are single elements."),
    Advice("expected|redefinition", R"(\bfor\s*\([^;:]*,[^;:]*,)",
           "Semicolons, and not commas, separate the three parts of a `for`."),
    Advice("redeclaration|redefinition|shadows a parameter|conflicting declaration", "",
           "Is that name already taken? Leave out the type to change the old variable, or "
           "choose another name."),
    Advice(
        R"(expected '\}'|function.definition is not allowed|expected (declaration|unqualified-id)|extraneous closing)",
        "",
        "Perhaps the braces do not pair up. Look above this line for a `{` with no `}`, or a "
        "`}` too "
        "many."),
    Advice("not declared|undeclared", R"(\bfor\s*\(.*;.*;[^;()]*\)\s*;)",
           "A `;` straight after `for (...)` ends the loop there. Take it out."),
    Advice("not declared in this scope|undeclared identifier", "",
           "Is it spelt right? A name must be declared above its use, and one declared inside "
           "braces ends with them."),
    Advice("expected (',' or )?';'", "", "Is a semicolon missing, here or on the line above?"),
};

} // namespace

std::string advice_on(const std::string& message, const std::string& code) {
    for (const Advice& advice : all_advice) {
        if (std::regex_search(message, std::regex(advice.message)) &&
            std::regex_search(code, std::regex(advice.code))) {
            return advice.words;
        }
    }
    return "";
}

} // namespace exercises
