#include <regress/data/sources.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <support/places.hpp>

#include <cstdio>
#include <cstdlib>

using namespace regress;

namespace {

std::vector<double> elements(const Vector& v) {
    return {v.begin(), v.end()};
}

auto says(const std::string& words) {
    return [words](const Error& error) {
        return std::string(error.what()).find(words) != std::string::npos;
    };
}

void use_as_real_table(const std::filesystem::path& path) {
    setenv("REGRESS_REAL_TABLE", path.c_str(), 1);
}

// A reader's file, with a missing cell that only some chapters use.
struct OwnFile {
    ScratchFolder folder;
    std::string path = folder.path() / "mine.csv";

    OwnFile() {
        write_file(path, "height,cp_new,species,hp,cp,weight\n"
                         "0.3,20,Pidgey,11,10,1.5\n"
                         "0.2,33,Weedle,NA,30,2.5\n"
                         "0.4,99,Eevee,12,40,3.5\n");
    }
};

} // namespace

BOOST_AUTO_TEST_CASE(the_lectures_pairs_are_rows_of_the_real_table,
                     *test::needs_outside_data()) {
    use_as_real_table(test::outside_data() / "pokemon.csv");
    BOOST_TEST((default_source() == Source::real));
    const Sample table = whole_table(Source::real);
    BOOST_TEST(table.origin == "the real table");

    const Split pairs = lecture_pairs();
    const Sample train = pick(table, {3, 11, 18, 26, 33, 41, 48, 56, 63, 71});
    const Sample test = lecture_split(table).test;
    BOOST_TEST(elements(pairs.train.cp) == elements(train.cp));
    BOOST_TEST(elements(pairs.train.cp_new) == elements(train.cp_new));
    BOOST_TEST(elements(pairs.test.cp) == elements(test.cp));
    BOOST_TEST(elements(pairs.test.cp_new) == elements(test.cp_new));
}

BOOST_FIXTURE_TEST_CASE(the_real_table_is_never_faked, OwnFile) {
    for (const auto& nowhere : {std::filesystem::path(), folder.path(), folder.path() / "no"}) {
        use_as_real_table(nowhere);
        BOOST_TEST((default_source() == Source::simulated));
        BOOST_CHECK_EXCEPTION(whole_table(Source::real), Error, says("./book data"));
    }
    use_as_real_table(path);
    BOOST_CHECK_EXCEPTION(whole_table(Source::real), Error, says("the real table has 75"));
    BOOST_TEST(whole_table(Source::simulated).origin == "the simulated table");
}

BOOST_AUTO_TEST_CASE(the_split_holds_out_every_fifth_row) {
    Sample table = whole_table(Source::simulated);
    table.cp = evenly_spaced(1, 75, 75);
    table.cp = each(table.cp, [](double row) { return std::round(row); });
    const Split split = lecture_split(table);
    BOOST_TEST(elements(split.test.cp) ==
               (std::vector<double>{10, 15, 20, 30, 35, 40, 55, 60, 70, 75}));
    BOOST_TEST(split.train.size() == 60U);
    for (const double row : split.train.cp) {
        BOOST_TEST(std::fmod(row, 5) != 0);
    }
    BOOST_TEST(rows_of(split.train, "Eevee") == (Rows{56, 57, 58, 59}));
    BOOST_CHECK_EXCEPTION(lecture_split(split.train), Error, says("needs 75 rows"));
}

BOOST_AUTO_TEST_CASE(picking_from_pairs_leaves_the_other_columns_empty) {
    const Sample twice = pick(lecture_pairs().train, {9, 0, 9});
    BOOST_TEST(elements(twice.cp_new) == (std::vector<double>{1591, 640, 1591}));
    BOOST_TEST((twice.species.empty() && twice.hp.empty()));
}

BOOST_FIXTURE_TEST_CASE(a_samples_origin_counts_its_dropped_rows, OwnFile) {
    const Sample pairs = read_sample(path, Columns::pairs);
    BOOST_TEST(pairs.origin == path);
    BOOST_TEST(elements(pairs.cp) == (std::vector<double>{10, 30, 40}));

    const Sample all = read_sample(path, Columns::all);
    BOOST_TEST(all.origin == path + " (less 1 row with missing cells)");
    BOOST_TEST(all.species == (Labels{"Pidgey", "Eevee"}));
    BOOST_TEST(elements(all.hp) == (std::vector<double>{11, 12}));
    BOOST_TEST(elements(all.weight) == (std::vector<double>{1.5, 3.5}));
    BOOST_TEST(elements(all.height) == (std::vector<double>{0.3, 0.4}));
    BOOST_TEST(elements(all.cp_new) == (std::vector<double>{20, 99}));
}

BOOST_FIXTURE_TEST_CASE(a_dash_is_standard_input_in_any_encoding, OwnFile) {
    write_file(path, "Pok\xe9mon\ncp,cp_new\n1,2\n");
    BOOST_REQUIRE(std::freopen(path.c_str(), "r", stdin) != nullptr);
    const Sample sample = read_sample("-", Columns::pairs, "latin1");
    BOOST_TEST(sample.origin == "standard input");
    BOOST_TEST(elements(sample.cp_new) == std::vector<double>{2});
}

BOOST_AUTO_TEST_CASE(an_unseen_species_is_named) {
    const Sample table = whole_table(Source::simulated);
    BOOST_CHECK_NO_THROW(require_known_species(lecture_split(table)));
    BOOST_CHECK_NO_THROW(require_known_species(lecture_pairs()));
    const Split split = {pick(table, rows_of(table, "Pidgey")), table};
    BOOST_CHECK_EXCEPTION(require_known_species(split), Error, says("\"Weedle\""));
}
