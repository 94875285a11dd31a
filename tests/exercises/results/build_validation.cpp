#include "species.hpp"

#include <regress/learning/validation.hpp>

using namespace regress;
using namespace regress::check;

namespace {

double books_score(const Sample& train, const std::vector<Rows>& folds, double lambda) {
    double loss = 0;
    for (const Rows& fold : folds) {
        const Sample held = pick(train, fold);
        const Sample kept = pick(train, all_but(fold, train.size()));
        loss += squared_loss(held.cp_new, train_model(full_model, kept, lambda)(held));
    }
    return std::sqrt(loss / static_cast<double>(train.size()));
}

void result() {
    const Split data = species_data();
    const Sample& train = data.train;
    const Labels levels = levels_of(train.species);
    const Matrix x = your_full_model(train, levels);
    // The rows are sorted by species, so dealing them in order spreads each over the folds.
    const std::vector<Rows> folds = chapter9::deal(row_numbers(train.size()), 10);
    const Vector lambdas = powers_of_ten(0, 10, 2);

    say("Your code scores the full model by {}-fold cross-validation. The lecture chooses λ on "
        "the test set, so it has no numbers for this.",
        folds.size());
    TextTable table{{"λ", "RMSE: yours", "book"}};
    Vector scores(lambdas.size());
    std::size_t best = 0;
    for (std::size_t k = 0; k < lambdas.size(); ++k) {
        scores[k] = chapter9::cross_validate(x, train.cp_new, folds, lambdas[k], levels.size());
        table.push_back({fmt::format("1e{}", 2 * k), fixed(scores[k]),
                         fixed(books_score(train, folds, lambdas[k]))});
        best = scores[k] < scores[best] ? k : best;
    }
    show(table);
    const Predictor chosen =
        your_predictor(levels, chapter6::ridge(x, train.cp_new, lambdas[best], levels.size()));
    say("It chooses λ = {}. Only now does it look at the test set, and finds the RMSE {:.1f}. "
        "By that model, CP {} becomes:",
        table[best + 1][0], your_errors(data, chosen).test, asked_cp);
    show_full_model(data, chosen, lambdas[best]);
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
