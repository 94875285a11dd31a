/// @file
/// Where this program is, and the variables that it was started with.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace regress {

/// The file of the running program, or an empty path if the system will not say.
std::filesystem::path program_path();

/// The value of an environment variable, if it is set.
std::optional<std::string> environment_variable(const char* name);

/// Removes a variable, for this program and for those that it starts.
void unset_environment_variable(const char* name);

} // namespace regress
