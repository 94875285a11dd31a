// Chapter 8's figures.
#include <regress/learning/validation.hpp>
#include <regress/presentation/plots.hpp>

namespace {

constexpr std::size_t fan_curves = 20;

// The simulated test rows, and their conditional means for some model.
struct TestSet {
    Sample rows;
    Vector y_star;
};

// One design's fit in each world, and the parts of its error on the test set.
struct Decomposition : Parts {
    std::vector<Fit> fits;
    double cross;

    [[nodiscard]] double error() const { return mean(errors); }
};

Figure world_axes() {
    return cp_axes(Range{0, 650}, Range{-250, 1900});
}

// Adds the conditional mean at each CP among the rows, joined up from left to right.
Figure with_conditional_mean(Figure figure, const TestSet& test) {
    std::map<double, double> by_cp;
    for (std::size_t n = 0; n < test.rows.size(); ++n) {
        by_cp[test.rows.cp[n]] = test.y_star[n];
    }
    using Entry = decltype(by_cp)::value_type;
    return figure.line(gathered(by_cp, &Entry::first), gathered(by_cp, &Entry::second),
                       {"conditional mean", Ink::orange});
}

// One world's rows, and the polynomial that they teach.
Figure world_figure(const Sample& world, std::size_t degree, double lambda = 0) {
    const Vector theta =
        least_squares(polynomial("cp", world.cp, degree), world.cp_new, lambda).theta;
    return world_axes()
        .curve(polynomial_curve(theta), {fmt::format("degree {}", degree)})
        .points(world.cp, world.cp_new, train_style());
}

Figure conditional_mean_figure(const TestSet& test) {
    const Sample some = pick(test.rows, deal(row_numbers(test.rows.size()), 4)[0]);
    return with_conditional_mean(
        cp_axes().points(some.cp, some.cp_new, {"outcomes", Ink::grey, Marker::cross}), test);
}

Figure fan_figure(const TestSet& test, const std::vector<Fit>& fits) {
    const Vector xs = evenly_spaced(0, 650, 66); // Few points, to keep the file small.
    const Features grid = polynomial("cp", xs, fits[0].theta.size() - 1);
    Figure figure = world_axes();
    for (std::size_t k = 0; k < std::min(fan_curves, fits.size()); ++k) {
        figure.line(xs, predict(grid, fits[k].theta),
                    Style{k == 0 ? "one world" : "", Ink::blue}.faint());
    }
    return with_conditional_mean(figure, test)
        .curve(polynomial_curve(mean_parameters(fits)), Style{"mean prediction"}.dashed());
}

// A model with many inputs has no one curve, so its fan is a stroke for each test row.
Figure strokes_figure(const TestSet& test, const Design& design, const std::vector<Fit>& fits) {
    const Features features = features_of(test.rows, design);
    Vector low = predict(features, fits[0].theta);
    Vector high = low;
    for (std::size_t k = 1; k < std::min(fan_curves, fits.size()); ++k) {
        const Vector y_hat = predict(features, fits[k].theta);
        for (std::size_t n = 0; n < y_hat.size(); ++n) {
            low[n] = std::min(low[n], y_hat[n]);
            high[n] = std::max(high[n], y_hat[n]);
        }
    }
    return world_axes()
        .sticks(test.rows.cp, low, high, Style{"range of fits", Ink::blue}.faint())
        .points(test.rows.cp, test.y_star, {"conditional mean", Ink::orange, Marker::cross});
}

Figure eevee_figure(const TestSet& test) {
    const Rows rows = rows_of(test.rows, "Eevee");
    const Sample eevees = pick(test.rows, rows);
    return cp_axes()
        .points(eevees.cp, eevees.cp_new, species_style("Eevee").named("outcome"))
        .points(eevees.cp, pick(test.y_star, rows),
                {"conditional mean", Ink::black, Marker::cross});
}

Figure parts_figure(const Axis& axis, const Vector& at, const std::vector<Decomposition>& all) {
    const double top = 1.1 * largest(gathered(all, &Decomposition::error));
    return Figure(axis, {"squared error (CP²)", {0, top}})
        .line(at, Vector(at.size(), all[0].noise), Style{"noise", Ink::grey}.dashed())
        .joined_points(at, gathered(all, &Parts::bias2), {"bias²", Ink::green, Marker::square})
        .joined_points(at, gathered(all, &Parts::variance), {"variance", Ink::purple})
        .joined_points(at, gathered(all, &Decomposition::error), test_style());
}

// Learning curves at these numbers of rows, with the floor that none can pass.
Figure learning_figure(const Vector& sizes, double floor, const std::vector<Errors>& line,
                       const std::vector<Errors>& quintic) {
    Figure figure({"training rows", Scale::log}, {"median RMSE (CP)", {0, 3 * floor}});
    for (const double size : sizes) {
        figure.x.ticks.push_back({size, fixed(size, 0)});
    }
    const auto add = [&](const std::vector<Errors>& errors, const Style& style) {
        figure.joined_points(sizes, gathered(errors, &Errors::test), style)
            .line(sizes, gathered(errors, &Errors::train), style.named("").dashed());
    };
    figure.line(sizes, Vector(sizes.size(), floor), {"noise", Ink::grey});
    add(line, {"degree 1", Ink::green, Marker::square});
    add(quintic, {"degree 5", Ink::purple});
    return figure;
}

// How many ratios fall in each doubling from 1/4 to 256; the end bars take all beyond them.
Figure ratios_figure(const Vector& ratios, double ours, const std::string& table) {
    const auto place = [](double ratio) { return std::clamp(std::log2(ratio), -1.99, 7.99); };
    Vector percent(10, 0.0);
    for (const double ratio : ratios) {
        percent[static_cast<std::size_t>(place(ratio) + 2)] +=
            100 / static_cast<double>(ratios.size());
    }
    return Figure({"test RMSE of full model ÷ that of lines", {-2.2, 8.2}},
                  {"worlds (%)", {0, 1.15 * largest(percent)}})
        .bars(evenly_spaced(-1.5, 7.5, 10), percent, 0.92, {"", Ink::sky})
        .line(Vector(2, place(ours)), vector_of({0, 100}), Style{table}.dashed())
        .x_ticks({{-2, "1/4"}, {0, "1"}, {2, "4"}, {4, "16"}, {6, "64"}, {8, "256"}});
}

} // namespace
