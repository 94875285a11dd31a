// Chapter 12's figures.
#include <regress/presentation/plots.hpp>

namespace {

constexpr const char* pm_label = "PM2.5 (µg/m³)";

// Some days of one month.
struct Days {
    const char* month; // With its year.
    int year;
    std::size_t days_before; // Those of the year's earlier months.
    std::size_t first;
    std::size_t last;
};

std::size_t first_hour_of(const Air& air, int year) {
    const auto& years = air.year.data();
    return static_cast<std::size_t>(std::find(years.begin(), years.end(), year) -
                                    years.begin());
}

// Draws series over those days.
class DaysFigure {
public:
    DaysFigure(const Air& air, const Days& days, double top)
        : start_(first_hour_of(air, days.year) + 24 * (days.days_before + days.first - 1)),
          hours_(24 * (days.last + 1 - days.first)),
          figure_({fmt::format("day of {}", days.month),
                   {static_cast<double>(days.first), static_cast<double>(days.last + 1)}},
                  {pm_label, {0, top}}) {}

    // Element t of the series is drawn at hour t + delay.
    DaysFigure& line(const Vector& series, const Style& style, std::size_t delay = 0) {
        figure_.line(evenly_spaced(figure_.x.at(0), figure_.x.at(1), hours_ + 1),
                     subrange(series, start_ - delay, start_ - delay + hours_ + 1), style);
        return *this;
    }

    [[nodiscard]] const Figure& figure() const { return figure_; }

private:
    std::size_t start_;
    std::size_t hours_;
    Figure figure_;
};

// The mean of the readings that there are, or a gap.
double mean_reading(const Vector& series) {
    std::vector<double> readings;
    std::copy_if(series.begin(), series.end(), std::back_inserter(readings),
                 [](double reading) { return !std::isnan(reading); });
    return readings.empty() ? gap : mean(vector_of(readings));
}

Figure years_figure(const Vector& past) {
    Vector daily(past.size() / 24);
    for (std::size_t day = 0; day < daily.size(); ++day) {
        daily[day] = mean_reading(subrange(past, 24 * day, 24 * day + 24));
    }
    return Figure({"year", {2010, 2015}}, {pm_label, {0, 600}})
        .band(vector_of({2014, 2015}), Vector(2, 0.0), Vector(2, 600.0), {"", Ink::grey})
        .text({2014.5, 300}, "test")
        .line(evenly_spaced(2010, 2014, daily.size()), daily, {"", Ink::blue});
}

Figure gaps_figure(const Air& air) {
    return DaysFigure(air, {"January 2012", 2012, 0, 8, 25}, 1000)
        .line(air.pm, {"", Ink::blue})
        .figure();
}

Style persistence_style() {
    return Style{"persistence", Ink::orange}.dashed();
}

Figure persistence_figure(const Air& air, const Vector& past, std::size_t horizon) {
    return DaysFigure(air, {"January 2013", 2013, 0, 10, 14}, 1000)
        .line(air.pm, {"readings", Ink::blue})
        .line(air.pm, persistence_style(), horizon)
        .line(Vector(past.size(), mean_reading(past)), {"mean", Ink::grey})
        .figure();
}

// `errors` are for the horizons 1, 2 and so on.
Figure baselines_figure(const std::vector<Baselines>& errors) {
    const auto last = static_cast<double>(errors.size());
    const Vector horizons = evenly_spaced(1, last, errors.size());
    return Figure({"horizon (hours)", {0, last}}, {"RMSE (µg/m³)", {0, 120}})
        .line(horizons, gathered(errors, &Baselines::persistence), persistence_style())
        .line(horizons, gathered(errors, &Baselines::mean), {"mean", Ink::grey});
}

// A line for each round, with a marker for every thousandth hour that it uses.
Figure rounds_figure(const Round& shuffled_round, const std::vector<Round>& forward) {
    std::vector<Round> rounds(forward.rbegin(), forward.rend());
    rounds.push_back(shuffled_round);
    Figure figure({"year", {2009.9, 2014.1}},
                  labelled_axis("", {"forward 3", "forward 2", "forward 1", "shuffled"}));
    for (std::size_t k = 0; k < rounds.size(); ++k) {
        Rows used = rounds[k].train;
        used.insert(used.end(), rounds[k].held.begin(), rounds[k].held.end());
        std::sort(used.begin(), used.end());
        const auto add = [&](const Rows& hours, const Style& style) {
            std::vector<double> years;
            for (std::size_t t = 500; t < used.back(); t += 1000) {
                const std::size_t next = *std::lower_bound(used.begin(), used.end(), t);
                if (t > used.front() && std::count(hours.begin(), hours.end(), next) > 0) {
                    years.push_back(2010 + static_cast<double>(t) / (24 * 365.25));
                }
            }
            figure.points(vector_of(years), Vector(years.size(), static_cast<double>(k)),
                          k == 0 ? style : style.named(""));
        };
        add(rounds[k].train, train_style());
        add(rounds[k].held, {"held out", Ink::orange, Marker::square});
    }
    return figure.x_ticks(
        {{2010, "2010"}, {2011, "2011"}, {2012, "2012"}, {2013, "2013"}, {2014, "2014"}});
}

// Independent noise, and noise with this autocorrelation, each with its best line.
Figure memory_figure(double rho) {
    const Vector hours = evenly_spaced(1, series_hours, series_hours);
    Figure figure({"hour", {0, series_hours}}, {"noise", {-4, 4}});
    const auto add = [&](double memory, const Style& style) {
        Generator generator(1);
        const Vector noise = noise_with_memory(memory, generator);
        figure.line(hours, noise, style.named(fmt::format("ρ = {}", memory)))
            .curve(best_line(hours, noise), Style{"", style.ink}.dashed());
    };
    add(0, Style{"", Ink::black}.faint());
    add(rho, {"", Ink::green});
    return figure;
}

Figure weights_figure(const Vector& weights) {
    const auto last = static_cast<double>(weights.size() - 1);
    return Figure({"lag (hours ago)", {-1, most_lags}}, {"weight", {-0.3, 1.3}})
        .bars(evenly_spaced(0, last, weights.size()), weights, 0.7, {"", Ink::green});
}

// `y_hat` has the forecast that is made at each of the `held` hours.
Figure forecast_figure(const Task& task, const Rows& held, const Vector& y_hat) {
    Vector forecasts(task.y.size(), gap);
    for (std::size_t n = 0; n < held.size(); ++n) {
        forecasts[held[n]] = y_hat[n];
    }
    return DaysFigure(task.air, {"February 2014", 2014, 31, 19, 27}, 700)
        .line(task.air.pm, {"readings", Ink::vermilion})
        .line(forecasts, {"forecast"}, task.horizon)
        .figure();
}

Figure residuals_figure(const Vector& y_hat, const Vector& r) {
    return Figure({"forecast (µg/m³)", range_of(y_hat)}, "residual (µg/m³)")
        .points(y_hat, r, test_style().named("").faint())
        .curve(Line{0, 0}, Style{}.dashed());
}

} // namespace
