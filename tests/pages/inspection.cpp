#include "inspection.hpp"

#include <regress/support/files.hpp>
#include <support/places.hpp>

#include <catalogue.hpp>

#include <set>

namespace regress::test {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t size_limit = 25'000'000; // Without the figures' Chinese copies.

void equip(Browser& browser) {
    browser.evaluate(read_file(source_folder() / "tests/pages/inspection.js"));
    browser.evaluate("inspection.typeset()");
}

} // namespace

void open_page(Browser& browser, const fs::path& file) {
    browser.open(file);
    equip(browser);
}

void leave_page(Browser& browser, const std::string& script) {
    browser.evaluate_and_load(script);
    equip(browser);
}

std::vector<std::string> inspect_book(Browser& browser, const fs::path& folder) {
    std::set<std::string> pages;
    std::set<std::string> targets; // Files, and pages with an anchor.
    std::uintmax_t size = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            const std::string name = entry.path().lexically_relative(folder);
            size += name.rfind("figures/zh/", 0) == 0 ? 0 : entry.file_size();
            targets.insert(name);
            if (entry.path().extension() == ".html") {
                pages.insert(name);
            }
        }
    }

    std::vector<std::string> faults;
    const auto report = [&](const std::string& page, const std::string& fault) {
        faults.push_back(page + ": " + fault);
    };
    if (size > size_limit) {
        report("the book", "too large: " + std::to_string(size) + " bytes");
    }
    std::vector<std::pair<std::string, std::string>> links;
    for (const std::string& page : pages) {
        const auto ask = [&](const std::string& question) {
            return exercises::lines_of(
                browser.evaluate("inspection.lines('" + question + "')"));
        };
        const auto check = [&](const std::string& question) {
            for (const std::string& fault : ask(question)) {
                report(page, fault);
            }
        };
        browser.set_width(360);
        open_page(browser, folder / page);
        for (const char* question : {"formulas", "images", "sliders", "search"}) {
            check(question);
        }
        for (const int width : {360, 390, 1280}) {
            browser.set_width(width);
            for (const char* question : {"overflow", "clipping", "buttons"}) {
                check(question);
            }
        }
        for (const std::string& anchor : ask("anchors")) {
            targets.insert(page + anchor);
        }
        for (const std::string& link : ask("links")) {
            const fs::path beside = fs::path(page).replace_filename(link).lexically_normal();
            links.emplace_back(page, link[0] == '#' ? page + link : beside.string());
        }
        for (const std::string& complaint : browser.take_complaints()) {
            report(page, complaint);
        }
    }
    for (const auto& [page, link] : links) {
        if (targets.count(link) == 0) {
            report(page, "dead link: " + link);
        }
    }
    return faults;
}

} // namespace regress::test
