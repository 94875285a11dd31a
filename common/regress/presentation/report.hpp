/// @file
/// What a run has to show: text, named values, tables, figures and sliders.
#pragma once

#include <regress/presentation/figure.hpp>
#include <regress/presentation/options.hpp>
#include <regress/presentation/text_table.hpp>

#include <fmt/format.h>

#include <memory>

namespace regress {

/// One position of a slider.
struct Frame {
    Figure figure;       ///< The picture. All frames of a slider have the same fixed axes.
    std::string numbers; ///< A line of the numbers behind it.
    std::string knobs;   ///< The options that make the program draw it, such as `--rate 1`.
};

/// Collects a run's results. Nothing is printed or written before publish(), so a run that
/// fails leaves nothing behind.
class Report {
public:
    /// A report for `regress-SLUG`, which obeys the output_options() among `arguments`.
    Report(std::string slug, Arguments arguments);

    /// `--out`, `--no-figures`, `--json` and `--page`.
    static std::vector<Option> output_options();

    /// Starts a section of the printed text.
    void section(const std::string& title);

    /// Prints a line, formatted by fmt.
    template <class... Args>
    void say(fmt::format_string<Args...> format, Args&&... args) {
        print(fmt::format(format, std::forward<Args>(args)...) + '\n');
    }

    /// Names a number for `--json` and the prose, and returns it. Throws Error unless finite.
    template <class Number>
    Number value(const std::string& key, Number number) {
        record(key, static_cast<double>(number));
        return number;
    }

    /// Names a number as value() does, and returns it readable().
    std::string quote(const std::string& key, double number, int decimals = 1) {
        return readable(value(key, number), decimals);
    }

    /// Names the values `PREFIX.rmse`, `PREFIX.mae` and `PREFIX.lecture_error`; returns the RMSE.
    double errors(const std::string& prefix, const Vector& y, const Vector& y_hat);

    /// Prints a table, and names it for the page.
    void table(const std::string& name, const TextTable& rows);

    /// The same in a new section with this title.
    void table(const std::string& name, const std::string& title, const TextTable& rows);

    /// Draws a figure as `SLUG-NAME.svg`.
    void draw(const std::string& name, const Figure& figure);

    /// Prints a frame's numbers, and draws its figure.
    void show(const std::string& name, const Frame& frame);

    /// Gives the page a slider with a frame for each setting, starting at the setting nearest to
    /// `start`. Only a run with `--page` calls `frame`, which may take a whole setting as such.
    /// The values that `frame` names are forgotten, so that one function can serve a knob too.
    void slider(const std::string& name, const std::string& label, const Vector& settings,
                double start, const std::function<Frame(double)>& frame);

    /// Writes the figures, and then prints the text, or with `--json` the values.
    void publish();

    Arguments knobs; ///< The command line.

private:
    struct Contents;

    void print(const std::string& text);
    void record(const std::string& key, double number);
    std::string add_picture(const std::string& name, const Figure& figure);

    std::string slug_;
    std::shared_ptr<Contents> contents_;
};

} // namespace regress
