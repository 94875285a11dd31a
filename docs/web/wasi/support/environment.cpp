// In a browser a program is not a file.
#include <regress/support/environment.hpp>

namespace regress {

std::filesystem::path program_path() {
    return {};
}

} // namespace regress
