#include <regress/data/sample.hpp>

#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <array>

namespace regress {

namespace {

std::array<std::pair<const char*, std::size_t>, 4> lengths_of_inputs(const Sample& sample) {
    return {{{"species", sample.species.size()},
             {"hp", sample.hp.size()},
             {"weight", sample.weight.size()},
             {"height", sample.height.size()}}};
}

} // namespace

void require_equal_lengths(const Sample& sample) {
    const auto check = [&](const char* name, std::size_t length) {
        if (length != 0 && length != sample.size()) {
            throw Error(fmt::format("the columns of a sample must be equally long, but cp has "
                                    "length {} and {} has length {}",
                                    sample.size(), name, length));
        }
    };
    for (const auto& [name, length] : lengths_of_inputs(sample)) {
        check(name, length);
    }
    check("cp_new", sample.cp_new.size());
}

std::string inputs_left_out(const Sample& sample) {
    std::string names;
    for (const auto& [name, length] : lengths_of_inputs(sample)) {
        if (length < sample.size()) {
            names.append(names.empty() ? "" : ", ").append(name);
        }
    }
    return names;
}

Sample pick(const Sample& sample, const Rows& rows) {
    require_equal_lengths(sample);
    Sample chosen;
    chosen.origin = sample.origin;
    if (!sample.species.empty()) {
        for (const std::size_t row : rows) {
            chosen.species.push_back(sample.species.at(row));
        }
    }
    for (const auto column : {&Sample::hp, &Sample::weight, &Sample::height}) {
        if (!(sample.*column).empty()) {
            chosen.*column = pick(sample.*column, rows);
        }
    }
    chosen.cp = pick(sample.cp, rows);
    chosen.cp_new = pick(sample.cp_new, rows);
    return chosen;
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
