// The report shows what it is for, and replaces nothing but another page.
#include "fits.hpp"
#include "output/diagnostics.hpp"
#include "output/page.hpp"
#include "output/plots.hpp"

#include <support/programs.hpp>

#include <boost/random/normal_distribution.hpp>
#include <fmt/format.h>

#include <random>

using namespace regress;
using namespace regress::test;

namespace {

fit::Result fit_for_plots(const std::string& table, const std::string& formula) {
    fit::Settings settings;
    settings.for_plots = true;
    return fit_text(table, formula, settings);
}

// A header, and what `text_of` gives for each line from 2 to `last`.
std::string table_of(std::string text, int last,
                     const std::function<std::string(int)>& text_of) {
    for (int line = 2; line <= last; ++line) {
        text += "\n" + text_of(line);
    }
    return text;
}

// How many points stand under each entry of the legend.
std::map<std::string, std::size_t> legend_of(const Figure& figure) {
    std::map<std::string, std::size_t> legend;
    for (const Layer& layer : figure.layers) {
        if (layer.shape == Shape::points && !layer.style.label.empty()) {
            legend[layer.style.label] += layer.rows.size();
        }
    }
    return legend;
}

} // namespace

BOOST_AUTO_TEST_CASE(an_extreme_row_is_drawn_with_its_line_at_any_size) {
    for (const int last : {40, 1600, 600'000}) {
        const int wild = last - 7;
        const std::string table = table_of("y,x,z", last, [&](int line) {
            // Blank and dropped rows put lines out of step with rows.
            return line == 5 ? ""
                   : line % 30'011 == 9 || line == wild - 2
                       ? "NA,1,1"
                       : fmt::format("{},{},{}", line == wild ? 9000 : line % 17 + line % 5,
                                     line % 17, line % 3);
        });
        for (const char* formula : {"y ~ x", "y ~ x + z"}) {
            const fit::Result result = fit_for_plots(table, formula);
            BOOST_TEST(result.examples.size() <= 2000U);
            const std::string page = fit::page_of(result);
            const std::string label = fmt::format(">line {}: ", wild);
            BOOST_TEST(page.find(label) < page.rfind(label), "not in both plots: " << label);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_row_that_pulls_the_fit_to_itself_is_named) {
    const std::string table = table_of("y,x", 5000, [](int line) {
        return line == 777 ? "500000,1000000" : fmt::format("{},{}", line % 23, line % 17);
    });
    BOOST_TEST(has(fit::page_of(fit_for_plots(table, "y ~ x")), ">line 777: 500,000<"));
}

BOOST_AUTO_TEST_CASE(a_wild_value_flattens_no_plot_and_gets_no_other_row_ringed) {
    for (const int last : {60, 1500}) {
        // The wild value drags its small group far from the others.
        const std::string table = table_of("y,x,g", last, [](int line) {
            const double x = line * 37 % 100 / 10.0;
            return fmt::format("{},{},{}", line == 21 ? 46'080 : std::pow(x - 5, 2) + line % 7,
                               x,
                               line % 20 == 1 && line < 200 ? "c"
                               : line % 2 == 0              ? "a"
                                                            : "b");
        });
        const std::vector<fit::Plot> plots = fit::plots_of(fit_for_plots(table, "y ~ x + g"));
        BOOST_TEST(plots[0].figure.y.range.value().to < 40);
        BOOST_TEST(plots[1].figure.y.range.value().to < 20'000);
        for (const fit::Plot& plot : {plots[0], plots[1]}) {
            const auto& layers = plot.figure.layers;
            BOOST_TEST(std::count_if(layers.begin(), layers.end(), [](const Layer& layer) {
                           return layer.shape == Shape::mark;
                       }) == 1);
        }
        BOOST_TEST(plots[0].figure.layers.back().style.label == "line 21: 46,080");
    }
}

BOOST_AUTO_TEST_CASE(eight_groups_keep_their_names_and_the_comparison_is_shown) {
    const std::string table = table_of("y,x,g", 80, [](int line) {
        return fmt::format("{},{},Department {}", line * line % 31, line % 7, line % 8);
    });
    fit::Settings settings;
    settings.for_plots = true;
    settings.compare = "y ~ x";
    const std::string page = fit::page_of(fit_text(table, "y ~ x + g", settings));
    for (int group = 0; group < 8; ++group) {
        BOOST_TEST(has(page, fmt::format(">Department {}<", group)));
    }
    BOOST_TEST(has(page, "The paired difference favours the"));
}

BOOST_AUTO_TEST_CASE(a_curve_in_one_of_many_inputs_is_shown) {
    std::mt19937 random(1);
    std::string header = "y,bent";
    for (int column = 0; column < 30; ++column) {
        header.insert(1, fmt::format(",x{}", column));
    }
    const std::string table = table_of(header, 400, [&](int line) {
        const int bent = line % 21 - 10;
        std::string row = std::to_string(bent * bent);
        for (int column = 0; column < 30; ++column) {
            row += fmt::format(",{}", random() % 100);
        }
        return fmt::format("{},{}", row, bent);
    });
    const std::vector<fit::Plot> plots = fit::diagnostics_of(fit_for_plots(table, "y ~ ."));
    const auto is_input = [](const fit::Plot& plot) { return has(plot.title, "against"); };
    BOOST_TEST(std::count_if(plots.begin(), plots.end(), is_input) == 12);
    const Figure& figure = plots.back().figure;
    BOOST_TEST(figure.x.label == "bent");
    const auto& means = figure.layers.at(2).rows;
    BOOST_TEST(
        (means.front()[1] > 20 && means[means.size() / 2][1] < -20 && means.back()[1] > 20));
}

BOOST_AUTO_TEST_CASE(normal_noise_follows_the_quantile_plots_line_at_any_size) {
    std::mt19937 random(1);
    boost::random::normal_distribution<double> bell;
    for (const int last : {500, 50'000}) {
        const std::string table = table_of("y,x", last, [&](int line) {
            return fmt::format("{:.5f},{}", 3 * bell(random), line % 17);
        });
        const Figure figure = fit::diagnostics_of(fit_for_plots(table, "y ~ x")).at(0).figure;
        BOOST_TEST(figure.x.label == "quantile of normal noise");
        BOOST_TEST(figure.layers[0].rows.size() >= 499U);
        for (const std::vector<double>& point : figure.layers[0].rows) {
            BOOST_TEST(std::abs(point[1] - point[0]) < 0.15 + 0.08 * point[0] * point[0]);
        }
    }
}

BOOST_AUTO_TEST_CASE(every_group_is_drawn) {
    const std::string table = table_of("y,x,g", 20'001, [](int line) {
        const char* group = line == 4321 || line == 8765 ? "rare" : line % 2 == 0 ? "a" : "b";
        return fmt::format("{},{},{}", line % 101 + line % 7, line % 101, group);
    });
    auto legend = legend_of(fit::fit_plot(fit_for_plots(table, "y ~ x + g")));
    BOOST_TEST(legend["a"] > 400U);
    BOOST_TEST(legend["b"] > 400U);
    BOOST_TEST(legend["rare"] == 2U);
}

BOOST_AUTO_TEST_CASE(long_names_stay_apart_in_the_legend) {
    const std::string wordy = "Department of Regional Affairs";
    for (const std::string& end : {std::string(), " of the " + wordy}) {
        const auto name = [&](int group) {
            return group == 3 && !end.empty() ? "Other"
                                              : fmt::format("{} {}{}", wordy, group, end);
        };
        const std::string table = table_of("y,x,g", 40, [&](int line) {
            return fmt::format("{},{},{}", line % 7, line, name(line % 4));
        });
        const fit::Result result = fit_for_plots(table, "y ~ x + g");
        BOOST_TEST(legend_of(fit::fit_plot(result)).size() == 4U);
        BOOST_TEST(has(fit::page_of(result), "“" + name(0) + "”"));
    }
}

BOOST_AUTO_TEST_CASE(ridge_is_shown_beside_least_squares) {
    std::mt19937 random(1);
    std::string header = "y";
    for (int column = 0; column < 60; ++column) {
        header += fmt::format(",x{}", column);
    }
    const std::string wide = table_of(header, 13, [&](int line) {
        std::string row = std::to_string(100 * line);
        for (int column = 0; column < 60; ++column) {
            row += fmt::format(",{}", 100 * line + static_cast<int>(random() % 100));
        }
        return row;
    });
    const std::string page = fit::page_of(fit_for_plots(wide, "y ~ ."));
    BOOST_TEST(has(page, "Ridge helps here"));
    BOOST_TEST(has(page, ">least squares"));
}

BOOST_AUTO_TEST_CASE(only_a_page_or_an_empty_file_is_replaced) {
    const TextFile table("y,x\n1,1\n3,2\n4,3\n");
    const auto report_to = [&](const TextFile& file) {
        return run("regress-fit", {table.path(), "y ~ x", "--report", file.path()});
    };
    for (const std::string text : {"y,x\n5,6\n", "Notes on <html>", "<?xml?><svg/>"}) {
        for (const char* name : {"work.csv", "work.html"}) {
            const TextFile file(text, name);
            check_refusal(report_to(file), 2, {name, "not HTML"});
            BOOST_TEST(read_file(file.path()) == text);
        }
    }
    for (const char* text : {"", "\xef\xbb\xbf\n<HTML>old"}) {
        const TextFile file(text, "fit");
        BOOST_TEST(report_to(file).status == 0);
        BOOST_TEST(report_to(file).status == 0);
        BOOST_TEST(has(read_file(file.path()), "<svg"));
    }
}
