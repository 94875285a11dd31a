#include <build.hpp>
#include <result.hpp>

#include <regress/learning/distributions.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void result() {
    const Sample train = species_data().train;
    const Labels levels = levels_of(train.species);
    const Matrix x =
        chapter5::scale_rows(chapter5::indicators(train.species, levels), train.cp);
    const Vector ratios = chapter4::least_squares(x, train.cp_new);
    const Vector classical = chapter11::classical_errors(x, train.cp_new);
    const Vector robust = chapter11::robust_errors(x, train.cp_new);
    const double t = t_critical(static_cast<double>(x.size1() - x.size2()));

    say("Your code has fitted a ratio for each species to the {} training rows.", train.size());
    TextTable table{{"species", translated("ratio"), "classical SE", "robust SE"}};
    std::vector<Tick> ticks;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        table.push_back(
            {levels[i], fixed(ratios[i], 3), fixed(classical[i], 4), fixed(robust[i], 4)});
        ticks.push_back({static_cast<double>(i), levels[i]});
    }
    show(table);
    say("By your robust error, the average {} of CP {} becomes {:.0f} to {:.0f}.",
        translated(levels[0]), asked_cp, asked_cp * (ratios[0] - t * robust[0]),
        asked_cp * (ratios[0] + t * robust[0]));
    const Vector h = chapter11::leverages(x);
    say("The row with the most leverage, {:.2f}, is one of the {}s.", largest(h),
        translated(train.species[index_norm_inf(h)]));

    const double last = ticks.back().at;
    Figure figure({"species", {-0.5, last + 0.5}}, "ratio, with its 95% interval");
    const auto add = [&](double shift, const Vector& errors, const Style& style) {
        const Vector at = evenly_spaced(shift, last + shift, levels.size());
        figure.sticks(at, ratios - t * errors, ratios + t * errors, style.named(""))
            .points(at, ratios, style);
    };
    add(-0.1, classical, {translated("classical"), Ink::vermilion, Marker::triangle});
    add(0.1, robust, {translated("robust"), Ink::blue});
    draw(figure.x_ticks(ticks));
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
