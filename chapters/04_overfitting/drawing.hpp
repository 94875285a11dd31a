// The axes of chapter 4's figures, the layout of its tables, and the names of its values.
#pragma once

#include <regress/regress.hpp>

#include <array>

namespace regress::drawing {

// Room above and below the data, as a part of its height, that holds the swings of degree 5.
constexpr double wide_room = 0.5;

// The range of both vectors, widened at each end by `room` times its length.
inline Range range_of_both(const Vector& a, const Vector& b, double room = 0) {
    const auto [from, to] =
        range_of(vector_of({smallest(a), largest(a), smallest(b), largest(b)}));
    return {from - room * (to - from), to + room * (to - from)};
}

// Empty axes that hold both sets, with `room` above and below them for a curve to swing in.
inline Figure axes_for(const Split& data, double room) {
    return {{"CP before evolution", range_of_both(data.train.cp, data.test.cp)},
            {"CP after evolution", range_of_both(data.train.cp_new, data.test.cp_new, room)}};
}

// Both sets, a curve, and a stroke from the curve to each test example.
template <class Curve>
Figure fit_figure(const Split& data, const Curve& f, double room = wide_room) {
    const auto& [train, test] = data;
    const Style stroke = test_style().named(""); // Faint where long ones would hide the curve.
    return axes_for(data, room)
        .sticks(test.cp, f(test.cp), test.cp_new, room < wide_room ? stroke : stroke.faint())
        .curve(f, {"fit"})
        .points(train.cp, train.cp_new, train_style())
        .points(test.cp, test.cp_new, test_style());
}

// Two curves that were fitted to `nudged`, with a ring round its example `n`.
template <class Curve>
Figure nudge_figure(const Split& data, const Sample& nudged, std::size_t n, const Curve& stiff,
                    const Curve& supple) {
    const auto name = [](const Curve& f) { return fmt::format("degree {}", f.degree()); };
    return axes_for(data, wide_room)
        .curve(stiff, Style{name(stiff), Ink::green}.dashed())
        .curve(supple, {name(supple)})
        .points(nudged.cp, nudged.cp_new, train_style().named(""))
        .mark({nudged.cp[n], nudged.cp_new[n]}, {"moved", Ink::orange, Marker::ring});
}

// Names the errors and parameters of a curve as NAME.train.rmse, NAME.b, NAME.w1 and so on.
template <class Curve>
void name_values(Chapter& chapter, const std::string& name, const Curve& f) {
    const auto& [train, test] = chapter.data;
    chapter.errors(name + ".train", train.cp_new, f(train.cp));
    chapter.errors(name + ".test", test.cp_new, f(test.cp));
    chapter.value(name + ".test.lowest_prediction", smallest(f(test.cp)));
    for (std::size_t i = 0; i <= f.degree(); ++i) {
        chapter.value(i == 0 ? name + ".b" : fmt::format("{}.w{}", name, i), f.theta[i]);
    }
}

// The RMSE on both sets against the degree. Here and below, `fits[d]` has degree d.
template <class Curve>
Figure errors_figure(const Split& data, const std::vector<Curve>& fits) {
    const Vector degrees = evenly_spaced(0, static_cast<double>(fits.size() - 1), fits.size());
    const auto errors = [&](const Sample& set) {
        return each(degrees, [&](double degree) {
            return rmse(set.cp_new, fits[static_cast<std::size_t>(degree)](set.cp));
        });
    };
    return Figure("degree", "RMSE (CP)")
        .joined_points(degrees, errors(data.train), train_style())
        .joined_points(degrees, errors(data.test), test_style());
}

template <class Curve>
TextTable errors_table(const Split& data, const std::vector<Curve>& fits) {
    const auto& [train, test] = data;
    TextTable rows{{"degree", "training RMSE", "test RMSE", "training MAE"}};
    for (const Curve& f : fits) {
        rows.push_back({std::to_string(f.degree()),
                        readable_error(rmse(train.cp_new, f(train.cp)), train.cp_new),
                        readable_error(rmse(test.cp_new, f(test.cp)), train.cp_new),
                        readable_error(mae(train.cp_new, f(train.cp)), train.cp_new)});
    }
    return rows;
}

// What the lecture prints for degrees 1 to 5, beside the same measure of our fits.
template <class Curve>
TextTable lecture_table(const Split& data, const std::vector<Curve>& fits) {
    constexpr std::array printed_train{"31.9", "15.4", "15.3", "14.9", "12.8"};
    constexpr std::array printed_test{"35.0", "18.4", "18.1", "28.8", "232.1"};
    TextTable rows{{"degree", "training: ours", "lecture", "test: ours", "lecture"}};
    for (std::size_t degree = 1; degree <= printed_train.size(); ++degree) {
        const auto ours = [&](const Sample& set) {
            return fixed(lecture_error(set.cp_new, fits.at(degree)(set.cp)), 3);
        };
        rows.push_back({std::to_string(degree), ours(data.train), printed_train.at(degree - 1),
                        ours(data.test), printed_test.at(degree - 1)});
    }
    return rows;
}

} // namespace regress::drawing
