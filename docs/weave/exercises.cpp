#include "exercises.hpp"

#include "markdown.hpp"
#include "weaver.hpp"

#include <catalogue.hpp>

#include <fmt/format.h>

namespace weave {
namespace {

void add_exercise(Page& page, const exercises::Exercise& exercise) {
    for (const auto& file : {exercise.starter, exercise.hints_file, exercise.solution}) {
        page.depend_on(file);
    }
    std::vector<Block> task = read_blocks(exercise.starter);
    // Block 0 is the code above the task, of which there is none.
    task.at(1).lines.at(0) =
        fmt::format("## {}.{} {}", exercise.chapter, exercise.number, exercise.title);
    // docs/web/ finds the exercise by this element, and gives it an editor.
    page.add_html(fmt::format("<div data-exercise=\"{}\">\n", exercise.name));
    weave_blocks(page, task);
    page.add_html(fmt::format(
        "<p>{}</p>\n<pre class=\"command\"><code>./book exercise check {}</code></pre>\n",
        page.phrase("Edit {}, then:", "<code>workbook/" + exercise.name + ".cpp</code>"),
        exercise.name));
    int number = 0;
    for (const std::string& hint : exercise.hints()) {
        page.add_html(
            fmt::format("<details class=\"spoiler\">\n<summary>{}</summary>\n{}</details>\n",
                        page.phrase("Hint {}", std::to_string(++number)),
                        block_html(page, hint, {exercise.hints_file})));
    }
    page.add_html("<details class=\"spoiler\">\n<summary>" + page.phrase("Solution") +
                  "</summary>\n");
    weave_blocks(page, read_blocks(exercise.solution));
    page.add_html("</details>\n</div>\n");
}

} // namespace

void add_exercises(Page& page, const std::filesystem::path& folder) {
    const std::vector<exercises::Exercise> found = exercises::exercises_of(folder);
    if (found.empty()) {
        return;
    }
    weave_blocks(page,
                 {{Block::Kind::prose,
                   {found.front().starter},
                   {"# Exercises", "`./book exercise` puts a copy of each starter in your "
                                   "[workbook](@ref exercises) and checks what you write."}}});
    for (const exercises::Exercise& exercise : found) {
        add_exercise(page, exercise);
    }
}

} // namespace weave
