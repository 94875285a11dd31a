/**
@page validation Chapter 9: Honest validation

[Chapter 8](@ref bias_variance) could tell how good a model was, because it could try the model
in thousands of simulated worlds. We have one table. Its training error always favours the
largest model, and its test rows are spoilt as soon as they help us to choose.
**How can we estimate a model's error honestly, and which model should we trust?**

@real
This page uses the real table.
@end
@simulated
This page uses a **simulated** table, whose seed was chosen to show the lecture's effects;
`./book data` fetches the real one.
@end

The whole idea is in one picture. Take the lecture's ten training Pokémon and a curve of degree 3.
Hide one Pokémon, fit the other nine, and ask the curve about the hidden one.

@slider left_out
Paper: 4 6 9 10
Alt: Two cubic curves, one fitted to ten points and one to nine. They nearly agree, except when
the last point is left out: then the second curve turns over and misses it by a long way.
Caption: Each row in turn plays a new Pokémon. The curve that seemed to know row 10 had only
memorised it. We shall come to "leverage" shortly.
*/

#include <regress/data/simulator.hpp>
#include <regress/learning/uncertainty.hpp>
#include <regress/learning/validation.hpp>
#include <regress/regress.hpp>

using namespace regress;

/**
# What choosing on the test set costs

Chapters 4 and 6 chose by the test error. To measure the harm, we replay that in {{worlds}}
simulated worlds: train {{optimism.candidates}} candidates, pick the best on the ten test rows,
and try that winner on ten fresh rows.

The candidates are one line for everyone ("line"), the **ratios**, a line per species ("lines"),
and the full model at a range of penalties, largest first. The ratios are new. They multiply CP by
one number for each species, so that a Pidgey has $\hat y = w_\mathrm{P}\, x$.

@listing common/regress/data/designs.cpp species_ratios

A candidate, then, is a choice of features and a penalty.
*/

struct Candidate {
    std::string name;
    Design design;
    double lambda = 0;
};

/**
@details The code of this experiment
*/

// One world's mean squared errors, with an element for each candidate.
struct Scores {
    Vector test;
    Vector fresh;
};

Scores try_all(const std::vector<Candidate>& candidates, const Split& world,
               const Sample& fresh) {
    Scores scores{Vector(candidates.size()), Vector(candidates.size())};
    for (std::size_t k = 0; k < candidates.size(); ++k) {
        const TrainedModel model =
            train_model(candidates[k].design, world.train, candidates[k].lambda);
        scores.test[k] = mean_square(world.test.cp_new - model(world.test));
        scores.fresh[k] = mean_square(fresh.cp_new - model(fresh));
    }
    return scores;
}

// The best on the test rows, among the first `count` candidates.
std::size_t winner_of(const Scores& scores, std::size_t count) {
    std::size_t winner = 0;
    for (std::size_t k = 1; k < count; ++k) {
        if (scores.test[k] < scores.test[winner]) {
            winner = k;
        }
    }
    return winner;
}

/**
@end

@figure optimism
Alt: Two curves against the number of candidates. They start together. The error on the rows
that made the choice keeps falling, while the error on fresh rows soon turns upwards.
Caption: With one candidate the test error is honest. Each further one is another chance for a
poor model to be lucky.

The best of {{optimism.candidates}} promises an RMSE of {{optimism.promised:.0f}} and delivers
{{optimism.delivered:.0f}}. The gap is called **optimism**. So **choose with the training rows,
and open the test set once, at the end.**

# Cross-validation

We can make a test set of our own. Set some training rows aside as a **validation set**, fit to
the others, and predict the rows that were held out. This method is **hold-out**, and its errors
are the **held-out residuals** $e$.

The code works with lists of row numbers, of the type `Rows`. Of five rows, let us hold out 1 and 3.
Then `all_but` lists those that are kept, 0, 2 and 4, and `pick` copies them into a smaller matrix or
vector. In the copy they are rows 0, 1 and 2, so a loop must keep the two numberings apart: row `i` of
the copy is row `rows[i]` of the original.

@listing common/regress/learning/algebra.cpp pick

With those, hold-out is one fit and one prediction.

@listing common/regress/learning/validation.cpp hold_out

The rows that remain may be too few to settle every parameter. Such a fit is *singular*, and we
give it no score.
So `HeldOut` is a `std::optional<Vector>`, which holds either residuals or nothing. An `if`
tells which, and `*` takes the residuals out.

Hold-out's score rests on the few rows that we happened to set aside. So let every row have a
turn. Shuffle the rows and deal them, like cards, into $k$ heaps called **folds**. Hold out each
fold in turn, and take the RMSE of all $N$ held-out residuals. This is **k-fold
cross-validation**.

@slider folds
Paper: 1 2 4 9
Alt: A row of the picture for each round, with a marker on each training row that it holds out.
With more folds there are more rounds, with fewer markers in each.
Caption: Each round holds out the marked rows and fits one line to the rest.

@listing common/regress/learning/validation.cpp deal cross_validate

All that is left is to shuffle, with a seed so that the run can be repeated.
*/

std::vector<Rows> random_folds(std::size_t count, std::size_t k, std::uint32_t seed) {
    Generator generator(seed);
    return deal(shuffled(row_numbers(count), generator), k);
}

/**
The rounds' fits are thrown away. They score a recipe, and the recipe that wins is then fitted to
all the training rows.

@aside Check yourself
We score a model by 5-fold cross-validation on 60 rows. How many fits is that, how many rows does
each learn from, and how often is each row predicted?

@details Answer
Five fits, of 48 rows each. Every row is predicted once, and helps to train the other four fits.
@end
@end

## How many folds?

With $k = N$ each fold is one row, as in our opening picture. That is **leave-one-out**. Here is
one line, scored after {{deals}} different shuffles by each method. Hold-out sets aside a fifth.

@figure methods
Alt: Five columns of scores. Those of hold-out are spread widely. Those of 2, 5 and 10 folds
lie in ever narrower bands, and those of leave-one-out are all equal.
Caption: One model and one table throughout. Only the shuffle changes.

Hold-out says anything from {{method.hold.low:.0f}} to {{method.hold.high:.0f}}, and more folds
are steadier. But do not mistake steadiness for accuracy: another *table* would give leave-one-out
another answer.

Few folds have a second fault. With two, each fit sees only half the rows, and smaller training sets
score worse, so the score is pessimistic. Many folds cost more fits. Five or ten is the usual
compromise. Take more when rows are scarce and fits are cheap, as ours are.

# Leave-one-out without refitting

Leave-one-out seems to need $N$ fits. For least squares there is a shortcut.

Try the simplest model, which predicts the mean, on the targets 1, 2 and 6. It predicts 3, so the
last row's residual is 3. Without that row it predicts 1.5, so the held-out residual is 4.5. The
row has pulled the prediction a third of the way towards itself, and the ordinary residual is the
two thirds that remain.

Every row of every least-squares fit has such a fraction. In [chapter 4](@ref overfitting), twice
the nudge to a target moved the curve twice as far. So there is a number $h$ such that raising a
row's target by 1 raises *its own* prediction by $h$. It is the row's **leverage**. At 0 the fit
ignores that target, and at 1 it follows wherever the target goes.

Take one row, with the target $y$ and the ordinary prediction $\hat y$. The curve fitted without
it predicts $\hat y_\text{out}$, so $e = y - \hat y_\text{out}$. Now put the row back with its
target lowered by $e$, to lie exactly on that curve. The curve was already the best for the other
rows, and has no residual on this one, so it is the best for all $N$. Lowering the target by $e$
has therefore turned $\hat y$ into $\hat y_\text{out}$:

$$ \hat y_\text{out} = \hat y - h e. $$

Subtract each side from $y$, recall the ordinary residual $r = y - \hat y$, and solve for $e$:

$$ \begin{aligned} e &= r + h e, \\ e &= \frac{r}{1 - h}. \end{aligned} $$

In our example, that is $3 / (1 - \tfrac13) = 4.5$.

## Which rows have leverage?

For the mean, every row has $h = 1/N$. For a line, recall [chapter 6](@ref regularization), with no
penalty. If $u = x - \bar x$ is a row's deviation from the mean input, then the line predicts
$\bar y + w u$ there, and $w = \sum u (y - \bar y) / \sum u^2$. The $u$ add up to zero, so the $\bar y$
in that sum drops out. Raising that row's target by 1 raises $\bar y$ by
$1/N$, and $w$ by $u / \sum u^2$. So its prediction rises by

$$ h = \frac1N + \frac{u^2}{\sum u^2}. $$

The inputs 1, 2 and 3 have $u = -1, 0, 1$, and so the leverages $\tfrac56$, $\tfrac13$ and $\tfrac56$.
*A row has high leverage when its features are far from the others'*, whatever its target. That is why
the lone strong Pokémon of our opening picture could bend the curve to itself.

@aside Check yourself
Chapter 4's line through $(1, 2)$, $(2, 1)$ and $(3, 6)$ has the residual 1 at the last point. What is
that point's held-out residual?

@details Answer
It is $1 / (1 - \tfrac56) = 6$. Indeed, the line through the other two points predicts 0 there.
@end
@end

The library's `leverages` [finds them for any features](@ref validation#leverages-for-any-features), at
about the cost of one fit. Ridge is least squares with extra rows, so all this holds for ridge too.

@listing common/regress/learning/validation.cpp leave_one_out

At a leverage of 1 the formula reads $0/0$, and near 1 it divides by little more than rounding
error, so there we refit. Both routes agree on the lecture's ten rows:

@table shortcut

# How sure is a score?

A score is the root of a mean, $M$, of $N$ squares. The held-out residuals 2, $-1$ and 2 have the
squares 4, 1 and 4, so $M = 3$. Other Pokémon would have given another mean. How different?

Suppose that each square deviates from its long-run average by $\varepsilon^{(n)}$, independently,
with the variance $\sigma^2$. Then $M$ deviates by $\frac1N \sum_n \varepsilon^{(n)}$. Square that and
average. The products of different rows average to zero, as chapter 6's coins did, and $N$ terms of
$\sigma^2$ are left: *the variances of independent quantities add*. So

$$ \text{variance of } M = \frac{N \sigma^2}{N^2} = \frac{\sigma^2}{N}. $$

The root of this, $\sigma / \sqrt N$, is the standard deviation of $M$ from table to table. It is called
the **standard error** of $M$. To halve it takes four times the rows.

We do not know $\sigma$, so we estimate it from our own squares. Their deviations from $M$ are 1, $-2$
and 1. Such deviations are a little too small, because $M$ has moved towards these very rows: their
squares add up to only $(N - 1)\,\sigma^2$ on average. [Chapter 11](@ref inference#how-large-is-the-noise)
shows why. So we divide by $N - 1$, and call the estimate $s$:

$$ s^2 = \frac{\sum (e^2 - M)^2}{N - 1}, \qquad \mathrm{SE} = \frac{s}{\sqrt N}. $$

In the example $s^2 = 6 / 2 = 3$, and $\mathrm{SE} = 1$. Our **error bars** run from
$\sqrt{M - \mathrm{SE}}$ to $\sqrt{M + \mathrm{SE}}$, here from 1.4 to 2. (The library's
`standard_deviation` divides by $N$, so the listing swaps the two divisors. The result is the same.)

@listing common/regress/learning/uncertainty.cpp standard_error error_bar

@aside The folds share their training rows
We supposed that the squares were independent, and they are not quite. Any two rounds learn from
mostly the same rows, and each held-out row helps to predict the others. One odd row thus moves all the
residuals together. So this standard error is a rough guide, and tends to be too small, most of all
when a model has many parameters for its rows.
@end

## Comparing two scores

To compare two models, do not just see whether their bars overlap. Say that one has the squares 1, 100
and 49, and the other has 3, 103 and 53. Their means differ by 3, and each has a standard error of about
29, so they seem tied. Yet the second is worse on every row, by 2, 3 and 4.

A row that is hard for one model is often hard for the other. Subtract their squares row by row, and
that shared luck cancels. The result is the **paired difference**,

$$ d = e_\text{second}^2 - e_\text{first}^2. $$

The mean of $d$, divided by its own standard error, is the **paired t statistic**. Here it is
$3 / 0.58 \approx 5$. Between equally good models, luck often makes a $t$ of 1, and seldom much more
than 2.

@listing common/regress/learning/uncertainty.cpp paired_lead

# The lecture's choices, made again

With the test set sealed, we take the candidate with the lowest leave-one-out RMSE.
*/

HeldOut validate(const Candidate& candidate, const Sample& train) {
    const Features features = candidate.design(train, levels_of(train.species));
    return leave_one_out(features, train.cp_new, candidate.lambda);
}

Candidate choose(const std::vector<Candidate>& candidates, const Sample& train) {
    Candidate best = candidates.front();
    double lowest = std::numeric_limits<double>::infinity();
    for (const Candidate& candidate : candidates) {
        const HeldOut e = validate(candidate, train);
        if (e && root_mean_square(*e) < lowest) {
            lowest = root_mean_square(*e);
            best = candidate;
        }
    }
    return best;
}

/**
First the degree, on the lecture's ten rows. The last column compares each candidate with the winner.

@table degrees

Degree 2 wins, as it did in chapter 8. The lecture's degree 3 scores {{degree3.loo.rmse:.0f}}, nearly all of it from
row 10, as in our opening picture. That is a harsh trial, but a model that depends so much on one
Pokémon has not earned our trust.

@aside A small t need not mean a small difference
Degree 5 is hundreds of times worse, yet its $t$ is only {{degree5.loo.paired_t:.2f}}. When one row
makes the whole of a sum, the mean and its standard error are equal, however large that row is.
Always look at the residuals too.
@end

Next the full model's penalty, on all {{train.rows}} rows.

@figure lambdas
Alt: Leave-one-out error with error bars against the penalty. It dips gently in the middle and
climbs at the far right. Most of the bars overlap.
Caption: The lowest point is at $\lambda = {{ridge.lambda}}$, but the valley is broad.

We call that model "ridge", and compare it with the others.

@figure models
Alt: Leave-one-out error with error bars for five models. The ratios are lowest, the lines and
ridge are a little higher, the single line is higher again, and the full model is far above.
Caption: Four parameters come out ahead of eighteen.

@table models

The ratios win, and the game's formula suggests why: a Pokémon's level multiplies its old and
its new CP by the same factor, so the two are nearly in proportion, and $b$ is hardly needed.
Their win over one line is hard to put down to luck. Their win over ridge could be luck. When
evidence is thin we take the simpler model, which here is the ratios anyway. The winner's score
is itself optimistic, since it was chosen for being low. That is why we keep a test set.

# Leaks

Suppose that we standardise the features, as in chapter 7, and then cross-validate. The means and
standard deviations came from *all* the rows, so every round knows something about the rows that
it holds out. That is **leakage**. The cure is to learn the scaling afresh in each round.
*/

HeldOut hold_out_scaled(const Features& features, const Vector& y, const Rows& held,
                        double lambda) {
    const Features kept = pick(features, all_but(held, y.size()));
    const Scaling scaling = scaling_of(kept); // It has not seen the held rows.
    return hold_out(scaled(features, scaling), y, held, lambda);
}

/**
@table leak

These are 5-fold scores of the full model. With no penalty, scaling changes no prediction. With
one, the leaky score is a little too good each time. An exercise shows a worse leak, which turns
pure noise into a discovery. **Whatever is learnt from data belongs inside the loop.**

@aside Check yourself
Before cross-validating, we take the logarithm of each CP, and fill each missing height with the mean
of the other heights. Does either step leak?

@details Answer
The second does: that mean is learnt from data, held-out rows included. The logarithm of one row's CP
owes nothing to any other row.
@end
@end

# Look at the residuals

A score says how much a model misses. A **residual plot**, of residuals against predictions, says
where.

@figure line_residuals
Alt: The single line's residuals against its predictions. They form sloping strands, one of
Pidgeys and one of Weedles and Caterpies, with the Eevees far to the right.
Caption: One line. Strands, slopes or bends mean that a feature is missing.

@figure ratios_residuals
Alt: The residuals of the ratios. Three species lie flat along zero, and the Eevees are
scattered far above and below.
Caption: The ratios. The strands have gone, but the spread is very uneven.

The {{ratio.Eevee.rows}} Eevees make {{ratios.loo.Eevee.share:.0f}}% of the ratios' squared
error. So an RMSE of {{ratios.loo.rmse:.0f}} is far too gloomy for a Pidgey, and far too hopeful
for an Eevee.

# Opening the test set

We have chosen the ratios. Now we open the test set, or pretend to, since earlier chapters have
used it. We show the losers too.

@table test

Two things look wrong. The ratios' test RMSE, {{ratios.test.rmse:.0f}}, is above the
{{ratios.loo.rmse:.0f}} that validation promised. And they lose to the lines and to ridge.

@figure test_rows
Alt: Bars for the squared residuals of the ratios and the lines on each of ten test rows. Only
the last two rows have bars tall enough to see.
Caption: Rows 9 and 10, the Eevees, make {{ratios.test.Eevee.share:.1f}}% of the ratios' squared
error.

Both come of the Eevees. They are [three times as common](@ref validation#a-different-mix) among the
test rows as among the training rows. The table's last column corrects for that, and there the ratios
score {{ratios.test.reweighted:.0f}}. And the ranking is really a test of two rows, which are
[too few to rank close rivals](@ref validation#too-few-rows). We keep the ratios: to switch now would be
to choose on the test set again.

# Summary

- Choose by **cross-validation** on the training rows, and open the test set once. Five or ten
  **folds** usually serve; fewer make the score pessimistic.
- For least squares and ridge, the **leave-one-out** residual is $r / (1 - h)$, where $h$ is the
  **leverage**.
- A score is uncertain by its **standard error**. Compare models by their **paired difference**.
- All that is learnt from data belongs inside each round, or it **leaks**.
- A **residual plot** shows where a model fails.

What does CP {{asked.cp}} become? At last we have a validated answer: multiply by the species'
ratio. For a typical error, we take the species' held-out residuals `e` at its CPs `x`, and assume
that they grow in proportion to CP.
*/

double typical_error(double cp, const Vector& x, const Vector& e) {
    return std::abs(cp) * root_mean_square(e) / root_mean_square(x);
}

/**
@table answer

A Pidgey will become about **{{answer.Pidgey:.0f}}**, give or take {{answer.Pidgey.error:.0f}}. An
Eevee will become about **{{answer.Eevee:.0f}}**, give or take {{answer.Eevee.error:.0f}}. Trust
the answers for a Weedle and a Caterpie less, since none in the table comes near that CP.

So far the rows have all been Pokémon. What about the spreadsheet on your own disk?
[Chapter 10](@ref fit) turns to that.

# Going further

## Stratified folds

A rare group needs care. The full model needs three of our four Eevees, so a fold that takes two
makes it singular. Dealing one species after another, called **stratifying**, spreads them out.
*/

std::vector<Rows> stratified_folds(const Sample& sample, std::size_t k, std::uint32_t seed) {
    Generator generator(seed);
    Rows order;
    for (const std::string& species : levels_of(sample.species)) {
        for (const std::size_t n : shuffled(rows_of(sample, species), generator)) {
            order.push_back(n);
        }
    }
    return deal(order, k);
}

/**
Stratified folds also let us measure how pessimistic few folds are. A single line hardly suffers from
seeing half the rows. But a line per species averages {{lines.folds2.mean:.0f}} with two folds, and
{{lines.folds5.mean:.0f}} with five.

## Leverages for any features

Replace the features by columns that can make the same predictions, but have length 1 and stand at
right angles to each other. For a line at the inputs 1, 2 and 3, take the ones and the deviations, and
divide each by its length: $(1, 1, 1) / \sqrt 3$ and $(-1, 0, 1) / \sqrt 2$. The solver finds such columns
for any features. Call their matrix $Q$.

In chapter 4's normal equations, equation $i$ multiplies $\theta_j$ by column $i$ times column $j$. For
two different columns of $Q$ that is 0, and for a column with itself it is 1. So equation $i$ has just
one unknown, and is already solved:

$$ \theta_i = \sum_m Q_{mi}\, y^{(m)}, $$

where $Q_{mi}$ is in row $m$ and column $i$. So the prediction for row $n$ is

$$ \hat y^{(n)} = \sum_i Q_{ni} \sum_m Q_{mi}\, y^{(m)}. $$

The row's own target appears where $m = n$, multiplied by

$$ h^{(n)} = \sum_i Q_{ni}^2. $$

For the last of our three rows that is $\tfrac13 + \tfrac12 = \tfrac56$, as before.

@listing common/regress/learning/validation.cpp leverages

Other books put chapter 4's formula for $\boldsymbol\theta$ into $\hat{\mathbf y} = X \boldsymbol\theta$,
and get

$$ \hat{\mathbf y} = X (X^\top X)^{-1} X^\top \mathbf y. $$

All that stands before $\mathbf y$ is called the **hat matrix**, since it puts the hat on. It equals
$Q Q^\top$, and the leverages are its diagonal.

## The bootstrap

How sure are the ratios themselves? Chapter 8 would catch new tables, and watch the answers vary.
Our best picture of what there is to catch is the table, so let us draw from *that*. From a
species' $N$ rows pick $N$ at random, putting each back before the next. Refit, and repeat. This
is the **bootstrap**, and the middle 95% of the answers is a **bootstrap interval**.

@listing common/regress/learning/random.cpp resample
*/

constexpr std::size_t resamples = 400;

// The w that minimises the squared loss of w * x.
double best_ratio(const Vector& x, const Vector& y) {
    return inner_prod(x, y) / inner_prod(x, x);
}

Interval bootstrap_interval(const Vector& x, const Vector& y, Generator& generator) {
    Vector ratios(resamples);
    for (double& ratio : ratios) {
        const Rows drawn = resample(x.size(), generator);
        ratio = best_ratio(pick(x, drawn), pick(y, drawn));
    }
    return middle_95(ratios);
}

/**
@table intervals

"95%" is a promise: in 95 worlds out of 100, the interval should hold the true ratio. The share
in which it really does is its **coverage**. With a simulator we can measure that, taking the
ratio of a huge catch as the truth.
*/

constexpr std::size_t coverage_worlds = 400;

double coverage(const Species& species, std::size_t rows, Generator& generator) {
    const double truth = true_ratio(species);
    double held = 0;
    for (std::size_t world = 0; world < coverage_worlds; ++world) {
        const Sample few = simulate_species(species, rows, generator);
        const Interval interval = bootstrap_interval(few.cp, few.cp_new, generator);
        if (interval.low <= truth && truth <= interval.high) {
            held += 1;
        }
    }
    return held / coverage_worlds;
}

/**
With four Eevees, the "95%" interval holds the truth in only **{{coverage.rows4:.0f}}%** of
{{coverage.worlds}} worlds. With 32 it manages {{coverage.rows32:.0f}}%. The bootstrap never draws
an Eevee unlike those that we have, and four often lack one of the three forms. On a handful of
rows it is overconfident.

## A different mix

Eevees are 4 of the 60 training rows, but 2 of the 10 test rows: three times the share. As they
make nearly all the error, the *same model* should have about three times the mean squared error
on the test mix, or $\sqrt 3 \approx 1.7$ times the RMSE. A difference between the rows that a
model learns from and the rows that it meets is called **distribution shift**.

To compare like with like, weight each species' test error by its number of *training* rows.
*/

double rmse_on_mix(const Sample& train, const Sample& test, const Vector& test_residuals) {
    double total = 0;
    double rows = 0;
    for (const std::string& species : levels_of(test.species)) {
        const auto count = static_cast<double>(rows_of(train, species).size());
        total += count * mean_square(pick(test_residuals, rows_of(test, species)));
        rows += count;
    }
    return std::sqrt(total / rows);
}

/**
That is the last column of the test set's table, where the ratios score {{ratios.test.reweighted:.0f}}. Validation
had not promised too much: it had answered for another mix. Score a model on the mix that you
expect to meet, or report each group separately.

## Too few rows

On the test set, the lines beat the ratios with a paired $t$ of only {{test.paired_t:.1f}}. The simulated worlds, each with ten test rows like ours, show how far to believe
such a test.

@table worlds

Over all worlds the ratios are clearly best. Yet ten rows put them ahead of the lines only
{{worlds.lines.beaten:.0f}}% of the time, and give them anything from {{worlds.ratios.low:.0f}} to
{{worlds.ratios.high:.0f}}. Ten rows can expose a disaster, but cannot rank close rivals.

The shift shows here too. A line per species scores {{worlds.lines.rmse:.0f}}, but in chapter 8,
whose test set had the training mix, it scored {{bias_variance/lines.rmse:.0f}}. Reweighted, these
worlds give {{worlds.lines.reweighted:.0f}}.

# Things to try

The knobs `--model` or `--degree`, with `--lambda`, score one candidate by leave-one-out. With
`--folds` or `--seed` the program deals folds, stratified unless you add `--freely`.

Left out, row 10 sank the cubic. Is the parabola's leverage there nearer to 0 or to 1?

@run regress-validation --degree 2 --leave-out 10

Degree 9 passes through all ten rows. What is each row's leverage?

@run-failing regress-validation --degree 9

With two folds, how many Eevees does each round of the full model learn from?

@run-failing regress-validation --model full --folds 2

Why does a penalty make the same rounds solvable? Think of chapter 6's extra rows.

@run regress-validation --model full --folds 2 --lambda 1e4

How near will five stratified folds come to the ratios' leave-one-out score?

@run regress-validation --model ratios --folds 5 --seed 2

Now edit the page. In `validation.cpp`, raise `resamples` to 4000 and run `./book`. Does ten times
the computing repair the Eevees' coverage?

@exercises
*/
