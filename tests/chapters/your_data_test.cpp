// What chapter 10 says, checked against its program.
#include "../../chapters/10_your_data/your_data.cpp"

#include <support/programs.hpp>

using namespace regress::test;
using boost::test_tools::tolerance;

namespace {

const std::string logs = "log(price) ~ log(area) + district";

std::string beside(const std::string& name) {
    return source_folder() / "chapters/10_your_data" / name;
}

std::string flats_csv(unsigned seed) {
    const Flats flats = make_flats(seed);
    std::string text = "area,rooms,district,price\n";
    for (std::size_t n = 0; n < flat_count; ++n) {
        text += fmt::format("{},{},{},{:.1f}\n", flats.area[n], flats.rooms[n],
                            flats.district[n], flats.price[n]);
    }
    return text;
}

const Values& bare() {
    static const Values values = values_of("regress-fit");
    return values;
}

// The number after the last of `keys`, each of which is looked for after the one before.
double number_in(const std::string& json, const Words& keys) {
    std::size_t place = 0;
    for (const std::string& key : keys) {
        place = json.find('"' + key + "\":", place);
        BOOST_TEST_REQUIRE(place != std::string::npos, "no " << key);
        place += key.size() + 3;
    }
    return std::stod(json.substr(place));
}

std::string fit_flats(const std::string& formula, const std::string& lambda = "0") {
    return run("regress-fit", {beside("flats.csv"), formula, "--lambda", lambda, "--json"}).out;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_files_hold_the_flats_that_the_chapter_makes) {
    BOOST_TEST(read_file(beside("flats.csv")) == flats_csv(1));
    BOOST_TEST(read_file(beside("more_flats.csv")) == flats_csv(2));
}

// Only on request: your_data_test --run_test=rewrite_the_flats
BOOST_AUTO_TEST_CASE(rewrite_the_flats, *boost::unit_test::disabled()) {
    write_file(beside("flats.csv"), flats_csv(1));
    write_file(beside("more_flats.csv"), flats_csv(2));
}

TEST_ON_BOTH_TABLES(the_formula_and_the_triangle_both_give_chapter_fives_lines) {
    const Values v = values_of("regress-fit", {"--data", source});
    const Values five = values_of("regress-species", {"--data", source});
    BOOST_TEST(v["lines.test.rmse"] == five["lines.test.rmse"], tolerance(1e-9));
    BOOST_TEST(v["blocks.rmse"] == five["lines.train.rmse"], tolerance(1e-9));
    BOOST_TEST(v["blocks.gap"] < 1e-8);
}

BOOST_AUTO_TEST_CASE(the_residuals_lead_to_the_logarithms) {
    const Values& v = bare();
    BOOST_TEST(v["first.r2"] > 0.9);
    BOOST_TEST(
        (v["first.cheapest"] > 10 && v["first.middle"] < -10 && v["first.dearest"] > 10));
    BOOST_TEST(v["slopes.cv.rmse"] < 0.75 * v["first.cv.rmse"]);
    BOOST_TEST(v["slopes.widening"] > 2);
    BOOST_TEST(v["logs.widening"] < 1.5);
    BOOST_TEST(v["logs.coefficients"] == v["slopes.coefficients"] - 2);
    BOOST_TEST(std::abs(v["logs.power"] - true_power) < 2 * v["logs.power.se"]);
    BOOST_TEST(v["logs.test.rmse"] == true_noise, tolerance(0.1));
}

BOOST_AUTO_TEST_CASE(the_flats_for_sale_come_back_with_prices) {
    const std::string out =
        run("regress-fit", {beside("flats.csv"), logs, "--predict", beside("for_sale.csv")})
            .out;
    const std::string start =
        "flat,area,district,predicted_price,predicted_log(price)\n007,48,North,";
    BOOST_TEST_REQUIRE(out.substr(0, start.size()) == start);
    BOOST_TEST(std::stod(out.substr(start.size())) ==
                   std::exp(std::stod(out.substr(out.find(',', start.size()) + 1))),
               tolerance(1e-14));
    BOOST_TEST(has(out, "\n031,,West,NA,NA\n"));
}

BOOST_AUTO_TEST_CASE(the_listing_agrees_with_the_program, *boost::unit_test::tolerance(1e-9)) {
    BOOST_TEST(bare()["longhand.rmse"] == bare()["slopes.train.rmse"]);
}

TEST_ON_BOTH_TABLES(the_answer_is_least_certain_for_an_eevee) {
    const Values v = values_of("regress-fit", {"--data", source});
    for (const std::string species : {"Pidgey", "Weedle", "Caterpie"}) {
        BOOST_TEST(v["answer.Eevee.rmse"] > 5 * v["answer." + species + ".rmse"]);
    }
    BOOST_TEST(v["answer.Weedle.largest"] < 0.7 * asked_cp);
    BOOST_TEST(v["answer.Caterpie.largest"] < 0.7 * asked_cp);
}

BOOST_AUTO_TEST_CASE(the_last_command_gives_the_answer) {
    const Values v = values_of("regress-fit", {"--data", "simulated"});
    const std::string out =
        run("regress-fit", {source_folder() / "data/simulated.csv", "cp_new ~ species:cp - 1",
                            "--predict", beside("cp_400.csv")})
            .out;
    for (const std::string species : {"Pidgey", "Weedle", "Caterpie", "Eevee"}) {
        const std::string row = fmt::format("{},{},", species, asked_cp);
        BOOST_TEST_REQUIRE(has(out, row));
        BOOST_TEST(std::stod(out.substr(out.find(row) + row.size())) == v["answer." + species],
                   tolerance(1e-12));
    }
}

BOOST_AUTO_TEST_CASE(other_flats_give_another_power) {
    BOOST_TEST(std::abs(bare()["more.power"] - bare()["logs.power"]) > 0.01);
}

BOOST_AUTO_TEST_CASE(r_squared_only_rises_but_cross_validation_turns) {
    double r2 = bare()["slopes.r2"];
    for (int degree = 2; degree <= 7; ++degree) {
        const std::string json =
            fit_flats(fmt::format("price ~ poly(area, {})*district", degree));
        BOOST_TEST(number_in(json, {"r2"}) > r2);
        BOOST_TEST((degree == 2 || number_in(json, {"cv", "rmse"}) > bare()["slopes.cv.rmse"]));
        r2 = number_in(json, {"r2"});
    }
}

BOOST_AUTO_TEST_CASE(ridge_rescues_the_rich_formula_but_does_not_beat_the_lines) {
    const double lines = bare()["slopes.cv.rmse"];
    BOOST_TEST(bare()["rich.cv.rmse"] > 1.2 * lines);
    BOOST_TEST(bare()["ridge.cv.rmse"] < 1.05 * lines);
    BOOST_TEST(bare()["ridge.cv.rmse"] > lines);
}

BOOST_AUTO_TEST_CASE(refinement_wins_back_the_digits) {
    BOOST_TEST(bare()["digits.qr"] > 1e-4);
    BOOST_TEST(bare()["digits.fit"] < 1e-12);
}

// ridge.py printed these with scikit-learn 1.9, and so did ridge.R with R 4.5.
BOOST_AUTO_TEST_CASE(the_scripts_give_the_same_fit, *boost::unit_test::tolerance(1e-9)) {
    const std::string ridge = fit_flats(logs, "10");
    BOOST_TEST(number_in(ridge, {"(Intercept)"}) == 2.3654252881);
    BOOST_TEST(number_in(ridge, {"log(area)"}) == 0.7881865859);
    BOOST_TEST(number_in(ridge, {"districtNorth"}) == -0.5172667417);
    BOOST_TEST(number_in(ridge, {"districtWest"}) == -0.2033052387);
    BOOST_TEST(bare()["logs.power.se"] == 0.02107554138); // From lm.
}

BOOST_AUTO_TEST_CASE(rooms_take_the_credit_and_a_cubic_goes_astray) {
    const Values& v = bare();
    BOOST_TEST(v["rooms.rooms"] > 5 * v["rooms.rooms.se"]);
    const std::string both = fit_flats(logs + " + rooms");
    const double moved = std::abs(number_in(both, {"log(area)"}) - v["logs.power"]);
    for (const std::string level : {"districtNorth", "districtWest"}) {
        BOOST_TEST(std::abs(number_in(both, {level}) - v["logs." + level]) < moved / 4);
    }
    BOOST_TEST(v["cubic.r2"] > 0.95);
    BOOST_TEST(v["beyond.predicted"] > 1.5 * v["beyond.truth"]);
}

BOOST_AUTO_TEST_CASE(the_untidy_files_get_what_the_page_says) {
    const auto fit = [](const std::string& file, const std::string& formula) {
        return run("regress-fit", {beside(file), formula, "--json"});
    };
    BOOST_TEST(number_in(fit("untidy.csv", "price ~ area + district").out, {"rows_dropped"}) ==
               1);
    check_refusal(fit("mistyped.csv", "price ~ area"), 1, {"line 4", "6O"});
    check_refusal(fit("mistyped.csv", "price ~ district"), 1, {"North", "north"});
    check_refusal(fit("gaps.csv", "price ~ ."), 1, {"terrace", "--fill"});
    check_refusal(fit("totals.csv", "price ~ area"), 1, {"totals"});
}

BOOST_AUTO_TEST_CASE(bare_errors_often_prefer_rooms_and_the_comparison_does_not) {
    int lower = 0;
    for (int seed = 1; seed <= 10; ++seed) {
        const std::string json =
            run("regress-fit", {beside("flats.csv"), logs, "--compare", logs + " + rooms",
                                "--seed", std::to_string(seed), "--json"})
                .out;
        lower +=
            number_in(json, {"second", "rmse"}) < number_in(json, {"first", "rmse"}) ? 1 : 0;
        BOOST_TEST(has(json, "prefer the first"));
    }
    BOOST_TEST(lower >= 5);
}

BOOST_AUTO_TEST_CASE(each_frames_command_gives_its_numbers) {
    const ScratchFolder folder;
    BOOST_TEST_REQUIRE(run_in(folder.path(), "regress-fit", {"--page", "--out", "."}).status ==
                       0);
    const std::string page = read_file(folder.path() / "page.json");
    std::size_t frames = 0;
    for (std::size_t at = 0; (at = page.find("flats.csv '", at + 1)) != std::string::npos;) {
        const std::size_t start = page.find('\'', at) + 1;
        const std::size_t end = page.find('\'', start);
        const std::size_t number = end + std::string("' --lambda ").size();
        const std::string json =
            fit_flats(page.substr(start, end - start),
                      page.compare(end, 10, "' --lambda") == 0
                          ? page.substr(number, page.find(' ', number) - number)
                          : "0");
        const std::size_t open = page.rfind('{', at);
        const std::string numbers =
            fmt::format("training RMSE {:.1f}, cross-validated {:.1f}",
                        number_in(json, {"train", "rmse"}), number_in(json, {"cv", "rmse"}));
        BOOST_TEST(page.find(numbers, open) < page.find('}', at), numbers);
        ++frames;
    }
    BOOST_TEST(frames == 22U);
}
