/**
Multiplying out gives b₂ + w₂(b₁ + w₁x) = (b₂ + w₂b₁) + (w₂w₁)x. So a chain of lines, however
long, can express nothing that one line cannot. That is why a neural network puts a bend between
its linear layers.
*/
#include <exercise.hpp>

using namespace regress;

Line both(const Line& first, const Line& second) {
    return {second.b + second.w * first.b, second.w * first.w};
}
