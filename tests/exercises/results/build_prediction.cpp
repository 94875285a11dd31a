#include <build.hpp>
#include <result.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void result() {
    const Sample train = lecture_pairs().train;
    const auto [b, w] = printed_line;
    const Vector theta = vector_of({b, w});
    const Vector y_hat = chapter1::predict(chapter1::design(train.cp), theta);

    say("You cannot choose a line yet, so borrow the lecture's: b = {}, w = {}.", b, w);
    TextTable table{{"CP before", "you predict", "book", "it became"}};
    for (std::size_t n = 0; n < train.size(); ++n) {
        table.push_back({fixed(train.cp[n], 0), fixed(y_hat[n]),
                         fixed(printed_line(train.cp[n])), fixed(train.cp_new[n], 0)});
    }
    show(table);
    say("Your code says that CP {} becomes {:.0f}.", asked_cp,
        chapter1::predict_one(b, w, asked_cp));
    draw(examples_figure(train, 0.2, 0.1)
             .sticks(train.cp, y_hat, train.cp_new, {translated("residual"), Ink::orange})
             .curve([&](double cp) { return chapter1::predict_one(theta[0], theta[1], cp); },
                    {"your line"}));
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
