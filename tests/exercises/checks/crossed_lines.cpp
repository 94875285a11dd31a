#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector predict_by_species(const Labels& species, const Vector& x, const Vector& y,
                          const Labels& asked, const Vector& asked_x);

namespace {

void try_on(const Labels& species, const Vector& x, const Vector& y, const Labels& asked,
            const Vector& asked_x) {
    const Labels levels = levels_of(species);
    const Features is = indicators(species, levels);
    const Vector theta = least_squares(is | products(is, feature("cp", x)), y).theta;
    // Level k's bias is read at k * stride, and its weight `gap` places later.
    const auto read = [&](const Labels& order, std::size_t stride, std::size_t gap) {
        const Matrix chosen = indicators(asked, order).x;
        const auto each_row = [&](std::size_t start) {
            return times(chosen, subslice(theta, start, static_cast<std::ptrdiff_t>(stride),
                                          order.size()));
        };
        return Vector(each_row(0) + element_prod(each_row(gap), asked_x));
    };
    const char* crossed =
        "A species has been given another's line. Which rows made the levels?";
    const char* paired =
        "The parameters are read in pairs, but the columns are not in that order.";
    Trial("predict_by_species")
        .given("species", species)
        .given("x", x)
        .given("y", y)
        .given("asked", asked)
        .given("asked_x", asked_x)
        .mistake(read(levels_of(asked), 1, levels.size()), crossed)
        .mistake(read(levels, 2, 1), paired)
        .mistake(read(levels_of(asked), 2, 1), paired)
        .otherwise("Print theta, and find each asked species' bias and weight in it.")
        .expect(read(levels, 1, levels.size()),
                [&] { return predict_by_species(species, x, y, asked, asked_x); });
}

} // namespace

BOOST_AUTO_TEST_CASE(the_same_order_then_other_orders) {
    const Labels two{"Pidgey", "Pidgey", "Weedle", "Weedle"};
    const Vector x = vector_of({10, 20, 10, 20});
    const Vector y = vector_of({30, 50, 15, 25});
    try_on(two, x, y, {"Pidgey", "Weedle"}, vector_of({30, 30}));
    try_on(two, x, y, {"Weedle", "Pidgey"}, vector_of({30, 30}));
    try_on(two, x, y, {"Weedle"}, vector_of({40}));
    Generator generator(54);
    Labels asked{"C", "E", "P", "W"};
    for (std::size_t count = 1; count <= 12; ++count) {
        const Vector targets = whole_numbers(generator, 10, 10, 200);
        std::next_permutation(asked.begin(), asked.end());
        const Labels some(asked.begin() + static_cast<std::ptrdiff_t>(count % 3), asked.end());
        try_on({"P", "W", "P", "C", "E", "W", "E", "C", "P", "W"}, evenly_spaced(10, 100, 10),
               targets, some, whole_numbers(generator, some.size(), 10, 99));
    }
}

// wrong: another's line
// - indicators(labels, levels)
// + indicators(labels, levels_of(labels))

// wrong: read in pairs
// - predict(design(asked, asked_x), theta)
// + predict(products(indicators(asked, levels), polynomial("", asked_x, 1)), theta)
