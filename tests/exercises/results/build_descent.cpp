#include <build.hpp>
#include <result.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void result() {
    const Sample train = lecture_pairs().train;
    const Matrix x = chapter1::design(train.cp);
    const Vector start = vector_of({-120, -4});
    const Rows steps{0, 1, 2, 5, 10, 30, 100, 1000, 10'000, 100'000};
    const double plain_rate = 1e-6;
    Matrix path(steps.size(), 2);
    for (std::size_t k = 0; k < steps.size(); ++k) {
        row(path, k) = chapter3::adagrad(x, train.cp_new, start, 1, steps[k]);
    }
    const Vector end = row(path, steps.size() - 1);

    say("This is the lecture's demonstration: {} steps from b = {}, w = {}. Plain descent has "
        "the rate {}, and AdaGrad has 1.",
        fixed(static_cast<double>(steps.back()), 0), start[0], start[1], plain_rate);
    show_lines({{"your plain descent",
                 chapter3::descend(x, train.cp_new, start, plain_rate, steps.back())},
                {"your AdaGrad", end}});
    say("The line that your AdaGrad found says that CP {} becomes {:.0f}.", asked_cp,
        chapter1::predict_one(end[0], end[1], asked_cp));
    draw(loss_map(train.cp, train.cp_new, lecture_biases, lecture_weights)
             .joined_points(column(path, 0), column(path, 1), {"your AdaGrad", Ink::vermilion})
             .mark({printed_line.b, printed_line.w},
                   {translated("optimum"), Ink::black, Marker::cross}));
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
