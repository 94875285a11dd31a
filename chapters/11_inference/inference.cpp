/**
@page inference Chapter 11: How sure can we be?

[Chapter 10](@ref fit) turned a table into coefficients. But another table would have given
others. **How far from the truth might ours be?** Answering from the one table that we have is
called **inference**.

Its answers are promises, such as "this bar holds the true slope 95 times in 100". We can make
worlds whose truth we know, so we shall count how often each promise is kept.

@real
This page uses the real table: Pokémon that were caught and evolved in the game.
@end
@simulated
This page uses a **simulated** table, whose seed was chosen to show the lecture's effects;
`./book data` fetches the real one.
@end

@slider intervals
Alt: Sixty estimates of a slope, each with a bar, around a dashed line at the true slope. A few
bars miss the line. With more rows all the bars shrink, and a few still miss.
Caption: Each bar comes from one world's rows alone, and those with triangles miss. More rows make
the bars shorter, but no more likely to hold the truth.

The classical promises assume a *tidy* world. The formula is right, and the rows' noises are
independent, Gaussian, and of one standard deviation $\sigma$. Our tidy worlds have
$y = {{true.bias}} + {{true.slope}}\,x + \varepsilon$, with $\sigma = 1$, and
{{usual.rows}} rows unless we say otherwise.

@details The code that makes them
*/

#include <regress/data/simulator.hpp>
#include <regress/learning/distributions.hpp>
#include <regress/learning/uncertainty.hpp>
#include <regress/learning/validation.hpp>
#include <regress/regress.hpp>

#include <boost/random/normal_distribution.hpp>

using namespace regress;

constexpr std::size_t world_count = 1000;
constexpr std::size_t usual_rows = 20;
constexpr double true_bias = 1;
constexpr double true_slope = 0.5;

struct World {
    Vector x;
    Vector y;
    Features line; // Column 0 is for the bias, and column 1 for the slope.
};

// Gaussian numbers with the mean 0 and the standard deviation 1.
Vector gaussian(std::size_t count, Generator& generator) {
    boost::random::normal_distribution<double> bell;
    Vector v(count);
    for (double& element : v) {
        element = bell(generator);
    }
    return v;
}

std::vector<World> tidy_worlds(std::size_t rows, double slope = true_slope) {
    Generator generator(1);
    std::vector<World> worlds;
    for (std::size_t k = 0; k < world_count; ++k) {
        const Vector x = gaussian(rows, generator);
        const Vector y = predict(Line{true_bias, slope}, x) + gaussian(rows, generator);
        worlds.push_back({x, y, polynomial("x", x, 1)});
    }
    return worlds;
}

/**
@end

# Standard errors

Fit a line to three points, at $x = -1$, 0 and 1. Its slope is

$$ w = -\tfrac12 y^{(1)} + 0\,y^{(2)} + \tfrac12 y^{(3)}. $$

Halving a target quarters its variance, and the variances of independent noises add, as in
[chapter 9](@ref validation). So $w$ has the variance $\sigma^2/4 + \sigma^2/4$. The root of that,
$0.71\,\sigma$, is its **standard error**: how far it typically strays from world to world.

Every coefficient is such a sum, $w = \sum_n a^{(n)} y^{(n)}$. To find its *multipliers*
$\mathbf a$, predict its column $\mathbf x$ from all the other columns by least squares, and call
the residuals $\mathbf u$. They are the part of the feature that the others cannot imitate. Now
write out the whole fit,

$$ \mathbf y = w\,\mathbf x + \text{others} + \mathbf r, $$

and take the inner product of each side with $\mathbf u$. Residuals are at right angles to every
column that was fitted, by [chapter 4](@ref overfitting#the-normal-equations). Therefore:

- The others vanish, since $\mathbf u$ is the residual of a fit that used them.
- So does $\mathbf r$, since $\mathbf u$ is made of the whole fit's columns.
- $\mathbf u \cdot \mathbf x = \mathbf u \cdot \mathbf u$, since $\mathbf x$ is $\mathbf u$ plus
  some of the others.

That leaves $\mathbf u \cdot \mathbf y = w\,\mathbf u \cdot \mathbf u$, so

$$ \mathbf a = \frac{\mathbf u}{\mathbf u \cdot \mathbf u}. $$

For the three points, $\mathbf u = (-1, 0, 1)$, and we get our halves back.
*/

// What is left of `v` once the features have explained all that they can.
Vector unexplained(const Features& features, const Vector& v) {
    return residuals(v, predict(features, least_squares(features, v).theta));
}

// Coefficient i is the inner product of these with the targets.
Vector multipliers(const Features& features, std::size_t i) {
    Features others = features;
    column(others.x, i) *= 0; // A column of zeros explains nothing.
    const Vector u = unexplained(others, column(features.x, i));
    return u / inner_prod(u, u);
}

/**
Row $n$ brings the variance $(a^{(n)} \sigma)^2$. Add these, and take the root:

$$ \mathrm{SE} = \sigma \|\mathbf a\| = \frac{\sigma}{\|\mathbf u\|}. $$

We still need $\sigma$, and the residuals understate it, because the fit follows some of the
noise. A line through two points leaves no residual at all. The true coefficients would have a loss
of about $N \sigma^2$. Ours strays by $\mathrm{SE}$, which moves the fit along $\mathbf u$ by
$\mathrm{SE}\,\|\mathbf u\| = \sigma$, and so takes $\sigma^2$ off the loss. Let $p$ now count the
coefficients, the bias among them, and not the features. Each coefficient does the same as it is
added, leaving $N - p$ **degrees of freedom**. So we estimate $\sigma$ from the loss $L$ by

$$ s = \sqrt{\frac{L}{N - p}}. $$
*/

struct Estimate {
    double value;
    double standard_error;
    double degrees_of_freedom;
};

double degrees_of_freedom(const Features& features) {
    return static_cast<double>(features.x.size1() - features.x.size2());
}

double noise_of(const Features& features, const Vector& y) {
    return norm_2(unexplained(features, y)) / std::sqrt(degrees_of_freedom(features));
}

// The estimate with the multipliers `a`, if the world is tidy.
Estimate classical(const Features& features, const Vector& y, const Vector& a) {
    const double s = noise_of(features, y);
    return {inner_prod(a, y), s * norm_2(a), degrees_of_freedom(features)};
}

std::vector<Estimate> slopes_in(const std::vector<World>& worlds) {
    std::vector<Estimate> slopes(worlds.size());
    for (std::size_t k = 0; k < worlds.size(); ++k) {
        const Features& line = worlds[k].line;
        slopes[k] = classical(line, worlds[k].y, multipliers(line, 1));
    }
    return slopes;
}

/**
Over {{worlds}} worlds, the slopes have a standard deviation of {{usual.stray:.2f}}. Their
standard errors, each from one world alone, average {{usual.se:.2f}}.

# Intervals and the t distribution

A Gaussian falls within 1.96 standard deviations of its mean 95% of the time. So is the truth
within 1.96 standard errors of our slope as often? Let us plot the miss in standard errors,

$$ t = \frac{w - \text{truth}}{\mathrm{SE}}. $$

@figure t
Alt: A histogram of t under a Gaussian bell. The histogram is lower in the middle, and reaches
much further to both sides.
Caption: Worlds of {{few.rows}} rows. Large misses are far more common than the bell allows.

A few points may line up by luck. Then $s$ is too small, and $t$ is huge. The histogram's shape is
Student's **t distribution**, which depends only on the degrees of freedom. Its middle 95% runs
from $-t^*$ to $t^*$, which the library's `t_critical` looks up. The range
$w \pm t^*\,\mathrm{SE}$ is a 95% **confidence interval**. Our first world has
$w = {{first.slope:.2f}}$, $\mathrm{SE} = {{first.se:.2f}}$ and $t^* = {{first.t_star:.2f}}$, so its
interval runs from {{first.low:.2f}} to {{first.high:.2f}}.
*/

Interval interval_of(const Estimate& estimate) {
    const double t_star = t_critical(estimate.degrees_of_freedom);
    const double reach = t_star * estimate.standard_error;
    return {estimate.value - reach, estimate.value + reach};
}

bool holds(const Estimate& estimate, double truth) {
    const Interval interval = interval_of(estimate);
    return interval.low <= truth && truth <= interval.high;
}

// The percentage of the intervals that hold the truth.
double coverage(const std::vector<Estimate>& estimates, double truth) {
    double held = 0;
    for (const Estimate& estimate : estimates) {
        if (holds(estimate, truth)) {
            held += 1;
        }
    }
    return 100 * held / static_cast<double>(estimates.size());
}

/**
@table t

With $t^*$ the promise is kept at every size, give or take the point or two that is the luck of
{{worlds}} worlds. It is a promise about the *method*: nothing tells you whether your own interval
is one of the misses.

# What a p-value says

Might a feature do nothing at all? Suppose that its true coefficient is 0, which is called the
**null hypothesis**. Then $t = w / \mathrm{SE}$ follows the t distribution. The **p-value** is
the share of such worlds whose $t$ would be at least as far from 0 as ours. In our first world
$t = {{first.t:.1f}}$, and the p-value is {{first.p:.3f}}. Below 0.05, custom calls a coefficient
**significant**. That happens exactly when its interval leaves out 0.
*/

double p_value(const Estimate& estimate) {
    const double t = estimate.value / estimate.standard_error;
    return t_p_value(t, estimate.degrees_of_freedom);
}

/**
@slider p
Alt: A histogram of p-values from 0 to 1. It is level when the true slope is 0, and piles up in
the leftmost bar as the slope grows.
Caption: With no true slope, all p-values are equally likely. So one world in twenty should raise
a false alarm, and here {{null.significant:.1f}}% do.

That is all that a p-value promises. It is often read as saying more, so keep three limits in mind.

- *A large one does not prove that there is no effect.* Our true slope of {{true.slope}} is
  significant in only {{usual.significant:.0f}}% of worlds. That share is the test's **power**.
- *It is not the chance that the null hypothesis is true.* Test 900 useless features and 100 like ours.
  Expect 45 false alarms and {{usual.significant:.0f}} real finds, so {{false.share:.0f}}% of your
  discoveries are false.
- *It does not measure importance.* With enough rows, the tiniest slope is significant. Report the
  interval, which shows the size too.

# The mean, or one new row?

A prediction is a sum of coefficients times features, so it too has multipliers, and a confidence
interval. That interval is for the *mean* target at those features. One new row adds its own
noise, so its **prediction interval** uses $\sqrt{\mathrm{SE}^2 + s^2}$ in place of $\mathrm{SE}$.
*/

// `at` holds a value for each feature.
Estimate mean_at(const Features& features, const Vector& y, const Vector& at) {
    Vector a(y.size(), 0.0);
    for (std::size_t i = 0; i < at.size(); ++i) {
        a += at[i] * multipliers(features, i);
    }
    return classical(features, y, a);
}

Estimate new_row_at(const Features& features, const Vector& y, const Vector& at) {
    Estimate estimate = mean_at(features, y, at);
    const double s = noise_of(features, y);
    estimate.standard_error = std::hypot(estimate.standard_error, s); // √(SE² + s²)
    return estimate;
}

/**
@slider bands
Alt: Points around a fitted line, inside a narrow band and a wide one. With more rows the narrow
band closes on the line, while the wide one keeps its width.
Caption: More rows pin down the line, but cannot remove the noise. Both bands widen away from the
middle of the data.

At $x = {{bands.x}}$, the narrow interval holds the true mean in {{bands.mean:.0f}}% of worlds,
but a new row in only {{bands.confused:.0f}}%. The wide one holds the new row in
{{bands.row:.0f}}%.

# Uneven noise

Now leave the tidy worlds for the game. Here is chapter 9's winner, a ratio for each species,
fitted to all {{ratios.rows}} rows.

@figure residuals
Alt: Residuals against CP. Those of three species hug zero, and the Eevees' lie hundreds away.
Caption: No single $\sigma$ describes these rows. Statisticians call uneven noise
**heteroscedasticity**.

A single $s$ is far too small for the Eevees, and too large for the rest. So let each row speak
for its own noise. Its residual $r$ is too small, since the row pulls the fit towards itself. We
take chapter 9's held-out residual $e = r / (1 - h)$, where $h$ is the row's leverage:

$$ \mathrm{SE} = \sqrt{\sum_n \big(a^{(n)} e^{(n)}\big)^2}. $$

One residual is a poor guess at one row's noise, but in a long sum the bad guesses cancel. This is
a **robust standard error**, of the kind named **HC3**.
*/

Estimate robust(const Features& features, const Vector& y, const Vector& a) {
    const Vector r = unexplained(features, y);
    const Vector h = leverages(features);
    double variance = 0;
    for (std::size_t n = 0; n < y.size(); ++n) {
        const double e = r[n] / (1 - h[n]);
        variance += std::pow(a[n] * e, 2);
    }
    return {inner_prod(a, y), std::sqrt(variance), degrees_of_freedom(features)};
}

/**
@table errors

By the classical errors, we know the Eevee's ratio much better than the Caterpie's. The robust
ones call it the worst known by far. To see who is right, we play the game {{worlds}} times, and take the ratios of a huge
catch as the truth.

@details The code that plays
*/

double true_ratio(const Species& species) {
    Generator generator(1);
    const Sample huge = simulate_species(species, 50'000, generator);
    return inner_prod(huge.cp, huge.cp_new) / inner_prod(huge.cp, huge.cp);
}

std::vector<Sample> game_worlds() {
    Generator generator(1);
    std::vector<Sample> tables;
    for (std::size_t k = 0; k < world_count; ++k) {
        tables.push_back(simulate_table(generator));
    }
    return tables;
}

struct Ratios {
    std::vector<Estimate> classical;
    std::vector<Estimate> robust;
};

// The ratio of species number i in each table, with each kind of error.
Ratios ratios_in(const std::vector<Sample>& tables, std::size_t i) {
    Ratios ratios;
    for (const Sample& table : tables) {
        const Features features = species_ratios(table, levels_of(table.species));
        const Vector a = multipliers(features, i);
        ratios.classical.push_back(classical(features, table.cp_new, a));
        ratios.robust.push_back(robust(features, table.cp_new, a));
    }
    return ratios;
}

// The robust coverage for tables that hold nothing but Eevees.
double eevee_coverage(std::size_t rows) {
    const Species& eevee = species_named("Eevee");
    Generator generator(1);
    std::vector<Sample> tables;
    for (std::size_t k = 0; k < world_count; ++k) {
        tables.push_back(simulate_species(eevee, rows, generator));
    }
    return coverage(ratios_in(tables, 0).robust, true_ratio(eevee));
}

/**
@end

@table coverage

The classical intervals are needlessly wide for three species, and far too narrow for the Eevee.
Robust ones do much better, but fall short where rows are few. The Eevee's error rests
on six residuals, while its $t^*$ counts the whole table. Fitting a species alone gives it honest
degrees of freedom. Even so, the training set's four Eevees would reach only
{{eevees4.coverage:.0f}}%, where 32 reach {{eevees32.coverage:.0f}}%. Four often miss one of the
three evolved forms, and no formula can see scatter that the rows do not show.

# Collinear features

Recall that $\mathrm{SE} = \sigma / \|\mathbf u\|$. If the other columns can nearly imitate a
feature, little is left in $\mathbf u$, and the error is large. Let us give $x$ a companion $z$
that has no effect on $y$. Their **correlation** is 0 if they are unrelated, and 1 if $z$ is a
copy.
*/

Vector companion(const Vector& x, double correlation, Generator& generator) {
    const double own = std::sqrt(1 - correlation * correlation);
    return correlation * x + own * gaussian(x.size(), generator);
}

// The squared spread of column i, over the part of it that is the column's own.
double variance_inflation(const Features& features, std::size_t i) {
    const Vector centred = unexplained(ones(features.x.size1()), column(features.x, i));
    const Vector a = multipliers(features, i);
    return inner_prod(centred, centred) * inner_prod(a, a); // a·a is 1 / u·u.
}

/**
@slider collinear
Alt: A cloud of points, one for each world, with the coefficient of x across and that of z up. As
the correlation nears 1, the round cloud stretches into a long, thin, falling line.
Caption: Each dot is one world's fit. The rows settle the sum of the two coefficients, but not how
to share it.

The **variance inflation factor** (VIF) says how many times larger the other features make a
coefficient's variance. At a correlation of {{collinear.correlation}} it is typically
{{collinear.vif:.0f}}, and $x$ is significant in only {{collinear.significant:.0f}}% of worlds. Yet
{{collinear.coverage:.0f}}% of the intervals hold the truth. They are honestly wide.

# Rows that decide the fit

An **outlier** has a target far from the pattern. A row of high leverage has *features* far from
the others', so that its own target has a large multiplier in its own prediction. That multiplier
is $h$.
*/

double leverage(const Features& features, std::size_t n) {
    double h = 0;
    for (std::size_t i = 0; i < features.x.size2(); ++i) {
        h += features.x(n, i) * multipliers(features, i)[n];
    }
    return h;
}

/**
Let us add one mistyped row, {{outlier.drop}} below the true line, and slide it along.

@details The code that adds it
*/

constexpr double outlier_drop = 6;

World with_outlier(World world, double x) {
    const std::size_t n = world.y.size();
    world.x.resize(n + 1);
    world.y.resize(n + 1);
    world.x[n] = x;
    world.y[n] = true_bias + true_slope * x - outlier_drop;
    return {world.x, world.y, polynomial("x", world.x, 1)};
}

/**
@end

@slider outlier
Alt: A cloud of points and one far below it. While that point is under the middle, the fitted line
barely turns. As it moves to the right, the line swings down towards it.
Caption: Far out, the row drags the line towards itself, and so hides much of its own residual.

Chapter 9 showed that dropping a row is the same as lowering its target by $e$. That moves each
coefficient by $a e$, the very terms of HC3's sum. So
**influence** takes both an odd target and unusual features. **Cook's distance**,
$h e^2 / (p s^2)$, measures it for the whole fit, and a value near 1 or above deserves a look.
*/

double cooks_distance(const Features& features, const Vector& y, std::size_t n) {
    const double h = leverage(features, n);
    const double e = unexplained(features, y)[n] / (1 - h);
    const double s = noise_of(features, y);
    return h * e * e / (static_cast<double>(features.x.size2()) * s * s);
}

/**
With the bad row at $x = 0$, the slope's interval holds the truth in {{near.coverage:.0f}}% of
worlds, since the row lowers the line but hardly tilts it, and inflates $s$. At $x = {{far.x}}$ it
manages {{far.coverage:.0f}}%.

Check such a row against its source. If it is right, keep it, and report the fit both with and
without it. Our Eevees look like outliers, and are perfectly real.

# Comparing two models

Two models are **nested** if the larger is the smaller plus $q$ more columns. Even a useless
column lowers the loss, by $\sigma^2$ on average. The **F test** asks whether these save more:

$$ F = \frac{(L_\text{small} - L_\text{large}) / q}{s_\text{large}^2}. $$

If they are all useless, $F$ is about 1, and its own distribution gives a p-value.
*/

double f_test(const Features& small, const Features& large, const Vector& y) {
    const double q = degrees_of_freedom(small) - degrees_of_freedom(large);
    const Vector before = unexplained(small, y);
    const Vector after = unexplained(large, y);
    const double saved = inner_prod(before, before) - inner_prod(after, after);
    const double s_squared = inner_prod(after, after) / degrees_of_freedom(large);
    return f_p_value(saved / q / s_squared, q, degrees_of_freedom(large));
}

/**
Offer the line $x^2$ and $x^3$, and the test raises a false alarm in {{f.tidy:.0f}}% of tidy worlds.
But it trusts a single $s$. In the game, offer the ratios a random feature with a weight for each
species, and it is fooled in {{f.game:.0f}}%. Chapter 9's paired difference needs neither even noise nor nested models.

## Testing after choosing

Every promise so far assumed that the formula was fixed *before* we saw the targets. Suppose that
we try {{chosen.tries}} useless features instead, and report the best.
*/

constexpr std::size_t usual_tries = 10;

double best_p_value(const Vector& y, std::size_t tries, Generator& generator) {
    double best = 1;
    for (std::size_t k = 0; k < tries; ++k) {
        const Features line = polynomial("z", gaussian(y.size(), generator), 1);
        best = std::min(best, p_value(classical(line, y, multipliers(line, 1))));
    }
    return best;
}

/**
@figure chosen
Alt: A histogram of p-values, piled up at the left like that of a real effect.
Caption: Pure noise, which is "significant" in {{chosen.significant:.0f}}% of worlds.

The chosen fit's table shows no trace of the search. So choose on some rows and test on others, or
multiply the p-value by the number of tries. That is the **Bonferroni correction**, and it brings
the false alarms back to {{chosen.corrected:.0f}}%.

# A coefficient is not a cause

Let $x$ be a Pokémon's hidden strength, and $y$ its score in battle. Trainers feed more berries to
strong Pokémon, so berries are a companion of $x$, with a correlation of {{cause.correlation}}.
They do nothing. Nobody recorded $x$, so we predict the score from the berries.
*/

constexpr double berry_correlation = 0.8;

std::vector<Estimate> berry_effects(std::size_t rows, double correlation) {
    std::vector<World> worlds = tidy_worlds(rows);
    Generator generator(2);
    for (World& world : worlds) { // The fit sees the berries in place of x.
        world.line = polynomial("berries", companion(world.x, correlation, generator), 1);
    }
    return slopes_in(worlds);
}

/**
@figure cause
Alt: Coverage against the number of rows. When trainers choose the berries it falls to zero. When
they are given by lot it stays near 95 percent.
Caption: How often the interval holds the berries' true effect, which is 0.

More rows only make us surer of the wrong answer. The fit is right that well-fed Pokémon score
more, but feeding yours will not help. Strength is a confounder, and no standard error allows for
it. Handing out the berries by lot cuts their tie to everything else.
That is a **randomised experiment**, and there the promise is kept.

# Reading a regression table

`regress-fit` does all this for your own file. Here are chapter 10's flats, with the number of
rooms added to the formula. Open the output, and keep it in view.

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district + rooms'

1. *Each line is one coefficient*, with its standard error, the two ends of its interval, and its
   p-value. The errors are HC3, and $t^*$ allows for how few rows decide each one. Add
   `--classical` for the numbers of R's `summary` and `confint`.
2. *Read the interval first*, in your own units. That of `districtNorth` says that the North costs
   about half as much as the Centre, and could hardly cost as little as 40% of the Centre's price,
   or as much as 60%.
3. *Doubt a p-value near 0.05.* That of `rooms` is just below it, yet the rule that made these
   flats ignores rooms. You are looking at a false alarm.
4. *The F test* compares the whole formula with the intercept alone. **Adjusted R²** is R² with
   each loss divided by its degrees of freedom, so that useless columns gain nothing on average.
5. *Read any notes.* They name collinear features and influential rows.

# What does CP {{asked.cp}} become?

You are about to evolve one Pokémon, so you need a prediction interval. Robust errors cannot supply
that: it needs the noise of the new row. So we take each species alone, and divide each target by
its CP, since the noise grows with CP. We skip CPs below {{answer.smallest_cp}}, whose ratios suffer
from rounding. The remaining ratios have more even noise, and we fit just their mean.
*/

constexpr double smallest_cp = 50;

Estimate evolved(const Sample& table, const std::string& species, double cp) {
    std::vector<double> ratios;
    for (const std::size_t n : rows_of(table, species)) {
        if (table.cp[n] >= smallest_cp) {
            ratios.push_back(table.cp_new[n] / table.cp[n]);
        }
    }
    const Vector y = vector_of(ratios);
    // To fit a mean, use a single feature that is 1 in every row, the new one too.
    const Estimate ratio = new_row_at(ones(y.size()), y, vector_of({1}));
    return {cp * ratio.value, cp * ratio.standard_error, ratio.degrees_of_freedom};
}

/**
We try this promise too, on the strongest of {{answer.catches}} new catches in each world of the game.

@details The code that tries it
*/

constexpr std::size_t new_catches = 10;

double evolved_coverage(const std::vector<Sample>& tables, const Species& species) {
    Generator generator(2);
    double held = 0;
    for (const Sample& table : tables) {
        const Sample fresh = simulate_species(species, new_catches, generator);
        const std::size_t n = index_of_smallest(-fresh.cp); // The row with the largest CP.
        if (holds(evolved(table, species.name, fresh.cp[n]), fresh.cp_new[n])) {
            held += 1;
        }
    }
    return 100 * held / static_cast<double>(tables.size());
}

/**
@end

@table answer

The promise is kept. But no Weedle or Caterpie in our table comes near
CP {{asked.cp}}, and every Eevee is well above it. No interval allows for a ratio that changes
out there.

# Summary

- A coefficient is a sum of multiples of the targets, which gives its **standard error**. A
  **confidence interval** reaches $t^*$ of those to each side.
- A **p-value** says how often a useless feature would look this useful.
- A **prediction interval** adds the noise of one new row.
- Uneven noise calls for **robust** errors. Collinearity widens intervals, and one
  **influential** row can ruin them.
- No formula here makes up for too few rows, a hidden search, or a confounder.

What does CP {{asked.cp}} become? **A Pidgey becomes about {{answer.Pidgey:.0f}}, and very
probably {{answer.Pidgey.low:.0f}} to {{answer.Pidgey.high:.0f}}.** For an Eevee, our table can say
no more than {{answer.Eevee.low:.0f}} to {{answer.Eevee.high:.0f}}: it picks its new form by chance,
and we have seen few.

Model, loss, best parameters: those three steps reach far beyond lines. Predict the chance of a yes
or no, and you have *logistic regression*. Let descent learn the features too, and you have a
*neural network*. Hung-yi Lee's course, whose lecture this book grew from, goes that way. For more
statistics, read *An Introduction to Statistical Learning* by James, Witten, Hastie and Tibshirani;
for causes, *Regression and Other Stories* by Gelman, Hill and Vehtari.

But first, find a table that you care about. Guess what the fit will say, and then run it.

# Things to try

What do four times the usual rows do to the length of the intervals?

@run regress-inference --show intervals --rows 80

A slope of 0.1 hardly matters beside noise of 1. How often will 1,000 rows call it significant?

@run regress-inference --show p-values --slope 0.1 --rows 1000

Each useless feature has a 95% chance of raising no alarm. What will the best of 50 do?

@run regress-inference --show chosen --tries 50

Now edit the page. In `robust`, delete `/ (1 - h[n])` and the line that makes `h`, and run
`./book`. That is the older error, HC0. Whose coverage suffers more, that of four Eevees or of 32?

@exercises
*/
