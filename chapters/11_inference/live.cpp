// Chapter 11's figure to take hold of, on the site.
#include "inference.cpp"

#include <live.hpp>

namespace {

// A tidy world, and one more row that can be put anywhere.
struct HeldOutlier {
    World tidy = tidy_worlds(usual_rows).front();
    Point added{6, true_bias + true_slope * 6 - outlier_drop};

    static Line line_through(const World& world) {
        const Vector theta = least_squares(world.line, world.y).theta;
        return {theta[0], theta[1]};
    }

    live::Scene scene() {
        const std::size_t n = tidy.y.size();
        World world = with_outlier(tidy, added.x);
        world.y[n] = added.y;
        const Line line = line_through(world);
        const Figure figure =
            Figure({"x", {-4, 12}}, {"y", {-8, 10}})
                .curve(line_through(tidy), Style{"without it", Ink::grey}.dashed())
                .curve(line, {"with it"})
                .points(tidy.x, tidy.y, train_style().named(""))
                .mark(added, {"your row", Ink::vermilion});
        return {{{figure, {{"your row", added, [this](Point to) { added = to; }}}}},
                {},
                {{"leverage", fixed(leverage(world.line, n), 2)},
                 {"residual", fixed(unexplained(world.line, world.y)[n])},
                 {"Cook's distance", fixed(cooks_distance(world.line, world.y, n), 2)},
                 {"w", fixed(line.w, 2)}}};
    }
};

} // namespace

std::vector<live::LiveFigure> live_figures() {
    return {live::live_figure<HeldOutlier>(
        "inference-outlier",
        "Drag the marked row. Where has it a high leverage, and yet no effect on the line?")};
}
