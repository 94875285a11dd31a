#include "loops.hpp"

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
    {{"Pidgey", "Eevee", "Pidgey"}, {"Pidgey", "Eevee"}, vector_of({4, 3, 5})},
    {{"Eevee", "Pidgey", "Eevee", "Eevee"},
     {"Pidgey", "Weedle", "Eevee"},
     vector_of({4, 2, 7, 3})}};

Features twice(const Features& x) {
    return x | x; // NOLINT(misc-redundant-expression): this | joins columns.
}

void try_indicators(const Labels& species, const Labels& levels) {
    const Matrix right = indicators(species, levels).x;
    const auto with = [&](const std::function<double(std::size_t, std::size_t)>& f) {
        return tabulated(species.size(), levels.size(), f);
    };
    Labels sorted = levels;
    std::sort(sorted.begin(), sorted.end());
    const char* own_order =
        "The columns are not those of `levels`. Keep all of them, in the order given.";
    const char* numbered = "A match holds the level's number. It should hold 1.";
    Trial trial("indicators");
    trial.given("species", species).given("levels", levels);
    add_missed_edges(trial, right, 0 * right);
    if (species.size() == levels.size()) {
        const char* one_index =
            "Both lists are read with one index. Compare species[n] with levels[s].";
        trial.mistake(with([&](auto n, auto) { return right(n, n); }), one_index)
            .mistake(with([&](auto, auto s) { return right(s, s); }), one_index);
    }
    trial
        .mistake(Matrix(trans(right)), "Rows and columns are swapped: each example gets a row.")
        .mistake(with([&](auto n, auto s) { return 1 - right(n, s); }),
                 "The ones and zeros are swapped.")
        .mistake(with([&](auto n, auto s) { return right(n, s) * static_cast<double>(s); }),
                 numbered)
        .mistake(with([&](auto n, auto s) { return right(n, s) * static_cast<double>(s + 1); }),
                 numbered)
        .mistake(
            with([](auto, auto) { return 1; }),
            "Every element is 1." +
                to_check("Start the matrix at 0, and set a 1 only where the names are equal."))
        .mistake(indicators(species, levels_of(species)), own_order)
        .mistake(indicators(species, sorted), own_order)
        .mistake(ones(species.size()) | indicators(species, levels),
                 "Leave out the column of ones: each species has a bias of its own.")
        .otherwise("Row n and column s hold 1 if species[n] is levels[s].")
        .expect(right, [&] { return chapter5::indicators(species, levels); });
}

void try_scale_rows(const Matrix& m, const Vector& v) {
    const auto with = [&](const std::function<double(std::size_t, std::size_t)>& f) {
        return tabulated(m.size1(), m.size2(), f);
    };
    const Matrix right = with([&](auto n, auto i) { return m(n, i) * v[n]; });
    const char* part = "Only one element of each row is multiplied. Loop over all its columns.";
    Trial trial("scale_rows");
    trial.given("m", m).given("v", v);
    add_missed_edges(trial, right, m);
    if (m.size2() <= v.size()) {
        trial.mistake(with([&](auto n, auto i) { return m(n, i) * v[i]; }),
                      "That scales the columns. Index v by the row: m(n, i) goes with v[n].");
    }
    trial
        .mistake(m, "Nothing has changed." +
                        to_check("Is the changed matrix the one that you return?"))
        .mistake(with([&](auto n, auto) { return v[n]; }),
                 "Each row is replaced by v[n]. Multiply what it held, with *=.")
        .mistake(with([&](auto n, auto i) { return m(n, i) + v[n]; }),
                 "That adds v[n] to the row. Multiply by it.")
        .mistake(with([&](auto n, auto i) { return i == 0 ? right(n, i) : m(n, i); }), part)
        .mistake(with([&](auto n, auto i) { return i == n ? right(n, i) : m(n, i); }), part)
        .mistake(with([&](auto n, auto i) { return i < m.size1() ? right(n, i) : m(n, i); }),
                 "The loop over the columns stops at m.size1(), which counts the rows. The "
                 "columns number m.size2().")
        .otherwise("Every number in row n is multiplied by v[n].")
        .expect(right, [&] { return chapter5::scale_rows(m, v); });
}

void try_side_by_side(const Features& left, const Features& right) {
    const std::size_t width = left.x.size2();
    const Matrix both = (left | right).x;
    const auto right_from = [&](std::size_t start) {
        return tabulated(both.size1(), both.size2(), [&](std::size_t n, std::size_t i) {
            if (i >= start && i - start < right.x.size2()) {
                return right.x(n, i - start);
            }
            return i < width ? left.x(n, i) : 0;
        });
    };
    const char* misplaced = "The columns of right start in the wrong place. Its column i "
                            "becomes column left.size2() + i.";
    Trial trial("side_by_side");
    trial.given("left", left).given("right", right);
    add_missed_edges(trial, both, 0 * both);
    trial.mistake(right | left, "The order is reversed: left comes first.")
        .mistake(twice(left), "Both halves come from left. Copy the second from right.")
        .mistake(
            right_from(0),
            "The columns of right overwrite those of left. Move them along by left.size2().")
        .mistake(right_from(width - 1), misplaced)
        .mistake(right_from(right.x.size2()), misplaced)
        .mistake(right_from(both.size1()), misplaced)
        .mistake(right_from(both.size2()), "The columns of right are never copied.")
        .otherwise("The result has left's rows, and as many columns as both together. Column i "
                   "of right becomes column left.size2() + i.")
        .expect(both, [&] { return chapter5::side_by_side(left.x, right.x); });
}

void try_full_model(const Examples& e, std::size_t count) {
    const Features is = indicators(e.species, e.levels);
    const auto per_species = [&](double power) {
        return products(
            is, feature("cp", each(e.cp, [&](double cp) { return std::pow(cp, power); })));
    };
    const Features lines = is | per_species(1);
    const Features curves = lines | per_species(2);
    const Features squares = feature("cp^2", element_prod(e.cp, e.cp));

    Trial trial("full_model");
    trial.given("species", e.species).given("levels", e.levels).given("cp", e.cp);
    std::vector<Vector> shared;
    for (std::size_t k = 0; k < count; ++k) {
        shared.push_back(e.cp + Vector(e.cp.size(), static_cast<double>(k + 2)));
        trial.given("shared[" + std::to_string(k) + "]", shared[k]);
    }
    // The columns of `x`, and then those that `columns_of` makes of each measurement.
    const auto then = [&](Features x,
                          const std::function<Features(const Vector&)>& columns_of) {
        for (const Vector& v : shared) {
            x = x | columns_of(v);
        }
        return x;
    };
    const auto plain = [](const Vector& v) { return feature("v", v); };
    const auto square = [](const Vector& v) { return feature("v^2", element_prod(v, v)); };
    const auto pair = [&](const Vector& v) { return plain(v) | square(v); };
    const char* unsquared = "A shared measurement's second column is not its square.";
    const char* order = "The shared columns are in another order. Follow each measurement at "
                        "once with its square.";
    const char* too_high =
        "The power of CP is too high. Multiply the plain indicators by CP squared.";
    if (count > 0) {
        trial
            .mistake(curves, "The shared columns are missing." +
                                 to_check("`side_by_side` returns a new matrix, so keep it: `x "
                                          "= side_by_side(x, more);`."))
            .mistake(
                curves | pair(shared.back()),
                "Only the last shared measurement is there. Add each to the matrix so far.")
            .mistake(curves | pair(shared.front()),
                     "Only the first shared measurement is there. Loop over them all.")
            .mistake(then(curves, plain), "The squares of the shared measurements are missing.")
            .mistake(then(curves, square), "Only the squares of the shared measurements are "
                                           "there. Put each measurement before its square.")
            .mistake(then(curves, [&](auto& v) { return plain(v) | plain(v); }), unsquared)
            .mistake(then(curves, [&](auto& v) { return plain(v) | plain(2 * v); }), unsquared)
            .mistake(then(curves, [&](auto& v) { return square(v) | plain(v); }), order)
            .mistake(then(then(curves, plain), square), order)
            .mistake(then(lines, pair) | per_species(2),
                     "The shared columns come too soon. The indicators times CP squared go "
                     "before them.")
            .mistake(
                then(curves,
                     [&](auto& v) { return products(is, plain(v)) | products(is, square(v)); }),
                "Each species has its own copy of the shared columns. Do not multiply those by "
                "the indicators.");
    }
    trial.mistake(then(lines | per_species(1), pair), "CP is not squared.")
        .mistake(then(lines | products(is, feature("cp", 2 * e.cp)), pair),
                 "CP is doubled. To square it, multiply it by itself.")
        .mistake(then(lines | per_species(3), pair), too_high)
        .mistake(then(lines | per_species(4), pair), too_high)
        .mistake(then(lines, pair), "The indicators times CP squared are missing.")
        .mistake(
            then(lines | squares, pair),
            "All the species share one column of CP squared. Multiply each indicator by it.")
        .mistake(then(lines | is | per_species(2), pair),
                 "The indicators are there twice. After the lines, add only the indicators "
                 "times CP squared.")
        .mistake(then(is | per_species(2), pair),
                 "The indicators times CP are missing. Start from `species_lines`.")
        .otherwise("After the lines come the indicators times CP squared, and then each shared "
                   "measurement followed at once by its square.")
        .expect(then(curves, pair),
                [&] { return chapter5::full_model(e.species, e.levels, e.cp, shared); });
}

} // namespace

// Square matrices come first. There swapped indices give an answer to recognise, and not a crash.
BOOST_AUTO_TEST_CASE(the_indicators) {
    try_indicators({"Eevee", "Pidgey", "Pidgey", "Eevee"},
                   {"Pidgey", "Weedle", "Caterpie", "Eevee"});
    for (const Examples& e : all) {
        try_indicators(e.species, e.levels);
    }
}

BOOST_AUTO_TEST_CASE(the_two_tools) {
    const Vector v = vector_of({2, 3, 10});
    for (const std::size_t degree : {2U, 4U, 1U}) {
        try_scale_rows(polynomial("x", vector_of({4, 5, 6}), degree).x, v);
    }
    for (const auto& [left, right] : {std::pair{3U, 3U}, {3U, 1U}, {2U, 3U}}) {
        try_side_by_side(polynomial("x", vector_of({4, 5, 6}), left - 1),
                         powers("v", v, right));
    }
}

BOOST_AUTO_TEST_CASE(the_lines) {
    for (const Examples& e : all) {
        const Features is = indicators(e.species, e.levels);
        const Features slopes = products(is, feature("cp", e.cp));
        const Features one = ones(e.cp.size());
        const char* no_bias = "The indicators themselves are missing, so no line has a bias.";
        const char* has_ones =
            "Leave out the column of ones: each species' indicator gives it a bias of its own.";
        Trial("species_lines")
            .given("species", e.species)
            .given("levels", e.levels)
            .given("cp", e.cp)
            .mistake(slopes, no_bias)
            .mistake(
                twice(slopes),
                "Both halves are multiplied by CP. Keep the plain indicators for the first.")
            .mistake(is, "The indicators times CP are missing, so no line has a slope.")
            .mistake(
                twice(is),
                "The second half is not multiplied by CP." +
                    to_check("`scale_rows` changes a copy, so use the matrix that it returns."))
            .mistake(one | slopes, has_ones)
            .mistake(one | is | slopes, has_ones)
            .mistake(is | feature("cp", e.cp),
                     "All the species share one slope. Give each its own.")
            .mistake(slopes | is, "The biases come first, and then the slopes.")
            .mistake(products(is, polynomial("cp", e.cp, 1)),
                     "That is the right model in another order. Put all the biases first.")
            .otherwise("Put the indicators beside a copy of them whose rows are scaled by CP.")
            .expect(is | slopes,
                    [&] { return chapter5::species_lines(e.species, e.levels, e.cp); });
    }
}

BOOST_AUTO_TEST_CASE(the_full_model) {
    for (const Examples& e : all) {
        for (const std::size_t count : {0U, 2U, 1U, 3U}) {
            try_full_model(e, count);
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

// wrong: A match holds the level's number
// - ? 1 : 0
// + ? s : 0

// wrong: That scales the columns
// - row(m, n) *= v[n];
// + for (std::size_t i = 0; i < m.size2(); ++i) m(n, i) *= v[i];

// wrong: Each row is replaced by v[n]
// - row(m, n) *= v[n];
// + row(m, n) = Vector(m.size2(), v[n]);

// wrong: The columns of right overwrite those of left
// - left.size2() + i)
// + i)

// wrong: The columns of right start in the wrong place
// - left.size2() + i)
// + right.size2() + i)

// wrong: The shared columns are in another order
// - (first, scale_rows(first, v))
// + (scale_rows(first, v), first)

// wrong: Only the last shared measurement is there
// - x = side_by_side(x, side
// + x = side_by_side(side_by_side(species_lines(species, levels, cp), bends), side

// wrong: Each species has its own copy of the shared columns
// - Matrix(v.size(), 1, 1.0)
// + indicators(species, levels)

// wrong: Both lists are read with one index
// - levels[s]
// + levels[n]

// wrong: Every element is 1
// - ? 1 : 0
// + ? 1 : 1

// wrong: The columns are not those of `levels`
// - Matrix m(species.size()
// + Labels sorted = levels; std::sort(sorted.begin(), sorted.end()); Matrix m(species.size()
// - levels[s]
// + sorted[s]

// wrong: That adds v[n] to the row
// - *= v[n]
// + += Vector(m.size2(), v[n])

// wrong: Only one element of each row is multiplied
// - row(m, n) *=
// + m(n, 0) *=

// wrong: The loop over the columns stops at m.size1(), which counts the rows
// - row(m, n) *= v[n];
// + for (std::size_t i = 0; i < m.size1(); ++i) { m(n, i) *= v[n]; }

// wrong: Both halves come from left
// - column(right, i)
// + column(left, i)

// wrong: The columns of right are never copied
// - column(both, left.size2() + i) = column(right, i);

// wrong: Both halves are multiplied by CP
// - (is, scale_rows(is, cp))
// + (scale_rows(is, cp), scale_rows(is, cp))

// wrong: The indicators times CP are missing, so no line has a slope
// - side_by_side(is, scale_rows(is, cp))
// + is

// wrong: The second half is not multiplied by CP
// - scale_rows(is, cp)
// + is

// wrong: Only the first shared measurement is there
// - scale_rows(first, v)));
// + scale_rows(first, v))); break;

// wrong: The squares of the shared measurements are missing
// - side_by_side(first, scale_rows(first, v))
// + first

// wrong: Only the squares of the shared measurements are there
// - side_by_side(first, scale_rows(first, v))
// + scale_rows(first, v)

// wrong: A shared measurement's second column is not its square
// - scale_rows(first, v)
// + first

// wrong: The shared columns come too soon
// - side_by_side(species_lines(species, levels, cp), bends)
// + species_lines(species, levels, cp)
// - return x;
// + return side_by_side(x, bends);

// wrong: CP is doubled
// - element_prod(cp, cp)
// + 2 * cp

// wrong: The power of CP is too high
// - scale_rows(indicators(species, levels),
// + scale_rows(scale_rows(indicators(species, levels), cp),

// wrong: The indicators times CP squared are missing
// - side_by_side(species_lines(species, levels, cp), bends)
// + species_lines(species, levels, cp)

// wrong: All the species share one column of CP squared
// - scale_rows(indicators(species, levels),
// + scale_rows(Matrix(cp.size(), 1, 1.0),

// wrong: The indicators are there twice
// - scale_rows(indicators(species, levels),
// + species_lines(species, levels,

// wrong: The indicators times CP are missing
// - side_by_side(species_lines(species, levels, cp),
// + side_by_side(indicators(species, levels),
