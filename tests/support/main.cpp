#define BOOST_TEST_MODULE regress
#include <boost/test/unit_test.hpp>
