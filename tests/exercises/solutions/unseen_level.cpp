/**
The training labels alone decide the columns, so a column means the same for any rows. Pooling
is what makes the last column useful: the rare species give it examples, and a newcomer borrows
what they taught. If no training species is rare, that column is all zeros in training, and the
data says nothing about its parameter. No coding can conjure up knowledge of an unseen species.
*/
#include <exercise.hpp>

using namespace regress;

Matrix pooled_indicators(const Labels& train, const Labels& asked, std::size_t fewest) {
    Labels common;
    for (const std::string& level : levels_of(train)) {
        const auto count = std::count(train.begin(), train.end(), level);
        if (static_cast<std::size_t>(count) >= fewest) {
            common.push_back(level);
        }
    }
    Matrix m(asked.size(), common.size() + 1, 0.0);
    for (std::size_t n = 0; n < asked.size(); ++n) {
        const auto place = std::find(common.begin(), common.end(), asked[n]);
        m(n, static_cast<std::size_t>(place - common.begin())) = 1;
    }
    return m;
}
