/**
The prediction is the bias plus the weight times the input. The residual is the observed value
minus the prediction. It is negative here: the point lies below the line, and its stroke in the
figure hangs down from the line.
*/
#include <exercise.hpp>

double prediction_at_400() {
    return -100 + 2.5 * 400;
}

double residual_at_208() {
    return 226 - (-100 + 2.5 * 208);
}
