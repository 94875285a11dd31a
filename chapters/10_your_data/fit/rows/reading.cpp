#include "rows/dataset.hpp"

#include "rows/evaluation.hpp"
#include "rows/gaps.hpp"

#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

namespace regress::fit {

namespace {

// For so much of a file the text is kept, in case digits beyond a double's turn out to matter.
constexpr std::size_t most_text_kept = 4 << 20;

// What one thread works on.
struct Buffers {
    csv::Chunk chunk;
    csv::Block block;
    std::vector<double> by_column;
};

// Parses on all threads. `check` runs after each block, in the file's order.
Dataset read_rows(csv::Reader& reader, const std::vector<SourceColumn>& sources,
                  const Resources& resources,
                  const std::function<void(const csv::Block&)>& check,
                  const RowFormatter& format_rows = {}) {
    const Workers& workers = resources.workers;
    Dataset data;
    data.layout = reader.layout();
    const std::size_t width = data.layout.columns.size();
    data.first_source = sources.size() - width;
    data.store = std::make_unique<Store>(resources.memory_budget);
    std::vector<Buffers> buffers(workers.threads);
    std::size_t bytes = 0;
    const auto job = [&](std::size_t thread, const InTurn& in_turn) {
        Buffers& own = buffers[thread];
        csv::parse(data.layout, own.chunk, own.block);
        require_domains(data.layout, sources,
                        {own.block.values.data(), 1, width, data.first_source},
                        own.block.lines.data(), own.block.size());
        RowGroup* group = nullptr;
        in_turn([&] {
            group =
                &data.row_groups.emplace_back(RowGroup{reader.tally().rows, own.block.size()});
            reader.accept(own.block);
            check(own.block);
            if (bytes += own.chunk.text.size(); bytes <= most_text_kept) {
                group->chunk = own.chunk;
            }
            if (workers.progress) {
                workers.progress(fmt::format("reading: {} rows", reader.tally().rows));
            }
        });
        transpose(own.block, width, own.by_column);
        group->values = data.store->put(own.by_column);
        group->lines = data.store->put(own.block.lines);
        if (format_rows) {
            group->text = data.store->put(format_rows(data.layout, own.chunk, own.block));
        }
    };
    workers.stream([&](std::size_t thread) { return reader.next(buffers[thread].chunk); }, job);
    data.tally = reader.tally();
    return data;
}

[[noreturn]] void fail_unseen(const csv::Reader& reader, std::size_t column, std::size_t code,
                              const SourceColumn& source) {
    const std::string& label = reader.levels(column)[code];
    const bool was_dropped = source.dropped_labels.count(label) > 0;
    const std::string nearest =
        was_dropped ? "" : csv::nearest_name(label, source.levels.names());
    csv::fail(
        reader.layout(), reader.first_line_of(column, code), reader.layout().columns[column],
        fmt::format("{} {}, so the model has no weight for it{} With --fill, {}",
                    was_dropped ? "missing cells dropped every training row with"
                                : "no training row has",
                    csv::in_quotes(label),
                    nearest.empty() ? "." : "; did you mean " + csv::in_quotes(nearest) + "?",
                    was_dropped ? "rows with gaps are kept"
                                : "a new label counts as the average"));
}

// Extends `levels` to the labels that the reader has met since the last call.
void match_levels(const csv::Reader& reader, const SourceColumn* sources,
                  std::vector<std::vector<std::size_t>>& levels) {
    const std::vector<csv::Column>& columns = reader.layout().columns;
    levels.resize(columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const std::vector<std::string>& labels = reader.levels(column);
        const Levels& known = sources[column].levels;
        for (std::size_t code = levels[column].size(); code < labels.size(); ++code) {
            const auto level = known.find(labels[code], columns[column].notation);
            if (!level && !sources[column].filling) {
                fail_unseen(reader, column, code, sources[column]);
            }
            levels[column].push_back(level.value_or(known.names().size()));
        }
    }
}

Training read_for(const std::vector<Terms>& formulas, csv::Layout layout, csv::Input& input,
                  const Resources& resources, bool has_dot, bool fill) {
    std::vector<SourceColumn> sources = sources_of(formulas);
    sources.resize(layout.columns.size(), {"", csv::Kind::key}); // For the group.
    for (std::size_t source = 0; source < sources.size(); ++source) {
        const auto predicts_it = [&](const Terms& terms) {
            return reads(terms.variables.at(0).value, source);
        };
        layout.columns[source].keeps_gaps =
            fill && sources[source].kind != csv::Kind::key &&
            std::none_of(formulas.begin(), formulas.end(), predicts_it);
    }
    csv::Reader reader(input, layout);
    std::vector<std::size_t> level_counts(sources.size());
    Dataset data = read_rows(reader, sources, resources, [&](const csv::Block& block) {
        for (std::size_t column = 0; column < sources.size(); ++column) {
            level_counts[column] = reader.levels(column).size();
            if (auto& labels = sources[column].dropped_labels;
                !block.dropped.empty() && labels.size() < 2 * csv::max_levels) {
                labels.insert(block.labels[column].begin(), block.labels[column].end());
            }
        }
        for (const Terms& terms : formulas) {
            require_narrow(terms, level_counts);
        }
    });
    if (!fill && (has_dot || data.tally.rows < 2)) {
        require_few_gaps(layout, data.tally);
    }
    reader.finish();
    for (std::size_t column = 0; column < sources.size(); ++column) {
        sources[column].levels = Levels(reader.levels(column), layout.columns[column].notation);
    }
    match_levels(reader, sources.data(), data.levels);
    if (fill) {
        learn_fillings(data, sources);
        fill_gaps(data, sources);
    }
    // The first model must ask nothing of other tables that only its rival needs.
    std::vector<SourceColumn> own = sources_of({formulas[0]});
    for (std::size_t column = 0; column < own.size(); ++column) {
        const std::vector<Arithmetic> arithmetic = own[column].arithmetic;
        own[column] = sources[column];
        own[column].arithmetic = arithmetic;
    }
    Training training{{}, std::move(data)};
    for (const Terms& terms : formulas) {
        training.designs.push_back(design_of(terms, training.designs.empty() ? own : sources));
    }
    return training;
}

// With no header, a column is known only by its place. Only a target at the end can go unmissed.
void require_same_places(const csv::Layout& layout, const DesignMatrix& design) {
    const std::size_t width = layout.header.names.size();
    const std::size_t trained = design.table_width;
    if (!layout.header.is_in_file && width != trained &&
        !(width + 1 == trained && design.target_position == width)) {
        throw Error(fmt::format(
            "{} has no header, and its width of {} is not the training table's {}, so its "
            "columns cannot be matched; give it a header, or the same columns, with NA for "
            "what is unknown",
            layout.header.source, width, trained));
    }
}

} // namespace

Training read_training(csv::Input input, const std::vector<Formula>& formulas,
                       const Resources& resources, const std::optional<std::string>& group,
                       bool fill) {
    const bool has_dot =
        std::any_of(formulas.begin(), formulas.end(), std::mem_fn(&Formula::has_dot));
    Training training;
    with_terms(formulas, group, input, [&](const auto& terms, const csv::Layout& layout) {
        training = read_for(terms, layout, input, resources, has_dot, fill);
    });
    return training;
}

Dataset read_more(csv::Input input, const DesignMatrix& design, const Resources& resources,
                  const RowFormatter& format_rows) {
    csv::Request request;
    request.keep_incomplete = format_rows != nullptr;
    const std::size_t first = format_rows ? 1 : 0;
    for (std::size_t source = first; source < design.sources.size(); ++source) {
        const SourceColumn& column = design.sources[source];
        request.columns.push_back({column.name, column.kind, column.notation});
    }
    Dataset data;
    csv::with_layout(input, request, [&](csv::Layout layout) {
        require_same_places(layout, design);
        for (std::size_t column = 0; column < layout.columns.size(); ++column) {
            layout.columns[column].keeps_gaps =
                design.sources[first + column].filling.has_value();
        }
        csv::Reader reader(input, layout);
        std::vector<std::vector<std::size_t>> levels;
        const auto check = [&](const csv::Block&) {
            match_levels(reader, design.sources.data() + first, levels);
        };
        data = read_rows(reader, design.sources, resources, check, format_rows);
        reader.finish();
        data.levels = std::move(levels);
    });
    if (design.fills_gaps()) {
        fill_gaps(data, design.sources);
    }
    for (std::size_t column = 0; column < request.columns.size(); ++column) {
        // As the formula has it.
        data.layout.columns[column].name = request.columns[column].name;
    }
    return data;
}

} // namespace regress::fit
