// Chapter 3's figures to take hold of, on the site.
#include "descent.cpp"

#include "figures.cpp"

#include <live.hpp>

namespace {

// AdaGrad on the lecture's map, from any start.
struct HeldStart {
    Sample train = lecture_pairs().train;
    Figure map = loss_map(train.cp, train.cp_new, lecture_biases, lecture_weights);
    Line start = lecture_start;
    double steps = 10'000;

    live::Scene scene() {
        const Vector& x = train.cp;
        const Vector& y = train.cp_new;
        // The path bends early, so halving the count of steps finds enough of its places.
        std::vector<Line> path;
        for (auto t = static_cast<std::size_t>(steps); t > 0; t = t > 16 ? t / 2 : t - 1) {
            path.push_back(adagrad(start, x, y, lecture_rate, t));
        }
        path.push_back(start);
        const Line end = path.front();
        const Line best = closed_form(x, y);
        const Figure figure =
            Figure(map)
                .line(gathered(path, &Line::b), gathered(path, &Line::w), {"", Ink::vermilion})
                .mark({start.b, start.w}, {"start", Ink::black, Marker::ring})
                .mark({end.b, end.w}, {"end", Ink::vermilion})
                .mark({best.b, best.w}, {"optimum", Ink::black, Marker::cross});
        const auto move = [this](Point to) { start = {to.x, to.y}; };
        const Vector counts =
            vector_of({0, 1, 2, 5, 10, 30, 100, 1000, 3000, 10'000, 20'000, 40'000, 100'000});
        return {{{figure, {{"start", {start.b, start.w}, move}}}},
                {{"Steps taken", counts, &steps}},
                {{"b", fixed(end.b)},
                 {"w", fixed(end.w, 3)},
                 {"loss L", fixed(loss(end, x, y), 0)}}};
    }
};

// Plain descent on the bumpy loss, from any start.
struct HeldAmongTraps {
    Figure map = bumps_figure({});
    Point start{1.6, 0.7};

    live::Scene scene() {
        const Descent descent = descend(bumpy_loss, vector_of({start.x, start.y}),
                                        plain_steps(bumpy_rate), {10'000, bumpy_tolerance});
        const LevelPlace& place = place_reached(descent);
        const Figure figure =
            Figure(map)
                .line(descent.parameter(0), descent.parameter(1), {"", place.style.ink})
                .mark(start, {"start", Ink::black, Marker::ring})
                .mark(place_of(descent.end()), place.style);
        return {{{figure, {{"start", start, [this](Point to) { start = to; }}}}},
                {},
                {{"steps taken", std::to_string(descent.steps)},
                 {"loss L", fixed(descent.end().loss, 3)}},
                phrase("Where it stops: {}.", translated(place.name))};
    }
};

} // namespace

std::vector<live::LiveFigure> live_figures() {
    return {live::live_figure<HeldStart>(
                "descent-steps",
                "Drag the start, or press anywhere on the map. Does the start matter?"),
            live::live_figure<HeldAmongTraps>(
                "descent-traps", "Drag the start, or press anywhere on the map. Can you "
                                 "find all four ways to stop?")};
}
