// The runner finds the text in the file `result`, and the figure in `figure.svg`.
#include "result.hpp"

#include <fstream>

namespace regress::check {

void play(void (*body)()) {
    std::cout.setstate(std::ios::failbit);
    std::cerr.setstate(std::ios::failbit);
    Trial(translated("your functions on the chapter's data")).run(body);
}

void say_text(const std::string& paragraph) {
    std::ofstream("result", std::ios::app) << paragraph << "\n\n";
}

void show(TextTable table) {
    for (std::vector<std::string>& row : table) {
        for (std::string& cell : row) {
            cell = translated(cell);
        }
    }
    std::ofstream("result", std::ios::app) << aligned(table) << '\n';
}

Split species_data() {
    const Source source = default_source();
    say_text(source == Source::real
                 ? translated("This is the real table, which the lecture uses.")
                 : translated("This table is simulated, so the lecture's numbers differ.") +
                       how_to_get_the_real_table());
    return lecture_split(whole_table(source));
}

void show_errors(const std::string& heading, const Split& data,
                 const std::vector<ErrorsRow>& rows) {
    const auto measure = [](double error, const Sample& set) {
        return fixed(error / std::sqrt(static_cast<double>(set.size())));
    };
    TextTable rmses{{heading, translated("training RMSE: yours"), translated("book"),
                     translated("test RMSE: yours"), translated("book")}};
    TextTable measures{{heading, translated("training: yours"), translated("lecture"),
                        translated("test: yours"), translated("lecture")}};
    for (const auto& [name, yours, book, printed] : rows) {
        rmses.push_back(
            {name, fixed(yours.train), fixed(book.train), fixed(yours.test), fixed(book.test)});
        measures.push_back({name, measure(yours.train, data.train), fixed(printed.train),
                            measure(yours.test, data.test), fixed(printed.test)});
    }
    show(rmses);
    say("The lecture divides each RMSE by √N. Here are yours in that measure.");
    show(measures);
}

void show_lines(const std::vector<std::pair<std::string, Vector>>& rows) {
    const Sample train = lecture_pairs().train;
    const Vector best = train_model(single_line, train).theta;
    TextTable table{{translated("line"), "b", "w"}};
    for (const auto& [name, theta] : rows) {
        table.push_back({name, fixed(theta[0], 2), fixed(theta[1], 3)});
    }
    table.push_back({translated("the book's best"), fixed(best[0], 2), fixed(best[1], 3)});
    table.push_back(
        {translated("the lecture's"), fixed(printed_line.b, 1), fixed(printed_line.w, 2)});
    show(table);
}

void show_species(const Split& data, const Predictor& yours, const Predictor& book) {
    const Labels levels = levels_of(data.train.species);
    Figure figure = cp_axes(data);
    const Vector cp = evenly_spaced(0, figure.x.range->to, 60);
    TextTable table{{translated("species"), translated("yours"), translated("book")}};
    for (std::size_t k = 0; k < levels.size(); ++k) {
        const Sample asked = typical_members(data.train, levels[k], vector_of({asked_cp}));
        table.push_back({levels[k], fixed(yours(asked)[0], 0), fixed(book(asked)[0], 0)});
        figure.line(cp, yours(typical_members(data.train, levels[k], cp)),
                    level_style(levels, k).named(""));
    }
    show(table);
    draw(by_species(figure, data.train, data.train.cp));
}

} // namespace regress::check
