/**
@page scaling Chapter 7: Why is descent so slow?

[Chapter 6](@ref regularization) ended with a complaint: a change from kilograms to grams ought
not to change what we learn. And [chapter 3](@ref descent) left a puzzle. Plain descent took
{{forecast.steps}} steps on a mere two parameters, and still did not arrive. **Why is it so
slow, and can we put all features on one scale?** We go back to the lecture's ten training pairs.
*/

#include <regress/learning/optimizers.hpp>
#include <regress/regress.hpp>

using namespace regress;

/**
# Two special directions

Here again is the loss of chapter 3's three made-up examples, whose inputs are −1, 1 and 2.
Stand one unit away from the minimum, and take a step of descent. Does it aim at the minimum?

@slider angle
Alt: Tilted oval contours around a cross. A dashed line joins the cross to a point, from which
an arrow shows one step. As the point circles, the arrow twice lines up with the dashed line.
Caption: Walk round the minimum, at the displacement d from it. The step usually aims wide, but
it aims true in two directions: across the valley, where it is long, and along the valley, where
it is short.

To see why, write chapter 4's partial derivatives as one vector:

$$ \nabla L = 2 X^\top X \boldsymbol\theta - 2 X^\top \mathbf y. $$

At the best parameters $\boldsymbol\theta^*$ this is zero, so the second term equals
$2 X^\top X \boldsymbol\theta^*$. Call our displacement from the minimum
$\mathbf d = \boldsymbol\theta - \boldsymbol\theta^*$. Then

$$ \nabla L = H \mathbf d, \qquad H = 2 X^\top X. $$

The matrix $H$ is the **Hessian**. It holds the loss's second derivatives: row $i$, column $j$
says how fast slope $i$ changes as parameter $j$ moves. For a line, write $T = \sum_n x^{(n)}$
and $S = \sum_n (x^{(n)})^2$. The three examples have $N = 3$, $T = 2$ and $S = 6$, so

$$ H = \begin{pmatrix} 2N & 2T \\ 2T & 2S \end{pmatrix}
     = \begin{pmatrix} 6 & 4 \\ 4 & 12 \end{pmatrix}. $$

Try it on a few displacements. It takes $(1, 0)$ to $(6, 4)$, which points another way. But it
takes $(1, 2)$ to $(14, 28)$, and $(2, -1)$ to $(8, -4)$. These two are only stretched, by
{{small.steep:.0f}} and by {{small.gentle:.0f}}, and they are the slider's two directions. A
direction that a matrix only stretches is an **eigenvector**, and the stretch is its
**eigenvalue**:

$$ H \mathbf d = c \, \mathbf d. $$

We write $c$ because a Hessian's eigenvalue is a curvature, the slope gained for each unit
moved. We take it on trust that a Hessian has one eigenvector for each parameter, all at right
angles. They are the axes of the oval contours.

# The stable rate, derived

How would we find those stretches without guessing? Call the two parts of the displacement $d_b$
and $d_w$. For the three examples, $H \mathbf d = c \, \mathbf d$ says

$$
\begin{aligned}
6 d_b + 4 d_w &= c \, d_b, \\
4 d_b + 12 d_w &= c \, d_w.
\end{aligned}
$$

That is, $(c - 6) \, d_b = 4 d_w$ and $(c - 12) \, d_w = 4 d_b$. Multiply these together and
cancel $d_b d_w$, to leave $(c - 6)(c - 12) = 16$. One bracket is 3 more than $c - 9$ and the
other is 3 less, so $(c - 9)^2 - 3^2 = 16$. That gives $c = 9 \pm 5$: our two stretches. The
same steps serve for any line:

$$
\begin{aligned}
&(c - 2N)(c - 2S) = 4T^2, \\
&(c - N - S)^2 - (S - N)^2 = 4T^2, \\
&c = N + S \pm \sqrt{(S - N)^2 + 4T^2}.
\end{aligned}
$$

The plus sign gives the steep curvature, $c_{\max}$, and the minus sign the gentle one,
$c_{\min}$.

Now descend. A step takes $\mathbf d$ to $\mathbf d - \eta H \mathbf d$, so along an eigenvector
it just multiplies $\mathbf d$ by $1 - \eta c$. That is chapter 3's factor again. Any other
displacement is a steep part plus a gentle part, such as $(3, 1) = (1, 2) + (2, -1)$. With
$\eta = 0.1$, each step multiplies the first part by $-0.4$ and the second by $0.6$. In general,
after $t$ steps,

$$
\begin{aligned}
\mathbf d_t &= (1 - \eta c_{\max})^t \, \mathbf d_\text{steep} \\
 &\quad + (1 - \eta c_{\min})^t \, \mathbf d_\text{gentle}.
\end{aligned}
$$

So descent on two parameters is two one-parameter descents, obliged to share a rate. Both
factors must stay above −1, which gives the limit that chapter 3 promised:

$$ \eta < \frac{2}{c_{\max}}. $$

For our Pokémon, $S$ dwarfs $N$ and $T$. So $c_{\max}$ is nearly $2S$, and the limit nearly $1/S$.

Better still, we can tell where a descent will end without running it. The listing splits
$\mathbf d$ with the **inner product** $\mathbf u^\top \mathbf d = \sum_i u_i d_i$. If
$\mathbf u$ has length 1, this is how far $\mathbf d$ reaches in the direction $\mathbf u$.
*/

struct Valley {
    double steep;  // The larger curvature,
    double gentle; // the smaller one,
    Vector across; // and the steep direction, of length 1.
};

Vector forecast(const Valley& valley, const Vector& d, double rate, double steps) {
    const Vector steep_part = inner_prod(valley.across, d) * valley.across;
    const Vector gentle_part = d - steep_part;
    return std::pow(1 - rate * valley.steep, steps) * steep_part +
           std::pow(1 - rate * valley.gentle, steps) * gentle_part;
}

/**
@details Finding the valley
*/

Valley valley_of(const Vector& x) {
    const auto n = static_cast<double>(x.size());
    const double t = sum(x);
    const double s = inner_prod(x, x);
    const double steep = n + s + std::hypot(s - n, 2 * t); // hypot(a, b) is √(a² + b²).

    // The minus sign would lose the small root's digits. So get that from the product of the
    // roots, 4 (NS - T²), which is 4N times the sum of squared distances from the mean.
    const double product = 4 * n * squared_loss(x, Vector(x.size(), mean(x)));

    Vector u = vector_of({2 * t, steep - 2 * n}); // It solves (c - 2N) d_b = 2T d_w,
    if (t == 0 && s <= n) {                       // unless that reads 0 = 0.
        u = vector_of({1, 0});
    }
    return {steep, product / steep, u / norm_2(u)};
}

/**
@end

Let us forecast chapter 3's plain descent, and then run it.

@output A forecast

Two curvatures account for the whole of that slow journey.

# The condition number

Could a cleverer rate have saved us? Plot the size of both factors.

@figure factors
Alt: Two lines against the learning rate, both starting at 1. The steep one falls to zero and
climbs back past 1. The gentle one falls slowly. A dot marks where they cross.
Caption: The factors $|1 - \eta c|$ for the three examples. Descent is as slow as the higher of
the two. Long before the gentle factor reaches zero, the steep one has passed 1.

The best that we can do is where the lines cross, $1 - \eta c_{\min} = \eta c_{\max} - 1$. There
$\eta = 2 / (c_{\max} + c_{\min})$, and each step multiplies the distance by

$$ \frac{\kappa - 1}{\kappa + 1}, \quad \text{where } \kappa = \frac{c_{\max}}{c_{\min}}. $$

The ratio $\kappa$ ("kappa") is the Hessian's **condition number**. The library's `curvatures`
finds the eigenvalues for any number of features.
*/

double condition_number(const Features& features) {
    const Vector c = curvatures(features);
    return largest(c) / smallest(c);
}

/**
A round bowl has $\kappa = 1$, and descent arrives in one step. For a large $\kappa$ the factor
is about $1 - 2/\kappa$, or $e^{-2/\kappa}$, so coming ten times closer takes
$\frac12 \kappa \ln 10$ steps. Our Pokémon have $\kappa = {{kappa:.3g}}$, which makes
{{steps_per_digit}} steps for each digit of the answer. **The steepest direction sets the rate,
and the gentlest sets the time.**

# From valley to bowl

The Hessian is made of the inputs alone, and we are free to measure those differently. Two
things are wrong with it. Its diagonal is lopsided, since CPs are in the hundreds. And $T$ is
large, since all CPs are positive: raising $w$ lifts every prediction, much as raising $b$ does,
so one can nearly undo the other. Dividing the input by a number in the hundreds cures the first
fault, and subtracting its mean cures the second.

@slider bowl
Alt: A contour map with twenty steps of descent. At first the contours are level stripes and the
steps bounce on the spot. They become tilted ovals, and then circles, where one step arrives.
Caption: Twenty steps at the best rate. Dividing shortens the valley but leaves it tilted.
Subtracting the mean makes it round.

The slider's last setting has **standardised** the feature, or turned it into *z-scores*.
Subtract its mean $\bar x$, and divide by its **standard deviation** $s$, the root mean square
of the distances from that mean:

$$
\begin{aligned}
z &= \frac{x - \bar x}{s}, \\
s &= \sqrt{\frac1N \sum_n \big(x^{(n)} - \bar x\big)^2}.
\end{aligned}
$$

With several features, each gets its own mean and deviation. The library learns those numbers in
one function, and applies them in another. (Our figures and knobs say "scaled" for standardised,
too.)

@listing common/regress/learning/scaling.hpp Scaling

@listing common/regress/learning/scaling.cpp scaling_of scaled

Now $\sum z = 0$ and $\sum z^2 = N$. So $T = 0$ and $S = N$, both curvatures are $2N$, and the
rate $1/(2N)$ should arrive at once. The listing takes that step with `squared_loss_slope`,
which returns a `Slope`: the loss and its gradient. Standardising has not changed the model. A
line in $z$, with parameters $b'$ and $w'$, multiplies out into a line in $x$:

$$ b' + w' \, \frac{x - \bar x}{s}
   = \underbrace{b' - \frac{w'}{s} \bar x}_{b} + \underbrace{\frac{w'}{s}}_{w} x. $$
*/

Line fit_in_one_step(const Vector& x, const Vector& y) {
    const Features raw = polynomial("x", x, 1);
    const Scaling scaling = scaling_of(raw);
    const Slope at_zero = squared_loss_slope(scaled(raw, scaling), y, Vector(2, 0.0));
    const double rate = 1 / (2 * static_cast<double>(x.size()));
    const Vector theta = -rate * at_zero.gradient; // One step gives b' and w'.

    const double w = theta[1] / scaling.spread[1];
    return {theta[0] - w * scaling.centre[1], w};
}

/**
@output One step

That is chapter 3's exact answer, in one step.

@aside Do not standardise the test set by its own mean
If you did, $z = 0$ would stand for one CP in training and another in testing, and the weights
would no longer suit it. The scaling is part of the model: learn it from the training rows, and
apply those same numbers to every later row.
@end

So our polynomials carry their scaling with them. A `Design` is a function that makes the
features of any rows.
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

/**
# Other ways to step

We reshaped the valley. We could instead change the rule that turns a gradient into a move, which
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

**Momentum** keeps a share $\beta$ ("beta") of its last move, like a heavy ball, and adds a plain
step to it. Pushes across the valley alternate, and largely cancel. Pushes along it add up, to
$1 + \beta + \beta^2 + \dots = 1 / (1 - \beta)$ times a plain step.

@listing common/regress/learning/optimizers.cpp Momentum momentum_steps

**Adam** joins that idea to AdaGrad's. For each parameter it keeps a running average $m$ of the
slopes and another, $v$, of their squares, and moves by $-\eta \, m / \sqrt v$. Old slopes fade,
so its steps need not dwindle as AdaGrad's do. Both averages start at zero: with $\beta = 0.9$,
a first slope of 5 makes $m$ only 0.5. So each is divided by what it would be if every slope
were 1, here 0.1, which restores the 5. The tiny last term prevents a division by zero.

@listing common/regress/learning/optimizers.cpp Adam adam_steps

**Minibatches** change the gradient and not the rule. The gradient is a sum over examples, so a
fifth of them, times five, gives a rough estimate for a fifth of the work. We `deal` the rows
into {{comparison.batches}} batches and take a plain step on each, in a fresh random order every
time round. This is **stochastic gradient descent**, or SGD.

@listing common/regress/learning/optimizers.cpp Minibatches

@details Dealing the batches
@listing common/regress/learning/optimizers.cpp minibatch_landscape
@end

# Which is quickest?

A comparison proves nothing unless it is fair, so here are the rules.

- All start with every parameter zero, which is the same function raw or standardised.
- The *gap* is the loss's height above its minimum, as a share of that height at the start. A run
  finishes on first bringing it down to ${{comparison.gap:.0e}}$.
- We count **passes** over the data (or *epochs*), and allow {{comparison.passes}}. A pass buys
  one ordinary step, or {{comparison.batches}} minibatch steps.
- Each optimizer gets its best rate from one long list. That search is not counted, and $\beta$
  stays at the customary {{comparison.beta}}.

@details The rules, in code
*/

const double target_gap = 1e-6;
const std::size_t most_passes = 10'000;
const std::size_t batch_count = 5;
const double usual_beta = 0.9;

struct Problem {
    Features features;
    Vector y;
    Landscape landscape;
    double first_loss; // With every parameter zero.
    double least_loss;
};

Problem problem_of(const Features& features, const Vector& y) {
    const Landscape landscape = squared_loss_landscape(features, y);
    const Vector best = least_squares(features, y).theta;
    const Vector zeros(best.size(), 0.0);
    return {features, y, landscape, landscape(zeros).loss, landscape(best).loss};
}

enum class Optimizer { plain, momentum, adagrad, adam, minibatch };

struct Settings {
    Optimizer optimizer;
    double rate;
    double beta;
    std::size_t most_steps;
};

Descent run(const Problem& problem, const Settings& settings) {
    Landscape landscape = problem.landscape;
    StepRule rule = plain_steps(settings.rate);
    if (settings.optimizer == Optimizer::momentum) {
        rule = momentum_steps(settings.rate, settings.beta);
    } else if (settings.optimizer == Optimizer::adagrad) {
        rule = adagrad_steps(settings.rate);
    } else if (settings.optimizer == Optimizer::adam) {
        rule = adam_steps(settings.rate, settings.beta);
    } else if (settings.optimizer == Optimizer::minibatch) {
        landscape = minibatch_landscape(problem.features, problem.y, batch_count, Generator(1));
    }
    const double tolerance = -1; // No gradient is that short, so only the target counts.
    const double target =
        problem.least_loss + target_gap * (problem.first_loss - problem.least_loss);
    const Vector zeros(problem.features.terms.size(), 0.0);
    return descend(landscape, zeros, rule, {settings.most_steps, tolerance, target});
}

// 5, 2 and 1 times each power of ten, from above every y to far below the stable limit.
std::vector<double> rates_to_try(const Problem& problem) {
    const double tiniest = 1e-297; // A double can still hold a thousandth of this.
    const double limit = std::max(largest_stable_rate(problem.features), tiniest);
    const double top = std::max(norm_inf(problem.y), limit);
    const auto highest = static_cast<int>(std::floor(std::log10(top))) + 1;
    const auto lowest = static_cast<int>(std::floor(std::log10(limit / 1000)));
    std::vector<double> rates;
    for (int power = highest; power >= lowest; --power) {
        for (const double digit : {5, 2, 1}) {
            rates.push_back(rounded(digit * std::pow(10.0, power), 1));
        }
    }
    return rates;
}

// The rate that finishes first or, if none does, the one that ends lowest.
double best_rate(const Problem& problem, Settings settings) {
    double best = 0;
    double lowest_loss = HUGE_VAL;
    for (const double rate : rates_to_try(problem)) {
        settings.rate = rate;
        const Descent descent = run(problem, settings);
        const bool sooner =
            descent.outcome == Outcome::converged && descent.steps < settings.most_steps;
        const bool lower =
            descent.outcome != Outcome::diverged && descent.end().loss < lowest_loss;
        if (sooner || lower) {
            best = rate;
            lowest_loss = descent.end().loss;
            settings.most_steps = descent.steps; // No later rate needs longer to win.
        }
    }
    return best;
}

/**
@end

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

# The valley that scaling cannot mend

Now try chapter 4's polynomial of degree 5. Its raw features run from 1 to CP⁵, and its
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
treats each column alone, so $x^4$ and $x^5$ still *look alike*: both are small for nine Pokémon
and huge for the tenth. Raise one weight and lower the other, and the predictions barely change.
That is a gentle direction. Columns that are nearly dependent like this are called
**collinear**.

(You may prefer the unfinished green curve to the exact one. Stopping early is a kind of
regularization. But it is not the minimum that we asked for.)

# Columns at right angles

The cure for collinearity is to make the columns unlike: take out of each the part that lies
along the earlier ones. Subtracting the mean did that for the column of ones. Carried through, it
gives a matrix $Q$ whose columns have length 1 and are at right angles, or **orthogonal**. As
features they make a perfect bowl, whose bottom is at $Q^\top \mathbf y$. That is how
`least_squares` works, and [appendix E](@ref least_squares) goes through it.

# Ridge on one scale

Least squares finds the same function in any units. Ridge does not, because it charges for the
weights themselves. On standardised features the penalty is
$\lambda \sum (w'_i)^2 = \lambda \sum (s_i w_i)^2$. Each weight now pays for $s_i w_i$, the
change in the prediction when its feature moves by a typical amount, and that is the same in
grams as in kilograms. Here is degree 5, with the input counted in two different units.
*/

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

# Summary

- The **Hessian** $2 X^\top X$ only stretches its **eigenvectors**. The stretches, its
  **eigenvalues**, are the loss's curvatures, and descent is stable for $\eta < 2 / c_{\max}$.
- The steps that descent needs grow with the **condition number**
  $\kappa = c_{\max} / c_{\min}$.
- **Standardising**, by the training rows' numbers, makes a line's valley a bowl, and frees
  ridge from units. It cannot cure **collinear** columns.
- **Momentum**, **Adam** and **minibatches** are other ways to step. Compare them in **passes**,
  each at its own best rate.

What does CP {{asked.cp}} become? A quicker search finds the same minimum, so the line still says
{{one_step.prediction:.0f}}. If you know the species, chapter 6's answers remain our best.

Even the exact degree-5 fit has a test RMSE of {{fifth.test:.0f}}, and our best models miss too.
If the search is not to blame, where does the error come from? That is the question of
[chapter 8](@ref bias_variance).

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
