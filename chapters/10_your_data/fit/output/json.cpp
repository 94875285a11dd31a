#include "output/summary.hpp"

#include <nlohmann/json.hpp>

namespace regress::fit {

namespace {

using Json = nlohmann::ordered_json; // It writes NaN as null.

Json json_of_clusters(const Clusters& clusters) {
    const std::array<const char*, 3> methods = {"rows", "runs", "groups"};
    return {{"method", methods.at(static_cast<std::size_t>(clusters.dependence))},
            {"count", clusters.count},
            {"autocorrelation", clusters.autocorrelation}};
}

Json json_of_f_test(double f, std::size_t added, std::size_t spare_rows, double p_value) {
    return {{"f", f}, {"df", {added, spare_rows}}, {"p_value", p_value}};
}

Json json_of_comparison(const Comparison& comparison) {
    Json json = {{"units", comparison.units},
                 {"clusters", json_of_clusters(comparison.clusters)}};
    for (std::size_t k = 0; k < ordinals.size(); ++k) {
        const Candidate& each = comparison.candidates[k];
        json[ordinals[k]] = {{"formula", each.formula},
                             {"coefficients", each.coefficients},
                             {"lambda", each.lambda},
                             {"rmse", each.rmse},
                             {"error_bar", {each.error_bar.low, each.error_bar.high}}};
    }
    const std::optional<std::size_t> better = comparison.better();
    json["lead"] = comparison.difference;
    json["better"] = better ? Json(ordinals[*better]) : Json();
    json["verdict"] = verdict_on(comparison);
    const std::optional<NestedTest>& test = comparison.nested;
    json["f_test"] =
        test ? json_of_f_test(test->f, test->added, test->spare_rows, test->p_value) : Json();
    return json;
}

Json json_of_scores(const Scores& scores) {
    return {{"rmse", scores.rmse},
            {"mae", scores.mae},
            {"r2", scores.r2},
            {"rows_used", scores.rows_used},
            {"rows_dropped", scores.rows_dropped}};
}

Json by_name(const Result& result, double Coefficient::*part, std::size_t first = 0) {
    Json json = Json::object();
    for (std::size_t j = first; j < result.coefficients.size(); ++j) {
        json[result.coefficients[j].name] = result.coefficients[j].*part;
    }
    return json;
}

void add_inference(Json& json, const Result& result) {
    const Inference& inference = result.inference;
    json["standard_errors"] = by_name(result, &Coefficient::standard_error);
    json["robust_errors"] = by_name(result, &Coefficient::robust_error);
    if (!result.clusters().are_rows()) {
        json["cluster_errors"] = by_name(result, &Coefficient::error);
    }
    json["p_values"] = by_name(result, &Coefficient::p_value);
    json["intervals"] = Json::object();
    for (const Coefficient& each : result.coefficients) {
        json["intervals"][each.name] = {each.low, each.high};
    }
    json["degrees_of_freedom"] = by_name(result, &Coefficient::degrees_of_freedom);
    json["vif"] =
        by_name(result, &Coefficient::inflation, result.model.design.has_intercept ? 1 : 0);
    json["classical"] = inference.is_classical;
    json["sigma"] = inference.noise;
    json["adjusted_r2"] = inference.adjusted_r2;
    const auto& [f, features, p_value] = inference.f_test;
    json["f_test"] = json_of_f_test(f, features, inference.spare_rows, p_value);
}

} // namespace

std::string json_of(const Result& result, const std::optional<Scores>& test) {
    Json json = {{"coefficients", by_name(result, &Coefficient::value)}};
    if (result.lambda == 0) {
        add_inference(json, result);
    }
    json["clusters"] = json_of_clusters(result.clusters());
    json["lambda"] = result.lambda;
    json["rows_used"] = result.train.rows_used;
    json["rows_dropped"] = result.train.rows_dropped;
    json["train"] = json_of_scores(result.train);
    if (test) {
        json["test"] = json_of_scores(*test);
    }
    json["cv"] = {
        {"rmse", result.validation.rmse},
        {"error_bar", {result.validation.error_bar.low, result.validation.error_bar.high}},
        {"folds", result.validation.folds}};
    if (result.comparison) {
        json["comparison"] = json_of_comparison(*result.comparison);
    }
    json["redundant"] = result.redundant;
    json["notes"] = std::vector<std::string>(notes_on(result, test));
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace regress::fit
