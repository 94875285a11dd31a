/// @file
/// JSON, which nlohmann's library reads and writes. That takes seconds to compile, so only one file
/// includes it.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace regress {

/// A value that never changes, and is cheap to copy. Asking for the wrong type throws.
class Json {
public:
    /// An object's members, in the order in which they are written.
    using Members = std::vector<std::pair<std::string, Json>>;

    Json();                               ///< Null.
    Json(bool truth);                     ///< True or false.
    Json(double number);                  ///< NaN and infinity are written as null.
    Json(std::int64_t whole);             ///< Written with no decimal point.
    Json(std::size_t count);              ///< Likewise.
    Json(const char* text);               ///< Bytes that are not UTF-8 are written as U+FFFD.
    Json(const std::string& text);        ///< Likewise.
    Json(const std::vector<Json>& items); ///< An array.
    Json(const Members& members);         ///< An object.

    /// An array of anything above.
    template <class Item>
    Json(const std::vector<Item>& items)
        : Json(std::vector<Json>(items.begin(), items.end())) {}

    /// An object of anything above, in the order of its keys.
    template <class Item>
    Json(const std::map<std::string, Item>& members)
        : Json(Members(members.begin(), members.end())) {}

    /// Throws unless `text` is JSON.
    static Json parse(const std::string& text);

    /// As text: on one line, unless it is given an `indent`.
    [[nodiscard]] std::string dump(int indent = -1) const;

    [[nodiscard]] bool is_null() const;                   ///< Whether it is null.
    [[nodiscard]] double number() const;                  ///< Of a number.
    [[nodiscard]] std::string text() const;               ///< Of a string.
    [[nodiscard]] std::vector<Json> items() const;        ///< Of an array. Null has none.
    [[nodiscard]] std::vector<std::string> texts() const; ///< Of an array of strings.
    [[nodiscard]] std::vector<std::string> keys() const;  ///< Of an object. Null has none.
    Json operator[](const std::string& key) const;        ///< That member, or null.

private:
    struct Value;
    Json(Value value);
    std::shared_ptr<const Value> value_;
};

} // namespace regress
