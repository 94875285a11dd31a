/// @file
/// Random draws that a seed repeats.
#pragma once

#include <regress/learning/algebra.hpp>

#include <boost/random/mersenne_twister.hpp>

namespace regress {

/// The source of randomness. Boost's distributions, unlike the standard library's, turn it into
/// the same numbers on every platform.
using Generator = boost::random::mt19937;

/// One of the whole numbers from 0 to `count` - 1, each as likely as the others.
std::size_t random_below(std::size_t count, Generator& generator);

/// The same rows in a random order.
Rows shuffled(Rows rows, Generator& generator);

/// A bootstrap sample: `count` row numbers below `count`, each drawn afresh, so that some come
/// more than once and some not at all.
Rows resample(std::size_t count, Generator& generator);

} // namespace regress
