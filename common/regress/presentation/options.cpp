#include <regress/presentation/options.hpp>

#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <boost/program_options.hpp>
#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <iostream>

namespace regress {

namespace {

namespace po = boost::program_options;

// NaN unless all of the text is a number.
double number_in(const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    return text.empty() || *end != '\0' ? NAN : value;
}

po::options_description describe(const Usage& usage) {
    constexpr unsigned width = 88;
    po::options_description all(width);
    for (const OptionGroup& group : usage.groups) {
        po::options_description described(group.heading, width);
        for (const Option& option : group.options) {
            const std::string help =
                option.help +
                (option.fallback.empty() ? "" : " (default " + option.fallback + ")");
            if (option.placeholder.empty()) {
                described.add_options()(option.name.c_str(), help.c_str());
            } else {
                described.add_options()(
                    option.name.c_str(),
                    po::value<std::string>()->value_name(option.placeholder), help.c_str());
            }
        }
        all.add(described);
    }
    po::options_description about("About", width);
    about.add_options()("help,h", "print this help")("version", "print the version");
    return all.add(about);
}

Arguments parse(int argc, const char* const* argv, const po::options_description& described) {
    // With guessing, a new option could change the meaning of a command that works today.
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    Arguments arguments;
    try {
        const po::parsed_options parsed =
            po::command_line_parser(argc, argv).options(described).style(style).run();
        for (const po::option& word : parsed.options) {
            if (word.string_key.empty()) {
                arguments.operands.push_back(word.value.at(0));
            } else if (arguments.typed.insert(word.string_key).second) {
                arguments.values[word.string_key] = word.value.empty() ? "" : word.value[0];
            } else {
                throw UsageError("--" + word.string_key + " is given twice");
            }
        }
    } catch (const po::error& error) {
        throw UsageError(error.what());
    }
    return arguments;
}

void check_and_complete(Arguments& arguments, const Usage& usage) {
    if (arguments.operands.size() > usage.most_operands) {
        throw UsageError("unexpected word '" + arguments.operands[usage.most_operands] + "'");
    }
    for (const OptionGroup& group : usage.groups) {
        for (const Option& option : group.options) {
            const std::string& value =
                arguments.values.emplace(option.name, option.fallback).first->second;
            if (!arguments.given(option.name) || !option.objection) {
                continue;
            }
            if (const std::string wanted = option.objection(value); !wanted.empty()) {
                throw UsageError(
                    fmt::format("--{} must be {}, not '{}'", option.name, wanted, value));
            }
        }
    }
}

} // namespace

Option flag_option(std::string name, std::string help) {
    return {std::move(name), "", std::move(help), "", nullptr};
}

Option text_option(std::string name, std::string placeholder, std::string help,
                   std::string fallback) {
    return {std::move(name), std::move(placeholder), std::move(help), std::move(fallback),
            [](const std::string& text) {
                // `--out --json` is a forgotten value, not a folder called --json.
                return text.empty() || text.rfind("--", 0) == 0 ? "followed by its value" : "";
            }};
}

Option number_option(std::string name, std::string help, std::string fallback, double least,
                     double most) {
    return {std::move(name), "X", std::move(help), std::move(fallback),
            [=](const std::string& text) {
                const double value = number_in(text);
                return value >= least && value <= most
                           ? ""
                           : fmt::format("a number from {:g} to {:g}", least, most);
            }};
}

Option whole_option(std::string name, std::string help, std::string fallback, std::size_t least,
                    std::size_t most) {
    return {std::move(name), "N", std::move(help), std::move(fallback),
            [=](const std::string& text) {
                const double value = number_in(text);
                return value == std::floor(value) && value >= static_cast<double>(least) &&
                               value <= static_cast<double>(most)
                           ? ""
                           : fmt::format("a whole number from {} to {}", least, most);
            }};
}

Option choice_option(std::string name, std::string help, std::string fallback,
                     const std::vector<std::string>& words) {
    std::string list = words.front();
    for (std::size_t i = 1; i < words.size(); ++i) {
        list += (i + 1 == words.size() ? " or " : ", ") + words[i];
    }
    return {std::move(name), "WORD", std::move(help) + ": " + list, std::move(fallback),
            [=](const std::string& text) {
                return std::count(words.begin(), words.end(), text) == 0 ? list : "";
            }};
}

void Arguments::refuse_together(const std::string& name,
                                const std::vector<std::string>& others) const {
    for (const std::string& other : others) {
        if (given(name) && given(other)) {
            throw UsageError(
                fmt::format("--{} does not go with --{}: leave one out", other, name));
        }
    }
}

const std::string& Arguments::text(const std::string& name) const {
    return values.at(name);
}

double Arguments::number(const std::string& name) const {
    return number_in(text(name));
}

std::size_t Arguments::whole(const std::string& name) const {
    return static_cast<std::size_t>(number(name));
}

int run_program(int argc, const char* const* argv, const Usage& usage,
                const std::function<void(const Arguments&)>& body) {
    try {
        remove_scratch_folders_on_signal();
        const po::options_description described = describe(usage);
        Arguments arguments = parse(argc, argv, described);
        if (arguments.given("help")) {
            std::cout << usage.synopsis << '\n' << described;
        } else if (arguments.given("version")) {
            std::cout << usage.program << " " REGRESS_VERSION "\n";
        } else {
            check_and_complete(arguments, usage);
            body(arguments);
        }
        if (!std::cout.flush()) {
            throw Error(fmt::format("cannot write the output: {}", std::strerror(errno)));
        }
        return 0;
    } catch (const UsageError& error) {
        fmt::print(stderr, "{0}: {1}\nSee '{0} --help'.\n", usage.program, error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        fmt::print(stderr,
                   "{}: there is not enough memory for this. Free some, or try a smaller table "
                   "or model\n",
                   usage.program);
    } catch (const std::filesystem::filesystem_error& error) {
        fmt::print(stderr, "{}: cannot use {}: {}\n", usage.program,
                   error.path1().empty() ? "the current folder" : error.path1().string(),
                   error.code().message());
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", usage.program, error.what());
    }
    return 1;
}

} // namespace regress
