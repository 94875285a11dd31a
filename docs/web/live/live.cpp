// Plays a chapter's live figures for stage.js, which puts a request in the file `request`, calls
// act(), and reads the file `reply`. A place is given as parts of the way along the two axes.
//
//     list | open NAME | turn DIAL SETTING
//     move PANEL HANDLE X Y | add PANEL X Y | remove PANEL HANDLE
#include "live.hpp"

#include <regress/learning/validation.hpp>
#include <regress/presentation/gnuplot.hpp>

#include <nlohmann/json.hpp>

#include <fstream>

namespace regress::live {

namespace {

using nlohmann::json;

constexpr std::size_t most_points = 60;

std::function<Scene()> next_scene;
Scene scene;

double part_along(const Axis& axis, double value) {
    const double from = axis.at(0);
    const double to = axis.at(1);
    return axis.scale == Scale::log ? std::log(value / from) / std::log(to / from)
                                    : (value - from) / (to - from);
}

// Without a PNG writer gnuplot draws each cell of a map as a rectangle, which is slow. So the page
// keeps the map, and lays over it the figure with four cells, which has the same margins.
Figure with_token_map(Figure figure) {
    if (figure.backdrop) {
        figure.backdrop->heights = Matrix(2, 2, figure.backdrop->colours.at(0));
        figure.backdrop->heights(0, 0) = figure.backdrop->colours.at(1);
    }
    return figure;
}

Figure map_alone(Figure figure) {
    figure.layers.clear();
    return figure;
}

json described(const Panel& panel, bool is_first) {
    const Figure& figure = panel.figure;
    json result{{"handles", json::array()}, {"canAdd", static_cast<bool>(panel.add)}};
    if (is_first && figure.backdrop) {
        result["map"] = render({map_alone(figure)}).front();
    }
    result["picture"] = with_labels_translated(render({with_token_map(figure)}).front());
    for (const Handle& handle : panel.handles) {
        result["handles"].push_back(
            {{"name", translated(handle.name)},
             {"x", part_along(figure.x, handle.at.x)},
             {"y", part_along(figure.y, handle.at.y)},
             {"place", fmt::format("{:.4g}, {:.4g}", handle.at.x, handle.at.y)},
             {"canRemove", static_cast<bool>(handle.remove)}});
    }
    return result;
}

json described(const Dial& dial) {
    const Vector distances =
        each(dial.settings, [&](double setting) { return std::abs(setting - *dial.value); });
    return {{"name", translated(dial.name)},
            {"count", dial.settings.size()},
            {"setting", index_of_smallest(distances)},
            {"number", with_thousands(fmt::format("{:.12g}", *dial.value))}};
}

json described_scene(bool is_first) {
    json result{{"dials", json::array()},
                {"readings", json::array()},
                {"remark", translated(scene.remark)}};
    for (const Panel& panel : scene.panels) {
        result["panels"].push_back(described(panel, is_first));
    }
    for (const Dial& dial : scene.dials) {
        result["dials"].push_back(described(dial));
    }
    for (const auto& [name, number] : scene.readings) {
        result["readings"].push_back(
            {{"name", translated(name)},
             {"number", number[0] == '-' ? "−" + number.substr(1) : number}});
    }
    return result;
}

template <class Item>
Item next(std::istream& request) {
    Item item{};
    request >> item;
    return item;
}

// A request may have set out before its handle was removed, and is then ignored.
void change(const std::string& verb, const Panel& panel, std::istream& request) {
    const std::size_t k = verb == "add" ? 0 : next<std::size_t>(request);
    const Point place{panel.figure.x.at(next<double>(request)),
                      panel.figure.y.at(next<double>(request))};
    if (verb == "add" && panel.add) {
        panel.add(place);
    } else if (verb == "move" && k < panel.handles.size()) {
        panel.handles[k].move(place);
    } else if (verb == "remove" && k < panel.handles.size() && panel.handles[k].remove) {
        panel.handles[k].remove();
    }
}

json reply_to(std::istream& request) {
    const auto verb = next<std::string>(request);
    if (verb == "list") {
        json names;
        for (const LiveFigure& figure : live_figures()) {
            names.push_back(figure.name);
        }
        return {{"names", names}};
    }
    std::string help;
    if (verb == "open") {
        const auto name = next<std::string>(request);
        for (const LiveFigure& figure : live_figures()) {
            if (figure.name == name) {
                next_scene = figure.start();
                help = translated(figure.help);
            }
        }
    } else if (verb == "turn") {
        const Dial& dial = scene.dials.at(next<std::size_t>(request));
        *dial.value = dial.settings[next<std::size_t>(request)];
    } else {
        change(verb, scene.panels.at(next<std::size_t>(request)), request);
    }
    scene = next_scene();
    json reply = described_scene(verb == "open");
    reply["help"] = help;
    return reply;
}

} // namespace

Panel with_training_points(Figure figure, Sample& train) {
    // CP is a whole number, so two points can have the very same input.
    const auto put = [&train](std::size_t n, Point to) {
        train.cp[n] = std::round(to.x);
        train.cp_new[n] = std::round(to.y);
    };
    Panel panel{figure.points(train.cp, train.cp_new, train_style())};
    for (std::size_t n = 0; n < train.size(); ++n) {
        Handle handle{translated("training point"),
                      {train.cp[n], train.cp_new[n]},
                      [=](Point to) { put(n, to); }};
        if (train.size() > 1) {
            handle.remove = [&train, n] { train = pick(train, all_but({n}, train.size())); };
        }
        panel.handles.push_back(handle);
    }
    if (train.size() < most_points) {
        panel.add = [&train, put](Point at) {
            const std::size_t n = train.size();
            train.cp.resize(n + 1);
            train.cp_new.resize(n + 1);
            put(n, at);
        };
    }
    return panel;
}

} // namespace regress::live

extern "C" void act() {
    std::ifstream request("request");
    regress::write_file("reply", regress::live::reply_to(request).dump());
}
