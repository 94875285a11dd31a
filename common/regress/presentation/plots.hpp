/// @file
/// The axes, plots and tables that several chapters share.
#pragma once

#include <regress/data/designs.hpp>
#include <regress/learning/model.hpp>
#include <regress/presentation/chapter.hpp>

namespace regress {

/// The range, with `below` and `above` times its length added at its ends.
Range widened(Range range, double below, double above);

/// The `usual` range if it holds all the values, and otherwise one that does.
Range range_holding(Range usual, const std::vector<double>& values);

/// An axis with these labels at 0, 1, 2 and so on.
Axis labelled_axis(const std::string& name, const Labels& labels);

/// The polynomial with these parameters, bias first, as a curve to draw.
std::function<double(double)> polynomial_curve(const Vector& theta);

/// Empty axes for CP before and after evolution. Without ranges they fit what is drawn.
Figure cp_axes(std::optional<Range> before = {}, std::optional<Range> after = {});

/// The same from zero, with room for both sets.
Figure cp_axes(const Split& data);

/// The examples alone, their range of targets widened() to leave room for curves.
Figure examples_figure(const Sample& sample, double below, double above);

/// Where the lecture's map of the loss lies.
inline constexpr Range lecture_biases{-200, -100};
inline constexpr Range lecture_weights{-5, 5}; ///< Its other side.

/// The squared loss of each line on these examples, as a map of the bias and the weight.
Figure loss_map(const Vector& x, const Vector& y, Range biases, Range weights);

/// How level `k` looks: as its species does, unless two levels would share an ink.
Style level_style(const Labels& levels, std::size_t k);

/// Adds CP after evolution against `column`, each species in its own colour.
Figure by_species(Figure figure, const Sample& sample, const Vector& column);

/// The model's prediction against CP for each species, over both sets.
Figure model_figure(const Split& data, const TrainedModel& model);

/// The model's errors, named `NAME.train.rmse`, `NAME.test.rmse` and so on.
Errors record_errors(Chapter& chapter, const std::string& name, const TrainedModel& model);

/// Prints each parameter beside its column's name, and names them `NAME.theta0` and so on.
void list_parameters(Chapter& chapter, const std::string& name, const TrainedModel& model);

/// Both errors, in words.
std::string describe(const Errors& errors);

/// Training and test error against something that changes from model to model.
Figure errors_figure(const Axis& axis, const Vector& at, const std::vector<Errors>& errors);

/// A model of ours, and the two errors that the lecture prints for it.
struct LectureRow {
    std::string name;   ///< The row's first cell.
    TrainedModel model; ///< Our fit.
    Errors printed;     ///< The lecture's errors, in the measure of lecture_error().
};

/// Prints our errors, in the lecture's measure, beside the lecture's.
void compare_with_lecture(Chapter& chapter, const std::string& heading,
                          const std::vector<LectureRow>& rows);

} // namespace regress
