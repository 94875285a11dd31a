#include <support/places.hpp>

#include <cstdlib>

namespace regress::test {

std::filesystem::path source_folder() {
    return REGRESS_SOURCE_DIR;
}

std::filesystem::path build_folder() {
    return REGRESS_BUILD_DIR;
}

std::filesystem::path outside_data() {
    const char* folder = std::getenv("REGRESS_OUTSIDE_DATA");
    return folder == nullptr || *folder == '\0' ? "" : source_folder() / folder;
}

boost::unit_test::decorator::precondition needs_outside_data(const char* part) {
    using namespace boost::unit_test;
    return decorator::precondition([part](test_unit_id id) {
        const bool is_there = !outside_data().empty() && exists(outside_data() / part);
        if (!is_there) {
            BOOST_TEST_MESSAGE("SKIPPED " << framework::get<test_unit>(id).p_name
                                          << ": REGRESS_OUTSIDE_DATA holds no " << part);
        }
        return boost::test_tools::assertion_result(is_there);
    });
}

} // namespace regress::test
