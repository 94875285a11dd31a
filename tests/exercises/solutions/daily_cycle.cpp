/**
The mean misses by 60, 0, 60 and 0, and persistence by twice that: half a day ahead, "the same as
now" is exactly the wrong way round. Yet the reading now tells us everything, since
$\hat y = 160 - y_t$ is perfect. A poor baseline does not mean a useless feature. Nor must persistence
always get worse with the horizon: a whole day ahead, it has no error at all.
*/
#include <exercise.hpp>

double rmse_of_the_mean() {
    return std::sqrt(2.0 * 60 * 60 / 4);
}

double rmse_of_persistence() {
    return std::sqrt(2.0 * 120 * 120 / 4);
}

double weight_of_now() {
    return -1;
}
