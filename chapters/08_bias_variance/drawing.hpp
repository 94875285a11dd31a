// Chapter 8's figures, tables and named values.
#pragma once

#include "worlds.hpp"

#include <map>

namespace regress::drawing {

constexpr std::size_t fan_curves = 20;

inline Figure world_axes() {
    return {{"CP before evolution", {0, 650}}, {"CP after evolution", {-250, 1900}}};
}

inline Figure& add_polynomial(Figure& figure, const Vector& theta, const Style& style) {
    // A fan's many curves get fewer points, to keep its file small.
    const std::size_t count = style.is_faint ? 66 : 240;
    const Vector xs = evenly_spaced(0, 650, count);
    return figure.line(xs, predict(polynomial("cp", xs, theta.size() - 1), theta), style);
}

// The ideal at each CP among the rows, joined up from left to right.
inline Figure& add_ideal(Figure& figure, const Vector& cp, const Vector& ideal) {
    std::map<double, double> sorted;
    for (std::size_t n = 0; n < cp.size(); ++n) {
        sorted[cp[n]] = ideal[n];
    }
    std::vector<double> xs;
    std::vector<double> ys;
    for (const auto& [x, y] : sorted) {
        xs.push_back(x);
        ys.push_back(y);
    }
    return figure.line(vector_of(xs), vector_of(ys), {"ideal", Ink::orange});
}

struct WorldView {
    Frame frame;
    double test_rmse;
};

// One world's rows, and the polynomial that they teach.
inline WorldView one_world(const Worlds& worlds, const Exam& exam, std::size_t world,
                           std::size_t degree, std::size_t rows, double lambda = 0) {
    const Sample train = worlds.sample(world, rows);
    const Fit fit = least_squares(polynomial("cp", train.cp, degree), train.cp_new, lambda);
    const Vector y_hat = predict(polynomial("cp", exam.rows.cp, degree), fit.theta);
    Figure figure = world_axes();
    add_polynomial(figure, fit.theta, {fmt::format("degree {}", degree)})
        .points(train.cp, train.cp_new, train_style());
    const double error = rmse(exam.rows.cp_new, y_hat);
    return {{figure, fmt::format("world {}: test RMSE {}", world, fixed(error)),
             fmt::format("--degree {} --world {}", degree, world)},
            error};
}

// The worst world of degree 5, and how often it is far behind degree 3. `all` is by degree.
inline void report_the_quintic(Chapter& chapter, const Worlds& worlds, const Exam& exam,
                               const std::vector<Parts>& all) {
    const std::size_t wildest = chapter.value("wildest.world", all[5].worst_world());
    chapter.draw("wildest", one_world(worlds, exam, wildest, 5, 10).frame.figure);
    chapter.value("wildest.last_cp", largest(worlds.sample(wildest, 10).cp));
    const Vector ratios = element_div(all[5].errors, all[3].errors); // 4 is twice the RMSE.
    chapter.value("quintic.twice", 100 * mean(each(ratios, [](double r) { return r >= 4; })));
}

inline Figure ideal_figure(const Exam& exam) {
    Rows some;
    for (std::size_t n = 0; n < exam.rows.size(); n += 4) {
        some.push_back(n);
    }
    Figure figure("CP before evolution", "CP after evolution");
    figure.points(pick(exam.rows.cp, some), pick(exam.rows.cp_new, some),
                  {"outcomes", Ink::grey, Marker::cross});
    return add_ideal(figure, exam.rows.cp, exam.ideal);
}

inline Figure fan_figure(const Exam& exam, const Parts& parts) {
    Figure figure = world_axes();
    for (std::size_t k = 0; k < std::min(fan_curves, parts.fits.size()); ++k) {
        add_polynomial(figure, parts.fits[k].theta,
                       Style{k == 0 ? "one world" : "", Ink::blue}.faint());
    }
    add_ideal(figure, exam.rows.cp, exam.ideal);
    return add_polynomial(figure, parts.mean_theta, Style{"mean fit"}.dashed());
}

// A model with many inputs has no one curve, so its fan is a stroke for each test row.
inline Figure strokes_figure(const Exam& exam, const Study& study, const Parts& parts) {
    Vector low = predict(study.test, parts.fits[0].theta);
    Vector high = low;
    for (std::size_t k = 1; k < std::min(fan_curves, parts.fits.size()); ++k) {
        const Vector y_hat = predict(study.test, parts.fits[k].theta);
        for (std::size_t n = 0; n < y_hat.size(); ++n) {
            low[n] = std::min(low[n], y_hat[n]);
            high[n] = std::max(high[n], y_hat[n]);
        }
    }
    return world_axes()
        .sticks(exam.rows.cp, low, high, Style{"range of fits", Ink::blue}.faint())
        .points(exam.rows.cp, exam.ideal, {"ideal", Ink::orange, Marker::cross});
}

inline Figure eevee_figure(const Exam& exam) {
    const Rows rows = rows_of(exam.rows, "Eevee");
    const Sample eevees = pick(exam.rows, rows);
    return Figure("CP before evolution", "CP after evolution")
        .points(eevees.cp, eevees.cp_new, species_style("Eevee").named("outcome"))
        .points(eevees.cp, pick(exam.ideal, rows), {"ideal", Ink::black, Marker::cross});
}

// One member of each record.
template <class Record, class Part>
Vector gather(const std::vector<Record>& all, Part part) {
    Vector result(all.size());
    std::transform(all.begin(), all.end(), result.begin(), std::mem_fn(part));
    return result;
}

inline Figure parts_figure(const Axis& axis, const Vector& at, const std::vector<Parts>& all) {
    return Figure(axis, {"squared error (CP²)", Scale::log})
        .line(at, gather(all, &Parts::noise), Style{"noise", Ink::grey}.dashed())
        .joined_points(at, gather(all, &Parts::bias2), {"bias²", Ink::green, Marker::square})
        .joined_points(at, gather(all, &Parts::variance), {"variance", Ink::purple})
        .joined_points(at, gather(all, &Parts::error), test_style());
}

// Training and test RMSE for one number of rows.
struct LearningPoint {
    double train;
    double test;
};
using LearningCurve = std::vector<LearningPoint>;

inline Figure learning_figure(const Vector& sizes, const LearningCurve& stiff,
                              const LearningCurve& supple, double floor) {
    const Style one{"degree 1", Ink::green, Marker::square};
    const Style five{"degree 5", Ink::purple};
    std::vector<Tick> ticks;
    for (const double size : sizes) {
        ticks.push_back({size, fixed(size, 0)});
    }
    return Figure({"training rows", Scale::log}, {"median RMSE (CP)", {0, 3 * floor}})
        .line(sizes, Vector(sizes.size(), floor), {"noise", Ink::grey})
        .joined_points(sizes, gather(stiff, &LearningPoint::test), one)
        .joined_points(sizes, gather(supple, &LearningPoint::test), five)
        .line(sizes, gather(stiff, &LearningPoint::train), one.named("").dashed())
        .line(sizes, gather(supple, &LearningPoint::train), five.named("").dashed())
        .x_ticks(ticks);
}

// How many ratios fall in each doubling from 1/4 to 256; the end bars take all beyond them.
inline Figure ratios_figure(const Vector& ratios, double ours, const std::string& table) {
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

inline std::string compact(double value) {
    return std::abs(value) < 1e7 ? fixed(value, 0) : fmt::format("{:.2e}", value);
}

inline Frame fan_frame(const Exam& exam, const Parts& parts, std::size_t rows) {
    const std::size_t degree = parts.mean_theta.size() - 1;
    return {fan_figure(exam, parts),
            fmt::format("degree {}, {} rows: bias² {}, variance {}", degree, rows,
                        compact(parts.bias2), compact(parts.variance)),
            fmt::format("--degree {} --rows {} --worlds {}", degree, rows, parts.fits.size())};
}

// Names a model's values, and adds its row to two tables: the parts, and the wildness.
struct Ledger {
    TextTable sums;
    TextTable tails;

    explicit Ledger(const std::string& heading)
        : sums{{heading, "noise", "bias²", "variance", "cross", "sum", "test error"}},
          tails{{heading, "RMSE, all worlds", "RMSE, median world", "worst world's share",
                 "singular worlds"}} {}

    void add(Chapter& chapter, const std::string& key, const std::string& label,
             const Parts& parts) {
        const auto cell = [&](const char* name, double value) {
            return compact(chapter.value(key + "." + name, value));
        };
        sums.push_back({label, cell("noise", parts.noise), cell("bias2", parts.bias2),
                        cell("variance", parts.variance), cell("cross", parts.cross),
                        cell("sum", parts.noise + parts.bias2 + parts.variance + parts.cross),
                        cell("error", parts.error())});
        tails.push_back({label, cell("rmse", std::sqrt(parts.error())),
                         cell("median_rmse", parts.median_rmse()),
                         cell("worst_percent", parts.worst_percent()) + "%",
                         cell("singular", parts.singular())});
    }
};

} // namespace regress::drawing
