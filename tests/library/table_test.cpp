// Files as people save them, and files with mistakes. tests/library/table_property_test.cpp has
// the random ones.
#include <regress/data/csv/reader.hpp>
#include <regress/data/csv/records.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>
#include <support/places.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace regress;
using namespace regress::csv;
using namespace std::string_literals;

namespace {

const Request x_and_y = {{{"x", Kind::number}, {"y", Kind::number}}};
const Request y_and_g = {{{"y"}, {"g"}}};
const Request y_and_others = {{{"y"}}, true};

// The columns in a line, such as "1 2 | a b", or the message.
std::string outcome(const std::function<Input()>& open, const Request& request) {
    try {
        const Table table = read_table(open(), request);
        std::vector<std::string> columns;
        for (std::size_t c = 0; c < table.values.size(); ++c) {
            std::vector<std::string> cells;
            for (const double value : table.values[c]) {
                const bool label = !table.levels[c].empty() && !std::isnan(value);
                cells.push_back(label ? table.levels[c].at(static_cast<std::size_t>(value))
                                      : fmt::format("{}", value));
            }
            columns.push_back(fmt::format("{}", fmt::join(cells, " ")));
        }
        return fmt::format("{}", fmt::join(columns, " | "));
    } catch (const Error& error) {
        return "ERROR "s + error.what();
    }
}

std::string read(const std::string& text, const Request& request = x_and_y) {
    return outcome([&] { return Input::of_text(text, "t.csv"); }, request);
}

// Reads cells, given with bars between them, as a column of a file with semicolons.
std::string read_column(const std::string& cells) {
    return read("x;n\n" + boost::replace_all_copy(cells, "|", ";\n") + ";\n", {{{"x"}}});
}

std::string read_encoded(const std::string& bytes, const std::string& encoding) {
    const ScratchFolder folder;
    write_file(folder.path() / "t.csv", bytes);
    return outcome([&] { return Input::open(folder.path() / "t.csv", encoding); }, y_and_g);
}

void refused(const std::string& result, const std::string& cause) {
    BOOST_TEST((result.rfind("ERROR", 0) == 0 && result.find(cause) != std::string::npos),
               "expected <" << cause << "> but got <" << result.substr(0, 300) << ">");
}

std::string repeated(std::size_t count, const char* pattern) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        text += fmt::format(pattern, i);
    }
    return text;
}

} // namespace

BOOST_AUTO_TEST_CASE(ways_of_saving_give_the_clean_files_result) {
    for (const char* text : {"x,y\n1,2.5\n-3,4\n",
                             "x,y\r\n1,2.5\r-3,4",
                             "\ufeff\"x\",y\n1,2.5\n-3,4\n",
                             "x;y\n1;2,5\n-3;4\n",
                             "x;y\n1;2.5\n-3;4\n",
                             "x\ty\n1\t2,5\n-3\t4\n",
                             "x,y\n1,\"2,5\"\n-3,4\n",
                             "\"x\", \"y\"\n\"1\", \" 2.5\" \n\"-3\",\"4\"\n",
                             " X , Y \n 1 ,\t2.5\u00a0\n−3,+4\n",
                             "y,note,x\n25e-1,\"a,\n\"\"b\"\"\",1.0\n.4E1,5\" nail,-3.\n",
                             "\n\nx,y\n\n1,2.5\n  \n,\n-3,4\n,,,\n\n",
                             "\"Sales; by x, mostly\nExported,2016\n\nx,y\n1,2.5\n-3,4\n",
                             "sep=;\nx;y\n1;2,5\n-3;4\n",
                             "x,y,\n1,2.5,\n-3,4,\n",
                             "x,y\n1,2.5,\n-3,4,\n",
                             "x,y,\n1,2.5\n-3,4\n",
                             "X,x,y\n9,1,2.5\n9,-3,4\n",
                             "x y\n1 2.5\n-3 4\n",
                             "A, b\n\n  x   y \r\n  1 2.5 \r\n \r\n -3   4\r\n\r\nMade by us",
                             "x  y\tname\n1  2.5\t\"a b\"\n-3 4 \t\"c \"\" d\" \n",
                             "y against x\nx,y\n1,2.5\n-3,4\n"}) {
        BOOST_TEST(read(text) == "1 -3 | 2.5 4", text << " gave " << read(text));
    }
}

BOOST_AUTO_TEST_CASE(a_title_that_is_the_one_wanted_name_is_not_the_header) {
    BOOST_TEST(read("Y;\n\nx;y\n1;2\n3;4\n", y_and_others) == "2 4 | 1 3");
    BOOST_TEST(read("y\nx\ty\n1\t2\n3\t4\n", y_and_others) == "2 4 | 1 3");
    BOOST_TEST(read(",y,g\nfirst,1,y\n", {{{"y"}}}) == "1");
}

BOOST_AUTO_TEST_CASE(thousands_are_read_where_the_file_settles_them) {
    BOOST_TEST(read("x,y\n\"1,234\",1\n\"2,345.5\",2\n") == "1234 2345.5 | 1 2");
    BOOST_TEST(read("x;y\n1.234;1\n1.234.567;2\n") == "1234 1234567 | 1 2");
    BOOST_TEST(read("x,y\n\"1,234\",0.5\n987,2\n") == "1234 987 | 0.5 2");
    BOOST_TEST(read("x;y\n1.234;0,5\n987;1,234\n") == "1234 987 | 0.5 1.234");
    BOOST_TEST(read("x;y\n1\u00a0234,5;1'234\n-1 234;2\n") == "1234.5 -1234 | 1234 2");
    BOOST_TEST(read("x,y\n1.234,1\n987,2\n") == "1.234 987 | 1 2");
    BOOST_TEST(read("x\ty\n1.234\t1\n2.345\t2\n") == "1.234 2.345 | 1 2");
}

BOOST_AUTO_TEST_CASE(ambiguous_numbers_are_refused) {
    refused(read("x,y\n987,1\n\"1,234\",2\n"),
            "t.csv, line 3, column \"x\": \"1,234\" could mean 1234 or 1.234");
    refused(read("x;y\n1,234;1\n"), "could mean");
    refused(read("x;y\n1.234;1\n"), "could mean");
    refused(read("x\ty\n1.234\t1\n987\t2\n"), "could mean");
    refused(read("x,y\n1.5,1\n\"1,234\",2\n"), "could mean");
    refused(read("x;y\n1,234;0.5\n"), "could mean");
    refused(read("x;y\n1.5;1\n2,5;2\n3.5;3\n"), "line 3, column \"x\": \"2,5\" does not fit");
}

BOOST_AUTO_TEST_CASE(missing_cells_drop_a_row_only_where_they_are_used) {
    const std::string text = "x,y,z\n1,2,NA\n,3,1\nNA,n/a,1\n4,NaN,1\n?,5,1\n6,7,\n";
    BOOST_TEST(read(text) == "1 6 | 2 7");
    const Table table = read_table(Input::of_text(text, "t.csv"), x_and_y);
    BOOST_TEST(table.tally.dropped == 4U);
    BOOST_TEST(table.tally.missing == (std::vector<std::size_t>{3, 2}));
    BOOST_TEST(table.lines == (std::vector<std::size_t>{2, 7}));

    Request keeping = y_and_g;
    keeping.keep_incomplete = true;
    BOOST_TEST(read("y,g\nNA,a\n1,\n2,b\n", keeping) == "nan 1 2 | a nan b");
    const Table labelled = read_table(Input::of_text("y,g\nNA,a\n2,Na\n", "t.csv"), y_and_g);
    BOOST_TEST(labelled.levels[1] == std::vector<std::string>{"Na"});
}

BOOST_AUTO_TEST_CASE(a_bad_cell_is_named_with_its_line_and_column) {
    refused(read("Title\r\n\r\nx,y,n\r1,2,\"a\r\nb\"\n\n3,four,c\n"),
            "t.csv, line 7, column \"y\": \"four\" is not a number");
    for (const char* cell : {"1e", "--1", "+-1", "0x10", "1 2", "-", "1.2.3", "-nan"}) {
        refused(read("x,y\n1,2\n1,"s + cell), "is not a number");
    }
    for (const char* cell : {"inf", "-Infinity", "1e999"}) {
        refused(read("x,y\n1,"s + cell), "is infinite");
    }
    BOOST_TEST(read("x,y\n1,\x1b[2Jboo\n").find('\x1b') == std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_bad_row_is_named_with_its_line) {
    refused(read("x,y\n1,2\n3\n"),
            "line 3: the row \"3\" has 1 cell, but the header on line 1");
    refused(read("x,y\n1,2\n3,4,5\n"), "a cell with a comma in it needs quotes");
    refused(read("x,y\n1,2,5\n3,4,5\n"), "line 2: the row");
    refused(read("x,y,note\n1,2,\n1,234,5,\n"), "line 3: the row");
    refused(read("x,y\n1,2\n\"3,4\n5,6\n"), "line 3: a quote opens a cell");
    refused(read("x,y\n\"1\"2,3\n"), "line 2: a quoted cell goes on");
    refused(read("\"x,y\n1,2\n"), "line 1: a quote opens a cell");
}

BOOST_AUTO_TEST_CASE(a_header_that_does_not_serve_is_explained) {
    refused(read("Title\nwieght,y\n1,2\n", {{{"weight"}, {"y"}}}),
            "t.csv has no column \"weight\"; did you mean \"wieght\"? Line 2 has");
    refused(read("Weight (kg),y\n1,2\n", {{{"weight"}}}), "did you mean \"Weight (kg)\"?");
    refused(read("a,y\n1,2\n"), "no column \"x\". Line 1 has \"a\", \"y\"");
    refused(read("x|y\n1|2\n"), "in one column; commas, semicolons, tabs or spaces");
    refused(read("a y\n1 2\n"), R"(no column "x". Line 1 has "a", "y")");
    refused(read("land,2019,2020\nx,1,2\ny,3,4\n", y_and_others),
            R"(Line 1 has "land", "2019")");
    refused(read("x,y,x\n1,2,3\n"), "columns 1 and 3 are both called \"x\"");
    refused(read("y,\n1\n", {{{""}}}), "no column");
    refused(read(" \n\n"), "t.csv is empty");
    refused(read("x,y\n\n"), "no rows below its header");
    refused(read("x,y\n1,\n2,\n"), "no complete row: column \"y\" is missing in 2 of 2");
}

BOOST_AUTO_TEST_CASE(a_stray_word_never_makes_a_column_categorical) {
    refused(read("y,g\n1,1\n2,oops\n3,2\n", y_and_g), "line 3, column \"g\"");
    refused(read("y,g\n1,none\n2,none\n3,none\n4,7\n", y_and_g), "line 2, column \"g\"");
    BOOST_TEST(read("y,g\n1,a\n2,b\n3,7\n", y_and_g) == "1 2 3 | a b 7");
    BOOST_TEST(read("g\n07\n8\n", {{{"g"}, {"G", Kind::label}}}) == "7 8 | 07 8");
}

BOOST_AUTO_TEST_CASE(amounts_with_one_unit_are_numbers) {
    BOOST_TEST(read_column("$5|-$5|$-5|($1,000.5)|$(2)|$ 3|$ -") == "5 -5 -5 -1000.5 -2 3 0");
    BOOST_TEST(read_column("5 €|€5|-1.234,5\u00a0€") == "5 5 -1234.5");
    BOOST_TEST(read_column("12,5 %|-3%|(4%)") == "12.5 -3 -4");
    BOOST_TEST(read_column("70 kg|80.5kg|1e2 kg") == "70 80.5 100");
    BOOST_TEST(read_column("52 m2|60m2") == "52 60");
    BOOST_TEST(read_column("CHF 1'200|7 CHF") == "1200 7");
    BOOST_TEST(read_column("R$ 5|R$6") == "5 6");
    BOOST_TEST(read_column("(5)|6") == "-5 6");
    refused(
        read_column("70 kg|150 lb|80 kg"),
        R"(line 3, column "x": "150 lb" has the unit "lb", but the column has the unit "kg")");
    refused(read_column("5%|0.06|7%"), R"(line 3, column "x": "0.06" has no unit)");
    refused(read_column("$1,000|$20"), "could mean 1000 or 1");
    BOOST_TEST(read_column("5 Years|10 Years") == "5 10");
    BOOST_TEST(read_column("60bpm|72bpm") == "60 72");
    for (const std::string labels :
         {"A1|A2", "4th|5th", "12A|12B", "1 Low|2 High", "2WD|4WD|AWD", "SKU 1|SKU 2",
          "18-25|26-35", "1.2.26|1.3.26"}) {
        BOOST_TEST(read_column(labels) == boost::replace_all_copy(labels, "|", " "));
    }
}

BOOST_AUTO_TEST_CASE(dates_are_days_since_1970) {
    BOOST_TEST(
        read_column("2026-01-05|2026/1/5|5 Jan 2026|05-JAN-2026|January 5, 2026|05.01.2026") ==
        "20458 20458 20458 20458 20458 20458");
    BOOST_TEST(
        read_column("1970-01-02T06:00:00Z|1970-01-02 07:30+01:30|1970-01-01T22:00:00.000-0800|"
                    "2 Jan 1970 6:00 PM|1969-12-31") == "1.25 1.25 1.25 1.75 -1");
    BOOST_TEST(read_column("05/01/2026|13/01/2026") == "20458 20466");
    BOOST_TEST(read_column("1/5/2026|1/13/2026") == "20458 20466");
    refused(read_column("05/01/2026|06/01/2026"), "could have the day or the month first");
    refused(read_column("13/01/2026|01/13/2026"), "which have the day first");
    refused(read_column("2026-01-05|2026-02-30"),
            "line 3, column \"x\": \"2026-02-30\" is no day");
    BOOST_TEST(read_column("1970-02|1970/02|02/1970|Feb 1970|February-1970") ==
               "31 31 31 31 31");
    BOOST_TEST(read_column("2012-13|2013-14") == "2012-13 2013-14");
    refused(read_column("Jan-49|Feb-49"), "a year of four digits");
    BOOST_TEST(read_column("1970-01-01 24:00|1970-01-01 12:00 AM") == "1 0");
    for (const char* time :
         {"24:59", "24:00:01", "13:30 AM", "13:30 PM", "10:00+25:00", "10:00+01:75"}) {
        refused(read_column("2026-01-05|2026-01-06 "s + time + "|2026-01-07"), "is not a date");
    }
    refused(read_column("5-Jan-26|6-Jan-26"), "a year of four digits");
    refused(read_column("2026-01-05|2026-01-06|7"), "\"7\" is not a date");
}

BOOST_AUTO_TEST_CASE(a_footnote_is_skipped) {
    for (const std::string footnote :
         {"Source: us", "\nMade up\nin May\n\n", "\nSource: Smith, 2020\nRough, at best\n",
          ",\n1) rounded,\n", "* rounded,\n", "Source:,us\n", "\"Two\nlines\"\n"}) {
        BOOST_TEST(read("x,y\n1,2\n3,4\n" + footnote) == "1 3 | 2 4", footnote);
    }
    BOOST_TEST(read("x\n1\n3\n\nSource: us\n", {{{"x"}}}) == "1 3");
    BOOST_TEST(read("x,y\n" + repeated(150000, "{}.5,\n") + "1,2\nSource: us\n") == "1 | 2");
    refused(read("x,y\n1,2\n\nSource: us\n3,4\n"), "line 4");
    refused(read("x,y\n1,2\n\nthree,4\n"), "line 4");
    refused(read("g,x,y\na,4,11\nb,5,7\nc,6,9\nTOTAL:,15,27\n"),
            "line 5: this row holds the totals");
    refused(read("x,y\n1,2\n3,4\n\nTotal:, 6\n"), "if this row holds totals");
    refused(read("x,y\n" + repeated(150000, "{}.5,2\n") + "1.2.3,2\n"), "line 150002");
    BOOST_TEST(read("g, y\na, 1\n\nNew York, 2\n", y_and_g) == "1 2 | a New York");
    BOOST_TEST(read_table(Input::of_text("g,y\na,1\nAlice,\n", "t"), y_and_g).tally.dropped ==
               1U);
}

BOOST_AUTO_TEST_CASE(columns_without_a_header_are_v1_and_so_on) {
    const Request v1_and_v2 = {{{"V1"}, {"v2"}}};
    for (const char* text : {"1.5,2\n3,4\n", "1,5;2\n3;4\n", "A title\n\n1.5\t2\n3\t4\n",
                             "1.5,2,a\n3,4,b\n", "V1,V2\n1.5,2\n3,4\n", " 1.5  2\n 3    4\n",
                             "1.5\t2\t5 Jan 2026\n3\t4\t6 Jan 2026\n"}) {
        BOOST_TEST(read(text, v1_and_v2) == "1.5 3 | 2 4", text);
    }
    refused(read("1,2\n3,4\n"), R"(not a header, and the columns are "V1", "V2")");
    refused(read("land,2019\na,2\n"), R"(Line 1 has "land", "2019")");
    refused(read("a,b\n1,2\n", v1_and_v2), R"(Line 1 has "a", "b")");
    refused(read("1,2\n3,4\n5,x\n", v1_and_v2), "line 3, column \"V2\"");
}

BOOST_AUTO_TEST_CASE(labels_have_one_spelling) {
    const Table table = read_table(
        Input::of_text("y,g\n1,caf\u00e9\n2,\" cafe\u0301\"\n3,\"a\r\n\"\"b\"\"\"\n", "t"),
        y_and_g);
    BOOST_TEST(table.levels[1] == (std::vector<std::string>{"café", "a \"b\""}));
    refused(read("y,g\n1,Été\n2,b\n3,éTÉ\n", y_and_g),
            "line 4, column \"g\": \"éTÉ\" differs from \"Été\" on line 2 only in the case");
    refused(read("y,g\n1,North\n2,North.\n", y_and_g), "only in a full stop");
}

BOOST_AUTO_TEST_CASE(all_others_leaves_out_identifiers_and_says_so) {
    const std::string text = ",id,g,y,z,x,\n1,p,a,1,9,5,\n2,q,b,2,9,6,\n3,r,a,3,9,8,\n";
    const Request request = {{{"y"}, {"Z"}}, true};
    BOOST_TEST(read(text, request) == "1 2 3 | 9 9 9 | a b a | 5 6 8");
    BOOST_TEST(read_table(Input::of_text(text, "t.csv"), request).layout.left_out ==
               (std::vector<std::string>{"column 1, which has no name",
                                         "\"id\", whose text looks like identifiers"}));
    refused(read(text, {{{"y"}, {"w"}}, true}), "no column \"w\"");
    refused(read("y,x,x\n1,2,3\n", y_and_others), "both called");
}

BOOST_AUTO_TEST_CASE(other_encodings_must_be_named) {
    const std::string latin = "y,g\n1,a\n2,caf\xe9\n";
    refused(read_encoded(latin, ""), "line 3: the byte 0xE9 is not UTF-8");
    refused(read_encoded(latin, ""), "--encoding windows-1252, utf-16, gbk or big5");
    BOOST_TEST(read_encoded(latin, "windows-1252") == "1 2 | a café");
    const std::string wide = "\xff\xfey\0\t\0g\0\n\0\x31\0\t\0\xe9\0"s;
    refused(read_encoded(wide, ""), "--encoding");
    refused(read_encoded(wide.substr(2, 12), ""), "--encoding");
    BOOST_TEST(read_encoded(wide, "utf-16") == "1 | é");
    refused(read_encoded(wide + 'x', "utf-16"), "byte 17 is not utf-16");
    refused(read_encoded(latin, "ascii"), "byte 14 is not ascii");
    BOOST_CHECK_THROW(Input::open("-", "klingon"), UsageError);
}

BOOST_AUTO_TEST_CASE(conversion_joins_characters_that_reading_cuts) {
    const std::size_t rows = 40000; // Of 5 bytes each, so some read ends inside the character.
    const std::string result =
        read_encoded("y,g\n" + repeated(rows, "1,\x95\x5c\n"), "shift_jis");
    BOOST_TEST((result == repeated(rows, "1 ") + "|" + repeated(rows, " 表")));
}

BOOST_AUTO_TEST_CASE(mistakes_far_into_a_file_keep_their_line) {
    const std::string rows = "x;y\r\n" + repeated(150000, "{};1\r\n");
    refused(read(rows + "1;oops\r\n"), "line 150002, column \"y\"");
    refused(read(rows + "1;1.234\r\n"), "line 150002, column \"y\": \"1.234\" could mean");
    refused(read(rows + "1;\xe9\r\n"), "line 150002: the byte 0xE9");
}

BOOST_AUTO_TEST_CASE(limits_are_exact) {
    BOOST_TEST(read("x,y" + repeated(max_columns - 2, ",c") + "\n1,2" +
                    repeated(max_columns - 2, ",")) == "1 | 2");
    refused(read("x,y" + repeated(max_columns - 1, ",c")), "more than the limit of 5000");

    const std::string labels = "y,g\n" + repeated(max_levels, "1,g{}\n");
    BOOST_TEST(read(labels, y_and_g).rfind("1 1 1", 0) == 0U);
    refused(read(labels + "1,more\n", y_and_g), "line 1002, column \"g\"");

    const std::string longest = "1,2," + std::string(max_record_bytes - 5, 'a') + "\n";
    BOOST_TEST(read("x,y,n\n" + longest + "3,4,b\n") == "1 3 | 2 4");
    refused(read("x,y,n\n1" + longest), "line 2: this row is longer than the limit of 1 MiB");
    refused(read("x,y\n1,2\n\"" + repeated(max_record_bytes, "3,4\n")), "line 3: this row");

    BOOST_TEST(read(repeated(max_header_line - 1, "title\n\n") + "x,y\n1,2\n") == "1 | 2");
    refused(read(repeated(max_header_line, "title\n") + "x,y\n1,2\n"), "no column");
}

BOOST_AUTO_TEST_CASE(what_is_no_table_is_refused) {
    const ScratchFolder folder;
    refused(outcome([&] { return Input::open(folder.path()); }, x_and_y), "Is a directory");
    refused(outcome([&] { return Input::open(folder.path() / "no"); }, x_and_y),
            "No such file");
    refused(read(std::string(2 * max_record_bytes, 'a')), "line 1: this row is longer");
}

BOOST_AUTO_TEST_CASE(published_tables_are_read, *test::needs_outside_data("tables")) {
    const auto check = [](const char* file, const char* response, std::size_t columns,
                          std::size_t rows, std::size_t dropped) {
        const Table table = read_table(Input::open(test::outside_data() / "tables" / file),
                                       {{{response}}, true});
        BOOST_TEST(table.layout.columns.size() == columns);
        BOOST_TEST(table.tally.rows == rows);
        BOOST_TEST(table.tally.dropped == dropped);
    };
    check("Auto.csv", "mpg", 8, 392, 5);
    check("Advertising.csv", "sales", 4, 200, 0);
    check("penguins.csv", "body_mass_g", 8, 333, 11);
    check("winequality-red.csv", "quality", 12, 1599, 0);
}
