/**
@page regularization Chapter 6: Regularization

The full model of [chapter 5](@ref species) fitted its training set with an RMSE of
{{lambda0.train.rmse:.0f}}, and then missed the test set by {{lambda0.test.rmse:.0f}}. It made
its training error so small by setting huge terms against each other. Nothing told it not to: our
loss asks only for small residuals. **Can we keep all 18 parameters, and charge a price for using
them?**

@real
This page uses the real table: Pokémon that were caught and evolved in the game.
@end
@simulated
This page uses a **simulated** table, whose seed was chosen to show the lecture's effects;
`./book data` fetches the real one.
@end

Here is where we are going. The price is a number called $\lambda$ ("lambda"), the
**regularization parameter**.

@slider lambda
Paper: 1 6 10 15
Alt: The full model's curve for each species. As lambda grows, the narrow Eevee parabola opens
into a gentle curve, and in the end all four curves lie level.
Caption: A small price leaves the wild Eevee parabola, a moderate one calms it, and a huge one
flattens everything. Each curve is drawn for its species' average HP, height and weight.

Where an experiment needs one moderate price, it will use $\lambda = {{moderate.lambda}}$.
*/

#include <regress/learning/random.hpp>
#include <regress/regress.hpp>

using namespace regress;

constexpr double moderate_lambda = 1e4;

/**
# What is wrong with large weights?

Inputs are never exact. Take a model with the weights 3 and 4, and let each of its two features
be off by $+1$ or $-1$, on the toss of a coin. The prediction is then off by $3 + 4$, $3 - 4$,
$-3 + 4$ or $-3 - 4$. The squares of these are 49, 1, 1 and 49, whose mean is 25. So the root
mean squared error is 5, which is $\sqrt{3^2 + 4^2}$.

That is no coincidence. Let feature $i$ be off by $\varepsilon_i$ ("epsilon"), which is $+\sigma$
or $-\sigma$ ("sigma"). Each weight multiplies its feature's error, and the bias multiplies
none, so the prediction is off by $\Delta = \sum_i w_i \varepsilon_i$. Square that:

$$ \Delta^2 = \sum_i w_i^2 \varepsilon_i^2
   + \sum_{i \ne j} w_i w_j \varepsilon_i \varepsilon_j. $$

Every $\varepsilon_i^2$ is $\sigma^2$. A product $\varepsilon_i \varepsilon_j$ is positive as
often as negative, so over many tosses the second sum averages to zero. The root mean square of
$\Delta$ is therefore

$$ \sigma \sqrt{\textstyle\sum_i w_i^2} = \sigma \|\mathbf w\|. $$

The root $\|\mathbf w\|$ is the **length** of the vector of weights, also called its **L2 norm**.
It is the factor by which the model amplifies noise. To compute it we must tell weights from
biases, so each column's `Term` has a `role` that says which it is.
*/

double length_of_weights(const Features& features, const Vector& theta) {
    double sum = 0;
    for (std::size_t i = 0; i < theta.size(); ++i) {
        if (features.terms[i].role == Role::weight) {
            sum += theta[i] * theta[i];
        }
    }
    return std::sqrt(sum);
}

/**
Let us toss the coins, for the plain fit of the full model and for the "ridge" fit that we are
about to build.

@details The code that tosses
*/

constexpr double noise_sigma = 0.01;

double measured_noise(const Features& features, const Vector& theta) {
    const Features exact = pick(features, Rows(10'000, 0)); // Example 0, many times over.
    Features noisy = exact;
    Generator generator(1);
    for (std::size_t i = 0; i < theta.size(); ++i) {
        if (noisy.terms[i].role == Role::weight) {
            for (std::size_t n = 0; n < noisy.x.size1(); ++n) {
                noisy.x(n, i) += random_below(2, generator) == 0 ? noise_sigma : -noise_sigma;
            }
        }
    }
    return rmse(predict(exact, theta), predict(noisy, theta));
}

/**
@end

@output Noise in the features

An error of just $\sigma = {{noise.sigma}}$ in the features moves the plain model's prediction by
{{noise.plain.measured:.0f}} CP. Of two functions that fit about equally well, we should prefer
the one with the shorter weights.

@aside Check yourself
A model has the bias 100 and the weights 6 and 8. Each feature is off by $+0.5$ or $-0.5$. What
is the root mean square of the error in its prediction?

@details Answer
It is $0.5 \sqrt{6^2 + 8^2} = 5$. The bias plays no part.
@end
@end

# A price on the weights

To make the fit share that preference, add the squared length to the loss:

$$ L_\lambda = \underbrace{\sum_n \big(y^{(n)} - \hat y^{(n)}\big)^2}_{\text{the old loss } L}
             + \lambda \sum_i w_i^2. $$

The second term is the **penalty**, and $\lambda \ge 0$. A weight may now grow only if it saves
more in squared residuals than it costs. Changing the loss to favour tamer functions is called
**regularization**. This form of it is **ridge regression**, or **L2 regularization**. Of chapter
1's three steps, only the second has changed: the set of functions is the same.

# Ridge with one weight

Start with the line $\hat y = b + w x$. Fix a price, give each $w$ its best bias, and plot both
parts of the loss.

@figure bowls
Alt: Three parabolas against the weight. The squared loss is lowest on the right, the penalty is
lowest at zero, and their sum is lowest between the two.
Caption: The data pulls the weight towards the blue dot, and the penalty pulls it towards zero.
Their sum is another bowl, whose bottom lies in between.

Where is the bottom? The penalty has no $b$ in it, so the best bias is still
$b = \bar y - w \bar x$, as in chapter 3. Write $u = x - \bar x$ and $v = y - \bar y$ for an
example's distances from the means. With that bias its residual is $v - w u$, so, summing over
the examples,

$$ L_\lambda = \sum (v - w u)^2 + \lambda w^2. $$

At the bottom, the derivative with respect to $w$ is zero:

$$ -2 \sum u\,(v - w u) + 2 \lambda w = 0. $$

Divide by 2, gather the terms that hold $w$, and solve:

$$
\begin{gathered}
w \Big(\sum u^2 + \lambda\Big) = \sum u v, \\
w = \frac{\sum u v}{\sum u^2 + \lambda}.
\end{gathered}
$$

Ridge adds $\lambda$ to the denominator, and that is all. In C++, $\sum u v$ is
`inner_prod(u, v)`.
*/

Line ridge_line(const Vector& x, const Vector& y, double lambda) {
    const Vector u = x - Vector(x.size(), mean(x));
    const Vector v = y - Vector(y.size(), mean(y));
    const double w = inner_prod(u, v) / (inner_prod(u, u) + lambda);
    return {mean(y) - w * mean(x), w};
}

/**
Try it on the points $(1, 1)$, $(2, 3)$ and $(3, 5)$. Their $u$ are $-1, 0, 1$ and their $v$ are
$-2, 0, 2$, so $w = 4 / (2 + \lambda)$. With no penalty the weight is 2. At $\lambda = 2$ it is 1,
and at $\lambda = 38$ it is 0.1. It shrinks towards zero, but never gets there.

@aside Check yourself
For those three points, which $\lambda$ gives $w = 0.5$? What is the bias then?

@details Answer
$4 / (2 + \lambda) = 0.5$ needs $\lambda = 6$. The means are 2 and 3, so $b = 3 - 0.5 \cdot 2 = 2$.
@end
@end

The weight is halved when $\lambda$ equals $\sum u^2$, which for our CPs is {{one.spread:.3g}}.
That sum grows with the number of examples, and with how widely their inputs differ. So a well
supported weight hardly feels a penalty that crushes a poorly supported one.

@slider line
Paper: 1 6 9 12
Alt: A line through the training points. As lambda grows it turns about the marked average
example until it is level.
Caption: The line always passes through the average example, and turns about it. Under a huge
penalty it ignores CP and predicts the average.

# Ridge is least squares with extra rows

For many weights we need no new algebra, only a second look at one weight's penalty:

$$ \lambda w_i^2 = \big(0 - \sqrt\lambda \, w_i\big)^2. $$

That is a squared residual! It belongs to an imaginary example whose target is 0, whose feature
$i$ is $\sqrt\lambda$, and whose other features are all 0, the bias columns included. So append
one such row for each weight. For our three points, ridge is plain least squares on

$$
\begin{pmatrix} 1 & 1 \\ 1 & 2 \\ 1 & 3 \\ 0 & \sqrt\lambda \end{pmatrix}
\begin{pmatrix} b \\ w \end{pmatrix}
\approx
\begin{pmatrix} 1 \\ 3 \\ 5 \\ 0 \end{pmatrix}.
$$

The first three rows ask the line to pass through the points. The last asks for $w = 0$, and
$\lambda$ says how much that request counts. The same code serves any number of features.
*/

Vector ridge_longhand(Features features, Vector y, double lambda) {
    const std::size_t columns = features.terms.size();
    for (std::size_t i = 0; i < columns; ++i) {
        if (features.terms[i].role == Role::weight) {
            const std::size_t n = y.size(); // The number of the new row.
            features.x.resize(n + 1, columns);
            for (std::size_t j = 0; j < columns; ++j) {
                features.x(n, j) = j == i ? std::sqrt(lambda) : 0;
            }
            y.resize(n + 1);
            y[n] = 0;
        }
    }
    return least_squares(features, y).theta;
}

/**
The library does the same when you give `least_squares` or `train_model` a $\lambda$ as a third
argument. The program compares the two answers. As a separate check, it measures the gradient of
$L_\lambda$, which should vanish at the bottom.

@output Extra rows

That gradient is the old one plus $2 \lambda w_i$ for each weight, so a step of descent would be

$$ w_i \leftarrow (1 - 2 \eta \lambda)\, w_i - \eta \frac{\partial L}{\partial w_i}. $$

Each step shrinks the weight a little, which gives ridge yet another name, **weight decay**.

The extra rows have a second use. Each weight's column now has an entry in a row where all other
columns have 0, so it cannot be dependent. With $\lambda > 0$ the weights are unique even when
there are fewer examples than parameters.

In the normal equations, the extra row for a weight adds $\sqrt\lambda \cdot \sqrt\lambda$ to that
weight's place on the diagonal of $X^\top X$, and changes nothing else. That gives the formula
which other books show for ridge:

$$ \boldsymbol\theta = (X^\top X + \lambda I)^{-1} X^\top \mathbf y. $$

Here $I$ has ones on its diagonal and zeros elsewhere, except that we put a 0 in the place of each
bias.

# Turning the dial

Now for the full model. We cannot tell beforehand even the rough size of a good $\lambda$, so we
try every power of ten from 1 to $10^{ {{largest.exponent}} }$.
*/

constexpr int largest_exponent = 12;

std::vector<TrainedModel> fit_each_lambda(const Design& design, const Sample& train) {
    std::vector<TrainedModel> models;
    for (int exponent = 0; exponent <= largest_exponent; ++exponent) {
        models.push_back(train_model(design, train, std::pow(10, exponent)));
    }
    return models;
}

/**
@figure weights
Alt: The sizes of the fourteen weights against lambda, on logarithmic axes. They start to fall
at different places, some with dips on the way. A thick line above them falls all along.
Caption: Each thin line is the size of one weight. One may grow for a while as it takes over from
another, or dip as it changes sign, but the length of them all (the line with dots) only falls.

@figure errors
Alt: Training and test RMSE against lambda. The training error rises all along. The test error
falls steeply, reaches a low point, and rises again.
Caption: On the left the model overfits. On the right it is too stiff to fit even the training
set, and underfits.

@details The numbers behind these figures
@table dial
@end

At $\lambda = {{best.lambda}}$ the test RMSE is {{best.rmse:.1f}}, down from
{{lambda0.test.rmse:.1f}}, and we have not removed a single feature. More is not always better,
though. At the largest price the model predicts little more than each species' average, and its
test RMSE is back up to {{largest.test.rmse:.0f}}.

The training error only goes *up*. The fit with $\lambda = 0$ already has the least squared loss,
and each rise in price trades more of that fit for shorter weights. So the training set cannot
choose $\lambda$: it would always choose 0. A setting like this, chosen outside the fit, is a
**hyperparameter**. The degree of a polynomial was another.

@details Why the training loss cannot fall
Take two prices $\lambda < \lambda'$. Let their best fits have the squared losses $L$ and $L'$,
and the sums of squared weights $P$ and $P'$. Each fit wins at its own price:

$$
\begin{aligned}
L + \lambda P &\le L' + \lambda P', \\
L' + \lambda' P' &\le L + \lambda' P.
\end{aligned}
$$

Add the two, and the losses cancel to leave

$$ (\lambda' - \lambda)(P' - P) \le 0. $$

The first bracket is positive, so $P' \le P$: the weights cannot get longer. The first inequality
now gives

$$ L' - L \ge \lambda (P - P') \ge 0. $$
@end

If you follow the lecture alongside, square each $\lambda$ in its table to get ours.
[Appendix D](@ref lecture_numbers) explains why.

# Why the biases go free

The penalty leaves out the biases, which amplify no noise. There is a stronger reason too.
Suppose that the game showed every evolved CP {{shift.largest}} points higher. Nothing real would
have changed, and a sound method should just predict that much more. Free biases can rise by the
same amount at no cost, which restores every residual. What if we charge for them too?
*/

constexpr double largest_shift = 1000;

Features all_penalised(const Sample& sample, const Labels& levels) {
    Features features = full_model(sample, levels);
    for (Term& term : features.terms) {
        term.role = Role::weight;
    }
    return features;
}

double error_after_shift(const Design& design, Split data, double shift) {
    data.train.cp_new += Vector(data.train.size(), shift);
    data.test.cp_new += Vector(data.test.size(), shift);
    return errors_of(data, train_model(design, data.train, moderate_lambda)).test;
}

/**
@figure shift
Alt: Test RMSE against the amount added to every target. With free biases it is a level line.
With penalised biases it starts at about the same height and climbs.
Caption: With free biases the error stays at {{free.shifted:.1f}}. With penalised ones it goes
from {{penalised.unshifted:.1f}} to {{penalised.shifted:.1f}}.

A penalised bias cannot afford to rise so far, so the weights are bent into imitating a constant.
The fit then depends on where somebody happened to put the zero of the scale.

# Small compared with what?

A similar test on the inputs exposes a real weakness. Record body weight in grams instead of
kilograms. The feature is 1,000 times larger, so its parameter can be 1,000 times smaller for the
same predictions, and that parameter's penalty is a million times smaller.
*/

Features in_grams(const Sample& sample, const Labels& levels) {
    Sample converted = sample;
    converted.weight *= 1000;
    return full_model(converted, levels);
}

/**
@figure units
Alt: Test RMSE against lambda, for weight in kilograms and in grams. The curve for grams stays
well above the other through the middle of the range.
Caption: The same Pokémon, model and prices. Only the unit of one input differs.

With no penalty the test RMSE is {{grams.plain:.1f}} in either unit. At
$\lambda = {{moderate.lambda}}$ it is {{moderate.test.rmse:.1f}} in kilograms but
{{grams.moderate:.1f}} in grams, where even the best $\lambda$ only reaches {{grams.best:.1f}}.
So part of our success was luck. Heights in metres and body weights in kilograms are small
numbers, which need large parameters, so the penalty fell hard on them. It barely touched $x^2$,
whose values run to hundreds of thousands.

@aside A small weight need not mean a steady function
Measure a feature in a smaller unit and its weight shrinks, while the function stays exactly as
it was. Our noise formula hid this by giving every feature an equal error: a hundredth of a metre
matters, and a hundredth of a squared CP does not. For the same reason, do not carry a value of
$\lambda$ from one problem to another.
@end

@aside Check yourself
Record the height in centimetres instead of metres. For the same predictions, what happens to
the penalty on its parameter?

@details Answer
The feature is 100 times larger, so its parameter is 100 times smaller, and the penalty on it is
10,000 times smaller. Ridge would hardly restrain it.
@end
@end

# Did we cheat?

A little. We reported the $\lambda$ that did best *on the test set*. Part of that score is the
luck of suiting these {{test.rows}} Pokémon, which new ones will not repeat. For a fairer score,
take each test example in turn, choose $\lambda$ by the *other* test examples, and only then
predict that one.

That gives {{fair.rmse:.1f}} in place of {{best.rmse:.1f}}. Rows that helped to make a choice
give an optimistic verdict on it, as they did on the degree in chapter 4.
[Chapter 9](@ref validation) chooses $\lambda$ without touching the test set.

And how typical is this table? Chapter 5's line per species scored {{lines.test.rmse:.1f}} here,
worse than ridge's best. Let us count wins on {{seeds.count}} fresh simulated tables, as
we did there, keeping $\lambda = {{moderate.lambda}}$.
*/

constexpr std::uint32_t seed_count = 500;

double ridge_wins_over(const Design& rival) {
    return percent_won(full_model, rival, seed_count, moderate_lambda);
}

/**
Ridge beats the plain full model on {{seeds.over_full:.0f}}% of them, but beats the lines on only
{{seeds.over_lines:.0f}}%. So this table is kinder to ridge than most. A penalty usually helps a
model with too many features, but it is no substitute for knowing the right ones.

# A program of your own

You can now ask about a Pokémon of your own. The file `example.cpp`, beside this page, includes
`<iostream>` and the library, and the rest of it is below. It loads the table, splits it, trains
ridge, and asks about a Pidgey with CP 400 and 60 HP that weighs 1.9 kg and stands 0.3 m tall.

@listing chapters/06_regularization/example.cpp main

Run it from the checkout, and then put in your own numbers:

```
./book run chapters/06_regularization/example.cpp
```

If you leave out a measurement that the model needs, or name a species that it has never seen,
it stops with an `Error` that says so.

# Summary

- Weights multiply the noise in their features. Ridge regression adds the penalty
  $\lambda \sum w_i^2$ to the loss, to prefer short weights.
- It is least squares with one extra row for each weight. Biases are not penalised.
- As $\lambda$ grows, the weights get shorter and the training error rises. The test error of an
  overfitted model typically falls, and then rises.
- A test error that was used to choose $\lambda$ is optimistic.
- What counts as a small weight depends on the units of its feature.

What does CP {{asked.cp}} become? For that Pidgey, ridge says {{answer.ridge:.0f}}. A line per
species usually does better, so its {{answer.lines:.0f}} remains our best answer so far.

A change from kilograms to grams ought not to change what we learn. And features of very
different sizes were also why descent crawled in [chapter 3](@ref descent). Can we put all
features on one scale? That is the question of [chapter 7](@ref scaling).

# Things to try

Even a price of 1 is ruinous for a weight in the hundreds. Which of [the full model's
parameters](@ref species#everything-at-once) will change most?

@run regress-regularization --lambda 1

When the weights are crushed, what will the four biases be? Compare them with
`regress-species --columns 4`.

@run regress-regularization --lambda 1e20

And what does the model predict when the biases are crushed too?

@run regress-regularization --model all-penalised --lambda 1e20

Suppose that $\lambda$ were more negative than $-\sum u^2$. What shape would the bowl for one
weight have, and where would its lowest point be? The program allows no negative price at all.

@run-failing regress-regularization --lambda=-1

Now edit the page. In `regularization.cpp`, set `moderate_lambda` to `1e8` and run `./book`. The
numbers follow, though the words do not. How often does ridge beat the lines now?

@exercises
*/
