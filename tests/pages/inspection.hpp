// The page check: everything that a reader could find broken in a book.
#pragma once

#include "browser.hpp"

namespace regress::test {

// Opens a page, gives it the functions of inspection.js, and waits for its formulas.
void open_page(Browser& browser, const std::filesystem::path& file);

// The same for the page to which a script leads: by a link, Back or a reload.
void leave_page(Browser& browser, const std::string& script);

// Opens every page in the folder, and returns its faults, each as "page.html: kind: detail".
std::vector<std::string> inspect_book(Browser& browser, const std::filesystem::path& folder);

} // namespace regress::test
