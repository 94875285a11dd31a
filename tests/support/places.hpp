// Where the tests find the checkout, the build and other people's data.
#pragma once

#include <boost/test/unit_test.hpp>

#include <filesystem>

namespace regress::test {

std::filesystem::path source_folder();
std::filesystem::path build_folder();

// The folder named by REGRESS_OUTSIDE_DATA, or an empty path.
std::filesystem::path outside_data();

// For `BOOST_AUTO_TEST_CASE(name, *needs_outside_data())`: a visible skip unless that folder has
// the `part`, which is pokemon.csv, nist or tables.
boost::unit_test::decorator::precondition needs_outside_data(const char* part = "pokemon.csv");

} // namespace regress::test
