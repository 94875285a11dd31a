// The library's reference, made from what Doxygen's XML says of the headers.
#pragma once

#include "links.hpp"
#include "page.hpp"

namespace weave {

struct Reference {
    std::vector<Page> pages; // The list of headers, then a page for each.
    Definitions definitions;
};

// A function's entry holds <!--source:TARGET TARGET-->, where the first target that exists is to
// become the link to its code.
Reference make_reference(const std::filesystem::path& library,
                         const std::filesystem::path& work);

} // namespace weave
