#include "binder.hpp"

#include "page.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace weave {
namespace {

// A page for Doxygen: its title, and the commands that include its body.
constexpr const char* dox = "/** {}\n@htmlonly[block]\n<!--body-->\n@endhtmlonly\n"
                            "{}@htmlonly[block]\n<!--/body-->\n@endhtmlonly\n*/\n";

const Document* page_of(const Documents& documents, const std::string& target) {
    const std::string id = before(target, "#");
    const auto found =
        std::find_if(documents.begin(), documents.end(),
                     [&](const Document& document) { return document.id == id; });
    return found == documents.end() ? nullptr : &*found;
}

// Whether there is such an ID or ID#anchor.
bool is_in(const Documents& documents, const std::string& target) {
    const Document* page = page_of(documents, target);
    return page != nullptr &&
           (!contains(target, "#") ||
            contains(page->html, " id=\"" + between(target, "#", "#") + "\""));
}

// Adds the reference, and the pages that list the library's and the chapters' files.
void add_library(Documents& documents, const fs::path& library, const Catalogue& words) {
    Documents more = reference_pages(library);
    for (const char* layer : {"learning", "data"}) {
        if (fs::exists(library / layer)) {
            more.push_back(source_page(library, layer));
        }
    }
    for (Document& document : documents) {
        const fs::path folder = document.source.parent_path();
        if (document.source.extension() == ".cpp" &&
            folder.parent_path().filename() == "chapters") {
            document.folder = folder.filename();
            const Documents sources = chapter_source_pages(document, words);
            more.insert(more.end(), sources.begin(), sources.end());
        }
    }
    documents.insert(documents.end(), more.begin(), more.end());
}

// Doxygen reads a .dox file, which includes the pieces of HTML and C++ beside it, so that no text
// ever passes through Doxygen's own markup.
void write_for_doxygen(const Document& document, const fs::path& input) {
    const Texts pieces = split(document.html, listing_mark);
    std::string includes;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const bool is_code = i % 2 == 1;
        const std::string file =
            document.id + "-" + std::to_string(i) + (is_code ? ".cpp" : ".html");
        if (!pieces[i].empty()) {
            regress::write_file(input / file, pieces[i]);
            includes += (is_code ? "@include " : "@htmlinclude[block] ") + file + "\n";
        }
    }
    const std::string& id = document.id;
    regress::write_file(
        input / (id + ".dox"),
        fmt::format(dox, id == "index" ? "@mainpage" : "@page " + id + " " + id, includes));
}

// Of what Doxygen writes, only the theme and the page's own body are kept: all that it puts
// around the body differs from one version to the next.
void render(Documents& documents, const fs::path& work) {
    regress::make_folder(work / "input");
    for (const Document& document : documents) {
        if (page_of(documents, document.id) != &document) {
            throw regress::Error("two pages have the ID '" + document.id + "'");
        }
        write_for_doxygen(document, work / "input");
    }
    const regress::Finished doxygen = regress::run_process({"doxygen", "theme/Doxyfile"}, work);
    if (doxygen.status != 0 || !doxygen.err.empty()) {
        throw regress::Error("Doxygen objects:\n" + trim_copy(doxygen.err));
    }
    for (Document& document : documents) {
        const std::size_t listings =
            stretches(document.html, listing_mark, listing_mark).size();
        document.html = regress::read_file(work / "html" / (document.id + ".html"));
        patch(document, "</h1>", "<!--body-->",
              "</h1>\n" + document.lead + R"(<div class="contents"><div class="textblock">)");
        patch(document, "<!--/body-->", "</main>", "</div></div></main>");
        if (stretches(document.html, listing_open, listing_close).size() != listings) {
            throw regress::Error("this Doxygen has not written each listing of " + document.id +
                                 ".html as a " + listing_open);
        }
    }
}

// The definitions of the pages that `chosen` accepts hide those known, the first page's winning.
void overlay_pages(Definitions& known, const Documents& documents,
                   const std::function<bool(const Document&)>& chosen) {
    for (auto page = documents.rbegin(); page != documents.rend(); ++page) {
        if (chosen(*page)) {
            overlay(known, page->defined);
        }
    }
}

// What a name means that the page has not defined so far, from the farthest source to the nearest.
Definitions known_to(const Document& page, const Documents& documents,
                     const Definitions& library) {
    const auto in_chapter = [&](const Document& other) {
        return !page.folder.empty() && before(other.folder, "/") == before(page.folder, "/");
    };
    Definitions known;
    // The library's layers serve a listing that quotes one of their files.
    overlay_pages(known, documents, [](const Document& other) {
        return other.part == "Source" && other.folder.empty();
    });
    overlay_pages(known, documents, in_chapter);
    overlay(known, page.defined);
    overlay(known, library);
    // A chapter's files see one another first: those beside its page, or else those in its folders.
    overlay_pages(known, documents, [&](const Document& other) {
        return page.part == "Source" && in_chapter(other) &&
               contains(other.folder, "/") == contains(page.folder, "/");
    });
    return known;
}

// The library's comments hold formulas, which a listing should show typeset.
std::string with_formulas(const std::string& comment) {
    return rewrite(comment, "@f$", "@f$", formula_html);
}

void link_names(Documents& documents) {
    Definitions library; // And the names that the @names tables explain.
    overlay_pages(library, documents,
                  [](const Document& page) { return page.part == "Reference"; });
    for (Document& page : documents) {
        page.html = define_tabulated(page.html, page.id, library);
        link_listings(page.html, page.id, page.defined); // Only to learn what it defines.
    }
    for (Document& page : documents) {
        if (contains(page.html, listing_open)) {
            Definitions known = known_to(page, documents, library);
            page.html = link_listings(page.html, page.id, known);
        }
        page.html = link_declarations(page.html, library);
        page.html =
            rewrite_inside(page.html, "<span class=\"comment\">", "</span>", with_formulas);
    }
    // A function leads to its own anchor in the source, or else to its file, if that is listed.
    for (Document& page : documents) {
        page.html = rewrite(page.html, "<!--source:", "-->", [&](const std::string& exact) {
            const std::string target = is_in(documents, exact) ? exact : before(exact, ".");
            return is_in(documents, target)
                       ? "<a href=\"ref:" + target + R"(" class="source">source</a>)"
                       : "";
        });
    }
}

void check_links(const Documents& documents, bool preview) {
    for (const Document& document : documents) {
        for (const auto& [target, place] : document.links) {
            const bool has_page = page_of(documents, target) != nullptr;
            if (has_page ? !is_in(documents, target) : !preview) {
                const char* fault = has_page ? "the page has no section" : "there is no page";
                throw regress::Error(fmt::format("{}: {} '{}'", place, fault, target));
            }
        }
    }
}

} // namespace

void patch(Document& document, const std::string& open, const std::string& close,
           const std::string& replacement) {
    const std::size_t start = document.html.find(open);
    const std::size_t end =
        start == none ? none : document.html.find(close, start + open.size());
    if (end == none) {
        throw regress::Error(document.id +
                             ".html, as Doxygen wrote it from the theme, has no " + open +
                             (close.empty() ? "" : " followed by " + close));
    }
    document.html.replace(start, end + close.size() - start, replacement);
}

void bind_book(const Binding& binding, const fs::path& book) {
    const fs::path work = book.parent_path();
    const bool preview = binding.library.empty();
    const Catalogue words = read_catalogue(binding.theme / "../translations/zh/interface.po");
    fs::copy(binding.theme, work / "theme");
    fs::copy(binding.assets, book, whole_folder);
    fs::copy(binding.theme / "static", book, whole_folder);
    Documents documents;
    for (const std::string& page : binding.pages) {
        const fs::path woven = page.substr(page.find('=') + 1);
        documents.emplace_back(read_woven(woven)).part = before(page, "=");
        fs::copy(woven / "figures", book / "figures", whole_folder);
    }
    if (!preview) {
        add_library(documents, binding.library, words);
    }
    render(documents, work);
    fs::copy(work / "html/doxygen.css", book);
    link_names(documents);
    check_links(documents, preview);
    write_editions(documents, book, words);
}

} // namespace weave
