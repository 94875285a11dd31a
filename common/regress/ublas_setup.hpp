// Configures uBLAS for whatever program includes the library, so it must come before uBLAS does.
#pragma once

#include <boost/version.hpp>

#if __cplusplus > 201703L && BOOST_VERSION < 107500
#error "regress needs C++17 here: the uBLAS of Boost 1.74 does not compile as C++20 or later."
#endif

// Under NDEBUG, uBLAS turns a size mismatch into a silent wrong answer. The linker keeps one copy
// of each template, so a program's unchecked copies would replace the library's as well.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <boost/numeric/ublas/detail/config.hpp>
#pragma pop_macro("NDEBUG")

// Including this again makes `assert` follow the program's own NDEBUG.
#include <cassert>
