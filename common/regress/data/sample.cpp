#include <regress/data/sample.hpp>

#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <array>

namespace regress {

namespace {

std::array<std::pair<std::string_view, std::size_t>, 5> column_lengths(const Sample& sample) {
    return {{{"species", sample.species.size()},
             {"hp", sample.hp.size()},
             {"weight", sample.weight.size()},
             {"height", sample.height.size()},
             {"cp_new", sample.cp_new.size()}}};
}

} // namespace

void require_equal_lengths(const Sample& sample) {
    for (const auto& [name, length] : column_lengths(sample)) {
        if (length != 0 && length != sample.size()) {
            throw Error(fmt::format("the columns of a sample must be equally long, but cp has "
                                    "length {} and {} has length {}",
                                    sample.size(), name, length));
        }
    }
}

std::string inputs_left_out(const Sample& sample) {
    std::string names;
    for (const auto& [name, length] : column_lengths(sample)) {
        if (length < sample.size() && name != "cp_new") {
            names.append(names.empty() ? "" : ", ").append(name);
        }
    }
    return names;
}

Sample pick(const Sample& sample, const Rows& rows) {
    require_equal_lengths(sample);
    Labels species(sample.species.empty() ? 0 : rows.size());
    for (std::size_t n = 0; n < species.size(); ++n) {
        species[n] = sample.species.at(rows[n]);
    }
    const auto if_any = [&](const Vector& v) { return v.empty() ? v : pick(v, rows); };
    return {sample.origin,        std::move(species),    pick(sample.cp, rows),
            if_any(sample.hp),    if_any(sample.weight), if_any(sample.height),
            if_any(sample.cp_new)};
}

Rows rows_of(const Sample& sample, const std::string& species) {
    Rows rows;
    for (std::size_t row = 0; row < sample.species.size(); ++row) {
        if (sample.species[row] == species) {
            rows.push_back(row);
        }
    }
    return rows;
}

Sample typical_members(const Sample& train, const std::string& species, const Vector& cp) {
    const Rows rows = rows_of(train, species);
    const auto average = [&](const Vector& v) {
        return Vector(cp.size(), mean(pick(v, rows)));
    };
    return {train.origin,          Labels(cp.size(), species), cp, average(train.hp),
            average(train.weight), average(train.height),      {}};
}

} // namespace regress
