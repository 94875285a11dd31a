// Found in place of libstdc++'s header of this name, whose check of `v[i]` does not say what the
// index and the size were. It adds no name that a reader's program could want.
#pragma once
#pragma GCC system_header

#include_next <debug/assertions.h>

#ifdef _GLIBCXX_ASSERTIONS
[[noreturn, gnu::cold]] void __regress_bad_subscript(std::size_t, std::size_t); // In native.cpp.

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(_N)                                                       \
    ((_N) < this->size() ? void() : ::__regress_bad_subscript((_N), this->size()))
#endif
