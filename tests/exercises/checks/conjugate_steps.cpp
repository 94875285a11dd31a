#include <check.hpp>

using namespace regress;
using namespace regress::check;

Vector conjugate_steps(const std::function<Vector(const Vector&)>& hessian_times,
                       const Vector& a);

namespace {

void try_on(const Matrix& h, const Vector& a, const std::string& if_slow) {
    Trial trial("conjugate_steps");
    if (a.size() <= 5) {
        trial.given("H", h);
    }
    std::size_t calls = 0;
    const auto hessian_times = [&](const Vector& u) {
        trial.require(++calls <= 100, "at most 100 calls of hessian_times", translated("more"),
                      if_slow);
        return times(h, u);
    };
    const Vector theta =
        trial.given("a", a).run([&] { return conjugate_steps(hessian_times, a); });
    trial.require(theta.size() == a.size(), "a parameter for each element of a", theta,
                  "Return theta itself.");
    const auto solves = [&](const Vector& b) { // With a little room for rounding.
        return norm_2(times(h, theta) - b) <= 2e-6 * norm_2(b);
    };
    trial.require(
        solves(a), "a theta at which H theta - a is nearly zero", theta,
        solves(-a)
            ? "The sign is flipped: at theta = 0 the gradient is minus a."
            : "The gradient here is still too long." +
                  to_check("Look at when you stop, and divide by nothing that is zero."));
}

} // namespace

BOOST_AUTO_TEST_CASE(two_parameters_then_many) {
    const std::string lost = "Two parameters should take two rounds." +
                             to_check("Compare alpha with its formula, and then beta.");
    Matrix small(2, 2, 4);
    small(0, 0) = 6;
    small(1, 1) = 12;
    try_on(small, vector_of({10, 16}), lost);
    try_on(small, vector_of({0, 0}), lost);

    const Sample train = lecture_pairs().train;
    const Matrix x = polynomial("cp", train.cp, 1).x;
    try_on(2 * prod(trans(x), x), 2 * transposed_times(x, train.cp_new), lost);

    constexpr std::size_t p = 300;
    Matrix chain(p, p, 0.0); // Its curvatures lie between 0.04 and 4.04.
    for (std::size_t i = 0; i < p; ++i) {
        chain(i, i) = 2.04;
        chain(i, (i + 1) % p) = chain((i + 1) % p, i) = -1;
    }
    Generator generator(7);
    try_on(chain, real_numbers(generator, p, -9, 9),
           "Small problems work, but this one takes too many passes." +
               to_check("Keep beta times the old direction, and call hessian_times only once "
                        "in a round."));
}

// wrong: sign is flipped
// - Vector g = -a;
// + Vector g = a;
// - Vector u = a;
// + Vector u = -a;

// wrong: only once in a round
// - g += alpha * h;
// + g = hessian_times(theta) - a;

// wrong: still too long
// - 1e-6 * norm_2(a)
// + 0.5 * norm_2(a)
