// ./book exercise, driven as a reader would drive it, on a scratch workbook.
#include <support/programs.hpp>

#include <algorithm>

using namespace regress;
using namespace regress::test;
namespace fs = std::filesystem;

namespace {

struct Reader {
    [[nodiscard]] Finished with_workbook(Words command, const Words& arguments) const {
        command.insert(command.begin(), {"env", "REGRESS_WORKBOOK=" + workbook.string()});
        command.push_back(build_folder() / "tests/exercises/exercise");
        command.insert(command.end(), arguments.begin(), arguments.end());
        return run_process(command, scratch.path());
    }

    [[nodiscard]] Finished exercise(const Words& arguments) const {
        return with_workbook({}, arguments);
    }

    void save(const std::string& name, const std::string& text) const {
        make_folder(workbook);
        write_file(workbook / (name + ".cpp"), text);
    }

    void solve(const std::string& name) const { save(name, exercise({"solution", name}).out); }

    [[nodiscard]] bool listed_as_solved(const std::string& name) const {
        return has(exercise({"list", "--json"}).out,
                   R"({"name": ")" + name + R"(", "chapter": 1, "solved": true})");
    }

    // Checks that balanced_line, with this body on line 4, fails briefly and says each phrase.
    void check_failure(const std::string& body, const Words& phrases) const {
        save("balanced_line",
             "#include <exercise.hpp>\nusing namespace regress;\n"
             "Line balanced_line(const Vector& x, const Vector& y, double w) {\n" +
                 body + "\n}\n");
        const Finished check = exercise({"check", "balanced_line"});
        BOOST_TEST_CONTEXT(body << " gave:\n" << check.out << check.err) {
            BOOST_TEST(check.status == 1);
            BOOST_TEST(std::count(check.out.begin(), check.out.end(), '\n') < 30);
            BOOST_TEST(!has(check.out + check.err, "boost"));
            for (const std::string& phrase : phrases) {
                BOOST_TEST(has(check.out, phrase), "it lacks: " << phrase);
            }
        }
    }

    ScratchFolder scratch;
    fs::path workbook = scratch.path() / "my workbook";
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(runner, Reader)

BOOST_AUTO_TEST_CASE(a_reader_fails_solves_and_moves_on) {
    const Finished first = exercise({});
    BOOST_TEST(first.status == 1);
    BOOST_TEST(has(first.out, "my workbook/read_a_line.cpp"));
    BOOST_TEST(!has(first.out, "900"), "a prediction's answer was given away");

    save("read_a_line", exercise({"solution", "1.1"}).out + "// " + scratch.path().string());
    const Finished second = exercise({});
    BOOST_TEST(second.status == 0);
    BOOST_TEST(has(second.out, "read_a_line is solved"));
    BOOST_TEST(has(second.out, "evolve_twice.cpp"));
    BOOST_TEST(has(exercise({}).out, "not written yet"));
    BOOST_TEST(has(exercise({"list"}).out, "Chapter 1: 1 of 5 solved"));
}

BOOST_AUTO_TEST_CASE(progress_follows_the_file) {
    solve("evolve_twice");
    BOOST_TEST(listed_as_solved("evolve_twice"));
    save("evolve_twice", "broken");
    BOOST_TEST(!listed_as_solved("evolve_twice"));
}

BOOST_AUTO_TEST_CASE(a_file_saved_on_windows_is_the_same_answer) {
    std::string text = "\xef\xbb\xbf";
    for (const char c : exercise({"solution", "evolve_twice"}).out) {
        text += c == '\n' ? "\r\n" : std::string(1, c);
    }
    save("evolve_twice", text);
    BOOST_TEST(exercise({"check", "my workbook/evolve_twice.cpp"}).status == 0);
}

BOOST_AUTO_TEST_CASE(progress_follows_the_headers_that_the_file_includes) {
    save("evolve_twice", "#include \"my #1 $ helper.hpp\"\n");
    const fs::path header = workbook / "my #1 $ helper.hpp";
    write_file(header, exercise({"solution", "evolve_twice"}).out);
    BOOST_TEST(listed_as_solved("evolve_twice"));
    write_file(header, "broken");
    BOOST_TEST(!listed_as_solved("evolve_twice"));
}

// The archive is a workbook as commit f095b76 left it, with every exercise solved. Never remake it.
BOOST_AUTO_TEST_CASE(a_workbook_of_format_1_is_whole_and_solved) {
    const fs::path archive = source_folder() / "tests/exercises/workbook-1.tar.gz";
    const fs::path stored = scratch.path() / "workbook";
    BOOST_TEST_REQUIRE(run_process({"tar", "xzf", archive}, scratch.path()).status == 0);
    fs::copy(stored, workbook, fs::copy_options::recursive);

    BOOST_TEST(has(exercise({"list"}).out, "\n50 of "));
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(stored)) {
        if (file.is_regular_file()) {
            BOOST_TEST(read_file(workbook / fs::relative(file, stored)) == read_file(file));
        }
    }
    BOOST_TEST(has(exercise({"hint", "evolve_twice"}).out, "Hint 2 of 3"));
    BOOST_TEST(has(exercise({"hint", "lasso"}).out, "Hint 3 of 3"));
    BOOST_TEST(has(exercise({"reset", "evolve_twice"}).out, "backups/evolve_twice.3.cpp"));
    BOOST_TEST(read_file(workbook / "backups/evolve_twice.3.cpp") ==
               read_file(stored / "evolve_twice.cpp"));
    BOOST_TEST(has(read_file(workbook / "backups/evolve_twice.1.cpp"), "A first try."));
    BOOST_TEST(has(read_file(workbook / "evolve_twice.cpp"), "not_written_yet"));
}

BOOST_AUTO_TEST_CASE(hints_come_one_at_a_time) {
    for (const std::string number : {"1", "2", "3"}) {
        const std::string hint = exercise({"hint"}).out;
        BOOST_TEST(hint.rfind("Hint " + number + " of 3") == 0U);
        BOOST_TEST(hint.rfind("Hint ") == 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_answer_shows_the_input_and_both_values) {
    check_failure("std::cout << \"debugging\"; return {1, w};",
                  {"[1, 2, 6]", "b = 5, w = 2", "b = 1, w = 2", "debugging"});
    check_failure("return {5, 2};", {"[4]"});
    check_failure("return {std::log(-w), w};", {"not a number"});
}

BOOST_AUTO_TEST_CASE(abs_keeps_the_fraction_without_its_std) {
    check_failure("return {abs(-2.5), w};", {"b = 2.5"});
}

BOOST_AUTO_TEST_CASE(a_compile_error_shows_the_readers_line) {
    check_failure("return {bias, w};", {"balanced_line.cpp:4:9", "return {bias, w};", "bias"});
    check_failure("return {mean(y - w), w};", {"balanced_line.cpp:4:", "Vector"});
    check_failure("std::vector<Line> v(2); std::sort(v.begin(), v.end()); return v[0];",
                  {"balanced_line.cpp:4:"});
    check_failure("", {"return"});
    save("balanced_line", "");
    BOOST_TEST(has(exercise({"check", "balanced_line"}).out, "`balanced_line(Vector"));
}

BOOST_AUTO_TEST_CASE(every_way_to_die_is_a_plain_failure) {
    check_failure("std::exit(0);", {"exit()", "[1, 2, 6]"});
    check_failure("std::_Exit(0);", {"exit()"});
    check_failure("std::abort();", {"crashed"});
    check_failure("throw std::runtime_error(\"oops\");", {"oops"});
    check_failure("return {x[99], w};", {"out of range"});
    check_failure("return {std::vector<double>(1)[1], w};", {"out of range"});
    check_failure("return {mean(x + Vector(9, 0.0)), w};", {"size mismatch"});
    check_failure("for (volatile int i = 0;; i = 1) {}", {"endless loop"});
    check_failure("for (;;) { std::cout << \"again and again\\n\"; }", {"endless loop"});
}

BOOST_AUTO_TEST_CASE(watch_survives_a_crash_and_moves_on) {
    const std::string script = R"(
        until_seen() {
          until grep -q "$1" log || [ $((naps += 1)) -gt 2400 ]; do sleep 0.05; done
        }
        file=$REGRESS_WORKBOOK/read_a_line.cpp
        naps=0
        : >log
        { until_seen Watching
          "$0" solution read_a_line | sed 's/return -100/abort(); &/' >draft; mv draft "$file"
          until_seen crashed
          "$0" solution read_a_line >"$file"
          until_seen evolve_twice.cpp
          echo h; echo q; } | "$0" watch >>log
        cat log)";
    const Finished watch = with_workbook({"sh", "-c", script}, {});
    BOOST_TEST(watch.status == 0);
    BOOST_TEST(has(watch.out, "read_a_line is solved"));
    BOOST_TEST(has(watch.out, "Hint 1 of 3 for evolve_twice"));
}

BOOST_AUTO_TEST_CASE(bad_usage_is_refused) {
    check_refusal(exercise({"check", "nonesuch"}), 2, {"nonesuch", "list"});
    check_refusal(exercise({"reset"}), 2, {"name"});
    check_refusal(exercise({"lsit"}), 2, {"lsit"});
}

BOOST_AUTO_TEST_SUITE_END()
