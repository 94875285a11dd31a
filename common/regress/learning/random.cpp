#include <regress/learning/random.hpp>

#include <boost/random/uniform_int_distribution.hpp>

namespace regress {

std::size_t random_below(std::size_t count, Generator& generator) {
    return boost::random::uniform_int_distribution<std::size_t>(0, count - 1)(generator);
}

// Draws the rows one by one, as from a hat.
Rows shuffled(Rows rows, Generator& generator) {
    Rows drawn;
    while (!rows.empty()) {
        std::swap(rows[random_below(rows.size(), generator)], rows.back());
        drawn.push_back(rows.back());
        rows.pop_back();
    }
    return drawn;
}

Rows resample(std::size_t count, Generator& generator) {
    Rows drawn(count);
    for (std::size_t& row : drawn) {
        row = random_below(count, generator);
    }
    return drawn;
}

} // namespace regress
