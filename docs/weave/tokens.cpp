#include "tokens.hpp"

#include "text.hpp"

#include <utility>

namespace weave {
namespace {

// The keywords that a declared name may follow, and the rest.
constexpr std::string_view type_keywords = " auto bool char class double enum float int long "
                                           "short struct typename unsigned using void ";
constexpr std::string_view other_keywords =
    " break case catch const constexpr continue decltype default delete do else explicit false "
    "final for friend if inline mutable namespace new noexcept nullptr operator override "
    "private protected public return sizeof static static_cast switch template this throw "
    "true try virtual while ";

// The end of the tag at `at`, or of the whole span if that holds no code.
std::size_t markup_end(const std::string& html, std::size_t at) {
    const std::size_t end = html.find('>', at) + 1;
    const std::string kind = between(html.substr(at, end - at), "<span class=\"", "\"");
    return is_among(kind, " comment stringliteral charliteral preprocessor ")
               ? html.find("</span>", end)
               : end;
}

Tokens split_into_tokens(const std::string& html) {
    const auto word_at = [&](std::size_t at) { return is_word_character(html[at]); };
    Tokens tokens{{";"}, {";"}}; // Every token has two before it, and two after.
    bool spaced = false;
    for (std::size_t at = 0, end = 0; at < html.size(); at = end) {
        end = html[at] == '<' ? markup_end(html, at) : at + 1;
        if (html[at] == '<' || html[at] == ' ' || html[at] == '\n') {
            spaced = spaced || html[at] != '<';
            continue;
        }
        while (word_at(at) &&
               (word_at(end) || (html.compare(end, 2, "::") == 0 && word_at(end + 2)))) {
            end += word_at(end) ? 1U : 2U;
        }
        Token token{html.substr(at, end - at), at, std::exchange(spaced, false)};
        if (html[at] == '&') {
            end = html.find(';', at) + 1;
            token.text = html[at + 1] == 'l' ? "<" : html[at + 1] == 'g' ? ">" : "&";
        } else if (word_at(at) && std::isdigit(html[at]) == 0 &&
                   !is_among(token.text, type_keywords) &&
                   !is_among(token.text, other_keywords)) {
            token.kind = Token::Kind::use;
        }
        tokens.push_back(token);
    }
    tokens.insert(tokens.end(), 2, Token{";"});
    return tokens;
}

// Whether a type could end at this token, as in `double`, `Line&` and `std::vector<Line>`.
bool ends_type(const Tokens& tokens, std::size_t i) {
    const Token& token = tokens[i];
    if (is_among(token.text, " & * > ")) {
        const std::string& last = tokens[i - 1].text;
        return !token.spaced &&
               (ends_type(tokens, i - 1) ||
                (token.text == ">" && (last == ")" || is_word_character(last[0]))));
    }
    return token.kind != Token::Kind::other || is_among(token.text, type_keywords);
}

// How far a top-level definition has got.
struct Scope {
    std::vector<std::size_t> open; // The brackets not yet closed, other than namespaces'.
    std::string owner;
    bool in_type = false;
    bool in_enum = false;
};

// Finds out whether the name at `i` is being declared, and as what.
void classify(Tokens& tokens, std::size_t i, Scope& scope) {
    const auto text = [&](std::size_t k) -> const std::string& { return tokens[k].text; };
    Token& token = tokens[i];
    token.owner = scope.owner;
    if (scope.open.empty() && text(i + 1) == "(" && std::isupper(token.text[0]) != 0 &&
        contains(token.text, "::")) { // A member function.
        scope.owner = token.text.substr(0, token.text.rfind("::"));
    }
    const bool after_type = token.spaced && ends_type(tokens, i - 1) &&
                            is_among(text(i + 1), " = ; , : ( ) [ { > final ");
    // No type stands before it in `auto [a, b]`, `[a = 0]`, `double a = 0, b = 0` or an enum.
    const std::size_t bracket = scope.open.empty() ? i : scope.open.back();
    const bool binding =
        text(bracket) == "[" &&
        (text(bracket - 1) == "auto" || text(bracket - 2) + text(bracket - 1) == "auto&");
    const bool initialised = text(i + 1) == "=" && text(i + 2) != "=" && text(i - 1) != "{";
    const bool in_list =
        is_among(text(i - 1), " [ { , ") && (binding || scope.in_enum || initialised);
    if (!after_type && !in_list) {
        return;
    }
    std::size_t type = i - 1;
    while (is_among(text(type), " & * > ")) {
        --type;
    }
    token.type = unqualified(text(type));
    const bool names_type = is_among(text(i - 1), " struct class enum typename ");
    const bool template_parameter = names_type && is_among(text(i - 2), " < , ");
    const bool local = template_parameter || scope.open.size() > (scope.in_type ? 1U : 0U);
    token.kind = local ? Token::Kind::local : Token::Kind::definition;
    if (names_type && !local && scope.open.empty()) {
        scope = {{}, token.text, true, text(i - 1) == "enum" || text(i - 2) == "enum"};
    }
}

} // namespace

Tokens tokens_of(const std::string& html) {
    Tokens tokens = split_into_tokens(html);
    Scope scope;
    std::string space;
    for (std::size_t i = 2; i + 2 < tokens.size(); ++i) {
        Token& token = tokens[i];
        if (tokens[i - 1].text == "namespace") { // Its name, or the brace of one without.
            space = token.kind == Token::Kind::use ? unqualified(token.text) : space;
            token.kind = Token::Kind::other;
        } else if (token.kind == Token::Kind::use) {
            token.space = space;
            classify(tokens, i, scope);
        } else if (is_among(token.text, " ( [ { ") && tokens[i - 2].text != "namespace") {
            scope.open.push_back(i);
        } else if (is_among(token.text, " ) ] } ") && !scope.open.empty()) {
            token.opener = scope.open.back();
            scope.open.pop_back();
        }
        token.ends_scope = scope.open.empty() && is_among(token.text, " ; } ");
        if (token.ends_scope) {
            scope = {};
        }
    }
    return tokens;
}

std::string unqualified(const std::string& name) {
    return name.substr(name.rfind(':') + 1);
}

} // namespace weave
