#include <regress/presentation/json.hpp>

#include <nlohmann/json.hpp>

namespace regress {

using nlohmann::ordered_json;

struct Json::Value {
    ordered_json json;
};

Json::Json(Value value) : value_(std::make_shared<Value>(std::move(value))) {}
Json::Json() : Json(Value{}) {}
Json::Json(bool truth) : Json(Value{truth}) {}
Json::Json(double number) : Json(Value{number}) {}
Json::Json(std::int64_t whole) : Json(Value{whole}) {}
Json::Json(std::size_t count) : Json(Value{count}) {}
Json::Json(const char* text) : Json(std::string(text)) {}
Json::Json(const std::string& text) : Json(Value{text}) {}

Json::Json(const std::vector<Json>& items) {
    Value array{ordered_json::array()};
    for (const Json& item : items) {
        array.json.push_back(item.value_->json);
    }
    *this = std::move(array);
}

Json::Json(const Members& members) {
    Value object{ordered_json::object()};
    for (const auto& [key, member] : members) {
        object.json[key] = member.value_->json;
    }
    *this = std::move(object);
}

Json Json::parse(const std::string& text) {
    return Value{ordered_json::parse(text)};
}

std::string Json::dump(int indent) const {
    return value_->json.dump(indent, ' ', false, ordered_json::error_handler_t::replace);
}

bool Json::is_null() const {
    return value_->json.is_null();
}

double Json::number() const {
    return value_->json.get<double>();
}

std::string Json::text() const {
    return value_->json.get<std::string>();
}

std::vector<Json> Json::items() const {
    std::vector<Json> all;
    for (const ordered_json& item : value_->json) {
        all.push_back(Value{item});
    }
    return all;
}

std::vector<std::string> Json::texts() const {
    std::vector<std::string> all;
    for (const Json& item : items()) {
        all.push_back(item.text());
    }
    return all;
}

std::vector<std::string> Json::keys() const {
    std::vector<std::string> all;
    for (auto member = value_->json.begin(); member != value_->json.end(); ++member) {
        all.push_back(member.key());
    }
    return all;
}

Json Json::operator[](const std::string& key) const {
    const auto found = value_->json.find(key);
    return found == value_->json.end() ? Json() : Value{*found};
}

} // namespace regress
