// The calls that are the same in a browser. The site has its own version of the other files here.
#include <regress/support/environment.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <cstdlib>

namespace regress {

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

void unset_environment_variable(const char* name) {
    unsetenv(name);
}

void make_folder(const std::filesystem::path& path) {
    std::error_code failure;
    std::filesystem::create_directories(path, failure);
    if (failure) {
        throw Error("cannot create the folder " + path.string() + ": " + failure.message());
    }
}

} // namespace regress
