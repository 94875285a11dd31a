// Twelve correct digits in every coefficient, against NIST's and against 150-digit arithmetic.
#include "fits.hpp"
#include "solver/wide.hpp"

#include <support/places.hpp>

#include <boost/multiprecision/cpp_dec_float.hpp>
#include <fmt/format.h>

#include <map>
#include <random>

using namespace regress;
using namespace regress::test;

namespace {

namespace mp = boost::multiprecision;
using Exact = mp::number<mp::cpp_dec_float<150>, mp::et_off>;
using Row = std::vector<Exact>; // The features, and then the target.

constexpr double twelve_digits = 1e-12;

// Gauss-Jordan on the normal equations, which is safe with digits to burn.
std::vector<double> exact_fit(const std::vector<Row>& rows) {
    const std::size_t p = rows[0].size() - 1;
    std::vector<Row> a(p, Row(p + 1));
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < p * (p + 1); ++i) {
            a[i / (p + 1)][i % (p + 1)] += row[i / (p + 1)] * row[i % (p + 1)];
        }
    }
    for (std::size_t i = 0; i < p; ++i) {
        for (std::size_t k = 0; k < p; ++k) {
            const Exact factor = k == i ? 0 : a[k][i] / a[i][i];
            for (std::size_t j = 0; j <= p; ++j) {
                a[k][j] -= factor * a[i][j];
            }
        }
    }
    std::vector<double> weights(p);
    for (std::size_t i = 0; i < p; ++i) {
        weights[i] = static_cast<double>(a[i][p] / a[i][i]);
    }
    return weights;
}

void check_weights(const fit::Result& result, const std::vector<double>& expected) {
    BOOST_TEST_REQUIRE(result.coefficients.size() == expected.size());
    BOOST_TEST(result.numerics.is_accurate);
    for (std::size_t j = 0; j < expected.size(); ++j) {
        check_close(result.coefficients[j].value, expected[j], twelve_digits);
    }
}

// A number from -size to size with six digits.
Exact noise(std::mt19937& random, const char* size) {
    return Exact(size) * (static_cast<int>(random() % 2'000'001) - 1'000'000) * Exact("1e-6");
}

struct Polynomial {
    const char* start;
    const char* step;
    std::size_t degree;
};

// y = Σ (ratio x)^k + noise, at 25 points, with at most 28 digits in the file.
fit::Result check_polynomial(const Polynomial& shape, const char* ratio, const char* size) {
    std::mt19937 random(1);
    std::string table = "x,y\n";
    std::vector<Row> rows(25);
    Exact x(shape.start);
    for (Row& row : rows) {
        Exact y = noise(random, size);
        Exact power = 1;
        for (Exact weight = 1; row.size() <= shape.degree; weight *= Exact(ratio), power *= x) {
            row.push_back(power);
            y += weight * power;
        }
        row.emplace_back(y.str(28));
        table += x.str() + "," + y.str(28) + "\n";
        x += Exact(shape.step);
    }
    BOOST_TEST_INFO_SCOPE(fmt::format("degree {} from {}, ratio {}, noise {}", shape.degree,
                                      shape.start, ratio, size));
    fit::Result result = fit_text(table, fmt::format("y ~ poly(x, {})", shape.degree));
    check_weights(result, exact_fit(rows));
    return result;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_certified_sets, *needs_outside_data("nist")) {
    const std::map<std::string, std::string> formulas = {{"Norris", "y ~ x"},
                                                         {"NoInt1", "y ~ x - 1"},
                                                         {"Longley", "y ~ ."},
                                                         {"Wampler1", "y ~ poly(x, 5)"},
                                                         {"Wampler5", "y ~ poly(x, 5)"},
                                                         {"Filip", "y ~ poly(x, 10)"}};
    const std::filesystem::path folder = outside_data() / "nist";
    const csv::Table table = csv::read_table(csv::Input::open(folder / "certified.csv"),
                                             {{{"dataset"}, {"estimate"}}});
    std::map<std::string, std::vector<double>> certified;
    for (std::size_t row = 0; row < table.tally.rows; ++row) {
        certified[table.levels[0][static_cast<std::size_t>(table.values[0][row])]].push_back(
            table.values[1][row]);
    }
    for (const auto& [name, formula] : formulas) {
        BOOST_TEST_INFO_SCOPE(name);
        check_weights(fit::fit_table(csv::Input::open(folder / (name + ".csv")), formula),
                      certified.at(name));
    }
}

BOOST_AUTO_TEST_CASE(polynomials_near_and_far_from_zero) {
    for (const Polynomial& shape : std::vector<Polynomial>{{"0", "1", 5},
                                                           {"150000", "150000", 2},
                                                           {"-8.7", "0.23", 10},
                                                           {"100", "1", 5},
                                                           {"1000", "0.1", 6},
                                                           {"1990", "1", 8},
                                                           {"1700000000", "1", 2},
                                                           {"0.001", "0.04", 15}}) {
        for (const char* ratio : {"1", "0.1"}) {
            for (const char* size : {"0", "0.001", "1e7"}) {
                check_polynomial(shape, ratio, size);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(columns_that_are_nearly_alike) {
    std::mt19937 random(2);
    for (const char* gap : {"1", "1e-2", "1e-4", "1e-5", "2e-6"}) { // Closer ones are dropped.
        for (const char* size : {"1e-9", "1e-3", "100"}) {
            std::string table = "a,b,c,y\n";
            std::vector<Row> rows;
            while (rows.size() < 60) {
                const Exact a = 3 + noise(random, "1");
                const Exact b = a + noise(random, gap);
                const Exact c = a + b + noise(random, gap);
                const Exact y = 1 + a - 2 * b + c * Exact("1e-3") + noise(random, size);
                rows.push_back({1, a, b, c, y});
                table += fmt::format("{},{},{},{}\n", a.str(), b.str(), c.str(), y.str());
            }
            BOOST_TEST_INFO_SCOPE(fmt::format("gap {}, noise {}", gap, size));
            check_weights(fit_text(table, "y ~ ."), exact_fit(rows));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_factor_with_many_levels_beside_hard_powers) {
    constexpr unsigned levels = 15;
    for (const int start : {0, 100, 5000}) {
        std::mt19937 random(3);
        std::string table = "g,x,y\n";
        std::vector<Row> rows;
        for (unsigned n = 0; n < 90; ++n) {
            const Exact x = start + noise(random, "5");
            const Exact y = x * x + n % levels + noise(random, "1");
            Row& row = rows.emplace_back(levels);
            row[0] = row[n % levels] = 1;
            row.insert(row.end(), {x, x * x, x * x * x, y});
            table += fmt::format("{},{},{}\n", n % levels, x.str(), y.str());
        }
        check_weights(fit_text(table, "y ~ factor(g) + poly(x, 3)"), exact_fit(rows));
    }
}

BOOST_AUTO_TEST_CASE(decimals_are_exact_far_down_a_file_too) {
    // Rounding these to doubles would cost the intercept seven digits.
    std::string table = "x,y,padding\n";
    for (int n = 0; n < 6000; ++n) {
        const Exact x = 1000 + Exact("0.01") * (n < 4500 ? 0 : n % 50);
        table += fmt::format("{},{},{:1000}\n", x.str(), (1 + x + x * x).str(), "");
    }
    check_weights(fit_text(table, "y ~ poly(x, 2)"), {1, 1, 1});
}

BOOST_AUTO_TEST_CASE(a_weight_of_zero_is_zero) {
    const fit::Result result =
        fit_text("x,y\n1,0.1\n2,0.4\n3,0.9\n4,1.6\n5,2.5\n", "y ~ poly(x, 3)");
    check_weights(result, {0, 0, 0.1, 0});
}

BOOST_AUTO_TEST_CASE(only_hard_data_pays) {
    const fit::Numerics easy = check_polynomial({"-1.2", "0.1", 2}, "1", "0.1").numerics;
    BOOST_TEST((easy.refinements == 0 && !easy.double_double));
    const fit::Numerics harder = check_polynomial({"0", "1", 5}, "1", "1e7").numerics;
    BOOST_TEST((harder.refinements > 0 && !harder.double_double));
    BOOST_TEST(check_polynomial({"-8.7", "0.23", 10}, "1", "1").numerics.double_double);
}

BOOST_AUTO_TEST_CASE(wide_numbers_have_75_digits) {
    const auto exactly = [](fit::Wide value) {
        Exact sum = 0;
        for (int part = 0; part < 7; ++part) {
            int exponent = 0;
            const double next = fit::rounded(value);
            const auto digits = static_cast<long long>(std::frexp(next, &exponent) * 0x1p53);
            sum += Exact(digits) * pow(Exact(2), exponent - 53);
            value = value - next;
        }
        return sum;
    };
    std::mt19937 random(1);
    const auto draw = [&] { return static_cast<double>(random()) - 0x1p31; };
    for (int trial = 0; trial < 200; ++trial) {
        const fit::Wide a = fit::Wide(draw()) / draw();
        // Every other pair all but cancels.
        const fit::Wide b =
            fit::Wide(draw()) / draw() * (trial % 2 == 0 ? 1 : 1e-40) - a * (trial % 2);
        const Exact x = exactly(a);
        const Exact y = exactly(b);
        BOOST_TEST(abs(exactly(a + b) - (x + y)) < 1e-75 * (abs(x) + abs(y)));
        BOOST_TEST(abs(exactly(a * b) / (x * y) - 1) < 1e-75);
        BOOST_TEST(abs(exactly(a / b) / (x / y) - 1) < 1e-75);
    }
    BOOST_TEST(abs(exactly(fit::as_decimal<fit::Wide>(fit::DoubleDouble(1) / 10)) -
                   Exact("0.1")) < 1e-76);
}
