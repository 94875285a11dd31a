#include <regress/data/sources.hpp>

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>
#include <sstream>

namespace regress {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t table_rows = 75;

constexpr std::string_view lecture_train_csv =
#include "embedded/lecture_train.csv.inc"
    ;
constexpr std::string_view lecture_test_csv =
#include "embedded/lecture_test.csv.inc"
    ;
constexpr std::string_view simulated_csv =
#include "embedded/simulated.csv.inc"
    ;

Sample parse(std::string_view text, Columns columns, const std::string& origin) {
    std::vector<Labels> rows;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) {
            rows.back().push_back(cell);
        }
    }
    const auto labels = [&](const std::string& name) {
        const auto at = std::find(rows.at(0).begin(), rows[0].end(), name);
        if (at == rows[0].end()) {
            throw Error(fmt::format("{} has no column \"{}\"", origin, name));
        }
        Labels cells;
        for (std::size_t row = 1; row < rows.size(); ++row) {
            cells.push_back(rows[row].at(static_cast<std::size_t>(at - rows[0].begin())));
        }
        return cells;
    };
    const auto numbers = [&](const std::string& name) {
        std::vector<double> values;
        for (const std::string& cell : labels(name)) {
            values.push_back(std::stod(cell));
        }
        return vector_of(values);
    };
    Sample sample;
    sample.origin = origin;
    sample.cp = numbers("cp");
    sample.cp_new = numbers("cp_new");
    if (columns == Columns::all) {
        sample.species = labels("species");
        sample.hp = numbers("hp");
        sample.weight = numbers("weight");
        sample.height = numbers("height");
    }
    return sample;
}

fs::path real_table_path() {
    if (const char* named = std::getenv("REGRESS_REAL_TABLE")) {
        return named;
    }
    std::error_code unknown;
    const fs::path program = fs::read_symlink("/proc/self/exe", unknown);
    return unknown ? ""
                   : program.parent_path().parent_path() / "share/regress/real/pokemon.csv";
}

} // namespace

Split lecture_pairs() {
    return {parse(lecture_train_csv, Columns::pairs, "the lecture's training set"),
            parse(lecture_test_csv, Columns::pairs, "the lecture's test set")};
}

Source default_source() {
    std::error_code absent;
    return fs::is_regular_file(real_table_path(), absent) ? Source::real : Source::simulated;
}

Sample whole_table(Source source) {
    if (source == Source::simulated) {
        return parse(simulated_csv, Columns::all, "the simulated table");
    }
    if (default_source() != Source::real) {
        throw Error("the real table is not here: `./book data` fetches it, and "
                    "`--data simulated` does without it");
    }
    Sample table = read_sample(real_table_path(), Columns::all);
    if (table.size() != table_rows) {
        throw Error(fmt::format("{} has {} rows, but the real table has {}", table.origin,
                                table.size(), table_rows));
    }
    table.origin = "the real table";
    return table;
}

Split lecture_split(const Sample& table) {
    if (table.size() != table_rows) {
        throw Error(fmt::format("the lecture's split needs {} rows, but {} has {}", table_rows,
                                table.origin, table.size()));
    }
    // Counting from 1, every fifth row is held out, and ten of those fifteen are the test set.
    Rows train;
    for (std::size_t row = 0; row < table_rows; ++row) {
        if ((row + 1) % 5 != 0) {
            train.push_back(row);
        }
    }
    return {pick(table, train), pick(table, {9, 14, 19, 29, 34, 39, 54, 59, 69, 74})};
}

Sample read_sample(const std::string& path, Columns columns, const std::string& /*encoding*/) {
    return parse(read_file(path), columns, path);
}

void require_known_species(const Split& split) {
    const Labels known = levels_of(split.train.species);
    for (const std::string& species : split.test.species) {
        if (std::find(known.begin(), known.end(), species) == known.end()) {
            throw Error(fmt::format(
                "the test set ({}) has the species \"{}\", but the training "
                "set ({}) has only {}",
                split.test.origin, species, split.train.origin, fmt::join(known, ", ")));
        }
    }
}

} // namespace regress
