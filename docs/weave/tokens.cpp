#include "tokens.hpp"

#include "text.hpp"

namespace weave {
namespace {

using Tokens = std::vector<Token>;

// The keywords that a declared name may follow, and the rest.
constexpr std::string_view type_keywords = " auto bool char class double enum float int long "
                                           "short struct typename unsigned using void ";
constexpr std::string_view other_keywords =
    " break case catch const constexpr continue decltype default delete do else explicit false "
    "final for friend if inline mutable namespace new noexcept nullptr operator override "
    "private "
    "protected public return sizeof static static_cast switch template this throw true try "
    "virtual while ";

bool is_among(const std::string& word, std::string_view words) {
    return contains(words, " " + word + " ");
}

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
    for (std::size_t at = 0, end = 0, last = 0; at < html.size(); at = end) {
        end = at + 1;
        if (html[at] == '<') {
            end = markup_end(html, at);
        } else if (html[at] != ' ' && html[at] != '\n') {
            while (word_at(at) &&
                   (word_at(end) || (html.compare(end, 2, "::") == 0 && word_at(end + 2)))) {
                end += word_at(end) ? 1U : 2U;
            }
            Token token{html.substr(at, end - at), at};
            if (html[at] == '&') {
                end = html.find(';', at) + 1;
                token.text = html[at + 1] == 'l' ? "<" : html[at + 1] == 'g' ? ">" : "&";
            } else if (word_at(at) && std::isdigit(html[at]) == 0 &&
                       !is_among(token.text, type_keywords) &&
                       !is_among(token.text, other_keywords)) {
                token.kind = Token::Kind::use;
            }
            token.spaced = !strip_tags(std::string_view(html).substr(last, at - last)).empty();
            tokens.push_back(token);
            last = end;
        }
    }
    tokens.insert(tokens.end(), 2, Token{";"});
    return tokens;
}

// Whether a type could end at this token, as in `double`, `Line&` and `std::vector<Line>`.
bool ends_type(const Tokens& tokens, std::size_t i) {
    const Token& token = tokens[i];
    if (is_among(token.text, " & * > ")) {
        const std::string& before = tokens[i - 1].text;
        return !token.spaced &&
               (ends_type(tokens, i - 1) ||
                (token.text == ">" && (before == ")" || is_word_character(before[0]))));
    }
    return token.kind != Token::Kind::other || is_among(token.text, type_keywords);
}

// Walks through a listing, and marks the names that it declares.
class DeclarationFinder {
public:
    explicit DeclarationFinder(Tokens& tokens) : tokens_(tokens) {}

    void visit(std::size_t i) {
        Token& token = tokens_[i];
        if (text(i - 1) == "namespace") {
            space_ = token.kind == Token::Kind::use ? unqualified(token.text) : space_;
            token.kind = Token::Kind::other;
        } else if (token.kind == Token::Kind::use) {
            classify(i);
        }
        const bool namespace_brace = text(i - 1) == "namespace" || text(i - 2) == "namespace";
        if (is_among(token.text, " ( [ { ") && !namespace_brace) {
            open_.push_back(i);
        } else if (is_among(token.text, " ) ] } ") && !open_.empty()) {
            token.opener = open_.back();
            open_.pop_back();
        }
        token.ends_scope = open_.empty() && is_among(token.text, " ; } ");
        if (token.ends_scope) {
            owner_.clear();
            in_type_ = in_enum_ = false;
        }
    }

private:
    [[nodiscard]] const std::string& text(std::size_t i) const { return tokens_[i].text; }

    // Whether the name is declared with no type before it: in `auto [a, b]`, `[a = 0]`,
    // `double a = 0, b = 0` or an enumeration.
    [[nodiscard]] bool declared_in_list(std::size_t i) const {
        const std::size_t bracket = open_.empty() ? i : open_.back();
        const bool binding =
            text(bracket) == "[" &&
            (text(bracket - 1) == "auto" || text(bracket - 2) + text(bracket - 1) == "auto&");
        const bool initialised = text(i + 1) == "=" && text(i + 2) != "=";
        return is_among(text(i - 1), " [ { , ") &&
               (binding || in_enum_ || (initialised && text(i - 1) != "{"));
    }

    void classify(std::size_t i) {
        Token& token = tokens_[i];
        token.owner = owner_;
        token.space = space_;
        const bool member_function = open_.empty() && text(i + 1) == "(" &&
                                     std::isupper(token.text[0]) != 0 &&
                                     contains(token.text, "::");
        if (member_function) {
            owner_ = token.text.substr(0, token.text.rfind("::"));
        }
        const bool after_type = token.spaced && ends_type(tokens_, i - 1) &&
                                is_among(text(i + 1), " = ; , : ( ) [ { > final ");
        if (!after_type && !declared_in_list(i)) {
            return;
        }
        std::size_t type = i - 1;
        while (is_among(text(type), " & * > ")) {
            --type;
        }
        token.type = unqualified(text(type));
        const bool names_type = is_among(text(i - 1), " struct class enum typename ");
        const bool template_parameter = names_type && is_among(text(i - 2), " < , ");
        const bool local = template_parameter || open_.size() > (in_type_ ? 1U : 0U);
        token.kind = local ? Token::Kind::local : Token::Kind::definition;
        if (names_type && !local && open_.empty()) {
            owner_ = token.text;
            in_type_ = true;
            in_enum_ = text(i - 1) == "enum" || text(i - 2) == "enum";
        }
    }

    Tokens& tokens_;
    std::vector<std::size_t> open_; // The brackets not yet closed, other than namespaces'.
    std::string space_;
    std::string owner_;
    bool in_type_ = false;
    bool in_enum_ = false;
};

} // namespace

std::vector<Token> tokens_of(const std::string& html) {
    Tokens tokens = split_into_tokens(html);
    DeclarationFinder finder(tokens);
    for (std::size_t i = 2; i + 2 < tokens.size(); ++i) {
        finder.visit(i);
    }
    return tokens;
}

std::string unqualified(const std::string& name) {
    return name.substr(name.rfind(':') + 1);
}

} // namespace weave
