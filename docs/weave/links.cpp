#include "links.hpp"

#include "tokens.hpp"
#include "translation.hpp"

#include <fmt/format.h>

#include <set>

namespace weave {
namespace {

// What the name at `i` means.
Definition resolve(const Tokens& tokens, std::size_t i, const Definitions& locals,
                   const Definitions& known) {
    const Token& token = tokens[i];
    const bool after_dot = tokens[i - 1].text == ".";
    const std::string last_two = tokens[i - 2].text + tokens[i - 1].text;
    const bool member = after_dot || last_two == "->" || last_two == "::";
    if (!member && locals.count(token.text) != 0) {
        return locals.at(token.text);
    }
    const std::string& owner = member ? tokens[after_dot ? i - 2 : i - 3].type : token.owner;
    const std::string name =
        replace_all(replace_all(token.text, "regress::", ""), "ublas::", "");
    const std::string owned = full_name(owner.empty() ? "?" : owner, name);
    for (const std::string& key :
         member ? Texts{owned, "." + name, "::" + name} : Texts{owned, name}) {
        if (const auto found = known.find(key); found != known.end()) {
            return found->second;
        }
    }
    return {};
}

// One listing with its links. `define` gives the HTML of a name that it defines, or nothing.
std::string link_listing(const std::string& html, const Definitions& known,
                         const std::function<std::string(const Token&)>& define) {
    Tokens tokens = tokens_of(html);
    Definitions locals;
    std::string linked;
    std::size_t copied = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        Token& token = tokens[i];
        std::string marked;
        if (token.kind == Token::Kind::use) {
            const Definition found = resolve(tokens, i, locals, known);
            token.type = found.type;
            if (!found.address.empty()) {
                marked = fmt::format(R"(<a class="code" href="{}">{}</a>)", found.address,
                                     token.text);
            }
        } else if (token.kind == Token::Kind::definition) {
            marked = define(token);
        } else if (token.opener > 0) {
            token.type = tokens[token.opener - 1].type; // Of f(x), or of an element.
        }
        // A type uses its own members without a link.
        const bool member = token.kind == Token::Kind::definition && !token.owner.empty();
        if (token.kind == Token::Kind::local || member) {
            locals[token.text] = {"", token.type};
        } else if (token.ends_scope) {
            locals.clear();
        }
        if (!marked.empty()) {
            linked += html.substr(copied, token.at - copied) + marked;
            copied = token.at + token.text.size();
        }
    }
    return linked + html.substr(copied);
}

// Defines the names in the first column of some tables, and returns those with their anchors.
std::string with_anchors(const std::string& tables, const std::string& id, Definitions& known) {
    const auto define = [&](const std::string& code) {
        // `v.size()` defines .size, and `std::vector<T>` defines std::vector.
        std::string name = strip_tags(code);
        name = name.substr(0, name.find_first_of("(& "));
        name = name.substr(contains(name, ".") ? name.find('.') : 0);
        const std::string anchor = anchor_of("name", name);
        const bool first = known.insert({name, {id + ".html#" + anchor, ""}}).second;
        return fmt::format("<code{}>{}</code>", first ? " id=\"" + anchor + "\"" : "", code);
    };
    return rewrite_inside(tables, "<tr><td>", "</td>", [&](const std::string& cell) {
        return rewrite(cell, "<code>", "</code>", define);
    });
}

} // namespace

void overlay(Definitions& known, const Definitions& nearer) {
    for (const auto& [key, definition] : nearer) {
        Definition& entry = known.try_emplace(key, definition).first->second;
        entry = key[0] == ':' && entry.owner != definition.owner ? Definition{} : definition;
    }
}

std::string full_name(const std::string& owner, const std::string& name) {
    return owner.empty() ? name : owner + "::" + name;
}

std::string anchor_of(const std::string& section, const std::string& name) {
    return section + "." + replace_all(name, "::", ".");
}

std::string link_listings(const std::string& html, const std::string& id, Definitions& known) {
    std::string section = "start";
    std::set<std::string> anchors; // Of several overloads, the first has the anchor.
    const auto define = [&](const Token& token) {
        const std::string name = full_name(token.owner, token.text);
        const std::string anchor = anchor_of(section, name);
        const Definition definition{id + ".html#" + anchor, token.type, token.owner};
        overlay(known, {{name, definition},
                        {full_name(token.space, name), definition},
                        {token.owner.empty() ? name : "::" + token.text, definition}});
        return anchors.insert(anchor).second
                   ? fmt::format("<span id=\"{}\">{}</span>", anchor, token.text)
                   : "";
    };
    const std::string heading = "<h2 id=\"";
    Texts parts = split(html, heading);
    for (std::string& part : parts) {
        section = &part == &parts.front() ? section : before(part, "\"");
        part = rewrite_inside(part, listing_open, listing_close, [&](const std::string& code) {
            return link_listing(code, known, define);
        });
    }
    return join(parts, heading);
}

std::string link_declarations(const std::string& html, const Definitions& known) {
    return rewrite_inside(html, "<div class=\"declaration\">", "</div>",
                          [&](const std::string& code) {
                              return link_listing(code, known, [](const Token&) { return ""; });
                          });
}

std::string define_tabulated(const std::string& html, const std::string& id,
                             Definitions& known) {
    return rewrite_inside(html, "<div class=\"names\">", "<!--names-->",
                          [&](const std::string& tables) {
                              Definitions so_far = known; // Each edition needs the anchors.
                              return bilingual(with_anchors(in_english(tables), id, known),
                                               with_anchors(in_chinese(tables), id, so_far));
                          });
}

} // namespace weave
