/**
@page species Chapter 5: A line for each species

In [chapter 4](@ref overfitting) a straight line was too stiff for our ten examples, and a curve
supple enough to follow them went wild in between. No shape could say why two Pokémon with the
same CP evolve so differently. **What would more examples show us?**

@real
This page uses the real table: Pokémon that were caught and evolved in the game.
@end
@simulated
This page uses a **simulated** table, whose seed was chosen to show the lecture's effects;
`./book data` fetches the real one.
@end

We now have {{train.rows}} examples for training and {{test.rows}} for testing. Each set is a
`Sample`, whose columns are `species` (a list of names, or `Labels`), `cp`, `hp`, `weight`,
`height` and the target, `cp_new`.
*/

#include <regress/regress.hpp>

using namespace regress;

/**
# More data is the first cure

A curve can swing only where no example holds it down. So let us fit a polynomial of degree
{{curve.degree}} twice: to {{few.rows}} of the new training rows, and to all of them.
`least_squares` returns a `Fit`, whose member `theta` holds the best parameters.
*/

constexpr std::size_t curve_degree = 5;

Fit fit_curve(const Sample& rows) {
    return least_squares(polynomial("cp", rows.cp, curve_degree), rows.cp_new);
}

/**
@figure more_data
Alt: The training points with two curves. The dashed one swings far from the points, and the
solid one stays among them. At low CP the points form two separate strands.
Caption: One model, fitted to {{few.rows}} examples (dashed) and to {{many.rows}} (solid). More
data tames the curve. But on the left it runs through the gap between two strands of points.

The test RMSE falls from {{few.test.rmse:.0f}} to {{many.test.rmse:.0f}}. Yet a function returns
one value for each input, so *no* function of CP alone can follow both strands. A **hidden
factor**, something that we have not told the model, decides which strand a Pokémon is on. Let
us colour the points by species.

@figure hidden
Alt: The same points coloured by species. Pidgeys form the upper strand, Weedles and Caterpies
the lower, and a few Eevees sit far up on the right.
Caption: The hidden factor. Each strand is straight. The upward bend that our polynomials chased
comes from stepping between species.

# Four ifs

The picture asks for a line for each species. Write $x$ for the CP, and mark each species'
parameters with its initial:

$$
\hat y = \begin{cases}
b_\mathrm{P} + w_\mathrm{P}\, x & \text{if Pidgey,} \\
b_\mathrm{W} + w_\mathrm{W}\, x & \text{if Weedle,} \\
b_\mathrm{C} + w_\mathrm{C}\, x & \text{if Caterpie,} \\
b_\mathrm{E} + w_\mathrm{E}\, x & \text{if Eevee.}
\end{cases}
$$

The obvious way to find a species' line is to fit its rows alone. `rows_of` lists their numbers,
and `pick` copies those rows.
*/

Line line_for(const std::string& species, const Sample& train) {
    const Sample members = pick(train, rows_of(train, species));
    const Fit fit = least_squares(polynomial("cp", members.cp, 1), members.cp_new);
    return {fit.theta[0], fit.theta[1]};
}

/**
That works, but separate fits can share nothing. If height mattered in the same way to every
species, each fit would have to discover that alone. We would like one linear model, and there
is no `if` in $b + \sum_i w_i x_i$.

# Turning a name into numbers

An input that is a name is a **category**, and its possible values are its **levels**. It is
tempting to number our levels 1, 2, 3, 4 and give that number a weight. But then the step from
Pidgey to Weedle would have to equal the step from Weedle to Caterpie. We would have invented an
order that the species do not have.

Instead, ask a yes-or-no question for each level, and write the answer as a number. That is an
**indicator**, written with a delta:

$$
\delta_\mathrm{P} = \begin{cases} 1 & \text{for a Pidgey,} \\ 0 & \text{otherwise.}
\end{cases}
$$

So a Pidgey becomes $(1, 0, 0, 0)$ and a Weedle $(0, 1, 0, 0)$. Exactly one number is "on",
which gives the method its usual name, **one-hot encoding**.
*/

Matrix one_hot(const Labels& species, const Labels& levels) {
    Matrix delta(species.size(), levels.size()); // A row per example, a column per level.
    for (std::size_t n = 0; n < species.size(); ++n) {
        for (std::size_t k = 0; k < levels.size(); ++k) {
            delta(n, k) = species[n] == levels[k] ? 1 : 0;
        }
    }
    return delta;
}

/**
Multiplying by 1 keeps a term and multiplying by 0 removes it, so an indicator is an `if` made
of arithmetic. Put one in front of the line of each species $k$, and add the lines up:

$$
\begin{aligned}
\hat y = {} & \sum_k \delta_k\,(b_k + w_k x) \\
       = {} & \sum_k b_k \cdot \underbrace{\delta_k}_{\text{a feature}} \\
            & + \sum_k w_k \cdot \underbrace{\delta_k\, x}_{\text{a feature}}.
\end{aligned}
$$

For a Pidgey, three lines are multiplied by 0, and $b_\mathrm{P} + w_\mathrm{P} x$ remains. The
second form has eight parameters, each multiplying a number that we can work out from the
example. It is a linear model with eight features! A product of two features, like
$\delta_k\, x$, is called an **interaction**. Here is the code for the design matrix $X$,
and then one of its rows for each species.
*/

Matrix lines_longhand(const Sample& sample, const Labels& levels) {
    const Matrix delta = one_hot(sample.species, levels);
    const std::size_t count = levels.size();
    Matrix x(sample.size(), 2 * count);
    for (std::size_t n = 0; n < sample.size(); ++n) {
        for (std::size_t k = 0; k < count; ++k) {
            x(n, k) = delta(n, k);                        // For the bias of species k.
            x(n, count + k) = delta(n, k) * sample.cp[n]; // For its weight.
        }
    }
    return x;
}

/**
@table design

@aside Check yourself
Suppose that a fifth species joins the table. How many columns does $X$ then have, and how many
entries in one row are not zero?

@details Answer
Ten columns, a bias and a weight for each species. A row still has only two entries that are not
zero: a 1, and its CP.
@end
@end

The library makes the same matrix with `indicators`, which is our `one_hot`, and `products`,
which multiplies columns together.

@listing common/regress/data/designs.cpp species_lines

A function like this, from rows to features, is a **design**. The library's `train_model` fits
any design by least squares. It takes the levels from the training set and keeps them, so that
each column means the same for new rows. (`unique_fit` is `least_squares` with a check that the
rows are enough, and `lambda` stays 0 until chapter 6.)

@listing common/regress/data/designs.cpp train_model

Call the resulting `TrainedModel` on a `Sample` to predict every row, or on one `Pokemon`. It
refuses a species that training never saw, for which it has no line.
*/

double evolve(const Sample& train, const std::string& species, double cp) {
    const TrainedModel model = train_model(species_lines, train);
    return model(Pokemon{species, cp});
}

/**
Does one fit of eight parameters find the same lines as four fits of two? Add up the loss
species by species:

$$ L = \sum_k \sum_{n \text{ in } k} \big(y^{(n)} - b_k - w_k x^{(n)}\big)^2. $$

The pair $b_k, w_k$ appears in one inner sum and nowhere else. So the total is least when each
inner sum is least, which is what the separate fits achieve. The program agrees:

@output Indicators against ifs

@figure lines
Alt: Four straight lines, one through the points of each species. The Weedle and Caterpie lines
lie on top of each other, and the Eevee line is much steeper than the rest.
Caption: One linear model, four lines, of which Weedle's and Caterpie's nearly coincide. The
rings are the test examples.

@table lines

One line for everyone has a test RMSE of {{line.test.rmse:.1f}} here. A line per species has
{{lines.test.rmse:.1f}}, which also beats the polynomial. The right feature has done more than
all that bending.

# Why the Eevees scatter

Three species sit almost exactly on their lines, but the Eevees do not. A Pidgey always evolves
into a Pidgeotto. An Eevee becomes one of *three* forms, at random. By the game's rules, which
[chapter 8](@ref bias_variance) sets out, an average Eevee of CP {{eevee.cp}} may become a
Jolteon of CP {{eevee.Jolteon}}, a Flareon of {{eevee.Flareon}} or a Vaporeon of
{{eevee.Vaporeon}}. This is a second hidden factor, but nothing that we can measure beforehand
reveals it. No model can remove that scatter.

How much of the loss is due to the Eevees?
*/

double eevee_share(const TrainedModel& model, const Sample& all) {
    const Sample eevees = pick(all, rows_of(all, "Eevee"));
    const double their_loss = squared_loss(eevees.cp_new, model(eevees));
    return their_loss / squared_loss(all.cp_new, model(all));
}

/**
The Eevees make {{eevee.train.percent:.1f}}% of the lines' training loss, and
{{eevee.test.percent:.1f}}% of their test loss. So our test RMSE is mostly a report on
{{eevee.test.rows}} Pokémon. And Eevees are {{eevee.test.rows}} of the {{test.rows}} test rows,
but only {{lines.Eevee.rows}} of the {{train.rows}} training rows. The test set has more than
its share of the hard cases, which raises its error even if nothing is overfitted.
[Chapter 9](@ref validation) studies this *shift* between training and test.

Be wary of the Eevee line itself, too. It rests on a few scattered examples, all of high CP, and
its bias of {{lines.Eevee.b:.0f}} says that a weak Eevee would evolve to a negative CP.

# The dummy-variable trap

Every earlier model began with a column of ones, and this one does not. Let us put it back, and
see what the solver makes of it.
*/

Features lines_and_ones(const Sample& sample, const Labels& levels) {
    return ones(sample.size()) | species_lines(sample, levels);
}

/**
@output One column too many

In every row the four indicators add up to 1. The Eevee column is therefore the column of ones
minus the other three indicators. A column that can be built by adding multiples of others is
**dependent**, and lets the model express nothing new. The number of columns left when the
dependent ones are struck out is the **rank**.

The harm is that the best parameters are no longer unique. With a shared bias $b$, the line for
species $k$ starts at $b + b_k$. For any number $c$,

$$ (b + c) + (b_k - c) = b + b_k, $$

so we can add $c$ to the shared bias, take it from each species' own, and change no prediction.
The loss is no longer a bowl, but a trough with a flat floor. Indicators are also called *dummy
variables*, and this is the **dummy-variable trap**. Let us walk along the floor.
*/

Vector with_shared_bias(Vector theta, std::size_t species_count, double b) {
    const double c = b - theta[0];
    theta[0] += c;
    for (std::size_t k = 1; k <= species_count; ++k) {
        theta[k] -= c;
    }
    return theta;
}

/**
@slider trap
Paper: 6 11 16 21
Alt: Five bars, for the shared bias and the bias of each species. As the first
bar rises the others sink, and four dots that mark the sums stay where they are.
Caption: Every setting is a best fit. The parameters (bars) move, while the sums that the
predictions use (dots) and both errors stay put.

The predictions survive, but no single bias means anything, and the normal equations of chapter
4 no longer have one solution. Our solver takes the columns in order, reports each dependent
one, and sets its parameter to 0. Eevee merely came last.

The cure is to leave one column out. Drop the ones, as we did. Or drop one indicator, as most
statistics packages do: that species becomes the **baseline**, and the other biases measure
differences from it.

@aside Check yourself
Suppose that the Pidgey line has the bias 10, and the Weedle line the bias 4. With Pidgey as the
baseline, what are the shared bias and the parameter of the Weedle indicator?

@details Answer
The shared bias is 10, since a Pidgey has no indicator to add to it. The Weedle's parameter is
$-6$, the difference from the baseline.
@end
@end

# Everything at once

Might there be more hidden factors? We have not yet used the body weight (no relation of the
weights $w$), the height or the hit points, HP.

@figure weight
Alt: CP after evolution against weight. Each species forms its own shapeless cloud, and the
Eevees are both heavier and higher.
Caption: Heavy Pokémon seem to do well, but the heavy ones are Eevees. Among the Pidgeys, or
the Weedles, the trend is gone.

@figure height
Alt: CP after evolution against height. The points are scattered with no visible trend.
Caption: Height shows no clear pattern.

@figure hp
Alt: CP after evolution against hit points. The Pidgeys rise along one curve, and the
Weedles and Caterpies along a lower one.
Caption: HP looks promising. But high HP goes with high CP, so it may tell the model nothing new.

Why not throw everything in, and let the loss decide? Give each species a term in $x^2$, and add
HP, height, weight and their squares, shared by all species:

$$
\begin{aligned}
\hat y = {} & \sum_k \delta_k\,(b_k + w_k x + q_k x^2) \\
 & + c_1\,\mathrm{hp} + c_2\,\mathrm{hp}^2 \\
 & + c_3\,\text{height} + c_4\,\text{height}^2 \\
 & + c_5\,\text{weight} + c_6\,\text{weight}^2.
\end{aligned}
$$

The $q_k$ and $c_i$ are weights like any other. That makes $4 \times 3 + 6 = 18$ parameters, and
we call this the **full model**. In the listing, `element_prod` multiplies two vectors element
by element, and `powers` makes a column for each power from 1 up.

@listing common/regress/data/designs.cpp full_model

We compare it with one line, with a line per species, and with parallel lines, which have a bias
each but share their weight.
*/

Features parallel_lines(const Sample& sample, const Labels& levels) {
    return indicators(sample.species, levels) | feature("cp", sample.cp);
}

/**
@table models

Each model contains the one above it, so the training error cannot rise down the table. The test
error falls too, and then leaps: the full model is worse on new Pokémon than the single line. We
are overfitting again. To see where, keep only its first few columns, and add the rest one by one.
*/

Features first_columns(Features features, std::size_t count) {
    features.terms.resize(std::min(count, features.terms.size()));
    features.x.resize(features.x.size1(), features.terms.size());
    return features;
}

/**
@slider columns
Paper: 1 5 9 15
Alt: The prediction for each species against CP. As columns are added, flat lines tilt one by
one and then bend, until the Eevee curve is a narrow parabola.
Caption: Four columns give each species a constant, and eight a line. The twelfth bends the Eevee
line into a parabola. After that, the other three curves swing as the shared columns arrive.
Each curve is drawn for its species' average HP, height and weight.

@figure errors
Alt: Training and test RMSE against the number of columns. Both fall until eight columns. From
twelve the test error climbs, most steeply at the end, while the training error sinks.
Caption: The test error starts to climb when the Eevee line may bend, and soars with the last two
columns, the body weight and its square.

Here are the full model's errors on each species.

@table by_species

Nearly all the damage is to the Eevees. They have three parameters of their own, and
only {{lines.Eevee.rows}} examples to fix them. Worse, they are the heaviest Pokémon, so the two
"shared" columns for body weight serve mainly them. With so much freedom, the fit learns which
form each training Eevee happened to take, and the next Eevee's luck is different. What counts is
how many examples bear on *each* parameter.

@details The full model's parameters
@table full_parameters
@end

The Eevee bias is {{full.theta3:.0f}}, in size many times any CP in the table, and the two Eevee
weights are busy cancelling it. The prediction is a small difference between huge terms. The next
chapter treats that symptom.

# How typical is this table?

A verdict that rests on {{eevee.test.rows}} Eevees may be luck. The book's simulator plays by the
game's rules, and makes a fresh table from each *seed*, the number that starts its random draws.
So we can compare two designs by their test RMSE on many tables, and count the wins.

@listing common/regress/data/designs.cpp percent_won
*/

constexpr std::uint32_t seed_count = 500;

/**
A line per species beats one line on {{seeds.lines_over_line:.0f}}% of {{seeds.count}} tables,
and beats the full model on {{seeds.lines_over_full:.0f}}%. So it is the usual winner, though far
from a certain one. The full model loses even to the single line on
{{seeds.line_over_full:.0f}}%. So that defeat, which we saw here, happens only about half
the time.

# Summary

- More data is the first cure for overfitting, and can reveal a hidden factor.
- An indicator is 1 for one level of a category and 0 for the rest. Indicators and their
  interactions fold a set of `if`s into one linear model.
- A full set of indicators adds up to the column of ones. With both, the parameters are not
  unique: the dummy-variable trap.
- A parameter that rests on a few examples can ruin the predictions for new ones.

What does CP {{asked.cp}} become? It depends on the species. Our best answer so far is
{{answer.Pidgey:.0f}} for a Pidgey, but {{answer.Weedle:.0f}} for a Weedle.

We found the full model's harmful columns by peeking at the test set, and among a thousand
features we would hardly know where to look. Can we keep every column, and make the fit itself
reluctant to use them? [Chapter 6](@ref regularization) does that.

# Things to try

Parallel lines must share one slope. Which species will have the most say in it, and which will
be served worst?

@run regress-species --model parallel

With only the four indicators, each species gets a constant. Which constant makes a sum of
squared residuals least?

@run regress-species --model full --columns 4

Stop just short of the Eevee parabola. Do the other three bends matter?

@run regress-species --model full --columns 11

With a shared bias of 5,000, what must the Pidgey bias be? What becomes of the errors?

@run regress-species --shared-bias 5000

Now edit the page. In `species.cpp`, add `| feature("hp", sample.hp)` to what `parallel_lines`
returns, and run `./book`. Its training error falls, as it must. Can HP make up for the
missing slopes, and match a line per species on the test set?

@exercises
*/
