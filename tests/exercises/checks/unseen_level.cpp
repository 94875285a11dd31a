#include <check.hpp>

using namespace regress;
using namespace regress::check;

Matrix pooled_indicators(const Labels& train, const Labels& asked, std::size_t fewest);

namespace {

void try_on(const Labels& train, const Labels& asked, std::size_t fewest) {
    const auto coded = [&](const Labels& levels, const Labels& counted, std::size_t least) {
        Features features{Matrix(asked.size(), 0), {}};
        Vector other(asked.size(), 1.0);
        for (const std::string& level : levels) {
            if (static_cast<std::size_t>(std::count(counted.begin(), counted.end(), level)) >=
                least) {
                Vector is(asked.size());
                std::transform(asked.begin(), asked.end(), is.begin(),
                               [&](const std::string& label) { return label == level; });
                features = features | feature(level, is);
                other -= is;
            }
        }
        return features | feature("other", other);
    };
    const Labels levels = levels_of(train);
    Labels sorted = levels;
    std::sort(sorted.begin(), sorted.end());
    Trial("pooled_indicators")
        .given("train", train)
        .given("asked", asked)
        .given("fewest", fewest)
        .mistake(coded(levels, train, fewest + 1),
                 "A level that occurs exactly `fewest` times is common too.")
        .mistake(coded(levels, train, 0), "A rare level has kept a column of its own.")
        .mistake(coded(levels, asked, fewest), "Count each level in train, and not in asked.")
        .mistake(coded(sorted, train, fewest),
                 "The columns are in alphabetical order. Keep the order of first appearance.")
        .otherwise("Each row needs exactly one 1: under its level if that is common in train, "
                   "and otherwise in the last column.")
        .expect(coded(levels, train, fewest),
                [&] { return pooled_indicators(train, asked, fewest); });
}

} // namespace

BOOST_AUTO_TEST_CASE(rare_unseen_and_seeded_labels) {
    try_on({"Weedle", "Eevee", "Pidgey", "Weedle", "Pidgey", "Weedle"},
           {"Pidgey", "Eevee", "Zubat", "Weedle"}, 2);
    try_on({"Pidgey"}, {"Pidgey", "Pidgey"}, 1);
    try_on({"Pidgey"}, {"Pidgey", "Zubat"}, 2);
    Generator generator(53);
    const auto labels = [&](std::size_t count, int kinds) {
        Labels drawn;
        for (const double k : whole_numbers(generator, count, 0, kinds - 1)) {
            drawn.emplace_back(1, static_cast<char>('A' + k));
        }
        return drawn;
    };
    for (std::size_t count = 4; count < 16; ++count) {
        const Labels train = labels(count, 5);
        try_on(train, labels(6, 7), 1 + count % 3);
    }
}

// wrong: exactly `fewest` times
// - >= fewest
// + > fewest

// wrong: not in asked
// - train.begin(), train.end()
// + asked.begin(), asked.end()

// wrong: alphabetical order
// - Matrix m(
// + std::sort(common.begin(), common.end()); Matrix m(
