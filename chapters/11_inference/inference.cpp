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
Paper: 1 3 5 7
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

Take chapter 4's three points again, $(1, 2)$, $(2, 1)$ and $(3, 6)$. Their best line has the slope
2, which is half the rise from the first target to the last. That holds for any targets at these
inputs:

$$ w = -\tfrac12 y^{(1)} + 0\,y^{(2)} + \tfrac12 y^{(3)}. $$

In another world the targets would have other noise, and $w$ would move with them. Halving a target
quarters its variance, and the variances of independent noises add, as in
[chapter 9](@ref validation). So $w$ has the variance $\sigma^2/4 + \sigma^2/4$. The root of that,
$0.71\,\sigma$, is its **standard error**: its standard deviation from world to world.

## Every coefficient is a sum of targets

All that we needed was the three *multipliers* $\mathbf a = (-\tfrac12, 0, \tfrac12)$. Here is a way
to find them for any coefficient of any fit. Predict the coefficient's column $\mathbf x$ from all
the other columns, by least squares, and call the residuals $\mathbf u$. They are the part of the
feature that the others cannot imitate.

For our slope, the only other column is the ones. Its best prediction of $\mathbf x = (1, 2, 3)$ is
the mean, 2, which leaves $\mathbf u = (-1, 0, 1)$.

A list of three numbers is an arrow in space, so we can draw all this. The columns $\mathbf 1$ and
$\mathbf x$ lie in a plane, and so does every sum of their multiples. The plane therefore holds the
predictions of every possible line. The targets $\mathbf y$ lie off it, and least squares finds the
nearest point $\hat{\mathbf y}$, which is straight below them.

@figure plane
Alt: A level plane, seen at a slant. The arrows 1, x, u and y-hat lie in it. The arrow y rises out
of it, and the arrow r stands upright between the tips of y-hat and y.
Caption: The residuals $\mathbf r$ stand at a right angle to the whole plane. The arrow $\mathbf u$
is $\mathbf x$ minus twice $\mathbf 1$, so it lies in the plane, at a right angle to $\mathbf 1$.

Now write the targets as the fit plus its residuals, $\mathbf r = (1, -2, 1)$:

$$ \mathbf y = b\,\mathbf 1 + w\,\mathbf x + \mathbf r. $$

Take the inner product of each term with $\mathbf u$. At a right angle, that gives zero.

- $\mathbf u \cdot \mathbf 1 = -1 + 0 + 1 = 0$. This is because $\mathbf u$ is the residual of a fit
  to the other columns, and residuals are at right angles to the columns that were fitted, by
  [chapter 4](@ref overfitting#the-normal-equations).
- $\mathbf u \cdot \mathbf r = -1 + 0 + 1 = 0$. This is because $\mathbf u$ lies in the plane, and
  $\mathbf r$ stands upright on it.
- $\mathbf u \cdot \mathbf x = -1 + 0 + 3 = 2$, which equals $\mathbf u \cdot \mathbf u$. This is
  because $\mathbf x$ is $\mathbf u$ plus some of the other columns, and those give zero.

None of the three reasons depends on how many other columns there are. So in every fit only
$\mathbf u \cdot \mathbf y = w\,\mathbf u \cdot \mathbf u$ is left, and

$$ w = \mathbf a \cdot \mathbf y, \qquad \mathbf a = \frac{\mathbf u}{\mathbf u \cdot \mathbf u}. $$

For the three points, $\mathbf u \cdot \mathbf u = 2$, and we get our halves back.
*/

// What is left of `v` once the features have explained all that they can.
Vector unexplained(const Features& features, const Vector& v) {
    return residuals(v, predict(features, least_squares(features, v).theta));
}

Features without_column(Features features, std::size_t i) {
    const std::size_t last = features.terms.size() - 1;
    column(features.x, i) = column(features.x, last); // The last column takes its place.
    features.terms[i] = features.terms[last];
    features.x.resize(features.x.size1(), last);
    features.terms.resize(last);
    return features;
}

// Coefficient i is the inner product of these with the targets.
Vector multipliers(const Features& features, std::size_t i) {
    const Features others = without_column(features, i);
    const Vector u = unexplained(others, column(features.x, i));
    return u / inner_prod(u, u);
}

/**
This also says what a coefficient means. Only $\mathbf u$ enters it, and $\mathbf u$ is how the
feature varies when the other features do not. So *a coefficient holds the other features still*. In
a formula with both area and rooms, that of rooms compares flats of the same area. It is the worth of
one more wall, and not of a bigger flat.

The standard error follows as it did for three points. Row $n$ brings the variance
$(a^{(n)} \sigma)^2$. Add these, and take the root:

$$ \mathrm{SE} = \sigma \|\mathbf a\| = \frac{\sigma}{\|\mathbf u\|}. $$

@aside Check yourself
We measure at the inputs 0, 2 and 4 in place of 1, 2 and 3. The noise is the same. What happens to
the slope's standard error?

@details Answer
It halves, because $\mathbf u$ doubles, to $(-2, 0, 2)$. Inputs that are spread widely pin a slope
down better.
@end
@end

## How large is the noise?

We still need $\sigma$. The residuals look like the noise, but they are smaller, because the fit
follows some of it. A line through two points leaves no residual at all, however noisy they are.

To see how much smaller, let the truth be 0 at each of our three inputs, and let each noise be $+1$
or $-1$, on the toss of a coin. Then $\sigma = 1$. The table has the four outcomes that begin with
$+1$; the other four are their mirror images. For each it gives the loss of the truth, then that of
the best constant, and then that of the best line.

@table coins

The truth has the loss $3 = N \sigma^2$. On average, *each coefficient that we fit takes one
$\sigma^2$ off the loss*, although neither has anything real to find.

Here is why. In the second row of the table, the noise tilts the line to the slope $w = -1$. That
moves the predictions away from the constant by $w\,\mathbf u = (1, 0, -1)$,
whose squared length is 2. The new residuals
are at a right angle to this move, so by Pythagoras the loss falls by just that 2. In any world it
falls by $w^2 \|\mathbf u\|^2$. The true slope is 0, so the average of $w^2$ is the slope's variance,
which we found to be $\sigma^2 / \|\mathbf u\|^2$. The average fall is therefore $\sigma^2$.

A truth other than 0 changes nothing: if the formula is right, the fit follows the truth exactly, and
leaves the same residuals. Let $p$ now count the coefficients, the bias among them, and not the
features. The loss $L$ averages $(N - p)\,\sigma^2$, and $N - p$ is called the number of **degrees of
freedom**. So we estimate $\sigma$ by

$$ s = \sqrt{\frac{L}{N - p}}. $$

With the bias alone, $p$ is 1, and this is chapter 9's $s$. Our three points have $L = 6$ and one
degree of freedom, so $s = \sqrt 6$, and their slope of 2 has the standard error
$\sqrt 6 / \sqrt 2 \approx 1.7$.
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
Over {{worlds}} worlds, the slopes have a standard deviation of {{usual.sd:.2f}}. Their
standard errors, each from one world alone, average {{usual.se:.2f}}.

# Intervals and the t distribution

A Gaussian falls within 1.96 standard deviations of its mean 95% of the time. So is the truth
within 1.96 standard errors of our slope as often? Let us plot the slope's deviation from the truth,
counted in standard errors. That is the **t statistic**,

$$ t = \frac{w - \text{truth}}{\mathrm{SE}}. $$

@figure t
Alt: A histogram of t under a Gaussian bell. The histogram is lower in the middle, and reaches
much further to both sides.
Caption: Worlds of {{few.rows}} rows. Large deviations are far more common than the bell allows.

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
The share of worlds in which an interval holds the truth is its **coverage**.

@table t

With $t^*$ the promise is kept at every size, give or take the point or two that is the luck of
{{worlds}} worlds. It is a promise about the *method*: nothing tells you whether your own interval
is one of the misses.

# What a p-value says

Might a feature do nothing at all? Suppose that its true coefficient is 0, which is called the
**null hypothesis**. Then $t = w / \mathrm{SE}$ follows the t distribution. The **p-value** is
the share of such worlds whose $t$ would be at least as far from 0 as ours. In our first world
$t = {{first.t:.1f}}$, and the p-value is {{first.p:.3f}}.
*/

double p_value(const Estimate& estimate) {
    const double t = estimate.value / estimate.standard_error;
    return t_p_value(t, estimate.degrees_of_freedom);
}

/**
To turn that into a decision, fix a limit beforehand, the **significance level**. Custom makes it
0.05. If the p-value is below it, we *reject* the null hypothesis, and call the coefficient
**significant**. At 0.05, that happens exactly when the 95% interval leaves out 0.

The decision can be wrong in two ways. To call a useless feature significant is a **type I error**,
or *false positive*. To overlook a real effect is a **type II error**.

@slider p
Paper: 1 3 5 7
Alt: A histogram of p-values from 0 to 1. It is level when the true slope is 0, and piles up in
the leftmost bar as the slope grows.
Caption: With no true slope, all p-values are equally likely. So one world in twenty should make a
type I error, and here {{null.significant:.1f}}% do.

That is all that a p-value promises. It is often read as saying more, so keep three limits in mind.

- *A large one does not prove that there is no effect.* Our true slope of {{true.slope}} is
  significant in only {{usual.significant:.0f}}% of worlds. That share is the test's **power**.
- *It is not the chance that the null hypothesis is true.* Test 900 useless features and 100 like ours.
  Expect 45 type I errors and {{usual.significant:.0f}} real finds, so {{false.share:.0f}}% of your
  discoveries are false.
- *It does not measure importance.* With enough rows, the tiniest slope is significant. Report the
  interval, which shows the size too.

@aside Check yourself
A coefficient is 3, with $\mathrm{SE} = 2$ and $t^* = 2$. What is its interval? Is it significant, and
have we shown that the feature is useless?

@details Answer
The interval runs from $-1$ to 7. It holds 0, so the coefficient is not significant. But it holds 6
too: the effect may well be large, and these rows cannot tell.
@end
@end

# The mean, or one new row?

A prediction is a sum of coefficients times features, so it too has multipliers, and a confidence
interval. That interval is for the *mean* target at those features: it says where the true line is.

One new row will not lie on the true line. It adds its own noise, which is independent of the fit, so
the two variances add. Its **prediction interval** therefore uses $\sqrt{\mathrm{SE}^2 + s^2}$ in
place of $\mathrm{SE}$.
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
Paper: 1 3 5 7
Alt: Points around a fitted line, inside a narrow band and a wide one. With more rows the narrow
band closes on the line, while the wide one keeps its width.
Caption: More rows pin down the line, but cannot remove the noise. Both bands widen away from the
middle of the data. For each size we draw a world whose intervals are of average width.

At $x = {{bands.x}}$, the narrow interval holds the true mean in {{bands.mean:.0f}}% of worlds,
but a new row in only {{bands.confused:.0f}}%. The wide one holds the new row in
{{bands.row:.0f}}%.

@aside Check yourself
A prediction has $\mathrm{SE} = 4$, and $s = 3$. Which standard error serves for one new row? What
would it be with endlessly many rows?

@details Answer
It is $\sqrt{4^2 + 3^2} = 5$. More rows bring the 4 down to 0, but the noise of 3 remains.
@end
@end

# When the world is not tidy

We assumed that the formula is right, which chapter 10's residual plots help to check. We also assumed
three things of the noise: that it is Gaussian, of one size, and independent from row to row. They do
not matter equally. Let us break one at a time, in worlds whose inputs rise evenly, like the hours of
a day.

- *Skewed* noise is mostly a little below zero, and now and then far above.
- *Uneven* noise grows with the distance from the middle.
- *Dependent* noise keeps {{noise.memory}} of the noise in the row before, and adds a little of its own.

@details The code that makes these noises
*/

constexpr double noise_memory = 0.9;

enum class Noise { tidy, skewed, uneven, dependent };

Vector noise_at(const Vector& x, Noise kind, Generator& generator) {
    Vector noise = gaussian(x.size(), generator);
    for (std::size_t n = 0; n < x.size(); ++n) {
        if (kind == Noise::skewed) {
            noise[n] = noise[n] * noise[n] - 1;
        } else if (kind == Noise::uneven) {
            noise[n] *= x[n];
        } else if (kind == Noise::dependent && n > 0) {
            const double own = std::sqrt(1 - noise_memory * noise_memory);
            noise[n] = noise_memory * noise[n - 1] + own * noise[n];
        }
    }
    return noise;
}

/**
@end

@table assumptions

*Gaussian noise matters least.* A coefficient is a sum over the rows, and a sum of many independent
parts is close to Gaussian whatever their own shape. That is the **central limit theorem**. So with
many rows, confidence intervals and p-values hardly need the assumption. A prediction interval still
does, since one new row is not a sum.

The other two faults remain however many rows we have. We take them in turn.

## Uneven noise

The game has this fault. Here is chapter 9's winner, a ratio for each species, fitted to all
{{ratios.rows}} rows.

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
In our uneven worlds of {{noise.many}} rows, it brings the coverage from
{{noise.uneven.many:.0f}}% to {{noise.uneven.robust:.0f}}%. In the game it changes the verdict.

@table errors

By the classical errors, we know the Eevee's ratio much better than the Caterpie's. The robust
ones call it the worst known by far, as the residuals suggest.

## Dependent rows

*Independence is the assumption that fails worst.* We used it at the very start, when we added the
rows' variances. Independent noises partly cancel in a sum, but noises that lean the same way do not.
Copy every row of a table, and you have learnt nothing, yet the formula reports a smaller standard
error. Rows that share their noise are partly copies.

In our dependent worlds of {{noise.many}} rows, the "95%" interval holds the truth in only
{{noise.dependent.many:.0f}}%. The robust error adds the rows' variances too, and manages
{{noise.dependent.robust:.0f}}%.

So ask how your rows were gathered. Hours of one day, visits of one patient and catches of one player
are seldom independent. The remedy is to treat each such *cluster* of rows as a unit, which is the
last exercise. `regress-fit` does so by itself when the residuals resemble their neighbours in the
file, and for any clusters that you name with `--group`.
[The manual](@ref regress_fit#rows-that-belong-together) says how well that works.

# Reading a regression table

`regress-fit` does all this for your own file. Here are chapter 10's flats, with the number of
rooms added to the formula.

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district + rooms'

1. *The heading gives the assumptions.* The standard errors are HC3, and the rows are taken as
   independent. Add `--classical` for the numbers of R's `summary` and `confint`.
2. *Each line is one coefficient*, with its standard error, the two ends of its interval, and its
   p-value. Its $t^*$ is a little larger than $N - p$ would give, because a robust error may
   [rest on few rows](@ref inference#robust-errors-on-few-rows).
3. *Read the interval first*, in your own units. That of `districtNorth` runs from
   {{fit/north.low:.2f}} to {{fit/north.high:.2f}}. The target is a logarithm, so take the exponential
   of each end. A flat in the North costs {{fit/north.low_percent:.0f}}% to
   {{fit/north.high_percent:.0f}}% of one in the Centre *with the same area and rooms*.
4. *Doubt a p-value near 0.05.* That of `rooms` is just below it, yet the rule that made these
   flats ignores rooms. You are looking at a type I error.
5. *The line with F* [tests the whole formula](@ref inference#comparing-two-models) against the
   intercept alone. **Adjusted R²** is R² with each loss divided by its degrees of freedom, so that
   useless columns gain nothing on average.
6. *Read any notes.* They name [collinear features](@ref inference#collinear-features) and
   [influential rows](@ref inference#rows-that-decide-the-fit).

Two things never show in the table: whether you
[tried other formulas first](@ref inference#testing-after-choosing), and whether a feature is
[a cause](@ref inference#a-coefficient-is-not-a-cause).

# What does CP {{asked.cp}} become?

You are about to evolve one Pokémon, so you need a prediction interval. Robust errors cannot supply
that: it needs the noise of the new row. So we take each species alone, and divide each target by
its CP, since the noise grows with CP. We skip CPs below {{answer.smallest_cp}}, whose ratios suffer
from rounding. The remaining ratios have more even noise, and we fit just their mean. That is one
coefficient, so the degrees of freedom are the number of ratios less one.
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

std::vector<Sample> game_worlds() {
    Generator generator(1);
    std::vector<Sample> tables;
    for (std::size_t k = 0; k < world_count; ++k) {
        tables.push_back(simulate_table(generator));
    }
    return tables;
}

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

- A coefficient is a sum of multiples of the targets, which gives its **standard error**. The noise is
  estimated from the loss, on $N - p$ **degrees of freedom**.
- A **confidence interval** reaches $t^*$ standard errors to each side.
- A **p-value** says how often a useless feature would look this useful.
- A **prediction interval** adds the noise of one new row.
- With many rows the noise need not be Gaussian, and uneven noise calls for **robust** errors. But
  all these formulas need independent rows.

What does CP {{asked.cp}} become? **A Pidgey becomes about {{answer.Pidgey:.0f}}, and very
probably {{answer.Pidgey.low:.0f}} to {{answer.Pidgey.high:.0f}}.** For an Eevee, our table can say
no more than {{answer.Eevee.low:.0f}} to {{answer.Eevee.high:.0f}}: it picks its new form by chance,
and we have seen few.

One Pokémon's luck tells us nothing of the next one's, so our rows were independent. Many tables are
not like that. In a record of the weather, each hour is much like the one before, which spoils the
intervals of this chapter and the shuffled folds of chapter 9 alike. **How do we predict, and test a
prediction honestly, when the rows come one after another in time?**
[Chapter 12](@ref forecast) answers that on real data.

# Going further

## The matrix formulas

Other books reach the same results through chapter 4's inverse,
$\boldsymbol\theta = (X^\top X)^{-1} X^\top \mathbf y$. That too makes each coefficient a sum of
targets, so row $i$ of $(X^\top X)^{-1} X^\top$ is our $\mathbf a$ for coefficient $i$.

Multiply that matrix by its own transpose, and each entry is the inner product of two such rows. One
inverse cancels against the $X^\top X$ in the middle, and the other remains. Times $\sigma^2$, this is
the coefficients' **covariance matrix**:

$$ \operatorname{Cov}(\boldsymbol\theta) = \sigma^2 (X^\top X)^{-1}. $$

Its diagonal holds $\sigma^2 \|\mathbf a\|^2$, the squares of the standard errors. An entry off the
diagonal is a *covariance*, the average product of two coefficients' deviations from the truth. For
our three points,

$$ (X^\top X)^{-1} = \frac16 \begin{pmatrix} 14 & -6 \\ -6 & 3 \end{pmatrix}. $$

The last entry gives the slope's variance, $\sigma^2 / 2$, as before. The negative covariance says
that a line which is too steep tends to start too low.

## Robust errors on few rows

Do the robust intervals keep their promise in the game? We play it {{worlds}} times, and take the
ratios of a huge catch as the truth.

@details The code that plays
*/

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
Robust ones do much better, but fall short where rows are few.

One reason is the degrees of freedom. They say how many residuals stand behind a standard error, and
so how far $t^*$ must allow for its being too small by luck. The classical $s$ pools all the rows, so
$N - p$ is right for it. Our `robust` kept that number, yet the Eevee's robust error rests on six
residuals, which deserve at most five degrees of freedom. That would raise $t^*$ from
{{t_star.table:.2f}} to {{t_star.eevees:.2f}}. So `regress-fit` does not use $N - p$ with HC3. It gives
each coefficient its own degrees of freedom, from the number of rows that have a real say in it.

The other reason has no cure. Fitted alone, with their own degrees of freedom, the training set's
four Eevees would reach only {{eevees4.coverage:.0f}}%, where 32 reach {{eevees32.coverage:.0f}}%. Four
often lack one of the three evolved forms, and no formula can see scatter that the rows do not show.

## Collinear features

Recall that $\mathrm{SE} = \sigma / \|\mathbf u\|$. If the other columns can nearly imitate a
feature, little is left in $\mathbf u$, and the error is large. How nearly one column $z$ imitates
another, $x$, is measured by their **correlation** $\rho$ ("rho"). Multiply their deviations from
their means, row by row, and divide by the lengths so that the units cancel:

$$ \rho = \frac{\sum (x - \bar x)(z - \bar z)}{\sqrt{\sum (x - \bar x)^2 \sum (z - \bar z)^2}}. $$

The column $(1, 2, 3)$ has the deviations $(-1, 0, 1)$, and $(1, 3, 2)$ has $(-1, 1, 0)$. Their
correlation is $1 / \sqrt{2 \cdot 2} = 0.5$. It would be 1 with $(10, 20, 30)$, which rises in step, and
$-1$ with $(3, 2, 1)$, which falls in step. Either of those imitates the column perfectly. At 0, no
straight line predicts one from the other.

Let us give $x$ a companion $z$ that has no effect on $y$.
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
Paper: 1 2 5 6
Alt: A cloud of points, one for each world, with the coefficient of x across and that of z up. As
the correlation nears 1, the round cloud stretches into a long, thin, falling line. Near minus 1 it
is a rising line.
Caption: Each dot is one world's fit. Near a correlation of 1 the rows settle the sum of the two
coefficients, but not how to share it. Near $-1$ they settle only the difference.

The **variance inflation factor** (VIF) says how many times larger the other features make a
coefficient's variance. With one other feature it is $1 / (1 - \rho^2)$, whatever the sign of $\rho$.
At a correlation of {{collinear.correlation}} it is typically
{{collinear.vif:.0f}}, and $x$ is significant in only {{collinear.significant:.0f}}% of worlds. Yet
{{collinear.coverage:.0f}}% of the intervals hold the truth. They are honestly wide.

## Rows that decide the fit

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
Let us add one mistyped row, {{outlier.drop}} below the true line, at various values of $x$.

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
Paper: 1 3 6 8
Alt: A cloud of points and one far below it. While that point is under the middle, the fitted line
barely turns. As it moves to the right, the line swings down towards it.
Caption: Far out, the row pulls the line towards itself, and so hides much of its own residual.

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

## Comparing two models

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
Offer the line $x^2$ and $x^3$, and the test makes a type I error in {{f.tidy:.0f}}% of tidy worlds.
But it trusts a single $s$. In the game, offer the ratios a random feature with a weight for each
species, and it is fooled in {{f.game:.0f}}%.
Chapter 9's paired difference needs neither even noise nor nested models.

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
the type I errors back to {{chosen.corrected:.0f}}%.

## A coefficient is not a cause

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

# Things to try

What do four times the usual rows do to the length of the intervals?

@run regress-inference --show intervals --rows 80

A slope of 0.1 hardly matters beside noise of 1. How often will 1,000 rows call it significant?

@run regress-inference --show p-values --slope 0.1 --rows 1000

Each useless feature has a 95% chance of not being significant. What will the best of 50 do?

@run regress-inference --show chosen --tries 50

Now edit the page. In `robust`, delete `/ (1 - h[n])` and the line that makes `h`, and run
`./book`. That is the older error, HC0. Whose coverage suffers more, that of four Eevees or of 32?

@exercises
*/
