#include "output/page.hpp"

#include "output/plots.hpp"
#include "output/summary.hpp"

#include <regress/presentation/gnuplot.hpp>
#include <regress/presentation/html.hpp>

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
figcaption { font-size: 0.9rem; white-space: pre-line; }
/* A number that is cut off looks like another, so on a phone each cell goes under its heading. */
@media (max-width: 40rem) {
  tr { display: flex; flex-wrap: wrap; gap: 0 1rem; padding: 0.4rem 0; border-bottom: 1px solid #8885; }
  table, tbody { display: block; }
  tr:first-child, td:empty { display: none; }
  td { padding: 0; border: 0; text-align: left; }
  td:first-child { width: 100%; font-weight: 600; overflow-wrap: anywhere; }
  td + td::before { content: attr(data-heading); display: block; font-size: 0.8rem; }
}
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
    html += "<tr>" + each_in("th", table[0]);
    for (std::size_t i = 1; i < table.size(); ++i) {
        html += "</tr>\n<tr>";
        for (std::size_t j = 0; j < table[i].size(); ++j) {
            html += fmt::format("<td data-heading=\"{}\">{}</td>", escape_html(table[0][j]),
                                escape_html(table[i][j]));
        }
    }
    return html + "</tr>\n</table></div>";
}

std::string comparison_html(const Comparison& comparison) {
    const auto [setup, errors, findings] = text_of(comparison);
    return "<h2>Comparison</h2>\n" + each_in("p", setup) + table_html(errors) +
           each_in("p", findings);
}

std::string plots_html(const std::vector<Plot>& plots) {
    std::vector<Figure> figures;
    figures.reserve(plots.size());
    for (const Plot& plot : plots) {
        figures.push_back(plot.figure);
    }
    const std::vector<std::string> svgs = render(figures);
    std::string html = "<div class=\"plots\">\n";
    for (std::size_t i = 0; i < svgs.size(); ++i) {
        html += fmt::format("<figure>\n{}<figcaption><b>{}.</b> {}</figcaption>\n</figure>\n",
                            svgs[i].substr(svgs[i].find("<svg")), escape_html(plots[i].title),
                            escape_html(plots[i].caption));
    }
    return html + "</div>";
}

} // namespace

std::string page_of(const Result& result, const std::optional<Scores>& test) {
    const Notes notes = notes_on(result, test);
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
{8}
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
        table_html(coefficient_table(result)), each_in("p", {overall_test(result)}),
        result.comparison ? comparison_html(*result.comparison) : "");
}

} // namespace regress::fit
