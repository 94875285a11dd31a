/**
@page validation Chapter 9: Honest validation

[Chapter 8](@ref bias_variance) could tell exactly how good a model was, because it could make
thousands of worlds and try the model in each. We have one table. Its training error always
votes for the largest model, and its test rows are spoilt as soon as they help us to choose.
**How can we estimate a model's error honestly, and which model should we trust?**

@real
This page uses the real table: Pokémon that were caught and evolved in the game.
@end
@simulated
This page uses a **simulated** table, whose seed was chosen to show the lecture's effects;
`./book data` fetches the real one.
@end

The whole idea is in one picture. Take the lecture's ten training Pokémon and its favourite
curve, of degree 3. Hide one Pokémon, fit the other nine, and ask the curve about the hidden
one.

@slider left_out
Alt: Two cubic curves, one fitted to ten points and one to nine. They nearly agree, except when
the last point is left out: then the second curve turns over and misses it by a long way.
Caption: Each row in turn plays the part of a new Pokémon. Most are predicted well, but the
curve that seemed to know row 10 had only memorised it. We shall come to "leverage" shortly.

Headers beside this file hold the candidate models, the simulated worlds, the knobs, and the
`report_` functions that lay out figures and tables.
*/

#include "knobs.hpp"
#include "reports.hpp"
#include "worlds.hpp"

#include <boost/random/uniform_int_distribution.hpp>

using namespace regress;

/**
# How much does choosing flatter?

Chapters 4 and 6 chose by the test error, and glimpsed the cost. To measure it, we replay the
lecture in {{worlds}} worlds, as chapter 8 did. In each we train {{flattery.candidates}}
candidates, pick the best on the ten test rows, and try that winner on ten fresh rows.

The candidates are the single line; a newcomer, the **ratios**; a line per species; and the full
model at each of chapter 6's penalties, largest first. The newcomer multiplies CP by one number
for each species $s$, so that $\hat y = w_s x$. It has four weights and no $b$.
*/

// Scores are one world's mean squared errors, on its test rows and on fresh ones.
void measure_the_flattery(Chapter& chapter, const std::vector<Scores>& worlds) {
    const std::size_t most = worlds[0].test.size();
    Vector promised(most, 0.0);
    Vector delivered(most, 0.0);
    for (const auto& [test, fresh] : worlds) {
        std::size_t winner = 0; // The best of candidates 0 to k.
        for (std::size_t k = 0; k < most; ++k) {
            winner = test[k] < test[winner] ? k : winner;
            promised[k] += test[winner];
            delivered[k] += fresh[winner];
        }
    }
    report_flattery(chapter, promised, delivered, worlds.size());
}

/**
@figure flattery
Alt: Two curves against the number of candidates. They start together. The error on the rows
that made the choice keeps falling, while the error on fresh rows soon turns upwards.
Caption: With one candidate there is no choice, and the test error is honest. Each further
candidate is another ticket in a lottery.

The best of {{flattery.candidates}} promises an RMSE of {{flattery.promised:.0f}} and delivers
{{flattery.delivered:.0f}}. The later candidates improve the promise while making the real
result *worse*, for now and then a poor model is lucky on ten rows, and wins. So the rule is:
**choose with the training rows, and open the test set once, at the end.**

# Holding rows out

If we may not use the test set, we can make one of our own. Set some training rows aside as a
**validation set**, fit to the others, and predict the rows that were held out. This method is
**hold-out**, and its misses are the **held-out residuals** $e$.

In the listing, a `Problem` is the features, the targets and $\lambda$, and `fit_to` fits some
of its rows. Those rows may leave the fit singular, as in chapter 8, and then we give it no
score: `HeldOut` is a `std::optional<Vector>`.
*/

HeldOut hold_out(const Problem& problem, const Rows& held) {
    const Fit fit = fit_to(problem, all_but(held, problem.y.size()));
    if (!fit.dependent.empty()) {
        return std::nullopt;
    }
    return residuals(pick(problem.y, held), predict(pick(problem.features, held), fit.theta));
}

/**
The trouble is that the score rests on the few rows that we happened to hold out. So let every
row have a turn. Shuffle the rows and deal them, like cards, into $k$ heaps called **folds**.
Hold out each fold in turn, and take the RMSE of all $N$ held-out residuals. This is **k-fold
cross-validation**.

@slider folds
Alt: A row of the picture for each round, with a marker on each training row that it holds out.
With more folds there are more rounds, with fewer markers in each.
Caption: Each round holds out the marked rows and fits a single line to the rest. Every row is
held out exactly once.

With $k = N$, each fold is one row and nothing is left to chance. That is **leave-one-out**, the
method of our opening picture. (`deal` takes its rows in groups, from `groups_of`. For now all
the rows are one group.)
*/

std::vector<Rows> deal(const std::vector<Rows>& groups, std::size_t k, Generator& generator) {
    std::vector<Rows> folds(k);
    std::size_t dealt = 0;
    for (Rows pack : groups) {
        while (!pack.empty()) {
            std::swap(pack[random_below(pack.size(), generator)], pack.back());
            folds[dealt++ % k].push_back(pack.back());
            pack.pop_back();
        }
    }
    return folds;
}

HeldOut cross_validate(const Problem& problem, const std::vector<Rows>& folds,
                       decltype(hold_out) one_round = hold_out) {
    Vector e(problem.y.size());
    for (const Rows& fold : folds) {
        const HeldOut found = one_round(problem, fold);
        if (!found) {
            return std::nullopt;
        }
        for (std::size_t i = 0; i < fold.size(); ++i) {
            e[fold[i]] = (*found)[i];
        }
    }
    return e;
}

HeldOut leave_one_out_by_refitting(const Problem& problem) {
    std::vector<Rows> folds;
    for (std::size_t n = 0; n < problem.y.size(); ++n) {
        folds.push_back({n});
    }
    return cross_validate(problem, folds);
}

/**
A trustworthy method should not care how the cards fell. We score the single line
{{deals}} times by each method, with a new shuffle each time. Hold-out sets aside a fifth.
*/

void compare_the_methods(Chapter& chapter, const Problem& line, const Vector& left_out) {
    const Sample& train = chapter.data.train;
    const auto dealt = [&](std::size_t k, std::uint32_t seed) {
        Generator generator(seed);
        return deal(groups_of(train, false), k, generator);
    };
    std::vector<std::vector<HeldOut>> found(4);
    for (std::uint32_t seed = 1; seed <= chapter.value("deals", 40U); ++seed) {
        found[0].push_back(hold_out(line, dealt(5, seed)[0]));
        found[1].push_back(cross_validate(line, dealt(5, seed)));
        found[2].push_back(cross_validate(line, dealt(10, seed)));
        found[3].emplace_back(left_out);
    }
    report_methods(chapter, {"hold-out", "5-fold", "10-fold", "leave-one-out"}, found);
    chapter.slider("folds", "Folds k", evenly_spaced(2, 12, 11), 5, [&](double k) {
        const std::vector<Rows> folds = dealt(static_cast<std::size_t>(k), 1);
        return folds_frame(train, folds, cross_validate(line, folds));
    });
}

/**
@figure methods
Alt: Four columns of scores. Those of hold-out are spread widely, those of 5-fold and 10-fold
lie in narrow bands, and those of leave-one-out are all equal.
Caption: One model and one table throughout. Only the shuffle changes.

Hold-out says anything from {{method.hold.low:.0f}} to {{method.hold.high:.0f}}, and five folds
say {{method.5.low:.0f}} to {{method.5.high:.0f}}. Leave-one-out always agrees with itself,
though another *table* would still give another answer. The fits in all these rounds are thrown
away. They score a recipe, and the recipe that wins is then fitted to all the training rows.

# Leave-one-out for the price of one fit

Leave-one-out seems to need $N$ fits. For least squares it needs one.

In [chapter 4](@ref overfitting) we nudged a target and watched the curve move. Twice the nudge
moved it twice as far, because $\mathbf y$ enters the normal equations linearly. So there is a
number $h^{(n)}$ such that raising target $n$ by 1 raises *its own* prediction by $h^{(n)}$. It
is the row's **leverage**. At 0 the fit ignores that target, and at 1 it follows wherever the
target goes.

Now let $\hat y_\text{out}^{(n)}$ be the prediction for row $n$ of the fit that left it out, so
that $e^{(n)} = y^{(n)} - \hat y_\text{out}^{(n)}$. Imagine putting the row back with its target
lowered by $e^{(n)}$, to lie exactly on that curve. The curve was already the best for the other
rows, and has no residual on this one, so it is the best for all $N$. In other words, nudging
the target by $-e^{(n)}$ turns the ordinary prediction $\hat y^{(n)}$ into
$\hat y_\text{out}^{(n)}$:

$$ \hat y_\text{out}^{(n)} = \hat y^{(n)} - h^{(n)} e^{(n)}. $$

Subtract each side from $y^{(n)}$, which brings in the ordinary residual $r^{(n)}$:

$$
e^{(n)} = r^{(n)} + h^{(n)} e^{(n)}
\quad\Longrightarrow\quad
e^{(n)} = \frac{r^{(n)}}{1 - h^{(n)}}.
$$

This says exactly how a training residual flatters. The row has pulled the curve the fraction
$h^{(n)}$ of the way towards itself, and we see only what is left.

It remains to find the leverages. With the $Q$ of
[chapter 7](@ref scaling#columns-at-right-angles) as features, the best parameters are
$Q^\top \mathbf y$, and the predictions are the same. So

$$ \hat y^{(n)} = \sum_i Q_{ni} \sum_m Q_{mi}\, y^{(m)}, $$

in which the row's own target $y^{(n)}$ is multiplied by

$$ h^{(n)} = \sum_i Q_{ni}^2. $$

Ridge is least squares with extra rows, so this holds for ridge too. The library supplies $Q$.

@listing chapters/09_validation/problem.hpp leverages

Mind the division. A leverage of 1 means that some parameter rests on that row alone: the
formula reads $0/0$, and the fit without the row is singular. A computer will seldom see exactly
1, and would happily divide one rounding error by another. So when $1 - h$ is tiny, we refit for
that row.
*/

HeldOut leave_one_out(const Problem& problem, double least_room = 1e-4) {
    const Fit fit = least_squares(problem.features, problem.y, problem.lambda);
    if (!fit.dependent.empty()) {
        return std::nullopt;
    }
    const Vector h = leverages(problem);
    Vector e = residuals(problem.y, predict(problem.features, fit.theta));
    for (std::size_t n = 0; n < h.size(); ++n) {
        if (1 - h[n] > least_room) {
            e[n] /= 1 - h[n];
        } else if (const HeldOut refitted = hold_out(problem, {n})) {
            e[n] = (*refitted)[0];
        } else {
            return std::nullopt;
        }
    }
    return e;
}

/**
Here are the two routes on the lecture's ten rows, with that safeguard switched off:

@table shortcut

They agree, but look at the last digits of degree 5. For the strongest Pokémon, $1 - h$ is
{{degree5.room:.1e}}: the leverage begins 0.999999, and subtracting it from 1 throws away six of
the sixteen digits that a `double` holds. Refitting that row saves them.

# How sure is a score?

A score is the root of a mean, $M$, of $N$ squares. Other Pokémon would have given another mean.
How different? Suppose that each square strays from its long-run average by $\varepsilon^{(n)}$,
independently, with variance $\sigma^2$. Then $M$ strays by $\frac1N \sum_n \varepsilon^{(n)}$.
Square that, as we did with the coins of [chapter 6](@ref regularization). The products of
different rows average to zero, which leaves $N \sigma^2 / N^2$. So $M$ typically strays by
$\sigma / \sqrt N$, its **standard error**. To halve it takes four times the rows.

We do not know $\sigma$, only the standard deviation $s$ of our $N$ squares. By chapter 8's
piece of algebra, their mean squared distance from the long-run average is $s^2$ plus the square
of the stray in $M$. So on average $\sigma^2 = s^2 + \sigma^2 / N$, and solving for
$\sigma / \sqrt N$ gives

$$ \mathrm{SE} = \frac{s}{\sqrt{N - 1}}. $$

Our **error bars** run from $\sqrt{M - \mathrm{SE}}$ to $\sqrt{M + \mathrm{SE}}$.

To compare two models, do not just see whether their bars overlap. Both were tried on the same
rows, and a row that is hard for one is often hard for the other. Subtract their squares
row by row, and that shared luck cancels. The result is the **paired difference**,

$$ d^{(n)} = \big(e_\text{second}^{(n)}\big)^2 - \big(e_\text{first}^{(n)}\big)^2. $$

The mean of $d$, divided by its own standard error, is the first model's lead. Luck often makes
a lead of one standard error, and seldom much more than two.
*/

double standard_error(const Vector& v) {
    return standard_deviation(v) / std::sqrt(std::max(static_cast<double>(v.size()) - 1, 1.0));
}

Estimate rmse_with_bar(const Vector& e) {
    const Vector squares = element_prod(e, e);
    const double m = mean(squares);
    const double se = standard_error(squares);
    return {std::sqrt(m), std::sqrt(std::max(m - se, 0.0)), std::sqrt(m + se)};
}

// By how many standard errors the model with the first residuals leads that with the second.
double lead(const Vector& first, const Vector& second) {
    const Vector d = element_prod(second, second) - element_prod(first, first);
    const double se = standard_error(d);
    return se > 0 ? mean(d) / se : 0;
}

/**
# The lecture's choices, made again

Now we can hold a fair contest, with the test set still sealed. A `Candidate` is a design with a
penalty, and `required` stops with a message if even the best of them is singular.
*/

Candidate contest(Chapter& chapter, const std::string& name, const Sample& train,
                  const std::vector<Candidate>& candidates) {
    std::vector<HeldOut> e(candidates.size());
    for (std::size_t k = 0; k < candidates.size(); ++k) {
        e[k] = leave_one_out(candidates[k].on(train));
    }
    const std::size_t best = place_of_best(e);
    const Vector winner = required(e[best], train);
    Standings standings(chapter, name);
    for (std::size_t k = 0; k < candidates.size(); ++k) {
        if (const HeldOut& found = e[k]) {
            standings.add(candidates[k], rmse_with_bar(*found), lead(winner, *found));
        } else {
            standings.add_singular(candidates[k]);
        }
    }
    standings.show();
    return candidates[best];
}

/**
First the degree, on the lecture's ten rows.

@figure degrees
Alt: Leave-one-out error with error bars for degrees 1 to 5. Degree 2 is lowest, and from degree
3 the errors are far higher, with very long bars.
Caption: Degree 2 has the lowest score and the shortest bar. The axis is logarithmic.

@table degrees

Degree 2 wins, with {{degree2.loo.rmse:.1f}}. The lecture's degree 3 scores
{{degree3.loo.rmse:.1f}}, nearly all of it from the one miss that you saw in the slider. That is
a harsh trial, as the curve must reach far beyond the nine rows that remain. But a model that
depends so much on one Pokémon has not earned our trust.

@aside Only one standard error behind?
Degree 5 is hundreds of times worse than degree 2, yet it trails by just
{{degree5.loo.behind:.2f}} standard errors. When one row makes the whole of a sum, the mean and
its standard error are equal, however large that row is. So that figure means "this rests on one
row". Nor are the rows quite independent, since their fits overlap. Take the bars as a rough
guide, and always look at the residuals themselves.
@end

Next the penalty, on all {{train.rows}} rows.

@figure lambdas
Alt: Leave-one-out error with error bars against the penalty. It dips gently in the middle and
climbs at the far right. Most of the bars overlap.
Caption: The lowest point is at $\lambda = {{ridge.lambda}}$, but the valley is broad.

@details The numbers behind this figure
@table lambdas
@end

We call the full model with that penalty "ridge", and enter it in the final.

@figure models
Alt: Leave-one-out error with error bars for five models. The ratios are lowest, the lines and
ridge are a little higher, the single line is higher again, and the full model is far above.
Caption: Four parameters come out ahead of eighteen.

@table models

The ratios win, and chapter 8's formula suggests why: the level multiplies both CPs by the same
factor, so a parameter $b$ has little to learn except noise. Their lead over the single line,
{{line.loo.behind:.1f}} standard errors, is hard to put down to luck. Their lead over ridge,
{{ridge.loo.behind:.2f}}, is not. When the evidence is that thin we take the simpler model, and
here that is the ratios anyway.

@real
So on the real table the lecture's penalty survives: leave-one-out also picks $10^4$. But its
winner hardly beats a line per species, and is edged out by a model that it never tried.
@end

@aside "Cross-validation cannot be fooled"
A winner's cross-validated score is flattered by the choosing, just as its test score was. Sixty
rows are harder to suit by luck than ten, but it is the same lottery. That is why we still keep
a test set.
@end

# Leaks

A held-out row must have no say in the fit, and it can have one without our noticing. Suppose
that we standardise the features, as in chapter 7, and then cross-validate. The means and
standard deviations came from *all* the rows, so every round knows something about the rows that
it is about to be asked. That is **leakage**. The cure is to learn the scaling afresh in each
round.
*/

HeldOut hold_out_standardised(const Problem& problem, const Rows& held) {
    const Features kept = pick(problem.features, all_but(held, problem.y.size()));
    const Features standard = scaled(problem.features, scaling_of(kept));
    return hold_out({standard, problem.y, problem.lambda}, held);
}

void look_for_the_leak(Chapter& chapter, const Problem& full) {
    Generator generator(1);
    const std::vector<Rows> folds = deal(groups_of(chapter.data.train, true), 5, generator);
    const Features peeked = scaled(full.features, scaling_of(full.features)); // The leak.
    TextTable table{{"λ", "scaled in each round", "scaled once, on all rows"}};
    for (const double lambda : {0.0, 0.01, 0.1, 1.0, 10.0}) {
        const HeldOut sealed =
            cross_validate({full.features, full.y, lambda}, folds, hold_out_standardised);
        const HeldOut leaky = cross_validate({peeked, full.y, lambda}, folds);
        const std::string price = fmt::format("{:g}", lambda);
        table.push_back({price, score_cell(chapter, "sealed.lambda" + price, sealed),
                         score_cell(chapter, "leaky.lambda" + price, leaky)});
    }
    chapter.section("A leak through scaling");
    chapter.table("leak", table);
}

/**
@table leak

These are 5-fold scores of the full model. With no penalty the leak is harmless, because scaling
does not change the predictions of plain least squares. With one, the leaky score is a little
too good each time. This leak is small, as it lets through nothing about the targets, but an
exercise shows one that turns pure noise into a discovery. **Whatever is learnt from data
belongs inside the loop.** The leverage formula cannot do that for you: it takes the columns as
given.

# Look at the residuals

A score says how much a model misses. A **residual plot**, of the held-out residuals against
the predictions, says where. If the model has caught all that there is to catch, it shows no
pattern.

@figure line_residuals
Alt: The single line's residuals against its predictions. They form sloping strands, one of
Pidgeys and one of Weedles and Caterpies, with the Eevees far to the right.
Caption: The single line. Strands, slopes or bends mean that a feature is missing.

@figure ratios_residuals
Alt: The residuals of the ratios. Three species lie flat along zero, and the Eevees are
scattered far above and below.
Caption: The ratios. The strands have gone, but the spread is very uneven.

The {{ratio.Eevee.rows}} Eevees make {{ratios.loo.Eevee.share:.0f}}% of the ratios' squared
error. So an RMSE of {{ratios.loo.rmse:.0f}} describes nobody: it is far too gloomy for a
Pidgey, and far too hopeful for an Eevee. Our contest was really decided by those few rows,
which is why its bars are so long.

# The bootstrap

How sure are the four ratios themselves? Chapter 8 would catch new tables, and watch the answers
vary. Our best picture of what there is to catch is the table, so let us draw from *that*:
pick $N$ rows at random, putting each back before the next, so that some come twice and some not
at all. Refit, and repeat {{resamples}} times. This is the **bootstrap**, and the range that
holds the middle 95% of a parameter's values is its **bootstrap interval**.

We resample *within each species*, so that every new table has as many Eevees as ours.
*/

Rows resample(const std::vector<Rows>& groups, Generator& generator) {
    Rows drawn;
    for (const Rows& group : groups) {
        for (std::size_t n = 0; n < group.size(); ++n) {
            drawn.push_back(group[random_below(group.size(), generator)]);
        }
    }
    return drawn;
}

void bootstrap_the_ratios(Chapter& chapter, const Problem& ratios) {
    const Sample& train = chapter.data.train;
    const std::vector<Rows> groups = groups_of(train, true);
    Generator generator(1);
    std::vector<Fit> fits(chapter.value("resamples", repeats(1000, train)));
    for (Fit& fit : fits) {
        fit = fit_to(ratios, resample(groups, generator));
    }
    report_intervals(chapter, least_squares(ratios.features, ratios.y).theta, fits);
}

/**
@table intervals

We know three of the ratios to about one part in a hundred, and the Eevees' only roughly. Even
that interval may be too short, for the bootstrap never draws an Eevee unlike the few that we
have. And it is an interval for the *ratio*: a single Eevee can land outside it.

Why within species? The full model has three parameters for Eevees alone, so it needs three
different Eevees. We count how often it is singular in {{trials}} tries, both in a bootstrap
sample and in any round of a 5-fold deal.
*/

void count_singular_fits(Chapter& chapter, const Problem& full) {
    report_singular(chapter, [&](const std::vector<Rows>& groups, Generator& generator) {
        const bool in_sample = !fit_to(full, resample(groups, generator)).dependent.empty();
        const bool in_deal = !cross_validate(full, deal(groups, 5, generator));
        return std::pair(in_sample, in_deal);
    });
}

/**
@table singular

Dealing one species after another, which is called **stratifying**, puts each Eevee in a
different fold and cures cross-validation. It does not cure the bootstrap, since four draws from
four Eevees often bring just two different ones.

Chapter 8 let a singular world keep the solver's answer, but that depends on the order of the
columns, and is no ground for choosing a model. Dropping the failed rounds would excuse the
model from its hardest questions. So **a singular fit gets no score, and neither does the
cross-validation or interval that contains it**. The remedy is a smaller model, a penalty, or
more Eevees.

# What ten test rows can tell

We have chosen the ratios. Now we open the test set, or pretend to, since earlier chapters have
thumbed it well. For the lesson's sake we show the losers too.

@table test

Our winner scores {{ratios.test.rmse:.1f}}, and loses to both the lines and ridge! Should we
change our minds? Look at where the score comes from.

@figure test_rows
Alt: Bars for the squared residuals of the ratios and the lines on each of ten test rows. Only
the last two rows have bars tall enough to see.
Caption: Rows 9 and 10 are the Eevees. The bars of the other eight are too short to see.

Two Eevees make {{ratios.test.Eevee.share:.1f}}% of the ratios' squared error, and the lines
lead by {{test.lines_lead:.1f}} standard errors. This is a test of two rows, on which the
outcome is a throw of the game's dice. In our simulated worlds we can see how far such tests are
to be believed:

@table verdicts

Over all worlds the ratios are clearly the best of the three. Yet ten rows put them ahead of the
lines only {{worlds.lines.beaten:.0f}}% of the time, not much better than a coin, and report
their RMSE as anything from {{worlds.ratios.low:.0f}} to {{worlds.ratios.high:.0f}}.

Ten test rows can tell an error of tens from one of hundreds. They can expose the full
model, and usually tell that species matter. They cannot rank close rivals, or support a figure
after the decimal point. To switch models now would be to choose on the test set again. So we
keep the ratios, report {{ratios.test.rmse:.0f}} with a bar from {{ratios.test.low:.0f}} to
{{ratios.test.high:.0f}}, and say that nearly all of it is Eevee.

# The program

The knobs `--model` or `--degree`, with `--lambda`, score one candidate by leave-one-out. With
`--folds` or `--seed` the program deals folds instead, stratified unless you add `--freely`. The
polynomials use the lecture's ten rows, or yours if you give `--train`, and for them a file
needs only `cp` and `cp_new`.
*/

void play(Chapter& chapter) {
    const Sample pairs = pairs_of(chapter);
    train_model(single_line, pairs); // Refuses rows that cannot even settle a line.
    const Problem cubic = polynomial_candidate(3).on(pairs);
    left_out_slider(chapter, pairs, cubic, hold_out);
    report_shortcut(chapter, pairs, leave_one_out_by_refitting,
                    [](const Problem& problem) { return leave_one_out(problem, 0); });
    contest(chapter, "degree", pairs, degree_candidates());

    const Sample& train = chapter.data.train;
    if (train.species.empty() || !leave_one_out(named("full").on(train))) {
        chapter.say("\nThe rest of the chapter needs species, hp, weight and height, and\n"
                    "enough rows of each species to fit the full model without any one.");
        return;
    }
    const auto left_out = [&](const std::string& name) {
        return required(leave_one_out(named(name).on(train)), train);
    };
    const std::vector<Scores> worlds = simulate_worlds(chapter.value("worlds", 400U));
    measure_the_flattery(chapter, worlds);
    compare_the_methods(chapter, named("line").on(train), left_out("line"));
    std::vector<Candidate> finalists = named_candidates();
    const Candidate ridge = contest(chapter, "lambda", train, ridge_candidates());
    finalists.push_back({"ridge", full_model, chapter.value("ridge.lambda", ridge.lambda)});
    contest(chapter, "model", train, finalists);
    look_for_the_leak(chapter, named("full").on(train));
    report_residuals(chapter, "line", left_out("line"));
    report_residuals(chapter, "ratios", left_out("ratios"));
    bootstrap_the_ratios(chapter, named("ratios").on(train));
    count_singular_fits(chapter, named("full").on(train));
    report_test(chapter, finalists, rmse_with_bar, lead);
    report_verdicts(chapter, worlds);
}

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const bool curve = knobs.given("degree") || knobs.given("leave-out") ||
                       (chapter.data.train.species.empty() && !knobs.given("model"));
    const Sample sample = curve ? pairs_of(chapter) : chapter.data.train;
    check_knobs(knobs, sample, curve);
    Candidate candidate =
        curve ? polynomial_candidate(knobs.whole("degree")) : named(knobs.text("model"));
    candidate.lambda = knobs.number("lambda");
    train_model(candidate.design, sample, candidate.lambda); // Refuses too few rows.
    const Problem problem = candidate.on(sample);
    if (knobs.given("leave-out")) {
        const std::size_t n = knobs.whole("leave-out") - 1;
        report_left_out(chapter, sample, problem, n, required(hold_out(problem, {n}), sample));
    } else if (wants_folds(knobs)) {
        Generator generator(static_cast<std::uint32_t>(knobs.whole("seed")));
        const std::vector<Rows> folds =
            deal(groups_of(sample, !knobs.given("freely")), knobs.whole("folds"), generator);
        const Vector e = required(cross_validate(problem, folds), sample);
        report_score(chapter, candidate.name, "cv", rmse_with_bar(e));
        chapter.draw("folds", folds_figure(sample, folds));
    } else {
        const Vector e = required(leave_one_out(problem), sample);
        report_score(chapter, candidate.name, "loo", rmse_with_bar(e));
        chapter.draw("residuals", residual_figure(sample, e));
    }
}

int main(int argc, char** argv) {
    return run_chapter(
        argc, argv,
        {"validation",
         "Chapter 9: choosing a model without touching the test set.\n"
         "A training file with only cp and cp_new gets the parts about polynomials.",
         columns_offered(argc, argv), validation_knobs(), play, experiment, 2000});
}

/**
# Summary

- Rows that make a choice flatter it, and more so the more candidates there are. Choose by
  **cross-validation** on the training rows, and open the test set once.
- For least squares and ridge, the **leave-one-out** residual is $r / (1 - h)$, where $h$ is the
  row's **leverage**.
- A mean of $N$ numbers is uncertain by its **standard error**. Compare two models by their
  **paired difference**, and prefer the simpler when the lead is small.
- Scaling, and all else that is learnt from data, belongs inside each round, or it **leaks**.
- A **residual plot** shows where a model fails, and the **bootstrap** shows how far its
  parameters could have differed. Resample within groups, and give a **singular** fit no score.
- A small test set can catch a disaster. It cannot settle a close race.

You can now choose a model, fit it, and say honestly how good it is. So far, though, the rows
have all been Pokémon. What about the spreadsheet on your own disk?
[Chapter 10](@ref fit) turns to that.

# Things to try

The cubic and the parabola both pass very close to row 10. Left out, that row sank the cubic.
Will the parabola's leverage there be nearer to 0 or to 1, and how large will its held-out
residual be?

@run regress-validation --degree 2 --leave-out 10

Degree 9 passes through all ten rows. What is each row's leverage, and what can leave-one-out
say?

@run-failing regress-validation --degree 9

With two folds, how many Eevees does each round of the full model have to learn from?

@run-failing regress-validation --model full --folds 2

Why does a penalty make the same rounds solvable? Think of chapter 6's extra rows.

@run regress-validation --model full --folds 2 --lambda 1e4

Stratified folds hold out one Eevee at a time. How near will five of them come to the ratios'
leave-one-out score of {{ratios.loo.rmse:.1f}}, and how much will the seed matter?

@run regress-validation --model ratios --folds 5 --seed 2

@exercises
*/
