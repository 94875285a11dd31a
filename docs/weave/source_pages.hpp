// The pages that list source files whole, a page for each folder.
#pragma once

#include "page.hpp"

namespace weave {

// The ID of the page for a folder, named as in `learning` or `10_your_data/fit`.
std::string source_page_id(const std::string& folder);

// The page for `root / folder`: its README.md, then its C++ files other than `but`.
Page source_page(const std::filesystem::path& root, const std::string& folder,
                 const std::filesystem::path& but = {});

// The folders of a chapter, its own first, that hold a README.md or C++ besides its page and
// exercises. They are named from chapters/.
std::vector<std::string> source_folders(const std::filesystem::path& chapter_page);

// The line of links from a chapter's page to those files.
std::string other_files_html(const std::filesystem::path& chapter_page, const Catalogue& words);

} // namespace weave
