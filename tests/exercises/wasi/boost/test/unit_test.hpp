// All that the checks use of Boost.Test, whose own runner needs signals and exceptions.
#pragma once

#include <platform.hpp>

namespace regress::check {

// Adds a case to those that run_cases() runs.
bool add_case(void (*body)());

} // namespace regress::check

#define BOOST_AUTO_TEST_CASE(name)                                                             \
    static void name();                                                                        \
    static const bool name##_is_added = regress::check::add_case(name);                        \
    static void name()

#define BOOST_TEST(holds) ((holds) ? void() : regress::check::conclude(false))
