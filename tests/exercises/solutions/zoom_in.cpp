/**
With one parameter and one dip, zooming is safe. Score two places: the bottom cannot lie beyond
the worse one, so a third of the interval can go. Each round costs two scores and multiplies the
width by 2/3, so every further digit has the same small price. This is *ternary search*.

Shrinking a two-dimensional window round a grid's best dot is not safe, because that dot is just
the one that fell nearest to the valley floor, and the new window may leave the minimum out. So
we nest two safe searches: the inner finds the floor, and the outer walks along it. They need no
derivative, and corners do not trouble them. But each further parameter would nest another
search, and multiply the cost by over a hundred. For that we need chapter 3.
*/
#include <exercise.hpp>

using namespace regress;

double lowest_place(const std::function<double(double)>& height) {
    double from = -1000;
    double to = 1000;
    for (int round = 0; round < 60; ++round) {
        const double third = (to - from) / 3;
        if (height(from + third) < height(to - third)) {
            to -= third;
        } else {
            from += third;
        }
    }
    return (from + to) / 2;
}

Line zoom_in(const std::function<double(const Line&)>& score) {
    const auto best_with_bias = [&](double b) {
        return Line{b, lowest_place([&](double w) { return score({b, w}); })};
    };
    return best_with_bias(lowest_place([&](double b) { return score(best_with_bias(b)); }));
}
