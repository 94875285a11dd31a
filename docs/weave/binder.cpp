#include "binder.hpp"

#include "reference.hpp"
#include "source_pages.hpp"
#include "text.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace weave {
namespace {

namespace fs = std::filesystem;

constexpr auto whole_folder =
    fs::copy_options::recursive | fs::copy_options::overwrite_existing;

// The layers of the library whose source the book lists.
constexpr std::array<const char*, 2> listed_layers{"learning", "data"};

// A link that a page makes with @ref.
struct Link {
    std::string target; // ID or ID#anchor.
    std::string place;
};

bool is_chapter(const Document& document) {
    return document.source.extension() == ".cpp" &&
           document.source.parent_path().parent_path().filename() == "chapters";
}

// The folder in chapters/ that a page comes from, or nothing.
std::string chapter_of(const Document& document) {
    const std::string path = document.source.string() + "/";
    const std::size_t at = path.rfind("/chapters/");
    const bool has_one = is_chapter(document) || (document.part == "Source" && at != none);
    return has_one ? between(path.substr(at), "/chapters/", "/") : "";
}

class Binder {
public:
    Binder(fs::path work, Catalogue words) : work_(std::move(work)), words_(std::move(words)) {
        regress::make_folder(work_ / "input");
    }

    void add(const std::string& part, const fs::path& woven, bool minor = false) {
        const std::vector<std::string> about = read_lines(woven / "about.txt");
        if (find(about.at(0)) != nullptr) {
            throw regress::Error("two pages have the ID '" + about[0] + "'");
        }
        documents_.push_back({part, about[0], about.at(1), "", minor, about.at(2)});
        for (std::size_t i = 3; i < about.size(); ++i) {
            const std::vector<std::string> fields = split(about[i], '\t');
            links_.push_back({fields.at(0), fields.at(1)});
        }
        fs::create_directory_symlink(fs::absolute(woven), work_ / "input" / about[0]);
        fs::copy(woven / "figures", work_ / "book/figures", whole_folder);
    }

    // Adds the reference, and the pages that list the library's and the chapters' files.
    void add_library(const fs::path& library) {
        const std::vector<Document> woven = documents_;
        const Reference reference = make_reference(library, work_);
        library_ = reference.definitions;
        for (const Page& page : reference.pages) {
            add("Reference", page, page.id() != "reference");
        }
        for (const char* layer : listed_layers) {
            if (fs::exists(library / layer)) {
                add("Source", source_page(library, layer), false);
            }
        }
        for (const Document& document : woven) {
            if (is_chapter(document)) {
                const fs::path chapters = document.source.parent_path().parent_path();
                for (const std::string& folder : source_folders(document.source)) {
                    add("Source", source_page(chapters, folder, document.source), true);
                }
            }
        }
    }

    // Of what Doxygen writes, only the theme and the page's own body are kept: all that it puts
    // around the body differs from one version to the next.
    void render(bool with_files) {
        run_doxygen(work_, "Doxyfile");
        fs::copy(work_ / "html/doxygen.css", work_ / "book");
        for (Document& document : documents_) {
            document.html = regress::read_file(work_ / "html" / (document.id + ".html"));
            patch(document, "</h1>", body_open,
                  "</h1>\n" +
                      (with_files && is_chapter(document)
                           ? other_files_html(document.source, words_)
                           : "") +
                      "<div class=\"contents\"><div class=\"textblock\">");
            patch(document, body_close, "</main>", "</div></div></main>");
            const std::string dox =
                regress::read_file(work_ / "input" / document.id / "page.dox");
            if (count(document.html, listing_open, listing_close) !=
                count(dox, "\n@include", " ")) {
                throw regress::Error("this Doxygen has not written each listing of " +
                                     document.id + ".html as a " + listing_open);
            }
        }
    }

    void link_names() {
        std::map<std::string, Definitions> defined;
        for (Document& document : documents_) {
            define_tabulated(library_, document.html, document.id);
            std::string unchanged = document.html;
            defined[document.id] = link_listings(unchanged, document.id, {});
        }
        for (Document& document : documents_) {
            link_listings(document.html, document.id, scopes_of(document, defined));
            link_declarations(document.html, {&library_});
            // The library's comments hold formulas, which a listing should show typeset.
            document.html =
                rewrite_inside(document.html, "<span class=\"comment\">", "</span>",
                               [](const std::string& comment) {
                                   return rewrite(comment, "@f$", "@f$", formula_html);
                               });
        }
        for (Document& document : documents_) {
            document.html =
                rewrite(document.html, "<!--source:", "-->", [&](const std::string& targets) {
                    for (const std::string& target : split(targets, ' ')) {
                        if (exists(target)) {
                            return "<a href=\"ref:" + target + "\" class=\"source\">source</a>";
                        }
                    }
                    return std::string();
                });
        }
    }

    void check_links(bool preview) const {
        for (const auto& [target, place] : links_) {
            const bool has_page = find(target.substr(0, target.find('#'))) != nullptr;
            if (has_page ? !exists(target) : !preview) {
                throw regress::Error(fmt::format(
                    "{}: {} '{}'", place,
                    has_page ? "the page has no section" : "there is no page", target));
            }
        }
    }

    void write() const { write_editions(documents_, work_ / "book", words_); }

private:
    void add(const std::string& part, const Page& page, bool minor) {
        const fs::path woven = work_ / "woven" / page.id();
        regress::make_folder(woven);
        page.save(woven);
        add(part, woven, minor);
    }

    [[nodiscard]] const Document* find(const std::string& id) const {
        const auto found =
            std::find_if(documents_.begin(), documents_.end(),
                         [&](const Document& document) { return document.id == id; });
        return found == documents_.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool exists(const std::string& target) const {
        const std::size_t hash = target.find('#');
        const Document* document = find(target.substr(0, hash));
        return document != nullptr &&
               (hash == none ||
                contains(document->html, " id=\"" + target.substr(hash + 1) + "\""));
    }

    // Where to look for a name that the page has not defined so far. A chapter's files see one
    // another before the library: those beside its page, or else those in its folders.
    [[nodiscard]] std::vector<const Definitions*>
    scopes_of(const Document& document,
              const std::map<std::string, Definitions>& defined) const {
        const std::string chapter = chapter_of(document);
        const auto nested = [&](const Document& page) {
            return page.part == "Source" && page.source.filename() != chapter;
        };
        std::vector<const Definitions*> near;
        std::vector<const Definitions*> far{&library_, &defined.at(document.id)};
        for (const Document& other : documents_) {
            if (!chapter.empty() && chapter_of(other) == chapter) {
                const bool sees =
                    document.part == "Source" && nested(document) == nested(other);
                (sees ? near : far).push_back(&defined.at(other.id));
            }
        }
        for (const char* layer :
             listed_layers) { // For a listing that quotes one of their files.
            if (const auto found = defined.find(source_page_id(layer));
                found != defined.end()) {
                far.push_back(&found->second);
            }
        }
        near.insert(near.end(), far.begin(), far.end());
        return near;
    }

    fs::path work_;
    Catalogue words_;
    std::vector<Document> documents_;
    std::vector<Link> links_;
    Definitions library_; // And the names that the @names tables explain.
};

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

void run_doxygen(const fs::path& work, const std::string& doxyfile) {
    const regress::Finished doxygen =
        regress::run_process({"doxygen", "theme/" + doxyfile}, work);
    if (doxygen.status != 0 || !doxygen.err.empty()) {
        throw regress::Error("Doxygen objects:\n" + trim(doxygen.err));
    }
}

fs::path bind(const Binding& binding, const fs::path& work) {
    fs::copy(binding.assets, work / "book", whole_folder);
    fs::copy(binding.theme, work / "theme");
    fs::copy(binding.theme / "static", work / "book", whole_folder);
    Binder binder(work, Catalogue(binding.theme / "../translations/zh/interface.po"));
    for (const auto& [part, woven] : binding.pages) {
        binder.add(part, woven);
    }
    if (!binding.preview) {
        binder.add_library(binding.library);
    }
    binder.render(!binding.preview);
    binder.link_names();
    binder.check_links(binding.preview);
    binder.write();
    return work / "book";
}

} // namespace weave
