/**
@page forecast Chapter 12: Forecasting the air

[Chapter 11](@ref inference) left a warning: of all its assumptions, independence fails worst. And rows
that follow each other in time are seldom independent, since one hour is much like the last. **How do we
predict then, and test a prediction honestly?**

We shall find out on a real problem, from the file to an honest answer. PM2.5 is the mass of fine
dust in the air, in micrograms per cubic metre (µg/m³). On a clear day in Beijing it is about 10,
and in thick smog it passes 300. **How bad will the air be in six hours?**

@figure years
Alt: The daily mean of PM2.5 over four years. It jumps between nearly 0 and several hundred every
few days, with the highest peaks in winter. The fifth year is covered by a grey block.
Caption: Beijing's air, as a mean for each day. We do not look at 2014.

@aside Whose data this is
Song Chen (2015), ["Beijing PM2.5"](https://doi.org/10.24432/C5JS49), UCI Machine Learning
Repository, under the licence [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/). The dust
was measured at the US Embassy, and the weather at the airport. The book's copy is
`data/beijing_pm25.csv`.
@end

# A series, and its gaps

Readings taken at regular times make a **time series**. Ours has a row for each of the
{{hours:.0f}} hours from 2010 to 2014. Before anything else, we set a test set aside. A forecast is
used *after* the data that it learnt from, so its test should come after them too: we keep the
whole of 2014, and work on the first four years.

Now look more closely.

@figure gaps
Alt: Hourly PM2.5 over eighteen days. It builds up for days and falls within hours. The line is
missing for three days in the middle, and there is one narrow spike to nearly 1,000.
Caption: Smog builds up for days, and clears within hours. The spike is the night of Chinese New
Year, with its fireworks.

Where the line breaks, the instrument gave no reading, and the file says `NA`. Our four years have
{{gaps.count}} such gaps. Together they take {{gaps.share:.1f}}% of the hours, and the longest lasts
{{gaps.longest}} hours.

[Chapter 10](@ref fit#gaps) dropped a row with a gap, or filled in the mean. Here the mean would invent
sudden jumps, and dropping would be worse, because a row's *place* tells its time. So we keep every
row, and a missing reading becomes NaN, "not a number".
Row $t$ is then always hour $t$. Arithmetic on NaN gives NaN, and `std::isnan` detects it.
*/

#include <regress/data/beijing.hpp>
#include <regress/learning/distributions.hpp>
#include <regress/learning/uncertainty.hpp>
#include <regress/learning/validation.hpp>
#include <regress/regress.hpp>

#include <boost/random/normal_distribution.hpp>

using namespace regress;

// Each has a row for every hour.
struct Air {
    Vector year;
    Vector pm;
    Features weather;
};

Air read_air() {
    const NamedColumns table =
        beijing_columns({"year", "pm2.5", "DEWP", "TEMP", "PRES", "Iws", "Is", "Ir"}, {"cbwd"});
    const Labels wind = table.labels("cbwd");
    Features weather = indicators(wind, levels_of(wind));
    for (const char* name : {"DEWP", "TEMP", "PRES", "Iws", "Is", "Ir"}) {
        weather = weather | feature(name, table.numbers(name));
    }
    return {table.numbers("year"), table.numbers("pm2.5"), weather};
}

/**
The weather has no gaps. It is the wind's direction, which gets an indicator for each level as in
[chapter 5](@ref species), and six numbers: dew point, temperature, pressure, and running totals of
wind, snow and rain. `beijing_columns` reads a copy of the file that the program carries. For a file
of your own, call `read_columns` with its path and the same two lists.

# Baselines come first

Suppose that a model forecasts with an RMSE of 70. Is that good? We cannot say until we know what
could be had for nothing. A forecast that takes no skill is called a baseline, and a series offers
two.

The first is the **mean baseline**: always predict the mean. The second is the **persistence
baseline**: predict that the air will be *the same as now*. How far ahead we look is the
**horizon**, $H$.

@figure persistence
Alt: Five days of readings, with a dashed copy of the same curve six hours to the right, and a level
line far below the peaks.
Caption: Persistence is the series itself, six hours late. It looks close, but an error is the
*upright* distance between the curves, which is large wherever they are steep.

Try both on the readings 30, 40, 50, 70, 80, with a horizon of one hour. The targets are 40, 50, 70
and 80. Their mean, 60, leaves the residuals −20, −10, 10 and 20, for an RMSE of 15.8. Persistence says
30, 40, 50 and 70, which leaves 10, 10, 20 and 10, for an RMSE of 13.2.

To do that for four years, we slide the series along, so that each hour stands beside its target.
*/

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

// Element t is the reading so many hours after t.
Vector ahead(const Vector& series, std::size_t hours) {
    Vector later(series.size(), gap);
    for (std::size_t t = 0; t + hours < series.size(); ++t) {
        later[t] = series[t + hours];
    }
    return later;
}

struct Baselines {
    double mean;
    double persistence;
};

Baselines baseline_errors(const Vector& series, std::size_t horizon) {
    const Vector later = ahead(series, horizon);
    Rows known;
    for (std::size_t t = 0; t < series.size(); ++t) {
        if (!std::isnan(series[t]) && !std::isnan(later[t])) {
            known.push_back(t);
        }
    }
    const Vector y = pick(later, known);
    return {rmse(y, Vector(y.size(), mean(y))), rmse(y, pick(series, known))};
}

/**
@figure baselines
Alt: RMSE against the horizon. That of the mean is level. That of persistence starts at a quarter of
it, rises steeply, and crosses it before 24 hours.
Caption: The further ahead we look, the less the present tells us.

At six hours the mean scores {{past.mean.rmse:.0f}}, and persistence {{past.persistence.rmse:.0f}}.
So a model with an RMSE of 70 would beat the mean easily, and still be worse than useless. From
{{past.crossing}} hours on, the mean is the one to beat.

@aside Check yourself
A model forecasts one hour ahead, and its squared error is 90% lower than that of the mean. Should
you be impressed?
@details Answer
No. At one hour, persistence lowers it by {{past.hour.saving:.0f}}%, with no model at all.
@end
@end

# Lags turn a series into rows

Regression needs a row of features and a target. The target is the reading $H$ hours from now. For
features, we take the reading now, the one an hour ago, and so on. The reading $k$ hours ago is
called **lag** $k$, so lag 0 is now.

Here is a short series with a gap, laid out with two lags and a horizon of one hour.

| hour | lag 0 | lag 1 | target | usable? |
| --- | --- | --- | --- | --- |
| 0 | 40 | gap | 50 | no |
| 1 | 50 | 40 | 70 | yes |
| 2 | 70 | 50 | gap | no |
| 3 | gap | 70 | 20 | no |
| 4 | 20 | gap | 30 | no |
| 5 | 30 | 20 | 35 | yes |
| 6 | 35 | 30 | gap | no |

The column "lag 0" is the series. Lag 1 is that column moved down, and the target is that column
moved up. If $y_t$ is the reading at hour $t$, the model is

$$ \hat y_{t+H} = b + w_0\,y_t + w_1\,y_{t-1} + \dots $$

This is an **autoregression**: a linear model of a series on its own past. Persistence is one of its
members, with $w_0 = 1$ and all else 0. The mean is another, with only a bias.
*/

// Column k is lag k.
Features lags_of(const Vector& series, std::size_t count) {
    Features lags{Matrix(series.size(), count, gap), {}};
    for (std::size_t k = 0; k < count; ++k) {
        lags.terms.push_back({"lag " + std::to_string(k), Role::weight});
        for (std::size_t t = k; t < series.size(); ++t) {
            lags.x(t, k) = series[t - k];
        }
    }
    return lags;
}

/**
Two rules keep such a table honest.

*Make the lags first, and drop incomplete rows afterwards.* Had we closed the gap first, 20 would
have followed 70 directly, and the model would have learnt from a fall in one hour that really took
two. Across our longest gap, "an hour ago" would mean last week.

*No feature may know the future.* Row $t$ may hold only what was known at hour $t$. The weather now
is allowed. The weather at the target's hour is not, though it stands on the target's own line of the
file. Nor may we fill a gap by joining its two ends, since the far end has not happened yet. Breaking
this rule is [chapter 9](@ref validation)'s **leakage** again.

Some hours are much harder to forecast than others, so rivals must be scored on the same hours. We
shall try up to {{most_lags}} lags, and so we use only the hours that have them all.
*/

constexpr std::size_t most_lags = 24;

struct Task {
    Air air;
    std::size_t horizon;
    Vector y;    // The target of each hour.
    Rows usable; // The hours that have their target and all their lags.
};

Task task_for(const Air& air, std::size_t horizon, std::size_t lags = most_lags) {
    Task task{air, horizon, ahead(air.pm, horizon), {}};
    std::size_t unbroken = 0; // The readings since the last gap.
    for (std::size_t t = 0; t < air.pm.size(); ++t) {
        unbroken = std::isnan(air.pm[t]) ? 0 : unbroken + 1;
        if (unbroken >= lags && !std::isnan(task.y[t])) {
            task.usable.push_back(t);
        }
    }
    return task;
}

/**
@aside Check yourself
One reading is missing from the middle of a long series. With three lags and a horizon of six hours,
how many rows does that cost?
@details Answer
Four. It is lag 0, lag 1 and lag 2 of three rows, and the target of the row six hours before it.
@end
@end

# Validate forwards in time

Chapter 9 chose between models by shuffled folds. Before we trust those here, let us hold a small
contest, and see whom they crown.

Each round of a validation trains on some rows and holds out others. A forecaster, then, is any function
that takes a round and predicts its held rows. Here are our two baselines in that form.
*/

struct Round {
    Rows train;
    Rows held;
};

using Forecaster = std::function<Vector(const Task&, const Round&)>;

Vector by_mean(const Task& task, const Round& round) {
    return Vector(round.held.size(), mean(pick(task.y, round.train)));
}

Vector by_persistence(const Task& task, const Round& round) {
    return pick(task.air.pm, round.held);
}

// The RMSE of all the rounds' held rows together.
double validate(const Forecaster& forecaster, const Task& task,
                const std::vector<Round>& rounds) {
    double loss = 0;
    double rows = 0;
    for (const Round& round : rounds) {
        loss += squared_loss(pick(task.y, round.held), forecaster(task, round));
        rows += static_cast<double>(round.held.size());
    }
    return std::sqrt(loss / rows);
}

/**
The third entrant is the regression. Its *recipe* says how many lags to use, whether to add the weather,
and the penalty $\lambda$. It standardises as in [chapter 7](@ref scaling), by the round's training rows alone, and
fits [chapter 6](@ref regularization)'s ridge.
*/

struct Recipe {
    std::size_t lags;
    bool weather;
    double lambda;
};

Features features_of(const Air& air, const Recipe& recipe) {
    // With the weather, the wind's indicators serve as the biases.
    return lags_of(air.pm, recipe.lags) | (recipe.weather ? air.weather : ones(air.pm.size()));
}

Vector ridge_forecast(const Features& features, const Vector& y, const Round& round,
                      double lambda) {
    const Features train = pick(features, round.train);
    const Scaling scaling = scaling_of(train);
    const Fit fit = least_squares(scaled(train, scaling), pick(y, round.train), lambda);
    return predict(scaled(pick(features, round.held), scaling), fit.theta);
}

Forecaster by_regression(const Recipe& recipe) {
    return [recipe](const Task& task, const Round& round) {
        return ridge_forecast(features_of(task.air, recipe), task.y, round, recipe.lambda);
    };
}

/**
Let us enter one more rival, the *calendar*. It knows nothing of lags or weather. It has an indicator
for each date, so it predicts the mean of that date's training targets, as chapter 5 would for a
species. For a date that it has never met, it predicts the mean of them all.

@details The calendar's code, and the shuffle's
*/

Vector by_calendar(const Task& task, const Round& round) {
    const auto date_of = [&](std::size_t t) { return (t + task.horizon) / 24; };
    Vector totals(task.y.size() / 24, 0.0);
    Vector counts = totals;
    for (const std::size_t t : round.train) {
        totals[date_of(t)] += task.y[t];
        counts[date_of(t)] += 1;
    }
    Vector y_hat = by_mean(task, round);
    for (std::size_t n = 0; n < y_hat.size(); ++n) {
        const std::size_t date = date_of(round.held[n]);
        if (counts[date] > 0) {
            y_hat[n] = totals[date] / counts[date];
        }
    }
    return y_hat;
}

// Chapter 9's cross-validation, with five folds.
std::vector<Round> shuffled_rounds(const Rows& rows) {
    Generator generator(1);
    const std::vector<Rows> folds = deal(shuffled(rows, generator), 5);
    std::vector<Round> rounds(folds.size());
    for (std::size_t k = 0; k < folds.size(); ++k) {
        for (std::size_t other = 0; other < folds.size(); ++other) {
            Rows& side = other == k ? rounds[k].held : rounds[k].train;
            side.insert(side.end(), folds[other].begin(), folds[other].end());
        }
    }
    return rounds;
}

/**
@end

Now shuffle the hours of 2011 to 2013, and deal five folds. We leave out 2010 only so that the next
method can be scored on the same years. The regression here has three lags and the weather.

@table shuffled

The calendar wins! Yet it cannot forecast at all, since tomorrow is always a date that it has never
met. What went wrong?

@figure rounds
Alt: Two ways to divide a time line. In a shuffled round, held-out rows are scattered among training
rows. In three forward rounds, a growing block of training rows is followed by one held-out year.
Caption: A shuffled round, and the three forward rounds. One hour in a thousand is drawn.

When a shuffled round holds out 3 o'clock, it most likely trains on 2 o'clock and 4 o'clock of the
same day. The calendar has memorised those, and they give the answer away. So shuffled folds measure
how well a model *fills in* an hour between known neighbours. That is not the job that we have for it.

Validation must rehearse the real job. Train on 2010, and forecast 2011. Train on both, and forecast
2012. Train on all three, and forecast 2013. This is **forward validation**, also called time-series
cross-validation.

One detail needs care. The row for 11 at night on 31 December has its target in the next year. To
train on it would be to peek, so a row counts only if its hour *and* its target's lie within the
years in question.
*/

Rows rows_in(const Task& task, int first_year, int last_year) {
    Rows rows;
    for (const std::size_t t : task.usable) {
        if (task.air.year[t] >= first_year && task.air.year[t + task.horizon] <= last_year) {
            rows.push_back(t);
        }
    }
    return rows;
}

Round round_for(const Task& task, int year) {
    return {rows_in(task, 2010, year - 1), rows_in(task, year, year)};
}

std::vector<Round> forward_rounds(const Task& task) {
    return {round_for(task, 2011), round_for(task, 2012), round_for(task, 2013)};
}

/**
@table forward

The calendar falls back to the mean, and the regression wins. Its own score hardly moves, because its
few parameters cannot memorise a date. The more flexible a model is, the more a shuffle can flatter it.

# Autocorrelated errors

Dependence spoils chapter 11's intervals too. To see how badly, we need a series whose truth we know.
Let the noise of each hour keep a part $\rho$ of the last hour's, and add something fresh:

$$ \varepsilon_t = \rho\,\varepsilon_{t-1} + \text{fresh noise}. $$

Then $\rho$ is the correlation between each value and the one before it, the **autocorrelation**. At
0 the hours are independent. Near 1, the series wanders off and is slow to come back.

@figure memory
Alt: Two series of 200 hours, each with a fitted line. The independent one is a level fuzz. The other
wanders in long swings, and its line has a clear tilt.
Caption: Both are pure noise, of the same size and with no trend. The wandering one seems to have one.

Fit a line against time to such a series. The true slope is 0, so a 95% interval should hold 0 in 95
series out of 100. Chapter 11's robust interval, HC3, manages {{rho0.hc3:.0f}}% when $\rho = 0$. When
$\rho = 0.95$, it manages **{{rho95.hc3:.0f}}%**. It counts {{series.hours}} separate pieces of
evidence, where there are only a few long swings.

## Leave out runs

A standard error can be found by leaving things out. Take the numbers 1 and 5, whose mean is 3.
Without the first the mean is 5, and without the second it is 1, so it moves by 2 each time. Add the
squares of the moves, multiply by $\tfrac12$, and take the root. That gives 2, which is just what
chapter 9's formula gives for the standard error of this mean.

This is the **jackknife**. With $G$ parts to leave out in turn, it is

$$ \mathrm{SE} = \sqrt{\frac{G - 1}{G} \sum \text{move}^2}. $$

The factor in front makes it agree with chapter 9 for any mean. But the jackknife works for a slope
too, or for anything else that we can compute.

Now let the series remember: 1, 1, 5, 5. We have learnt nothing new. Yet leaving out one number moves
the mean by only $\tfrac23$, since its twin stays behind, and the standard error shrinks to 1.15. The
cure is to leave out the twins *together*. Then the moves are 2 again, and so is the standard error.

So cut the series into a few **runs** of neighbouring rows, and leave out a run at a time. If the runs
are much longer than the series' memory, they are nearly independent of each other. We then have $G$
pieces of evidence, so $t^*$ gets $G - 1$ degrees of freedom.
*/

// Any number that can be computed from some of the rows.
using Statistic = std::function<double(const Rows&)>;

Interval interval_by_runs(const Statistic& statistic, std::size_t rows, std::size_t runs) {
    std::vector<Rows> parts(runs);
    for (std::size_t n = 0; n < rows; ++n) {
        parts[n * runs / rows].push_back(n);
    }
    const double whole = statistic(row_numbers(rows));
    double squares = 0;
    for (const Rows& run : parts) {
        squares += std::pow(statistic(all_but(run, rows)) - whole, 2);
    }
    const auto g = static_cast<double>(runs);
    const double reach = t_critical(g - 1) * std::sqrt((g - 1) / g * squares);
    return {whole - reach, whole + reach};
}

/**
@details The code of the experiment
*/

constexpr std::size_t series_count = 1000;
constexpr std::size_t series_hours = 200;
constexpr std::size_t usual_runs = 5;

// Gaussian noise with the standard deviation 1 and the autocorrelation rho.
Vector noise_with_memory(double rho, Generator& generator) {
    boost::random::normal_distribution<double> bell;
    Vector noise(series_hours, bell(generator));
    for (std::size_t t = 1; t < series_hours; ++t) {
        noise[t] = rho * noise[t - 1] + std::sqrt(1 - rho * rho) * bell(generator);
    }
    return noise;
}

Line best_line(const Vector& x, const Vector& y) {
    const Vector u = x - Vector(x.size(), mean(x));
    const double w = inner_prod(u, y) / inner_prod(u, u);
    return {mean(y) - w * mean(x), w};
}

// Chapter 11's robust interval for the slope of a line.
Interval hc3_interval(const Vector& x, const Vector& y) {
    const auto rows = static_cast<double>(x.size());
    const Line line = best_line(x, y);
    const Vector u = x - Vector(x.size(), mean(x));
    const Vector a = u / inner_prod(u, u);
    double variance = 0;
    for (std::size_t n = 0; n < x.size(); ++n) {
        const double leverage = 1 / rows + a[n] * u[n];
        variance += std::pow(a[n] * (y[n] - line(x[n])) / (1 - leverage), 2);
    }
    const double reach = t_critical(rows - 2) * std::sqrt(variance);
    return {line.w - reach, line.w + reach};
}

// The percentage of series in which each kind of interval holds the true slope, 0.
struct Coverage {
    double hc3 = 0;
    double by_runs = 0;
};

Coverage coverage_at(double rho, std::size_t runs) {
    Generator generator(1);
    const Vector x = evenly_spaced(1, series_hours, series_hours);
    const auto share = [](const Interval& interval) {
        return interval.low <= 0 && 0 <= interval.high ? 100.0 / series_count : 0;
    };
    Coverage coverage;
    for (std::size_t k = 0; k < series_count; ++k) {
        const Vector y = noise_with_memory(rho, generator);
        const Statistic slope = [&](const Rows& rows) {
            return best_line(pick(x, rows), pick(y, rows)).w;
        };
        coverage.hc3 += share(hc3_interval(x, y));
        coverage.by_runs += share(interval_by_runs(slope, series_hours, runs));
    }
    return coverage;
}

/**
@end

Here is how often each interval holds the truth, in {{series.count}} series for each $\rho$.

@table coverage

With {{series.runs}} runs, the promise is nearly kept. It slips in the last line, where a run is not
much longer than the memory. `regress-fit` does this for you when it finds autocorrelated residuals, as it
did in [chapter 10](@ref fit#rows-that-belong-together).

@aside Check yourself
Why not cut the 200 hours into 100 runs, and have more degrees of freedom?
@details Answer
Runs of two hours are much shorter than the memory. Each would leave near-twins behind on both sides,
so the moves would be too small again.
@end
@end

# Choose, and then open the test year

We now have honest tools, and can choose a recipe. We settle one thing at a time by forward
validation, keeping the best so far: first the weather, then the lags, then $\lambda$.

@details The code of the search
*/

struct Scored {
    Recipe recipe;
    double error;
};

Recipe best_of(const std::vector<Scored>& tried) {
    return tried[index_of_smallest(gathered(tried, &Scored::error))].recipe;
}

std::vector<Scored> search(const Task& task) {
    const std::vector<Round> rounds = forward_rounds(task);
    std::vector<Scored> tried;
    const auto attempt = [&](const Recipe& recipe) {
        tried.push_back({recipe, validate(by_regression(recipe), task, rounds)});
    };
    attempt({1, false, 0});
    attempt({1, true, 0});
    for (const std::size_t lags : Rows{3, 9, most_lags}) {
        attempt({lags, best_of(tried).weather, 0});
    }
    for (const double lambda : {100.0, 1e4}) {
        attempt({best_of(tried).lags, best_of(tried).weather, lambda});
    }
    return tried;
}

/**
@end

@table search

Persistence scored {{forward.persistence.rmse:.1f}} on these hours. The largest gain comes from the
very first line, a model with two parameters:

$$ \hat y_{t+6} = {{simple.b:.0f}} + {{simple.w:.2f}}\,y_t. $$

It turns a reading of 300 into {{simple.at300:.0f}}, and one of 10 into {{simple.at10:.0f}}. It is
persistence pulled part of the way towards the mean, because extremes do not last. The weather takes
off another {{gain.weather:.1f}}. All the older lags together take off only {{gain.lags:.1f}}, and
their weights show why.

@slider lags
Paper: 1 3 5 8
Alt: A bar for the weight of each lag. That of lag 0 is tall, and stays so as more lags are added.
All the others are far shorter.
Caption: Once we know the air now, how it got there adds little.

The penalty does not help. It is a cure for variance, and with thousands of rows for a few dozen
parameters there is little variance to cure. So we take {{chosen.lags}} lags, the weather, and
$\lambda = {{chosen.lambda}}$. Still more lags might gain a little, but each makes every gap cost
another row.

## The test

The choosing is over. We fit that recipe to all four years, and forecast 2014. Its RMSE is
**{{test.rmse:.1f}}**, against {{baseline.rmse:.1f}} for persistence on the same {{test.rows}} hours.
Both are lower than in validation, so 2014 was an easier year. Without the baseline, we might have
taken the credit for that.

Could the gain be luck? The residuals have an autocorrelation of {{test.autocorrelation:.2f}}, so we
leave out runs: twelve, of about a month each.
*/

// The gain is the baseline's RMSE less ours. Both vectors hold residuals.
Interval gain_interval(const Vector& ours, const Vector& baseline) {
    const Statistic gain = [&](const Rows& rows) {
        return root_mean_square(pick(baseline, rows)) - root_mean_square(pick(ours, rows));
    };
    return interval_by_runs(gain, ours.size(), 12);
}

/**
Here is the result, with the same recipe fitted for two other horizons as well.

@table test

At six hours and at 24, the intervals lie well above 0, so those gains are real. But see how small the
first is. **One hour ahead, all our work beats "the same as now" by {{hour1.gain:.1f}} µg/m³, or
{{hour1.percent:.0f}}%**, and a whole year of testing cannot tell that from luck. The model earns its
keep further ahead, where persistence is poor.

@slider horizon
Paper: 1 4 6 8
Alt: Nine days of readings with the forecast over them. At one hour the curves coincide. As the horizon
grows, the forecast trails further behind each rise and fall, and flattens towards the mean.
Caption: A long smog in 2014. Each forecast is drawn at the hour that it is *for*, and there is none while
a lag is missing. The numbers are for the whole year.

## Where it fails

Watch the end of the long smog in that picture. The air clears, and the forecast stays high for about
six more hours. It follows changes, and does not foresee them. What will clear the air is still far from
the city, and our table knows only the city.

@figure residuals
Alt: Residuals against forecasts. They form a funnel, narrow for low forecasts and hundreds wide for
high ones.
Caption: A selection of the test residuals at six hours. A few forecasts are below 0, which a linear
model cannot know to be impossible.

The worst 5% of the hours make {{worst.share:.0f}}% of the squared error. And as with the Eevees, one
RMSE does not describe every row. It is {{clean.rmse:.0f}} when we forecast under 50, and
{{smog.rmse:.0f}} when we forecast over 200. The forecast is least sure just when it matters most.

# Summary

- In a **time series** a row's place is its time. Keep the gaps in place, and test on the end.
- Score the **baselines** first. At short **horizons**, persistence is hard to beat.
- **Lags** turn a series into rows. A feature that knows the future is **leakage**.
- Shuffled folds reward memorising the neighbours. **Validate forwards** in time.
- **Autocorrelation** makes the usual intervals too narrow. Leave out whole **runs**.

How bad will the air be in six hours? **Much as it is now, but nearer to the usual, give or take
{{test.rmse:.0f}} µg/m³**: less in clean air, and far more in smog. That is {{hour6.percent:.0f}}%
better than having no model. To do much better we need new information, such as a weather forecast or
readings from upwind, more than a cleverer fit.

The book closes, after the exercises, with [a checklist](@ref forecast#a-checklist-for-a-new-table)
for your next table.

# Going further

## A leak that validation cannot see

Let us break our own rule, and give the model with one lag the weather at the *target's* hour in place
of the weather now.
*/

Air with_future_weather(Air air, std::size_t horizon) {
    for (std::size_t j = 0; j < air.weather.terms.size(); ++j) {
        column(air.weather.x, j) = ahead(column(air.weather.x, j), horizon);
    }
    return air;
}

/**
Forward validation now gives {{leak.rmse:.1f}}, in place of {{honest.rmse:.1f}}. That beats every
honest recipe, and the test year would be fooled in the same way, since its rows hold the same leak. We
would find out only on the first day of real use, with no number to put in those columns. No score can
catch this. Ask of each column *when it becomes known*.

## The course's homework

The first homework of Hung-yi Lee's course is this chapter's problem, for a station in Taiwan: from nine
hours of readings, forecast PM2.5 in the tenth. Its two files are not ours to hand out, so get them from
the course. Both have a line for each of 18 measurements in turn, of which the tenth is `PM2.5`.

| file | header | each line holds |
| --- | --- | --- |
| `train.csv` | yes | a date such as `2014/1/1`, the station, the measurement, and 24 hours |
| `test.csv` | no | an id such as `id_0`, the measurement, and nine hours |

Do [this chapter's build](@ref forecast#exercises) first. Then this command takes the files to a
submission, with the columns `id` and `value`:

```
./book run chapters/12_forecast/example.cpp train.csv test.csv submission.csv
```

The program includes `<workbook.hpp>`, so the lags, scaling, ridge and validation are *your* builds. The
book's stand in for any that you have not solved. Most of its own work is to get past four traps:

- *Only the first 20 days of each month are there.* It puts a gap between the months, so that no row's
  lags cross from one to the next.
- *`NR` means no rain.* It is a 0, and not a gap.
- *−1 is a failed reading.* A row with a failed PM2.5 is not trained on. But every test row needs an
  answer, so among the features the last good reading stands in.
- *The Chinese in `train.csv` is in the encoding Big5.* It is only in cells that the program skips.

It prints the baseline's RMSE and each candidate's, by forward validation, and submits the best. We have
tested it only on made-up files of this shape. Copy it, and try to beat its candidates.

@details The program
@file chapters/12_forecast/example.cpp
@end

## Beyond this book

Model, loss, best parameters: those three steps reach far beyond lines. Predict the chance of a yes
or no, and you have *logistic regression*. Let descent learn the features too, and you have a
*neural network*. Hung-yi Lee's course, whose lecture this book grew from, goes that way. For more
statistics, read *An Introduction to Statistical Learning* by James, Witten, Hastie and Tibshirani;
for causes, *Regression and Other Stories* by Gelman, Hill and Vehtari; and for series,
*Forecasting: Principles and Practice* by Hyndman and Athanasopoulos.

# Things to try

The knobs `--lags`, `--no-weather` and `--lambda` change the recipe, and score it by forward validation.
The test year stays shut unless you give `--horizon`.

With an enormous penalty, which baseline does the regression turn into?

@run regress-forecast --lambda 1e9 --no-weather

Three days ahead, how much can the model still know? Compare it with the mean, and not only with
persistence.

@run regress-forecast --horizon 72

What coverage will 100 runs give, when $\rho = 0.9$?

@run regress-forecast --rho 0.9 --runs 100

Now edit the page. In `by_calendar`, make `date_of` divide by 168 in place of 24, so that the calendar
knows only the week, and run `./book`. Does it still win the shuffled folds?

@exercises

# A checklist for a new table

**Before you fit**

1. *Say what you will predict, and when.* Strike out each column that would not be known by then.
2. *Ask which rows belong together*: by time, by person, by place ([chapter 10](@ref fit)).
3. *Set a test set aside*, as the real job would: the latest rows, or whole groups
   ([chapter 9](@ref validation)).
4. *Plot the rest.* Look for gaps, codes such as −1, mixed units and hidden groups
   ([chapter 5](@ref species)).
5. *Choose a loss* that matches what a miss costs ([chapter 2](@ref loss)).
6. *Score the baselines*: the mean, and for a series, persistence.

**While you choose**

1. *Start with a line*, and add features for a reason ([chapter 1](@ref model),
   [chapter 4](@ref overfitting)).
2. *Standardise* before you penalise or descend ([chapter 7](@ref scaling)). If you descend, check that
   the loss has stopped falling ([chapter 3](@ref descent)).
3. *Validate as the model will be used.* Learn everything inside each round, and score all rivals on the
   same rows ([chapter 9](@ref validation)).
4. *Compare the training error with the validation error.* If both are high, find better features. If
   they are far apart, get more rows or raise the penalty ([chapter 6](@ref regularization),
   [chapter 8](@ref bias_variance)).
5. *Distrust a wonderful score*, and look for the leak. When two models are close, take the simpler.

**Before you tell anyone**

1. *Open the test set once.* Report its error in the target's units, beside the baseline's.
2. *Give an interval*, leaving out together the rows that belong together ([chapter 11](@ref inference)).
3. *Plot the residuals*, and say where the model fails.
4. *Say what it does not show.* A coefficient is not a cause, and a fit knows nothing beyond the range
   of its data.

Then find a table that you care about. Guess what the fit will say, and run it.
*/
