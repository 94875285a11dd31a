// ./book exercise, driven as a reader would drive it, on a scratch workbook.
#include <support/programs.hpp>

#include <algorithm>
#include <regex>

using namespace regress;
using namespace regress::test;
namespace fs = std::filesystem;

namespace {

std::string unwrapped(const std::string& text) {
    return std::regex_replace(text, std::regex("\\s+"), " ");
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from, text.find("#include")), from.size(), to);
}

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

    [[nodiscard]] Finished in_chinese(const Words& arguments) const {
        return with_workbook(
            {"env", "LANGUAGE=", "LC_ALL=", "LC_MESSAGES=", "LANG=zh_CN.UTF-8"}, arguments);
    }

    // With no shell on the PATH, it cannot start the compiler.
    [[nodiscard]] Finished without_compiler(const Words& arguments) const {
        return with_workbook({"env", "PATH=/nonexistent"}, arguments);
    }

    void save(const std::string& name, const std::string& text) const {
        make_folder(workbook);
        write_file(workbook / (name + ".cpp"), text);
    }

    void solve(const std::string& name) const { save(name, exercise({"solution", name}).out); }

    // Saves the solution with one change.
    void save_edited(const std::string& name, const std::string& from,
                     const std::string& to) const {
        save(name, replaced(exercise({"solution", name}).out, from, to));
    }

    [[nodiscard]] bool listed_as_solved(const std::string& name) const {
        return std::regex_search(
            exercise({"list", "--json"}).out,
            std::regex(R"(\{"name": ")" + name + R"(", "chapter": \d+, "solved": true\})"));
    }

    // Unpacks an archive beside this file, and returns the workbook in it, of which it takes a copy.
    [[nodiscard]] fs::path unpack(const std::string& name) const {
        const fs::path archive = source_folder() / "tests/exercises" / name;
        BOOST_TEST_REQUIRE(run_process({"tar", "xzf", archive}, scratch.path()).status == 0);
        fs::copy(scratch.path() / "workbook", workbook, fs::copy_options::recursive);
        return scratch.path() / "workbook";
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
                BOOST_TEST((has(check.out, phrase) || has(unwrapped(check.out), phrase)),
                           "it lacks: " << phrase);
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
    BOOST_TEST(has(first.out, "my workbook/build_prediction.cpp"));
    BOOST_TEST(has(first.out, "not written yet"));

    save("build_prediction", exercise({"solution", "1.0"}).out);
    const Finished second = exercise({});
    BOOST_TEST(second.status == 0);
    BOOST_TEST(has(second.out, "build_prediction is solved"));
    BOOST_TEST(has(second.out, "CP 400 becomes 880"));
    BOOST_TEST(has(second.out, "read_a_line.cpp"));
    BOOST_TEST(has(read_file(workbook / "figures/build_prediction.svg"), "your line"));
    BOOST_TEST(!has(exercise({}).out, "900"), "a prediction's answer was given away");
    BOOST_TEST(has(exercise({"list"}).out, "Chapter 1: 1 of "));
}

BOOST_AUTO_TEST_CASE(a_build_calls_the_readers_earlier_ones_or_else_the_books) {
    save_edited("build_loss", "return best;", "return {};");
    const std::string borrowing = exercise({"check", "2.0"}).out;
    BOOST_TEST(has(borrowing, "squared_loss, rmse\n"));
    BOOST_TEST(has(borrowing, "stands in"));
    BOOST_TEST(has(borrowing, "build_prediction."));

    save_edited("build_prediction", "return y_hat;", "std::cout << \"mine \"; return y_hat;");
    const std::string own = exercise({"check", "2.0"}).out;
    BOOST_TEST(has(own, "mine"));
    BOOST_TEST(!has(own, "stands in"));

    save("build_prediction", "broken");
    solve("build_loss");
    const Finished solved = exercise({"check", "2.0"});
    BOOST_TEST(solved.status == 0);
    BOOST_TEST(has(solved.out, "stands in"));
}

BOOST_AUTO_TEST_CASE(the_readers_code_makes_the_lectures_tables, *needs_outside_data()) {
    for (const char* name : {"build_prediction", "build_loss", "build_descent",
                             "build_polynomials", "build_indicators", "build_ridge"}) {
        solve(name);
    }
    // One table has yours beside the book's, and another beside the lecture's.
    const std::regex row(R"( ([\d.]+) +\1 +([\d.]+) +\2\n)");
    for (const auto& [number, rows] : {std::pair("4.0", 5), {"5.0", 2}, {"6.0", 6}}) {
        const std::string out =
            with_workbook(
                {"env", "REGRESS_REAL_TABLE=" + (outside_data() / "pokemon.csv").string()},
                {"check", number})
                .out;
        BOOST_TEST(std::distance(std::sregex_iterator(out.begin(), out.end(), row), {}) ==
                       2 * rows,
                   out);
        BOOST_TEST(!has(out, "stands in"));
    }
}

BOOST_AUTO_TEST_CASE(a_failing_descent_shows_its_path) {
    save_edited("build_descent", "theta -= rate * gradient", "theta += rate * gradient");
    BOOST_TEST(has(exercise({"check", "3.0"}).out, "figures/build_descent.svg"));
    BOOST_TEST(has(read_file(workbook / "figures/build_descent.svg"), "yours"));
}

BOOST_AUTO_TEST_CASE(an_editor_is_told_where_the_headers_are) {
    solve("build_loss");
    const fs::path flags = workbook / "compile_flags.txt";
    const std::string ours = read_file(flags);
    BOOST_TEST(
        run_process(
            {"sh", "-c",
             R"(tr '\n' '\0' <compile_flags.txt | xargs -0 "$0" -E build_loss.cpp -o /dev/null)",
             REGRESS_CXX},
            workbook)
            .status == 0);

    write_file(flags, "-DREGRESS_WORKBOOK\n-I/where/it/was/common\n");
    solve("build_loss");
    BOOST_TEST(read_file(flags) == ours);
    write_file(flags, "-Imine\n");
    solve("build_loss");
    BOOST_TEST(read_file(flags) == "-Imine\n");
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
    const fs::path stored = unpack("workbook-1.tar.gz");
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

// The archive has the ten builds' solutions as commit 9638668 gave them. Never remake it.
BOOST_AUTO_TEST_CASE(the_released_solutions_of_the_builds_still_pass) {
    static_cast<void>(unpack("builds-1.tar.gz"));
    const std::string list = exercise({"list"}).out;
    BOOST_TEST(has(list, "\n10 of "), list);
}

BOOST_AUTO_TEST_CASE(an_older_starter_is_neither_work_nor_lost) {
    const std::string starter =
        read_file(source_folder() / "chapters/01_model/exercises/0_build_prediction.cpp");
    const std::string older =
        "/**\nAn older task.\n*/\n" + starter.substr(starter.find("#include")) + "// A note.\n";
    save("build_prediction", older);
    BOOST_TEST(has(without_compiler({"list"}).out, "\n0 of "));
    BOOST_TEST(has(exercise({}).out, "present words: ./book exercise reset build_prediction"));
    BOOST_TEST(read_file(workbook / "build_prediction.cpp") == older);
    BOOST_TEST(has(exercise({"reset", "1.0"}).out, "Only its comments"));
    BOOST_TEST(read_file(workbook / "backups/build_prediction.1.cpp") == older);
    BOOST_TEST(!has(exercise({}).out, "present words"));
}

BOOST_AUTO_TEST_CASE(list_judges_nothing_that_has_not_changed) {
    save("build_prediction", "broken");
    solve("build_loss");
    save_edited("build_descent", "theta -= rate * gradient", "theta += rate * gradient");
    const std::string list = exercise({"list"}).out;
    BOOST_TEST(has(list, "\n1 of "));
    BOOST_TEST(without_compiler({"list"}).out == list);
    save("build_prediction", "broken again");
    BOOST_TEST(without_compiler({"list"}).status == 1);
}

BOOST_AUTO_TEST_CASE(two_builds_may_have_helpers_of_one_name) {
    const auto helpers = [](const std::string& number) {
        return "<build.hpp>\ndouble square(double) { return " + number +
               "; }\nstruct Sum { double total() const { return " + number +
               "; } };\ninline double offset = " + number +
               ";\nstatic double zero() { return " +
               "square(0) + Sum().total() + offset - 3 * " + number + "; }\n";
    };
    for (const auto& [name, number, value] :
         {std::tuple("build_prediction", "1", "y_hat;"), {"build_loss", "2", "best;"}}) {
        const std::string text = exercise({"solution", name}).out;
        save(name, replaced(replaced(text, "<build.hpp>", helpers(number)),
                            std::string("return ") + value,
                            std::string("if (zero() != 0) { abort(); } return ") + value));
    }
    const Finished check = exercise({"check", "2.0"});
    BOOST_TEST(check.status == 0, check.out);
    BOOST_TEST(!has(check.out, "stands in"));
}

BOOST_AUTO_TEST_CASE(progress_follows_the_builds_that_a_build_calls) {
    save_edited("build_prediction", "<build.hpp>", "<build.hpp>\nvoid helper() {}");
    save("build_loss", "void helper();\n" + replaced(exercise({"solution", "2.0"}).out,
                                                     "return best;", "helper(); return best;"));
    BOOST_TEST(listed_as_solved("build_loss"));
    save_edited("build_prediction", "<build.hpp>", "<build.hpp>\nvoid helper() { abort(); }");
    BOOST_TEST(!listed_as_solved("build_loss"));
    save_edited("build_prediction", "<build.hpp>", "<build.hpp>\nvoid helper() {}");
    BOOST_TEST(listed_as_solved("build_loss"));
    save("build_prediction", "broken");
    BOOST_TEST(!listed_as_solved("build_loss"));
}

BOOST_AUTO_TEST_CASE(a_path_is_judged_and_not_the_workbooks_file) {
    solve("evolve_twice");
    BOOST_TEST(exercise({"check", "evolve_twice.cpp"}).status == 0);
    BOOST_TEST(exercise({"reset", "evolve_twice"}).status == 0);
    const std::string backup = "my workbook/backups/evolve_twice.1.cpp";
    BOOST_TEST(exercise({"check", backup}).status == 0);
    BOOST_TEST(!listed_as_solved("evolve_twice"));

    solve("evolve_twice");
    write_file(scratch.path() / "evolve_twice.cpp", "broken");
    BOOST_TEST(has(exercise({"check", "evolve_twice.cpp"}).out, "  evolve_twice.cpp:1:1"));
    check_refusal(exercise({"check", "nowhere/evolve_twice.cpp"}), 1, {"cannot read nowhere"});
    check_refusal(exercise({"reset", backup}), 2, {backup});
}

// A file in the folder's place stops root too, as permissions would not.
BOOST_AUTO_TEST_CASE(a_figure_that_cannot_be_kept_leaves_a_pass) {
    solve("build_prediction");
    write_file(workbook / "figures", "");
    const Finished check = exercise({"check", "1.0"});
    BOOST_TEST(check.status == 0);
    BOOST_TEST(has(check.out, "figure is not kept"));
}

// The shell's lower limit stands in for the runner's, which would take ten seconds to reach.
BOOST_AUTO_TEST_CASE(a_compiler_that_passes_its_limit_is_explained) {
    save("evolve_twice", "broken");
    BOOST_TEST(exercise({"check", "evolve_twice"}).status == 1); // This compiles the check.
    save("evolve_twice",
         "#if __INCLUDE_LEVEL__ < 40\n#include __FILE__\n#include __FILE__\n#endif\n");
    const Finished check = with_workbook({"sh", "-c", R"(ulimit -t 1; exec "$0" "$@")"},
                                         {"check", "evolve_twice"});
    BOOST_TEST(has(check.out, "The compiler was stopped"), check.out << check.err);
}

BOOST_AUTO_TEST_CASE(a_look_alike_character_is_named) {
    check_failure("double b = 1；\nreturn {b, w};",
                  {"balanced_line.cpp:4:13", "full-width `；`", "type `;`"});
    check_failure("return {1 − w, w};", {"`−`", "type `-`"});
    check_failure("return\u00a0{bias, w};", {"no-break space", "type an ordinary space"});
    check_failure("return ｛1, w};", {"type `{`"});
    check_failure("// 好；\nstd::cout << \"−\"; return {bias, w};", {"compiler says", "bias"});
}

BOOST_AUTO_TEST_CASE(a_file_that_is_not_utf8_is_asked_to_be) {
    // In Big5, the second byte of 功 is a backslash.
    check_failure("double b = 0; // \xa5\\\nb = mean(y - w * x);\nreturn {b, w};",
                  {"Line 4", "Save the file as UTF-8"});
    save("evolve_twice", "// Caf\xe9\n" + exercise({"solution", "evolve_twice"}).out);
    const Finished harmless = exercise({"check", "evolve_twice"});
    BOOST_TEST(harmless.status == 0);
    BOOST_TEST(has(harmless.out, "not UTF-8"));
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

BOOST_AUTO_TEST_CASE(a_common_compile_error_gets_advice) {
    check_failure("return {w ^ 2, w};", {"no power"});
    check_failure("Vector r; r.push_back(w); return {};", {"does not grow"});
    check_failure("Vector p = Matrix(3, 3) * x; return {};", {"prod(x, theta)"});
    check_failure("Vector p = x * y; return {};", {"inner_prod"});
    check_failure("return {mean(y - w), w};", {"Vector(v.size(), number)"});
    check_failure("return {least_squares(x, y).theta[0], w};", {"polynomial("});
    check_failure("return {Matrix(1, 1)[0][0], w};", {"m(n, i)"});
    check_failure("return {}; } int main() {", {"Write no `main`"});
}

BOOST_AUTO_TEST_CASE(a_slip_in_plain_cpp_gets_advice) {
    check_failure("if (x[0] = y[0]) { w = 1; } return {};", {"write `==`"});
    check_failure("for (double t : y) { return {t, w}; }", {"inside a loop"});
    check_failure("vector<double> v; return {};", {"needs `std::`"});
    check_failure("return {1.0 / x.size, w};", {"needs its brackets"});
    check_failure("double b = y - w * x; return {b, w};", {"One number is needed"});
    check_failure("double w = 2; return {};", {"already taken"});
    check_failure("if (w > 0) { return {};", {"do not pair up"});
    check_failure("for (int n = 0; n < 2; ++n); w += n; return {};", {"ends the loop there"});
    check_failure("for (int n = 0, n < 2, ++n) {} return {};", {"not commas"});
    check_failure("return {ln(w), w};", {"std::log"});
}

BOOST_AUTO_TEST_CASE(a_build_is_told_which_names_it_may_call) {
    save_edited("build_loss", "design = chapter1::design", "m = design");
    BOOST_TEST(has(unwrapped(exercise({"check", "2.0"}).out), "needs its chapter"));
    save_edited("build_loss", "return best;", "mean(x); return best;");
    BOOST_TEST(has(unwrapped(exercise({"check", "2.0"}).out), "is the library's"));
    save_edited("build_loss", "predict(design,", "predict(x,");
    BOOST_TEST(has(unwrapped(exercise({"check", "2.0"}).out), "where a Matrix is needed"));
}

BOOST_AUTO_TEST_CASE(whole_number_division_is_found_by_experiment) {
    check_failure("int two = 2; // Not 1/2.\nreturn {1 / two * 2 * mean(y - w * x), w};",
                  {"drops its fraction", "balanced_line.cpp:5"});
    check_failure("return {x[x.size() / 2], w};", {"expected"});
    BOOST_TEST(!has(exercise({"check", "balanced_line"}).out, "fraction"));
}

BOOST_AUTO_TEST_CASE(a_value_that_was_never_set_is_named) {
    check_failure("double b; for (double t : y) { b += t; } return {b, w};",
                  {"before it is set"});
#if !defined(REGRESS_SANITIZED) // ASan fills fresh memory itself.
    check_failure("Vector v(2); return {v[0] > 0 ? 1.0 : 2.0, w};", {"never set"});
#endif
}

BOOST_AUTO_TEST_CASE(a_bad_index_or_a_crash_gives_the_readers_line) {
    check_failure("double b = 0;\nfor (std::size_t n = 0; n <= x.size(); ++n)\n    b += "
                  "x[n];\nreturn {b, w};",
                  {"balanced_line.cpp:6\n", "out of range"});
    check_failure("const std::vector<double> v{\n1,\n2};\nif (w > 0) {\n    w = "
                  "v[2];\n}\nelse\n{\n}\nreturn {};",
                  {"balanced_line.cpp:8\n", "out of range"});
}

BOOST_AUTO_TEST_CASE(a_bad_index_gives_the_index_and_the_size) {
    check_failure("return {x[7], w};", {"index 7 ", "Vector of size 3."});
    check_failure("return {Vector(x)[x.size() - 4], w};", {"index -1 ", "past 0"});
    check_failure("return {Matrix(2, 1)(0, 1), w};",
                  {"(0, 1)", "a Matrix of 2 × 1 (rows × columns)"});
    check_failure("return {sum(row(Matrix(2, 3), 2)), w};", {"(2, 0)", "a Matrix of 2 × 3"});
    check_failure("return {std::vector<double>(4)[6], w};", {"index 6 ", "size 4."});
    check_failure("return {std::vector<double>(4).at(6), w};", {"index 6 ", "size 4."});
}

BOOST_AUTO_TEST_CASE(a_guess_is_marked_as_one) {
    check_failure("return {1, w}", {"Something to check: Is a semicolon missing"});
    check_failure("return {1 / x.size() * sum(y) + 77, w};",
                  {"Something to check: A division of whole numbers"});
    check_failure("return {1 / x.size() * sum(y - w * x), w};",
                  {"A division of whole numbers"});
    BOOST_TEST(!has(exercise({"check", "balanced_line"}).out, "Something to check"));
}

BOOST_AUTO_TEST_CASE(vectors_and_matrices_can_be_printed) {
    check_failure(R"(std::cout << x << 2 * x << '\n' << polynomial("x", x, 1).x; return {};)",
                  {"[1, 2, 6][2, 4, 12]\n", "[1, 2]\n    [1, 6]"});
}

BOOST_AUTO_TEST_CASE(a_prediction_needs_three_digits) {
    const auto verdict_on = [&](const std::string& residual) {
        save_edited("read_a_line", "226 - (-100 + 2.5 * 208)", residual);
        return exercise({"check", "read_a_line"}).out;
    };
    BOOST_TEST(has(verdict_on("-194.2"), "is solved"));
    BOOST_TEST(has(verdict_on("-190"), "rounded too far"));
    BOOST_TEST(has(verdict_on("-193"), "subtract it"));
}

BOOST_AUTO_TEST_CASE(every_way_to_die_is_a_plain_failure) {
    check_failure("std::exit(0);", {"exit()", "[1, 2, 6]"});
    check_failure("std::_Exit(0);", {"exit()"});
    check_failure("std::abort();", {"crashed"});
    check_failure("throw std::runtime_error(\"oops\");", {"oops"});
    check_failure("return {std::vector<double>().back(), w};", {"container empty"});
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
          echo h; echo q; } | "$0" watch read_a_line >>log
        cat log)";
    const Finished watch = with_workbook({"sh", "-c", script}, {});
    BOOST_TEST(watch.status == 0);
    BOOST_TEST(has(watch.out, "read_a_line is solved"));
    BOOST_TEST(has(watch.out, "Hint 1 of 3 for evolve_twice"));
}

BOOST_AUTO_TEST_CASE(a_chinese_locale_gives_chinese_tasks_hints_and_verdicts) {
    const auto check_chinese = [](const std::string& text, const std::string& part) {
        BOOST_TEST(has(text, part), text << "lacks " << part);
        BOOST_TEST(!std::regex_search(text, std::regex("([a-z]+ ){4}")), "English: " << text);
    };
    check_chinese(in_chinese({"list"}).out, "第 1 章");
    check_chinese(read_file(workbook / "build_loss.cpp"), "// 残差");
    check_chinese(in_chinese({"hint", "2.0"}).out, "提示 1");
    check_chinese(in_chinese({"check", "2.0"}).out, "这个函数还没有写");

    const std::string solution = in_chinese({"solution", "2.0"}).out;
    check_chinese(solution, "损失");
    save("build_loss", replaced(solution, "return best;", "return vector_of({best[2]});"));
    check_chinese(in_chinese({"check", "2.0"}).out, "下标 2 越界，Vector 的大小是 2");
    save("build_loss", replaced(solution, "std::sqrt(", "("));
    check_chinese(in_chinese({"check", "2.0"}).out, "均方误差");
    BOOST_TEST(has(in_chinese({"check", "3.0"}).out, "调用 gradient"), "a name was translated");
    save("build_loss", solution);
    check_chinese(in_chinese({"check", "2.0"}).out, "build_loss 已完成");
    BOOST_TEST(!has(read_file(workbook / "figures/build_loss.svg"), "your"));
    BOOST_TEST(listed_as_solved("build_loss"));
}

BOOST_AUTO_TEST_CASE(a_starter_is_untouched_in_either_language) {
    BOOST_TEST(in_chinese({"list"}).status == 0);
    const std::string chinese = read_file(workbook / "build_loss.cpp");
    BOOST_TEST(without_compiler({"list"}).status == 0, "a Chinese starter was taken for work");
    BOOST_TEST(read_file(workbook / "build_loss.cpp") == chinese);
    BOOST_TEST(has(exercise({"reset", "2.0"}).out, "Only its comments or spacing differed"));
    BOOST_TEST(has(read_file(workbook / "build_loss.cpp"), "Build it"));
}

BOOST_AUTO_TEST_CASE(bad_usage_is_refused) {
    check_refusal(exercise({"check", "nonesuch"}), 2, {"nonesuch", "list"});
    check_refusal(exercise({"reset"}), 2, {"name"});
    check_refusal(exercise({"lsit"}), 2, {"lsit"});
}

BOOST_AUTO_TEST_SUITE_END()
