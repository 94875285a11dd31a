/**
@page fit Chapter 10: Your own data

[Chapter 9](@ref validation) left you able to choose a model and to say how good it is. But each
of our models took some C++ to set up, and each was about Pokémon. **What does it take to fit
the spreadsheet on your own disk?** A file and one line:

@run regress-fit data/simulated.csv 'cp_new ~ species*cp'

@figure lines
Alt: New CP against old CP, with the points of each species along a straight line of their own.
Caption: The same formula on the book's sixty training rows. These are chapter 5's lines, with
their test RMSE of {{lines.test.rmse:.1f}}.

@real
The figure uses the real table, and the command names the simulated one.
@end
@simulated
The table is **simulated**; `./book data` fetches the real one.
@end

Save your sheet as CSV, with a row for each example and a name above each column, and
`regress-fit` will take it. This chapter follows one table from first look to prediction. Run
the commands from the top of the checkout; [the manual](@ref regress_fit) has every option.
*/

#include "command.hpp"
#include "drawing.hpp"

#include <regress/data/designs.hpp>
#include <regress/learning/least_squares.hpp>
#include <regress/learning/model.hpp>
#include <regress/learning/scaling.hpp>

using namespace regress;

/**
# From a formula to a matrix

Our table, `flats.csv`, lists sixty flats: the `area` in square metres, the number of `rooms`,
the `district` (Centre, North or West), and the `price` in thousands. The flats are **made up**,
by a rule that we shall keep secret for a while, so that later we can mark our own work. One
header beside this file makes them, and another draws the figures.

A **formula** names the target, then `~` (say "depends on"), then the features. The notation
comes from the statistics language R. It is not arithmetic, but a recipe for the columns of the
design matrix $X$:
*/

// What the command line does with a file and a formula.
fit::Result fit_flats(const std::string& formula, fit::Settings settings = {}) {
    settings.for_plots = true;
    return fit::fit_table(csv::Input::of_text(flats_csv(1), "flats.csv"), formula, settings);
}

void expand_formulas(Chapter& chapter) {
    std::vector<fit::Result> results;
    for (const std::string features : {"area + rooms", "area - 1", "poly(area, 3)", "log(area)",
                                       "district", "factor(rooms)", "area*district", "."}) {
        results.push_back(fit_flats("price ~ " + features));
    }
    chapter.section("From a formula to a matrix");
    chapter.table("features", features_table(results));
}

/**
@table features

So `+` adds columns, and `.` adds all but the target. The bias, here called the
**intercept**, comes free unless you write `- 1`. `poly` makes chapter 4's powers, and `log`
takes the natural logarithm.

A column of words gets an indicator for each of its values, or **levels**, except the first in
the alphabet. That avoids the dummy-variable trap of [chapter 5](@ref species), and makes the
Centre the baseline from which the other districts are measured. `factor` treats numbers in the
same way, as you would want for postcodes.

`a:b` multiplies each column of `a` by each of `b`, and is called an **interaction**: it lets
the effect of one depend on the other. `a*b` is short for `a + b + a:b`. So `area*district`
gives each district a line, and `area:districtNorth` is the North's slope *minus* the Centre's.

# Reading the output

Let us begin with one slope for all, and a height for each district.

@run regress-fit chapters/10_your_data/flats.csv 'price ~ area + district'

@output A first fit

Read the count of rows first: is it what you expected? Then come the parameters, which
statisticians call **coefficients**, in the units of your file. Of two flats in one district,
the larger costs {{first.area:.2f}} thousand more for each square metre. Of two flats of one
size, the one in the North costs {{first.north_discount:.0f}} thousand less than the one in the
Centre. A coefficient always compares rows that *agree in the formula's other features*.

The RMSE and MAE are chapter 2's. The cross-validated RMSE is chapter 9's, and is the number to
compare formulas by. Read any notes below it: where chapter 9 gave a singular fold no score,
this program does without the feature at fault, and says so. That leaves R² and the standard
errors.

## R²

Is an RMSE of {{first.train.rmse:.0f}} good? It depends on how much prices vary. With no
features at all, the best prediction is the mean price $\bar y$, and its loss is
$\sum (y - \bar y)^2$. **R²** ("R squared") is the share of that loss which the model removes:

$$ R^2 = 1 - \frac{\sum_n (r^{(n)})^2}{\sum_n (y^{(n)} - \bar y)^2}. $$

It is 1 for a perfect fit and 0 for one no better than the mean. On new rows a model can do
worse than that, so despite its name R² can be negative. On the training rows another column can
never lower it, because least squares is free to give that column the weight 0.

@slider formulas
Alt: Residuals against predictions for ten ever larger formulas. The cloud narrows quickly over
the first four, passing through a U shape, and hardly changes afterwards.
Caption: Each formula contains the one before, so R² only rises. The cross-validated error knows
when to stop. Each command writes this plot into `fit.html`, on axes of its own.

## Standard errors

Sixty other flats would have given other coefficients. A coefficient's **standard error** says
how far it typically strays, and we can work it out from the one table that we have.

Suppose that the formula is right, and that each target has independent noise of the same
standard deviation $\sigma$. [Chapter 7](@ref scaling) factorised $X = QR$ and solved
$R \boldsymbol\theta = \mathbf z$, where $\mathbf z = Q^\top \mathbf y$. (That triangle $R$ is
no relation of R², nor of the language.) Each $z_j = \sum_n Q_{nj} y^{(n)}$ inherits some noise.
Multiply the strays of $z_j$ and $z_k$, and average. As in chapter 9, the products of different
rows vanish, which leaves $\sigma^2 \sum_n Q_{nj} Q_{nk}$. The columns of $Q$ have length 1 and
stand at right angles, so that is $\sigma^2$ if $j = k$, and otherwise 0.

Solving the triangle makes each coefficient a weighted sum, $\theta_i = \sum_j c_{ij} z_j$, with
numbers $c_{ij}$ that depend on $R$ alone. Square its stray, and the mixed products vanish
again:

$$ \mathrm{SE}(\theta_i) = \sigma \sqrt{\textstyle\sum_j c_{ij}^2}. $$

We still need $\sigma$. The squared noise of $N$ rows adds up to $N \sigma^2$ on average. A fit
with $p$ coefficients swallows the part along each of the $p$ columns of $Q$, and we have just
seen that each part averages $\sigma^2$. The loss $L$ is what remains, $(N - p)\,\sigma^2$, so
we estimate $\sigma$ by $\sqrt{L / (N - p)}$.

A coefficient usually lies within two standard errors of the truth. But we began by supposing
that the formula is right and the noise even. Are they?

# Let the residuals choose the formula

No score can answer that, but the residuals can. We shall look at those of three formulas.
*/

void improve_the_formula(Chapter& chapter) {
    const fit::Result first = fit_flats("price ~ area + district");
    chapter.section("A first fit");
    chapter.say("{}", fit::summary_of(first));
    chapter.value("first.north_discount", -first.coefficient("districtNorth").value);
    report_residuals(chapter, "first", first);
    report_residuals(chapter, "slopes", fit_flats("price ~ area*district"));
    report_residuals(chapter, "logs", fit_flats("log(price) ~ log(area) + district"));

    std::vector<std::string> ladder{"1", "area", "area + district", "area*district"};
    for (int degree = 2; degree <= 7; ++degree) {
        ladder.push_back(fmt::format("poly(area, {})*district", degree));
    }
    chapter.slider("formulas", "Formula", evenly_spaced(0, 9, 10), 2, [&](double step) {
        return residual_frame(fit_flats("price ~ " + ladder[static_cast<std::size_t>(step)]));
    });
}

/**
Add `--report fit.html` to any fit, and you get a page to keep or send, with the numbers and
three plots. Look at the residual plot first.

@figure first
Alt: The residuals of the first fit form a U: positive for the cheapest and dearest predictions,
and mostly negative between.
Caption: `price ~ area + district`. An R² of {{first.r2:.2f}}, and plainly the wrong shape.

The model is too low at both ends. It takes the same sum off every flat in the North, which is
too much for a small one and too little for a large one. Perhaps a square metre has a different
price in each district. That is an interaction, and it brings the cross-validated RMSE down from
{{first.cv.rmse:.1f}} to {{slopes.cv.rmse:.1f}}.

@figure slopes
Alt: The residuals lie around zero, in a fan that opens towards the dearer flats.
Caption: `price ~ area*district`. The bend has gone, and a fan remains.

Now the residuals of the dearer half are {{slopes.widening:.1f}} times as wide as those of the
cheaper half. Both clues say that things here work in *percentages*: a district takes a share
off the price, and so does luck. Logarithms turn such products into sums.

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district'

@figure logs
Alt: The residuals form an even band around zero, with no bend and no fan.
Caption: `log(price) ~ log(area) + district`. Nothing is left to see, and there are two
coefficients fewer.

Undo the logarithm, and the model says that price is proportional to area to the power
{{logs.power:.2f}}, and that the North multiplies it by
$e^{ {{logs.districtNorth:.2f}} } = {{logs.north_factor:.2f}}$.

@aside Errors in different units
The RMSE is now {{logs.train.rmse:.3f}}, but that is no triumph. It is in units of log price,
and means a typical miss of about {{logs.percent:.0f}}%. Neither RMSE nor R² can be compared
between a formula for `price` and one for `log(price)`.
@end

Time to mark our work. The secret rule has just this form, with the power {{true.power}} and the
factor {{true.north_factor:.2f}} for the North. Our power has a standard error of
{{logs.power.se:.3f}}, so the truth is within two of them. Was that luck? We can make more
tables and see.
*/

void check_standard_errors(Chapter& chapter) {
    const std::uint32_t tables = chapter.value("tables", 400U);
    Vector estimates(tables);
    Vector errors(tables);
    double hits = 0;
    for (std::uint32_t t = 0; t < tables; ++t) {
        const fit::Result result =
            fit::fit_table(csv::Input::of_text(flats_csv(t + 1), "flats"),
                           "log(price) ~ log(area) + district");
        estimates[t] = result.coefficient("log(area)").value;
        errors[t] = result.coefficient("log(area)").standard_error;
        hits += std::abs(estimates[t] - true_power) <= 2 * errors[t] ? 1 : 0;
    }
    chapter.section("Standard errors on trial");
    chapter.say(
        "Over {} tables the power strays by {:.4f}; its standard error averages {:.4f}.",
        tables, chapter.value("tables.stray", standard_deviation(estimates)),
        chapter.value("tables.se", mean(errors)));
    chapter.value("tables.held", 100 * hits / tables);
    chapter.draw("intervals", intervals_figure(estimates, errors));
}

/**
@figure intervals
Alt: Forty estimates with error bars, scattered about a dashed line. Most of the bars cross the
line.
Caption: The first forty tables, each with two standard errors either side. Ours is table 1. A
bar that misses looks no different from the others, until you know the truth.

Over {{tables}} tables the estimates have a standard deviation of {{tables.stray:.4f}}. The
standard errors, each found from one table alone, average {{tables.se:.4f}}, and
{{tables.held:.0f}}% of the bars hold the truth.

# When the formula is too rich

Real data seldom has so tidy a rule, and you may have more ideas than rows. Then use ridge.
`--lambda X` charges for the weights of the standardised features, as in chapter 7, and reports
them in your own units. `--lambda cv` tries fifty values and keeps the one that cross-validates
best. Let us be reckless, and give each district a curve of degree 5.
*/

void tame_a_rich_formula(Chapter& chapter) {
    const std::string rich = "price ~ poly(area, 5)*district";
    fit::Settings settings;
    settings.choose_lambda = true;
    const fit::Result ridge = fit_flats(rich, settings);
    name_values(chapter, "rich", fit_flats(rich));
    name_values(chapter, "ridge", ridge);
    chapter.draw("lambda", fit::lambda_plot(ridge));
    chapter.slider("ridge", "Penalty λ", evenly_spaced(-7, 4, 12), -7, [&](double power) {
        return ridge_frame(fit_flats(rich, {std::pow(10.0, power)}));
    });
}

/**
@slider ridge
Alt: Price against area, with a curve for each district. With a tiny penalty the curves wriggle.
They straighten as it grows, and at last flatten towards the mean price.
Caption: {{rich.coefficients}} coefficients from sixty rows. The penalty first removes the
wriggles, and then the signal.

@run regress-fit chapters/10_your_data/flats.csv 'price ~ poly(area, 5)*district' --lambda cv

@figure lambda
Alt: The cross-validated error against lambda, with a long, low floor and a steep rise on the
right. The chosen value is marked, and a dashed line shows the error of least squares.
Caption: The report's last plot. Along a floor like this, the exact λ matters little.

Ridge brings the cross-validated RMSE from {{rich.cv.rmse:.1f}} down to {{ridge.cv.rmse:.1f}},
a score that flatters a little, since it made the choice. Three plain lines had
{{slopes.cv.rmse:.1f}}: a penalty can rescue a careless formula, but seldom beats a thoughtful
one. Ridge prints no standard errors. It pulls the weights towards 0 on purpose, and their
scatter would not show that part of their error.

# Test once, then predict

We choose the logarithms. Sixty more flats have been waiting unseen in `more_flats.csv`, and now
we open them with `--test`.

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district' --test chapters/10_your_data/more_flats.csv --report fit.html

The test RMSE is {{logs.test.rmse:.3f}}, close to the noise of {{true.noise}} that the rule puts
in, which no model can remove. Now `--predict` takes some flats that have no price yet:

@file chapters/10_your_data/for_sale.csv

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district' --predict chapters/10_your_data/for_sale.csv

Add `> prices.csv` to keep the predictions; the summary still goes to the screen. Each row comes
back as you wrote it, with its answer, which is `NA` ("not available") if a cell is missing. The
model predicts `log(price)`, in the last column. Before that stands its `exp`, a typical price.

# Files as people save them

Your file will be less tidy than ours. This one has a title, semicolons, decimal commas, stray
spaces and a missing price:

@file chapters/10_your_data/untidy.csv

@run regress-fit chapters/10_your_data/untidy.csv 'price ~ area + district'

It is read as it stands. The row with no price is dropped and counted, while the empty notes do
no harm, as the formula does not use them. Do ask *why* cells are missing. If the dearest flats
keep their prices secret, the rest are not a fair sample.

A column of `$1,400`, `52 m²` or `5%` is read as numbers, and one of dates as days since 1970. A
file with no header gets the names `V1`, `V2` and so on.

Where reading on would mean guessing, the program stops. A letter O typed for a zero could
otherwise turn every area into a level of its own:

@run-failing regress-fit chapters/10_your_data/mistyped.csv 'price ~ area'

A slip of the shift key would found a new district:

@run-failing regress-fit chapters/10_your_data/mistyped.csv 'price ~ district'

And a row of totals would pass for one enormous flat. Its label proves little, since a street or a
brand can be called anything. What gives it away is that its numbers are the sums of those above:

@run-failing regress-fit chapters/10_your_data/totals.csv 'price ~ area'

[Table files](@ref tables) has all the rules. No rule can notice a flat measured in square feet,
so look for lonely points in the residual plot.

# Ten million rows

Our earlier programs held all of $X$ in memory. This one need not. Put $\mathbf y$ beside $X$ as
one more column, call the whole $A$, and let $\mathbf v$ be $-\boldsymbol\theta$ with a 1 added
at the end. Then $A \mathbf v$ is the vector of residuals. Factorise $A = QR$. Multiplying by
$Q^\top Q$ changes nothing, so

$$
L = (A \mathbf v)^\top (A \mathbf v) = (R \mathbf v)^\top Q^\top Q \,(R \mathbf v)
  = (R \mathbf v)^\top (R \mathbf v).
$$

For *every* $\boldsymbol\theta$, the $p + 1$ rows of $R$ have the same loss as the $N$ rows of
$A$. So they can stand in for them. Read a block of rows, stack it under the triangle so far,
factorise, and keep only the new triangle.
*/

Matrix absorb(const Matrix& triangle, const Matrix& block) {
    const std::size_t size = triangle.size2();
    Matrix a(size + block.size1(), size);
    subrange(a, 0, size, 0, size) = triangle;
    subrange(a, size, a.size1(), 0, size) = block;
    Matrix r(size, size, 0.0);
    for (std::size_t i = 0; i < size; ++i) { // Chapter 7's QR.
        r(i, i) = norm_2(column(a, i));
        if (r(i, i) > 0) { // A species that has not come up yet has a column of zeros.
            column(a, i) /= r(i, i);
        }
        for (std::size_t j = i + 1; j < size; ++j) {
            r(i, j) = inner_prod(column(a, i), column(a, j));
            column(a, j) -= r(i, j) * column(a, i);
        }
    }
    return r;
}

void fit_in_blocks(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Features x = species_lines(train, levels_of(train.species));
    const Matrix a = (x | feature("y", train.cp_new)).x;
    const std::size_t p = x.terms.size();
    Matrix r(p + 1, p + 1, 0.0);
    for (std::size_t n = 0; n < train.size(); n += 10) {
        r = absorb(r, subrange(a, n, std::min(n + 10, train.size()), 0, p + 1));
    }
    const Vector folded =
        least_squares({subrange(r, 0, p + 1, 0, p), x.terms}, column(r, p)).theta;
    const Vector whole = least_squares(x, train.cp_new).theta;
    chapter.section("Ten rows at a time");
    chapter.say("The triangle's parameters are within {:.0e} of the whole table's.",
                chapter.value("blocks.gap", norm_inf(folded - whole)));
    chapter.value("blocks.rows", p + 1);
    chapter.value("blocks.rmse", r(p, p) / std::sqrt(static_cast<double>(train.size())));
}

/**
Fed the Pokémon ten at a time, this ends with {{blocks.rows}} rows whose fit is within
{{blocks.gap:.0e}} of the library's fit to all sixty. The triangle would be no larger after ten
million. `regress-fit` keeps one for each fold, and so can cross-validate fifty penalties
without looking at a row again. The numbers of a large file wait on disk for the few jobs that
do need them, such as the MAE.

## Keeping the digits

Chapter 7 showed that nearly collinear columns cost even QR some digits. They can be won back.
If $\boldsymbol\theta$ is slightly wrong, its residuals still hold something that the features
can explain. So fit the *residuals*, with the triangle that we already have, add that small
answer to $\boldsymbol\theta$, and repeat. This is **iterative refinement**. A residual is a
small difference of large numbers, so the program computes it with pairs of doubles, which hold
32 digits. In the worst cases it factorises with those too, and with easy data it does neither.

Here is a trial with a known answer: $y = 1 + x + \dots + x^{10}$, so every coefficient is 1.
*/

void keep_the_digits(Chapter& chapter) {
    const Features powers = polynomial("x", evenly_spaced(0, 32, 33), 10);
    const Vector ones(11, 1.0);
    const Vector y = predict(powers, ones); // Whole numbers, which doubles hold exactly.
    std::string text = "x,y\n";
    for (std::size_t x = 0; x < y.size(); ++x) {
        text += fmt::format("{},{:.0f}\n", x, y[x]);
    }
    const fit::Result result =
        fit::fit_table(csv::Input::of_text(text, "powers"), "y ~ poly(x, 10)");
    double worst = 0;
    for (const fit::Coefficient& coefficient : result.coefficients) {
        worst = std::max(worst, std::abs(coefficient.value - 1));
    }
    chapter.section("The worst coefficient's error");
    chapter.say("QR alone: {:.2g}",
                chapter.value("digits.qr", norm_inf(least_squares(powers, y).theta - ones)));
    chapter.say("regress-fit: {:.2g}", chapter.value("digits.fit", worst));
}

/**
The library's QR misses one of them by {{digits.qr:.2g}}. The worst error of `regress-fit` is
{{digits.fit:.2g}}.

# The same fit elsewhere

Sooner or later you will work in Python or R, and all that you have learnt goes with you. Here
is one ridge fit, three times. The book does not need either language, but if you have them,
both scripts print this command's coefficients.

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district' --lambda 10

With Python's scikit-learn, you build the columns and standardise them yourself:

@file chapters/10_your_data/ridge.py

R understands the formula. It calls least squares `lm`, and ridge is a line of algebra:

@file chapters/10_your_data/ridge.R

@aside Whose λ?
A value of λ means nothing without its loss and its scaling. scikit-learn's `Ridge` has our
loss, and calls λ `alpha`, but does not standardise unless you add the scaler. `lm.ridge`, from
R's package MASS, agrees with us as it stands. The popular glmnet does not. It averages the
squared residuals where we add them, and also scales $y$ by its standard deviation $s_y$. Its
`alpha = 0` means ridge, and to get our fit you give it `lambda` $= \lambda s_y / N$.
@end

# What a fit cannot tell you

**What would happen if you changed something.** Fit `price ~ rooms`, and each room is worth
{{rooms.rooms:.0f}} thousand, with a standard error of only {{rooms.rooms.se:.0f}}. Should you
put up a wall before you sell? Rooms play no part in the secret rule. Large flats have more
rooms and cost more, and the rooms take the credit for the area. A feature that drives both
another feature and the target is a **confounder**. Here we can add it to the formula, but in
your data it may be a column that nobody recorded, and no score will warn you. To *predict* the
price from the rooms is sound. To learn what a change *causes*, you need an experiment, or
knowledge from outside the table.

**What happens where you have no data.** Cross-validation and test sets vouch only for rows like
those that you have.

@figure beyond
Alt: A cubic follows the true curve through the data, which ends at about 140 square metres, and
then climbs steeply away from it.
Caption: `price ~ poly(area, 3)*district` has an R² of {{cubic.r2:.2f}}. It prices
{{beyond.area}} square metres in the Centre at {{beyond.predicted:.0f}}, where the rule says
{{beyond.truth:.0f}}.

Another city, or next year, is outside the data in just the same way.

# The program

Given no file, `regress-fit` plays this chapter.
*/

void play(Chapter& chapter) {
    fit::Settings settings;
    settings.for_plots = true;
    const fit::Result lines =
        fit::fit_table(fit::as_table(chapter.data.train), "cp_new ~ species*cp", settings);
    const fit::Scores test = fit::test_on(fit::as_table(chapter.data.test), lines.model);
    chapter.section("A line for each species");
    chapter.say("{}", fit::summary_of(lines, test));
    chapter.value("lines.train.rmse", lines.train.rmse);
    chapter.value("lines.test.rmse", test.rmse);
    chapter.draw("lines", fit::fit_plot(lines));

    expand_formulas(chapter);
    improve_the_formula(chapter);
    report_final_fit(chapter, fit_flats("log(price) ~ log(area) + district"));
    check_standard_errors(chapter);
    tame_a_rich_formula(chapter);
    fit_in_blocks(chapter);
    keep_the_digits(chapter);
    name_values(chapter, "rooms", fit_flats("price ~ rooms"));
    report_extrapolation(chapter, fit_flats("price ~ poly(area, 3)*district"));
}

int main(int argc, char** argv) {
    return fit::run_fit(argc, argv, play);
}

/**
# Summary

- A **formula** is a recipe for the design matrix. Levels are measured from a baseline, and an
  **interaction** lets one feature's effect depend on another.
- **R²** compares a model with the mean. A **standard error** says how far a coefficient would
  stray in another table, if the formula is right.
- Let the residual plot suggest formulas and cross-validation judge them. Test once.
- A small triangle stands in for any number of rows, and **refinement** wins back lost digits.
- A fit describes rows like those that it saw. It does not say what causes what.

We began with ten Pokémon and a line drawn by eye. You can now turn a question into a model,
score it with a loss, find its best parameters by descent or in one step, see it overfit and
rein it in, and say honestly how wrong it is likely to be.

Those steps reach far beyond straight lines. Predict the chance of a yes or no, with the
likelihood of chapter 2, and you have *logistic regression*. Let chapter 3's descent learn the
features as well as their weights, and you have a *neural network*. Hung-yi Lee's course, whose
lecture this book grew from, goes that way. For more statistics, read *An Introduction to
Statistical Learning* by James, Witten, Hastie and Tibshirani; for causes, *Regression and Other
Stories* by Gelman, Hill and Vehtari; and for the arithmetic, *Numerical Linear Algebra* by
Trefethen and Bau.

But first, find a table that you care about. Guess what the fit will say, and then run it.

# Things to try

With no features, what will the one coefficient be, and what is R²?
Chapter 9 gave a formula for this standard error.

@run regress-fit chapters/10_your_data/flats.csv 'price ~ 1'

Rooms play no part in the rule. How many standard errors from 0 is their coefficient? Our table
happens to be an unlucky one: if you tried twenty useless features, how many would you expect to
look this good? And why has the standard error of `log(area)` grown?

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district + rooms'

This is chapter 9's winner, a ratio for each species. Why does no species serve as a baseline?

@run regress-fit data/simulated.csv 'cp_new ~ species:cp - 1'

What can a number of rooms add, once each number has its own indicator?

@run regress-fit chapters/10_your_data/flats.csv 'price ~ factor(rooms) + rooms'

@exercises
*/
