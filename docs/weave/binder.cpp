#include "binder.hpp"

#include "page.hpp"

namespace weave {
namespace {

// Each page goes to Doxygen as HTML, so that no text passes through its markup. Of what it writes,
// only the theme and that body are kept: all else differs from one version to the next.
void render(Documents& documents, const fs::path& work) {
    std::string dox;
    for (const Document& document : documents) {
        const std::string file = document.id + ".html";
        const std::string command = file == "index.html" ? "@mainpage" : "@page " + document.id;
        regress::write_file(work / file, "<!--body-->" + document.html + "<!--body-->");
        dox += fmt::format("/** {} Title\n@htmlinclude[block] {}\n*/\n", command, file);
    }
    regress::write_file(work / "pages.dox", dox);
    run_doxygen("theme/Doxyfile", work);
    for (Document& document : documents) {
        const Texts parts =
            split(regress::read_file(work / "html" / (document.id + ".html")), "<!--body-->");
        document.html = before(parts.at(0), "</h1>") + "</h1>\n" + document.lead +
                        R"(<div class="contents"><div class="textblock">)" + parts.at(1) +
                        "</div></div>" + parts.at(2).substr(parts[2].find("</main>"));
    }
}

// Checks that no two pages share an ID, and that each @ref has its target.
void check_links(const Documents& documents, bool preview) {
    std::map<std::string, const std::string&> pages;
    for (const Document& document : documents) {
        if (!pages.emplace(document.id, document.html).second) {
            throw regress::Error("two pages have the ID '" + document.id + "'");
        }
    }
    for (const Document& document : documents) {
        for (const auto& [target, place] : document.links) {
            const auto page = pages.find(before(target, "#"));
            const bool absent = page == pages.end();
            const std::string id = " id=\"" + between(target, "#", "#") + "\"";
            if (absent ? !preview : contains(target, "#") && !contains(page->second, id)) {
                const char* fault = absent ? "there is no page" : "the page has no section";
                throw regress::Error(fmt::format("{}: {} '{}'", place, fault, target));
            }
        }
    }
}

} // namespace

void bind_book(const Binding& binding, const fs::path& book) {
    const fs::path work = book.parent_path();
    const bool preview = binding.library.empty();
    const fs::path library = preview ? work / "none" : fs::absolute(binding.library);
    const fs::path catalogues = binding.theme / "../translations/zh";
    const Catalogue words = read_catalogue(catalogues / "interface.po");
    fs::copy(binding.theme, work / "theme");
    fs::copy(binding.assets, book, whole_folder);
    fs::copy(binding.theme / "static", book, whole_folder);
    Documents documents;
    for (const std::string& page : binding.pages) {
        const fs::path woven = page.substr(page.find('=') + 1);
        documents.emplace_back(read_woven(woven)).part = before(page, "=");
        fs::copy(woven / "figures", book / "figures", whole_folder);
    }
    const auto sources = preview ? Documents{} : source_pages(documents, library, words);
    const auto first_source = documents.insert(documents.end(), sources.begin(), sources.end());
    Code code = read_code(documents, library, work);
    for (Document& page : documents) {
        define_tabulated(page, code);
    }
    for (Document& page : documents) {
        add_listings(page, code);
    }
    const Documents reference = preview ? Documents{} : reference_pages(library, code);
    documents.insert(first_source, reference.begin(), reference.end());
    for (Document& page : documents) {
        link_names(page, code);
    }
    check_links(documents, preview);
    render(documents, work);
    fs::copy(work / "html/doxygen.css", book);
    write_editions(documents, book, words, catalogues / "shown");
}

} // namespace weave
