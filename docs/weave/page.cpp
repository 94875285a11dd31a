#include "page.hpp"

namespace weave {

namespace {

// Whether the chapter with this ID, or the library, has the string literal "name".
bool is_spelled_out(const fs::path& checkout, Text id, Text name) {
    for (const std::string top : {"chapters", "common"}) {
        for (const fs::path& file : files_under(checkout / top)) {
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

Json json_of(const Passage& passage) {
    return Json::Members{
        {"text", passage.text}, {"file", passage.file}, {"line", passage.line}};
}

Passage passage_from(const Json& json) {
    return {json["text"].text(), json["file"].text(),
            static_cast<std::size_t>(json["line"].number())};
}

// Each listing is an array of its code and then its names.
Json json_of(const Document& document) {
    std::vector<std::vector<Json>> listings;
    for (const Listing& listing : document.listings) {
        listings.emplace_back().push_back(json_of(listing.code));
        for (const Passage& name : listing.names) {
            listings.back().push_back(json_of(name));
        }
    }
    return Json::Members{{"id", document.id},
                         {"title", document.title},
                         {"source", document.source.string()},
                         {"links", document.links},
                         {"listings", listings}};
}

} // namespace

void Page::add_heading(std::size_t rank, Text english, Text inside) {
    const std::string anchor = new_anchor(english);
    section = showing && rank == 2 ? anchor : section;
    add_html(fmt::format("<h{0} id=\"{1}\">{2}</h{0}>\n", rank, anchor, inside));
}

void Page::add_listing(Listing listing) {
    Passage& code = listing.code;
    if (!trim_copy(code.text).empty() || !listing.names.empty()) {
        code.line = code.part(code.text.find_first_not_of('\n')).line;
        code = {without_blank_ends(code.text), fs::absolute(code.file), code.line};
        html += listing_mark + (showing ? section : "") + listing_mark;
        listings.push_back(listing);
    }
}

std::string Page::new_anchor(Text heading) {
    const std::string stem = slug(heading).empty() ? "section" : slug(heading);
    std::string anchor = stem;
    for (int copy = 2; showing && !anchors.insert(anchor).second; ++copy) {
        anchor = stem + "-" + std::to_string(copy);
    }
    return anchor;
}

std::string Page::translate(const Passage& message, Text kind) {
    const std::string english = one_line(message.text);
    const auto same = [&](const Message& other) { return other.english.text == english; };
    if (std::none_of(messages.begin(), messages.end(), same)) {
        messages.push_back({message.with(english), kind});
    }
    return catalogue.find(english);
}

fs::path Page::run_of(Text name) const {
    // A section's title may have a slash of its own.
    const fs::path named = context.runs / before(name, "/");
    return contains(name, "/") && fs::exists(named / "page.json") ? named : context.runs / id;
}

Json Page::look_up(Text kind, const Passage& name) {
    if (!showing && context.data.empty()) {
        return {};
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
    const Json entries = runs[file][kind + "s"];
    const std::string key =
        name.text.substr(starts_with(name.text, chapter + "/") ? chapter.size() + 1 : 0);
    if (Json entry = entries[key]; !entry.is_null()) {
        return entry;
    }
    if (!showing && is_spelled_out(context.checkout, chapter, key)) {
        return {};
    }
    std::string known;
    for (const std::string& each : entries.keys()) {
        known += (known.empty() ? "; it has " : ", ") + each;
    }
    name.fail("the run has no " + kind + " '" + name.text + "'" + known);
}

void Page::save(const fs::path& into, const fs::path& target) const {
    regress::make_folder(into / "figures");
    for (const fs::path& picture : pictures) {
        fs::copy(picture, into / "figures");
    }
    const auto word_for_make = [](Text path) {
        return replace_all(replace_all(replace_all(path, " ", "\\ "), "#", "\\#"), "$", "$$");
    };
    std::string rule = word_for_make(target) + ":";
    for (const fs::path& input : inputs) {
        rule += " " + word_for_make(input);
    }
    regress::write_file(into / "page.d", rule + "\n");
    regress::write_file(into / "about.json", json_of(*this).dump());
    regress::write_file(into / "page.html", html);
}

Document read_woven(const fs::path& folder) {
    const Json about = Json::parse(regress::read_file(folder / "about.json"));
    Document document{about["id"].text(), about["title"].text(),
                      regress::read_file(folder / "page.html"), about["source"].text()};
    const Json links = about["links"];
    for (const std::string& target : links.keys()) {
        document.links[target] = links[target].text();
    }
    for (const Json& listing : about["listings"].items()) {
        const std::vector<Json> parts = listing.items();
        document.listings.push_back({passage_from(parts.at(0))});
        for (std::size_t k = 1; k < parts.size(); ++k) {
            document.listings.back().names.push_back(passage_from(parts[k]));
        }
    }
    return document;
}

} // namespace weave
