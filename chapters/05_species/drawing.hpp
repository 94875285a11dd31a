// How chapters 5 and 6 show a model of the species: its curves and its errors.
#pragma once

#include <regress/regress.hpp>

namespace regress {

// The largest value of a column in either set, and at least 1.
inline double highest(const Split& data, Vector Sample::*column) {
    return std::max({largest(data.train.*column), largest(data.test.*column), 1.0});
}

// Empty axes for CP before and after that hold both sets.
inline Figure cp_axes(const Split& data) {
    return {{"CP before evolution", {0, 1.1 * highest(data, &Sample::cp)}},
            {"CP after evolution", {0, 1.15 * highest(data, &Sample::cp_new)}}};
}

// Adds CP after evolution against `column`, each species in its own colour.
inline Figure by_species(Figure figure, const Sample& sample, const Vector& column) {
    for (const std::string& species : levels_of(sample.species)) {
        const Rows rows = rows_of(sample, species);
        figure.points(pick(column, rows), pick(sample.cp_new, rows), species_style(species));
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
    const Vector cp = evenly_spaced(0, 1.1 * highest(data, &Sample::cp), 120);
    for (const std::string& species : model.levels) {
        figure.line(cp, model(typical_members(data.train, species, cp)),
                    species_style(species).named(""));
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
    return fmt::format("RMSE {} in training, {} on test", fixed(errors.train),
                       fixed(errors.test));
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
    const double top = 1.1 * std::max({largest(train), largest(test), 1.0});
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
