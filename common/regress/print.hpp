// Lets `std::cout << v` print a Vector, a Matrix, or any expression of them.
#pragma once

#include <regress/learning/algebra.hpp>

#include <ostream>

// An operator is looked for in the namespace of its operands.
namespace boost::numeric::ublas {

// As `[1, 2.5, 3]`.
template <class Expression>
std::ostream& operator<<(std::ostream& out, const vector_expression<Expression>& v) {
    const std::streamsize width = out.width(0); // std::setw applies to each number.
    out << '[';
    for (std::size_t i = 0; i < v().size(); ++i) {
        out << (i == 0 ? "" : ", ");
        out.width(width);
        out << v()(i);
    }
    return out << ']';
}

// A row to a line.
template <class Expression>
std::ostream& operator<<(std::ostream& out, const matrix_expression<Expression>& expression) {
    const std::streamsize width = out.width(0);
    const regress::Matrix m = expression;
    for (std::size_t n = 0; n < m.size1(); ++n) {
        out << (n == 0 ? "" : "\n");
        out.width(width);
        out << row(m, n);
    }
    return out;
}

} // namespace boost::numeric::ublas
