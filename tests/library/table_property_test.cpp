// Random tables, written in random ways, come back exactly, however they are cut into chunks.
#include <regress/data/csv/reader.hpp>
#include <regress/support/error.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <numeric>
#include <random>

using namespace regress::csv;

namespace {

const Request request = {{{"x", Kind::number}, {"label", Kind::label}, {"y", Kind::number}}};

// A file, and what it says.
struct Written {
    std::string text;
    std::vector<double> x;
    std::vector<std::string> labels;
    std::vector<double> y;
    std::vector<std::size_t> lines;
    std::size_t dropped = 0;
};

class Writer {
public:
    explicit Writer(unsigned seed) : random_(seed) {}

    Written write(std::size_t rows) {
        file_.text = one_of({"", "\ufeff"});
        for (std::size_t title = random_() % 3; title > 0; --title) {
            end_line(one_of({"A title", "x, y; and more", "Exported\t2016"}));
        }
        write_row({one_of({"x", "X"}), "note", "Label", "y"});
        for (std::size_t row = 0; row < rows; ++row) {
            if (random_() % 8 == 0) {
                end_line(one_of({" ", separator_ + separator_}));
            }
            const double x = std::ldexp(std::normal_distribution<>()(random_),
                                        static_cast<int>(random_() % 200) - 100);
            const double y = static_cast<double>(random_() % 4000) / 4 - 500;
            const std::string label = one_of({"a", "b c", "d,e;f", "\"g\"", "5\" nail", "é表"});
            const bool complete = row == 0 || random_() % 6 != 0;
            if (complete) {
                file_.x.push_back(x);
                file_.labels.push_back(label);
                file_.y.push_back(y);
                file_.lines.push_back(line_);
            }
            file_.dropped += complete ? 0 : 1;
            write_row({number(x), one_of({"", "NA", "two\nlines", "\"\n\",\n", "it's"}), label,
                       complete ? number(y) : one_of({"", "NA", "?"})});
        }
        return file_;
    }

private:
    std::string one_of(const std::vector<std::string>& choices) {
        return choices[random_() % choices.size()];
    }

    std::string number(double value) {
        return boost::replace_all_copy(fmt::format("{}", value), ".", decimal_mark_);
    }

    void end_line(const std::string& line) {
        file_.text += line + one_of({"\n", "\r\n", "\r"});
        line_ += 1 + static_cast<std::size_t>(std::count(line.begin(), line.end(), '\n'));
    }

    void write_row(const std::vector<std::string>& cells) {
        std::string row;
        for (std::string cell : cells) {
            if (cell.find_first_of(separator_ + "\n") != std::string::npos || cell[0] == '"' ||
                random_() % 5 == 0) {
                cell = '"' + boost::replace_all_copy(cell, "\"", "\"\"") + '"';
            }
            row += (row.empty() ? "" : separator_) + one_of({"", "", " "});
            row += cell + one_of({"", "", " "});
        }
        end_line(row);
    }

    std::mt19937 random_;
    std::string separator_ = one_of({",", ";", "\t"});
    std::string decimal_mark_ = one_of({".", ","});
    Written file_;
    std::size_t line_ = 1;
};

} // namespace

BOOST_AUTO_TEST_CASE(a_written_table_is_read_back_exactly) {
    for (unsigned seed = 1; seed <= 300; ++seed) {
        const Written file = Writer(seed).write(1 + seed % 40);
        for (const std::size_t chunk_size : {std::size_t{seed % 97}, usual_chunk_size}) {
            BOOST_TEST_INFO_SCOPE("seed " << seed << ", chunks of " << chunk_size);
            const Table table = read_table(Input::of_text(file.text, "t"), request, chunk_size);
            std::vector<std::string> labels;
            for (const double level : table.values[1]) {
                labels.push_back(table.levels[1].at(static_cast<std::size_t>(level)));
            }
            BOOST_TEST(table.values[0] == file.x);
            BOOST_TEST(labels == file.labels);
            BOOST_TEST(table.values[2] == file.y);
            BOOST_TEST(table.lines == file.lines);
            BOOST_TEST(table.tally.dropped == file.dropped);
        }
    }
}

BOOST_AUTO_TEST_CASE(chunks_stay_small_and_parse_side_by_side) {
    const Written file = Writer(1).write(2000);
    Input input = Input::of_text(file.text, "t");
    Layout layout;
    with_layout(input, request, [&](const Layout& found) { layout = found; });
    Reader reader(input, layout);
    std::vector<std::future<Block>> blocks;
    for (Chunk chunk; reader.next(chunk, 8000);) {
        BOOST_TEST(chunk.text.size() < 8200U);
        blocks.push_back(std::async(std::launch::async, [&reader, chunk] {
            Block block;
            parse(reader.layout(), chunk, block);
            return block;
        }));
    }
    BOOST_TEST(blocks.size() > 5U);
    std::vector<std::string> labels;
    for (auto& parsed : blocks) {
        Block block = parsed.get();
        reader.accept(block);
        for (std::size_t row = 0; row < block.size(); ++row) {
            labels.push_back(
                reader.levels(1).at(static_cast<std::size_t>(block.values[3 * row + 1])));
        }
    }
    reader.finish();
    BOOST_TEST(labels == file.labels);
}

BOOST_AUTO_TEST_CASE(decimals_of_every_length_are_correctly_rounded) {
    std::mt19937 random(1);
    const auto digits = [&](std::size_t count) {
        std::string text;
        while (text.size() < count) {
            text += static_cast<char>('0' + random() % 10);
        }
        return text;
    };
    std::string text = "x\n";
    std::vector<double> expected;
    for (std::size_t n = 0; n < 5000; ++n) {
        const std::string cell = (n % 2 == 0 ? "-" : "") + digits(1 + random() % 9) +
                                 (n % 7 == 0 ? "" : "." + digits(random() % 11)) +
                                 (n % 11 == 0 ? "e-3" : "");
        expected.push_back(std::stod(cell));
        text += cell + "\n";
    }
    BOOST_TEST(read_table(Input::of_text(text, "t"), {{{"x"}}}).values[0] == expected);
}

BOOST_AUTO_TEST_CASE(a_chunk_never_ends_inside_quotes_that_look_like_rows) {
    std::string text = "x,label,y\n";
    for (int n = 0; n < 200; ++n) {
        text += "\"1\",\"a\n2,\"\"b\"\",3\n4,\",\"5\"\n";
    }
    for (std::size_t chunk_size = 400; chunk_size < 460; ++chunk_size) {
        BOOST_TEST(read_table(Input::of_text(text, "t"), request, chunk_size).values[2] ==
                   std::vector<double>(200, 5));
    }
}

// Each column is mostly of one sort of cell, and ends in another. Rows are long, so that most
// tables pass the MiB that is judged first.
BOOST_AUTO_TEST_CASE(the_order_of_the_rows_changes_no_column) {
    const std::vector<const char*> sorts = {"{}", "{},5",  "{}.500", "w{}",
                                            "NA", "{} kg", "{}B"};
    const auto verdict = [](const std::vector<std::string>& rows) {
        std::string text = "y;x;padding\n";
        for (const std::string& row : rows) {
            text += row;
        }
        try {
            const Table table =
                read_table(Input::of_text(text, "t"), {{{"y"}, {"padding"}}, true});
            const std::vector<double>& x = table.values.back();
            return !table.layout.left_out.empty() ? table.layout.left_out[0]
                   : !table.levels[2].empty()
                       ? fmt::format("{} labels", table.levels[2].size())
                       : fmt::format("numbers that sum to {}",
                                     std::accumulate(x.begin(), x.end(), 0.0));
        } catch (const regress::Error&) {
            return std::string("refused");
        }
    };
    std::mt19937 random(1);
    const std::vector<std::size_t> varieties = {3, 400, 3000};
    for (const char* most : sorts) {
        for (const char* last : sorts) {
            const std::size_t early = varieties[random() % 3];
            const std::size_t late = varieties[random() % 3];
            const std::string padding(random() % 4 == 0 ? 1 : 450, '-');
            std::vector<std::string> rows;
            for (std::size_t n = 0; n < 3000; ++n) {
                const std::string x = n < 2500 ? fmt::format(most, 1 + n * early / 2500)
                                               : fmt::format(last, 1 + n % late);
                rows.push_back(fmt::format("{},25;{};{}\n", random() % 1000, x, padding));
            }
            BOOST_TEST_INFO_SCOPE(early << " of " << most << ", then " << late << " of "
                                        << last);
            const std::string in_order = verdict(rows);
            std::reverse(rows.begin(), rows.end());
            BOOST_TEST(verdict(rows) == in_order);
            std::shuffle(rows.begin(), rows.end(), random);
            BOOST_TEST(verdict(rows) == in_order);
        }
    }
}
