// What the runner weaves into a copy of a failing answer, to watch it run. See runner/tracing.hpp.
#pragma once

#include <cmath>
#include <type_traits>
#include <utility>

namespace exercise_trace {

// Records that the answer has reached this line. Returns false, to suit a condition.
bool reached(int line);

// Records that a division of whole numbers on this line has a remainder.
void lost_fraction(int line);

// `a * Exactly{line} / b` is `a / b`, but keeps the fraction if both are whole numbers.
struct Exactly {
    int line;
};

struct WholeDividend {
    double value;
    int line;
};

template <class Dividend>
decltype(auto) operator*(Dividend&& a, Exactly at) {
    if constexpr (std::is_integral_v<std::decay_t<Dividend>>) {
        return WholeDividend{static_cast<double>(a), at.line};
    } else {
        return std::forward<Dividend>(a);
    }
}

template <class Divisor>
double operator/(WholeDividend a, Divisor b) {
    const double quotient = a.value / static_cast<double>(b);
    if (std::is_integral_v<Divisor> && quotient != std::trunc(quotient)) {
        lost_fraction(a.line);
    }
    return quotient;
}

} // namespace exercise_trace
