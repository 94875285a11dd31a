/**
@page scaling Chapter 7: Why is descent so slow?

[Chapter 6](@ref regularization) ended with a complaint: a change from kilograms to grams ought
not to change what we learn. And [chapter 3](@ref descent) left a puzzle. Plain descent took
{{forecast.steps}} steps on a mere two parameters, and still did not arrive. **Why is it so
slow, and can we put all features on one scale?** We go back to the lecture's ten training pairs.

The answer to both lies in the shape of the loss. We shall measure how sharply it curves in each
direction, see how that sets the speed of descent, and then change the shape.
*/

#include <regress/regress.hpp>

using namespace regress;

/**
# Two special directions

Here again is the loss of chapter 3's three made-up examples, whose inputs are −1, 1 and 2.
Stand one unit away from the minimum, and take a step of descent. Does it aim at the minimum?

@slider angle
Paper: 1 5 8 11
Alt: Tilted oval contours around a cross. A dashed line joins the cross to a point, from which
an arrow shows one step. As the point circles, the arrow twice lines up with the dashed line.
Caption: One step, from a place at the displacement d from the minimum. The step usually aims wide,
but it aims true in two directions: across the valley, where it is long, and along the valley,
where it is short.

A step goes against the gradient, so to explain this picture we must know the gradient at each
place. Measure the place from the minimum $(b^*, w^*)$. Its **displacement** $\mathbf d$ has the
two parts $d_b = b - b^*$ and $d_w = w - w^*$.

With one parameter, chapter 3 found that the slope was the curvature times the distance from the
best weight. Let us look for the same thing with two. The partial derivatives are $-2 \sum r$ and
$-2 \sum r x$, and at the minimum both are zero. Moving away by $\mathbf d$ raises each prediction
by $d_b + d_w x$, and so lowers each residual by as much. That leaves

$$
\begin{aligned}
\frac{\partial L}{\partial b} &= 2 \sum_n \big(d_b + d_w x^{(n)}\big), \\
\frac{\partial L}{\partial w} &= 2 \sum_n \big(d_b + d_w x^{(n)}\big) x^{(n)}.
\end{aligned}
$$

Only three sums appear here: the number of examples $N$, the total $T = \sum_n x^{(n)}$, and
$S = \sum_n (x^{(n)})^2$. The three examples have $N = 3$, $T = 2$ and $S = 6$, so

$$
\begin{aligned}
\partial L / \partial b &= 6 d_b + 4 d_w, \\
\partial L / \partial w &= 4 d_b + 12 d_w.
\end{aligned}
$$

That is a matrix times a vector, $\nabla L = H \mathbf d$, with

$$ H = \begin{pmatrix} 2N & 2T \\ 2T & 2S \end{pmatrix}
     = \begin{pmatrix} 6 & 4 \\ 4 & 12 \end{pmatrix}. $$

The matrix $H$ is the **Hessian**. It holds the loss's second derivatives: row $i$, column $j$
says how fast slope $i$ changes as parameter $j$ moves. It does for many parameters what the
curvature $2S$ did for one. For any linear model, with the design matrix $X$ and its transpose
$X^\top$ from [chapter 4](@ref overfitting), the same steps give

$$
\begin{aligned}
\nabla L &= -2 X^\top (\mathbf y - X \boldsymbol\theta) = H \mathbf d, \\
H &= 2 X^\top X.
\end{aligned}
$$

# Eigenvectors and eigenvalues

A step aims at the minimum when the gradient $H \mathbf d$ points the same way as $\mathbf d$. Try
our Hessian on three displacements.

| $\mathbf d$ | $H \mathbf d$ | which is |
| --- | --- | --- |
| $(1, 0)$ | $(6, 4)$ | another direction |
| $(1, 2)$ | $(14, 28)$ | $14 \, \mathbf d$ |
| $(2, -1)$ | $(8, -4)$ | $4 \, \mathbf d$ |

The last two are only stretched, and they are the figure's two special directions. A direction that
a matrix only stretches is an **eigenvector**, and the stretch is its **eigenvalue**:

$$ H \mathbf d = c \, \mathbf d. $$

We write $c$ because a Hessian's eigenvalue is a curvature, the slope gained for each unit moved.
(Most books write $\lambda$, which we have given to ridge.) Across the valley the loss curves
steeply, with $c_{\max} = {{small.steep:.0f}}$. Along it the loss curves gently, with
$c_{\min} = {{small.gentle:.0f}}$.

@aside Check yourself
A Hessian has the rows $(3, 1)$ and $(1, 3)$. Which of $(1, 0)$, $(1, 1)$ and $(1, -1)$ are
eigenvectors, and with which eigenvalues?

@details Answer
It takes $(1, 0)$ to $(3, 1)$, which is another direction. It takes $(1, 1)$ to $(4, 4)$ and
$(1, -1)$ to $(2, -2)$, so those are eigenvectors, with the eigenvalues 4 and 2.
@end
@end

## Finding them

How would we find the stretches without guessing? Write out $H \mathbf d = c \, \mathbf d$ for the
three examples, and bring everything to the left:

$$
\begin{aligned}
(6 - c) \, d_b + 4 \, d_w &= 0, \\
4 \, d_b + (12 - c) \, d_w &= 0.
\end{aligned}
$$

For a given $c$, each equation describes a straight line through the origin. Two different lines
meet only there, at $\mathbf d = 0$, which is no direction at all. So we need a $c$ that makes the
two lines *the same*. Then their coefficients are in proportion: $6 - c$ is to 4 as 4 is to
$12 - c$. Cross-multiplying gives

$$ (6 - c)(12 - c) - 4 \cdot 4 = 0. $$

This is an ordinary quadratic, $c^2 - 18c + 56 = 0$, and its roots are 14 and 4. To find an
eigenvector, put its eigenvalue back in. With $c = 14$ the first equation reads
$-8 d_b + 4 d_w = 0$, which $(1, 2)$ satisfies.

That is the standard method. The product of one diagonal of a two-by-two matrix, minus the product
of the other, is called its **determinant**. Our quadratic is the determinant of $H$ after $c$ has
been taken from its main diagonal. Books write this **characteristic equation** as

$$ \det(H - cI) = 0, $$

where $I$ is the *identity matrix*, with ones on that diagonal and zeros elsewhere. For any line it
reads $(2N - c)(2S - c) - 4T^2 = 0$. With more parameters we leave the work to the library's
`curvatures`, which returns all the eigenvalues.

Notice that $(1, 2)$ and $(2, -1)$ are at a right angle, or **orthogonal**. The test for that is the
**inner product** $\mathbf u^\top \mathbf v = \sum_i u_i v_i$, which is zero at a right angle:
$1 \cdot 2 + 2 \cdot (-1) = 0$. We take it on trust that a Hessian always has one eigenvector for
each parameter, all orthogonal. They are the axes of the oval contours.

# The stable rate, derived

Now descend. A step takes $\mathbf d$ to $\mathbf d - \eta H \mathbf d$. Along an eigenvector
$H \mathbf d$ is $c \, \mathbf d$, so the step just multiplies $\mathbf d$ by $1 - \eta c$. That is
chapter 3's factor again.

Any other displacement is a steep part plus a gentle part, such as $(3, 1) = (1, 2) + (2, -1)$, and
a step treats each part as if it were alone. With $\eta = 0.1$, it multiplies the steep part by
$1 - 1.4 = -0.4$ and the gentle part by $1 - 0.4 = 0.6$. The table follows the two parts, beside a
real descent that knows nothing of them. In each row they add up to its displacement.

@table parts

So descent on two parameters is two one-parameter descents, obliged to share a rate. After $t$
steps, each part has been multiplied by $(1 - \eta c)^t$.
*/

double share_left(double curvature, double rate, double steps) {
    return std::pow(1 - rate * curvature, steps);
}

/**
If either part grows, the descent diverges. So both factors must stay above −1, and the steep one
gets there first. That gives the limit that chapter 3 promised:

$$ \eta < \frac{2}{c_{\max}}. $$

Now we can solve chapter 3's puzzle. Here are the curvatures for our ten Pokémon, and what its plain
descent did to each part.

@output The two parts of a slow descent

The steep curvature forces a tiny rate on us. At that rate the gentle factor is so near 1 that,
after all those steps, more than half of the gentle part is still there. That part lies along the
valley floor, which is why the bias never arrived.

# The condition number

Could a cleverer rate have saved us? Plot the size of both factors.

@figure factors
Alt: Two lines against the learning rate, both starting at 1. The steep one falls to zero and
climbs back past 1. The gentle one falls slowly. A dot marks where they cross.
Caption: The factors $|1 - \eta c|$ for the three examples. Descent is as slow as the higher of
the two. Long before the gentle factor reaches zero, the steep one has passed 1.

The best that we can do is where the lines cross. There the gentle part falls short by the same
share as the steep part overshoots: $1 - \eta c_{\min} = \eta c_{\max} - 1$. So the best rate is
$\eta = 2 / (c_{\max} + c_{\min})$. For the three examples that is $1/9$, and the factors are $5/9$
and $-5/9$. In general their size is

$$ \frac{c_{\max} - c_{\min}}{c_{\max} + c_{\min}} = \frac{\kappa - 1}{\kappa + 1}, $$

where $\kappa = c_{\max} / c_{\min}$. Only this ratio matters. It is called the Hessian's
**condition number**, and its letter is "kappa". It says how long and thin the valley is.
*/

double condition_number(const Features& features) {
    const Vector c = curvatures(features);
    return largest(c) / smallest(c);
}

/**
A round bowl has $\kappa = 1$. Its factor is 0, and descent arrives in one step. For a large
$\kappa$ the factor is about $1 - 2/\kappa$, which is nearly $e^{-2/\kappa}$. So $t$ steps multiply
the distance by $e^{-2t/\kappa}$. To come ten times closer, and gain one digit of the answer, takes

$$ t = \tfrac12 \kappa \ln 10 \approx 1.15 \, \kappa $$

steps. Our Pokémon have $\kappa = {{kappa:.3g}}$, which makes {{steps_per_digit}} steps for each
digit. **The steepest direction sets the rate, and the gentlest sets the time.**

@aside Check yourself
A loss has the curvatures 2 and 200. Above which rate does descent diverge? At the best rate, about
how many steps gain a digit?

@details Answer
The limit is $2/200 = 0.01$. The condition number is $200/2 = 100$, so a digit takes about 115
steps.
@end
@end

# From valley to bowl

The Hessian is made of the inputs alone, and we are free to measure those differently. Two
things are wrong with it. Its diagonal is lopsided, since CPs are in the hundreds. And $T$ is
large, since all CPs are positive: raising $w$ lifts every prediction, much as raising $b$ does,
so one can nearly undo the other. Dividing the input by a number in the hundreds cures the first
fault, and subtracting its mean cures the second.

@slider bowl
Paper: 1 4 7 12
Alt: A contour map with twenty steps of descent. At first the contours are level stripes and the
steps bounce on the spot. They become tilted ovals, and then circles, where one step arrives.
Caption: Twenty steps at the best rate. Dividing shortens the valley but leaves it tilted.
Subtracting the mean makes it round.

The figure's last setting has **standardised** the feature. An input's **deviation** is its
difference from the mean, $x - \bar x$. The root mean square of the deviations is the
**standard deviation** $s$, the size of a typical one. Standardising divides each deviation by that:

$$
\begin{aligned}
z &= \frac{x - \bar x}{s}, \\
s &= \sqrt{\frac1N \sum_n \big(x^{(n)} - \bar x\big)^2}.
\end{aligned}
$$

The inputs 100, 100, 300 and 300 have the mean 200 and the standard deviation 100, so they become
−1, −1, 1 and 1. Such a *z-score* has no unit. It says how many standard deviations an example lies
above the mean.

With several features, each gets its own mean and standard deviation. The library learns those
numbers in one function, and applies them in another. (Our figures and knobs say "scaled" for
standardised, too.)

@listing common/regress/learning/scaling.hpp Scaling

@listing common/regress/learning/scaling.cpp scaling_of scaled

What has become of the Hessian? Deviations add up to zero, so $T = \sum z = 0$. Their mean square is
now 1, so $S = \sum z^2 = N$. The Hessian has $2N$ on its diagonal and zeros elsewhere, and stretches
every direction alike. The valley is a round bowl, and the rate $1/(2N)$ should arrive at once.

@aside Do not standardise the test set by its own mean
If you did, $z = 0$ would stand for one CP in training and another in testing, and the weights
would no longer suit it. The scaling is part of the model: learn it from the training rows, and
apply those same numbers to every later row.
@end

# Back to the original units

Descent will now give us parameters for $z$, which we mark with a prime. We would rather have them
for $x$. Suppose that it finds $\hat y = 5 + 6 z_1 + 2 z_2$, for two features with
$z_1 = (x_1 - 10) / 2$ and $z_2 = (x_2 - 4) / 0.5$. Put those in, and multiply out:

$$
\begin{aligned}
\hat y &= 5 + 3 \, (x_1 - 10) + 4 \, (x_2 - 4) \\
 &= (5 - 30 - 16) + 3 x_1 + 4 x_2.
\end{aligned}
$$

Each weight has been divided by its own feature's standard deviation. And *every* feature has left
a term in the bias: its new weight times its mean. In general,

$$ w_i = \frac{w'_i}{s_i}, \qquad b = b' - \sum_i w_i \bar x_i. $$
*/

Vector unstandardised(Vector theta, const Scaling& scaling) {
    for (std::size_t i = 1; i < theta.size(); ++i) { // theta[0] is the bias.
        theta[i] /= scaling.spread[i];
        theta[0] -= theta[i] * scaling.centre[i];
    }
    return theta;
}

/**
So standardising has not changed the model, but only the way that we write its functions. Let us
put it all together: standardise, take one step from zero, and convert back. The function
`squared_loss_slope` gives the loss and its gradient.
*/

Vector fit_in_one_step(const Vector& x, const Vector& y) {
    const Features raw = polynomial("x", x, 1);
    const Scaling scaling = scaling_of(raw);
    const Slope at_zero = squared_loss_slope(scaled(raw, scaling), y, Vector(2, 0.0));
    const double rate = 1 / (2 * static_cast<double>(x.size()));
    return unstandardised(-rate * at_zero.gradient, scaling);
}

/**
@output One step

That is chapter 3's exact answer, in one step.

@aside Check yourself
The training CPs have the mean 200 and the standard deviation 100, and the fit is
$\hat y = 500 + 250 z$. What does it predict for a test Pokémon of CP 400? What are $w$ and $b$?

@details Answer
By the training set's numbers $z = 2$, so it predicts 1000. In the original units
$w = 250/100 = 2.5$ and $b = 500 - 2.5 \cdot 200 = 0$, which predict the same.
@end
@end

# Ridge on one scale

Standardising also answers chapter 6. Least squares finds the same function in any units. Ridge does
not, because it charges for the weights themselves, and a weight per gram is a thousandth of the
same weight per kilogram.

On standardised features the penalty is $\lambda \sum (w'_i)^2 = \lambda \sum (s_i w_i)^2$. Each
weight now pays for $s_i w_i$, the change in the prediction when its feature moves by a typical
amount, and that is the same in grams as in kilograms.

To try it, we need polynomials that carry their training set's scaling with them. A `Design` is a
function that makes the features of any rows. We fit degree 5, with the input counted in two
different units.
*/

Design polynomial_in_cp(const Sample& train, std::size_t degree, bool standardise) {
    if (!standardise) {
        return polynomial_design(degree);
    }
    const Scaling scaling = scaling_of(polynomial("cp", train.cp, degree));
    // This lambda is the Design. It keeps its own copies of the degree and the scaling.
    return [degree, scaling](const Sample& rows, const Labels& /*species*/) {
        return scaled(polynomial("cp", rows.cp, degree), scaling);
    };
}

const double ridge_lambda = 1;

double ridge_test_error(Split data, double unit, bool standardise) {
    data.train.cp /= unit;
    data.test.cp /= unit;
    const Design design = polynomial_in_cp(data.train, 5, standardise);
    return errors_of(data, train_model(design, data.train, ridge_lambda)).test;
}

/**
@table ridge

Standardising gives the same answer in both units, which settles chapter 6's complaint. It is no
promise of a lower test error, and a $\lambda$ that suited the raw features must be chosen afresh.

# The valley that scaling cannot mend

Is every standardised loss a round bowl? Try chapter 4's polynomial of degree 5. Its raw features run from 1 to CP⁵, and its
condition number is ${{degree5.raw.kappa:.1e}}$. At a billion steps a second, one digit of the
answer would take ${{fifth.years:.0e}}$ years. We give plain descent {{forecast.steps}} steps,
at half its stable limit.

@figure fifth
Alt: Three curves over the training points. The raw one hugs zero and then shoots up to the last
point. The scaled one follows the points smoothly. The dashed exact fit plunges before the last.
Caption: Three attempts at one minimum. Their training RMSEs are {{fifth.raw:.1f}} (raw),
{{fifth.scaled:.1f}} (scaled) and {{fifth.exact:.1f}} (exact).

On raw features, descent has fitted little but the steepest direction, the weight of $x^5$.
Standardising helps enormously, and still leaves $\kappa = {{fifth.scaled.kappa:.1e}}$. It
treats each column alone, so $x^4$ and $x^5$ are still much alike: both are small for nine Pokémon
and huge for the tenth. Raise one weight and lower the other, and the predictions barely change.
That is a gentle direction. Columns that are nearly dependent like this are called
**collinear**.

(You may prefer the unfinished green curve to the exact one. Stopping early is a kind of
regularization. But it is not the minimum that we asked for.)

# Summary

- The gradient is the **Hessian**, $2 X^\top X$, times the displacement from the minimum.
- The Hessian only stretches its **eigenvectors**. The stretches, its **eigenvalues**, are the
  loss's curvatures, and descent is stable for $\eta < 2 / c_{\max}$.
- The steps that descent needs grow with the **condition number**
  $\kappa = c_{\max} / c_{\min}$.
- **Standardising**, by the training rows' numbers, makes a line's valley a bowl, and frees
  ridge from units. It cannot cure **collinear** columns.

What does CP {{asked.cp}} become? A quicker search finds the same minimum, so the line still says
{{one_step.prediction:.0f}}. If you know the species, chapter 6's answers remain our best.

Even the exact degree-5 fit has a test RMSE of {{fifth.test:.0f}}, and our best models miss too.
If the search is not to blame, where does the error come from? That is the question of
[chapter 8](@ref bias_variance).

# Going further

The next chapters do not need what follows. It is mostly about the ways of stepping that train neural
networks, where no standardising can make the loss a bowl.

## An exact forecast

We can tell where a descent will end without running it: split the first displacement into its two
parts, and shrink each by its own factor. If $\mathbf u$ is the steep direction, with length 1, the
inner product $\mathbf u^\top \mathbf d$ says how far $\mathbf d$ reaches in that direction. The
rest of $\mathbf d$ is the gentle part.
*/

// The steep eigenvector of a line's Hessian solves (2N - c) d_b + 2T d_w = 0.
Vector steep_direction(const Vector& x, double steep) {
    const auto n = static_cast<double>(x.size());
    if (sum(x) == 0 && inner_prod(x, x) <= n) { // Then that equation only says 0 = 0.
        return vector_of({1, 0});
    }
    const Vector d = vector_of({2 * sum(x), steep - 2 * n});
    return d / norm_2(d);
}

// What becomes of the displacement d, for a line on the inputs x.
Vector forecast(const Vector& x, const Vector& d, double rate, double steps) {
    const Vector c = curvatures(polynomial("x", x, 1)); // The steep one comes first.
    const Vector u = steep_direction(x, c[0]);
    const Vector steep_part = inner_prod(u, d) * u;
    const Vector gentle_part = d - steep_part;
    return share_left(c[0], rate, steps) * steep_part +
           share_left(c[1], rate, steps) * gentle_part;
}

/**
@output A forecast

Two curvatures account for the whole of that slow journey.

## Other ways to step

Standardising reshaped the valley. We could instead change the rule that turns a gradient into a move, which
is called the **optimizer**. The library's `descend` is chapter 3's loop, with both the loss and
the rule handed to it as functions.

@listing common/regress/learning/descent.hpp Landscape StepRule Stopping

@listing common/regress/learning/descent.cpp descend plain_steps

@details Keeping the path, and noticing divergence
@listing common/regress/learning/descent.cpp History
@end

A rule that must remember something is a struct which can be called, as a `Line` can. Here is
chapter 3's AdaGrad, for any number of parameters.

@listing common/regress/learning/descent.cpp AdaGrad adagrad_steps

## Momentum

**Momentum** keeps a share $\beta$ ("beta") of its last move, like a heavy ball, and adds a plain
step to it. Take $\beta = 0.9$. Along the valley the plain steps all point one way, say $1, 1, 1$,
so the moves are $1, 1.9, 2.71$. They grow towards $1 + \beta + \beta^2 + \dots = 1 / (1 - \beta)$,
which is ten plain steps. Across the valley the plain steps alternate, $1, -1, 1$, so the moves are
$1, -0.1, 0.91$. They largely cancel.

@listing common/regress/learning/optimizers.cpp Momentum momentum_steps

## Adam

**Adam** joins that idea to AdaGrad's. For each parameter it keeps a *moving average* $m$ of the
slopes $g$, and another, $v$, of their squares. At step $t$, each keeps most of its old value and
takes in a little of the new:

$$
\begin{aligned}
m_t &= \beta_1 m_{t-1} + (1 - \beta_1) \, g_t, \\
v_t &= \beta_2 v_{t-1} + (1 - \beta_2) \, g_t^2.
\end{aligned}
$$

The usual shares are $\beta_1 = 0.9$ and $\beta_2 = 0.999$. The average $m$ is a kind of momentum,
and dividing it by $\sqrt v$ cancels the steepness, as AdaGrad does. But here old slopes fade, so the
steps need not dwindle.

There is one snag. Both averages start at zero, so at first they are too small. If every slope is 5,
then $m$ is 0.5 after one step and 0.95 after two. Those are 0.1 and 0.19 of what it should be, and
after $t$ steps the share is $1 - \beta_1^t$. Dividing by that share restores the 5. This is Adam's
**bias correction**, where "bias" has [chapter 8](@ref bias_variance)'s meaning, of an estimate that
is off on average:

$$ \hat m_t = \frac{m_t}{1 - \beta_1^t}, \qquad \hat v_t = \frac{v_t}{1 - \beta_2^t}. $$

The move is $-\eta \, \hat m_t / \sqrt{\hat v_t}$, with a tiny number added to the root to prevent a
division by zero.

@listing common/regress/learning/optimizers.cpp Adam adam_steps

## Minibatches

**Minibatches** change the gradient and not the rule. The gradient is a sum over examples, so a
fifth of them, times five, gives a rough estimate for a fifth of the work. We `deal` the rows
into {{comparison.batches}} batches and take a plain step on each, in a fresh random order every
time round. This is **stochastic gradient descent**, or SGD.

@listing common/regress/learning/optimizers.cpp Minibatches

@details Dealing the batches
@listing common/regress/learning/optimizers.cpp minibatch_landscape
@end

## Which is quickest?

A comparison proves nothing unless it is fair, so here are the rules.

- All start with every parameter zero, which is the same function raw or standardised.
- The *gap* is the loss's height above its minimum, as a share of that height at the start. A run
  finishes on first bringing it down to ${{comparison.gap:.0e}}$.
- We count **passes** over the data (or *epochs*), and allow {{comparison.passes}}. A pass buys
  one ordinary step, or {{comparison.batches}} minibatch steps.
- Each optimizer gets its best rate from one long list. That search is not counted, and $\beta$
  stays at the customary {{comparison.beta}}.
*/

const double target_gap = 1e-6;
const std::size_t most_passes = 10'000;
const std::size_t batch_count = 5;
const double usual_beta = 0.9;

/**
@figure comparison_raw
Alt: The gap against passes, on logarithmic axes. Five curves drop to a shelf. Adam and then
AdaGrad fall from it to the finish; momentum has just begun to fall, and two stay on it.
Caption: The raw line. All soon find the valley floor, where their curves level off. Only the
two with a rate for each parameter get along it to the dashed finish.

@figure comparison_parabola
Alt: The same axes. Four curves reach the finish close together, at about a hundred passes. The
batches wobble, and one of their dips reaches it sooner.
Caption: A standardised parabola, with $\kappa = {{parabola.kappa:.0f}}$. All five finish.

Here are the passes that each needs. A dash means that it did not finish.

@table passes

@details The rates that they chose
@table rates
@end

On the raw line Adam wins easily. It and AdaGrad divide each slope by its own typical size,
which is a kind of scaling done on the way. Momentum's longer steps are too little against such a
$\kappa$. Yet even Adam needs {{raw.adam.passes}} passes there, and plain descent on the scaled
line needs {{scaled.plain.passes}}. (Momentum ties, since its first step is a plain one.)
**Mend the features before you change the optimizer.**

Do not read much into the parabola's column. Other rates would shuffle it, and a run that wobbles
can dip over the finish by luck. Minibatches get a chance of that at every step. At a fixed rate
they wobble for ever, because no batch has quite the same minimum as the whole. They come into
their own with millions of rows, when you can hardly afford one pass.

## Columns at right angles

The cure for collinear columns is to make them unlike: take out of each the part that lies
along the earlier ones. Subtracting the mean did that for the column of ones. Carried through, it
gives a matrix $Q$ whose columns have length 1 and are at right angles. As
features they make a perfect bowl, whose bottom is at $Q^\top \mathbf y$. That is how
`least_squares` works, and [appendix E](@ref least_squares) goes through it.

# Things to try

Subtract the mean, but do not divide. The valley is no longer tilted. Is it any rounder?

@run regress-scaling --subtract {{mean.cp}}

Momentum did not finish on the raw line. Will it, if it keeps more of each move?

@run regress-scaling --optimizer momentum --beta 0.99

Both curvatures of the standardised line are $2N$. What does a rate of exactly $1/N$ do?

@run regress-scaling --features scaled --rate {{scaled.stable_rate}} --steps 100

Adam scales each parameter for itself. Can it cope with collinear columns?

@run regress-scaling --optimizer adam --features scaled --degree 5

The raw weight of $x^5$ is tiny, so it pays almost no penalty. Will even $\lambda = 10^{12}$
flatten the curve?

@run regress-scaling --degree 5 --lambda 1e12

Now edit the page. In `scaling.cpp`, make `target_gap` 0.1 and run `./book`. Would so lax a
finish have shown you that plain descent is slow?

@exercises
*/
