#include "output/summary.hpp"

#include <nlohmann/json.hpp>

namespace regress::fit {

namespace {

using Json = nlohmann::ordered_json; // It writes NaN as null.

Json json_of_scores(const Scores& scores) {
    return {{"rmse", scores.rmse},
            {"mae", scores.mae},
            {"r2", scores.r2},
            {"rows_used", scores.rows_used},
            {"rows_dropped", scores.rows_dropped}};
}

} // namespace

std::string json_of(const Result& result, const std::optional<Scores>& test) {
    Json json = {{"coefficients", Json::object()}, {"standard_errors", Json::object()}};
    for (const auto& [name, value, standard_error] : result.coefficients) {
        json["coefficients"][name] = value;
        json["standard_errors"][name] = standard_error;
    }
    if (result.lambda != 0) {
        json.erase("standard_errors");
    }
    json["lambda"] = result.lambda;
    json["rows_used"] = result.train.rows_used;
    json["rows_dropped"] = result.train.rows_dropped;
    json["train"] = json_of_scores(result.train);
    if (test) {
        json["test"] = json_of_scores(*test);
    }
    json["cv"] = {{"rmse", result.validation.rmse}, {"folds", result.validation.folds}};
    json["redundant"] = result.redundant;
    json["notes"] = notes_on(result, test);
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace regress::fit
