#include <build.hpp>
#include <check.hpp>

using namespace regress;
using namespace regress::check;

namespace {

struct Examples {
    Labels species;
    Labels levels;
    Vector cp;
};

// In the second, the levels are not in the order of their first examples, and one has none.
const std::vector<Examples> all{
    {{"Pidgey", "Eevee", "Pidgey"}, {"Pidgey", "Eevee"}, vector_of({2, 3, 5})},
    {{"Eevee", "Pidgey", "Eevee", "Eevee"},
     {"Pidgey", "Weedle", "Eevee"},
     vector_of({4, 2, 7, 3})}};

} // namespace

BOOST_AUTO_TEST_CASE(the_indicators) {
    for (const Examples& e : all) {
        const Features right = indicators(e.species, e.levels);
        Trial("indicators")
            .given("species", e.species)
            .given("levels", e.levels)
            .mistake(Matrix(trans(right.x)),
                     "Rows and columns are swapped: each example gets a row.")
            .mistake(Matrix(Matrix(right.x.size1(), right.x.size2(), 1.0) - right.x),
                     "The ones and zeros are swapped.")
            .mistake(ones(e.cp.size()) | right, "Leave out the column of ones: each species "
                                                "has a bias of its own.")
            .otherwise("Row n and column s hold 1 if species[n] is levels[s].")
            .expect(right, [&] { return chapter5::indicators(e.species, e.levels); });
    }
}

BOOST_AUTO_TEST_CASE(the_two_tools) {
    const Vector v = vector_of({2, 3, 10});
    for (const std::size_t degree : {1U, 2U}) {
        const Features m = polynomial("x", vector_of({4, 5, 6}), degree);
        Trial("scale_rows")
            .given("m", m)
            .given("v", v)
            .mistake(m, "Nothing has changed. Is the changed matrix the one that you return?")
            .otherwise("Every number in row n is multiplied by v[n]: index v by the row.")
            .expect(products(m, feature("v", v)), [&] { return chapter5::scale_rows(m.x, v); });
    }
    const Features left = polynomial("x", vector_of({4, 5, 6}), 1);
    for (const std::size_t degree : {1U, 3U}) {
        const Features right = powers("v", v, degree);
        Trial("side_by_side")
            .given("left", left)
            .given("right", right)
            .mistake(right | left, "The order is reversed: left comes first.")
            .otherwise("Column i of right becomes column left.size2() + i.")
            .expect(left | right, [&] { return chapter5::side_by_side(left.x, right.x); });
    }
}

BOOST_AUTO_TEST_CASE(the_lines) {
    for (const Examples& e : all) {
        const Features is = indicators(e.species, e.levels);
        const Features slopes = products(is, feature("cp", e.cp));
        Trial("species_lines")
            .given("species", e.species)
            .given("levels", e.levels)
            .given("cp", e.cp)
            .mistake(slopes, "The indicators themselves are missing, so no line has a bias.")
            .mistake(is | feature("cp", e.cp),
                     "All the species share one slope. Give each its own.")
            .mistake(slopes | is, "The biases come first, and then the slopes.")
            .mistake(products(is, polynomial("cp", e.cp, 1)),
                     "That is the right model in another order. Put all the biases first.")
            .expect(is | slopes,
                    [&] { return chapter5::species_lines(e.species, e.levels, e.cp); });
    }
}

BOOST_AUTO_TEST_CASE(the_full_model) {
    for (const Examples& e : all) {
        const Features is = indicators(e.species, e.levels);
        const Features lines = is | products(is, feature("cp", e.cp));
        const Features bends = products(is, feature("cp^2", element_prod(e.cp, e.cp)));
        std::vector<Vector> shared;
        Features right = lines | bends;
        for (int count = 0; count <= 3; ++count) {
            Trial trial("full_model");
            trial.given("species", e.species).given("levels", e.levels).given("cp", e.cp);
            for (std::size_t k = 0; k < shared.size(); ++k) {
                trial.given("shared[" + std::to_string(k) + "]", shared[k]);
            }
            trial.mistake(lines | products(is, feature("cp", e.cp)), "CP is not squared.")
                .mistake(lines | bends,
                         "The shared columns are missing. `side_by_side` returns a new matrix, "
                         "so keep it: `x = side_by_side(x, more);`.")
                .otherwise(
                    "After the lines come the indicators times CP squared, and then each "
                    "shared measurement followed at once by its square.")
                .expect(right, [&] {
                    return chapter5::full_model(e.species, e.levels, e.cp, shared);
                });
            shared.push_back(evenly_spaced(count + 2, count + 8, e.cp.size()));
            right = right | powers("v", shared.back(), 2);
        }
    }
}

// wrong: ones and zeros are swapped
// - species[n] == levels[s]
// + species[n] != levels[s]

// wrong: no line has a bias
// - side_by_side(is, scale_rows(is, cp))
// + scale_rows(is, cp)

// wrong: not squared
// - element_prod(cp, cp)
// + cp

// wrong: returns a new matrix
// - x = side_by_side(x,
// + side_by_side(x,
