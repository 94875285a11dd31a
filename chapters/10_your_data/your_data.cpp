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

#include <regress/learning/random.hpp>
#include <regress/regress.hpp>

#include <boost/random/normal_distribution.hpp>

using namespace regress;

/**
# From a formula to a matrix

Our table, `flats.csv`, lists sixty flats: the `area` in square metres, the number of `rooms`,
the `district` (Centre, North or West), and the `price` in thousands. The flats are **made up**,
by a rule that we shall keep secret for a while, so that later we can mark our own work.
*/

struct Flats {
    Vector area;
    Vector rooms;
    Labels district;
    Vector price;
};

/**
A **formula** names the target, then `~` (say "depends on"), then the features. The notation
comes from the statistics language R. It is not arithmetic, but a recipe for the columns of the
design matrix $X$:

@table features

So `+` adds columns, and `.` adds all but the target. The bias, here called the
**intercept**, comes free unless you write `- 1`. `poly` makes chapter 4's powers, and `log`
takes the natural logarithm.

A column of words gets an indicator for each of its values, or **levels**, except the first in
the alphabet: one-hot encoding, with one column left out. That avoids the dummy-variable trap of [chapter 5](@ref species), and makes the
Centre the **baseline** from which the other districts are measured. `factor` treats numbers in the
same way, as you would want for postcodes.

`a:b` multiplies each column of `a` by each of `b`, and is called an **interaction**: it lets
the effect of one depend on the other. `a*b` is short for `a + b + a:b`. So `area*district`
gives each district a line, and `area:districtNorth` is the North's slope *minus* the Centre's.
Written out with the library, that one formula is:
*/

// Two indicators. A flat in the Centre has 0 in both.
Features district_features(const Flats& flats) {
    Vector north(flats.district.size());
    Vector west(flats.district.size());
    for (std::size_t n = 0; n < flats.district.size(); ++n) {
        north[n] = flats.district[n] == "North" ? 1 : 0;
        west[n] = flats.district[n] == "West" ? 1 : 0;
    }
    return feature("districtNorth", north) | feature("districtWest", west);
}

Features area_times_district(const Flats& flats) {
    const Features area = feature("area", flats.area);
    const Features district = district_features(flats);
    return ones(flats.area.size()) | area | district | products(area, district);
}

/**
@aside Check yourself
Suppose that the table gains flats in a fourth district. How many columns does `area*district` make
then?
@details Answer
Eight: the intercept, `area`, three indicators, and their three products with `area`. That is a
height and a slope for each of four lines.
@end
@end

# Reading the output

Let us begin with one slope for all, and a height for each district.

@run regress-fit chapters/10_your_data/flats.csv 'price ~ area + district'

@output A first fit

Read the count of rows first: is it what you expected? Then come the parameters, which
statisticians call **coefficients**, in the units of your file. Of two flats in one district,
the larger costs {{first.area:.2f}} thousand more for each square metre. Of two flats of one
size, the one in the North costs {{first.north_discount:.0f}} thousand less than the one in the
Centre. A coefficient always compares rows that *agree in the formula's other features*.

The RMSE and MAE are chapter 2's. The cross-validated RMSE is chapter 9's, and so is its
error bar. Read any notes below it. The columns to the right of the coefficients say how
far each can be trusted. They and the line with $F$ are the subject of [chapter 11](@ref inference).

## R²

Is an RMSE of {{first.train.rmse:.0f}} good? It depends on how much prices vary. With no
features at all, the best prediction is the mean price $\bar y$, and its loss is
$\sum (y - \bar y)^2$. **R²** ("R squared") is the share of that loss which the model removes:

$$ R^2 = 1 - \frac{\sum_n (r^{(n)})^2}{\sum_n (y^{(n)} - \bar y)^2}. $$

It is 1 for a perfect fit and 0 for one no better than the mean. On new rows a model can do
worse than that, so despite its name R² can be negative. On the training rows another column can
never lower it, because least squares is free to give that column the weight 0.

@aside Check yourself
On some rows, predicting their mean has a loss of 200. One model has a loss of 50 there, and another
has 300. What is the R² of each?
@details Answer
$1 - 50/200 = 0.75$, and $1 - 300/200 = -0.5$. The second model is worse than the mean.
@end
@end

@slider formulas
Paper: 2 3 4 10
Alt: Residuals against predictions for ten ever larger formulas. The cloud narrows quickly over
the first four, passing through a U shape, and hardly changes afterwards.
Caption: Residuals against predictions. Each formula contains the one before, so R² only rises.
The cross-validated error falls, and then rises again.

# Let the residuals choose the formula

A score says how far off a formula is. The residuals say *why*.
Add `--report fit.html` to any fit, and you get a page to keep or send, with the numbers and
some plots. Look first at that of the residuals against the predictions.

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
Caption: `log(price) ~ log(area) + district`. No pattern is left, and there are two
coefficients fewer.

Undo the logarithm, and the model says that price is proportional to area to the power
{{logs.power:.2f}}, and that the North multiplies it by
$e^{ {{logs.districtNorth:.2f}} } = {{logs.north_factor:.2f}}$.

@aside Errors in different units
The RMSE is now {{logs.train.rmse:.3f}}, but do not compare that with the last formula's
training RMSE of {{slopes.train.rmse:.1f}}. The new one is in units of log price, and means a
typical miss of about {{logs.percent:.0f}}%. R² cannot be compared between the two either.
@end

Time to mark our work. The secret rule has just this form, with the power {{true.power}} and the
factor {{true.north_factor:.2f}} for the North. Rooms play no part in it.

Could we have known that? Not from two bare RMSEs: with `rooms` added, the cross-validated one is
often a little lower, by luck. Compare formulas with `--compare`, which scores both on the same
rows and folds, in the same units, and judges by chapter 9's paired difference.

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district' --compare 'log(price) ~ log(area) + district + rooms'

Neither formula is clearly better, so we keep the simpler. Skip the lines after that verdict for now:
they are for [chapter 11](@ref inference).

@details The rule, and how the flats are made
*/

const Labels districts = {"Centre", "North", "West"};
const std::vector<double> true_shifts = {0, -0.7, -0.35};
const double true_intercept = 2;
const double true_power = 0.9;
const double true_noise = 0.08;
const std::size_t flat_count = 60;

double true_log_price(double area, std::size_t district) {
    return true_intercept + true_power * std::log(area) + true_shifts[district];
}

// Seed 1 gives the rows of flats.csv, and seed 2 those of more_flats.csv.
Flats make_flats(unsigned seed) {
    Generator generator(seed);
    boost::random::normal_distribution<double> bell; // Mean 0, standard deviation 1.
    Flats flats{Vector(flat_count), Vector(flat_count), Labels(flat_count), Vector(flat_count)};
    for (std::size_t n = 0; n < flat_count; ++n) {
        const double area = 25 + static_cast<double>(random_below(116, generator));
        const std::size_t district = n % districts.size();
        flats.area[n] = area;
        flats.rooms[n] = std::max(1.0, std::round(area / 28 + 0.5 * bell(generator)));
        flats.district[n] = districts[district];
        const double noise = true_noise * bell(generator);
        const double price = std::exp(true_log_price(area, district) + noise);
        flats.price[n] = std::round(10 * price) / 10;
    }
    return flats;
}

/**
@end

# When the formula is too rich

When a formula is too rich for its rows, use ridge (the L2 penalty).
`--lambda X` charges for the weights of the standardised features, as in chapter 7, and reports
them in your own units. `--lambda cv` tries {{lambdas}} values and keeps the one that cross-validates
best. Let us give each district a curve of degree {{rich.degree}}.

@slider ridge
Paper: 1 5 10 12
Alt: Price against area, with a curve for each district. With a tiny penalty the curves wriggle.
They straighten as it grows, and at last flatten towards the mean price.
Caption: {{rich.coefficients}} coefficients from sixty rows. The penalty first removes the
wriggles, and then the signal.

@run regress-fit chapters/10_your_data/flats.csv 'price ~ poly(area, {{rich.degree}})*district' --lambda cv

@figure lambda
Alt: The cross-validated error against lambda, with a long, low floor and a steep rise on the
right. The chosen value is marked, and a dashed line shows the error of least squares.
Caption: The report's last plot. Along a floor like this, the exact λ matters little.

Ridge brings the cross-validated RMSE from {{rich.cv.rmse:.1f}} down to {{ridge.cv.rmse:.1f}},
a score that is a little optimistic, since λ was chosen to make it low. Three plain lines had
{{slopes.cv.rmse:.1f}}: a penalty can rescue a careless formula, but seldom beats a thoughtful
one. Ridge prints its coefficients alone, since error bars would not show its pull towards 0.

# Test once, then predict

We choose the logarithms. Sixty more flats have been waiting unseen in `more_flats.csv`, and now
we open them with `--test`.

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district' --test chapters/10_your_data/more_flats.csv --report fit.html

The test RMSE is {{logs.test.rmse:.3f}}, close to the noise of {{true.noise}} that the rule puts
in, which no model can remove. Now `--predict` takes some flats that have no price yet:

@file chapters/10_your_data/for_sale.csv

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district' --predict chapters/10_your_data/for_sale.csv

Each row comes back as you wrote it, with its answer, which is `NA` ("not available") if a cell
is missing. The last column is the predicted `log(price)`, and before it stands its `exp`, a
typical price. Add `> prices.csv` to keep them. A district that the fit has never seen is refused,
and a row that the training rows cannot decide gets `NA`.

# Gaps

A row with a missing cell, a **gap**, is dropped if the formula uses that column. One such row is no
great loss. But where many columns have a few gaps each, hardly a row is whole. These ten flats are
made up too:

@file chapters/10_your_data/gaps.csv

@run-failing regress-fit chapters/10_your_data/gaps.csv 'price ~ .'

We already have the tool for this: **a gap is one more of chapter 5's indicators**. In a column of
labels, "missing" is simply another level. In a column of numbers, we write the column's mean into
each gap, and add an indicator that is 1 in those rows. `--fill` does both:

@run regress-fit chapters/10_your_data/gaps.csv 'price ~ .' --fill

Filling a gap is called **imputation**. The mean is only a guess, but the indicator `terraceNA` lets
the fit correct it: its coefficient says how the flats with a gap differ from those with an average
terrace. Here they are cheaper, perhaps because a blank means that there is no terrace at all.

With `--fill`, every row to predict gets a number too. A label that the training rows never had counts
as their average.

# Files as people save them

Your file will be less tidy than ours. This one has a title, semicolons, decimal commas, extra
spaces and a missing price:

@file chapters/10_your_data/untidy.csv

@run regress-fit chapters/10_your_data/untidy.csv 'price ~ area + district'

It is read as it stands. The row with no price is dropped and counted, while the empty notes do
no harm, as the formula does not use them. Do ask *why* cells are missing. If the dearest flats
keep their prices secret, the rest are not a fair sample.

A column of `$1,400`, `52 m²` or `5%` is read as numbers, taken as written, so `5%` is 5. Units
are never converted: a column that mixes `kg` and `g` is refused. Dates become days since 1970,
so their coefficient is a change per day.

Where reading on would mean guessing, the program stops. It will not guess whether `03/04/2026` is
in March or April, unless another date in the column shows the order. Nor will it take a letter O
for a zero:

@run-failing regress-fit chapters/10_your_data/mistyped.csv 'price ~ area'

A slip of the shift key would found a new district:

@run-failing regress-fit chapters/10_your_data/mistyped.csv 'price ~ district'

A row of totals would pass for one enormous flat. Its label alone proves little, since a brand can
be called Total. It is refused if it also holds the sums, or the means, of the rows above or below:

@run-failing regress-fit chapters/10_your_data/totals.csv 'price ~ area'

[Table files](@ref tables) has all the rules. None can notice an average that is out of date, or
a bare number in square feet, so look for lonely points in the residual plot. A file may have
millions of rows: [appendix E](@ref least_squares) explains how they are fitted in little memory.

# Rows that belong together

Our flats are independent: one flat's luck tells you nothing about the next one's. Many tables are
not like that. Here is a real one, `beijing_pm25.csv`, with a row for each hour of five years.
`pm2.5` measures the smog in Beijing, and `No` counts the hours. (Song Chen gave it to the UCI Machine
Learning Repository, under the licence CC BY 4.0.) Is the air getting better? First let us insist that
the hours are independent:

@run regress-fit data/beijing_pm25.csv 'pm2.5 ~ No' --independent

The slope is negative, and so is the whole range from `95% low` to `95% high`. But smog stays for days.
A bad week is one piece of bad luck, and we have counted it once for each of its hours.
Cross-validation is fooled in the same way. An hour that is held out is hardly new, if the hours on
both sides of it are in the training set.

One idea mends both: **hold out rows that belong together, together**. Left to itself, `regress-fit`
checks whether each residual resembles the one before it. If so, it cuts the file into **runs** of
neighbouring rows, and holds out whole runs, both for its folds and to see how far the coefficients
move.

@run regress-fit data/beijing_pm25.csv 'pm2.5 ~ No'

The slope is the same, but its range is several times as wide, and holds 0. These five years show no
trend that luck could not have made.

That check sees only neighbours. If rows belong together wherever they stand in the file, as do the
visits of one patient or the sales of one shop, name the column: `--group patient`.

@aside Check yourself
A table has five visits of each of a hundred patients, in random order. You want to predict for new
patients. Will `regress-fit` hold out the right rows by itself?
@details Answer
No. Neighbouring rows come from different patients, so their residuals are not alike, and each row is
taken as independent. A held-out visit then has visits of the same patient in the training set, which
a new patient would not. Give `--group patient`.
@end
@end

# The same fit elsewhere

Here is one ridge fit, three times. The book needs neither Python nor R, but if you have them,
both scripts print this command's coefficients.

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district' --lambda 10

With Python's scikit-learn, you build the columns and standardise them yourself:

@file chapters/10_your_data/ridge.py

R understands the formula. It calls least squares `lm`, and ridge is a line of algebra:

@file chapters/10_your_data/ridge.R

@aside Whose λ?
Do not copy a λ from one package to another: it means nothing without its loss and its scaling.
scikit-learn's `Ridge` has our loss, and calls λ `alpha`. R's glmnet averages the squared
residuals where we add them, and scales $y$ by $s_y$, its standard deviation with the divisor $N$.
To get our fit, give it `alpha = 0` and `lambda` $= \lambda s_y / N$.
@end

# What a fit cannot tell you

**What would happen if you changed something.** Fit `price ~ rooms`, and each room is worth
{{rooms.rooms:.0f}} thousand. Should you
put up a wall before you sell? No: large flats have more
rooms and cost more, and the rooms take the credit for the area. A feature that drives both
another feature and the target is a **confounder**. Here we can add it to the formula, but in
your data it may be a column that nobody recorded, and no score will warn you. To *predict* the
price from the rooms is sound. To learn what a change *causes*, you need an experiment, or
knowledge from outside the table.

**What happens where you have no data.** Cross-validation and test sets vouch only for rows like
those that you have: not for another city, next year, or a far larger flat.

@figure beyond
Alt: A cubic follows the true curve through the data, which ends at about 140 square metres, and
then climbs steeply away from it.
Caption: `price ~ poly(area, 3)*district` has an R² of {{cubic.r2:.2f}}. It prices
{{beyond.area}} square metres in the Centre at {{beyond.predicted:.0f}}, where the rule says
{{beyond.truth:.0f}}.

# What does CP {{asked.cp}} become?

Back to our first question. Chapter 9 chose a ratio for each species,
and tested it. With the choosing and testing done, we may fit it to all {{answer.rows}} rows.

@run regress-fit data/simulated.csv 'cp_new ~ species:cp - 1' --predict chapters/10_your_data/cp_400.csv

@real
That command names the simulated table. The real one gives:
@end

@table answer

Read the last two columns before you spend any candy. The Eevee's answer is by far the least
certain, since an Eevee becomes one of three forms by chance. Each RMSE covers all the CPs
seen, and misses grow with CP. No Weedle or Caterpie in the table comes near CP {{asked.cp}}, and
every Eevee is well above it, so their answers rest on the ratio still holding there.

# Summary

- A **formula** is a recipe for the design matrix. Levels are measured from a baseline, and an
  **interaction** lets one feature's effect depend on another.
- **R²** compares a model with the mean.
- Let the residual plot suggest formulas and `--compare` judge them. Test once.
- A gap can be filled, with an indicator to say so.
- Rows that belong together must be held out together.
- A fit describes rows like those that it saw. It does not say what causes what.
- At CP {{asked.cp}}, a Pidgey becomes about {{answer.Pidgey:.0f}}, a Weedle
  {{answer.Weedle:.0f}}, a Caterpie {{answer.Caterpie:.0f}}, and an Eevee roughly
  {{answer.Eevee:.0f}}.

One doubt remains. Our sixty flats gave the power {{logs.power:.2f}}, and the sixty in
`more_flats.csv` give {{more.power:.2f}}. We know the rule, so we can see how near each came. With
your own table, nobody will tell you. **How sure can we be of what a fit says?**
[Chapter 11](@ref inference) works that out from the one table that you have.

# Things to try

With no features, what will the one coefficient be, and what is R²?

@run regress-fit chapters/10_your_data/flats.csv 'price ~ 1'

Rooms play no part in the rule. What does adding them do to R², and what to the coefficient of
`log(area)`? Why should that one move, when those of the districts hardly do?

@run regress-fit chapters/10_your_data/flats.csv 'log(price) ~ log(area) + district + rooms'

What can a number of rooms add, once each number has its own indicator?

@run regress-fit chapters/10_your_data/flats.csv 'price ~ factor(rooms) + rooms'

@exercises
*/
