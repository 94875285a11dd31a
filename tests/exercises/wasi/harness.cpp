// What a check has in a browser in place of harness/native.cpp.
#include <exceptions.hpp>
#include <result.hpp>

#include <regress/presentation/gnuplot.hpp>

namespace regress::check {

namespace {

std::vector<void (*)()>& cases() {
    static std::vector<void (*)()> all;
    return all;
}

} // namespace

bool add_case(void (*body)()) {
    cases().push_back(body);
    return true;
}

void run_cases(const char* /*program*/) {
    std::setvbuf(stdout, nullptr, _IONBF, 0); // What the reader prints must survive a crash.
    try {
        for (const auto body : cases()) {
            body();
        }
    } catch (...) {
        conclude(false);
    }
    conclude(true);
}

std::string how_to_get_the_real_table() {
    return "";
}

void draw(const Figure& figure) {
    write_file("figure.svg", with_labels_translated(render({figure}).front()));
}

} // namespace regress::check

// NOLINTBEGIN(bugprone-reserved-identifier): the linker calls these by name.

// With `--wrap=__main_void`, a program of the reader's own starts here.
extern "C" int __real___main_void();
extern "C" int __wrap___main_void() {
    using namespace regress::check;
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    try {
        return __real___main_void();
    } catch (...) {
        fmt::print(stderr, "{}\n",
                   regress::phrase("Your program stopped. {}", explain(current_exception())));
        return 1;
    }
}

// NOLINTEND(bugprone-reserved-identifier)
