#include "page.hpp"

#include "text.hpp"

#include <regress/support/files.hpp>

#include <algorithm>

namespace weave {

namespace fs = std::filesystem;

void Page::name(const std::string& id, const std::string& title, const fs::path& source) {
    id_ = id;
    title_ = title;
    source_ = source;
}

void Page::read_catalogues(const std::string& id) {
    const auto file = [&](const std::string& name) {
        return context_.checkout / "docs/translations/zh" / (name + ".po");
    };
    bilingual_ = fs::exists(file(id));
    if (bilingual_) {
        catalogue_ = Catalogue(file(id));
        interface_ = Catalogue(file("interface"));
        depend_on(file(id));
        depend_on(file("interface"));
    }
}

std::string Page::translate(const std::string& text, const std::string& kind,
                            const Place& place) {
    const std::string english = one_line(text);
    std::string chinese = catalogue_.find(english);
    const auto same = [&](const Message& message) { return message.english == english; };
    if (std::none_of(messages_.begin(), messages_.end(), same)) {
        messages_.push_back({english, kind, place, !chinese.empty()});
    }
    return chinese;
}

std::string Page::phrase(const std::string& english, const std::string& filling) const {
    return replace_all(interface_.phrase(english), "{}", filling);
}

void Page::add_html(const std::string& html) {
    if (!showing_) {
        return;
    }
    if (pieces_.empty() || pieces_.back().kind != Block::Kind::prose) {
        pieces_.push_back({Block::Kind::prose, ""});
    }
    pieces_.back().text += html;
}

void Page::add_listing(const std::string& code) {
    if (showing_ && !trim(code).empty()) {
        const std::size_t first = code.find_first_not_of('\n');
        const std::size_t last = code.find_last_not_of('\n');
        pieces_.push_back({Block::Kind::code, code.substr(first, last - first + 1) + "\n"});
    }
}

std::string Page::add_picture(const fs::path& file, const Place& place) {
    if (!showing_) {
        return "";
    }
    if (!fs::is_regular_file(file)) {
        place.fail("the picture " + file.string() + " is missing");
    }
    pictures_.insert(file.string());
    return "figures/" + file.filename().string();
}

std::string Page::add_link(const std::string& target, const Place& place) {
    links_ += target + "\t" + place.text() + "\n";
    return "ref:" + target;
}

std::string Page::next_figure() {
    const std::string chapter = split_title(in_english(title_)).number;
    figures_ += showing_ ? 1 : 0;
    return phrase("Figure {}",
                  (chapter.empty() ? "" : chapter + ".") + std::to_string(figures_));
}

std::string Page::new_anchor(const std::string& heading) {
    const std::string stem = slug(heading).empty() ? "section" : slug(heading);
    std::string anchor = stem;
    for (int copy = 2; showing_ && !anchors_.insert(anchor).second; ++copy) {
        anchor = stem + "-" + std::to_string(copy);
    }
    return anchor;
}

std::pair<const Run&, std::string> Page::run_of(const std::string& name, const Place& place) {
    const auto file_of = [&](const std::string& id) {
        return context_.runs / id / "page.json";
    };
    // A section's title may have a slash of its own.
    const std::size_t slash = name.find('/');
    const bool elsewhere =
        slash != std::string::npos && fs::exists(file_of(name.substr(0, slash)));
    const std::string id = elsewhere ? name.substr(0, slash) : id_;
    if (runs_.count(id) == 0 && (showing_ || !context_.data.empty())) {
        if (!fs::exists(file_of(id))) {
            place.fail("'" + name + "' names no chapter's run; write it as ID/NAME");
        }
        runs_[id] = read_run(file_of(id));
        depend_on(file_of(id));
    }
    return {runs_[id], elsewhere ? name.substr(slash + 1) : name};
}

bool Page::is_spelled_out(const Run& run, const std::string& name) const {
    for (const std::string top : {"chapters", "common"}) {
        std::error_code absent;
        for (const fs::path& file :
             fs::recursive_directory_iterator(context_.checkout / top, absent)) {
            const std::string folder = file.parent_path().filename(); // NN_ID for a chapter.
            const bool used =
                top == "common" || folder.substr(folder.find('_') + 1) == run.folder.filename();
            if (used && file.extension() == ".cpp" &&
                contains(regress::read_file(file), "\"" + name + "\"")) {
                return true;
            }
        }
    }
    return false;
}

void Page::save(const fs::path& folder) const {
    const auto mark = [](const std::string& html) {
        return "@htmlonly[block]\n" + html + "\n@endhtmlonly\n";
    };
    std::string dox =
        (id_ == "index" ? "/** @mainpage\n" : "/** @page " + id_ + " " + id_ + "\n") +
        mark(body_open);
    int number = 0;
    for (const Piece& piece : pieces_) {
        const bool code = piece.kind == Block::Kind::code;
        const std::string file =
            id_ + "-" + std::to_string(++number) + (code ? ".cpp" : ".html");
        regress::write_file(folder / file, piece.text);
        dox += (code ? "@include " : "@htmlinclude[block] ") + file + "\n";
    }
    regress::make_folder(folder / "figures");
    for (const fs::path picture : pictures_) {
        fs::copy_file(picture, folder / "figures" / picture.filename());
    }
    regress::write_file(folder / "about.txt",
                        id_ + "\n" + title_ + "\n" + source_.string() + "\n" + links_);
    regress::write_file(folder / "page.dox", dox + mark(body_close) + "*/\n");
}

std::string Page::depfile(const fs::path& target) const {
    const auto word = [](const std::string& path) {
        return replace_all(replace_all(replace_all(path, " ", "\\ "), "#", "\\#"), "$", "$$");
    };
    std::string rule = word(target.string()) + ":";
    for (const std::string& input : inputs_) {
        rule += " " + word(input);
    }
    return rule + "\n";
}

} // namespace weave
