// Figures that the reader of the site takes hold of. A chapter's live.cpp keeps what can be moved
// in a struct, whose scene() says what to show for it now, and what each control changes.
//
// Axes need fixed ends. Names, labels and sentences are English, and are translated as they are
// shown: by the chapter's catalogue in docs/translations/zh/shown, or else by zh/live.po.
#pragma once

#include <regress/presentation/plots.hpp>

#include <phrasebook.hpp>

#include <memory>

namespace regress::live {

// Something in a figure to drag.
struct Handle {
    std::string name;
    Point at;
    std::function<void(Point)> move;
    std::function<void()> remove{}; // Empty if it must stay.
};

// A figure and its handles. Its map, if it has one, is drawn once and must not change.
struct Panel {
    Figure figure;
    std::vector<Handle> handles{};
    std::function<void(Point)> add{}; // Empty if no handle can be added.
};

// A slider, which sets `value` to one of the `settings`.
struct Dial {
    std::string name;
    Vector settings;
    double* value;
};

struct Reading {
    std::string name;
    std::string number;
};

struct Scene {
    std::vector<Panel> panels;
    std::vector<Dial> dials{};
    std::vector<Reading> readings{};
    std::string remark{}; // What the numbers cannot say, such as that there is no fit.
};

struct LiveFigure {
    std::string name; // That of the drawn figure or slider for which it stands, as `SLUG-NAME`.
    std::string help; // What to do with it.
    std::function<std::function<Scene()>()> start;
};

template <class State>
LiveFigure live_figure(const std::string& name, const std::string& help) {
    return {name, help,
            [] { return [state = std::make_shared<State>()] { return state->scene(); }; }};
}

// The figure with training points on top, which can be dragged, added and removed.
Panel with_training_points(Figure figure, Sample& train);

} // namespace regress::live

// Each chapter's live.cpp defines this.
std::vector<regress::live::LiveFigure> live_figures();
