// Links the names in listings to their definitions, by a rule over the tokens alone.
#pragma once

#include <map>
#include <string>

namespace weave {

struct Definition {
    std::string address; // PAGE.html#ANCHOR, or empty if the name could mean several things.
    std::string type; // The type that it has or returns, which tells whose members follow it.
    std::string owner = {}; // The type whose member it is.
};

// By name: `predict`, `std::max`, `Line::b`, `::b` for the member b of whichever type has one, and
// `.size` for a member of the standard library's and uBLAS's types.
using Definitions = std::map<std::string, Definition>;

// Adds definitions that hide those known so far. But `::b` means nothing once two types have a b:
// no link is better than a wrong one.
void overlay(Definitions& known, const Definitions& nearer);

// `Line::b` for the member `b` of `Line`, and the name alone if it has no owner.
std::string full_name(const std::string& owner, const std::string& name);

// The anchor of a name that is defined below the heading with the anchor `section`.
std::string anchor_of(const std::string& section, const std::string& name);

// Gives each definition in the listings of the page `id` an anchor, and adds it to those `known`.
// A name that is used becomes a link to what is known of it by then, unless it is local.
std::string link_listings(const std::string& html, const std::string& id, Definitions& known);

// The same for the declarations on a page of the reference, which have their anchors already.
std::string link_declarations(const std::string& html, const Definitions& known);

// Gives an anchor to each new name in the first column of the page's @names tables, and adds it.
std::string define_tabulated(const std::string& html, const std::string& id,
                             Definitions& known);

} // namespace weave
