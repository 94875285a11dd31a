// The site's clang refuses Boost 1.74's decimal type, which casts -1 to an enumeration. The binary
// one has as many digits.
#pragma once

#include <boost/multiprecision/cpp_bin_float.hpp>

namespace boost::multiprecision {

using cpp_dec_float_50 = cpp_bin_float_50;

} // namespace boost::multiprecision
