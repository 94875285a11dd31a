#include "markdown.hpp"
#include "weaver.hpp"

#include <catalogue.hpp>

namespace weave {
namespace {

void add_exercise(Page& page, const exercises::Exercise& exercise) {
    page.inputs.insert({exercise.starter, exercise.hints_file, exercise.solution});
    std::vector<Block> task = read_blocks(exercise.starter);
    // Its first line is its title.
    task[0].prose.text.insert(0, fmt::format("## {}.{} ", exercise.chapter, exercise.number));
    // docs/web/ finds the exercise by this element, and gives it an editor.
    page.add_html(fmt::format("<div data-exercise=\"{}\">\n", exercise.name));
    weave_blocks(page, task);
    page.add_html(fmt::format(
        "<p>{}</p>\n<pre class=\"command\"><code>./book exercise check {}</code></pre>\n",
        page.words.phrase("Edit {}, then:", "<code>workbook/" + exercise.name + ".cpp</code>"),
        exercise.name));
    const auto spoiler = [](Text title) {
        return "<details class=\"spoiler\">\n<summary>" + title + "</summary>\n";
    };
    int number = 0;
    for (const std::string& hint : exercise.hints()) {
        page.add_html(spoiler(page.words.phrase("Hint {}", std::to_string(++number))) +
                      block_html(page, {hint, exercise.hints_file}) + "</details>\n");
    }
    page.add_html(spoiler(page.words.phrase("Solution")));
    weave_blocks(page, read_blocks(exercise.solution));
    page.add_html("</details><!--/spoilers-->\n</div>\n");
}

} // namespace

void add_exercises(Page& page, const Passage& directive) {
    const auto found = exercises::exercises_of(fs::path(directive.file).parent_path());
    if (!found.empty()) {
        weave_prose(page, {"# Exercises\n`./book exercise` puts a copy of each starter in your "
                           "[workbook](@ref exercises) and checks what you write.\n",
                           found.front().starter});
    }
    for (const exercises::Exercise& exercise : found) {
        add_exercise(page, exercise);
    }
}

} // namespace weave
