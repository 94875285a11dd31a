/**
Implement: the noise floor of a table

Row $n$ of a table has the outcome `y[n]`, and `features[n]` is a string that holds all that a
model sees of it, such as "Pidgey 200". Rows with equal features need not be next to each other.
Return the table's Bayes error: the lowest mean squared error that any function of those features
could have on these rows. There is at least one row. When it works, ask yourself what it returns
if no two rows have the same features, and whether that means that there is no noise.
*/
#include <exercise.hpp>

using namespace regress;

double noise_floor(const Labels& features, const Vector& y) {
    not_written_yet();
}
