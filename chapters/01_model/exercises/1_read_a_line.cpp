/**
Predict: read a line

Take the line with b = −100 and w = 2.5. Work out the two numbers below on paper, and make each
function return its number. Then run `regress-model --b -100 --w 2.5`, and find both in the
figure that it draws.

Give each number to three significant digits or more.
*/
#include <exercise.hpp>

// What does the line predict for a Pokémon with CP 400?
double prediction_at_400() {
    return 0;
}

// One training example has CP 208 before evolution and 226 after. What is its residual?
double residual_at_208() {
    return 0;
}
