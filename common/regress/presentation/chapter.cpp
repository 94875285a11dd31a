#include <regress/presentation/chapter.hpp>

#include <regress/support/error.hpp>

namespace regress {

namespace {

constexpr std::size_t most_species = 50;

Usage usage_of(const Program& program) {
    const std::string name = "regress-" + program.slug;
    const std::string columns = program.columns == Columns::pairs
                                    ? "cp and cp_new"
                                    : "species, cp, hp, weight, height and cp_new";
    return {
        name,
        fmt::format("Usage: {} [OPTION]...\n{}\n\nWith no knob it plays the whole chapter. "
                    "With one or more it runs that experiment.",
                    name, program.summary),
        {{"Knobs", program.knobs},
         {"Data",
          {text_option("train", "FILE",
                       fmt::format("train on this table of at most {} rows, with the "
                                   "columns {}",
                                   fixed(static_cast<double>(program.most_rows), 0), columns)),
           text_option("test", "FILE", "test on this table, with the same columns"),
           text_option("encoding", "NAME", "the encoding of those files", "UTF-8"),
           choice_option("data", "the 75-row table, for chapters that use species", "",
                         {"real", "simulated"})}},
         {"Output", Report::output_options()}}};
}

Sample read_within_limits(const std::string& path, const Program& program,
                          const Arguments& arguments) {
    Sample sample = read_sample(path, program.columns, arguments.text("encoding"));
    const auto refuse_past = [&](std::size_t most, std::size_t count, const char* things) {
        if (count > most) {
            throw Error(fmt::format("{}: {} {} are more than the {} that this chapter takes",
                                    sample.origin, count, things, most));
        }
    };
    refuse_past(program.most_rows, sample.size(), "rows");
    refuse_past(most_species, levels_of(sample.species).size(), "species");
    return sample;
}

Source chosen_source(const Arguments& arguments) {
    if (!arguments.given("data")) {
        return default_source();
    }
    return arguments.text("data") == "real" ? Source::real : Source::simulated;
}

} // namespace

double Chapter::asked() {
    return value("asked.cp", input_to_quote(asked_cp, data.train.cp));
}

Chapter open_chapter(const Program& program, const Arguments& arguments) {
    Chapter chapter{Report(program.slug, arguments), {}, {}};
    auto& [train, test] = chapter.data;
    const bool own_train = arguments.given("train");
    const bool own_test = arguments.given("test");
    if (program.columns == Columns::pairs) {
        chapter.data = lecture_pairs();
    } else if (!own_train || !own_test) {
        const Source source = chosen_source(arguments);
        chapter.data = lecture_split(whole_table(source));
        chapter.value("data.simulated", source == Source::simulated);
        chapter.source = own_train || own_test ? std::nullopt : std::optional(source);
    }
    if (own_train) {
        train = read_within_limits(arguments.text("train"), program, arguments);
    }
    if (own_test) {
        test = read_within_limits(arguments.text("test"), program, arguments);
    }
    require_known_species(chapter.data);
    chapter.value("train.rows_dropped", train.dropped);
    chapter.value("test.rows_dropped", test.dropped);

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
