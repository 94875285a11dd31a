#include "page.hpp"

#include <regress/support/files.hpp>

#include <algorithm>

namespace weave {
namespace {

// Whether the chapter with this ID, or the library, has the string literal "name".
bool is_spelled_out(const fs::path& checkout, const std::string& id, const std::string& name) {
    for (const std::string top : {"chapters", "common"}) {
        std::error_code absent;
        for (const fs::path& file : fs::recursive_directory_iterator(checkout / top, absent)) {
            const std::string folder = file.parent_path().filename(); // NN_ID for a chapter.
            const bool used = top == "common" || folder.substr(folder.find('_') + 1) == id;
            if (used && file.extension() == ".cpp" &&
                contains(regress::read_file(file), "\"" + name + "\"")) {
                return true;
            }
        }
    }
    return false;
}

std::string word_for_make(const std::string& path) {
    return replace_all(replace_all(replace_all(path, " ", "\\ "), "#", "\\#"), "$", "$$");
}

} // namespace

void Page::add_html(const std::string& more) {
    html += showing ? more : "";
}

void Page::add_listing(const std::string& code) {
    if (!trim_copy(code).empty()) {
        add_html(listing_mark + without_blank_ends(code) + "\n" + listing_mark);
    }
}

std::string Page::new_anchor(const std::string& heading) {
    const std::string stem = slug(heading).empty() ? "section" : slug(heading);
    std::string anchor = stem;
    for (int copy = 2; showing && !anchors.insert(anchor).second; ++copy) {
        anchor = stem + "-" + std::to_string(copy);
    }
    return anchor;
}

std::string Page::translate(const Passage& message, const std::string& kind) {
    const std::string english = one_line(message.text);
    const auto same = [&](const Message& other) { return other.english.text == english; };
    if (std::none_of(messages.begin(), messages.end(), same)) {
        messages.push_back({message.with(english), kind});
    }
    return catalogue.find(english);
}

fs::path Page::run_of(const std::string& name) const {
    // A section's title may have a slash of its own.
    const fs::path named = context.runs / before(name, "/");
    return contains(name, "/") && fs::exists(named / "page.json") ? named : context.runs / id;
}

Json Page::look_up(const std::string& kind, const Passage& name) {
    if (!showing && context.data.empty()) {
        return nullptr;
    }
    const std::string chapter = run_of(name.text).filename();
    const fs::path file = context.runs / chapter / "page.json";
    if (!fs::exists(file)) {
        name.fail("'" + name.text + "' names no chapter's run; write it as ID/NAME");
    }
    if (runs.count(file) == 0) {
        runs[file] = Json::parse(regress::read_file(file));
        inputs.insert(file);
    }
    const Json& entries = runs[file][kind + "s"];
    const std::string key =
        name.text.substr(starts_with(name.text, chapter + "/") ? chapter.size() + 1 : 0);
    if (entries.contains(key)) {
        return entries[key];
    }
    if (!showing && is_spelled_out(context.checkout, chapter, key)) {
        return nullptr;
    }
    std::string known;
    for (const auto& entry : entries.items()) {
        known += (known.empty() ? "; it has " : ", ") + entry.key();
    }
    name.fail("the run has no " + kind + " '" + name.text + "'" + known);
}

void Page::save(const fs::path& into, const fs::path& target) const {
    regress::make_folder(into / "figures");
    for (const fs::path& picture : pictures) {
        fs::copy(picture, into / "figures");
    }
    std::string rule = word_for_make(target) + ":";
    for (const fs::path& input : inputs) {
        rule += " " + word_for_make(input);
    }
    const Json about{{"id", id}, {"title", title}, {"source", source}, {"links", links}};
    regress::write_file(into / "page.d", rule + "\n");
    regress::write_file(into / "about.json", about.dump());
    regress::write_file(into / "page.html", html);
}

Document read_woven(const fs::path& folder) {
    const Json about = Json::parse(regress::read_file(folder / "about.json"));
    Document document;
    about["id"].get_to(document.id);
    about["title"].get_to(document.title);
    about["source"].get_to(document.source);
    about["links"].get_to(document.links);
    document.html = regress::read_file(folder / "page.html");
    return document;
}

} // namespace weave
