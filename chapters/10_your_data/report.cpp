// Chapter 10's values, tables and sliders, and those of appendix E. The command line is in fit/.
#include "your_data.cpp"

#include "figures.cpp"

#include "command.hpp"
#include "output/summary.hpp"

#include <regress/learning/qr.hpp>
#include <regress/presentation/chapter.hpp>

// The triangle that stands in for the rows of both arguments.
Matrix absorb(const Matrix& triangle, const Matrix& block) {
    const std::size_t size = triangle.size2();
    Matrix a(size + block.size1(), size);
    subrange(a, 0, size, 0, size) = triangle;
    subrange(a, size, a.size1(), 0, size) = block;
    // R is Qᵀ A. A species that has not come up yet adds nothing to Q, and leaves rows of zeros.
    const QR qr = factorise(a);
    Matrix r(size, size, 0.0);
    for (std::size_t i = 0; i < qr.q.size(); ++i) {
        for (std::size_t j = i; j < size; ++j) {
            r(i, j) = inner_prod(qr.q[i], column(a, j));
        }
    }
    return r;
}

namespace {

constexpr const char* flats_csv =
#include "embedded/flats.csv.inc"
    ;
constexpr const char* more_flats_csv =
#include "embedded/more_flats.csv.inc"
    ;

// A sample as the file that a reader might have.
csv::Input as_table(const Sample& sample) {
    std::string text = "species,cp,cp_new\n";
    for (std::size_t n = 0; n < sample.size(); ++n) {
        text += fmt::format("{},{},{}\n", sample.species[n], sample.cp[n], sample.cp_new[n]);
    }
    return csv::Input::of_text(std::move(text), sample.origin);
}

fit::Result fit_for_plots(csv::Input table, const std::string& formula,
                          fit::Settings settings = {}) {
    settings.for_plots = true;
    return fit::fit_table(std::move(table), formula, settings);
}

fit::Result fit_flats(const std::string& formula, const fit::Settings& settings = {}) {
    return fit_for_plots(csv::Input::of_text(flats_csv, "flats.csv"), formula, settings);
}

// Names a fit's scores for the prose.
void name_scores(Chapter& chapter, const std::string& key, const fit::Result& result) {
    chapter.value(key + ".r2", result.train.r2);
    chapter.value(key + ".train.rmse", result.train.rmse);
    chapter.value(key + ".cv.rmse", result.validation.rmse);
    chapter.value(key + ".coefficients", result.coefficients.size());
}

void name_coefficient(Chapter& chapter, const std::string& key, const fit::Coefficient& one) {
    chapter.value(key, one.value);
    chapter.value(key + ".se", one.standard_error);
}

void report_lines(Chapter& chapter) {
    const fit::Result lines =
        fit_for_plots(as_table(chapter.data.train), "cp_new ~ species*cp");
    const fit::Scores test = fit::test_on(as_table(chapter.data.test), lines.model);
    chapter.section("A line for each species");
    chapter.say("{}", fit::summary_of(lines, test));
    chapter.value("lines.test.rmse", test.rmse);
    chapter.draw("lines", fit::fit_plot(lines));
}

void report_formulas(Chapter& chapter) {
    TextTable table{{"formula", "columns of X"}};
    for (const std::string features : {"area + rooms", "area - 1", "poly(area, 3)", "log(area)",
                                       "district", "factor(rooms)", "area*district", "."}) {
        const fit::Result result = fit_flats("price ~ " + features);
        std::string names;
        for (const fit::Coefficient& each : result.coefficients) {
            names += (names.empty() ? "" : ", ") + each.name;
        }
        table.push_back({result.formula, names});
    }
    chapter.table("features", "From a formula to a matrix", table);
    const Flats flats = make_flats(1);
    const Features x = area_times_district(flats);
    const Vector theta = least_squares(x, flats.price).theta;
    chapter.value("longhand.rmse", rmse(flats.price, predict(x, theta)));

    std::vector<std::string> nested{"1", "area", "area + district", "area*district"};
    for (int degree = 2; degree <= 7; ++degree) {
        nested.push_back(fmt::format("poly(area, {})*district", degree));
    }
    chapter.slider("formulas", "Formula", evenly_spaced(0, 9, 10), 2, [&](std::size_t step) {
        return residual_frame(fit_flats("price ~ " + nested[step]));
    });
}

// Draws a fit's residuals. Names their mean in the cheapest, middle and dearest fifths of the
// flats, and how much wider they are in the dearer half.
fit::Result report_residuals(Chapter& chapter, const std::string& key,
                             const std::string& formula) {
    fit::Result result = fit_flats(formula);
    std::vector<fit::Example> rows = result.examples;
    std::sort(rows.begin(), rows.end(),
              [](const auto& a, const auto& b) { return a.predicted < b.predicted; });
    const Vector r =
        gathered(rows, [](const auto& one) { return one.observed - one.predicted; });
    const auto between = [&](std::size_t from_percent, std::size_t to_percent) -> Vector {
        return subrange(r, r.size() * from_percent / 100, r.size() * to_percent / 100);
    };
    chapter.value(key + ".cheapest", mean(between(0, 20)));
    chapter.value(key + ".middle", mean(between(40, 60)));
    chapter.value(key + ".dearest", mean(between(80, 100)));
    chapter.value(key + ".widening", norm_2(between(50, 100)) / norm_2(between(0, 50)));
    chapter.draw(key, fit::residual_plot(result));
    name_scores(chapter, key, result);
    return result;
}

void report_three_fits(Chapter& chapter) {
    const fit::Result first = report_residuals(chapter, "first", "price ~ area + district");
    chapter.section("A first fit");
    chapter.say("{}", fit::summary_of(first));
    chapter.value("first.area", first.coefficient("area").value);
    chapter.value("first.north_discount", -first.coefficient("districtNorth").value);

    report_residuals(chapter, "slopes", "price ~ area*district");

    const fit::Result logs =
        report_residuals(chapter, "logs", "log(price) ~ log(area) + district");
    const auto more = [] { return csv::Input::of_text(more_flats_csv, "more_flats.csv"); };
    const fit::Scores test = fit::test_on(more(), logs.model);
    chapter.section("The final fit");
    chapter.say("{}", fit::summary_of(logs, test));
    chapter.value("logs.test.rmse", test.rmse);
    chapter.value("logs.percent", 100 * logs.train.rmse);
    chapter.value("logs.north_factor", std::exp(logs.coefficient("districtNorth").value));
    name_coefficient(chapter, "logs.districtNorth", logs.coefficient("districtNorth"));
    name_coefficient(chapter, "logs.districtWest", logs.coefficient("districtWest"));
    name_coefficient(chapter, "logs.power", logs.coefficient("log(area)"));
    chapter.value("more.power",
                  fit::fit_table(more(), logs.formula).coefficient("log(area)").value);
    chapter.value("true.north_factor", std::exp(true_shifts[1]));
    chapter.value("true.power", true_power);
    chapter.value("true.noise", true_noise);
}

void report_ridge(Chapter& chapter) {
    const std::string rich =
        fmt::format("price ~ poly(area, {})*district", chapter.value("rich.degree", 5));
    fit::Settings settings;
    settings.choose_lambda = true;
    const fit::Result ridge = fit_flats(rich, settings);
    name_scores(chapter, "rich", fit_flats(rich));
    name_scores(chapter, "ridge", ridge);
    chapter.value("lambdas", fit::lambda_count);
    chapter.draw("lambda", fit::lambda_plot(ridge));
    chapter.slider("ridge", "Penalty λ", evenly_spaced(-7, 4, 12), -7, [&](double power) {
        const fit::Result result = fit_flats(rich, {std::pow(10.0, power)});
        return frame_of(fmt::format("λ = {:g}", result.lambda), result, fit::fit_plot(result),
                        {20, 145}, {0, 750});
    });
}

void report_blocks(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Features x = species_lines(train, levels_of(train.species));
    const Matrix a = (x | feature("y", train.cp_new)).x;
    const std::size_t p = x.terms.size();
    const std::size_t block = chapter.value("blocks.size", 10U);
    Matrix r(p + 1, p + 1, 0.0);
    for (std::size_t n = 0; n < train.size(); n += block) {
        r = absorb(r, subrange(a, n, std::min(n + block, train.size()), 0, p + 1));
    }
    const Vector theta =
        least_squares({subrange(r, 0, p + 1, 0, p), x.terms}, column(r, p)).theta;
    chapter.section("A block of rows at a time");
    chapter.say(
        "The triangle's parameters are within {:.0e} of the whole table's.",
        chapter.value("blocks.gap", norm_inf(theta - least_squares(x, train.cp_new).theta)));
    chapter.value("blocks.rows", p + 1);
    chapter.value("blocks.rmse", r(p, p) / std::sqrt(static_cast<double>(train.size())));
}

// The targets are 1 + x + ... + x^degree: whole numbers, which doubles hold exactly.
void report_digits(Chapter& chapter) {
    const std::size_t degree = chapter.value("digits.degree", 10U);
    const std::size_t last = chapter.value("digits.last", 32U);
    const Features powers =
        polynomial("x", evenly_spaced(0, static_cast<double>(last), last + 1), degree);
    const Vector truth(degree + 1, 1.0);
    const Vector y = predict(powers, truth);
    std::string text = "x,y\n";
    for (std::size_t x = 0; x <= last; ++x) {
        text += fmt::format("{},{:.0f}\n", x, y[x]);
    }
    const fit::Result result = fit::fit_table(csv::Input::of_text(text, "powers"),
                                              fmt::format("y ~ poly(x, {})", degree));
    const Vector found = gathered(result.coefficients, &fit::Coefficient::value);
    chapter.section("The worst coefficient's error");
    chapter.say("QR alone: {:.2g}",
                chapter.value("digits.qr", norm_inf(least_squares(powers, y).theta - truth)));
    chapter.say("regress-fit: {:.2g}", chapter.value("digits.fit", norm_inf(found - truth)));
}

void report_limits(Chapter& chapter) {
    const fit::Result with_rooms = fit_flats("log(price) ~ log(area) + district + rooms");
    const fit::Coefficient& north = with_rooms.coefficient("districtNorth"); // For chapter 11.
    chapter.value("north.low_percent", 100 * std::exp(chapter.value("north.low", north.low)));
    chapter.value("north.high_percent",
                  100 * std::exp(chapter.value("north.high", north.high)));
    name_coefficient(chapter, "rooms.rooms", fit_flats("price ~ rooms").coefficient("rooms"));
    const fit::Result cubic = fit_flats("price ~ poly(area, 3)*district");
    chapter.value("cubic.r2", cubic.train.r2);
    const double area = chapter.value("beyond.area", 300.0);
    chapter.value("beyond.predicted", central_price(cubic, area));
    chapter.value("beyond.truth", true_central_price(area));
    chapter.draw("beyond", extrapolation_figure(cubic, area));
}

void report_answer(Chapter& chapter) {
    const Sample all = whole_table(chapter.source.value_or(Source::simulated));
    const fit::Result ratios = fit::fit_table(as_table(all), "cp_new ~ species:cp - 1");
    const double cp = chapter.value("asked.cp", asked_cp);
    chapter.value("answer.rows", all.size());
    TextTable table{{"species", "becomes", "RMSE", "CPs seen"}};
    for (const std::string& species : levels_of(all.species)) {
        const Sample own = pick(all, rows_of(all, species));
        const double ratio = ratios.coefficient("species" + species + ":cp").value;
        const std::string key = "answer." + species;
        table.push_back(
            {species, fixed(chapter.value(key, ratio * cp), 0),
             fixed(chapter.value(key + ".rmse", rmse(own.cp_new, ratio * own.cp)), 0),
             fmt::format("{}–{}", smallest(own.cp),
                         chapter.value(key + ".largest", largest(own.cp)))});
    }
    chapter.table("answer", fmt::format("What CP {} becomes", cp), table);
}

void play(Chapter& chapter) {
    report_lines(chapter);
    report_formulas(chapter);
    report_three_fits(chapter);
    report_ridge(chapter);
    report_blocks(chapter);
    report_digits(chapter);
    report_limits(chapter);
    report_answer(chapter);
}

} // namespace

int main(int argc, char** argv) {
    return fit::run_fit(argc, argv, [](const Arguments& arguments) {
        Chapter chapter = open_chapter({"fit", "", Columns::all, {}, play, play}, arguments);
        play(chapter);
        chapter.publish();
    });
}
