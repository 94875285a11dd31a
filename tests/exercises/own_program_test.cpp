// ./book run, on the book's examples and on a reader's own files.
#include <support/programs.hpp>

using namespace regress;
using namespace regress::test;

namespace {

Finished book_run(const Words& arguments) {
    Words command{"env", "REGRESS_REAL_TABLE=", build_folder() / "tests/exercises/run"};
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
    check_refusal(run_main("return Vector(2)[2] > 0;"), 1, {"out of range"});
    check_refusal(book_run({TextFile("int f();", "f.cpp").path()}), 1, {"int main()"});
    check_refusal(book_run({"nonesuch.cpp"}), 1, {"nonesuch.cpp"});
    check_refusal(book_run({}), 2, {"file"});
}
