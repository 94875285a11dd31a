#include "species.hpp"

#include <regress/learning/validation.hpp>

using namespace regress;
using namespace regress::check;

namespace {

struct Candidate {
    std::string name;
    std::function<Matrix(const Sample&)> yours;
    Design book;
    std::size_t biases;
    double lambda = 0;
};

std::vector<Candidate> candidates_for(const Labels& levels) {
    const auto line = [](const Sample& set) { return chapter4::polynomial(set.cp, 1); };
    const auto ratios = [=](const Sample& set) {
        return chapter5::scale_rows(chapter5::indicators(set.species, levels), set.cp);
    };
    const auto lines = [=](const Sample& set) {
        return chapter5::species_lines(set.species, levels, set.cp);
    };
    const auto full = [=](const Sample& set) { return your_full_model(set, levels); };
    std::vector<Candidate> all{{"one line", line, single_line, 1},
                               {"a ratio per species", ratios, species_ratios, 0},
                               {"a line per species", lines, species_lines, levels.size()}};
    for (int exponent = 0; exponent <= 8; exponent += 2) {
        all.push_back({phrase("the full model, λ = 1e{}", exponent), full, full_model,
                       levels.size(), std::pow(10, exponent)});
    }
    return all;
}

double books_score(const Candidate& model, const Sample& train,
                   const std::vector<Rows>& folds) {
    double loss = 0;
    for (const Rows& fold : folds) {
        const Sample held = pick(train, fold);
        const Sample kept = pick(train, all_but(fold, train.size()));
        loss += squared_loss(held.cp_new, train_model(model.book, kept, model.lambda)(held));
    }
    return std::sqrt(loss / static_cast<double>(train.size()));
}

void result() {
    const Split data = species_data();
    const Sample& train = data.train;
    const std::vector<Candidate> candidates = candidates_for(levels_of(train.species));
    // The rows are sorted by species, so dealing them in order spreads each over the folds.
    const std::vector<Rows> folds = chapter9::deal(row_numbers(train.size()), 10);

    say("Your code compares {} models by {}-fold cross-validation. The lecture chooses on the "
        "test set, so it has no numbers for this.",
        candidates.size(), folds.size());
    TextTable table{{translated("model"), "RMSE: yours", "book"}};
    Vector scores(candidates.size());
    for (std::size_t k = 0; k < candidates.size(); ++k) {
        const Candidate& model = candidates[k];
        scores[k] = chapter9::cross_validate(model.yours(train), train.cp_new, folds,
                                             model.lambda, model.biases);
        table.push_back(
            {model.name, fixed(scores[k]), fixed(books_score(model, train, folds))});
    }
    show(table);

    const Candidate& best = candidates[index_of_smallest(scores)];
    const Vector theta =
        chapter6::ridge(best.yours(train), train.cp_new, best.lambda, best.biases);
    const Predictor chosen = [&](const Sample& set) {
        return chapter1::predict(best.yours(set), theta);
    };
    say("Your folds choose {}, with {} parameters. Only now does your code look at the test "
        "set, and find the RMSE {:.1f}. By that model, CP {} becomes:",
        translated(best.name), theta.size(), your_errors(data, chosen).test, asked_cp);
    show_species(data, chosen, train_model(best.book, train, best.lambda));
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
