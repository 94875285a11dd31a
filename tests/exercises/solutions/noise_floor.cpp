/**
The best answer for a group is its mean, so the floor is the mean squared distance of each row
from its own group's mean. If every row is alone in its group, that is 0: a function can learn
the table by heart. The noise is still there, but one outcome cannot show a scatter. That is why
the chapter listed every outcome, and why one small table does not reveal its own noise.
*/
#include <exercise.hpp>

using namespace regress;

double noise_floor(const Labels& features, const Vector& y) {
    double total = 0;
    for (const std::string& group_features : levels_of(features)) {
        Rows rows;
        for (std::size_t n = 0; n < y.size(); ++n) {
            if (features[n] == group_features) {
                rows.push_back(n);
            }
        }
        const Vector group = pick(y, rows);
        total += squared_loss(group, Vector(rows.size(), mean(group)));
    }
    return total / static_cast<double>(y.size());
}
