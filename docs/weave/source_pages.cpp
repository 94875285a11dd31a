// The pages that list source files whole, a page for each folder.
#include "binder.hpp"
#include "weaver.hpp"

#include <fmt/format.h>

#include <algorithm>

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
    return prose.with(rewrite_inside(prose.text, "](", ")", [&](const std::string& address) {
        const fs::path file = readme.parent_path() / address;
        return fs::is_regular_file(file)
                   ? "@ref " + between(read_text(file).text, "@page ", " ")
                   : address;
    }));
}

} // namespace

std::string source_page_id(const std::string& folder) {
    return "source_" + replace_all(slug(folder), "-", "_");
}

Document source_page(const fs::path& root, const std::string& folder, const fs::path& but) {
    Page page;
    page.id = source_page_id(folder);
    page.title = "Source: " + escape_html(folder);
    page.part = "Source";
    if (const fs::path readme = root / folder / "README.md"; fs::exists(readme)) {
        weave_blocks(page, {{{}, read_readme(readme)}});
    }
    for (const fs::path& file : cpp_files(root / folder, but)) {
        page.add_html(fmt::format("<h2 id=\"{}\">{}</h2>\n", page.new_anchor(file.filename()),
                                  escape_html(file.filename().string())));
        page.add_listing(read_text(file).text);
    }
    return page;
}

Documents chapter_source_pages(Document& chapter, const Catalogue& words) {
    const fs::path top = chapter.source.parent_path();
    std::string links;
    const auto add_link = [&](const std::string& target, const std::string& name) {
        links += fmt::format(" <a href=\"ref:{}\">{}</a>", target, escape_html(name));
    };
    for (const fs::path& file : cpp_files(top, chapter.source)) {
        add_link(source_page_id(chapter.folder) + "#" + slug(file.filename()), file.filename());
    }
    std::set<fs::path> paths(fs::recursive_directory_iterator(top), {});
    paths.insert(top);
    Documents pages;
    for (const fs::path& path : paths) {
        if (fs::is_directory(path) && path != top / "exercises" &&
            (fs::exists(path / "README.md") || !cpp_files(path, chapter.source).empty())) {
            const std::string folder = path.lexically_relative(top.parent_path());
            Document& page =
                pages.emplace_back(source_page(top.parent_path(), folder, chapter.source));
            page.folder = folder;
            page.minor = true;
            if (path != top) {
                add_link(page.id, path.lexically_relative(top) / "");
            }
        }
    }
    if (!links.empty()) {
        chapter.lead = "<div class=\"files\">" + words.phrase("The chapter's other files:") +
                       links + "</div>\n";
    }
    return pages;
}

} // namespace weave
