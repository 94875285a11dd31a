#include <build.hpp>
#include <result.hpp>

using namespace regress;
using namespace regress::check;

namespace {

// With two features, each has a part in the raw bias.
void show_parabola(const Sample& train) {
    const Features raw = polynomial("cp", train.cp, 2);
    const Vector means = chapter7::means_of(raw.x);
    const Vector deviations = chapter7::deviations_of(raw.x);
    const std::size_t steps = 1000;
    const Vector found = chapter3::descend(chapter7::standardise(raw.x, means, deviations),
                                           train.cp_new, Vector(3, 0.0), 0.025, steps);
    say("A parabola has two features. Here is your descent after {} steps on standardised "
        "ones, the same function in the original units, and the book's exact fit.",
        steps);
    TextTable table{{"", translated("bias"), "cp", "cp²"}};
    const auto add = [&](const char* name, const Vector& theta) {
        table.push_back(
            {name, readable(theta[0], 3), readable(theta[1], 3), readable(theta[2], 3)});
    };
    add("yours, standardised", found);
    add("yours, unstandardised", chapter7::unstandardise(found, means, deviations));
    add("book", least_squares(raw, train.cp_new).theta);
    show(table);
}

void result() {
    const Sample train = lecture_pairs().train;
    const Matrix raw = chapter1::design(train.cp);
    const Vector means = chapter7::means_of(raw);
    const Vector deviations = chapter7::deviations_of(raw);
    const Matrix standard = chapter7::standardise(raw, means, deviations);
    const Vector start(2, 0.0);
    const std::size_t steps = 20;
    const auto on_raw = [&](std::size_t count) {
        return chapter3::descend(raw, train.cp_new, start, 1e-6, count);
    };
    const auto on_standard = [&](std::size_t count) {
        return chapter7::unstandardise(
            chapter3::descend(standard, train.cp_new, start, 0.025, count), means, deviations);
    };
    const Vector end = on_standard(steps);

    say("Your plain descent has taken just {} steps from 0, on raw CP and on standardised CP.",
        steps);
    show_lines({{"yours, raw", on_raw(steps)}, {"yours, standardised", end}});
    say("The standardised one says that CP {} becomes {:.0f}.", asked_cp,
        chapter1::predict_one(end[0], end[1], asked_cp));
    show_parabola(train);
    const Vector counts = evenly_spaced(0, steps, steps + 1);
    const auto errors = [&](const auto& descent) {
        return each(counts, [&](double count) {
            const Vector theta = descent(static_cast<std::size_t>(count));
            return chapter2::rmse(train.cp_new, chapter1::predict(raw, theta));
        });
    };
    draw(Figure(translated("step"), "training RMSE (CP)")
             .joined_points(counts, errors(on_raw),
                            {translated("raw"), Ink::vermilion, Marker::triangle})
             .joined_points(counts, errors(on_standard),
                            {translated("standardised"), Ink::blue}));
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
