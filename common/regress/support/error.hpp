/// @file
/// The two kinds of failure that a program reports to its user.
#pragma once

#include <stdexcept>

namespace regress {

/// Bad data or a failed step. The message names the cause and the place. Exit status 1.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A mistake on the command line. Exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace regress
