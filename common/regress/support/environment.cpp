#include <regress/support/environment.hpp>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace regress {

std::filesystem::path program_path() {
    std::error_code unknown;
    return boost::dll::program_location(unknown);
}

} // namespace regress
