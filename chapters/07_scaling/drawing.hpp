// The figures, tables and sliders of chapter 7.
#pragma once

#include "digits.hpp"
#include "race.hpp"

namespace regress {

inline Figure around_the_minimum(double reach) {
    return Figure({"bias, from its best value", {-1.3 * reach, 1.3 * reach}},
                  {"weight, from its best value", {-reach, reach}})
        .equal_units();
}

// The inputs of chapter 3's three made-up examples.
inline Features three_examples() {
    return polynomial("x", vector_of({-1, 1, 2}), 1);
}

inline Vector hessian_times(const Features& features, const Vector& d) {
    return 2 * transposed_times(features.x, times(features.x, d));
}

inline Vector pointing(double degrees) {
    return vector_of({std::cos(degrees * M_PI / 180), std::sin(degrees * M_PI / 180)});
}

// The gradient at one place on a circle around the minimum.
struct Probe {
    explicit Probe(double degrees)
        : angle(degrees), d(pointing(degrees)), gradient(hessian_times(three_examples(), d)),
          miss(std::abs(std::atan2(d[0] * gradient[1] - d[1] * gradient[0],
                                   inner_prod(d, gradient))) *
               180 / M_PI) {}

    [[nodiscard]] Frame frame() const {
        Figure figure = around_the_minimum(1.25);
        const Vector angles = evenly_spaced(0, 360, 121);
        for (const double size : {0.7, 1.4, 2.1, 2.8, 3.5}) {
            const auto contour = [&](std::size_t i) {
                return each(angles, [&](double degrees) {
                    const Probe there(degrees);
                    return size * there.d[i] / std::sqrt(inner_prod(there.d, there.gradient));
                });
            };
            figure.line(contour(0), contour(1), Style{"", Ink::black}.faint());
        }
        const Vector to = d - 0.06 * gradient;
        figure.line(vector_of({0, d[0]}), vector_of({0, d[1]}), Style{"d", Ink::blue}.dashed())
            .arrow({d[0], d[1]}, {to[0], to[1]}, {"one step", Ink::vermilion})
            .mark({d[0], d[1]}, {"", Ink::blue})
            .mark({0, 0}, {"minimum", Ink::black, Marker::cross});
        return {
            figure,
            fmt::format("at {:g}° the gradient's length is {:.1f}, and the step aims {:.0f}° "
                        "wide of the minimum",
                        angle, norm_2(gradient), miss),
            fmt::format("--angle {:g}", angle)};
    }

    double angle;
    Vector d;
    Vector gradient;
    double miss; // The angle between d and the gradient, in degrees.
};

inline void show_the_directions(Chapter& chapter) {
    const Vector c = curvatures(three_examples());
    const double steep = chapter.value("small.steep", c[0]);
    const double gentle = chapter.value("small.gentle", c[1]);
    const auto factor = [](double curvature) {
        return [=](double rate) { return std::abs(1 - rate * curvature); };
    };
    const double best = 2 / (steep + gentle);
    chapter.draw("factors", Figure({"learning rate η", {0, 0.2}}, {"size of factor", {0, 1.5}})
                                .curve([](double) { return 1; }, {"", Ink::grey})
                                .curve(factor(steep), {"steep", Ink::vermilion})
                                .curve(factor(gentle), Style{"gentle", Ink::blue}.dashed())
                                .mark({best, factor(gentle)(best)}, {"best rate"}));
    // Steps of 15 degrees that land on both eigenvectors, (1, 2) and (2, -1).
    const Vector angles =
        each(evenly_spaced(3.4, 183.4, 13), [](double a) { return rounded(a, 4); });
    chapter.slider("angle", "Direction of d", angles, 0,
                   [](double angle) { return Probe(angle).frame(); });
}

// The loss of a line in (cp - subtract) / divide, around its minimum.
struct Valley {
    Valley(const Sample& train, double subtract, double divide)
        : features(polynomial("cp", (train.cp - Vector(train.size(), subtract)) / divide, 1)),
          knobs(fmt::format("--subtract {} --divide {}", subtract, divide)),
          input(fmt::format("(x − {}) / {}", subtract, divide)) {
        unique_fit(features, train.cp_new, train.origin); // Refuses inputs that are all alike.
    }

    [[nodiscard]] Frame frame() const {
        const Landscape rise =
            squared_loss_landscape(features, Vector(features.x.size1(), 0.0));
        const double rate = 2 / sum(curvatures(features));
        const Descent walk = descend(rise, vector_of({-1.1, 0.5}), plain_steps(rate), {20});
        const double corner =
            std::max(rise(vector_of({1.3, 1})).loss, rise(vector_of({1.3, -1})).loss);
        Figure figure = around_the_minimum(1);
        figure
            .map(
                [&](double b, double w) {
                    return std::sqrt(rise(vector_of({b, w})).loss / corner);
                },
                "root of the rise in loss (top = 1)", Scale::linear)
            .joined_points(walk.parameter(0), walk.parameter(1), {"20 steps", Ink::vermilion})
            .mark({-1.1, 0.5}, {"start", Ink::black, Marker::ring})
            .mark({0, 0}, {"minimum", Ink::black, Marker::cross});
        return {figure,
                fmt::format("input {}: κ = {}", input, fixed(condition_number(features))),
                knobs};
    }

    Features features;
    std::string knobs;
    std::string input;
};

// First the divisor grows to the standard deviation, and then the mean is taken away.
inline void bowl_slider(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const auto frame = [&](double stage) {
        const double power = stage == 0 ? 0 : std::min(0.4 + 0.1 * stage, 1.0);
        return Valley(train, rounded(mean(train.cp) * std::max(stage - 6, 0.0) / 5, 4),
                      rounded(std::pow(standard_deviation(train.cp), power), 3))
            .frame();
    };
    chapter.slider("bowl", "Divide, then subtract", evenly_spaced(0, 11, 12), 0, frame);
}

// The horizontal axis counts from 1, because a logarithmic one has no place for pass 0.
inline Figure race_axes(double passes) {
    return Figure(
               {"passes over the data, plus one", {1, std::max(passes + 1, 10.0)}, Scale::log},
               {"gap", {finishing_gap / 10, 100}, Scale::log})
        .curve([](double) { return finishing_gap; }, Style{"", Ink::grey}.dashed());
}

inline void add_lap(Figure& figure, const Racer& racer, const Lap& lap) {
    const Vector passes = each(vector_of(lap.passes), [](double pass) { return pass + 1; });
    const Vector gaps = each(vector_of(lap.gaps), [](double gap) {
        return gap < 1e9 ? std::max(gap, finishing_gap / 100) : 1e9;
    });
    const Style style{racer.name, racer.ink};
    figure.line(passes, gaps, racer.uses_batches ? style.dashed() : style);
}

// Races everyone over one course. Names the values, and adds a column to the table.
inline void race(Chapter& chapter, const std::string& key, const Course& course,
                 TextTable& table) {
    Figure figure = race_axes(most_passes);
    std::size_t place = 0;
    for (const Racer& racer : racers()) {
        const Entry entry(course, racer);
        const Lap lap = entry.best_lap(entry.steps_in(most_passes));
        const std::string name = key + "." + racer.key;
        const double passes = chapter.value(name + ".passes", lap.passes.back());
        chapter.value(name + ".gap", lap.gaps.back());
        table.resize(std::max(table.size(), ++place + 1), {racer.name});
        table[place].push_back(fmt::format(
            "{} (η = {:g})",
            chapter.value(name + ".finished", lap.finished()) ? fixed(passes, 0) : "unfinished",
            chapter.value(name + ".rate", lap.rate)));
        add_lap(figure, racer, lap);
    }
    chapter.draw("race_" + key, figure);
}

inline void name_the_rules(Chapter& chapter) {
    chapter.value("race.passes", most_passes);
    chapter.value("race.batches", batch_count);
    chapter.value("race.beta", usual_beta);
}

// Names the numbers that the prose quotes about degree 5.
inline void name_the_difficulty(Chapter& chapter, const Course& raw, const Course& standard) {
    const double kappa = Referee(raw.features, raw.y).condition();
    const double steps_in_a_year = 1e9 * 365.25 * 24 * 3600;
    chapter.value("fifth.x_kappa", std::sqrt(kappa));
    chapter.value("fifth.years", kappa * std::log(10) / 2 / steps_in_a_year);
    chapter.value("fifth.scaled.kappa", condition_number(standard.features));
    chapter.value("fifth.test", raw.error_on(chapter.data.test, raw.best));
}

inline Figure training_points(const Sample& train) {
    const Range targets = range_of(train.cp_new);
    const double room = 0.45 * (targets.to - targets.from);
    return Figure({"CP before evolution", range_of(train.cp)},
                  {"CP after evolution", {targets.from - room, targets.to + room / 2}})
        .points(train.cp, train.cp_new, train_style().named(""));
}

inline void add_fit(Figure& figure, const Course& course, const Vector& theta,
                    const Style& style) {
    figure.curve([&](double cp) { return course.at(vector_of({cp}), theta)[0]; }, style);
}

// The correct digits of each solver at each degree, beside what conditioning predicts.
class DigitsRecord {
public:
    explicit DigitsRecord(Chapter& chapter) : chapter_(chapter) {}

    // The digits are those of the normal equations, of the same on unit columns, of the longhand
    // QR and of the library's.
    void add(std::size_t degree, const Referee& referee, const std::array<double, 4>& digits) {
        const auto value = [&](const char* key, double number) {
            return chapter_.value(fmt::format("degree{}.{}", degree, key), number);
        };
        const double unit = value("unit.kappa", condition_number(referee.unit_columns()));
        table_.push_back({std::to_string(degree),
                          fmt::format("{:.0e}", value("raw.kappa", referee.condition())),
                          fmt::format("{:.0e}", unit), fixed(value("digits.normal", digits[0])),
                          fixed(value("digits.normal_unit", digits[1])),
                          fixed(value("digits.qr", digits[2])),
                          fixed(value("digits.library", digits[3]))});
        const std::size_t n = lines_.size1();
        lines_.resize(n + 1, 5);
        row(lines_, n) = vector_of({static_cast<double>(degree), digits[0], digits[3],
                                    16 - std::log10(unit), 16 - std::log10(unit) / 2});
    }

    void show() const {
        const auto line = [&](std::size_t j) -> Vector { return column(lines_, j); };
        chapter_.table("digits", table_);
        chapter_.draw("digits", Figure("degree", {"correct digits", {0, 17}})
                                    .line(line(0), line(3), Style{"", Ink::vermilion}.dashed())
                                    .line(line(0), line(4), Style{"", Ink::blue}.dashed())
                                    .joined_points(line(0), line(2), {"QR", Ink::blue})
                                    .joined_points(line(0), line(1),
                                                   {"normal equations", Ink::vermilion,
                                                    Marker::triangle}));
    }

private:
    Chapter& chapter_;
    TextTable table_{{"degree", "κ, raw", "κ, unit columns", "normal equations",
                      "the same, unit columns", "our QR", "library"}};
    Matrix lines_;
};

} // namespace regress
