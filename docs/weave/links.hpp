// Links the names in listings to their definitions, by a rule over the tokens alone.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace weave {

struct Definition {
    std::string
        address;      // PAGE.html#ANCHOR, or empty for a name that could mean several things.
    std::string type; // The type that it has or returns, which tells whose members follow it.
    std::string owner = {}; // For `::b`, the type whose member it is.
};

// By name: `predict`, `std::max`, `Line::b`, `::b` for the member b of whichever type has one, and
// `.size` for a member of the standard library's and uBLAS's types.
using Definitions = std::map<std::string, Definition>;

// Adds `name`, which belongs to the type `owner` unless that is empty.
void define(Definitions& definitions, const std::string& owner, const std::string& name,
            const Definition& definition);

// The anchor of a name that a listing defines below the heading with the anchor `section`.
std::string anchor_of(const std::string& section, const std::string& name);

// Gives each definition in the listings of the page `id` an anchor, and returns them all. A name
// that is used becomes a link, unless it is local: to the page's last definition of it so far, or
// else to that in the first of `scopes` to have one.
Definitions link_listings(std::string& html, const std::string& id,
                          const std::vector<const Definitions*>& scopes);

// The same for the declarations on a page of the reference, which have their anchors already.
void link_declarations(std::string& html, const std::vector<const Definitions*>& scopes);

// Gives an anchor to each name in the first column of the page's @names tables, and adds them.
void define_tabulated(Definitions& definitions, std::string& html, const std::string& id);

} // namespace weave
