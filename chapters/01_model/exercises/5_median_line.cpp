/**
Stretch: let the pairs vote

The lines through two examples disagreed wildly, but most of them were sensible. Let them vote.
The *median* of some numbers is the middle one once they are sorted, or the average of the two
middle ones if their count is even. Return the line whose

- weight is the median of the slopes between all pairs of examples with different inputs, and
- bias is the median of y − w x over all the examples, with that weight.

At least two inputs differ, but some may be equal. `std::sort` sorts a `std::vector<double>`.
*/
#include <exercise.hpp>

using namespace regress;

Line median_line(const Vector& x, const Vector& y) {
    not_written_yet();
}
