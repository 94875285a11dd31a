#include "rows/dataset.hpp"

#include "rows/evaluation.hpp"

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

void transpose(const csv::Block& block, std::size_t width, std::vector<double>& by_column) {
    const std::size_t rows = block.size();
    by_column.resize(rows * width);
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            by_column[column * rows + row] = block.values[row * width + column];
        }
    }
}

// Parses on all threads. `check` runs after each block, in the file's order.
Dataset read_rows(csv::Reader& reader, const std::vector<SourceColumn>& sources,
                  const Resources& resources, const std::function<void()>& check,
                  const RowFormatter& format_rows = {}) {
    const Workers& workers = resources.workers;
    Dataset data;
    data.layout = reader.layout();
    data.first_source = sources.size() - data.layout.columns.size();
    data.store = std::make_unique<Store>(resources.memory_budget);
    std::vector<Buffers> buffers(workers.threads);
    std::size_t bytes = 0;
    const auto job = [&](std::size_t thread, const InTurn& in_turn) {
        Buffers& own = buffers[thread];
        csv::parse(data.layout, own.chunk, own.block);
        require_domains(data.layout, sources, own.block);
        RowGroup* group = nullptr;
        in_turn([&] {
            group =
                &data.row_groups.emplace_back(RowGroup{reader.tally().rows, own.block.size()});
            reader.accept(own.block);
            check();
            if (bytes += own.chunk.text.size(); bytes <= most_text_kept) {
                group->chunk = own.chunk;
            }
            if (workers.progress) {
                workers.progress(fmt::format("reading: {} rows", reader.tally().rows));
            }
        });
        transpose(own.block, data.layout.columns.size(), own.by_column);
        group->values = data.store->put(own.by_column);
        group->lines = data.store->put(own.block.lines);
        if (format_rows) {
            group->text = data.store->put(format_rows(data.layout, own.chunk, own.block));
        }
    };
    workers.stream([&](std::size_t thread) { return reader.next(buffers[thread].chunk); }, job);
    reader.finish();
    data.tally = reader.tally();
    return data;
}

[[noreturn]] void fail_unseen(const csv::Reader& reader, std::size_t column, std::size_t code,
                              const Levels& known) {
    const std::string& label = reader.levels(column)[code];
    const std::string nearest = csv::nearest_name(label, known.names());
    csv::fail(
        reader.layout(), reader.first_line_of(column, code), reader.layout().columns[column],
        fmt::format("no training row has {}, so the model has no weight for it{}",
                    csv::in_quotes(label),
                    nearest.empty() ? "" : "; did you mean " + csv::in_quotes(nearest) + "?"));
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
            if (!level) {
                fail_unseen(reader, column, code, known);
            }
            levels[column].push_back(*level);
        }
    }
}

Training read_for(const std::vector<Terms>& formulas, const csv::Layout& layout,
                  csv::Input& input, const Resources& resources) {
    std::vector<SourceColumn> sources = sources_of(formulas);
    sources.resize(layout.columns.size(), {"", csv::Kind::key}); // For the group.
    csv::Reader reader(input, layout);
    std::vector<std::size_t> level_counts(sources.size());
    Dataset data = read_rows(reader, sources, resources, [&] {
        for (std::size_t column = 0; column < sources.size(); ++column) {
            level_counts[column] = reader.levels(column).size();
        }
        for (const Terms& terms : formulas) {
            require_narrow(terms, level_counts);
        }
    });
    for (std::size_t column = 0; column < sources.size(); ++column) {
        sources[column].levels = Levels(reader.levels(column), layout.columns[column].notation);
    }
    match_levels(reader, sources.data(), data.levels);
    // The first model must ask nothing of other tables that only its rival needs.
    std::vector<SourceColumn> own = sources_of({formulas[0]});
    for (std::size_t column = 0; column < own.size(); ++column) {
        own[column].levels = sources[column].levels;
    }
    Training training{{}, std::move(data)};
    for (const Terms& terms : formulas) {
        training.designs.push_back(design_of(terms, training.designs.empty() ? own : sources));
    }
    return training;
}

// With no header, a column is known only by its place. Only a target at the end can go unmissed.
void require_same_places(const csv::Layout& layout, const Design& design) {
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

std::size_t Dataset::line_of(std::size_t row) const {
    const RowGroup& group = *std::partition_point(
        row_groups.begin(), row_groups.end(),
        [row](const RowGroup& each) { return each.first_row + each.rows <= row; });
    std::vector<std::size_t> buffer;
    return store->get(group.lines, buffer)[row - group.first_row];
}

std::vector<std::pair<double, double>> Dataset::ranges() const {
    std::vector<std::pair<double, double>> all(layout.columns.size(), {HUGE_VAL, -HUGE_VAL});
    std::vector<double> buffer;
    for (const RowGroup& group : row_groups) {
        const double* value = store->get(group.values, buffer);
        for (auto& [least, greatest] : all) {
            for (std::size_t row = 0; row < group.rows; ++row, ++value) {
                least = std::min(least, *value);
                greatest = std::max(greatest, *value);
            }
        }
    }
    return all;
}

std::vector<Partition> Dataset::partitions(std::size_t rows) const {
    std::vector<Partition> all;
    for (std::size_t i = 0; i < row_groups.size(); ++i) {
        if (all.empty() ||
            row_groups[i].first_row >= row_groups[all.back().first].first_row + rows) {
            all.push_back({i, i});
        }
        ++all.back().end;
    }
    return all;
}

void for_each_record(const csv::Layout& layout, const csv::Chunk& chunk,
                     const std::size_t* lines, std::size_t rows,
                     const std::function<void(std::size_t, std::vector<csv::Cell>&)>& visit) {
    csv::Scanner scanner(chunk.text, layout.header.separator, chunk.first_line);
    std::vector<csv::Cell> cells;
    for (std::size_t row = 0; row < rows; ++row) {
        while (scanner.line < lines[row]) {
            scanner.record(cells); // It was blank, or dropped.
        }
        scanner.record(cells);
        visit(row, cells);
    }
}

Training read_training(csv::Input input, const std::vector<Formula>& formulas,
                       const Resources& resources, const std::optional<std::string>& group) {
    Training training;
    with_terms(formulas, group, input, [&](const auto& terms, const csv::Layout& layout) {
        training = read_for(terms, layout, input, resources);
    });
    return training;
}

Dataset read_more(csv::Input input, const Design& design, const Resources& resources,
                  const RowFormatter& format_rows) {
    csv::Request request;
    request.keep_incomplete = format_rows != nullptr;
    const std::size_t first = format_rows ? 1 : 0;
    for (std::size_t source = first; source < design.sources.size(); ++source) {
        const SourceColumn& column = design.sources[source];
        request.columns.push_back({column.name, column.kind, column.notation});
    }
    Dataset data;
    csv::with_layout(input, request, [&](const csv::Layout& layout) {
        require_same_places(layout, design);
        csv::Reader reader(input, layout);
        std::vector<std::vector<std::size_t>> levels;
        const auto check = [&] { match_levels(reader, design.sources.data() + first, levels); };
        data = read_rows(reader, design.sources, resources, check, format_rows);
        data.levels = std::move(levels);
    });
    for (std::size_t column = 0; column < request.columns.size(); ++column) {
        data.layout.columns[column].name =
            request.columns[column].name; // As the formula has it.
    }
    return data;
}

} // namespace regress::fit
