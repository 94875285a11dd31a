#include <regress/support/environment.hpp>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

#include <cstdlib>

namespace regress {

std::filesystem::path program_path() {
    std::error_code unknown;
    return boost::dll::program_location(unknown);
}

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

void unset_environment_variable(const char* name) {
    unsetenv(name);
}

} // namespace regress
