#include <check.hpp>

using namespace regress;
using namespace regress::check;

double rise_at_degree_0();
double rise_at_degree_1();
double rise_at_degree_2();

BOOST_AUTO_TEST_CASE(three_degrees) {
    const auto answer = [](std::size_t degree, double nudge, double cp) {
        const Features features = polynomial("cp", vector_of({100, 200, 300}), degree);
        const Vector theta = least_squares(features, vector_of({200, 400, 600 + nudge})).theta;
        return predict(polynomial("cp", vector_of({cp}), degree), theta)[0];
    };
    const std::vector rises{rise_at_degree_0, rise_at_degree_1, rise_at_degree_2};
    for (std::size_t degree = 0; degree < rises.size(); ++degree) {
        const auto rise_at = [&](double cp) {
            return answer(degree, 30, cp) - answer(degree, 0, cp);
        };
        Trial("rise_at_degree_" + std::to_string(degree))
            .mistake(answer(degree, 30, 400),
                     "That is the new prediction. By how much has it risen?")
            .mistake(30, "That is the nudge itself. Follow it through the fit to CP 400.")
            .mistake(rise_at(300), "That is the rise at CP 300. Carry on to CP 400.")
            .otherwise("Fit this degree to the targets 0, 0 and 30, and read it at CP 400.")
            .expect_prediction(rise_at(400), rises[degree]);
    }
}

// wrong: the nudge itself
// - 30.0 / 3;
// + 30;

// wrong: rise at CP 300
// - slope * (400 - 200)
// + slope * (300 - 200)
