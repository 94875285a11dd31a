// regress-fit against R's lm and scikit-learn's Ridge. reference.R says how to renew the numbers.
#include "fits.hpp"

#include <support/places.hpp>

#include <fstream>
#include <map>
#include <sstream>

using namespace regress;
using namespace regress::test;

namespace {

struct Expected {
    double value;
    double error;
};

// By table, formula and λ; and then by name.
using Reference = std::map<Names, std::map<std::string, Expected>>;

Reference reference() {
    Reference all;
    std::ifstream file(source_folder() / "tests/fit/reference.tsv");
    std::string line;
    for (std::getline(file, line); std::getline(file, line);) {
        std::istringstream row(line);
        Names cells(6);
        for (std::string& cell : cells) {
            std::getline(row, cell, '\t');
        }
        all[{cells[0], cells[1], cells[2]}][cells[3]] = {std::stod(cells[4]),
                                                         std::stod(cells[5])};
    }
    return all;
}

// Returns how many fits there were.
std::size_t check_tables_in(const std::filesystem::path& folder) {
    std::size_t count = 0;
    for (auto [job, expected] : reference()) {
        if (!exists(folder / job[0])) {
            continue;
        }
        ++count;
        BOOST_TEST_INFO_SCOPE(job[1] + ", λ = " + job[2]);
        const fit::Result result =
            fit::fit_table(csv::Input::open(folder / job[0]), job[1], ridge(std::stod(job[2])));
        if (result.lambda == 0) {
            check_close(result.train.r2, expected.at("R2").value, 1e-11);
            expected.erase("R2");
        }
        BOOST_TEST(result.coefficients.size() == expected.size());
        for (const auto& [name, numbers] : expected) {
            check_close(result.coefficient(name).value, numbers.value, 1e-9);
            if (result.lambda == 0) {
                check_close(result.coefficient(name).standard_error, numbers.error, 1e-9);
            }
        }
    }
    return count;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_simulated_table) {
    BOOST_TEST(check_tables_in(source_folder() / "data") == 10U);
}

BOOST_AUTO_TEST_CASE(published_tables, *needs_outside_data("tables")) {
    BOOST_TEST(check_tables_in(outside_data() / "tables") == 14U);
}

BOOST_AUTO_TEST_CASE(the_dot_passes_over_row_numbers_and_names, *needs_outside_data("tables")) {
    const auto fit_file = [](const char* name, const char* formula) {
        return fit::fit_table(csv::Input::open(outside_data() / "tables" / name), formula);
    };
    BOOST_TEST(names_in(fit_file("Advertising.csv", "Sales ~ .")) ==
               Names({"(Intercept)", "TV", "Radio", "Newspaper"}));
    const fit::Result cars = fit_file("Auto.csv", "mpg ~ .");
    BOOST_TEST(cars.coefficients.size() == 8U);
    BOOST_TEST(cars.layout.left_out.at(0).find("\"name\"") == 0U);
    BOOST_TEST(cars.train.rows_dropped == 5U);
}
