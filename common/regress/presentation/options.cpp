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
    for (const auto& [heading, options] : usage.groups) {
        po::options_description group(heading, width);
        for (const auto& [name, placeholder, help, fallback, objection] : options) {
            auto* value = po::value<std::string>()->value_name(placeholder);
            const std::string text =
                fallback.empty() ? help : fmt::format("{} (default {})", help, fallback);
            group.add_options()(
                name.c_str(), placeholder.empty() ? value->zero_tokens() : value, text.c_str());
        }
        all.add(group);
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
    for (const po::option& word :
         po::parse_command_line(argc, argv, described, style).options) {
        if (word.string_key.empty()) {
            arguments.operands.push_back(word.value.at(0));
        } else if (arguments.typed.insert(word.string_key).second) {
            arguments.values[word.string_key] = word.value.empty() ? "" : word.value[0];
        } else {
            throw UsageError("--" + word.string_key + " is given twice");
        }
    }
    return arguments;
}

void check_and_complete(Arguments& arguments, const Usage& usage) {
    if (arguments.operands.size() > usage.most_operands) {
        throw UsageError("unexpected word '" + arguments.operands[usage.most_operands] + "'");
    }
    for (const OptionGroup& group : usage.groups) {
        for (const auto& [name, placeholder, help, fallback, objection] : group.options) {
            const std::string& value = arguments.values.emplace(name, fallback).first->second;
            const std::string wanted =
                arguments.given(name) && objection ? objection(value) : "";
            if (!wanted.empty()) {
                throw UsageError(fmt::format("--{} must be {}, not '{}'", name, wanted, value));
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
    const std::string wanted = fmt::format("a number from {:g} to {:g}", least, most);
    return {std::move(name), "X", std::move(help), std::move(fallback),
            [=](const std::string& text) {
                return number_in(text) >= least && number_in(text) <= most ? "" : wanted;
            }};
}

Option whole_option(std::string name, std::string help, std::string fallback, std::size_t least,
                    std::size_t most) {
    const std::string wanted = fmt::format("a whole number from {} to {}", least, most);
    return {std::move(name), "N", std::move(help), std::move(fallback),
            [=](const std::string& text) {
                const double value = number_in(text);
                const bool within =
                    value >= static_cast<double>(least) && value <= static_cast<double>(most);
                return within && value == std::floor(value) ? "" : wanted;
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

double Arguments::number(const std::string& name) const {
    return number_in(text(name));
}

std::size_t Arguments::whole(const std::string& name) const {
    return static_cast<std::size_t>(number(name));
}

int run_program(int argc, const char* const* argv, const Usage& usage,
                const std::function<void(const Arguments&)>& body) {
    const auto fail = [&](int status, std::string_view message) {
        fmt::print(stderr, "{}: {}\n", usage.program, message);
        return status;
    };
    const std::string advice = "\nSee '" + usage.program + " --help'.";
    try {
        reserve_standard_streams();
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
        return fail(2, error.what() + advice);
    } catch (const po::error& error) {
        return fail(2, error.what() + advice);
    } catch (const std::bad_alloc&) {
        return fail(
            1,
            "there is not enough memory for this. Free some, or try a smaller table or model");
    } catch (const std::filesystem::filesystem_error& error) {
        const std::string place = error.path1().empty() ? "the current folder" : error.path1();
        return fail(1, "cannot use " + place + ": " + error.code().message());
    } catch (const std::exception& error) {
        return fail(1, error.what());
    }
}

} // namespace regress
