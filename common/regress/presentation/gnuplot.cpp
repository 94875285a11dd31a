#include <regress/presentation/gnuplot.hpp>

#include <regress/presentation/text_table.hpp>
#include <regress/support/environment.hpp>
#include <regress/support/error.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <gnuplot-iostream.h>

#include <array>
#include <cmath>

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

std::string colour(const Style& style) {
    constexpr std::array names{"black", "grey",   "blue",   "vermilion",
                               "green", "orange", "purple", "sky"};
    const char* name = names.at(static_cast<std::size_t>(style.ink));
    return style.is_faint ? fmt::format("rgb faint({})", name) : fmt::format("rgb {}", name);
}

std::string drawing(const Layer& layer) {
    const Style& style = layer.style;
    constexpr std::array point_types{7, 9, 5, 13, 6, 2};
    constexpr std::array point_sizes{0.75, 0.9, 0.7, 0.85, 0.9, 0.9};
    const auto marker = static_cast<std::size_t>(style.marker);
    const auto points = [&](double size) {
        return fmt::format("pt {} ps {}", point_types.at(marker),
                           size * point_sizes.at(marker));
    };
    const std::string pen =
        fmt::format("lc {} lw {} dt {}", colour(style), style.is_faint ? 1.0 : 2.2,
                    style.is_dashed ? "(4,5)" : "1");
    switch (layer.shape) {
    case Shape::points:
        return fmt::format("with points {} lw 1.4 lc {}", points(1), colour(style));
    case Shape::mark:
        return fmt::format("with points {} lw 2.6 lc {}", points(1.5), colour(style));
    case Shape::line:
        return "with lines " + pen;
    case Shape::joined_points:
        return fmt::format("with linespoints {} {}", points(0.8), pen);
    case Shape::sticks:
        return "using 1:2:(0):($3-$2) with vectors nohead " + pen;
    case Shape::arrow:
        return "with vectors head filled size screen 0.022,22 fixed " + pen;
    case Shape::band:
        return "using 1:2:3 with filledcurves fs transparent solid 0.35 noborder fc " +
               colour(style);
    case Shape::bars:
        return "using 1:2:3 with boxes fs solid 0.85 noborder fc " + colour(style);
    case Shape::text:
        break;
    }
    // The words are a label; a transparent dot keeps their place on the axes.
    return "with dots lc rgb '#ff000000'";
}

// Drops the points of a line that are under half a pixel from the last one kept.
Coordinates thinned(const Coordinates& rows, const Figure& figure) {
    const auto pixels = [&rows](const Axis& axis, std::size_t i) {
        const auto [low, high] =
            std::minmax_element(rows.begin(), rows.end(),
                                [i](const auto& a, const auto& b) { return a[i] < b[i]; });
        const Range range = axis.range.value_or(Range{(*low)[i], (*high)[i]});
        const auto place = [log = axis.scale == Scale::log](double v) {
            return log ? std::log(v) : v;
        };
        return [=, span = place(range.to) - place(range.from)](const auto& a, const auto& b) {
            return a[i] == b[i] ? 0 : 500 * (place(a[i]) - place(b[i])) / span;
        };
    };
    const auto across = pixels(figure.x, 0);
    const auto up = pixels(figure.y, 1);
    Coordinates kept{rows.front()};
    for (const auto& row : rows) {
        if (&row == &rows.back() ||
            !(std::hypot(across(row, kept.back()), up(row, kept.back())) < 0.5)) {
            kept.push_back(row);
        }
    }
    return kept;
}

// Where an axis ends, or where its data do.
Range extent(const Figure& figure, const Axis& axis, std::size_t coordinate) {
    Range range{HUGE_VAL, -HUGE_VAL};
    for (const Layer& layer : figure.layers) {
        for (const std::vector<double>& row : layer.rows) {
            // An arrow has a tip, a bar stands on 0, and a stick or band has a second height.
            const double at = row[coordinate];
            const bool is_tall = layer.shape == Shape::sticks || layer.shape == Shape::band;
            const double other = layer.shape == Shape::arrow  ? at + row[coordinate + 2]
                                 : coordinate == 0            ? at
                                 : layer.shape == Shape::bars ? 0
                                                              : row[is_tall ? 2 : 1];
            range = {std::min({range.from, at, other}), std::max({range.to, at, other})};
        }
    }
    return axis.range.value_or(range);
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

std::size_t longest_label(const std::vector<Tick>& ticks) {
    std::size_t longest = 0;
    for (const Tick& tick : ticks) {
        longest = std::max(longest, tick.label.size());
    }
    return longest;
}

// gnuplot spaces its ticks without regard to their labels, and writes at most six digits. So where
// labels are long, this chooses the ticks: as many as fit, or two.
Axis with_legible_ticks(const Figure& figure, Axis axis, std::size_t coordinate) {
    const Range range = extent(figure, axis, coordinate);
    const double span = range.to - range.from;
    if (!axis.ticks.empty() || axis.scale == Scale::log || !std::isfinite(span) ||
        !(span > 1e-14 * std::max(-range.from, range.to))) {
        return axis;
    }
    const double letters_across = figure.backdrop || figure.has_equal_units ? 36 : 42;
    const double decade = std::pow(10.0, std::floor(std::log10(span)) - 1);
    for (const double multiple : {1, 2, 5, 10, 20, 50, 30, 40}) { // The last two at a pinch.
        const double step = multiple * decade;
        std::vector<Tick> ticks = ticks_every(step, range);
        const auto longest = static_cast<double>(longest_label(ticks));
        if (span / step >= 10 || ticks.size() < 2) {
            continue;
        }
        if (axis.ticks.empty() && longest <= 4) {
            break;
        }
        axis.ticks = std::move(ticks);
        if (coordinate == 1 || letters_across * step / span >= longest + 2) {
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
    } else if (axis.scale == Scale::linear) {
        gp << fmt::format("set autoscale {}fix\n", name);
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

// Sends the map and works out its contours. Returns the part of `plot` that draws both.
std::string prepare_map(Gnuplot& gp, const Map& map) {
    const bool log = map.scale == Scale::log;
    const auto [least, most] =
        std::minmax_element(map.heights.data().begin(), map.heights.data().end());
    const double low = log ? std::max(*least, *most * 1e-9) : *least;
    gp << "$map << END\n";
    for (std::size_t i = 0; i < map.heights.size1(); ++i) {
        std::string row;
        for (std::size_t j = 0; j < map.heights.size2(); ++j) {
            fmt::format_to(std::back_inserter(row), "{:.5g} ",
                           std::max(map.heights(i, j), low));
        }
        gp << row << '\n';
    }
    gp << "END\n";

    // The second pair of axes counts cells. Converting them in a `using` expression would cost
    // gnuplot several system calls for each cell.
    const std::string across = fmt::format("[-0.5:{}.5]", map.heights.size2() - 1);
    const std::string up = fmt::format("[-0.5:{}.5]", map.heights.size1() - 1);
    gp << "set x2range " << across << "\nset y2range " << up << '\n';
    gp << "set contour\nunset surface\nset cntrparam levels discrete ";
    constexpr int contours = 11;
    for (int k = 1; k <= contours; ++k) {
        const double part = std::pow((k - 0.2) / contours, 2); // Closer near the bottom.
        gp << fmt::format("{}{:e}", k == 1 ? "" : ",",
                          log ? low * std::pow(*most / low, part) : low + (*most - low) * part);
    }
    gp << "\nset table $contours\nsplot " << across << up
       << " $map matrix\nunset table\nunset grid\n"
       << "set rmargin at screen 0.81\nset cbtics offset -0.6,0\nset cblabel offset -0.8,0\n";
    set_axis(gp, "cb", Axis(map.label, {low, *most}, map.scale));
    return "$map matrix axes x2y2 with image notitle, "
           "$contours axes x2y2 with lines ls 100 notitle";
}

// Automatic linear axes end a little beyond the data, and include the foot of any bars.
void leave_room(Gnuplot& gp, const Figure& figure) {
    const auto room = [](const Axis& axis) {
        return axis.range || axis.scale == Scale::log ? 0 : 0.04;
    };
    const bool bars =
        std::any_of(figure.layers.begin(), figure.layers.end(),
                    [](const Layer& layer) { return layer.shape == Shape::bars; });
    if (bars && room(figure.y) > 0) {
        gp << "set yrange [*<0:0<*]\n";
    }
    if (room(figure.x) + room(figure.y) > 0) {
        gp << fmt::format("set offsets graph {0}, graph {0}, graph {1}, graph {2}\n",
                          room(figure.x), room(figure.y), bars ? 0 : room(figure.y));
    }
}

void plot(Gnuplot& gp, const Figure& figure, const std::string& file) {
    gp << "reset session\n" << shared_style << "set output '" << file << "'\n";
    const Axis across = with_legible_ticks(figure, figure.x, 0);
    set_axis(gp, "x", across);
    set_axis(gp, "y", with_legible_ticks(figure, figure.y, 1));
    if (across.ticks.size() > figure.x.ticks.size()) { // Half of the last label may stick out.
        gp << fmt::format("set rmargin {}\n",
                          0.5 + 0.4 * static_cast<double>(longest_label(across.ticks)));
    }
    if (figure.has_equal_units) {
        gp << "set size ratio -1\n";
    }
    leave_room(gp, figure);
    std::string parts = figure.backdrop ? prepare_map(gp, *figure.backdrop) : "";
    for (std::size_t i = 0; i < figure.layers.size(); ++i) {
        const Layer& layer = figure.layers[i];
        if (layer.rows.empty()) {
            continue;
        }
        gp << "$layer" << i << " << END\n";
        gp.send1d(layer.shape == Shape::line ? thinned(layer.rows, figure) : layer.rows);
        gp << "END\n";
        if (layer.shape == Shape::text) {
            gp << fmt::format("set label {} at {:.16e},{:.16e} center front noenhanced tc {}\n",
                              literal(layer.style.label), layer.rows[0][0], layer.rows[0][1],
                              colour(layer.style));
        }
        const bool in_key = layer.shape != Shape::text && !layer.style.label.empty();
        // Each layer has its own line, because gnuplot 6 breaks a line of over 1,024 bytes.
        parts += fmt::format(
            "{}$layer{} {} {}", parts.empty() ? "" : ", \\\n", i, drawing(layer),
            in_key ? "title " + literal(layer.style.label) + " noenhanced" : "notitle");
    }
    gp << "plot " << parts << "\nunset output\n";
}

// It reads its empty input first, and so waits there until the script has been written.
Process start_gnuplot(const std::filesystem::path& folder) {
    // Even with -d, gnuplot fails if this names a terminal that it lacks.
    unset_environment_variable("GNUTERM");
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
