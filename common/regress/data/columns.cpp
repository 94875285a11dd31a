#include <regress/data/columns.hpp>

#include <regress/data/csv/reader.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <cmath>

namespace regress {

namespace {

template <class Column>
Column column_named(const std::map<std::string, Column>& columns, const std::string& name,
                    const char* kind, const std::string& source) {
    const auto found = columns.find(name);
    if (found == columns.end()) {
        throw Error(fmt::format("{}: \"{}\" is not among the columns that were read as {}",
                                source, name, kind));
    }
    return found->second;
}

} // namespace

NamedColumns::NamedColumns(csv::Input input, const Labels& number_names,
                           const Labels& label_names)
    : source_(input.name()) {
    csv::Request request;
    request.keep_incomplete = true;
    for (const std::string& name : number_names) {
        request.columns.push_back({name, csv::Kind::number});
    }
    for (const std::string& name : label_names) {
        request.columns.push_back({name, csv::Kind::label});
    }
    if (request.columns.empty()) {
        throw Error(source_ + ": name at least one column to read");
    }
    const csv::Table table = csv::read_table(std::move(input), request);
    for (std::size_t j = 0; j < request.columns.size(); ++j) {
        const std::string& name = request.columns[j].name;
        if (j < number_names.size()) {
            numbers_[name] = vector_of(table.values[j]);
            continue;
        }
        Labels cells;
        for (const double level : table.values[j]) {
            cells.push_back(
                std::isnan(level) ? "" : table.levels[j][static_cast<std::size_t>(level)]);
        }
        labels_[name] = std::move(cells);
    }
}

Vector NamedColumns::numbers(const std::string& name) const {
    return column_named(numbers_, name, "numbers", source_);
}

Labels NamedColumns::labels(const std::string& name) const {
    return column_named(labels_, name, "labels", source_);
}

NamedColumns read_columns(const std::string& path, const Labels& number_names,
                          const Labels& label_names, const std::string& encoding) {
    return {csv::Input::open(path, encoding), number_names, label_names};
}

} // namespace regress
