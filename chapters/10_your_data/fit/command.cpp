#include "command.hpp"

#include "output/page.hpp"
#include "output/predictions.hpp"
#include "output/summary.hpp"
#include "progress.hpp"

#include <regress/presentation/report.hpp>
#include <regress/support/error.hpp>
#include <regress/support/files.hpp>

#include <strings.h>

#include <fstream>

namespace regress::fit {

namespace {

Option lambda_option() {
    Option option = number_option(
        "lambda", "the ridge penalty on standardised features, or cv to choose it", "0", 0,
        1e30);
    option.placeholder = "X|cv";
    option.objection = [as_number = option.objection](const std::string& text) {
        return text == "cv" || as_number(text).empty() ? "" : "cv or " + as_number(text);
    };
    return option;
}

std::vector<Option> fitting_options() {
    const Settings usual;
    return {
        lambda_option(),
        whole_option("folds", "the folds of cross-validation", std::to_string(usual.folds), 2,
                     max_folds),
        whole_option("seed", "decides which rows share a fold", std::to_string(usual.seed), 0,
                     UINT32_MAX),
        flag_option("fill", "keep the rows with gaps in their inputs, and predict every row"),
        text_option("group", "COLUMN", "rows that agree in this column belong together"),
        flag_option("independent",
                    "take the rows as independent, even if neighbours are alike"),
        flag_option("classical", "also assume even noise, as R's intervals and p-values do"),
        text_option("test", "FILE", "also measure the error on this table"),
        text_option("predict", "FILE", "print predictions for this table's rows, as CSV"),
        choice_option("interval", "with --predict: 95% limits for the mean, or for a new row",
                      "", {"confidence", "prediction"}),
        text_option("report", "FILE.html", "also write a page with plots"),
        text_option("compare", "FORMULA", "ask whether this formula predicts better"),
        text_option("encoding", "NAME", "the encoding of the tables, if not UTF-8")};
}

constexpr const char* synopsis = R"(Usage: regress-fit FILE FORMULA [OPTION]...
Fits a formula to a CSV file, or to standard input if FILE is -.
With no file it plays chapter 10 on the book's data.

  regress-fit flats.csv 'price ~ poly(area, 2) + district*rooms' --lambda cv

In a formula:
  a + b        both columns           .           every other column
  a:b          their product          - a         without a
  a*b          a + b + a:b            - 1         without the intercept
  poly(x, 3)   x, x^2 and x^3         factor(x)   numbers as categories
  (a + b)^2    a + b + a:b            `a name`    a name with spaces or signs
  I(a/b^2)     arithmetic             log(x + 1)  also log2, log10, sqrt, exp

Limits: {} columns in a file, {} levels in a column, {} features in a model.)";

Usage usage() {
    std::vector<Option> chapter = {
        choice_option("data", "the table", "", {"real", "simulated"})};
    std::vector<Option> fitting = fitting_options();
    for (const Option& option : Report::output_options()) {
        if (option.name == "json") {
            fitting.push_back(flag_option("json", "print the results as one JSON object"));
        } else {
            chapter.push_back(option);
        }
    }
    return {"regress-fit",
            fmt::format(synopsis, csv::max_columns, csv::max_levels, max_features),
            {{"Fitting", fitting}, {"Playing the chapter", chapter}},
            SIZE_MAX}; // A formula without quotes is many words, and gets its own message.
}

void refuse_if(bool is_wrong, const std::string& problem) {
    if (is_wrong) {
        throw UsageError(problem);
    }
}

bool starts_as_html(const std::string& path) {
    std::string start(256, '\0');
    std::ifstream(path).read(start.data(), static_cast<std::streamsize>(start.size()));
    start.erase(0, start.find_first_not_of(" \t\r\n\xef\xbb\xbf")); // And a byte order mark.
    return strncasecmp(start.c_str(), "<!doctype html", 14) == 0 ||
           strncasecmp(start.c_str(), "<html", 5) == 0;
}

void require_harmless_report(const std::string& report,
                             const std::vector<std::string>& inputs) {
    namespace fs = std::filesystem;
    std::error_code absent;
    if (!fs::exists(report, absent)) {
        return;
    }
    const std::string overwrite = "--report would overwrite " + report;
    for (const std::string& path : inputs) {
        refuse_if(fs::equivalent(report, path == "-" ? "/dev/stdin" : path, absent),
                  overwrite + ", which is an input");
    }
    refuse_if(!fs::is_regular_file(report),
              "--report needs the name of a file, and " + report + " is not one");
    refuse_if(!fs::is_empty(report) && !starts_as_html(report),
              overwrite + ", which is not HTML; choose another name, or delete it first");
}

void require_consistent(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    refuse_if(operands.size() != 2, "give a file and then a formula in quotes, as in: "
                                    "regress-fit flats.csv 'price ~ area'");
    refuse_if(arguments.given("predict") && arguments.given("json"),
              "--predict and --json both write to standard output; choose one");
    refuse_if(arguments.given("interval") && !arguments.given("predict"),
              "--interval needs --predict, and the rows to predict");
    const bool is_ridge = arguments.text("lambda") == "cv" || arguments.number("lambda") > 0;
    for (const std::string option : {"classical", "interval"}) {
        refuse_if(is_ridge && arguments.given(option),
                  "--" + option + " is for least squares: ridge has no intervals");
    }
    for (const std::string option : {"classical", "independent"}) {
        const char* const why = " assumes independent rows, and --group says that they are not";
        refuse_if(arguments.given("group") && arguments.given(option),
                  "--" + option + why + "; choose one");
    }
    const std::vector<std::string> inputs = {operands[0], arguments.text("test"),
                                             arguments.text("predict")};
    refuse_if(std::count(inputs.begin(), inputs.end(), "-") > 1,
              "only one table can come from standard input");
    if (arguments.given("report")) {
        require_harmless_report(arguments.text("report"), inputs);
    }
    const auto has_tilde = [](const std::string& text) { return text.find('~') != text.npos; };
    refuse_if(has_tilde(operands[0]) && !has_tilde(operands[1]),
              "the file comes first, and then the formula, which has a ~");
    parse_formula(operands[1]);
}

Settings settings_of(const Arguments& arguments) {
    Settings settings;
    settings.choose_lambda = arguments.text("lambda") == "cv";
    settings.lambda = settings.choose_lambda ? 0 : arguments.number("lambda");
    settings.folds = arguments.whole("folds");
    settings.seed = static_cast<std::uint32_t>(arguments.whole("seed"));
    settings.classical = arguments.given("classical");
    settings.fill = arguments.given("fill");
    settings.independent = arguments.given("independent");
    if (arguments.given("interval")) {
        settings.interval = arguments.text("interval") == "confidence"
                                ? IntervalKind::confidence
                                : IntervalKind::prediction;
    }
    settings.for_predictions = arguments.given("predict");
    settings.for_other_rows = arguments.given("predict") || arguments.given("test");
    settings.for_plots = arguments.given("report");
    if (arguments.given("compare")) {
        settings.compare = arguments.text("compare");
    }
    if (arguments.given("group")) {
        settings.group = arguments.text("group");
    }
    return settings;
}

// Nothing is written until every table has been read and found sound.
void fit_files(const Arguments& arguments) {
    require_consistent(arguments);
    const auto open = [&](const std::string& path) {
        return csv::Input::open(path, arguments.text("encoding"));
    };
    const auto open_if_given = [&](const char* option) {
        return arguments.given(option) ? std::optional(open(arguments.text(option)))
                                       : std::nullopt;
    };
    csv::Input table = open(arguments.operands[0]);
    std::optional<csv::Input> test_table = open_if_given("test");
    std::optional<csv::Input> new_table = open_if_given("predict");

    ProgressLine progress;
    Settings settings = settings_of(arguments);
    settings.resources.workers.progress = std::ref(progress);
    const Result result = fit_table(std::move(table), arguments.operands[1], settings);
    refuse_if(arguments.given("folds") && result.train.rows_used < settings.folds,
              fmt::format("--folds {} is more than the {} rows that are used", settings.folds,
                          result.train.rows_used));
    std::optional<Scores> test;
    if (test_table) {
        test = test_on(std::move(*test_table), result.model, settings.resources);
    }
    std::optional<Predictions> predictions;
    if (new_table) {
        predictions.emplace(std::move(*new_table), result, settings.interval,
                            settings.resources);
    }
    if (arguments.given("report")) {
        write_file(arguments.text("report"), page_of(result, test));
    }

    progress.clear();
    if (predictions) {
        std::cerr << summary_of(result, test) << '\n' << predictions->summary();
        predictions->write_csv([](const std::string& text) { std::cout << text; });
    } else {
        std::cout << (arguments.given("json") ? json_of(result, test)
                                              : summary_of(result, test));
    }
}

} // namespace

int run_fit(int argc, const char* const* argv,
            const std::function<void(const Arguments&)>& without_file) {
    return run_program(argc, argv, usage(), [&](const Arguments& arguments) {
        if (!arguments.operands.empty()) {
            fit_files(arguments);
            return;
        }
        for (const Option& option : fitting_options()) {
            refuse_if(arguments.given(option.name),
                      "--" + option.name + " needs a file and a formula");
        }
        without_file(arguments);
    });
}

} // namespace regress::fit
