#include "directives.hpp"

#include "markdown.hpp"
#include "numbers.hpp"
#include "text.hpp"

#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace weave {
namespace {

namespace fs = std::filesystem;

// The words of a command as a shell splits them, with quotes but nothing else.
std::vector<std::string> words_of(const Passage& passage) {
    std::vector<std::string> words;
    char quote = '\0';
    bool in_word = false;
    for (const char c : passage.text) {
        if (quote == '\0' && c == ' ') {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) {
            words.emplace_back();
        }
        if (quote == '\0' && (c == '\'' || c == '"')) {
            quote = c;
        } else if (c == quote) {
            quote = '\0';
        } else {
            words.back() += c;
        }
    }
    if (quote != '\0') {
        passage.place.fail("a quotation mark is never closed");
    }
    return words;
}

std::string command_html(const std::string& command) {
    return "<pre class=\"command\"><code>" + escape_html(command) + "</code></pre>\n";
}

std::string output_html(const std::string& text) {
    const std::size_t first = std::min(text.find_first_not_of('\n'), text.size());
    const std::string lines = text.substr(first, text.find_last_not_of('\n') + 1 - first);
    return "<pre class=\"output\"><samp>" + escape_html(lines) + "</samp></pre>\n";
}

// A numbered figure: the picture, then `controls`, then the caption.
void add_illustration(Page& page, const Illustration& figure, const std::string& address,
                      const std::string& controls) {
    const auto attribute = [&](const std::string& text) {
        return escape_html(one_line(fill_values(page, text, Setting::text, figure.alt.place)));
    };
    std::string alt = attribute(figure.alt.text);
    const std::string chinese = page.translate(figure.alt.text, "Alt text", figure.alt.place);
    if (!chinese.empty()) {
        alt = bilingual(alt, attribute(chinese));
    }
    page.add_html(fmt::format(
        "<figure id=\"{}\">\n<img src=\"{}\" alt=\"{}\" width=\"520\" height=\"380\">\n{}"
        "<figcaption><b>{}</b> {}</figcaption>\n</figure>\n",
        page.new_anchor("figure " + figure.name.text), escape_html(address), alt, controls,
        page.next_figure(),
        inline_html(page, figure.caption.text, "Caption", figure.caption.place)));
}

// Runs a chapter program in a scratch folder, from which the checkout's data can be named as a
// reader would name it. Nothing is run for a part that is not shown, whose table may be absent.
std::optional<regress::Finished> run_command(Page& page, const Passage& command) {
    const BuildContext& context = page.context();
    std::vector<std::string> words = words_of(command);
    const fs::path program = context.programs / fs::path(words[0]).filename();
    if (!context.data.empty() && !fs::is_regular_file(program)) {
        command.place.fail("'" + words[0] + "' is not one of the book's programs");
    }
    if (!page.showing()) {
        return std::nullopt;
    }
    words[0] = program.string();
    for (const std::string& word : words) {
        std::error_code not_a_path;
        if (fs::is_regular_file(context.checkout / word, not_a_path)) {
            page.depend_on(context.checkout / word);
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
fs::path quote_from(Page& page, const std::string& name, const Place& place) {
    fs::path file = page.context().checkout / name;
    if (!fs::is_regular_file(file)) {
        place.fail("there is no file " + name + " in the checkout");
    }
    page.depend_on(file);
    page.add_html("<div class=\"origin\">" + escape_html(name) + "</div>\n");
    return file;
}

Passage filled(Page& page, const Passage& command) {
    return {fill_values(page, command.text, Setting::code, command.place), command.place};
}

} // namespace

void add_figure(Page& page, const Illustration& figure) {
    const auto& [name, place] = figure.name;
    const std::string& file = page.look_up(&Run::figures, "figure", name, place);
    const fs::path& folder = page.run_of(name, place).first.folder;
    add_illustration(page, figure, page.add_picture(folder / file, place), "");
}

void add_slider(Page& page, const Illustration& slider) {
    const auto& [name, place] = slider.name;
    const auto& [label, start, frames] = page.look_up(&Run::sliders, "slider", name, place);
    if (!page.showing()) {
        add_illustration(page, slider, "", "");
        return;
    }
    if (frames.size() < 2 || start >= frames.size()) {
        place.fail("the slider '" + name + "' needs two frames or more, and to start at one");
    }
    const fs::path& folder = page.run_of(name, place).first.folder;
    Rows rows;
    for (const Frame& frame : frames) {
        rows.push_back({page.add_picture(folder / frame.file, place),
                        typeset_numbers_in(frame.numbers), frame.command});
    }
    const std::string controls =
        fmt::format("<div class=\"slider\" data-frames=\"{0}\">\n<label><span>{1}</span> "
                    "<input type=\"range\" "
                    "min=\"0\" max=\"{2}\" value=\"{3}\" aria-valuetext=\"{4}\" "
                    "autocomplete=\"off\"></label>\n"
                    "<div class=\"numbers\"><span>{4}</span></div>\n{5}</div>\n",
                    escape_html(to_json(rows)), page.phrase(label), frames.size() - 1, start,
                    escape_html(rows[start][1]), command_html(frames[start].command));
    add_illustration(page, slider, rows[start][0], controls);
}

void add_table(Page& page, const Passage& name) {
    Rows rows = page.look_up(&Run::tables, "table", name.text, name.place);
    for (std::vector<std::string>& row : rows) {
        for (std::string& cell : row) {
            cell = escape_html(typeset_numbers_in(cell));
        }
    }
    page.add_html(table_html(rows));
}

void add_output(Page& page, const Passage& section) {
    page.add_html(
        output_html(page.look_up(&Run::sections, "section", section.text, section.place)));
}

void add_definitions(Page& page, const Passage& path_and_names) {
    const std::vector<std::string> words = words_of(path_and_names);
    const Place& place = path_and_names.place;
    if (words.size() < 2) {
        place.fail("@listing needs a file and the names to show from it");
    }
    const std::vector<std::string> lines = read_lines(quote_from(page, words[0], place));
    std::string code;
    for (std::size_t i = 1; i < words.size(); ++i) {
        const std::string definitions = find_definitions(lines, words[i]);
        if (definitions.empty()) {
            place.fail(words[0] + " has no top-level definition of '" + words[i] + "'");
        }
        code += definitions + "\n";
    }
    page.add_listing(code);
}

void add_file(Page& page, const Passage& path) {
    const fs::path file = quote_from(page, path.text, path.place);
    if (file.extension() == ".cpp") {
        page.add_listing(regress::read_file(file));
    } else {
        page.add_html(output_html(regress::read_file(file)));
    }
}

void add_run(Page& page, const Passage& command) {
    const Passage typed = filled(page, command);
    const std::optional<regress::Finished> run = run_command(page, typed);
    if (!run) {
        return;
    }
    if (run->status != 0) {
        command.place.fail(fmt::format("'{}' ended with status {}: {}", typed.text, run->status,
                                       trim(run->err)));
    }
    page.add_html("<div class=\"run\">" + command_html(typed.text) + "<details><summary>" +
                  page.phrase("What it prints") + "</summary>" +
                  output_html(run->out + run->err) + "</details></div>\n");
}

void add_failing_run(Page& page, const Passage& command) {
    const Passage typed = filled(page, command);
    const std::optional<regress::Finished> run = run_command(page, typed);
    if (!run) {
        return;
    }
    const int first_signal = 128;
    if (run->status == 0 || run->status >= first_signal) {
        command.place.fail(
            fmt::format("'{}' should fail with a message, but ended with status {}", typed.text,
                        run->status));
    }
    page.add_html("<div class=\"run failing\">" + command_html(typed.text) +
                  output_html(run->err.empty() ? run->out : run->err) + "</div>\n");
}

} // namespace weave
