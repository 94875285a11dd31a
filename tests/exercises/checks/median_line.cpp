#include <check.hpp>

using namespace regress;
using namespace regress::check;

Line median_line(const Vector& x, const Vector& y);

namespace {

using Summary = double (*)(const Vector&);

double upper_middle(const Vector& v) {
    Vector sorted = v;
    std::sort(sorted.begin(), sorted.end());
    return sorted[v.size() / 2];
}

double lower_middle(const Vector& v) {
    return -upper_middle(-v);
}

double middle(const Vector& v) {
    return (lower_middle(v) + upper_middle(v)) / 2;
}

Vector slopes_of(const Vector& x, const Vector& y, bool keep_equal_inputs) {
    std::vector<double> slopes;
    for (std::size_t m = 0; m < x.size(); ++m) {
        for (std::size_t n = m + 1; n < x.size(); ++n) {
            if (keep_equal_inputs || x[m] != x[n]) {
                slopes.push_back((y[n] - y[m]) / (x[n] - x[m]));
            }
        }
    }
    return vector_of(slopes);
}

void try_on(const Vector& x, const Vector& y, bool has_equal_inputs = false) {
    const Vector slopes = slopes_of(x, y, false);
    const auto vote = [&](const Vector& voters, Summary summary) {
        const double w = summary(voters);
        return Line{summary(y - w * x), w};
    };
    const Line right = vote(slopes, middle);
    const char* even = "Of an even count, the median is the average of the two middle values.";
    Trial trial("median_line");
    if (has_equal_inputs) {
        trial.mistake(vote(slopes_of(x, y, true), middle),
                      "Two examples have equal inputs, and their infinite slope got a vote.");
    }
    trial.given("x", x)
        .given("y", y)
        .mistake(vote(slopes, upper_middle), even)
        .mistake(vote(slopes, lower_middle), even)
        .mistake(
            Line{mean(y - right.w * x), right.w},
            "The weight is right, but the bias is a mean, which one wild example can drag.")
        .otherwise(
            "List the slopes of these pairs on paper, sort them, and compare with yours.");
    trial.expect(right, [&] { return median_line(x, y); });
}

} // namespace

BOOST_AUTO_TEST_CASE(small_then_seeded_examples) {
    try_on(vector_of({0, 1, 2, 4}), vector_of({1, 2, 5, 41}));
    try_on(vector_of({1, 1, 3}), vector_of({2, 6, 10}), true);
    try_on(vector_of({5, 2}), vector_of({1, 7}));
    Generator generator(1);
    for (std::size_t count = 6; count < 25; ++count) {
        const Vector x = whole_numbers(generator, count, 1, 30);
        try_on(x, 2 * x + real_numbers(generator, count, -9, 9));
    }
}

// wrong: average of the two middle
// - values[(values.size() - 1) / 2]
// + values[values.size() / 2]

// wrong: equal inputs
// - x[m] != x[n]
// + true

// wrong: the bias is a mean
// - median({biases.begin(), biases.end()})
// + mean(biases)
