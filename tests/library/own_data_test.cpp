// What a reader's own program calls to read a table and to save a figure.
#include <support/programs.hpp>

#include <regress/data/beijing.hpp>
#include <regress/regress.hpp>

using namespace regress;
using namespace regress::test;

namespace {

template <class Call>
std::string error_of(Call call) {
    try {
        call();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace

BOOST_AUTO_TEST_CASE(gaps_keep_their_places) {
    const TextFile file("Hour,pm,wind,unused\n0,5,NW,a\n1,NA,SE,b\n2,,,c\n3,8,NW,d\n");
    const NamedColumns table = read_columns(file.path(), {"pm", "hour"}, {"wind"});
    const Vector pm = table.numbers("pm");
    BOOST_TEST_REQUIRE(pm.size() == 4U);
    BOOST_TEST((pm[0] == 5 && std::isnan(pm[1]) && std::isnan(pm[2]) && pm[3] == 8));
    BOOST_TEST(table.numbers("hour")[3] == 3);
    BOOST_TEST(table.labels("wind") == (Labels{"NW", "SE", "", "NW"}));
}

BOOST_AUTO_TEST_CASE(labels_may_be_numerals_or_in_another_encoding) {
    const TextFile file("\xaf\xb8,floor\n\xa5\x5f,1\n\xab\x6e,2\n");
    const NamedColumns table = read_columns(file.path(), {}, {"站", "floor"}, "big5");
    BOOST_TEST(table.labels("站") == (Labels{"北", "南"}));
    BOOST_TEST(table.labels("floor") == (Labels{"1", "2"}));
}

BOOST_AUTO_TEST_CASE(a_mistake_is_named_with_its_place) {
    const TextFile file("x,kind\n1,a\nten,b\n");
    const std::string& path = file.path();
    BOOST_TEST(has(error_of([&] { read_columns(path, {"x"}); }), "line 3"));
    BOOST_TEST(has(error_of([&] { read_columns(path, {"z"}); }), "no column \"z\""));
    BOOST_TEST(has(error_of([&] { read_columns(path, {}); }), "at least one column"));
    BOOST_TEST(has(error_of([&] { read_columns("absent.csv", {"x"}); }), "absent.csv"));
    BOOST_TEST(has(error_of([&] { return read_columns(path, {}, {"kind"}).numbers("kind"); }),
                   "\"kind\" is not among the columns that were read as numbers"));
}

BOOST_AUTO_TEST_CASE(the_program_carries_the_whole_of_beijings_file) {
    const Vector carried = beijing_columns({"Iws"}).numbers("Iws");
    const Vector read =
        read_columns(source_folder() / "data/beijing_pm25.csv", {"Iws"}).numbers("Iws");
    BOOST_TEST(carried.size() == 43'824U);
    BOOST_TEST(norm_inf(carried - read) == 0);
}

BOOST_AUTO_TEST_CASE(a_figure_is_saved_as_svg_or_not_at_all) {
    const ScratchFolder folder;
    const Figure figure = Figure("hour", "smog").line(vector_of({1, 2}), vector_of({3, 5}));
    BOOST_TEST(
        has(error_of([&] { save_figure(figure, folder.path() / "new/a.png"); }), ".svg"));
    BOOST_TEST(std::filesystem::is_empty(folder.path()));
    save_figure(figure, folder.path() / "new/a.svg");
    BOOST_TEST(has(read_file(folder.path() / "new/a.svg"), ">smog<"));
}
