/// @file
/// The command line: options, their checks, `--help` and exit statuses.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace regress {

/// One `--name` that a program takes. Make it with one of the `_option` functions.
struct Option {
    std::string name;        ///< Without the dashes.
    std::string placeholder; ///< What stands for its value in `--help`; empty for a flag.
    std::string help;        ///< What it does.
    std::string fallback;    ///< Its value when it is not given; empty for none.
    /// Says what the value should have been, or nothing if it is acceptable.
    std::function<std::string(const std::string&)> objection;
};

/// An option with no value.
Option flag_option(std::string name, std::string help);

/// An option whose value is any text, such as a path.
Option text_option(std::string name, std::string placeholder, std::string help,
                   std::string fallback = "");

/// A number from `least` to `most`. The fallback is written as a reader would type it.
Option number_option(std::string name, std::string help, std::string fallback, double least,
                     double most);

/// A whole number from `least` to `most`.
Option whole_option(std::string name, std::string help, std::string fallback, std::size_t least,
                    std::size_t most);

/// One of a few words.
Option choice_option(std::string name, std::string help, std::string fallback,
                     const std::vector<std::string>& words);

/// Options that `--help` lists under one heading.
struct OptionGroup {
    std::string heading;         ///< The heading.
    std::vector<Option> options; ///< The options.
};

/// What a program accepts, besides `--help` and `--version`.
struct Usage {
    std::string program;             ///< Its name, which starts each message.
    std::string synopsis;            ///< The text above the options in `--help`.
    std::vector<OptionGroup> groups; ///< Its options.
    std::size_t most_operands = 0;   ///< How many words without dashes it takes.
};

/// A command line that has passed its checks.
struct Arguments {
    std::map<std::string, std::string> values; ///< Each option's value, or its fallback.
    std::set<std::string> typed;               ///< The options that were on the command line.
    std::vector<std::string> operands;         ///< The words without dashes.

    /// Whether the option was on the command line.
    [[nodiscard]] bool given(const std::string& name) const { return typed.count(name) != 0; }
    /// Throws a UsageError if `name` was given together with one of the `others`.
    void refuse_together(const std::string& name, const std::vector<std::string>& others) const;
    /// The option's value as text.
    [[nodiscard]] const std::string& text(const std::string& name) const {
        return values.at(name);
    }
    /// The value of a number_option().
    [[nodiscard]] double number(const std::string& name) const;
    /// The value of either kind of number, or `usual` if the option was not given.
    template <class Number>
    [[nodiscard]] Number given_or(const std::string& name, Number usual) const {
        return given(name) ? static_cast<Number>(number(name)) : usual;
    }
    /// The value of a whole_option().
    [[nodiscard]] std::size_t whole(const std::string& name) const;
};

/// The whole of a `main`: checks the command line, calls `body`, and prints any failure on
/// standard error. Returns 0 when done, 1 after an Error, and 2 after a UsageError.
int run_program(int argc, const char* const* argv, const Usage& usage,
                const std::function<void(const Arguments&)>& body);

} // namespace regress
