// The examples that appendix B lists, and the arithmetic of appendix A.
#include <regress/regress.hpp>

#include <boost/test/unit_test.hpp>

#include <optional>

using namespace regress;

namespace {

bool holds(const Vector& v, const std::vector<double>& elements) {
    return v.size() == elements.size() && norm_inf(v - vector_of(elements)) < 1e-12;
}

void lambdas() {
    double w = 2;
    const auto copied = [=](double x) { return w * x; }; // Keeps w as it is now.
    const auto shared = [&](double x) { return w * x; }; // Looks at w when it is called.
    w = 3;
    BOOST_TEST(copied(10) == 20);
    BOOST_TEST(shared(10) == 30);

    std::function<double(double)> add = [total = 0.0](double x) mutable { return total += x; };
    BOOST_TEST(add(5) == 5);
    BOOST_TEST(add(2) == 7); // It remembers.
}

void braces_and_bindings() {
    const Line line{-100, 2.5}; // Fills the members in order: b, then w.
    BOOST_TEST(line(400) == 900);

    const auto [bias, weight] = line; // Names them in the same order.
    BOOST_TEST(bias == -100);
    BOOST_TEST(weight == 2.5);
}

void perhaps_a_value() {
    const auto root = [](double x) -> std::optional<double> {
        if (x < 0) {
            return std::nullopt;
        }
        return std::sqrt(x);
    };
    BOOST_TEST(root(9).value_or(0) == 3);
    BOOST_TEST(!root(-9).has_value());
}

void vectors() {
    const Vector u = vector_of({3, -4});
    const Vector v(2, 1.0); // Two elements, each 1.
    BOOST_TEST(u.size() == 2U);
    BOOST_TEST(u[1] == -4);
    BOOST_TEST(holds(u + 2 * v, {5, -2}));
    BOOST_TEST(holds(element_prod(u, u), {9, 16})); // There is element_div too.
    BOOST_TEST(inner_prod(u, v) == -1);
    BOOST_TEST(sum(u) == -1);
    BOOST_TEST(norm_2(u) == 5);   // The length.
    BOOST_TEST(norm_inf(u) == 4); // The largest size of an element.

    // These are the book's own.
    BOOST_TEST(mean(u) == -0.5);
    BOOST_TEST(holds(each(u, [](double x) { return x + 1; }), {4, -3}));
    BOOST_TEST(holds(pick(u, {1, 1, 0}), {-4, -4, 3}));
    BOOST_TEST(holds(evenly_spaced(0, 1, 3), {0, 0.5, 1}));
}

void matrices() {
    Matrix x(3, 2, 1.0);                  // Three rows and two columns, all 1.
    column(x, 1) = vector_of({-1, 1, 2}); // A column or a row is a view: this changes x.
    BOOST_TEST(x.size1() == 3U);          // Rows.
    BOOST_TEST(x.size2() == 2U);          // Columns.
    BOOST_TEST(x(2, 1) == 2);             // Row, then column.
    BOOST_TEST(holds(row(x, 0), {1, -1}));

    const Vector theta = vector_of({1, 2});
    BOOST_TEST(holds(prod(x, theta), {-1, 3, 5}));
    BOOST_TEST(holds(times(x, theta), {-1, 3, 5})); // The book's own, and faster.
    BOOST_TEST(holds(transposed_times(x, vector_of({0, 1, 3})), {4, 7}));

    const Matrix square = prod(trans(x), x);
    BOOST_TEST(holds(row(square, 0), {3, 2}));
    BOOST_TEST(holds(row(square, 1), {2, 6}));
}

void auto_keeps_the_recipe() {
    Vector u = vector_of({1, 2});
    const Vector result = u + u;
    const auto recipe = u + u;
    u[0] = 100;
    BOOST_TEST(result[0] == 2);
    BOOST_TEST(recipe[0] == 200); // Worked out only now.

    const auto doubled = [](double x) -> Vector { // Without "-> Vector" it would return a
        const Vector local(2, x);                 // recipe that refers to `local`.
        return 2 * local;
    };
    BOOST_TEST(holds(doubled(4), {8, 8}));
}

void making_a_vector() {
    Vector unset(2); // Holds anything. Write each element before you read it.
    unset[0] = 3;
    unset[1] = 4;
    BOOST_TEST(holds(unset, {3, 4}));
    BOOST_TEST(holds(Vector(2, 0.0), {0, 0}));
    BOOST_TEST(holds(Vector{3, 4}, {4, 4, 4})); // A size and a value, even in braces!
    BOOST_TEST(holds(vector_of({3, 4}), {3, 4}));
}

void dividing_by_an_element() {
    Vector wrong = vector_of({2, 6});
    wrong /= wrong[0]; // The divisor becomes 1 before the 6 is reached.
    BOOST_TEST(holds(wrong, {1, 6}));

    Vector right = vector_of({2, 6});
    const double first = right[0];
    right /= first;
    BOOST_TEST(holds(right, {1, 3}));
}

void sizes_are_checked() {
    const Vector two(2, 0.0);
    const Vector three(3, 0.0);
    BOOST_CHECK_THROW(Vector(two + three), ublas::bad_argument);
    BOOST_CHECK_THROW(two[2], ublas::bad_index);
}

void formatting() {
    BOOST_TEST(fmt::format("{} rows of {}", 10, "CP") == "10 rows of CP");
    BOOST_TEST(fmt::format("{:.1f}", 188.433) == "188.4");    // One decimal.
    BOOST_TEST(fmt::format("{:.2g}", 2.669) == "2.7");        // Two significant digits.
    BOOST_TEST(fmt::format("{:.1e}", 313418.0) == "3.1e+05"); // With a power of ten.
    BOOST_TEST(fixed(313418.4, 0) == "313,418");              // The book's own.
}

} // namespace

BOOST_AUTO_TEST_CASE(the_language) {
    lambdas();
    braces_and_bindings();
    perhaps_a_value();
    formatting();
}

BOOST_AUTO_TEST_CASE(ublas_and_its_traps) {
    vectors();
    matrices();
    auto_keeps_the_recipe();
    making_a_vector();
    dividing_by_an_element();
    sizes_are_checked();
}

BOOST_AUTO_TEST_CASE(the_worked_example_of_appendix_a) {
    const Features x = polynomial("x", vector_of({-1, 1, 2}), 1);
    const Vector y = vector_of({0, 1, 3});
    const Slope slope = squared_loss_slope(x, y, vector_of({1, 2}));
    BOOST_TEST(slope.loss == 9);
    BOOST_TEST(holds(slope.gradient, {6, 14}));
    const Vector best = least_squares(x, y).theta;
    BOOST_TEST(holds(14 * best, {10, 13}));
    BOOST_TEST(holds(14 * residuals(y, predict(x, best)), {3, -9, 6}));
    BOOST_TEST(holds(curvatures(x), {14, 4}));
}
