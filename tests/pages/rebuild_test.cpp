// What the build would do again after an edit, according to a dry run of Ninja on the built book.
#include <support/places.hpp>

#include <regress/support/files.hpp>
#include <regress/support/process.hpp>

#include <boost/algorithm/string.hpp>

#include <sstream>

using namespace regress;
namespace fs = std::filesystem;

namespace {

boost::test_tools::assertion_result built_with_ninja(boost::unit_test::test_unit_id /*unit*/) {
    return fs::exists(test::build_folder() / "build.ninja");
}

// Ninja's description of each step. No file is touched: a further rule makes it out of date.
std::vector<std::string> steps_after_editing(const std::string& file) {
    // A compiler cache may name an included file from the build folder.
    const fs::path absolute = test::source_folder() / file;
    std::string paths;
    for (std::string path : {absolute, absolute.lexically_relative(test::build_folder())}) {
        for (const std::string special : {"$", " ", ":"}) {
            boost::replace_all(path, special, "$" + special);
        }
        paths += " " + path;
    }
    const ScratchFolder scratch;
    const fs::path rules = scratch.path() / "edited.ninja";
    write_file(rules,
               "include build.ninja\nbuild edit: phony\nbuild" + paths + ": phony edit\n");
    const Finished done =
        run_process({"env", "NINJA_STATUS=step ", REGRESS_NINJA, "-n", "-f", rules, "book"},
                    test::build_folder());
    BOOST_TEST_REQUIRE(done.status == 0, done.err);

    std::vector<std::string> steps;
    std::istringstream lines(done.out);
    for (std::string line; std::getline(lines, line);) {
        if (boost::starts_with(line, "step ")) {
            steps.push_back(line.substr(line.find(' ') + 1));
        }
    }
    return steps;
}

} // namespace

BOOST_AUTO_TEST_CASE(editing_a_chapter_rebuilds_only_that_chapter_and_pages,
                     *boost::unit_test::precondition(built_with_ninja)) {
    BOOST_TEST_REQUIRE(steps_after_editing("no_part_of_the_book").empty(),
                       "the book is out of date: build it first");

    std::vector<std::string> kinds;
    for (const std::string& step : steps_after_editing("chapters/02_loss/loss.cpp")) {
        // The front page and the appendices may quote a chapter.
        if (!boost::starts_with(step, "Weaving docs/")) {
            kinds.push_back(step.substr(0, step.find(' ')));
            BOOST_TEST((kinds.back() == "Binding" || boost::contains(step, "loss")), step);
        }
    }
    BOOST_TEST(boost::join(kinds, " ") == "Building Linking Running Weaving Binding");
}
