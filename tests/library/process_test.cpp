// Running other programs.
#include <support/programs.hpp>

#include <csignal>

using namespace regress;
using namespace std::chrono_literals;

BOOST_AUTO_TEST_CASE(a_program_that_waits_for_ever_is_killed) {
    BOOST_TEST(Process({"sleep", "100000"}, ".").finish(10ms).status == 128 + SIGKILL);
}

BOOST_AUTO_TEST_CASE(a_program_that_ends_in_time_keeps_its_status_and_output) {
    const Finished finished = Process({"sh", "-c", "cat; echo said; exit 3"}, ".").finish(1h);
    BOOST_TEST(finished.status == 3);
    BOOST_TEST(finished.out == "said\n");
}
