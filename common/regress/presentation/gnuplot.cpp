#include <regress/presentation/gnuplot.hpp>

#include <regress/presentation/numbers.hpp>
#include <regress/support/environment.hpp>
#include <regress/support/error.hpp>

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <gnuplot-iostream.h>

#include <array>
#include <cmath>
#include <map>

namespace regress {

namespace {

using Coordinates = std::vector<std::vector<double>>;

constexpr const char* shared_style =
#include "embedded/style.gp.inc"
    ;

// gnuplot runs backticks inside double quotes and has no safe single quotes, so every byte but
// a letter or a space is written in octal.
std::string literal(const std::string& text) {
    std::string result = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte <= ' ' || byte == 0x7f) {
            result += ' ';
        } else if (std::isalpha(byte) != 0) {
            result += c;
        } else {
            result += fmt::format("\\{:03o}", byte);
        }
    }
    return result + '"';
}

// How gnuplot draws each shape.
const std::map<Shape, const char*> drawings{
    {Shape::points, "with points pt {marker} ps {size} lw 1.4 lc {ink}"},
    {Shape::mark, "with points pt {marker} ps 1.5*{size} lw 2.6 lc {ink}"},
    {Shape::line, "with lines lc {ink} {pen}"},
    {Shape::joined_points, "with linespoints pt {marker} ps 0.8*{size} lc {ink} {pen}"},
    {Shape::sticks, "using 1:2:(0):($4-$2) with vectors nohead lc {ink} {pen}"},
    {Shape::arrow, "using 1:2:($3-$1):($4-$2) with vectors head filled size screen 0.022,22 "
                   "fixed lc {ink} {pen}"},
    {Shape::band, "using 1:2:4 with filledcurves fs transparent solid 0.35 noborder fc {ink}"},
    {Shape::bars, "using 1:2:1:3:2:4 with boxxyerror fs solid 0.85 noborder fc {ink}"},
    // The words are a label, since `with labels` would read escapes in them.
    {Shape::text, "with dots lc rgb '#ff000000'"}};

std::string colour(const Style& style) {
    constexpr std::array names{"black", "grey",   "blue",   "vermilion",
                               "green", "orange", "purple", "sky"};
    const char* name = names.at(static_cast<std::size_t>(style.ink));
    return style.is_faint ? fmt::format("rgb faint({})", name) : fmt::format("rgb {}", name);
}

// The part of `plot` that follows a layer's data.
std::string drawing(Shape shape, const Style& style) {
    constexpr std::array point_types{7, 9, 5, 13, 6, 2};
    constexpr std::array point_sizes{0.75, 0.9, 0.7, 0.85, 0.9, 0.9};
    const auto marker = static_cast<std::size_t>(style.marker);
    const std::string pen =
        fmt::format("lw {} dt {}", style.is_faint ? 1 : 2.2, style.is_dashed ? "(4,5)" : "1");
    const bool in_key = shape != Shape::text && !style.label.empty();
    return fmt::format(fmt::runtime(drawings.at(shape)), fmt::arg("ink", colour(style)),
                       fmt::arg("pen", pen), fmt::arg("marker", point_types.at(marker)),
                       fmt::arg("size", point_sizes.at(marker))) +
           (in_key ? " title " + literal(style.label) + " noenhanced" : " notitle");
}

// A linear axis without ends gets them a little beyond the data, or at the foot of any bars.
// `coordinate` is 0 for x and 1 for y.
Axis fitted(Axis axis, const std::vector<Layer>& layers, std::size_t coordinate) {
    if (axis.range || axis.scale == Scale::log) {
        return axis;
    }
    std::vector<double> places;
    bool has_feet = false;
    for (const Layer& layer : layers) {
        has_feet = has_feet || (layer.shape == Shape::bars && coordinate == 1);
        for (const std::vector<double>& row : layer.rows) {
            for (std::size_t i = coordinate; i < row.size(); i += 2) {
                if (std::isfinite(row[i])) {
                    places.push_back(row[i]);
                }
            }
        }
    }
    if (!places.empty()) {
        const Range roomy = range_of(vector_of(places), 0.04);
        axis.range = {has_feet ? smallest(vector_of(places)) : roomy.from, roomy.to};
    }
    return axis;
}

// Roughly how many pixels lie between two values. Without ends, any two count as far apart.
double pixels_between(double a, double b, const Axis& axis) {
    const Range range = axis.range.value_or(Range{a, b});
    return 500 * (axis.scale == Scale::log ? std::log(a / b) / std::log(range.to / range.from)
                                           : (a - b) / range.length());
}

// Drops the points of a line that are under half a pixel from the last one kept.
Coordinates thinned(const Coordinates& rows, const Axis& x, const Axis& y) {
    Coordinates kept{rows.front()};
    for (const auto& row : rows) {
        const double apart = std::hypot(pixels_between(row[0], kept.back()[0], x),
                                        pixels_between(row[1], kept.back()[1], y));
        if (&row == &rows.back() || !(apart < 0.5)) {
            kept.push_back(row);
        }
    }
    return kept;
}

// The round numbers in a range that are multiples of `step`, with the digits that tell them apart.
std::vector<Tick> ticks_every(double step, Range range) {
    const auto exponent = [](double x) {
        return static_cast<int>(std::floor(std::log10(x) + 1e-9));
    };
    const int first = exponent(std::max({-range.from, range.to, step}));
    const int last = exponent(step);
    std::vector<Tick> ticks;
    for (auto k = std::llround(std::ceil(range.from / step));
         static_cast<double>(k) * step <= range.to; ++k) {
        const double at = static_cast<double>(k) * step;
        const int decimals = std::max(-last, 0);
        ticks.push_back({at, k == 0 ? "0"
                             : first < -4 || first > 11 || last > 7
                                 ? fmt::format("{:.{}e}", at, first - last)
                             : first < 4 ? fmt::format("{:.{}f}", at, decimals)
                                         : fixed(at, decimals)});
    }
    return ticks;
}

double longest_label(const std::vector<Tick>& ticks) {
    return norm_inf(gathered(ticks, [](const Tick& tick) { return tick.label.size(); }));
}

// gnuplot spaces its ticks without regard to their labels, and writes at most six digits. So where
// labels are long, this chooses the ticks: as many as fit along so many `letters`, or two.
Axis with_legible_ticks(Axis axis, double letters) {
    const Range range = axis.range.value_or(Range{});
    const double span = range.length();
    if (!axis.ticks.empty() || axis.scale == Scale::log || !std::isfinite(span) ||
        !(span > 1e-14 * std::max(-range.from, range.to))) {
        return axis;
    }
    const double decade = std::pow(10.0, std::floor(std::log10(span)) - 1);
    for (const double multiple : {1, 2, 5, 10, 20, 50, 30, 40}) { // The last two at a pinch.
        const double step = multiple * decade;
        std::vector<Tick> ticks = ticks_every(step, range);
        const double longest = longest_label(ticks);
        if (span / step >= 10 || ticks.size() < 2) {
            continue;
        }
        if (axis.ticks.empty() && longest <= 4) {
            break;
        }
        axis.ticks = std::move(ticks);
        if (letters * step / span >= longest + 2) {
            break;
        }
    }
    return axis;
}

void set_axis(Gnuplot& gp, const std::string& name, const Axis& axis) {
    gp << fmt::format("set {}label {} noenhanced\n", name, literal(axis.label));
    if (axis.range) {
        gp << fmt::format("set {}range [{:.16e}:{:.16e}]\n", name, axis.range->from,
                          axis.range->to);
    }
    if (axis.scale == Scale::log) {
        gp << fmt::format("set logscale {0}\nset format {0} '10^{{%L}}'\n", name);
    }
    if (!axis.ticks.empty()) {
        gp << fmt::format("set {}tics noenhanced ()\n", name);
    }
    for (const Tick& tick : axis.ticks) {
        // gnuplot reads a tick's label as a printf format.
        const std::string label = boost::replace_all_copy(tick.label, "%", "%%");
        gp << fmt::format("set {}tics add ({} {:.16e})\n", name, literal(label), tick.at);
    }
}

// fmt::join would compile a copy of fmt's code for numbers into this file.
std::string joined(const Vector& numbers, fmt::format_string<const double&> format,
                   char separator) {
    std::string text;
    for (const double number : numbers) {
        if (!text.empty()) {
            text += separator;
        }
        text += fmt::format(format, number);
    }
    return text;
}

// Sends the map and works out its contours. Returns the part of `plot` that draws both.
std::string prepare_map(Gnuplot& gp, const Map& map) {
    const double low = map.colours.at(0);
    gp << "$map << END\n";
    for (std::size_t i = 0; i < map.heights.size1(); ++i) {
        const Vector heights =
            each(row(map.heights, i), [&](double h) { return std::max(h, low); });
        gp << joined(heights, "{:.5g}", ' ') << '\n';
    }
    gp << "END\n";

    // Squaring puts the contours closer together near the bottom.
    const Vector levels = each(evenly_spaced(0.8 / 11, 10.8 / 11, 11),
                               [&](double part) { return map.colours.at(part * part); });
    // The second pair of axes counts cells. Converting them in a `using` expression would cost
    // gnuplot several system calls for each cell.
    gp << fmt::format(
        "set x2range [-0.5:{0}.5]\nset y2range [-0.5:{1}.5]\n"
        "set contour\nunset surface\nset cntrparam levels discrete {2}\n"
        "set table $contours\nsplot [-0.5:{0}.5][-0.5:{1}.5] $map matrix\nunset table\n"
        "unset grid\nset rmargin at screen 0.81\n"
        "set cbtics offset -0.6,0\nset cblabel offset -0.8,0\n",
        map.heights.size2() - 1, map.heights.size1() - 1, joined(levels, "{:e}", ','));
    set_axis(gp, "cb", map.colours);
    return "$map matrix axes x2y2 with image notitle, "
           "$contours axes x2y2 with lines ls 100 notitle";
}

void plot(Gnuplot& gp, const Figure& figure, const std::string& file) {
    gp << "reset session\n" << shared_style << "set output '" << file << "'\n";
    const double letters_across = figure.backdrop || figure.has_equal_units ? 36 : 42;
    const Axis x = with_legible_ticks(fitted(figure.x, figure.layers, 0), letters_across);
    const Axis y = with_legible_ticks(fitted(figure.y, figure.layers, 1), HUGE_VAL);
    set_axis(gp, "x", x);
    set_axis(gp, "y", y);
    if (x.ticks.size() > figure.x.ticks.size()) { // Half of the last label may stick out.
        gp << fmt::format("set rmargin {}\n", 0.5 + 0.4 * longest_label(x.ticks));
    }
    gp << (figure.has_equal_units ? "set size ratio -1\n" : "");
    std::vector<std::string> parts;
    if (figure.backdrop) {
        parts.push_back(prepare_map(gp, *figure.backdrop));
    }
    for (const auto& [shape, style, rows] : figure.layers) {
        if (shape == Shape::text) {
            gp << fmt::format("set label {} at {:.16e},{:.16e} center front noenhanced tc {}\n",
                              literal(style.label), rows[0][0], rows[0][1], colour(style));
        }
        if (!rows.empty()) {
            gp << "$layer" << parts.size() << " << END\n";
            gp.send1d(shape == Shape::line ? thinned(rows, x, y) : rows);
            gp << "END\n";
            parts.push_back(fmt::format("$layer{} {}", parts.size(), drawing(shape, style)));
        }
    }
    // Each layer has its own line, because gnuplot 6 breaks a line of over 1,024 bytes.
    gp << fmt::format("plot {}\nunset output\n", boost::join(parts, ", \\\n"));
}

// It reads its empty input first, and so waits there until the script has been written.
Process start_gnuplot(const std::filesystem::path& folder) {
    // Even with -d, gnuplot fails if these name a terminal that it lacks, or a locale that the
    // system lacks.
    for (const char* name : {"GNUTERM", "LC_ALL", "LC_CTYPE", "LANG"}) {
        unset_environment_variable(name);
    }
    try {
        return {{"gnuplot", "-d", "/dev/stdin", "figures.gp"}, folder};
    } catch (const Error& error) {
        throw Error(fmt::format("{}. Figures need it: install it (on Debian, the package "
                                "gnuplot-nox), or pass --no-figures",
                                error.what()));
    }
}

} // namespace

Renderer::Renderer() : gnuplot_(start_gnuplot(scratch_.path())) {}

std::vector<std::string> Renderer::render(const std::vector<Figure>& figures) {
    // A script rather than a pipe, on which gnuplot's failures are invisible.
    const auto file = [](std::size_t i) { return std::to_string(i) + ".svg"; };
    {
        Gnuplot gp(">" + (scratch_.path() / "figures.gp").string());
        for (std::size_t i = 0; i < figures.size(); ++i) {
            plot(gp, figures[i], file(i));
        }
    }
    const Finished gnuplot = gnuplot_.finish();
    if (gnuplot.status != 0) {
        const std::string said = gnuplot.err.substr(0, gnuplot.err.find_last_not_of('\n') + 1);
        throw Error("gnuplot could not draw a figure: " + said.substr(said.rfind('\n') + 1));
    }
    std::vector<std::string> pictures;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        pictures.push_back(read_file(scratch_.path() / file(i)));
        if (pictures.back().rfind("</svg>") == std::string::npos) { // A full disk exits 0.
            throw Error("gnuplot left a figure unfinished in " + scratch_.path().string());
        }
    }
    return pictures;
}

std::vector<std::string> render(const std::vector<Figure>& figures) {
    return Renderer().render(figures);
}

} // namespace regress
