#include "species.hpp"

using namespace regress;
using namespace regress::check;

namespace {

void result() {
    const Split data = species_data();
    const Sample& train = data.train;
    const Labels levels = levels_of(train.species);
    const Vector theta = chapter4::least_squares(
        chapter5::species_lines(train.species, levels, train.cp), train.cp_new);
    const Predictor lines = [&](const Sample& set) {
        return chapter1::predict(chapter5::species_lines(set.species, levels, set.cp), theta);
    };
    const Predictor full = your_predictor(
        levels, chapter4::least_squares(your_full_model(train, levels), train.cp_new));
    const TrainedModel book_lines = train_model(species_lines, train);

    show_errors(translated("model"), data,
                {{translated("lines"), your_errors(data, lines), errors_of(data, book_lines),
                  printed_for_lines},
                 {translated("full"), your_errors(data, full),
                  errors_of(data, train_model(full_model, train)), printed_for_full}});
    say("With a line for each species, CP {} becomes:", asked_cp);
    show_species(data, lines, book_lines);
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
