// What a program does when its surroundings fail it.
#include <support/programs.hpp>

#include <csignal>

using namespace regress;
using namespace regress::test;
namespace fs = std::filesystem;

namespace {

// Runs a script with regress-model as its $0, and `temporary` as the folder for scratch.
// One that hangs is killed.
Finished run_script(const std::string& script, const fs::path& temporary) {
    return Process({"env", "TMPDIR=" + temporary.string(), "sh", "-c", script,
                    build_folder() / "bin/regress-model"},
                   ScratchFolder().path())
        .finish(std::chrono::seconds(20));
}

} // namespace

// The program waits for a table that never comes, until the script has seen its scratch folder.
BOOST_AUTO_TEST_CASE(a_signal_to_stop_leaves_no_scratch_folder) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        const ScratchFolder temporary;
        std::signal(signal, SIG_DFL); // Had the tests been started with it ignored.
        const Finished stopped = run_script(R"sh(mkfifo table
            { until [ -n "$(ls -A "$TMPDIR")" ]; do sleep 0.01; done
              kill -)sh" + std::to_string(signal) +
                                                R"sh( $$; } &
            exec "$0" --train table)sh",
                                            temporary.path());
        BOOST_TEST(stopped.status == 128 + signal);
        BOOST_TEST(stopped.err == "");
        BOOST_TEST(fs::is_empty(temporary.path()));
    }
}

#if defined(__linux__) // There, a signal can be sent to one thread.
BOOST_AUTO_TEST_CASE(a_signal_may_reach_the_thread_that_cleans_up) {
    const ScratchFolder temporary;
    std::signal(SIGPIPE, SIG_DFL);
    const Finished stopped = run_script(R"sh(mkfifo table
        { until [ -n "$(ls -A "$TMPDIR")" ]; do sleep 0.01; done
          kill -PIPE $(ls /proc/$$/task | grep -vx $$); } &
        exec "$0" --train table)sh",
                                        temporary.path());
    BOOST_TEST(stopped.status == 128 + SIGPIPE);
    BOOST_TEST(fs::is_empty(temporary.path()));
}
#endif

BOOST_AUTO_TEST_CASE(nothing_passes_for_a_closed_stream) {
    const ScratchFolder temporary;
    check_refusal(run_script("exec \"$0\" --train - <&-", temporary.path()), 1,
                  {"cannot read standard input"});
    check_refusal(run_script("exec \"$0\" <&- >&-", temporary.path()), 1,
                  {"cannot write the output"});
}

BOOST_AUTO_TEST_CASE(a_missing_folder_is_named_in_plain_words) {
    check_refusal(run_script("exec \"$0\"", "/nonexistent"), 1, {"TMPDIR", "No such file"});
    check_refusal(
        run_script("mkdir gone; cd gone; rmdir ../gone; TMPDIR=. exec \"$0\"", "/tmp"), 1,
        {"cannot use", "No such file"});
}

#if !defined(REGRESS_SANITIZED) // ASan cannot start under a limit on memory.
BOOST_AUTO_TEST_CASE(a_lack_of_memory_is_named_in_plain_words) {
    std::string table = "x,y\n";
    for (int n = 0; n < 4000; ++n) {
        table += std::to_string(n % 1000) + "," + std::to_string(n) + "\n";
    }
    const TextFile file(table);
    check_refusal(run_process({"sh", "-c", "ulimit -v 300000; ulimit -t 20; exec \"$@\"", "sh",
                               build_folder() / "bin/regress-fit", file.path(), "y ~ factor(x)",
                               "--folds", "40", "--lambda", "cv"}),
                  1, {"not enough memory"});
}
#endif
