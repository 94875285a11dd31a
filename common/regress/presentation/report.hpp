/// @file
/// What a run has to show: text, named values, tables, figures and sliders.
#pragma once

#include <regress/presentation/figure.hpp>
#include <regress/presentation/options.hpp>
#include <regress/presentation/text_table.hpp>

#include <fmt/format.h>

#include <memory>

namespace regress {

class Renderer;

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
    Report(std::string slug, const Arguments& arguments);

    /// `--out`, `--no-figures`, `--json` and `--page`.
    static std::vector<Option> output_options();

    /// Starts a section of the printed text.
    void section(const std::string& title);

    /// Prints a line, formatted by fmt.
    template <class... Args>
    void say(fmt::format_string<Args...> format, Args&&... args) {
        sections_.back().text += fmt::format(format, std::forward<Args>(args)...) + '\n';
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

    /// Draws a figure as `SLUG-NAME.svg`.
    void draw(const std::string& name, const Figure& figure);

    /// Prints a frame's numbers, and draws its figure.
    void show(const std::string& name, const Frame& frame);

    /// Gives the page a slider with a frame for each setting, starting at the setting nearest to
    /// `start`. Only a run with `--page` calls `frame`, which may take a whole setting as such.
    void slider(const std::string& name, const std::string& label, const Vector& settings,
                double start, const std::function<Frame(double)>& frame);

    /// Writes the figures, and then prints the text, or with `--json` the values.
    void publish() const;

private:
    struct Section {
        std::string title;
        std::string text;
    };
    struct Stop {
        std::string file;
        std::string numbers;
        std::string command;
    };
    struct Slider {
        std::string label;
        std::size_t start;
        std::vector<Stop> stops;
    };

    void record(const std::string& key, double number);
    std::string add_picture(const std::string& name, const Figure& figure);
    void write_pictures() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string page_json() const;

    std::string slug_;
    Arguments arguments_;
    std::shared_ptr<Renderer> renderer_; // Null with --no-figures.
    std::vector<Section> sections_{1};
    std::map<std::string, double> values_;
    std::map<std::string, TextTable> tables_;
    std::map<std::string, std::string> figure_files_;
    std::map<std::string, Slider> sliders_;
    std::vector<Figure> pictures_;           // Figures and frames alike,
    std::vector<std::string> picture_files_; // and the file for each.
};

} // namespace regress
