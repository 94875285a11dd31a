/**
Stretch: zoom in

A grid wastes nearly all its tries far from the answer. Write a search that narrows down as it
goes. You get no data, only a function: `score(Line{b, w})` is a line's RMSE or its MAE, and you
are not told which. The best line has $b$ and $w$ between −1000 and 1000. Return a line whose
score is within 0.001 of the least possible, and call `score` at most 100,000 times.

You may rely on this: along any straight path across the map, the score falls and then rises,
perhaps with a level stretch at the bottom. It never has a second dip. The same is true of the
height of the valley floor, which is the least score for each $b$. But beware: the valley is
long, thin and tilted, and a grid's best dot can lie far along it from the lowest point.
*/
#include <exercise.hpp>

using namespace regress;

Line zoom_in(const std::function<double(const Line&)>& score) {
    not_written_yet();
}
