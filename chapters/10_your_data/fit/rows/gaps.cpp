#include "rows/gaps.hpp"

#include "rows/evaluation.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

namespace regress::fit {

namespace {

// Calls `visit(column, value)` with each stored cell of the columns that keep their gaps.
template <class Visit>
void for_each_fillable(const Dataset& data, Visit visit) {
    std::vector<double> buffer;
    for (const RowGroup& group : data.row_groups) {
        const double* const values = data.store->get(group.values, buffer);
        for (std::size_t column = 0; column < data.layout.columns.size(); ++column) {
            for (std::size_t row = 0;
                 data.layout.columns[column].keeps_gaps && row < group.rows; ++row) {
                visit(column, values[column * group.rows + row]);
            }
        }
    }
}

// A mean may be a value that no row has, as when 1/x meets a mean of 0.
void require_filled_domains(const Dataset& data, const std::vector<SourceColumn>& sources) {
    std::vector<double> buffer;
    std::vector<double> filled;
    std::vector<std::size_t> lines;
    for (const RowGroup& group : data.row_groups) {
        const double* const values =
            data.filled(data.store->get(group.values, buffer), group.rows, filled);
        try {
            require_domains(data.layout, sources, {values, group.rows, 1, data.first_source},
                            data.store->get(group.lines, lines), group.rows);
        } catch (const Error& error) {
            throw Error(std::string(error.what()) +
                        "; --fill put the column's mean in that row's gap");
        }
    }
}

} // namespace

void require_few_gaps(const csv::Layout& layout, const csv::Tally& tally) {
    const std::size_t lost = tally.dropped - tally.missing[0]; // The others have no target.
    if (lost <= tally.rows) {
        return;
    }
    std::multimap<std::size_t, std::string, std::greater<>> by_gaps;
    for (std::size_t column = 1; column < tally.missing.size(); ++column) {
        if (tally.missing[column] > 0) {
            by_gaps.emplace(tally.missing[column], as_typed(layout.columns[column].name));
        }
    }
    std::vector<std::string> columns;
    for (const auto& [gaps, name] : by_gaps) {
        columns.push_back(fmt::format("{} in {}", gaps, name));
    }
    throw Error(fmt::format("{}: gaps in the inputs would drop {} of {} rows ({}). Give --fill "
                            "to keep those rows, or leave such columns out of the formula",
                            layout.header.source, lost, lost + tally.rows,
                            csv::listed(columns, max_features)));
}

void learn_fillings(const Dataset& training, std::vector<SourceColumn>& sources) {
    std::vector<std::size_t> present(sources.size());
    std::vector<DoubleDouble> sums(sources.size());
    std::vector<Filling> fillings(sources.size());
    for (std::size_t source = 0; source < sources.size(); ++source) {
        fillings[source].shares.resize(sources[source].levels.names().size());
    }
    const double share = 1 / static_cast<double>(training.tally.rows);
    for_each_fillable(training, [&](std::size_t source, double value) {
        if (!std::isnan(value)) {
            ++present[source];
            sums[source] += value;
            if (sources[source].kind == csv::Kind::label) {
                fillings[source]
                    .shares[training.levels[source][static_cast<std::size_t>(value)]] += share;
            }
        }
    });
    for (std::size_t source = 0; source < sources.size(); ++source) {
        if (training.layout.columns[source].keeps_gaps) {
            if (present[source] == 0) {
                throw Error(training.layout.header.source + ": " +
                            csv::in_quotes(sources[source].name) +
                            " has no values in the rows to fit, so --fill has nothing to go "
                            "by; leave it out");
            }
            Filling& filling = sources[source].filling.emplace(fillings[source]);
            const std::size_t gaps = training.tally.rows - present[source];
            filling.has_gaps = gaps > 0;
            filling.mean = rounded(sums[source] / static_cast<double>(present[source]));
            if (gaps > 0 && sources[source].kind == csv::Kind::label) {
                sources[source].levels.add_missing();
                filling.shares.push_back(static_cast<double>(gaps) * share);
            }
        }
    }
}

void fill_gaps(Dataset& data, const std::vector<SourceColumn>& sources) {
    data.fills.resize(data.layout.columns.size());
    for (std::size_t column = 0; column < data.fills.size(); ++column) {
        const SourceColumn& source = sources[data.first_source + column];
        if (!source.filling) {
            continue;
        }
        Fill& fill = data.fills[column] = {source.filling->mean, source.filling->shares};
        if (source.kind == csv::Kind::label) { // A gap gets the code after the last.
            fill.value = static_cast<double>(data.levels[column].size());
            data.levels[column].push_back(fill.shares.size() -
                                          (source.filling->has_gaps ? 1 : 0));
        }
        data.tally.missing[column] = 0; // They drop no row.
    }
    for_each_fillable(data, [&](std::size_t column, double value) {
        Fill& fill = data.fills[column];
        const SourceColumn& source = sources[data.first_source + column];
        if (std::isnan(value)) {
            ++(source.filling->has_gaps ? fill.gaps : fill.unseen);
        } else if (source.kind == csv::Kind::label &&
                   data.levels[column][static_cast<std::size_t>(value)] == fill.shares.size()) {
            ++fill.unseen;
        }
    });
    require_filled_domains(data, sources);
}

} // namespace regress::fit
