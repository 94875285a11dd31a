/**
Implement: a kinder correction

Bonferroni multiplies all $m$ p-values by $m$. Holm's method gives the same protection against
type I errors, and finds more. Multiply the smallest p-value by $m$, the next by $m - 1$, and so on.
Then raise any result that is below that of a smaller p-value to match it, and cap them all at 1.

Return the corrected p-values in their original order.
*/
#include <exercise.hpp>

using namespace regress;

Vector holm(const Vector& p_values) {
    not_written_yet();
}
