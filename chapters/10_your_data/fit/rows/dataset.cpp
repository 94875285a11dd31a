#include "rows/dataset.hpp"

#include "solver/kernels.hpp"

namespace regress::fit {

void transpose(const csv::Block& block, std::size_t width, std::vector<double>& by_column) {
    by_column.resize(block.size() * width);
    transpose<double>({block.values.data(), width}, block.size(), width, by_column.data());
}

const double* Dataset::filled(const double* values, std::size_t rows,
                              std::vector<double>& buffer) const {
    buffer.resize(fills.size() * rows);
    for (std::size_t column = 0; column < fills.size(); ++column) {
        for (std::size_t i = column * rows; i < (column + 1) * rows; ++i) {
            buffer[i] = std::isnan(values[i]) ? fills[column].value : values[i];
        }
    }
    return fills.empty() ? values : buffer.data();
}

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
        for (std::pair<double, double>& range : all) {
            auto [least, greatest] = range; // Copies, which can stay in registers.
            for (std::size_t row = 0; row < group.rows; ++row, ++value) {
                least = std::min(least, *value);
                greatest = std::max(greatest, *value);
            }
            range = {least, greatest};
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

} // namespace regress::fit
