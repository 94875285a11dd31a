#include "weaver.hpp"

#include "markdown.hpp"
#include "shown.hpp"

#include <regress/support/process.hpp>

namespace weave {
namespace {

// The words of a command as a shell splits them, with quotes but nothing else.
Texts words_of(const Passage& command) {
    static const Pattern word(R"(('[^']*'|"[^"]*"|[^ '"])+)");
    static const Pattern quoted(R"re('([^']*)'|"([^"]*)")re");
    if (quoted.replace(command.text, "").find_first_of("'\"") != none) {
        command.fail("a quotation mark is never closed");
    }
    Texts words;
    word.rewrite(command.text, [&](const Match& match) {
        return words.emplace_back(quoted.replace(match[0], "{1}{2}"));
    });
    return words;
}

std::string command_html(Text command) {
    return "<pre class=\"command\"><code>" + escape_html(command) + "</code></pre>\n";
}

std::string output_html(Text text) {
    return "<pre class=\"output\"><samp>" + escape_html(without_blank_ends(text)) +
           "</samp></pre>\n";
}

// Marks an output for translation. That of regress-fit, which chapter 10 shows, stays English.
void add_printed(Page& page, Text html) {
    const bool stays = page.id == "fit" || contains(html, "<code>regress-fit ");
    page.add_html(stays ? html : printed_open + html + printed_close);
}

Passage name_of(const Passage& figure) {
    return figure.part(0, figure.line_end(0));
}

// The Alt: or the Caption: of a figure, which ends where the `other` starts.
Passage field_of(const Passage& figure, Text label, Text other) {
    const std::string text = trim_copy(between(figure.text, "\n" + label, "\n" + other));
    if (text.empty()) {
        figure.fail("'" + name_of(figure).text + "' has no " + label);
    }
    return figure.part(figure.text.find("\n" + label) + 1).with(text);
}

// Takes a picture from the run of a figure into the book, and returns its address there.
std::string take_picture(Page& page, const Passage& figure, Text name) {
    const fs::path file = page.run_of(name_of(figure).text) / name;
    if (!fs::is_regular_file(file)) {
        figure.fail("the picture " + file.string() + " is missing");
    }
    page.pictures.insert(file);
    return "figures/" + file.filename().string();
}

// A numbered figure: the picture, then `controls`, then the caption.
void add_illustration(Page& page, const Passage& figure, Text address, Text controls) {
    const Passage alt = field_of(figure, "Alt:", "Caption:");
    const auto attribute = [&](Text text) {
        return escape_html(one_line(fill_values(page, alt.with(text), Setting::text)));
    };
    const std::string english = attribute(alt.text);
    const std::string chinese = attribute(page.translate(alt, "Alt text"));
    const std::string chapter = Title(in_english(page.title)).number;
    page.figures += page.showing ? 1 : 0;
    const auto number = (chapter.empty() ? "" : chapter + ".") + std::to_string(page.figures);
    page.add_html(fmt::format(
        "<figure id=\"{}\">\n<img src=\"{}\" alt=\"{}\" width=\"520\" height=\"380\">\n{}"
        "<figcaption><b>{}</b> {}</figcaption>\n</figure>\n",
        page.new_anchor("figure " + name_of(figure).text), escape_html(address),
        chinese.empty() ? english : bilingual(english, chinese), controls,
        page.words.phrase("Figure {}", number),
        inline_html(page, field_of(figure, "Caption:", "Alt:"), "Caption")));
}

// Runs a chapter program in a scratch folder, from which the checkout's data can be named as a
// reader would name it. Nothing is run for a part that is not shown, whose table may be absent.
regress::Finished run_command(Page& page, const Passage& command) {
    const BuildContext& context = page.context;
    Texts words = words_of(command);
    const fs::path program = context.programs / fs::path(words[0]).filename();
    if (!context.data.empty() && !fs::is_regular_file(program)) {
        command.fail("'" + words[0] + "' is not one of the book's programs");
    }
    if (!page.showing) {
        return {};
    }
    words[0] = program;
    for (const std::string& word : words) {
        if (std::error_code no_path; fs::is_regular_file(context.checkout / word, no_path)) {
            page.inputs.insert(context.checkout / word);
        }
    }
    if (!contains(command.text, " --no-figures")) {
        words.emplace_back("--no-figures");
    }
    if (!contains(command.text + " ", " --data ") && !contains(command.text, " --data=")) {
        words.insert(words.end(), {"--data", context.data});
    }
    const regress::ScratchFolder scratch;
    for (const char* folder : {"data", "chapters"}) {
        fs::create_directory_symlink(context.checkout / folder, scratch.path() / folder);
    }
    return regress::run_process(words, scratch.path());
}

// Names a file of the checkout above what is about to be shown of it, and returns its full path.
fs::path quote_from(Page& page, const Passage& name) {
    fs::path file = page.context.checkout / name.text;
    if (!fs::is_regular_file(file)) {
        name.fail("there is no file " + name.text + " in the checkout");
    }
    page.inputs.insert(file);
    page.add_html("<div class=\"origin\">" + escape_html(name.text) + "</div>\n");
    return file;
}

void add_figure(Page& page, const Passage& figure) {
    const Json file = page.look_up("figure", name_of(figure));
    add_illustration(page, figure, page.showing ? take_picture(page, figure, file.text()) : "",
                     "");
}

// The frames that the PDF shows, as the slider's Paper: line numbers them. It need not have one.
std::string paper_frames(const Passage& slider, std::size_t count) {
    std::string numbers = trim_copy(between(slider.text, "\nPaper:", "\n"));
    std::set<std::string> known;
    for (std::size_t frame = 1; frame <= count; ++frame) {
        known.insert(std::to_string(frame));
    }
    for (const std::string& number : words_of(slider.with(numbers))) {
        if (known.count(number) == 0) {
            slider.fail(fmt::format("Paper: names the frame '{}', but the frames are 1 to {}",
                                    number, count));
        }
    }
    return numbers;
}

void add_slider(Page& page, const Passage& slider) {
    const Json entry = page.look_up("slider", name_of(slider));
    if (!page.showing) {
        add_illustration(page, slider, "", "");
        return;
    }
    Rows frames;
    for (const Json& frame : entry["frames"].items()) {
        frames.push_back({take_picture(page, slider, frame["file"].text()),
                          typeset_numbers_in(frame["numbers"].text()),
                          frame["command"].text()});
    }
    const auto start = static_cast<std::size_t>(entry["start"].number());
    if (frames.size() < 2 || start >= frames.size()) {
        slider.fail("the slider '" + name_of(slider).text +
                    "' needs two frames or more, and to start at one");
    }
    const std::string controls = fmt::format(
        "<div class=\"slider\" data-frames=\"{0}\" data-paper=\"{6}\">\n"
        "<label><span>{1}</span> "
        "<input type=\"range\" min=\"0\" max=\"{2}\" value=\"{3}\" aria-valuetext=\"{4}\" "
        "autocomplete=\"off\"></label>\n<div "
        "class=\"numbers\"><span>{4}</span></div>\n{5}</div>\n",
        escape_html(Json(frames).dump()), page.words.phrase(entry["label"].text()),
        frames.size() - 1, start, escape_html(frames[start][1]), command_html(frames[start][2]),
        paper_frames(slider, frames.size()));
    add_illustration(page, slider, frames[start][0], controls);
}

void add_table(Page& page, const Passage& name) {
    Rows rows;
    for (const Json& row : page.look_up("table", name).items()) {
        for (std::string& cell : rows.emplace_back(row.texts())) {
            cell = escape_html(typeset_numbers_in(cell));
        }
    }
    page.add_html(printed_open + table_html(rows) + printed_close);
}

void add_output(Page& page, const Passage& section) {
    const Json text = page.look_up("section", section);
    add_printed(page, text.is_null() ? "" : output_html(text.text()));
}

void add_definitions(Page& page, const Passage& path_and_names) {
    const Texts words = words_of(path_and_names);
    if (words.size() < 2) {
        path_and_names.fail("@listing needs a file and the names to show from it");
    }
    Listing listing{{"", quote_from(page, path_and_names.with(words[0]))}};
    for (std::size_t i = 1; i < words.size(); ++i) {
        listing.names.push_back(path_and_names.with(words[i]));
    }
    page.add_listing(listing);
}

void add_file(Page& page, const Passage& path) {
    const fs::path file = quote_from(page, path);
    if (file.extension() == ".cpp") {
        page.add_listing({read_text(file)});
    } else {
        page.add_html(output_html(regress::read_file(file)));
    }
}

void add_run(Page& page, const Passage& command) {
    const std::string typed = fill_values(page, command, Setting::code);
    const auto [status, out, err] = run_command(page, command.with(typed));
    if (status != 0) {
        command.fail(
            fmt::format("'{}' ended with status {}: {}", typed, status, trim_copy(err)));
    }
    add_printed(page, "<div class=\"run\">" + command_html(typed) + "<details><summary>" +
                          page.words.phrase("What it prints") + "</summary>" +
                          output_html(out + err) + "</details></div>\n");
}

void add_failing_run(Page& page, const Passage& command) {
    const int first_signal = 128;
    const std::string typed = fill_values(page, command, Setting::code);
    const auto [status, out, err] = run_command(page, command.with(typed));
    if (page.showing && (status == 0 || status >= first_signal)) {
        command.fail(fmt::format("'{}' should fail with a message, but ended with status {}",
                                 typed, status));
    }
    add_printed(page, "<div class=\"run failing\">" + command_html(typed) +
                          output_html(err.empty() ? out : err) + "</div>\n");
}

} // namespace

const Directives insertions{
    {"@figure", add_figure}, {"@slider", add_slider},          {"@table", add_table},
    {"@output", add_output}, {"@listing", add_definitions},    {"@file", add_file},
    {"@run", add_run},       {"@run-failing", add_failing_run}};

} // namespace weave
