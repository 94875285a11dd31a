#include <regress/data/sources.hpp>

#include <regress/data/csv/reader.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/environment.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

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

Sample sample_from(csv::Input input, Columns columns) {
    using csv::Kind;
    if (columns == Columns::offered) {
        const Labels names = csv::read_header(input, {"cp", "cp_new"}).names;
        const auto is_species = [](const auto& name) { return csv::folded(name) == "species"; };
        columns =
            std::any_of(names.begin(), names.end(), is_species) ? Columns::all : Columns::pairs;
    }
    csv::Request request = {{{"cp", Kind::number}, {"cp_new", Kind::number}}};
    if (columns == Columns::all) {
        request.columns.insert(request.columns.end(), {{"hp", Kind::number},
                                                       {"weight", Kind::number},
                                                       {"height", Kind::number},
                                                       {"species", Kind::label}});
    }
    const csv::Table table = csv::read_table(std::move(input), request);

    Sample sample;
    sample.origin = table.layout.header.source;
    sample.dropped = table.tally.dropped;
    if (const std::size_t dropped = sample.dropped; dropped > 0) {
        sample.origin += fmt::format(" (less {} with missing cells)",
                                     dropped == 1 ? "1 row" : fmt::format("{} rows", dropped));
    }
    sample.cp = vector_of(table.values[0]);
    sample.cp_new = vector_of(table.values[1]);
    if (columns == Columns::all) {
        sample.hp = vector_of(table.values[2]);
        sample.weight = vector_of(table.values[3]);
        sample.height = vector_of(table.values[4]);
        for (const double level : table.values[5]) {
            sample.species.push_back(table.levels[5][static_cast<std::size_t>(level)]);
        }
    }
    return sample;
}

Sample embedded(std::string_view text, Columns columns, const std::string& origin) {
    return sample_from(csv::Input::of_text(std::string(text), origin), columns);
}

fs::path real_table_path() {
    if (const auto named = environment_variable("REGRESS_REAL_TABLE")) {
        return *named;
    }
    const fs::path prefix = program_path().parent_path().parent_path();
    return prefix.empty() ? "" : prefix / "share/regress/real/pokemon.csv";
}

} // namespace

Split lecture_pairs() {
    return {embedded(lecture_train_csv, Columns::pairs, "the lecture's training set"),
            embedded(lecture_test_csv, Columns::pairs, "the lecture's test set")};
}

Source default_source() {
    std::error_code absent;
    return fs::is_regular_file(real_table_path(), absent) ? Source::real : Source::simulated;
}

Sample whole_table(Source source) {
    if (source == Source::simulated) {
        return embedded(simulated_csv, Columns::all, "the simulated table");
    }
    if (default_source() != Source::real) {
        throw Error(fmt::format(
            "the real table is not at \"{}\". Set REGRESS_REAL_TABLE to the path of a copy, "
            "which `./book data` fetches in the book's source folder; "
            "`--data simulated` does without it",
            real_table_path().string()));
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

Sample read_sample(const std::string& path, Columns columns, const std::string& encoding) {
    return sample_from(csv::Input::open(path, encoding), columns);
}

void require_known_species(const Split& split) {
    const Labels known = levels_of(split.train.species);
    for (const std::string& species : split.test.species) {
        if (std::find(known.begin(), known.end(), species) == known.end()) {
            throw Error(fmt::format(
                "the test set, from {}, has the species \"{}\", but the training "
                "set, from {}, has only {}",
                split.test.origin, species, split.train.origin, fmt::join(known, ", ")));
        }
    }
}

} // namespace regress
