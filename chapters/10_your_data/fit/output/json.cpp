#include "output/summary.hpp"

#include <regress/presentation/json.hpp>

namespace regress::fit {

namespace {

using Members = Json::Members;

Json pair_of(const Json& first, const Json& second) {
    return std::vector{first, second};
}

Json json_of_clusters(const Clusters& clusters) {
    const std::array<const char*, 3> methods = {"rows", "runs", "groups"};
    return Members{{"method", methods.at(static_cast<std::size_t>(clusters.dependence))},
                   {"count", clusters.count},
                   {"autocorrelation", clusters.autocorrelation}};
}

Json json_of_f_test(double f, std::size_t added, std::size_t spare_rows, double p_value) {
    return Members{{"f", f}, {"df", pair_of(added, spare_rows)}, {"p_value", p_value}};
}

Json json_of_comparison(const Comparison& comparison) {
    Members json = {{"units", comparison.units},
                    {"clusters", json_of_clusters(comparison.clusters)}};
    for (std::size_t k = 0; k < ordinals.size(); ++k) {
        const Candidate& each = comparison.candidates[k];
        json.emplace_back(ordinals[k], Members{{"formula", each.formula},
                                               {"coefficients", each.coefficients},
                                               {"lambda", each.lambda},
                                               {"rmse", each.rmse},
                                               {"error_bar", pair_of(each.error_bar.low,
                                                                     each.error_bar.high)}});
    }
    const std::optional<std::size_t> better = comparison.better();
    const std::optional<NestedTest>& test = comparison.nested;
    json.insert(json.end(), {{"lead", comparison.difference},
                             {"better", better ? Json(ordinals[*better]) : Json()},
                             {"verdict", verdict_on(comparison)},
                             {"f_test", test ? json_of_f_test(test->f, test->added,
                                                              test->spare_rows, test->p_value)
                                             : Json()}});
    return json;
}

Json json_of_scores(const Scores& scores) {
    return Members{{"rmse", scores.rmse},
                   {"mae", scores.mae},
                   {"r2", scores.r2},
                   {"rows_used", scores.rows_used},
                   {"rows_dropped", scores.rows_dropped}};
}

Json by_name(const Result& result, double Coefficient::*part, std::size_t first = 0) {
    Members json;
    for (std::size_t j = first; j < result.coefficients.size(); ++j) {
        json.emplace_back(result.coefficients[j].name, result.coefficients[j].*part);
    }
    return json;
}

void add_inference(Members& json, const Result& result) {
    const Inference& inference = result.inference;
    json.emplace_back("standard_errors", by_name(result, &Coefficient::standard_error));
    json.emplace_back("robust_errors", by_name(result, &Coefficient::robust_error));
    if (!result.clusters().are_rows()) {
        json.emplace_back("cluster_errors", by_name(result, &Coefficient::error));
    }
    Members intervals;
    for (const Coefficient& each : result.coefficients) {
        intervals.emplace_back(each.name, pair_of(each.low, each.high));
    }
    const auto& [f, features, p_value] = inference.f_test;
    json.insert(json.end(),
                {{"p_values", by_name(result, &Coefficient::p_value)},
                 {"intervals", intervals},
                 {"degrees_of_freedom", by_name(result, &Coefficient::degrees_of_freedom)},
                 {"vif", by_name(result, &Coefficient::inflation,
                                 result.model.design.has_intercept ? 1 : 0)},
                 {"classical", inference.is_classical},
                 {"sigma", inference.noise},
                 {"adjusted_r2", inference.adjusted_r2},
                 {"f_test", json_of_f_test(f, features, inference.spare_rows, p_value)}});
}

} // namespace

std::string json_of(const Result& result, const std::optional<Scores>& test) {
    Members json = {{"coefficients", by_name(result, &Coefficient::value)}};
    if (result.lambda == 0) {
        add_inference(json, result);
    }
    json.insert(json.end(), {{"clusters", json_of_clusters(result.clusters())},
                             {"lambda", result.lambda},
                             {"rows_used", result.train.rows_used},
                             {"rows_dropped", result.train.rows_dropped},
                             {"train", json_of_scores(result.train)}});
    if (test) {
        json.emplace_back("test", json_of_scores(*test));
    }
    const auto& validation = result.validation;
    json.emplace_back("cv", Members{{"rmse", validation.rmse},
                                    {"error_bar", pair_of(validation.error_bar.low,
                                                          validation.error_bar.high)},
                                    {"folds", validation.folds}});
    if (result.comparison) {
        json.emplace_back("comparison", json_of_comparison(*result.comparison));
    }
    json.emplace_back("redundant", result.redundant);
    json.emplace_back("notes", std::vector<std::string>(notes_on(result, test)));
    return Json(json).dump(2) + '\n';
}

} // namespace regress::fit
