/**
Stretch: rows that come in groups

Robust errors still assume that the rows are independent. Ten catches by one player may all share
that player's luck, and then they are worth fewer than ten.

HC3 is the root of the sum of the squares of $a e$, and $a e$ is how far a coefficient moves when
one row is dropped. Carry that idea over to whole groups, and return each coefficient's *clustered*
standard error. With a group for each row, you should get HC3. Each row is in one group, and the
fit can spare any one group.
*/
#include <exercise.hpp>

using namespace regress;

Vector clustered_errors(const Features& features, const Vector& y,
                        const std::vector<Rows>& groups) {
    not_written_yet();
}
