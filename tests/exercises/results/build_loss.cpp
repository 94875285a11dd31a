#include <build.hpp>
#include <result.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void result() {
    const Sample train = lecture_pairs().train;
    const Vector biases = evenly_spaced(lecture_biases.from, lecture_biases.to, 101);
    const Vector weights = evenly_spaced(lecture_weights.from, lecture_weights.to, 301);
    const Vector theta = chapter2::grid_search(train.cp, train.cp_new, biases, weights);
    const Vector y_hat = chapter1::predict(chapter1::design(train.cp), theta);

    say("Your search has tried {} biases with {} weights each.", biases.size(), weights.size());
    show_lines({{"yours", theta}});
    say("Your line has the RMSE {:.2f}, and the book's has {:.2f}. Yours says that CP {} "
        "becomes {:.0f}.",
        chapter2::rmse(train.cp_new, y_hat),
        rmse(train.cp_new, train_model(single_line, train)(train)), asked_cp,
        chapter1::predict_one(theta[0], theta[1], asked_cp));
    const auto loss = [&, x = chapter1::design(train.cp)](double b, double w) {
        return chapter2::squared_loss(train.cp_new, chapter1::predict(x, vector_of({b, w})));
    };
    draw(Figure({"bias b", lecture_biases}, {"weight w", lecture_weights})
             .map(loss, "your loss")
             .mark({theta[0], theta[1]}, {"your line", Ink::vermilion}));
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
