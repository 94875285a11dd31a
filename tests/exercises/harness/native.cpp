// The part of the harness that needs Boost.Test's runner, a `catch` that works, or gnuplot.
#include "exceptions.hpp"
#include "result.hpp"

#include <regress/presentation/gnuplot.hpp>
#include <regress/support/error.hpp>

#include <array>

namespace regress::check {

namespace {

// For a reader's own program. A check has a handler of its own.
[[noreturn]] void explain_and_exit() {
    std::cout.flush();
    fmt::print(stderr, "{}\n",
               phrase("Your program stopped. {}",
                      std::current_exception() ? explain(current_exception()) : ""));
    std::_Exit(1);
}

[[maybe_unused]] const std::terminate_handler usual_handler =
    std::set_terminate(explain_and_exit);

} // namespace

void run_cases(const char* program) {
    std::setvbuf(stdout, nullptr, _IONBF, 0); // What the reader prints must survive a crash.
    std::set_terminate([] { // As when `v[i]` of a std::vector throws, which it promises not to.
        if (std::current_exception()) {
            end_by_exception(current_exception());
        }
        std::abort();
    });
    std::array<std::string, 5> words{program, "--log_level=error", "--log_sink=log",
                                     "--report_level=no", "--catch_system_errors=no"};
    std::array<char*, words.size()> pointers{};
    std::transform(words.begin(), words.end(), pointers.begin(),
                   [](std::string& word) { return word.data(); });
    conclude(boost::unit_test::unit_test_main([] { return true; }, pointers.size(),
                                              pointers.data()) == 0);
}

std::string how_to_get_the_real_table() {
    return translated(" `./book data` fetches the real one.");
}

void draw(const Figure& figure) {
    try {
        write_file("figure.svg", with_labels_translated(render({figure}).front()));
    } catch (const Error& error) { // The numbers are still worth having.
        say("There is no figure: {}.", error.what());
    }
}

} // namespace regress::check

// NOLINTNEXTLINE(bugprone-reserved-identifier): see debug/assertions.h.
[[noreturn]] void __regress_bad_subscript(std::size_t index, std::size_t size) {
    throw regress::check::bad_index(index, size);
}
