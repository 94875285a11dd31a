#include <check.hpp>

using namespace regress;
using namespace regress::check;

int with_parabolas();
int with_slopes_alone();
int without_intercept();

BOOST_AUTO_TEST_CASE(three_formulas) {
    const Sample table = whole_table(Source::simulated);
    const Features species = indicators(table.species, levels_of(table.species));
    const Features line = polynomial("cp", table.cp, 1);
    const Features hp = polynomial("hp", table.hp, 1);
    const auto rank = [&](const Features& x) { return least_squares(x, table.cp_new).rank; };

    const std::size_t parabolas = rank(products(species, polynomial("cp", table.cp, 2)));
    Trial("with_parabolas")
        .mistake(parabolas - 1, "Count the intercept too.")
        .mistake(parabolas + 3, "That gives the baseline species columns of its own as well.")
        .mistake(6, "That is species + poly(cp, 2). The * adds their products.")
        .otherwise("How many numbers does one parabola take?")
        .expect_prediction(parabolas, with_parabolas);
    const std::size_t slopes = rank(hp | products(species, feature("cp", table.cp)));
    Trial("with_slopes_alone")
        .mistake(slopes - 1,
                 "One is missing: the intercept, or the slope of the first species.")
        .mistake(slopes + 3, "That is species*cp + hp. A colon makes only the products.")
        .otherwise("What do the species share, and what does each have to itself?")
        .expect_prediction(slopes, with_slopes_alone);
    const std::size_t all = rank(products(species, products(line, hp)));
    Trial("without_intercept")
        .mistake(all - 1, "With no intercept, the baseline needs an indicator of its own.")
        .mistake(all - 4, "The product cp:hp is there too, for each species.")
        .otherwise("Count the columns of cp*hp for one species first.")
        .expect_prediction(all, without_intercept);
}

// wrong: adds their products
// - 4 * 3
// + 4 + 2

// wrong: slope of the first species
// - 1 + 4 + 1
// + 1 + 3 + 1

// wrong: indicator of its own
// - 4 * 2 * 2
// + 15
