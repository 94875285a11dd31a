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

boost::unit_test::decorator::precondition needs_outside_data() {
    return boost::unit_test::decorator::precondition([](boost::unit_test::test_unit_id id) {
        if (outside_data().empty()) {
            BOOST_TEST_MESSAGE(
                "SKIPPED "
                << boost::unit_test::framework::get<boost::unit_test::test_unit>(id).p_name
                << ": REGRESS_OUTSIDE_DATA is not set");
        }
        return boost::test_tools::assertion_result(!outside_data().empty());
    });
}

} // namespace regress::test
