#include "binder.hpp"

#include "reference.hpp"
#include "source_pages.hpp"
#include "text.hpp"

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace weave {
namespace {

namespace fs = std::filesystem;

constexpr auto whole_folder =
    fs::copy_options::recursive | fs::copy_options::overwrite_existing;

// A link that a page makes with @ref.
struct Link {
    std::string target; // ID or ID#anchor.
    std::string place;
};

// Replaces the first stretch from `open` to `close`, both included. It must be there.
void patch(Leaf& leaf, const std::string& open, const std::string& close,
           const std::string& replacement) {
    const std::size_t start = leaf.html.find(open);
    const std::size_t end = start == none ? none : leaf.html.find(close, start + open.size());
    if (end == none) {
        throw regress::Error(leaf.id + ".html, as Doxygen wrote it from the theme, has no " +
                             open + (close.empty() ? "" : " followed by " + close));
    }
    leaf.html.replace(start, end + close.size() - start, replacement);
}

bool is_chapter(const Leaf& leaf) {
    return leaf.source.extension() == ".cpp" &&
           leaf.source.parent_path().parent_path().filename() == "chapters";
}

// The folder in chapters/ that a page comes from, or nothing.
std::string chapter_of(const Leaf& leaf) {
    const std::string path = leaf.source.string() + "/";
    const std::size_t at = path.rfind("/chapters/");
    const bool has_one = is_chapter(leaf) || (leaf.part == "Source" && at != none);
    return has_one ? between(path.substr(at), "/chapters/", "/") : "";
}

class Binder {
public:
    explicit Binder(fs::path work) : work_(std::move(work)) {
        regress::make_folder(work_ / "input");
    }

    void add(const std::string& part, const fs::path& woven, bool minor = false) {
        const std::vector<std::string> about = read_lines(woven / "about.txt");
        if (find(about.at(0)) != nullptr) {
            throw regress::Error("two pages have the ID '" + about[0] + "'");
        }
        leaves_.push_back({part, about[0], about.at(1), "", minor, about.at(2)});
        for (std::size_t i = 3; i < about.size(); ++i) {
            const std::vector<std::string> fields = split(about[i], '\t');
            links_.push_back({fields.at(0), fields.at(1)});
        }
        fs::create_directory_symlink(fs::absolute(woven), work_ / "input" / about[0]);
        fs::copy(woven / "figures", work_ / "book/figures", whole_folder);
    }

    // Adds the reference, and the pages that list the library's and the chapters' files.
    void add_library(const fs::path& library) {
        const std::vector<Leaf> woven = leaves_;
        const Reference reference = make_reference(library, work_);
        library_ = reference.definitions;
        for (const Page& page : reference.pages) {
            add("Reference", page, page.id() != "reference");
        }
        for (const char* layer : {"learning", "data"}) {
            if (fs::exists(library / layer)) {
                add("Source", source_page(library, layer), false);
            }
        }
        for (const Leaf& leaf : woven) {
            if (is_chapter(leaf)) {
                const fs::path chapters = leaf.source.parent_path().parent_path();
                for (const std::string& folder : source_folders(leaf.source)) {
                    add("Source", source_page(chapters, folder, leaf.source), true);
                }
            }
        }
    }

    // Of what Doxygen writes, only the theme and the page's own body are kept: all that it puts
    // around the body differs from one version to the next.
    void render(bool with_files) {
        run_doxygen(work_, "Doxyfile");
        fs::copy(work_ / "html/doxygen.css", work_ / "book");
        for (Leaf& leaf : leaves_) {
            leaf.html = regress::read_file(work_ / "html" / (leaf.id + ".html"));
            patch(leaf, "</h1>", body_open,
                  "</h1>\n" +
                      (with_files && is_chapter(leaf) ? other_files_html(leaf.source) : "") +
                      "<div class=\"contents\"><div class=\"textblock\">");
            patch(leaf, body_close, "</main>", "</div></div></main>");
            const std::string dox = regress::read_file(work_ / "input" / leaf.id / "page.dox");
            if (count(leaf.html, listing_open, listing_close) !=
                count(dox, "\n@include", " ")) {
                throw regress::Error("this Doxygen has not written each listing of " + leaf.id +
                                     ".html as a " + listing_open);
            }
        }
    }

    void link_names() {
        std::map<std::string, Definitions> defined;
        for (Leaf& leaf : leaves_) {
            define_tabulated(library_, leaf.html, leaf.id);
            std::string unchanged = leaf.html;
            defined[leaf.id] = link_listings(unchanged, leaf.id, {});
        }
        for (Leaf& leaf : leaves_) {
            link_listings(leaf.html, leaf.id, scopes_of(leaf, defined));
            link_declarations(leaf.html, {&library_});
            // The library's comments hold formulas, which a listing should show typeset.
            leaf.html = rewrite_inside(leaf.html, "<span class=\"comment\">", "</span>",
                                       [](const std::string& comment) {
                                           return rewrite(comment, "@f$", "@f$", formula_html);
                                       });
        }
        for (Leaf& leaf : leaves_) {
            leaf.html =
                rewrite(leaf.html, "<!--source:", "-->", [&](const std::string& targets) {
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

    void write() const {
        std::vector<Leaf> searched;
        std::copy_if(leaves_.begin(), leaves_.end(), std::back_inserter(searched),
                     [](const Leaf& leaf) { return leaf.part != "Source"; });
        regress::write_file(work_ / "book/search-index.js", search_index(searched));
        for (std::size_t i = 0; i < leaves_.size(); ++i) {
            regress::write_file(work_ / "book" / (leaves_[i].id + ".html"), finished_html(i));
        }
    }

private:
    void add(const std::string& part, const Page& page, bool minor) {
        const fs::path woven = work_ / "woven" / page.id();
        regress::make_folder(woven);
        page.save(woven);
        add(part, woven, minor);
    }

    [[nodiscard]] const Leaf* find(const std::string& id) const {
        const auto found = std::find_if(leaves_.begin(), leaves_.end(),
                                        [&](const Leaf& leaf) { return leaf.id == id; });
        return found == leaves_.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool exists(const std::string& target) const {
        const std::size_t hash = target.find('#');
        const Leaf* leaf = find(target.substr(0, hash));
        return leaf != nullptr &&
               (hash == none ||
                contains(leaf->html, " id=\"" + target.substr(hash + 1) + "\""));
    }

    // Where to look for a name that the page has not defined so far. A chapter's files see one
    // another before the library: those beside its page, or else those in its folders.
    [[nodiscard]] std::vector<const Definitions*>
    scopes_of(const Leaf& leaf, const std::map<std::string, Definitions>& defined) const {
        const std::string chapter = chapter_of(leaf);
        const auto nested = [&](const Leaf& page) {
            return page.part == "Source" && page.source.filename() != chapter;
        };
        std::vector<const Definitions*> near;
        std::vector<const Definitions*> far{&library_, &defined.at(leaf.id)};
        for (const Leaf& other : leaves_) {
            if (!chapter.empty() && chapter_of(other) == chapter) {
                const bool sees = leaf.part == "Source" && nested(leaf) == nested(other);
                (sees ? near : far).push_back(&defined.at(other.id));
            }
        }
        near.insert(near.end(), far.begin(), far.end());
        return near;
    }

    // Fills the slots that the theme's header and footer leave.
    [[nodiscard]] std::string finished_html(std::size_t current) const {
        Leaf leaf = leaves_[current];
        const std::size_t colon = leaf.title.find(": ");
        patch(leaf, "[[title]]", "", strip_tags(leaf.title));
        patch(leaf, "<!--heading-->", "",
              colon == none ? leaf.title
                            : "<small>" + leaf.title.substr(0, colon) + "</small> " +
                                  leaf.title.substr(colon + 2));
        patch(leaf, "<!--sidebar-->", "", sidebar_html(leaves_, current));
        patch(leaf, "<!--turn-->", "", turn_html(leaves_, current));
        return rewrite(leaf.html, "<a href=\"ref:", "\"", [](std::string target) {
            return "<a href=\"" +
                   target.insert(std::min(target.find('#'), target.size()), ".html") + "\"";
        });
    }

    fs::path work_;
    std::vector<Leaf> leaves_;
    std::vector<Link> links_;
    Definitions library_; // And the names that the @names tables explain.
};

} // namespace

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
    Binder binder(work);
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
