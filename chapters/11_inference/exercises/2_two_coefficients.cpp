/**
Implement: do two coefficients differ?

A table gives each coefficient's standard error, but not that of the gap between two. Find the
classical standard error of coefficient `i` minus coefficient `j`. The columns are independent,
and there are more rows than columns. You may copy code from the chapter.
*/
#include <exercise.hpp>

using namespace regress;

double error_of_difference(const Features& features, const Vector& y, std::size_t i,
                           std::size_t j) {
    not_written_yet();
}
