// What every exercise includes: the book's learning layer, and the usual standard headers.
#pragma once

#include "trace.hpp"

#include <regress/learning/descent.hpp>
#include <regress/learning/least_squares.hpp>
#include <regress/learning/loss.hpp>
#include <regress/print.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iostream>
#include <limits>
#include <numeric>
#include <string>
#include <vector>

// Without this, abs(2.5) is the function for whole numbers, and quietly gives 2.
using std::abs;

// The site's standard library has these outside `std` too, so an answer from there may use them so.
using std::isfinite, std::isinf, std::isnan;

namespace regress {

// Stands where your code will go, and tells the check that there is none yet.
[[noreturn]] void not_written_yet();

} // namespace regress
