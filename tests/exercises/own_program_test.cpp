// ./book run, on the book's examples and on a reader's own files.
#include <support/programs.hpp>

using namespace regress;
using namespace regress::test;

namespace {

Finished book_run(const Words& arguments, const std::string& workbook = "/nonexistent") {
    Words command{"env", "REGRESS_REAL_TABLE=", "REGRESS_WORKBOOK=" + workbook,
                  build_folder() / "tests/exercises/run"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run_process(command, source_folder());
}

Finished run_main(const std::string& body, Words arguments = {}) {
    const TextFile file("#include <regress/regress.hpp>\nusing namespace regress;\n"
                        "int main(int argc, char** argv) {\n" +
                            body + "\n}\n",
                        "my file.cpp");
    arguments.insert(arguments.begin(), file.path());
    return book_run(arguments);
}

} // namespace

BOOST_AUTO_TEST_CASE(the_chapters_examples_run) {
    const ScratchFolder folder; // The first one reads from its folder, and writes there.
    std::filesystem::create_directory_symlink(source_folder() / "data", folder.path() / "data");
    const std::string first = run_process({build_folder() / "tests/exercises/run",
                                           source_folder() / "chapters/01_model/example.cpp"},
                                          folder.path())
                                  .out;
    BOOST_TEST(has(read_file(folder.path() / "regress-figures/guess.svg"), "CP after"));
    BOOST_TEST(has(first, "residuals: [-71.2, "));
    BOOST_TEST(has(first, "CP 400 becomes 860"));
    BOOST_TEST(has(book_run({"chapters/06_regularization/example.cpp"}).out, "CP 826.98"));
}

BOOST_AUTO_TEST_CASE(the_arguments_and_the_exit_status_are_the_programs) {
    const Finished finished =
        run_main("std::cout << argv[1] << argv[2]; return argc;", {"--help", "a b"});
    BOOST_TEST(finished.out == "--helpa b");
    BOOST_TEST(finished.status == 3);
}

BOOST_AUTO_TEST_CASE(a_failure_is_explained_briefly) {
    check_refusal(run_main("Vector v; v.push_back(1);"), 1,
                  {"my file.cpp:4:", "does not grow"});
    check_refusal(run_main("return Vector(3)[5] > 0;"), 1, {"index 5", "size 3"});
    check_refusal(
        book_run({TextFile("#include <vector>\nint main() { return std::vector<int>(3)[5]; }",
                           "f.cpp")
                      .path()}),
        1, {"index 5", "size 3"});
    check_refusal(book_run({TextFile("int f();", "f.cpp").path()}), 1, {"int main()"});
    check_refusal(book_run({"nonesuch.cpp"}), 1, {"nonesuch.cpp"});
    check_refusal(book_run({}), 2, {"file"});
}

BOOST_AUTO_TEST_CASE(it_compiles_what_the_plain_compiler_does_and_optimises) {
    const TextFile file(R"(
        int count = 1, y0 = 2, gamma = 4, abs = 8;
        int sign(int x) { if (x > 0) { return 1; } }
        // In Latin-1: caf)"
                        "\xe9"
                        R"(
        #ifdef __OPTIMIZE__
        int main() { typeof(count) sum = count + y0 + gamma + abs; return sum * sign(1); }
        #endif)",
                        "plain.cpp");
    const Finished finished = book_run({file.path()});
    BOOST_TEST(finished.status == 15, finished.err);
    BOOST_TEST(has(finished.err, "plain.cpp:3:"), "the missing return needs a warning");
    BOOST_TEST(has(finished.err, "Line 4 of"), "the encoding needs one too");
}

BOOST_AUTO_TEST_CASE(a_program_calls_the_solved_builds_and_the_books_for_the_rest) {
    const ScratchFolder workbook;
    std::string mine =
        read_file(source_folder() / "tests/exercises/solutions/build_prediction.cpp");
    mine.insert(mine.find("return y_hat;"), "std::cout << name();");
    write_file(workbook.path() / "build_prediction.cpp",
               "const char* name() { return \"mine \"; }\n" + mine);
    write_file(workbook.path() / "build_loss.cpp", "broken");
    const TextFile file(R"(
        #include <workbook.hpp>
        const char* name() { return "gradient "; }
        int main() {
            const Vector y = vector_of({1, 2});
            const Vector g = chapter3::gradient(chapter1::design(y), y, vector_of({0, 0}));
            std::cout << name() << g << ' ' << chapter2::squared_loss(y, 2 * y);
        })",
                        "program.cpp");
    const Finished finished = book_run({file.path()}, workbook.path());
    BOOST_TEST(finished.out == "mine gradient [-6, -10] 5");
    BOOST_TEST(has(finished.err, "Your own code runs for build_prediction.\n"), finished.err);
    BOOST_TEST(has(finished.err, "not solved yet: build_loss,"), finished.err);
}

BOOST_AUTO_TEST_CASE(the_builds_own_header_serves_too) {
    const TextFile file(
        "#include <build.hpp>\nint main() { std::cout << chapter1::predict_one(1, 2, 3); }",
        "program.cpp");
    BOOST_TEST(book_run({file.path()}).out == "7");
}
