// What every chapter program does alike, with good input and with bad.
#include <support/programs.hpp>

#include <algorithm>

using namespace regress;
using namespace regress::test;
namespace fs = std::filesystem;

namespace {

// Every program on the shared command line. regress-fit has its own.
template <class Check>
void on_each_program(Check check) {
    std::size_t count = 0;
    for (const auto& entry : fs::directory_iterator(source_folder() / "chapters")) {
        if (entry.is_directory() && !fs::exists(entry.path() / "CMakeLists.txt")) {
            std::string program = "regress-" + entry.path().filename().string().substr(3);
            std::replace(program.begin(), program.end(), '_', '-');
            BOOST_TEST_CONTEXT(program) {
                check(program);
            }
            ++count;
        }
    }
    BOOST_TEST(count >= 6U);
}

// Those that take --train and --test. Chapter 12 has only Beijing's table.
template <class Check>
void on_each_that_takes_files(Check check) {
    on_each_program([&](const std::string& program) {
        if (program != "regress-forecast") {
            check(program);
        }
    });
}

const std::string header = "species,cp,hp,weight,height,cp_new\n";

} // namespace

BOOST_AUTO_TEST_CASE(a_bare_run_works_in_any_folder_and_draws_figures) {
    on_each_program([](const std::string& program) {
        const ScratchFolder folder;
        const Finished finished = run_in(folder.path(), program);
        BOOST_TEST(finished.status == 0);
        BOOST_TEST(finished.err == "");
        BOOST_TEST(finished.out.rfind("Data: ", 0) == 0U);
        BOOST_TEST(
            std::distance(fs::directory_iterator(folder.path() / "regress-figures"), {}) >= 4);
    });
}

BOOST_AUTO_TEST_CASE(help_version_and_bad_usage) {
    on_each_program([](const std::string& program) {
        BOOST_TEST(run(program, {"--help"}).out.rfind("Usage: " + program, 0) == 0U);
        BOOST_TEST(run(program, {"--version"}).out.rfind(program + " ", 0) == 0U);
        check_refusal(run(program, {"--nonsense"}), 2, {"--nonsense", "--help"});
        check_refusal(run(program, {"stray"}), 2, {"stray"});
        check_refusal(run(program, {"--data", "fake"}), 2, {"real or simulated"});
        check_refusal(run(program, {"--out", "--json"}), 2, {"--out"});
    });
}

BOOST_AUTO_TEST_CASE(a_bad_file_gets_a_message_that_names_it) {
    const TextFile no_column("species,cp,hp,weight,height\nPidgey,1,2,3,4\n");
    const TextFile word(header + "Pidgey,10,2,3,4,20\nPidgey,ten,2,3,4,20\n");
    const TextFile empty(header);
    on_each_that_takes_files([&](const std::string& program) {
        for (const std::string option : {"--train", "--test"}) {
            check_refusal(run(program, {option, "absent.csv"}), 1, {"absent.csv"});
            check_refusal(run(program, {option, no_column.path()}), 1,
                          {no_column.path(), "cp_new"});
            check_refusal(run(program, {option, word.path()}), 1,
                          {word.path(), "line 3", "ten"});
            check_refusal(run(program, {option, empty.path()}), 1, {empty.path()});
        }
    });
}

BOOST_AUTO_TEST_CASE(too_few_rows_are_refused) {
    const TextFile one(header + "Pidgey,10,2,3,4,20\n");
    on_each_that_takes_files([&](const std::string& program) {
        const ScratchFolder folder;
        check_refusal(
            run_in(folder.path(), program, {"--train", one.path(), "--test", one.path()}), 1,
            {one.path(), "too few"});
        BOOST_TEST(fs::is_empty(folder.path()));
    });
}

BOOST_AUTO_TEST_CASE(an_unseen_species_is_named) {
    const TextFile file(header + "Snorlax,10,2,3,4,20\n");
    check_refusal(run("regress-species", {"--test", file.path()}), 1, {"Snorlax", file.path()});
}

BOOST_AUTO_TEST_CASE(a_knob_outside_its_limits_is_bad_usage) {
    check_refusal(run("regress-regularization", {"--lambda", "-1"}), 2, {"--lambda", "'-1'"});
    check_refusal(run("regress-overfitting", {"--degree", "2.5"}), 2, {"whole number"});
    check_refusal(run("regress-model", {"--w", "nan"}), 2, {"--w"});
    check_refusal(run("regress-model", {"--w", "1", "--w", "2"}), 2, {"twice"});
}

BOOST_AUTO_TEST_CASE(each_file_replaces_its_own_set_alone) {
    const TextFile file("cp,cp_new\n10,20\n20,41\n25,NA\n30,59\n");
    const Values values = values_of("regress-model", {"--test", file.path()});
    BOOST_TEST(values["train.rows"] == 10);
    BOOST_TEST(values["test.rows"] == 3);
    BOOST_TEST(values["test.rows_dropped"] == 1);
}

BOOST_AUTO_TEST_CASE(without_gnuplot_only_figures_fail) {
    const Words command{"env", "PATH=/nonexistent", build_folder() / "bin/regress-model"};
    const ScratchFolder folder;
    check_refusal(run_process(command, folder.path()), 1, {"gnuplot", "--no-figures"});
    BOOST_TEST(run_process({command[0], command[1], command[2], "--no-figures"}, folder.path())
                   .status == 0);
    BOOST_TEST(fs::is_empty(folder.path()));
}

BOOST_AUTO_TEST_CASE(an_unwritable_folder_is_named) {
    const TextFile file("in the way");
    check_refusal(run("regress-model", {"--out", file.path()}), 1, {file.path()});
    check_refusal(run("regress-model", {"--out", "/proc"}), 1, {"/proc"});
}

BOOST_AUTO_TEST_CASE(the_readmes_figure_is_the_one_that_chapter_four_draws) {
    const ScratchFolder folder;
    run_in(folder.path(), "regress-overfitting");
    const std::string kept = read_file(source_folder() / "figures/overfitting-degree5.svg");
    const std::string drawn =
        read_file(folder.path() / "regress-figures/overfitting-degree5.svg");
    const auto maker_of = [](const std::string& svg) { // Such as "GNUPLOT 5.4".
        const std::size_t start = svg.find("GNUPLOT ");
        return svg.substr(start, svg.find(" patchlevel") - start);
    };
    if (maker_of(kept) != maker_of(drawn)) { // Each version writes a picture in its own way.
        BOOST_TEST_MESSAGE("SKIPPED the README's figure, which is from " << maker_of(kept));
        return;
    }
    BOOST_TEST((kept.substr(kept.find("</desc>")) == drawn.substr(drawn.find("</desc>"))),
               "run regress-overfitting, and copy overfitting-degree5.svg to figures/");
}
