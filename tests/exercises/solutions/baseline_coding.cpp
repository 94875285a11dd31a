/**
The baseline has no columns of its own, so the shared bias and weight must be its line. Every
other level adds its own parameters to those, so they are differences from the baseline. The
predictions stay the same while the parameters change their meaning: a weight of 0 used to say
"CP does not matter for this species", and now says "CP matters just as much as for the
baseline".
*/
#include <exercise.hpp>

using namespace regress;

Vector against_baseline(const Vector& theta, std::size_t baseline) {
    const std::size_t levels = theta.size() / 2;
    std::vector<double> recoded;
    for (const std::size_t start : Rows{0, levels}) { // The biases, and then the weights.
        const double shared = theta[start + baseline];
        recoded.push_back(shared);
        for (std::size_t k = 0; k < levels; ++k) {
            if (k != baseline) {
                recoded.push_back(theta[start + k] - shared);
            }
        }
    }
    return vector_of(recoded);
}
