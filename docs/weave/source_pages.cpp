// The pages that list source files whole, a page for each folder.
#include "binder.hpp"
#include "weaver.hpp"

namespace weave {
namespace {

// The C++ files in a folder, by name, with each header before its source.
std::vector<fs::path> cpp_files(const fs::path& folder, const fs::path& but) {
    std::vector<fs::path> files;
    for (const fs::path& file : fs::directory_iterator(folder)) {
        if ((file.extension() == ".cpp" || file.extension() == ".hpp") && file != but &&
            fs::is_regular_file(file)) {
            files.push_back(file);
        }
    }
    std::sort(files.begin(), files.end(), [](const fs::path& a, const fs::path& b) {
        return a.stem() == b.stem() ? b < a : a.stem() < b.stem();
    });
    return files;
}

// A README links to a page of the manual by its file, which the book knows by its ID.
Passage read_readme(const fs::path& readme) {
    const Passage prose = read_text(readme);
    return prose.with(rewrite_inside(prose.text, "](", ")", [&](Text address) {
        const fs::path file = readme.parent_path() / address;
        const bool is_page = fs::is_regular_file(file);
        return is_page ? "@ref " + between(read_text(file).text, "@page ", " ") : address;
    }));
}

// A folder's page, named from `root`: its README.md, then its C++ files other than `but`.
Document source_page(const fs::path& root, const fs::path& folder, const fs::path& but) {
    const std::string name = folder.lexically_relative(root);
    Page page;
    page.id = "source_" + replace_all(slug(name), "-", "_");
    page.title = "Source: " + escape_html(name);
    page.part = "Source";
    if (const fs::path readme = folder / "README.md"; fs::exists(readme)) {
        weave_blocks(page, {{{}, read_readme(readme)}});
    }
    for (const fs::path& file : cpp_files(folder, but)) {
        page.add_heading(2, file.filename(), escape_html(file.filename().string()));
        page.add_listing({read_text(file)});
    }
    return page;
}

// Adds those pages for the folders of a chapter that hold more than its page and exercises.
void add_chapter(Documents& pages, Document& chapter, const Catalogue& words) {
    const fs::path top = chapter.source.parent_path();
    std::string links;
    const auto add_link = [&](Text target, Text name) {
        links += fmt::format(" <a href=\"ref:{}\">{}</a>", target, escape_html(name));
    };
    std::set<fs::path> paths = files_under(top);
    paths.insert(top);
    for (const fs::path& path : paths) {
        if (fs::is_directory(path) && path != top / "exercises" &&
            (fs::exists(path / "README.md") || !cpp_files(path, chapter.source).empty())) {
            pages.push_back(source_page(top.parent_path(), path, chapter.source));
            pages.back().minor = true;
            if (path != top) {
                add_link(pages.back().id, path.lexically_relative(top) / "");
                continue;
            }
            for (const fs::path& file : cpp_files(top, chapter.source)) {
                add_link(pages.back().id + "#" + slug(file.filename()), file.filename());
            }
        }
    }
    const std::string label = words.phrase("The chapter's other files:");
    chapter.lead = links.empty() ? "" : "<div class=\"files\">" + label + links + "</div>\n";
}

} // namespace

Documents source_pages(Documents& woven, const fs::path& library, const Catalogue& words) {
    Documents pages;
    for (const fs::path& layer : {library / "learning", library / "data"}) {
        if (fs::exists(layer)) {
            pages.push_back(source_page(library, layer, {}));
        }
    }
    for (Document& page : woven) {
        if (page.source.parent_path().parent_path().filename() == "chapters") {
            add_chapter(pages, page, words);
        }
    }
    return pages;
}

} // namespace weave
