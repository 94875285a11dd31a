// The values that reference.csv fixes: on the lecture's data against that file, and on other
// data against a solver that shares no code with the library.
#include <support/programs.hpp>

#include <boost/multiprecision/cpp_bin_float.hpp>
#include <fmt/format.h>

#include <numeric>
#include <random>
#include <sstream>

using namespace regress::test;

namespace {

struct Reference {
    std::string program;
    std::string key;
    std::string exact;
    std::string printed; // What the lecture prints, if anything.
};

std::vector<Reference> references_of(const std::string& program) {
    std::istringstream lines(
        regress::read_file(source_folder() / "tests/chapters/reference.csv"));
    std::vector<Reference> found;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line);
        Reference row;
        for (std::string* cell : {&row.program, &row.key, &row.exact, &row.printed}) {
            std::getline(cells, *cell, ',');
        }
        if (row.program == program) {
            found.push_back(row);
        }
    }
    BOOST_TEST_REQUIRE(!found.empty(), "reference.csv has nothing for " << program);
    return found;
}

void check_close(const Values& values, const std::string& key, double expected) {
    BOOST_TEST(std::abs(values[key] - expected) <= 1e-6 * std::abs(expected),
               fmt::format("{} is {}, but should be {}", key, values[key], expected));
}

// Checks each of the program's keys, and returns how many of them the lecture prints.
int check_against_the_file(const std::string& program, const Words& arguments = {}) {
    const Values values = values_of(program, arguments);
    int printed = 0;
    for (const Reference& row : references_of(program)) {
        check_close(values, row.key, std::stod(row.exact));
        if (!row.printed.empty()) {
            BOOST_TEST_INFO(row.key);
            BOOST_TEST(fmt::format("{:.1f}", values[row.key]) == row.printed);
            ++printed;
        }
    }
    return printed;
}

// The normal equations lose twice as many digits as the library does, and have them to spare.
using Real = boost::multiprecision::cpp_bin_float_100;
using Reals = std::vector<Real>;

struct Pokemon {
    std::size_t species;
    double cp, hp, weight, height, cp_new;
};
using Table = std::vector<Pokemon>;

struct Model {
    std::function<Reals(const Pokemon&)> features; // The biases come first.
    std::size_t biases;
    double lambda = 0;
};

Reals solve(const Model& model, const Table& train) {
    const std::size_t p = model.features(train.front()).size();
    std::vector<Reals> equations(p, Reals(p + 1));
    for (const Pokemon& pokemon : train) {
        Reals row = model.features(pokemon);
        row.emplace_back(pokemon.cp_new);
        for (std::size_t i = 0; i < p; ++i) {
            for (std::size_t j = 0; j <= p; ++j) {
                equations[i][j] += row[i] * row[j];
            }
        }
    }
    for (std::size_t i = model.biases; i < p; ++i) {
        equations[i][i] += model.lambda;
    }
    for (std::size_t i = 0; i < p; ++i) {
        for (std::size_t below = i + 1; below < p; ++below) {
            const Real multiple = equations[below][i] / equations[i][i];
            for (std::size_t j = i; j <= p; ++j) {
                equations[below][j] -= multiple * equations[i][j];
            }
        }
    }
    Reals theta(p);
    for (std::size_t i = p; i-- > 0;) {
        const Real known =
            std::inner_product(theta.begin(), theta.end(), equations[i].begin(), Real(0));
        theta[i] = (equations[i][p] - known) / equations[i][i];
    }
    return theta;
}

Model polynomial_model(int degree) {
    return {[degree](const Pokemon& pokemon) {
                Reals x{1};
                for (int power = 1; power <= degree; ++power) {
                    x.push_back(x.back() * pokemon.cp);
                }
                return x;
            },
            1};
}

// A polynomial for each species, and optionally the three parabolas that they share.
Model species_model(std::size_t species, std::size_t degree, bool shared, double lambda = 0) {
    return {[=](const Pokemon& pokemon) {
                Reals x(species * (degree + 1));
                Real power = 1;
                for (std::size_t i = pokemon.species; i < x.size(); i += species) {
                    x[i] = power;
                    power *= pokemon.cp;
                }
                if (shared) {
                    for (const double v : {pokemon.hp, pokemon.weight, pokemon.height}) {
                        x.insert(x.end(), {Real(v), Real(v) * v});
                    }
                }
                return x;
            },
            species, lambda};
}

// Made-up tables, with other species, sizes and ranges than the lecture's.
struct World {
    Words species;
    std::size_t train_rows;
    double lowest_cp, highest_cp;
};

Table make_table(const World& world, std::size_t rows, std::mt19937& generator) {
    const auto between = [&](double low, double high) {
        const double part = std::ldexp(static_cast<double>(generator()), -32);
        return std::round(100 * (low + (high - low) * part)) / 100;
    };
    Table table;
    for (std::size_t n = 0; n < rows; ++n) {
        const std::size_t species = (n + rows) % world.species.size();
        const double cp = between(world.lowest_cp, world.highest_cp);
        const double ratio = 1.2 + 0.4 * static_cast<double>(species) + between(0, 0.3);
        table.push_back({species, cp, between(10, 150), between(1, 40), between(0.2, 2),
                         std::round(ratio * cp)});
    }
    return table;
}

std::string csv_of(const World& world, const Table& table) {
    std::string text = "cp_new,height,weight,hp,cp,species\n";
    for (const Pokemon& p : table) {
        text += fmt::format("{},{},{},{},{},{}\n", p.cp_new, p.height, p.weight, p.hp, p.cp,
                            world.species[p.species]);
    }
    return text;
}

// What the keys should hold for one pair of tables.
struct Answers {
    std::size_t species;
    Table train;
    Table test;
    std::map<std::string, double> values{};

    void add(const std::string& name, const Model& model) {
        const Reals theta = solve(model, train);
        for (std::size_t i = 0; i < theta.size(); ++i) {
            values[i == 0 ? name + ".b" : fmt::format("{}.w{}", name, i)] =
                theta[i].convert_to<double>();
        }
        add_errors(name + ".train", model, theta, train);
        add_errors(name + ".test", model, theta, test);
    }

    void add_errors(const std::string& name, const Model& model, const Reals& theta,
                    const Table& table) {
        double squares = 0;
        double sizes = 0;
        for (const Pokemon& pokemon : table) {
            const Reals x = model.features(pokemon);
            const auto miss =
                std::inner_product(x.begin(), x.end(), theta.begin(), Real(-pokemon.cp_new))
                    .convert_to<double>();
            squares += miss * miss;
            sizes += std::abs(miss);
        }
        const auto rows = static_cast<double>(table.size());
        values[name + ".rmse"] = std::sqrt(squares / rows);
        values[name + ".mae"] = sizes / rows;
        values[name + ".lecture_error"] = std::sqrt(squares) / rows;
    }

    // The lecture's demonstration has no closed form, so this walks it.
    void add_adagrad() {
        double b = -120;
        double w = -4;
        double b_squares = 0;
        double w_squares = 0;
        for (int step = 0; step < 100'000; ++step) {
            double b_slope = 0;
            double w_slope = 0;
            for (const Pokemon& pokemon : train) {
                const double miss = b + w * pokemon.cp - pokemon.cp_new;
                b_slope += 2 * miss;
                w_slope += 2 * miss * pokemon.cp;
            }
            b_squares += b_slope * b_slope;
            w_squares += w_slope * w_slope;
            b -= b_slope / std::sqrt(b_squares);
            w -= w_slope / std::sqrt(w_squares);
        }
        values["adagrad.b"] = b;
        values["adagrad.w"] = w;
    }
};

// Runs the program on each world's tables, and compares its keys with what `work_out` adds.
void check_on_other_files(const std::string& program,
                          const std::function<void(Answers&)>& work_out) {
    std::mt19937 generator(4);
    for (const World& world : {World{{"Pidgey", "Weedle", "Caterpie", "Eevee"}, 41, 10, 700},
                               World{{"Zubat", "Mr Mime", "Abra"}, 29, 900, 3500},
                               World{{"a", "b", "c", "d", "e", "f"}, 80, 5, 60}}) {
        Answers answers{world.species.size(), make_table(world, world.train_rows, generator),
                        make_table(world, 13, generator)};
        work_out(answers);
        const TextFile train(csv_of(world, answers.train));
        const TextFile test(csv_of(world, answers.test));
        const Values values =
            values_of(program, {"--train", train.path(), "--test", test.path()});
        BOOST_TEST_CONTEXT("with " << world.train_rows << " training rows") {
            for (const Reference& row : references_of(program)) {
                check_close(values, row.key, answers.values.at(row.key));
            }
        }
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(chapter_3_matches_the_reference) {
    check_against_the_file("regress-descent");
}

BOOST_AUTO_TEST_CASE(chapter_4_matches_ten_of_the_lectures_errors) {
    BOOST_TEST(check_against_the_file("regress-overfitting") == 10);
}

BOOST_AUTO_TEST_CASE(chapters_5_and_6_match_the_other_sixteen, *needs_outside_data()) {
    BOOST_TEST(check_against_the_file("regress-species", {"--data", "real"}) == 4);
    BOOST_TEST(check_against_the_file("regress-regularization", {"--data", "real"}) == 12);
}

BOOST_AUTO_TEST_CASE(chapter_3_is_right_on_other_files) {
    check_on_other_files("regress-descent", [](Answers& answers) {
        const Reals line = solve(polynomial_model(1), answers.train);
        answers.values["exact.b"] = line[0].convert_to<double>();
        answers.values["exact.w"] = line[1].convert_to<double>();
        answers.add_adagrad();
    });
}

BOOST_AUTO_TEST_CASE(chapter_4_is_right_on_other_files) {
    check_on_other_files("regress-overfitting", [](Answers& answers) {
        for (int degree = 1; degree <= 5; ++degree) {
            answers.add(fmt::format("degree{}", degree), polynomial_model(degree));
        }
    });
}

BOOST_AUTO_TEST_CASE(chapter_5_is_right_on_other_files) {
    check_on_other_files("regress-species", [](Answers& answers) {
        answers.add("lines", species_model(answers.species, 1, false));
        answers.add("full", species_model(answers.species, 2, true));
    });
}

BOOST_AUTO_TEST_CASE(chapter_6_is_right_on_other_files) {
    check_on_other_files("regress-regularization", [](Answers& answers) {
        answers.add("lambda0", species_model(answers.species, 2, true));
        for (int exponent = 0; exponent <= 10; exponent += 2) {
            answers.add(fmt::format("lambda1e{}", exponent),
                        species_model(answers.species, 2, true, std::pow(10, exponent)));
        }
    });
}
