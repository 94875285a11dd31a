#include <regress/presentation/plots.hpp>

#include <regress/learning/descent.hpp>

#include <set>

namespace regress {

Range widened(Range range, double below, double above) {
    return {range.at(-below), range.to + above * range.length()};
}

Range range_holding(Range usual, const std::vector<double>& values) {
    const auto [low, high] = std::minmax_element(values.begin(), values.end());
    return usual.from < *low && *high < usual.to
               ? usual
               : range_of(vector_of({usual.from, usual.to, *low, *high}));
}

Axis labelled_axis(const std::string& name, const Labels& labels) {
    Axis axis(name, {-0.6, static_cast<double>(labels.size()) - 0.4});
    for (const std::string& label : labels) {
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), label});
    }
    return axis;
}

std::function<double(double)> polynomial_curve(const Vector& theta) {
    return [theta](double x) {
        return predict(polynomial("x", vector_of({x}), theta.size() - 1), theta)[0];
    };
}

Figure cp_axes(std::optional<Range> before, std::optional<Range> after) {
    Figure figure("CP before evolution", "CP after evolution");
    figure.x.range = before;
    figure.y.range = after;
    return figure;
}

Figure cp_axes(const Split& data) {
    const auto from_zero = [](const Vector& train, const Vector& test, double room) {
        const auto [low, high] =
            std::minmax({0.0, smallest(train), largest(train), smallest(test), largest(test)});
        return low < high ? Range{room * low, room * high} : Range{0, 1};
    };
    return cp_axes(from_zero(data.train.cp, data.test.cp, 1.1),
                   from_zero(data.train.cp_new, data.test.cp_new, 1.15));
}

Figure examples_figure(const Sample& sample, double below, double above) {
    return cp_axes(range_of(sample.cp), widened(range_of(sample.cp_new), below, above))
        .points(sample.cp, sample.cp_new, train_style().named(""));
}

Figure loss_map(const Vector& x, const Vector& y, Range biases, Range weights) {
    const Landscape landscape = squared_loss_landscape(polynomial("x", x, 1), y);
    const auto loss = [&](double b, double w) { return landscape(vector_of({b, w})).loss; };
    return Figure({"bias b", biases}, {"weight w", weights}).map(loss, "loss L");
}

// With more levels than inks there is no key, which would leave no room for the plot.
Style level_style(const Labels& levels, std::size_t k) {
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

Figure by_species(Figure figure, const Sample& sample, const Vector& column) {
    const Labels levels = levels_of(sample.species);
    for (std::size_t k = 0; k < levels.size(); ++k) {
        const Rows rows = rows_of(sample, levels[k]);
        figure.points(pick(column, rows), pick(sample.cp_new, rows), level_style(levels, k));
    }
    return figure;
}

Figure model_figure(const Split& data, const TrainedModel& model) {
    Figure figure = cp_axes(data);
    const Vector cp = evenly_spaced(figure.x.at(0), figure.x.at(1), 120);
    for (std::size_t k = 0; k < model.levels.size(); ++k) {
        figure.line(cp, model(typical_members(data.train, model.levels[k], cp)),
                    level_style(model.levels, k).named(""));
    }
    return by_species(figure, data.train, data.train.cp)
        .points(data.test.cp, data.test.cp_new, {"test", Ink::black, Marker::ring});
}

Errors record_errors(Chapter& chapter, const std::string& name, const TrainedModel& model) {
    const auto& [train, test] = chapter.data;
    return {chapter.errors(name + ".train", train.cp_new, model(train)),
            chapter.errors(name + ".test", test.cp_new, model(test))};
}

void list_parameters(Chapter& chapter, const std::string& name, const TrainedModel& model) {
    const std::vector<Term> terms = model.features(chapter.data.test).terms;
    TextTable table{{"column", "parameter"}};
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const double value = chapter.value(fmt::format("{}.theta{}", name, i), model.theta[i]);
        table.push_back({terms[i].name, fmt::format("{:.5g}", value)});
    }
    chapter.table(name + "_parameters", table);
}

std::string describe(const Errors& errors) {
    return fmt::format("RMSE {} in training, {} on test", readable(errors.train),
                       readable(errors.test));
}

Figure errors_figure(const Axis& axis, const Vector& at, const std::vector<Errors>& errors) {
    const Vector train = gathered(errors, &Errors::train);
    const Vector test = gathered(errors, &Errors::test);
    const double top = 1.1 * size_or_one(std::max(largest(train), largest(test)));
    return Figure(axis, {"RMSE (CP)", {0, top}})
        .joined_points(at, train, train_style())
        .joined_points(at, test, test_style());
}

void compare_with_lecture(Chapter& chapter, const std::string& heading,
                          const std::vector<LectureRow>& rows) {
    const auto& [train, test] = chapter.data;
    TextTable table{{heading, "training: ours", "lecture", "test: ours", "lecture"}};
    for (const auto& [name, model, printed] : rows) {
        table.push_back(
            {name, fixed(lecture_error(train.cp_new, model(train)), 4), fixed(printed.train),
             fixed(lecture_error(test.cp_new, model(test)), 4), fixed(printed.test)});
    }
    chapter.table("lecture", "Beside the lecture, in its measure of error", table);
}

} // namespace regress
