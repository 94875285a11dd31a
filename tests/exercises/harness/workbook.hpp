// For a program of your own, under `./book run`: the library, and your builds' functions, such as
// `chapter4::least_squares`. The book's code stands in for a build that you have not solved.
#pragma once

#include "build.hpp"

#include <regress/regress.hpp>
