#include "source_pages.hpp"

#include "text.hpp"
#include "weaver.hpp"

#include <regress/support/files.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace weave {
namespace {

namespace fs = std::filesystem;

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
std::vector<Block> read_readme(const fs::path& readme) {
    std::vector<Block> blocks = read_blocks(readme);
    for (std::string& line : blocks[0].lines) {
        line = rewrite_inside(line, "](", ")", [&](const std::string& address) {
            const fs::path file = readme.parent_path() / address;
            return fs::is_regular_file(file)
                       ? "@ref " + between(regress::read_file(file), "@page ", " ")
                       : address;
        });
    }
    return blocks;
}

} // namespace

std::string source_page_id(const std::string& folder) {
    return "source_" + replace_all(slug(folder), "-", "_");
}

Page source_page(const fs::path& root, const std::string& folder, const fs::path& but) {
    Page page({});
    page.name(source_page_id(folder), "Source: " + escape_html(folder), root / folder);
    if (const fs::path readme = root / folder / "README.md"; fs::exists(readme)) {
        weave_blocks(page, read_readme(readme));
    }
    for (const fs::path& file : cpp_files(root / folder, but)) {
        page.add_html(fmt::format("<h2 id=\"{}\">{}</h2>\n", page.new_anchor(file.filename()),
                                  escape_html(file.filename().string())));
        page.add_listing(fmt::format("{}", fmt::join(read_lines(file), "\n")));
    }
    return page;
}

std::vector<std::string> source_folders(const fs::path& chapter_page) {
    const fs::path chapter = chapter_page.parent_path();
    std::set<fs::path> paths(fs::recursive_directory_iterator(chapter), {});
    paths.insert(chapter);
    std::vector<std::string> folders;
    for (const fs::path& path : paths) {
        if (fs::is_directory(path) && path != chapter / "exercises" &&
            (fs::exists(path / "README.md") || !cpp_files(path, chapter_page).empty())) {
            folders.push_back(path.lexically_relative(chapter.parent_path()));
        }
    }
    return folders;
}

std::string other_files_html(const fs::path& chapter_page, const Catalogue& words) {
    const fs::path chapter = chapter_page.parent_path();
    std::string links;
    const auto add = [&](const std::string& target, const std::string& name) {
        links += fmt::format(" <a href=\"ref:{}\">{}</a>", target, escape_html(name));
    };
    for (const fs::path& file : cpp_files(chapter, chapter_page)) {
        add(source_page_id(chapter.filename()) + "#" + slug(file.filename()), file.filename());
    }
    for (const std::string& folder : source_folders(chapter_page)) {
        if (contains(folder, "/")) {
            add(source_page_id(folder), folder.substr(folder.find('/') + 1) + "/");
        }
    }
    return links.empty() ? ""
                         : "<div class=\"files\">" +
                               words.phrase("The chapter's other files:") + links + "</div>\n";
}

} // namespace weave
