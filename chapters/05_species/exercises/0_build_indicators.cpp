/**
Build it: indicators

Your solver from chapter 4 fits any design matrix, so a new model is only a new matrix. Make those
of this chapter. `Labels` is a `std::vector<std::string>`, and `levels` lists the different species.
*/
#include <build.hpp>

namespace chapter5 {

// A row for each example and a column for each level: 1 where the example is of that species,
// and 0 elsewhere.
Matrix indicators(const Labels& species, const Labels& levels) {
    not_written_yet();
}

// The matrix with each row n multiplied by v[n].
Matrix scale_rows(Matrix m, const Vector& v) {
    not_written_yet();
}

// The columns of left, and then those of right.
Matrix side_by_side(const Matrix& left, const Matrix& right) {
    not_written_yet();
}

// A line for each species: all the indicators, and then each indicator times CP.
Matrix species_lines(const Labels& species, const Labels& levels, const Vector& cp) {
    not_written_yet();
}

// The full model: the columns of species_lines, then each indicator times CP squared, and then,
// for each of the `shared` measurements in turn, that measurement and its square.
Matrix full_model(const Labels& species, const Labels& levels, const Vector& cp,
                  const std::vector<Vector>& shared) {
    not_written_yet();
}

} // namespace chapter5
