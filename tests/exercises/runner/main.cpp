// ./book exercise
#include "commands.hpp"
#include "language.hpp"

#include <regress/presentation/options.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <fmt/format.h>

namespace {

using Path = std::filesystem::path;
using namespace exercises;
using regress::UsageError;

constexpr const char* synopsis = R"(Usage: ./book exercise [COMMAND]

  (none)          check the next unsolved exercise
  list            show your progress, chapter by chapter
  check NAME      check one exercise; the exit status is 0 only if it is solved
  watch [NAME]    check each file as you save it, and move on when it is solved
  hint [NAME]     show the next of three hints
  solution NAME   print the worked solution
  reset NAME      restore the starter, keeping your version in backups/

NAME may be a number, such as 1.3. Given a path, check judges that file.
Your files are in workbook/, or in the folder that REGRESS_WORKBOOK names.)";

// The file that a NAME points to, if that is not the workbook's own. A bare NAME.cpp is the
// workbook's, unless the current folder has one.
Path other_file(const Path& name, const Path& answer) {
    const bool is_path =
        name.extension() == ".cpp" && (name != answer.filename() || exists(name));
    return is_path && weakly_canonical(name) != weakly_canonical(answer) ? name : "";
}

// Returns false if an exercise that it checked is unsolved.
bool obey(const regress::Arguments& arguments) {
    const std::vector<std::string>& words = arguments.operands;
    const std::string command = words.empty() ? "" : words[0];
    const bool needs_name = command == "check" || command == "solution" || command == "reset";
    const bool takes_name = needs_name || command == "watch" || command == "hint";
    if (!takes_name && !command.empty() && command != "list") {
        throw UsageError("there is no command '" + command + "'");
    }
    if (words.size() == 2 ? !takes_name : needs_name) {
        throw UsageError(command +
                         (needs_name ? " needs an exercise's name" : " takes no name"));
    }
    if (arguments.given("json") && command != "list") {
        throw UsageError("--json goes with list");
    }

    follow_locale();
    const Workbook workbook;
    if (command.empty()) {
        return check_next(workbook);
    }
    if (command == "list") {
        (arguments.given("json") ? list_as_json : list)(workbook);
        return true;
    }
    const Exercise* exercise =
        words.size() == 2 ? &workbook.find(words[1]) : workbook.next_unsolved();
    if (exercise == nullptr) {
        introduce(workbook, nullptr);
        return true;
    }
    const Path file = other_file(words.back(), workbook.answer(*exercise));
    if (command == "check") {
        return check(workbook, *exercise, file);
    }
    if (!file.empty() && (command == "watch" || command == "reset")) {
        throw UsageError(fmt::format("{} is for the workbook's {}, and not for {}", command,
                                     nearby(workbook.answer(*exercise)), file.string()));
    }
    if (command == "watch") {
        watch(workbook, exercise);
    } else if (command == "hint") {
        hint(workbook, *exercise);
    } else if (command == "reset") {
        reset(workbook, *exercise);
    } else {
        fmt::print("{}", source_translated(regress::read_file(exercise->solution)));
    }
    return true;
}

} // namespace

int main(int argc, char** argv) {
    const regress::Usage usage{
        "./book exercise",
        synopsis,
        {{"Options", {regress::flag_option("json", "with list: print a JSON array")}}},
        2};
    bool solved = true;
    const int status =
        regress::run_program(argc, argv, usage, [&](const regress::Arguments& arguments) {
            solved = obey(arguments);
        });
    return solved ? status : 1;
}
