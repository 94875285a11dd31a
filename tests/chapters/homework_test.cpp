// Chapter 12's example.cpp, on made-up files in the shape of the course's homework.
#include <support/programs.hpp>

#include <regress/data/columns.hpp>
#include <regress/learning/random.hpp>

#include <fmt/format.h>

using namespace regress;
using namespace regress::test;

namespace {

constexpr std::size_t pm10 = 8;
constexpr std::size_t pm25 = 9;
constexpr std::size_t rain = 10;

// The rule that makes the next hour's PM2.5. There is a row of `air` for each measurement.
double next_pm25(const Matrix& air, std::size_t t) {
    return 5 + 0.5 * air(pm25, t) + 0.3 * air(pm10, t) - 2 * air(rain, t);
}

// Hours that owe nothing to any before them.
Matrix stretch(std::size_t hours, Generator& generator) {
    Matrix air(18, hours);
    for (std::size_t t = 0; t < hours; ++t) {
        for (std::size_t m = 0; m < 18; ++m) {
            air(m, t) = static_cast<double>(20 + random_below(80, generator));
        }
        air(rain, t) = random_below(5, generator) == 0 ? 2.5 : 0;
        air(pm25, t) = t == 0 ? 3 * air(pm25, t) : next_pm25(air, t - 1);
    }
    return air;
}

std::string lines_for(const std::string& start, const Matrix& air) {
    std::string text;
    for (std::size_t m = 0; m < 18; ++m) {
        text += start + (m == pm25 ? "PM2.5" : fmt::format("M{}", m));
        for (std::size_t t = 0; t < air.size2(); ++t) {
            text += air(m, t) == 0 ? ",NR" : fmt::format(",{:.2f}", air(m, t));
        }
        text += "\r\n";
    }
    return text;
}

// In Big5. The second byte of the station's first character is a backslash.
std::string training_text() {
    Generator generator(1);
    std::string text = "\xa4\xe9\xb4\xc1,\xb4\xfa\xaf\xb8,\xb4\xfa\xb6\xb5";
    for (int hour = 0; hour < 24; ++hour) {
        text += fmt::format(",{}", hour);
    }
    text += "\r\n";
    for (int month = 1; month <= 12; ++month) {
        Matrix air = stretch(480, generator);
        if (month == 3) {
            air(pm25, 100) = air(0, 200) = -1;
        }
        for (std::size_t day = 0; day < 20; ++day) {
            text += lines_for(fmt::format("2014/{}/{},\xa5\x5c\xad\xec,", month, day + 1),
                              subrange(air, 0, 18, 24 * day, 24 * day + 24));
        }
    }
    return text;
}

Finished do_homework(const ScratchFolder& folder, const std::string& test_text) {
    write_file(folder.path() / "train.csv", training_text());
    write_file(folder.path() / "test.csv", test_text);
    return run_process({"env", "REGRESS_WORKBOOK=" + (folder.path() / "workbook").string(),
                        build_folder() / "tests/exercises/run",
                        source_folder() / "chapters/12_forecast/example.cpp", "train.csv",
                        "test.csv", "submission.csv"},
                       folder.path());
}

} // namespace

BOOST_AUTO_TEST_CASE(the_submission_follows_the_rule_that_made_the_files) {
    Generator generator(2);
    std::string text;
    Labels ids;
    Vector expected(12);
    for (std::size_t n = 0; n < expected.size(); ++n) {
        Matrix air = stretch(9, generator);
        if (n == 1) {
            air(pm10, 8) = air(pm10, 7);
        }
        expected[n] = next_pm25(air, 8);
        if (n ==
            1) { // The reading before it stands in for the first, and the second is no loss.
            air(pm10, 8) = air(0, 0) = -1;
        }
        text += lines_for(ids.emplace_back(fmt::format("id_{}", n)) + ",", air);
    }
    const ScratchFolder folder;
    const Finished finished = do_homework(folder, text);
    BOOST_TEST_REQUIRE(finished.status == 0, finished.err);
    // No row crosses a month, and the failed PM2.5 is nine rows' lag and one's target.
    BOOST_TEST(has(finished.out, fmt::format("{} rows from 12 months", 12 * (480 - 9) - 10)));
    const std::string path = folder.path() / "submission.csv";
    BOOST_TEST(read_file(path).rfind("id,value\nid_0,", 0) == 0U);
    const NamedColumns submission = read_columns(path, {"value"}, {"id"});
    BOOST_TEST(submission.labels("id") == ids);
    BOOST_TEST(norm_inf(submission.numbers("value") - expected) < 0.1);
}

BOOST_AUTO_TEST_CASE(a_bad_cell_is_named_and_nothing_is_submitted) {
    Generator generator(3);
    std::string text = lines_for("id_0,", stretch(9, generator));
    text.insert(text.find("\r\nid_0,M3"), "#");
    const ScratchFolder folder;
    const Finished finished = do_homework(folder, text);
    BOOST_TEST(finished.status == 1);
    BOOST_TEST(has(finished.err, "test.csv, line 3: "));
    BOOST_TEST(has(finished.err, "#\" is neither a number nor NR"));
    BOOST_TEST(!std::filesystem::exists(folder.path() / "submission.csv"));
}
