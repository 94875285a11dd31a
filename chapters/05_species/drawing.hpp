// How chapters 5 and 6 show a model of the species: its curves and its errors.
#pragma once

#include <regress/regress.hpp>

#include <set>

namespace regress {

// A range that holds zero and a column of both sets, stretched by `room` away from zero.
inline Range range_from_zero(const Split& data, Vector Sample::*column, double room) {
    const double low =
        std::min({smallest(data.train.*column), smallest(data.test.*column), 0.0});
    const double high =
        std::max({largest(data.train.*column), largest(data.test.*column), 0.0});
    return low < high ? Range{room * low, room * high} : Range{0, 1};
}

// Empty axes for CP before and after that hold both sets.
inline Figure cp_axes(const Split& data) {
    return {{"CP before evolution", range_from_zero(data, &Sample::cp, 1.1)},
            {"CP after evolution", range_from_zero(data, &Sample::cp_new, 1.15)}};
}

// How level `k` looks. If two species would share an ink, the inks are dealt out afresh. With more
// levels than inks there is no key, which would leave no room for the plot.
inline Style level_style(const Labels& levels, std::size_t k) {
    constexpr std::size_t inks = 8;
    std::set<Ink> usual;
    for (const std::string& species : levels) {
        usual.insert(species_style(species).ink);
    }
    if (usual.size() == levels.size()) {
        return species_style(levels[k]);
    }
    return {levels.size() <= inks ? levels[k] : "", static_cast<Ink>(k % inks),
            static_cast<Marker>((k + k / inks) % 4)};
}

// Adds CP after evolution against `column`, each species in its own colour.
inline Figure by_species(Figure figure, const Sample& sample, const Vector& column) {
    const Labels levels = levels_of(sample.species);
    for (std::size_t k = 0; k < levels.size(); ++k) {
        const Rows rows = rows_of(sample, levels[k]);
        figure.points(pick(column, rows), pick(sample.cp_new, rows), level_style(levels, k));
    }
    return figure;
}

// Imaginary members of a species, with these CPs and the species' average HP, weight and height.
inline Sample typical_members(const Sample& train, const std::string& species,
                              const Vector& cp) {
    const Rows rows = rows_of(train, species);
    const auto average = [&](const Vector& v) {
        return Vector(cp.size(), mean(pick(v, rows)));
    };
    return {train.origin,          Labels(cp.size(), species), cp, average(train.hp),
            average(train.weight), average(train.height),      {}};
}

// The model's prediction against CP for each species, over both sets.
inline Figure model_figure(const Split& data, const TrainedModel& model) {
    Figure figure = cp_axes(data);
    const auto [from, to] = range_from_zero(data, &Sample::cp, 1.1);
    const Vector cp = evenly_spaced(from, to, 120);
    for (std::size_t k = 0; k < model.levels.size(); ++k) {
        figure.line(cp, model(typical_members(data.train, model.levels[k], cp)),
                    level_style(model.levels, k).named(""));
    }
    return by_species(figure, data.train, data.train.cp)
        .points(data.test.cp, data.test.cp_new, {"test", Ink::black, Marker::ring});
}

// A model's RMSE on each set.
struct Errors {
    double train;
    double test;
};

inline Errors errors_of(const Split& data, const TrainedModel& model) {
    return {rmse(data.train.cp_new, model(data.train)),
            rmse(data.test.cp_new, model(data.test))};
}

// The same, with the values named `NAME.train.rmse`, `NAME.test.rmse` and so on.
inline Errors record_errors(Chapter& chapter, const std::string& name,
                            const TrainedModel& model) {
    const auto& [train, test] = chapter.data;
    return {chapter.errors(name + ".train", train.cp_new, model(train)),
            chapter.errors(name + ".test", test.cp_new, model(test))};
}

inline std::string describe(const Errors& errors) {
    return fmt::format("RMSE {} in training, {} on test", readable(errors.train),
                       readable(errors.test));
}

// Training and test error against something that changes from model to model.
inline Figure errors_figure(const Axis& axis, const Vector& at,
                            const std::vector<Errors>& errors) {
    Vector train(at.size());
    Vector test(at.size());
    for (std::size_t k = 0; k < at.size(); ++k) {
        train[k] = errors[k].train;
        test[k] = errors[k].test;
    }
    const double top = 1.1 * size_or_one(std::max(largest(train), largest(test)));
    return Figure(axis, {"RMSE (CP)", {0, top}})
        .joined_points(at, train, train_style())
        .joined_points(at, test, test_style());
}

// A model of ours, and the two errors that the lecture prints for it.
struct LectureRow {
    std::string name;
    TrainedModel model;
    Errors printed;
};

// Prints our errors, in the lecture's measure, beside the lecture's.
inline void compare_with_lecture(Chapter& chapter, const std::string& heading,
                                 const std::vector<LectureRow>& rows) {
    const auto& [train, test] = chapter.data;
    TextTable table{{heading, "training: ours", "lecture", "test: ours", "lecture"}};
    for (const auto& [name, model, printed] : rows) {
        table.push_back(
            {name, fixed(lecture_error(train.cp_new, model(train)), 4), fixed(printed.train),
             fixed(lecture_error(test.cp_new, model(test)), 4), fixed(printed.test)});
    }
    chapter.section("Beside the lecture, in its measure of error");
    chapter.table("lecture", table);
}

} // namespace regress
