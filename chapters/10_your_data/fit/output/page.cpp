#include "output/page.hpp"

#include "output/diagnostics.hpp"
#include "output/plots.hpp"
#include "output/summary.hpp"

#include <regress/presentation/gnuplot.hpp>
#include <regress/presentation/html.hpp>

#include <fmt/format.h>

namespace regress::fit {

namespace {

constexpr const char* style_sheet = R"css(
:root { color-scheme: light dark; }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 68rem; margin: 2rem auto;
       padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font: 600 1.4rem/1.3 ui-monospace, monospace; }
h2 { font-size: 1.15rem; margin: 2rem 0 0.5rem; }
p, li { max-width: 46rem; margin: 0.3rem 0; }
.table { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 0.25rem 0.7rem; text-align: right; border-bottom: 1px solid #8885; }
th:first-child, td:first-child { text-align: left; padding-left: 0; }
.plots { display: flex; flex-wrap: wrap; gap: 1.5rem; }
figure { margin: 0; width: 520px; max-width: 100%; }
figure svg { width: 100%; height: auto; background: white; }
figcaption { font-size: 0.9rem; }
)css";

std::string each_in(const char* tag, const std::vector<std::string>& texts) {
    std::string html;
    for (const std::string& text : texts) {
        html += fmt::format("<{0}>{1}</{0}>", tag, escape_html(text));
    }
    return html;
}

std::string table_html(const TextTable& table) {
    std::string html = "<div class=\"table\" tabindex=\"0\"><table>\n";
    for (const std::vector<std::string>& row : table) {
        html += "<tr>" + each_in(&row == table.data() ? "th" : "td", row) + "</tr>\n";
    }
    return html + "</table></div>";
}

std::string fit_caption(const Result& result) {
    std::string html = "<b>The fit.</b> Each point is a training row";
    html += has_curves(result.model.design)
                ? ", and a line is what the model predicts."
                : ". The closer it lies to the line, the better it is predicted.";
    if (result.examples.size() < result.train.rows_used) {
        html += fmt::format(
            " The plots show {} rows: the most extreme, and a random sample of the rest.",
            fixed(static_cast<double>(result.examples.size()), 0));
    }
    for (const auto& [entry, name] : abbreviations(result.model.design)) {
        html += fmt::format("<br>{} is “{}”.", escape_html(entry), escape_html(name));
    }
    return html;
}

std::string residual_caption(const std::vector<Example>& extreme) {
    std::string rows;
    for (const Example& row : extreme) {
        rows += fmt::format("{}line {} (observed {:.9g}, predicted {:.6g})",
                            rows.empty() ? "" : "; ", row.line, row.observed, row.predicted);
    }
    return "<b>The residuals.</b> They should form an even band around 0. A bend suggests a "
           "missing power or interaction, and a funnel suggests taking the target's log." +
           (rows.empty()
                ? ""
                : " A ring marks each row that is predicted worst or lies far to one side: " +
                      rows + ".");
}

// Figures, and the HTML of their captions.
using Plots = std::vector<std::pair<Figure, std::string>>;

std::string plots_html(const Plots& plots) {
    std::vector<Figure> figures;
    figures.reserve(plots.size());
    for (const auto& [figure, caption] : plots) {
        figures.push_back(figure);
    }
    const std::vector<std::string> svgs = render(figures);
    std::string html = "<div class=\"plots\">\n";
    for (std::size_t i = 0; i < svgs.size(); ++i) {
        html += fmt::format("<figure>\n{}<figcaption>{}</figcaption>\n</figure>\n",
                            svgs[i].substr(svgs[i].find("<svg")), plots[i].second);
    }
    return html + "</div>";
}

Plots plots_of(const Result& result) {
    const std::vector<Example> extreme = extreme_rows(result);
    Plots plots = {{fit_plot(result, extreme), fit_caption(result)},
                   {residual_plot(result, extreme), residual_caption(extreme)}};
    if (has_noise(result)) {
        plots.emplace_back(quantile_plot(result),
                           "<b>Q–Q plot.</b> The residuals in order, against what normal noise "
                           "would give. Ends that leave the line mean skew or outliers, which "
                           "matter most to prediction intervals.");
    }
    if (has_noise(result) && result.lambda == 0) {
        plots.emplace_back(
            leverage_plot(result),
            "<b>Leverage.</b> Rows to the right have unusual features, and so "
            "pull harder on the fit. Beyond a dashed curve, if one is in view, "
            "Cook's distance passes 0.5: the fit would change much without the row.");
    }
    for (const std::size_t source : inputs_to_plot(result)) {
        plots.emplace_back(
            input_plot(result, source),
            fmt::format("<b>Residuals against {}.</b> The mean residual should stay near 0, "
                        "and the spread should be even.",
                        escape_html(result.model.design.sources[source].name)));
    }
    plots.emplace_back(
        lambda_plot(result),
        "<b>The penalty λ.</b> The error of ridge on held-out rows, as λ grows. A "
        "penalty helps where it lies below the dashed line. " +
            escape_html(verdict_on_ridge(result)));
    return plots;
}

} // namespace

std::string page_of(const Result& result, const std::optional<Scores>& test) {
    const std::vector<std::string> notes = notes_on(result, test);
    return fmt::format(
        R"html(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<main>
<h1>{0}</h1>
{2}
{3}
<h2>Errors</h2>
{4}
{7}
<h2>Plots</h2>
{5}
<h2>Coefficients</h2>
{6}
</main>
</body>
</html>
)html",
        escape_html(result.formula), style_sheet, each_in("p", description_of(result)),
        notes.empty() ? "" : "<ul>" + each_in("li", notes) + "</ul>",
        table_html(score_table(result, test)), plots_html(plots_of(result)),
        table_html(coefficient_table(result)), each_in("p", {overall_test(result)}));
}

} // namespace regress::fit
