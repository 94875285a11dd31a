// Any formula and table give a fit with finite weights, or an Error.
//
//     cmake --preset sanitize -DREGRESS_FUZZ=ON
//     cmake --build build-sanitize --target formula_fuzz
//     build-sanitize/bin/formula_fuzz -dict=tests/fuzz/formula.dict -max_len=150 -max_total_time=60
#include "output/predictions.hpp"
#include "output/summary.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <cassert>
#include <set>

using namespace regress;

// The first line is what follows `y ~`, or the whole formula if it has a `~`.
// The rest are more rows for the table.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    const std::string line = text.substr(0, text.find('\n'));
    const std::string formula = line.find('~') == std::string::npos ? "y ~ " + line : line;
    const std::string rows =
        "y,x,g,h,a b\n1,2,u,p,7\n3,0.5,v,p,8\n4,9,u,q,NA\n2,4,w,q,-1\n8,2,v,q,0" +
        text.substr(line.size());
    const auto table = [&] { return csv::Input::of_text(rows, "fuzz"); };
    fit::Settings settings;
    settings.resources.workers.threads = 1;
    settings.choose_lambda = size % 4 == 0;
    settings.fill = size % 3 == 0;
    try {
        const fit::DesignMatrix design =
            fit::read_training(table(), {fit::parse_formula(formula)}, settings.resources)
                .designs[0];
        if (design.features.size() > 30) {
            return 0; // It would only be slow.
        }
        const fit::Result result = fit::fit_table(table(), formula, settings);
        std::set<std::string> names;
        for (const fit::Coefficient& coefficient : result.coefficients) {
            assert(std::isfinite(coefficient.value));
            assert(names.insert(coefficient.name).second);
        }
        assert(csv::first_bad_byte(fit::summary_of(result) + fit::json_of(result)) ==
               std::string::npos);
        // No fit is worse than the mean, or than 0.
        assert(!(result.train.r2 < -1e-6));
        fit::Predictions(table(), result, fit::IntervalKind::prediction, settings.resources)
            .write_csv([](const auto&) {});
    } catch (const Error& error) {
        assert(csv::first_bad_byte(error.what()) == std::string_view::npos);
    }
    return 0;
}
