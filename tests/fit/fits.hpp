// What the suites of regress-fit share.
#pragma once

#include "fit.hpp"

#include <regress/support/error.hpp>

#include <boost/test/unit_test.hpp>

namespace regress::test {

using Names = std::vector<std::string>;

inline fit::Result fit_text(const std::string& table, const std::string& formula,
                            const fit::Settings& settings = {}) {
    return fit::fit_table(csv::Input::of_text(table, "table"), formula, settings);
}

inline fit::Settings ridge(double lambda) {
    fit::Settings settings;
    settings.lambda = lambda;
    return settings;
}

inline Names names_in(const fit::Result& result) {
    Names names;
    for (const fit::Coefficient& coefficient : result.coefficients) {
        names.push_back(coefficient.name);
    }
    return names;
}

inline void check_close(double found, double expected, double tolerance) {
    BOOST_TEST(std::abs(found - expected) <= tolerance * std::abs(expected),
               found << " is off by " << found - expected << " from " << expected);
}

// Checks that fitting is refused, with this phrase in the message.
inline void check_refused(const std::string& table, const std::string& formula,
                          const std::string& phrase) {
    try {
        fit_text(table, formula);
        BOOST_ERROR(formula << " was not refused");
    } catch (const Error& error) {
        BOOST_TEST(std::string(error.what()).find(phrase) != std::string::npos,
                   formula << " gave: " << error.what());
    }
}

} // namespace regress::test
