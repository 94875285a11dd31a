#include <regress/presentation/chapter.hpp>

#include <regress/support/error.hpp>

namespace regress {

namespace {

constexpr std::size_t most_species = 50;

Usage usage_of(const Program& program) {
    const std::string name = "regress-" + program.slug;
    const std::string train = fmt::format(
        "train on this table of at most {} rows, with the columns {} and cp_new",
        with_thousands(std::to_string(program.most_rows)),
        program.columns == Columns::pairs ? "cp" : "species, cp, hp, weight, height");
    const std::vector<Option> data{
        text_option("train", "FILE", train),
        text_option("test", "FILE", "test on this table, with the same columns"),
        text_option("encoding", "NAME", "the encoding of those files", "UTF-8"),
        choice_option("data", "the 75-row table, for chapters that use species", "",
                      {"real", "simulated"})};
    return {name,
            fmt::format("Usage: {} [OPTION]...\n{}\n\nWith no knob it plays the whole chapter. "
                        "With one or more it runs that experiment.",
                        name, program.summary),
            {{"Knobs", program.knobs}, {"Data", data}, {"Output", Report::output_options()}}};
}

void refuse_past(std::size_t most, std::size_t count, const char* things,
                 const Sample& sample) {
    if (count > most) {
        throw Error(fmt::format("{}: {} {} are more than the {} that this chapter takes",
                                sample.origin, count, things, most));
    }
}

// The reader's file for this set, if they named one.
std::optional<Sample> own_sample(const Program& program, const Arguments& arguments,
                                 const std::string& set, Columns columns) {
    if (!arguments.given(set)) {
        return std::nullopt;
    }
    Sample sample = read_sample(arguments.text(set), columns, arguments.text("encoding"));
    refuse_past(program.most_rows, sample.size(), "rows", sample);
    refuse_past(most_species, levels_of(sample.species).size(), "species", sample);
    return sample;
}

Source chosen_source(const Arguments& arguments) {
    const Source named = arguments.text("data") == "real" ? Source::real : Source::simulated;
    return arguments.given("data") ? named : default_source();
}

} // namespace

double Chapter::asked() {
    return value("asked.cp", input_to_quote(asked_cp, data.train.cp));
}

Chapter open_chapter(const Program& program, const Arguments& arguments) {
    Chapter chapter{Report(program.slug, arguments), {}, {}};
    const auto own_train = own_sample(program, arguments, "train", program.columns);
    Columns columns = program.columns;
    if (columns == Columns::offered) {
        columns = own_train && own_train->species.empty() ? Columns::pairs : Columns::all;
    }
    const auto own_test = own_sample(program, arguments, "test", columns);
    if (columns == Columns::pairs) {
        chapter.data = lecture_pairs();
    } else if (!own_train || !own_test) {
        const Source source = chosen_source(arguments);
        chapter.data = lecture_split(whole_table(source));
        chapter.value("data.simulated", source == Source::simulated);
        chapter.source = own_train || own_test ? std::nullopt : std::optional(source);
    }
    auto& [train, test] = chapter.data;
    train = own_train.value_or(train);
    test = own_test.value_or(test);
    chapter.value("train.rows_dropped", train.dropped);
    chapter.value("test.rows_dropped", test.dropped);
    require_known_species(chapter.data);
    chapter.say("Data: {} training rows {}and {} test rows from {}.",
                chapter.value("train.rows", train.size()),
                train.origin == test.origin ? "" : "from " + train.origin + ", ",
                chapter.value("test.rows", test.size()), test.origin);
    return chapter;
}

int run_chapter(int argc, const char* const* argv, const Program& program) {
    return run_program(argc, argv, usage_of(program), [&](const Arguments& arguments) {
        Chapter chapter = open_chapter(program, arguments);
        const bool turned =
            std::any_of(program.knobs.begin(), program.knobs.end(),
                        [&](const Option& o) { return arguments.given(o.name); });
        (turned ? program.experiment : program.play)(chapter);
        chapter.publish();
    });
}

} // namespace regress
