#include <regress/data/sample.hpp>

namespace regress {

Sample pick(const Sample& sample, const Rows& rows) {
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
