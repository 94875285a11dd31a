#include <build.hpp>
#include <result.hpp>

using namespace regress;
using namespace regress::check;

namespace {

// The squared bias and the variance, as the book finds them.
std::pair<double, double> books_parts(const std::vector<Sample>& worlds, std::size_t degree,
                                      const Sample& test, const Vector& y_star) {
    const auto count = static_cast<double>(worlds.size());
    Vector average(test.size(), 0.0);
    double error = 0;
    for (const Sample& world : worlds) {
        const Vector y_hat = train_model(polynomial_design(degree), world)(test);
        average += y_hat / count;
        error += std::pow(rmse(y_star, y_hat), 2) / count;
    }
    const double squared_bias = std::pow(rmse(y_star, average), 2);
    return {squared_bias, error - squared_bias};
}

void result() {
    Generator generator(1);
    const TrainedModel truth =
        train_model(polynomial_design(7), simulate_world(20'000, generator));
    const Sample test = simulate_world(150, generator);
    std::vector<Sample> worlds;
    std::vector<Vector> xs;
    std::vector<Vector> ys;
    while (worlds.size() < 200) {
        worlds.push_back(simulate_world(60, generator));
        xs.push_back(worlds.back().cp);
        ys.push_back(worlds.back().cp_new);
    }

    say("Here are {} simulated worlds, with {} Pokémon in each. A fit to 20,000 more stands in "
        "for the conditional mean. The lecture has no numbers for this.",
        worlds.size(), worlds[0].size());
    TextTable table{{translated("degree"), "bias²: yours", "book", "variance: yours", "book"}};
    for (std::size_t degree = 1; degree <= 4; ++degree) {
        const Matrix yours = chapter8::predictions_in_worlds(xs, ys, degree, test.cp);
        const auto [squared_bias, variance] = books_parts(worlds, degree, test, truth(test));
        table.push_back(
            {std::to_string(degree), fixed(chapter8::squared_bias(yours, truth(test)), 0),
             fixed(squared_bias, 0), fixed(chapter8::variance(yours), 0), fixed(variance, 0)});
    }
    show(table);
    const Matrix answers = chapter8::predictions_in_worlds(xs, ys, 1, vector_of({asked_cp}));
    say("Your lines say that CP {} becomes {:.0f}, give or take {:.0f} from world "
        "to world.",
        asked_cp, mean(column(answers, 0)), std::sqrt(chapter8::variance(answers)));

    const Vector cp = evenly_spaced(0, 600, 60);
    const Matrix curves = chapter8::predictions_in_worlds(xs, ys, 4, cp);
    Figure figure = cp_axes(Range{0, 600}, Range{-250, 1900});
    for (std::size_t k = 0; k < 50; ++k) {
        figure.line(cp, row(curves, k),
                    Style{k == 0 ? "your degree 4" : "", Ink::blue}.faint());
    }
    draw(figure.line(cp, predict(polynomial("cp", cp, 7), truth.theta), {"conditional mean"}));
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
