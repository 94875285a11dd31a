#include <check.hpp>

using namespace regress;
using namespace regress::check;

double noise_floor(const Labels& features, const Vector& y);

namespace {

// Indicators can give each group any answer, so their least-squares fit reaches the floor.
void try_on(const Labels& features, const Vector& y) {
    const Features groups = indicators(features, levels_of(features));
    const double loss = squared_loss(y, predict(groups, least_squares(groups, y).theta));
    const auto rows = static_cast<double>(y.size());
    Trial("noise_floor")
        .given("features", features)
        .given("y", y)
        .mistake(loss, "That is the sum of the squared errors. Take their mean.")
        .mistake(std::sqrt(loss / rows), "That is the root. The floor is a squared error.")
        .mistake(loss / static_cast<double>(groups.terms.size()),
                 "That divides by the number of groups. Divide by the number of rows.")
        .mistake(squared_loss(y, Vector(y.size(), mean(y))) / rows,
                 "That gives every row one answer. Each group may have its own.")
        .otherwise("Measure each row from the mean of its own group, and let every row count "
                   "once, so that a large group counts for more than a small one.")
        .expect(loss / rows, [&] { return noise_floor(features, y); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_tables_then_seeded_ones) {
    try_on({"a", "a", "a", "b", "b"}, vector_of({1, 2, 6, 10, 14}));
    try_on({"a", "b", "a"}, vector_of({1, 50, 7}));
    try_on({"a"}, vector_of({5}));
    try_on({"a", "b", "c"}, vector_of({5, 9, 2}));
    Generator generator(8);
    for (const std::size_t rows : Rows{8, 40}) {
        Labels features;
        for (const double cp : whole_numbers(generator, rows, 10, 14)) {
            features.push_back("Pidgey " + std::to_string(static_cast<int>(cp)));
        }
        try_on(features, real_numbers(generator, rows, 10, 30));
    }
}

// wrong: number of groups
// - static_cast<double>(y.size())
// + static_cast<double>(levels_of(features).size())

// wrong: every row one answer
// - mean(group)
// + mean(y)
