#include <build.hpp>
#include <result.hpp>

using namespace regress;
using namespace regress::check;

namespace {

void result() {
    const Split data = lecture_pairs();
    const Sample& train = data.train;
    const Matrix errors =
        chapter4::sweep(train.cp, train.cp_new, data.test.cp, data.test.cp_new, 5);
    std::vector<ErrorsRow> rows;
    std::size_t best = 0;
    for (std::size_t d = 1; d <= 5; ++d) {
        rows.push_back({std::to_string(d),
                        {errors(d, 0), errors(d, 1)},
                        errors_of(data, train_model(polynomial_design(d), train)),
                        printed_by_degree.at(d - 1)});
        best = errors(d, 1) < errors(best, 1) ? d : best;
    }
    show_errors(translated("degree"), data, rows);

    const auto curve = [&](std::size_t degree) {
        const Vector theta =
            chapter4::least_squares(chapter4::polynomial(train.cp, degree), train.cp_new);
        return [=](double cp) {
            return chapter1::predict(chapter4::polynomial(vector_of({cp}), degree), theta)[0];
        };
    };
    say("Your best test error is at degree {}, which says that CP {} becomes {:.0f}. Degree 5 "
        "says {:.0f}.",
        best, asked_cp, curve(best)(asked_cp), curve(5)(asked_cp));
    draw(examples_figure(train, 0.5, 0.5)
             .points(data.test.cp, data.test.cp_new, test_style())
             .curve(curve(best), {phrase("your degree {}", best), Ink::green})
             .curve(curve(5), Style{"your degree 5"}.dashed()));
}

} // namespace

BOOST_AUTO_TEST_CASE(on_the_pokemon) {
    play(result);
}
