#include "species.hpp"

using namespace regress;
using namespace regress::check;

namespace {

void result() {
    const Split data = species_data();
    const Sample& train = data.train;
    const Labels levels = levels_of(train.species);
    const Matrix x = your_full_model(train, levels);
    const Vector lambdas = powers_of_ten(0, 10, 2);
    std::vector<Predictor> models;
    std::vector<ErrorsRow> rows;
    std::size_t best = 0;
    for (std::size_t k = 0; k < lambdas.size(); ++k) {
        models.push_back(your_predictor(
            levels, chapter6::ridge(x, train.cp_new, lambdas[k], levels.size())));
        rows.push_back({fmt::format("1e{}", 2 * k), your_errors(data, models[k]),
                        errors_of(data, train_model(full_model, train, lambdas[k])),
                        printed_by_lambda.at(k)});
        best = rows[k].yours.test < rows[best].yours.test ? k : best;
    }
    show_errors("λ", data, rows);
    say("That is the lecture's last table. Your best test error is at λ = {}, where CP {} "
        "becomes:",
        rows[best].name, asked_cp);
    show_species(data, models[best], train_model(full_model, train, lambdas[best]));
    say("These answers, and the figure's curves, are for each species' average HP, height and "
        "weight. A strong Pokémon has more HP than that, and no Weedle or Caterpie in the "
        "table comes near CP {}. Far from its examples, a model can say anything.",
        asked_cp);
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
