#include "links.hpp"

#include "text.hpp"
#include "tokens.hpp"
#include "translation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace weave {
namespace {

class Linker {
public:
    Linker(std::string id, std::vector<const Definitions*> scopes)
        : id_(std::move(id)), scopes_(std::move(scopes)) {}

    [[nodiscard]] const Definitions& defined() const { return defined_; }

    // With no `section` to name their anchors, the listing's definitions count as local.
    std::string link(const std::string& html, const std::string& section) {
        std::vector<Token> tokens = tokens_of(html);
        std::string linked;
        std::size_t copied = 0;
        locals_.clear();
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            Token& token = tokens[i];
            std::string marked;
            if (token.kind == Token::Kind::use) {
                const Definition found = resolve(tokens, i);
                token.type = found.type;
                if (!found.address.empty()) {
                    marked = fmt::format("<a class=\"code\" href=\"{}\">{}</a>", found.address,
                                         token.text);
                }
            } else if (token.kind == Token::Kind::definition && !section.empty()) {
                marked = add_definition(token, section);
            } else if (token.kind != Token::Kind::other) {
                locals_[token.text] = {"", token.type};
            } else if (token.opener > 0) {
                token.type = tokens[token.opener - 1].type; // Of f(x), or of an element.
            }
            if (token.ends_scope) {
                locals_.clear();
            }
            if (!marked.empty()) {
                linked += html.substr(copied, token.at - copied) + marked;
                copied = token.at + token.text.size();
            }
        }
        return linked + html.substr(copied);
    }

private:
    // Returns the name with its anchor, unless an overload has that.
    std::string add_definition(const Token& token, const std::string& section) {
        const std::string name =
            token.owner.empty() ? token.text : token.owner + "::" + token.text;
        const std::string anchor = anchor_of(section, name);
        const Definition definition{id_ + ".html#" + anchor, token.type};
        define(defined_, token.owner, token.text, definition);
        if (!token.space.empty()) {
            defined_[token.space + "::" + name] = definition;
        }
        if (!token.owner.empty()) {
            locals_[token.text] = {"", token.type}; // Its own type uses it without a link.
        }
        return anchors_.insert(anchor).second
                   ? fmt::format("<span id=\"{}\">{}</span>", anchor, token.text)
                   : "";
    }

    // What each scope has under this name, the nearest first.
    [[nodiscard]] std::vector<Definition> meanings(const std::string& name) const {
        std::vector<Definition> found;
        for (std::size_t i = 0; i <= scopes_.size(); ++i) {
            const Definitions& scope = i == 0 ? defined_ : *scopes_[i - 1];
            if (const auto entry = scope.find(name); entry != scope.end()) {
                found.push_back(entry->second);
            }
        }
        return found;
    }

    [[nodiscard]] Definition resolve(const std::vector<Token>& tokens, std::size_t i) const {
        const Token& token = tokens[i];
        const std::string before = tokens[i - 2].text + tokens[i - 1].text;
        const bool member = tokens[i - 1].text == "." || before == "->" || before == "::";
        if (!member && locals_.count(token.text) != 0) {
            return locals_.at(token.text);
        }
        const std::string& owner =
            member ? tokens[tokens[i - 1].text == "." ? i - 2 : i - 3].type : token.owner;
        std::string name = token.text;
        for (const char* assumed : {"regress::", "ublas::"}) {
            name = replace_all(name, assumed, "");
        }
        for (const std::string& key : {fmt::format("{}::{}", owner.empty() ? "?" : owner, name),
                                       member ? "." + name : name}) {
            if (const std::vector<Definition> found = meanings(key); !found.empty()) {
                return found.front();
            }
        }
        // A member of we know not what: no link is better than a wrong one.
        const std::vector<Definition> found = meanings("::" + name);
        const auto agrees = [&](const Definition& other) {
            return other.owner == found[0].owner;
        };
        return member && !found.empty() && std::all_of(found.begin(), found.end(), agrees)
                   ? found[0]
                   : Definition{};
    }

    std::string id_;
    std::vector<const Definitions*> scopes_;
    Definitions defined_;
    Definitions locals_;
    std::set<std::string> anchors_;
};

// Defines the names in the first column of some tables, and returns those with their anchors.
std::string with_anchors(Definitions& definitions, const std::string& tables,
                         const std::string& id) {
    const auto define_one = [&](const std::string& code) {
        // `v.size()` defines .size, and `std::vector<T>` defines std::vector.
        std::string name = strip_tags(code);
        name = name.substr(0, name.find_first_of("(& "));
        name = name.substr(contains(name, ".") ? name.find('.') : 0);
        const std::string anchor = anchor_of("name", name);
        const bool first = definitions.insert({name, {id + ".html#" + anchor, ""}}).second;
        return fmt::format("<code{}>{}</code>", first ? " id=\"" + anchor + "\"" : "", code);
    };
    return rewrite_inside(tables, "<tr><td>", "</td>", [&](const std::string& cell) {
        return rewrite(cell, "<code>", "</code>", define_one);
    });
}

} // namespace

void define(Definitions& definitions, const std::string& owner, const std::string& name,
            const Definition& definition) {
    if (owner.empty()) {
        definitions[name] = definition;
        return;
    }
    const bool first_owner = definitions.count("::" + name) == 0;
    if (definitions.insert_or_assign(owner + "::" + name, definition).second) {
        definitions["::" + name] =
            first_owner ? Definition{definition.address, definition.type, owner} : Definition{};
    }
}

std::string anchor_of(const std::string& section, const std::string& name) {
    return section + "." + replace_all(name, "::", ".");
}

Definitions link_listings(std::string& html, const std::string& id,
                          const std::vector<const Definitions*>& scopes) {
    Linker linker(id, scopes);
    const std::string heading = "<h2 id=\"";
    std::string linked;
    for (std::size_t at = 0, end = 0; at < html.size(); at = end) {
        end = std::min(html.find(heading, at + 1), html.size());
        const std::string_view part = std::string_view(html).substr(at, end - at);
        const std::string section = at == 0 ? "start" : between(part, heading, "\"");
        linked +=
            rewrite_inside(part, listing_open, listing_close,
                           [&](const std::string& code) { return linker.link(code, section); });
    }
    html = linked;
    return linker.defined();
}

void link_declarations(std::string& html, const std::vector<const Definitions*>& scopes) {
    Linker linker("", scopes);
    html = rewrite_inside(html, "<div class=\"declaration\">", "</div>",
                          [&](const std::string& code) { return linker.link(code, ""); });
}

void define_tabulated(Definitions& definitions, std::string& html, const std::string& id) {
    html = rewrite_inside(
        html, "<div class=\"names\">", "<!--names-->", [&](const std::string& tables) {
            Definitions so_far = definitions; // Each edition needs the anchors.
            return bilingual(with_anchors(definitions, in_english(tables), id),
                             with_anchors(so_far, in_chinese(tables), id));
        });
}

} // namespace weave
