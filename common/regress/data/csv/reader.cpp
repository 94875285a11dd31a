#include <regress/data/csv/reader.hpp>

#include <regress/data/csv/records.hpp>
#include <regress/data/csv/text.hpp>
#include <regress/support/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace regress::csv {

Reader::Reader(Input& input, Layout layout)
    : input_(input), layout_(std::move(layout)), offset_(layout_.header.end),
      line_(layout_.header.next_line), levels_(layout_.columns.size()), summary_rows_(layout_) {
    tally_.missing.assign(layout_.columns.size(), 0);
}

bool Reader::next(Chunk& chunk, std::size_t size) {
    input_.read(offset_, std::min(size, layout_.end - offset_), chunk.text);
    if (offset_ + size < layout_.end) {
        chunk.text.resize(whole_records(chunk.text, layout_.header.separator).size());
        if (chunk.text.empty() && size >= max_record_bytes) {
            fail_too_long(input_.name(), line_);
        }
        if (chunk.text.empty()) { // Doubling keeps the time linear.
            return next(chunk, std::min(2 * size + 1, max_record_bytes));
        }
    }
    chunk.first_line = line_;
    line_ += count_lines(chunk.text);
    offset_ += chunk.text.size();
    return !chunk.text.empty();
}

void Reader::accept(Block& block) {
    for (std::size_t column = 0; column < layout_.columns.size(); ++column) {
        tally_.missing[column] += block.missing[column];
        renumber_labels(block, column);
    }
    tally_.rows += block.size();
    tally_.dropped += block.notes.size() - block.size();
    const double* kept = block.values.data();
    const double* dropped = block.dropped.data();
    for (const RowNote& note : block.notes) {
        const double*& row = note.is_kept ? kept : dropped;
        summary_rows_.add(row, note.line, note.caption);
        row += layout_.columns.size();
    }
}

void Reader::renumber_labels(Block& block, std::size_t column) {
    // Numbers might outnumber the words for which the first rows were judged to be labels.
    const std::vector<std::string>& labels = block.labels[column];
    if (layout_.provisional && !layout_.columns[column].exact_labels &&
        std::any_of(labels.begin(), labels.end(), is_numeral)) {
        throw Error(in_quotes(layout_.columns[column].name) + " has numbers among its labels");
    }
    // Going by rows keeps out the labels that only dropped rows have.
    std::vector<std::optional<std::size_t>> renumbered(labels.size());
    for (std::size_t row = 0; !labels.empty() && row < block.size(); ++row) {
        if (double& value = block.values[row * levels_.size() + column]; !std::isnan(value)) {
            const auto code = static_cast<std::size_t>(value);
            std::optional<std::size_t>& level = renumbered[code];
            level = level ? *level : level_of(column, labels[code], block.lines[row]);
            value = static_cast<double>(*level);
        }
    }
}

std::size_t Reader::level_of(std::size_t column, const std::string& label, std::size_t line) {
    const bool is_exact = layout_.columns[column].exact_labels;
    std::string key = is_exact ? label : folded(label);
    if (!is_exact && key.size() > 1 && key.back() == '.') {
        key.pop_back();
    }
    Levels& levels = levels_[column];
    const std::size_t level =
        levels.by_key.try_emplace(key, levels.labels.size()).first->second;
    if (level == max_levels) {
        fail(layout_, line, layout_.columns[column],
             fmt::format("with {}, the column has more than the limit of {} different labels",
                         in_quotes(label), max_levels));
    }
    if (level == levels.labels.size()) {
        levels.labels.push_back(label);
        levels.first_lines.push_back(line);
    }
    if (const std::string& first = levels.labels[level]; label != first) {
        fail(layout_, line, layout_.columns[column],
             fmt::format("{} differs from {} on line {} only in {}; spell them alike, or write "
                         "factor() around the name in a formula",
                         in_quotes(label), in_quotes(first), levels.first_lines[level],
                         folded(label) == folded(first) ? "the case or form of its letters"
                                                        : "a full stop"));
    }
    return level;
}

void Reader::finish() {
    const Header& header = layout_.header;
    if (tally_.rows == 0 && tally_.dropped == 0) {
        throw Error(fmt::format("{} has no rows below its header on line {}", header.source,
                                header.line));
    }
    if (tally_.rows == 0) {
        const auto worst = std::max_element(tally_.missing.begin(), tally_.missing.end());
        const auto column = static_cast<std::size_t>(worst - tally_.missing.begin());
        throw Error(fmt::format("{} has no complete row: column {} is missing in {} of {}",
                                header.source, in_quotes(layout_.columns[column].name), *worst,
                                tally_.dropped));
    }
    summary_rows_.finish(header.source);
}

Table read_table(Input input, const Request& request, std::size_t chunk_size) {
    Table table;
    with_layout(input, request, [&](const Layout& layout) {
        Reader reader(input, layout);
        const std::size_t columns = layout.columns.size();
        table = {layout, {}, std::vector<std::vector<double>>(columns), {}, {}};
        Chunk chunk;
        Block block;
        while (reader.next(chunk, chunk_size)) {
            parse(reader.layout(), chunk, block);
            reader.accept(block);
            for (std::size_t i = 0; i < block.values.size(); ++i) {
                table.values[i % columns].push_back(block.values[i]);
            }
            table.lines.insert(table.lines.end(), block.lines.begin(), block.lines.end());
        }
        reader.finish();
        table.tally = reader.tally();
        for (std::size_t column = 0; column < columns; ++column) {
            table.levels.push_back(reader.levels(column));
        }
    });
    return table;
}

} // namespace regress::csv
