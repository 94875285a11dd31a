/**
Implement: shrink towards a guess

Ridge pulls each weight towards zero, but we often know better. With only a few Eevees, "about
the same slope as the others" is a wiser guess than "CP does not matter". Return the parameters
that minimise

$$ \sum (y - \hat y)^2 + \lambda \sum (w_i - g_i)^2, $$

where $g_i$ is `guess[i]`, and $\lambda$ is at least 0. The guess has an element for each
column, but the biases go free, so their guesses must have no effect. There is only one minimum.

Column `i` is a weight's if `features.terms[i].role == Role::weight`. You may call
`least_squares(features, y, lambda).theta`, which is ordinary ridge, and
`predict(features, theta)`.
*/
#include <exercise.hpp>

using namespace regress;

Vector ridge_towards(const Features& features, const Vector& y, const Vector& guess,
                     double lambda) {
    not_written_yet();
}
