/**
Implement: a species never seen

The chapter's program refuses a species that training never saw. Another policy is to pool the
rare species into one level, "other", and to treat any newcomer as one of those.

A level is *common* if it occurs at least `fewest` times in `train`. Return a matrix of
indicators with a row for each label in `asked`. It has a column for each common level, in order
of first appearance in `train`, and always one last column for everything else, rare or unseen.

`Labels` is a `std::vector<std::string>`, and `levels_of(labels)` lists the distinct ones in
order of first appearance. `Matrix m(rows, columns, 0.0)` makes a matrix of zeros, with entries
`m(n, i)`.
*/
#include <exercise.hpp>

using namespace regress;

Matrix pooled_indicators(const Labels& train, const Labels& asked, std::size_t fewest) {
    not_written_yet();
}
