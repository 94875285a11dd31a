// Figures and text tables.
#include <regress/presentation/gnuplot.hpp>
#include <regress/presentation/text_table.hpp>
#include <regress/support/error.hpp>

#include <boost/test/unit_test.hpp>

#include <cstdlib>
#include <regex>
#include <set>

using namespace regress;

namespace {

const Vector three = vector_of({1, 2, 3});

bool shows(const std::string& svg, const std::string& text) {
    return svg.find(">" + text + "<") != std::string::npos;
}

} // namespace

BOOST_AUTO_TEST_CASE(labels_stay_text_wherever_they_stand) {
    for (const std::string text :
         {"`echo ran`", "it's \"so\"", "a_b^2 {x} @y", "50%d \\n", "λ 战斗力"}) {
        const std::vector<std::string> svgs =
            render({Figure(text, "y").points(three, three),
                    Figure("x", "y").points(three, three, {text}),
                    Figure("x", "y").points(three, three).text({2, 2}, text),
                    Figure("x", "y").points(three, three).x_ticks({{2, text}})});
        for (const std::string& svg : svgs) {
            BOOST_TEST(shows(svg, text), "lost the label " << text);
        }
    }
    BOOST_TEST(shows(render({Figure("<b>\n&", "y").points(three, three)})[0], "&lt;b> &amp;"));
}

BOOST_AUTO_TEST_CASE(bars_stand_on_zero) {
    BOOST_TEST(shows(
        render({Figure("x", "y").bars(three * 7, three + Vector(3, 90.0), 1, {})})[0], " 0"));
}

BOOST_AUTO_TEST_CASE(a_large_data_set_makes_a_small_file) {
    const Vector many = evenly_spaced(0, 1, 50'000);
    BOOST_TEST(render({Figure("x", "y").points(many, many).line(many, many)})[0].size() <
               300'000U);
}

BOOST_AUTO_TEST_CASE(thinning_keeps_the_extreme_points) {
    const Vector xs = evenly_spaced(0, 1, 50'000);
    Vector ys = xs;
    ys[777] = 90;
    ys[778] = -80;
    ys[779] = NAN;
    const auto rows = Figure("x", "y").points(xs, ys).layers.at(0).rows;
    BOOST_TEST((rows.size() > 1900 && rows.size() <= 2000));
    for (const double y : {90, -80, 1}) {
        BOOST_TEST(std::count_if(rows.begin(), rows.end(),
                                 [y](const auto& row) { return row[1] == y; }) == 1);
    }
}

BOOST_AUTO_TEST_CASE(a_failure_of_gnuplot_is_an_error) {
    BOOST_CHECK_THROW(render({Figure("nothing", "to draw")}), Error);
}

BOOST_AUTO_TEST_CASE(numbers_and_tables_are_laid_out_for_reading) {
    BOOST_TEST(fixed(-1234567.89) == "-1,234,567.9");
    BOOST_TEST(fixed(999.6, 0) == "1,000");
    BOOST_TEST(fixed(-0.01) == "0.0");
    BOOST_TEST(fixed(2.5e15) == "2.50e+15");
    BOOST_TEST(aligned({{"λ", "error"}, {"100", "7"}}) == "  λ    error\n  100      7\n");
}

BOOST_AUTO_TEST_CASE(values_that_differ_only_by_rounding_get_a_range_with_room) {
    const Range range = range_of(vector_of({100, 100 + 1e-13}));
    BOOST_TEST(range.to - range.from > 1);
}

BOOST_AUTO_TEST_CASE(the_readers_own_terminal_does_not_matter) {
    for (const char* terminal : {"qt", "nonsense"}) {
        setenv("GNUTERM", terminal, 1);
        BOOST_TEST(shows(render({Figure("x", "y").points(three, three)})[0], "x"));
    }
}

// gnuplot 6.0.5 crashes under a locale that is not installed.
BOOST_AUTO_TEST_CASE(the_readers_own_locale_does_not_matter) {
    const Figure figure = Figure("战斗力", "λ").points(three, three);
    const std::string usual = render({figure})[0];
    BOOST_TEST(shows(usual, "战斗力"));
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        setenv(name, "xx_XX.UTF-8", 1);
        BOOST_TEST(render({figure})[0] == usual, name);
    }
}

BOOST_AUTO_TEST_CASE(tick_labels_differ_and_stand_apart) {
    const std::regex centred(R"re(translate\(([\d.]+),[\d.]+\)"[^>]*"middle">\s*)re"
                             R"re(<text>(?:<tspan[^>]*>)? ?([-\d][^<]*)<)re");
    for (const Range range : {Range{1e5, 9e5}, Range{-4e6, 4e6}, Range{1.7e9, 1.7e9 + 600},
                              Range{1e-5, 9e-5}, Range{1000.001, 1000.009}, Range{0, 3e20}}) {
        const Vector xs = vector_of({range.from, range.to});
        const std::string svg = render({Figure("x", "y").points(xs, xs)})[0];
        std::set<std::string> labels;
        std::size_t count = 0;
        double right = 0;
        for (std::sregex_iterator tick(svg.begin(), svg.end(), centred), end; tick != end;
             ++tick, ++count) {
            const double half =
                4.2 * static_cast<double>(tick->length(2)); // A digit is 8.3 px.
            BOOST_TEST(std::stod(tick->str(1)) - half > right + 4, tick->str(2));
            right = std::stod(tick->str(1)) + half;
            labels.insert(tick->str(2));
        }
        BOOST_TEST(right < 520);
        BOOST_TEST(count >= 2U, range.to);
        BOOST_TEST(labels.size() == count);
    }
}
