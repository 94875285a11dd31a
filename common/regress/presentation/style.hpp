/// @file
/// How the things in a figure look.
#pragma once

#include <string>

namespace regress {

/// The colours of figures/style.gp.
enum class Ink { black, grey, blue, vermilion, green, orange, purple, sky };

/// The shape of a point, so that colour is never the only clue.
enum class Marker { disc, triangle, square, diamond, ring, cross };

/// The look of one thing in a figure: `Style{"best line", Ink::green}.dashed()`.
struct Style {
    std::string label{};          ///< Its entry in the key; empty for none.
    Ink ink = Ink::black;         ///< Its colour.
    Marker marker = Marker::disc; ///< Its shape, if it is drawn as points.
    bool is_dashed = false;       ///< Whether its lines are broken.
    bool is_faint = false;        ///< Whether it is thin and translucent, as one of many.

    /// The same look under another label.
    [[nodiscard]] Style named(std::string text) const {
        return {std::move(text), ink, marker, is_dashed, is_faint};
    }
    /// The same with broken lines.
    [[nodiscard]] Style dashed() const { return {label, ink, marker, true, is_faint}; }
    /// The same, thin and translucent.
    [[nodiscard]] Style faint() const { return {label, ink, marker, is_dashed, true}; }
};

/// Training data and training error, throughout the book: blue discs.
Style train_style();

/// Test data and test error, throughout the book: vermilion triangles.
Style test_style();

/// A species, in the same colour and shape throughout the book.
Style species_style(const std::string& species);

} // namespace regress
