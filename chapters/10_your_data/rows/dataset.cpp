#include "rows/dataset.hpp"

#include <regress/data/csv/text.hpp>

#include <fmt/core.h>

#include <numeric>

namespace regress::fit {

namespace {

// For so much of a file the text is kept, in case digits beyond a double's turn out to matter.
constexpr std::size_t most_text_kept = 4 << 20;

// What one thread works on.
struct Desk {
    csv::Chunk chunk;
    csv::Block block;
    std::vector<double> by_column;
};

void require_logs(const csv::Layout& layout, const SourceColumn* sources,
                  const csv::Block& block) {
    const std::size_t width = layout.columns.size();
    std::size_t rows = block.size(); // It shrinks to the first row with a mistake.
    std::size_t culprit = width;
    for (std::size_t column = 0; column < width; ++column) {
        for (std::size_t row = 0; sources[column].is_logged && row < rows; ++row) {
            if (block.values[row * width + column] <= 0) {
                rows = row;
                culprit = column;
            }
        }
    }
    if (culprit < width) {
        csv::fail(layout, block.lines[rows], layout.columns[culprit],
                  fmt::format("the formula takes the log of {}, but only a positive number "
                              "has one",
                              block.values[rows * width + culprit]));
    }
}

void transpose(const csv::Block& block, std::size_t width, std::vector<double>& by_column) {
    const std::size_t rows = block.size();
    by_column.resize(rows * width);
    constexpr std::size_t band = 32; // So many rows stay in the nearest cache.
    for (std::size_t top = 0; top < rows; top += band) {
        const std::size_t bottom = std::min(top + band, rows);
        for (std::size_t column = 0; column < width; ++column) {
            for (std::size_t row = top; row < bottom; ++row) {
                by_column[column * rows + row] = block.values[row * width + column];
            }
        }
    }
}

// Parses on all threads. `check` runs after each block, in the file's order.
Dataset read_rows(csv::Reader& reader, const std::vector<SourceColumn>& sources,
                  const Resources& resources, const std::function<void()>& check,
                  const Transcriber& transcribe = {}) {
    const Workers& workers = resources.workers;
    Dataset data;
    data.layout = reader.layout();
    data.first_source = sources.size() - data.layout.columns.size();
    data.store = std::make_unique<Store>(resources.memory_budget);
    std::vector<Desk> desks(workers.threads);
    std::size_t bytes = 0;
    const auto job = [&](std::size_t thread, const InTurn& in_turn) {
        Desk& desk = desks[thread];
        csv::parse(data.layout, desk.chunk, desk.block);
        require_logs(data.layout, sources.data() + data.first_source, desk.block);
        Piece* piece = nullptr;
        in_turn([&] {
            piece = &data.pieces.emplace_back(Piece{reader.tally().rows, desk.block.size()});
            reader.accept(desk.block);
            check();
            if (bytes += desk.chunk.text.size(); bytes <= most_text_kept) {
                piece->chunk = desk.chunk;
                piece->lines = desk.block.lines;
            }
            if (workers.progress) {
                workers.progress(fmt::format("reading: {} rows", reader.tally().rows));
            }
        });
        transpose(desk.block, data.layout.columns.size(), desk.by_column);
        piece->shelf = data.store->put(desk.by_column);
        if (const std::vector<std::size_t>& lines = desk.block.lines; !lines.empty()) {
            piece->first_line = lines.front();
            if (lines.back() - lines.front() >= lines.size()) {
                piece->uneven_lines =
                    data.store->put(std::vector<double>(lines.begin(), lines.end()));
            }
        }
        if (transcribe) {
            piece->text = data.store->put(transcribe(data.layout, desk.chunk, desk.block));
        }
    };
    workers.stream([&](std::size_t thread) { return reader.next(desks[thread].chunk); }, job);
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

Training read_for(const Terms& terms, csv::Input& input, const Resources& resources) {
    std::vector<SourceColumn> sources = sources_of(terms);
    csv::Reader reader(input, terms.layout);
    std::vector<std::size_t> level_counts(sources.size());
    Dataset data = read_rows(reader, sources, resources, [&] {
        for (std::size_t column = 0; column < sources.size(); ++column) {
            level_counts[column] = reader.levels(column).size();
        }
        require_narrow(terms, level_counts);
    });
    for (std::size_t column = 0; column < sources.size(); ++column) {
        sources[column].levels =
            Levels(reader.levels(column), terms.layout.columns[column].notation);
    }
    match_levels(reader, sources.data(), data.levels);
    return {design_of(terms, std::move(sources)), std::move(data)};
}

} // namespace

std::vector<Stripe> Dataset::stripes(std::size_t rows) const {
    std::vector<Stripe> all;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (all.empty() || pieces[i].first_row >= pieces[all.back().first].first_row + rows) {
            all.push_back({i, i});
        }
        ++all.back().end;
    }
    return all;
}

std::vector<double> Dataset::lines_of(const Piece& piece) const {
    std::vector<double> lines(piece.rows);
    if (piece.uneven_lines.size > 0) {
        const double* const stored = store->get(piece.uneven_lines, lines);
        return {stored, stored + piece.rows};
    }
    std::iota(lines.begin(), lines.end(), static_cast<double>(piece.first_line));
    return lines;
}

Training read_training(csv::Input input, const Formula& formula, const Resources& resources) {
    Training training;
    with_terms(formula, input,
               [&](const Terms& terms) { training = read_for(terms, input, resources); });
    return training;
}

Dataset read_more(csv::Input input, const Design& design, Purpose purpose,
                  const Resources& resources, const Transcriber& transcribe) {
    csv::Request request;
    request.keep_incomplete = purpose == Purpose::predict;
    const std::size_t first = purpose == Purpose::predict ? 1 : 0;
    for (std::size_t source = first; source < design.sources.size(); ++source) {
        const SourceColumn& column = design.sources[source];
        request.columns.push_back({column.name, column.kind, column.notation});
    }
    Dataset data;
    csv::with_layout(input, request, [&](const csv::Layout& layout) {
        csv::Reader reader(input, layout);
        std::vector<std::vector<std::size_t>> levels;
        const auto check = [&] { match_levels(reader, design.sources.data() + first, levels); };
        data = read_rows(reader, design.sources, resources, check, transcribe);
        data.levels = std::move(levels);
    });
    return data;
}

} // namespace regress::fit
