// Rows of sums and means are refused, and ordinary rows that happen to add up are not.
#include "fits.hpp"

#include <support/programs.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>
#include <random>

using namespace regress;
using namespace regress::test;

namespace {

std::string case_file(const std::string& name) {
    return source_folder() / "tests/fit/cases" / name;
}

// The line that is refused, or 0. The first column names the rows, and is not read. The others
// have names of one letter.
std::size_t refused_line(const std::string& table, std::size_t chunk = csv::usual_chunk_size) {
    csv::Request request;
    for (std::size_t at = std::strlen("name,"); at < table.find('\n'); at += 2) {
        request.columns.push_back({table.substr(at, 1)});
    }
    try {
        csv::read_table(csv::Input::of_text(table, "t"), request, chunk);
        return 0;
    } catch (const Error& error) {
        const std::string message = error.what();
        BOOST_TEST_REQUIRE(has(message, "totals or averages"), message);
        return std::stoul(message.substr(message.find("line ") + 5));
    }
}

using Row = std::vector<double>;

struct Maker {
    std::mt19937 random{1};

    std::size_t below(std::size_t end) { return random() % end; }
    double whole(std::size_t end) { return static_cast<double>(below(end)); }

    static constexpr std::size_t kinds = 10;
    double cell(std::size_t kind, std::size_t row, std::size_t column) {
        switch (kind) {
        case 0:
            return whole(10);
        case 1:
            return whole(2);
        case 2:
            return 1 + whole(5); // A Likert scale.
        case 3:
            return whole(7) - 3;
        case 4:
            return static_cast<double>((row >> column) % 4); // A grid.
        case 5:
            return below(8) == 0 ? whole(10'000) / 100 : 0;
        case 6:
            return std::round(std::exp(whole(700) / 100)); // A long tail.
        case 7:
            return (whole(2000) - 1000) / 100;
        case 8:
            return 20 + whole(500);
        default:
            return whole(100'000) / 100;
        }
    }

    std::vector<Row> rows(std::size_t kind, std::size_t count, std::size_t width) {
        std::vector<Row> all(count, Row(width));
        for (std::size_t i = 0; i < count * width; ++i) {
            all[i / width][i % width] = cell(kind, i / width, i % width);
        }
        if (below(3) == 0) {
            std::sort(all.begin(), all.end());
        }
        if (width > 1 && below(5) == 0) { // The first column again, in other units.
            for (Row& row : all) {
                row[1] = 2.5 * row[0];
            }
        }
        return all;
    }
};

std::string header_of(std::size_t width) {
    return std::string("name,a,b,c,d").substr(0, 4 + 2 * width) + "\n";
}

std::string line_of(const std::string& name, const Row& row) {
    return fmt::format("{},{:.2f}\n", name, fmt::join(row, ","));
}

std::string lines_of(const std::vector<Row>& rows) {
    std::string text;
    for (const Row& row : rows) {
        text += line_of("shop", row);
    }
    return text;
}

Row summary_of(const std::vector<Row>& rows, bool is_mean) {
    Row summary(rows[0].size());
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            summary[i] += row[i] / static_cast<double>(is_mean ? rows.size() : 1);
        }
    }
    return summary;
}

// Checks that at most `most` of so many trials go wrong.
void check_rare(const std::string& what, int trials, int most,
                const std::function<bool()>& goes_wrong) {
    int count = 0;
    for (int trial = 0; trial < trials; ++trial) {
        count += goes_wrong() ? 1 : 0;
    }
    BOOST_TEST_MESSAGE(what << ": " << count << " of " << trials);
    BOOST_TEST(count <= most, what << ": " << count << " of " << trials);
}

const std::string shops = "name,x,y\na,1,9\nb,2,7\nc,3,6\nd,4,4\ne,5,1\n";

} // namespace

BOOST_AUTO_TEST_CASE(the_message_names_every_line) {
    check_refusal(run("regress-fit", {case_file("summary_rows.csv"), "y ~ x"}), 1,
                  {"line 7: this row holds the totals", "likewise line 8"});
    check_refusal(run("regress-fit", {case_file("subtotals.csv"), "y ~ x"}), 1,
                  {"line 5: this row holds the totals", "likewise line 8"});
    check_close(fit_text(shops, "y ~ x").coefficient("x").value, -1.9, 1e-12);
    check_refused(read_file(case_file("subtotals.csv")) + "Grand Total,15,27\n", "y ~ x",
                  "likewise line 8, line 9");
    check_refused("x,y\n1,2\n3,5\nTotal,7\n", "y ~ x", "if this row holds totals");
}

BOOST_AUTO_TEST_CASE(a_brand_called_total_is_data) {
    const fit::Result result = fit_text(read_file(case_file("brand_total.csv")), "price ~ km");
    check_close(result.coefficient("(Intercept)").value, 1.332432432, 1e-8);
    check_close(result.coefficient("km").value, 0.164864865, 1e-8);
    // One of its rows adds up, but the others show that the name means nothing.
    BOOST_TEST(refused_line("name,x,y\nEsso,2,3\nShell,3,4\nTotal,5,7\nTotal,1,9\n") == 0U);
}

BOOST_AUTO_TEST_CASE(a_total_that_is_out_of_date_is_refused) {
    // Each of these was true before a row was deleted or edited.
    BOOST_TEST(refused_line(shops + "Total,21,35\n") == 7U);
    BOOST_TEST(refused_line(shops + "Total,13,24\n") == 7U);
    BOOST_TEST(refused_line("name,x\na,10.4\nb,20.4\nc,30.4\nGrand total,78.5\n") == 5U);
    BOOST_TEST(refused_line("name,x,y,z\na,1,9,.1\nb,2,7,.3\nc,3,6,.5\nTotal,10,26,.4\n") ==
               5U);
    // A brand may be the largest, or far the largest in one thing, or in any row but the last.
    for (const char* rows : {"Total,9,17\n", "Total,40,5\n", "Total,21,35\nf,2,2\n",
                             "f,21,35\n", "Total,2,2\nTotal,21,35\n"}) {
        BOOST_TEST(refused_line(shops + rows) == 0U, rows);
    }
    // Or far the largest, and still much less than all the others together.
    BOOST_TEST(refused_line(header_of(2) + lines_of(Maker().rows(2, 50, 2)) +
                            "Total,31.4,36.6\n") == 0U);
}

BOOST_AUTO_TEST_CASE(a_summary_may_stand_above_its_rows) {
    const std::string first = read_file(case_file("total_first.csv"));
    check_refused(first, "sales ~ stores", "line 2: this row holds the totals");
    BOOST_TEST(refused_line("name,x,y\nAverage,3,5.4\n" + shops.substr(9)) == 2U);
    BOOST_TEST(refused_line("name,x,y\nTotal,15,27\na,1,9\n,2,7\nMedia,3,6\nd,9,5\n") == 2U);
    check_refused(
        "name,x,y\nEast total,6,22\na,1,9\nb,2,7\nc,3,6\nWest total,9,5\nd,4,4\ne,5,1\n",
        "y ~ x",
        "line 2: this row holds the totals or averages of other rows; delete it, and likewise "
        "line 6");
}

BOOST_AUTO_TEST_CASE(a_row_that_does_not_say_so_must_be_the_last_of_six_and_exact) {
    BOOST_TEST(refused_line(shops + "f,15,27\n") == 7U);
    check_refused(shops + "f,15,27\n", "y ~ x", "move it up");
    for (const char* rows : {"f,15,27\ng,1,1\n", "f,15,27.1\n", "f,3,5.4\n"}) {
        BOOST_TEST(refused_line(shops + rows) == 0U, rows);
    }
    BOOST_TEST(refused_line("name,x,y\na,1,9\nb,2,7\nc,3,6\nd,4,4\ne,10,26\n") == 0U);
    BOOST_TEST(refused_line("name,x\na,1\nb,2\nc,3\nd,4\ne,5\nf,15\n") == 0U);
    // So must one whose caption other rows have proved false.
    BOOST_TEST(refused_line(shops + ",2,2\n,4,1\ng,1,1\n,22,31\n") == 10U);
}

BOOST_AUTO_TEST_CASE(a_table_to_predict_has_no_totals) {
    const auto predict = [](const std::string& path) {
        const Finished finished =
            run("regress-fit", {case_file("grid.csv"), "y ~ a + b", "--predict", path});
        BOOST_TEST(finished.status == 0, finished.err);
        return finished.out;
    };
    BOOST_TEST(has(predict(case_file("grid_new.csv")),
                   "\n1,0,2.5\n0,1,0.5\n0,0,0.5\n0,0,0.5\n0,0,0.5\n1,1,2.5\n"));
    BOOST_TEST(
        has(predict(TextFile("name,a,b\nx,11,9\ny,12,7\nTotal,23,16\n").path()), "23,16"));
}

BOOST_AUTO_TEST_CASE(summaries_as_spreadsheets_write_them) {
    for (const char* row : {"TOTAL,15,27", "华东合计,15,27", ",15,27", "Yhteensä,15,27",
                            "Average,3,5.4", "Total,15,", "Total,3,27", "Total,15,0.56"}) {
        BOOST_TEST(refused_line(shops + row + "\n") == 7U, row);
    }
    // Cells that were rounded after they were added, and a total that includes a dropped row.
    BOOST_TEST(refused_line("name,x\na,10.4\nb,20.4\nc,30.4\nTotal,61.3\n") == 5U);
    BOOST_TEST(refused_line(shops + "f,NA,30\nYhteensä,15,57\n") == 8U);
    // The label may stand anywhere, and the block need not start at the top.
    check_refused("x,y,note\n1,9,\n2,7,\n3,6,\n2,7.33,mean\n", "y ~ x", "line 5");
    BOOST_TEST(refused_line(shops + "f,14,21\ng,17,25\nWest Total,31,46\nh,1,1\n") == 9U);
}

BOOST_AUTO_TEST_CASE(rows_that_merely_add_up_are_data) {
    for (const char* rows :
         {"a,1,2\nb,2,4\nc,3,6\n", "a,1,1\nb,1,2\nc,2,1\nd,4,4\n", "a,0,0\nb,0,0\nTotal,0,0\n",
          "a,7.25,3.5\nb,7.25,3.5\nc,7.25,3.5\nAll,7.25,3.5\n",
          "a,123.45,0\nb,0,678.91\nc,0,0\nd,0,0\ne,123.45,678.91\n",
          "a,1,1.99\nb,2,3.98\nc,3,5.97\nd,6,11.94\n",
          "a,10,0.113\nb,20,0.221\nc,30,0.334\nd,60,0.668\n",
          "a,1,1\nb,2,1\nc,3,2\nd,5,3\ne,8,5\nf,13,8\ng,21,13\n",
          "a,12,30\nb,25,71\nc,31,80\nMedia,100,250\n"}) {
        BOOST_TEST(refused_line(std::string("name,x,y\n") + rows) == 0U, rows);
    }
    BOOST_TEST(refused_line(shops + "Total Recall,6,2\n") == 0U);
    BOOST_TEST((csv::caption_in("Summer in Dallas") == csv::Caption::none));
}

BOOST_AUTO_TEST_CASE(false_alarms_are_rare, *boost::unit_test::label("simulation")) {
    Maker maker;
    const auto alarms = [&](std::size_t count, const std::string& last_name) {
        const std::size_t width = 1 + maker.below(3);
        std::vector<Row> rows = maker.rows(maker.below(Maker::kinds), count, width);
        const std::string last = line_of(last_name, rows.back());
        rows.pop_back();
        return refused_line(header_of(width) + lines_of(rows) + last) != 0;
    };
    check_rare("short tables", 20'000, 5, [&] { return alarms(3 + maker.below(12), "shop"); });
    check_rare("long tables", 30, 0, [&] { return alarms(20'000, "shop"); });
    // Most of these count 0, 1, 2, 3, where the last is truly the sum.
    check_rare("a last row without a name", 2000, 25,
               [&] { return alarms(3 + maker.below(30), ""); });
    check_rare("a last row of the brand Total", 2000, 40,
               [&] { return alarms(3 + maker.below(30), "Total"); });
}

BOOST_AUTO_TEST_CASE(misses_are_rare_and_no_verdict_depends_on_the_chunks,
                     *boost::unit_test::label("simulation")) {
    Maker maker;
    const auto misses = [&](const std::string& name, bool is_mean, std::size_t least_width) {
        const std::size_t kind = maker.below(Maker::kinds);
        const std::size_t width = least_width + maker.below(3);
        const std::vector<Row> rows = maker.rows(kind, 5 + maker.below(60), width);
        const std::string table =
            header_of(width) + lines_of(rows) + line_of(name, summary_of(rows, is_mean)) +
            (has(name, "East") ? lines_of(maker.rows(kind, 5, width)) : "");
        const std::size_t line = refused_line(table);
        BOOST_TEST(refused_line(table, 1 + maker.below(100)) == line);
        return line != rows.size() + 2;
    };
    check_rare("totals", 1000, 50, [&] { return misses("Total", false, 1); });
    check_rare("subtotals", 1000, 50, [&] { return misses("East Total", false, 1); });
    check_rare("averages", 1000, 100, [&] { return misses("Average", true, 1); });
    check_rare("totals without a label", 1000, 300, [&] { return misses("shop", false, 2); });
}

BOOST_AUTO_TEST_CASE(a_long_table_is_judged_alike_on_any_number_of_threads) {
    const std::vector<Row> rows = Maker().rows(9, 100'000, 2);
    const std::string table =
        header_of(2) + lines_of(rows) + line_of("Total", summary_of(rows, false));
    for (const unsigned threads : {1U, 4U}) {
        fit::Settings settings;
        settings.resources.workers.threads = threads;
        BOOST_CHECK_EXCEPTION(
            fit_text(table, "a ~ b", settings), Error,
            [](const Error& error) { return has(error.what(), "line 100002:"); });
    }
}
