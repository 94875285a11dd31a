// In a program built with NDEBUG, sizes are still checked, and `assert` is still off.
#include <boost/numeric/ublas/vector.hpp> // Even with this first.

#include <regress/learning/loss.hpp>

#include <cassert>
#include <cstdio>

namespace {

template <class Function>
bool throws(Function f) {
    try {
        f();
    } catch (const std::exception&) {
        return true;
    }
    return false;
}

} // namespace

int main() {
    const regress::Vector two(2, 1.0);
    const regress::Vector three(3, 1.0);
    assert(two.size() == three.size());
    if (!throws([&] { return regress::Vector(two - three); }) ||
        !throws([&] { return regress::residuals(two, three); })) {
        std::puts("vectors of different sizes were subtracted");
        return 1;
    }
}
