// In a browser a program is not a file.
#include <regress/support/environment.hpp>

#include <cstdlib>

namespace regress {

std::filesystem::path program_path() {
    return {};
}

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

void unset_environment_variable(const char* name) {
    unsetenv(name);
}

} // namespace regress
