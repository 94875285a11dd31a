// The start of every check and result. It is not in the harness, which readers' own programs use.
#include <platform.hpp>

int main(int /*argc*/, char** argv) {
    regress::check::run_cases(argv[0]);
}
