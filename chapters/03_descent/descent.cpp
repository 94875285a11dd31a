/**
@page descent Chapter 3: Gradient descent

[Chapter 2](@ref loss) gave every line a score, the loss $L(b, w)$, and found a good line by
trying a whole grid of them, at a cost that multiplied with every parameter. **Can we find the
lowest point without visiting all the others?**

Stand on that map in thick fog. You cannot see the valley, but you can feel which way the ground
tilts under your feet. So you take a step downhill, feel again, and take another. That is
**gradient descent**, and it trains almost every neural network. We begin where the lecture does,
at a poor line.
*/

#include <regress/learning/random.hpp>
#include <regress/regress.hpp>

#include <boost/random/uniform_real_distribution.hpp>

using namespace regress;

const Line lecture_start{-120, -4};

/**
# One parameter

Start with half of the task. Hold the bias still at $b = {{start.b}}$, so that the loss depends
on the weight alone.

@figure slope
Alt: A U-shaped curve of loss against weight. A dashed tangent touches it high on the left, and
a row of dots runs from there to the bottom, ever closer together.
Caption: The tangent at the start falls to the right, so we step to the right. As the curve
flattens, the steps shorten by themselves.

The tilt under our feet is the slope of the tangent, the derivative $dL/dw$. If it is negative,
we should raise $w$; if positive, lower it. Either way we move *against* the slope. Writing $w_t$
for the weight after $t$ steps,

$$ w_{t+1} = w_t - \eta \, \frac{dL}{dw}(w_t). $$

The positive number $\eta$ ("eta") is the **learning rate**. It turns a slope into a distance,
and we must choose it. To find the slope, recall that the loss is a sum of squared residuals:

$$
\begin{aligned}
L &= \sum_n \big(r^{(n)}\big)^2, \\
r^{(n)} &= y^{(n)} - b - w x^{(n)}.
\end{aligned}
$$

By the chain rule, the derivative of $r^2$ is $2r$ times the derivative of $r$, and raising $w$
by one lowers $r^{(n)}$ by $x^{(n)}$. So

$$ \frac{dL}{dw} = -2 \sum_n r^{(n)} x^{(n)}. $$

When do we stop? Shrinking steps only approach the bottom, so a loop that waits for a slope of
exactly zero may wait for ever. We stop when the slope's size is within a small **tolerance**, or
after a set number of steps.
*/

const double tolerance = 1; // Small, since our slopes start in the millions.

Line descend_in_w(Line line, const Vector& x, const Vector& y, double rate, std::size_t steps) {
    for (std::size_t t = 0; t < steps; ++t) {
        double slope = 0;
        for (std::size_t n = 0; n < x.size(); ++n) {
            slope += -2 * (y[n] - line(x[n])) * x[n];
        }
        if (std::abs(slope) <= tolerance) {
            break;
        }
        line.w -= rate * slope;
    }
    return line;
}

/**
@output One parameter

# How long a step?

That learning rate looks absurdly small. What would a larger one do?

@slider rate
Paper: 2 7 10 14
Alt: Ten steps of descent on the U-shaped loss. As the rate rises they creep down one side, then
land at the bottom, then zigzag across it, and at last climb out.
Caption: Ten steps at each rate. Descent first crawls, then arrives at once, then oscillates
from wall to wall, and finally **diverges**: each hop lands higher than the last.

To see why, take a single example, $x = 1$ and $y = 3$, with $b = 0$. The loss is $(3 - w)^2$,
the best weight is 3, and the slope is $2(w - 3)$: twice our distance from the best.

Start at $w = 11$, a distance of 8, with $\eta = 0.25$. The slope is 16, so we move by 4, and the
distance is 4. Now the slope is 8, we move by 2, and the distance is 2. Every step halves it.
Here are the distances at four rates; a negative one is on the far side of the bottom.

@table factors

In each row, every step multiplies the distance by one factor. The same holds for any data. Put
the residuals into our derivative, and write $S = \sum_n (x^{(n)})^2$:

$$ \frac{dL}{dw} = 2Sw - 2\sum_n \big(y^{(n)} - b\big) x^{(n)}. $$

At the best weight, $w^*$, this is zero. So the term that is subtracted equals $2Sw^*$, and the
slope is again a multiple of the distance:

$$ \frac{dL}{dw} = 2S\,(w - w^*). $$

The multiple $2S$ is the **curvature**: the slope gained for each unit moved. Put this slope into
the rule for a step, and subtract $w^*$ from both sides:

$$
\begin{aligned}
&w_{t+1} - w^* \\
&\quad = (w_t - w^*) - 2\eta S\,(w_t - w^*) \\
&\quad = (1 - 2\eta S)\,(w_t - w^*).
\end{aligned}
$$

The factor is $1 - 2\eta S$. Check it against our one example, where $S = 1$. It explains
all four kinds of descent in the figure.

| rate $\eta$ | factor | descent |
| --- | --- | --- |
| below $1/(2S)$ | 1 to 0 | crawls |
| $1/(2S)$ | 0 | arrives at once |
| $1/(2S)$ to $1/S$ | 0 to −1 | oscillates |
| above $1/S$ | below −1 | diverges |

So descent closes in, or is **stable**, only for $\eta < 1/S$. Beyond that, an overshoot lands on
a steeper slope, which causes a longer overshoot, without end. CPs are in the hundreds, which
makes $S = {{one.squares}}$ and the limit ${{one.stable_rate}}$. Our first run used a tenth of it.

@aside Check yourself
Two examples have the inputs 1 and 3, and the bias is held still. Which rate arrives in one step,
and above which rate does descent diverge?

@details Answer
$S = 1^2 + 3^2 = 10$. So $\eta = 1/20$ arrives at once, and any rate above $1/10$ diverges. The
targets do not matter.
@end
@end

# Two parameters

Now set the bias free. There are two slopes to feel. The slope in $w$ with $b$ held still is the
one that we just found. It is called a **partial derivative**, and is written with a curly
$\partial$. The slope in $b$ comes from the same chain rule, except that raising $b$ by one
lowers every residual by exactly one:

$$
\begin{aligned}
\frac{\partial L}{\partial b} &= -2 \sum_n r^{(n)}, \\
\frac{\partial L}{\partial w} &= -2 \sum_n r^{(n)} x^{(n)}.
\end{aligned}
$$

The vector of all the partial derivatives is the **gradient**, $\nabla L$ ("grad L").
*/

struct Gradient {
    double b; // The slope in b.
    double w; // The slope in w.
};

Gradient gradient(const Line& line, const Vector& x, const Vector& y) {
    Gradient g{0, 0};
    for (std::size_t n = 0; n < x.size(); ++n) {
        const double residual = y[n] - line(x[n]);
        g.b += -2 * residual;
        g.w += -2 * residual * x[n];
    }
    return g;
}

/**
A slip in a derivative is easy to make and hard to notice, so check it. Nudge one parameter by a
small $h$ each way, and divide the change in the loss by $2h$. This **finite difference** uses
no calculus, and so shares none of our mistakes.
*/

double loss(const Line& line, const Vector& x, const Vector& y) {
    return squared_loss(y, predict(line, x));
}

Gradient finite_differences(const Line& line, const Vector& x, const Vector& y) {
    const double h = 0.001;
    const double b = line.b;
    const double w = line.w;
    const double rise_b = loss({b + h, w}, x, y) - loss({b - h, w}, x, y);
    const double rise_w = loss({b, w + h}, x, y) - loss({b, w - h}, x, y);
    return {rise_b / (2 * h), rise_w / (2 * h)};
}

/**
@table gradient

At the lecture's starting line the two agree, so we can trust our gradient. With both
parameters in the vector $\boldsymbol\theta$, one step moves each against its own slope:

$$ \boldsymbol\theta_{t+1} = \boldsymbol\theta_t - \eta \, \nabla L(\boldsymbol\theta_t). $$

Here is the whole method, which we shall call *plain* descent. The tolerance now applies to the
gradient's length.
*/

Line plain_descent(Line line, const Vector& x, const Vector& y, double rate,
                   std::size_t steps) {
    for (std::size_t t = 0; t < steps; ++t) {
        const Gradient g = gradient(line, x, y); // Measure both slopes before moving.
        if (std::sqrt(g.b * g.b + g.w * g.w) <= tolerance) {
            break;
        }
        line.b -= rate * g.b;
        line.w -= rate * g.w;
    }
    return line;
}

/**
@aside Check yourself
There is one example, $x = 2$ and $y = 5$, and we stand at $b = 0$, $w = 1$. What is the gradient,
and where does one step with $\eta = 0.05$ land?

@details Answer
The residual is $5 - 2 = 3$, so the slopes are $-6$ in $b$ and $-12$ in $w$. Moving against them
gives $b = 0.3$ and $w = 1.6$. The prediction has risen from 2 to 3.5, halfway to the target.
@end
@end

# Which way is downhill?

Where does such a step point on the map? The Pokémon's valley is too thin to show it, so take
three made-up examples.
*/

const Vector small_x = vector_of({-1, 1, 2});
const Vector small_y = vector_of({0, 1, 3});

/**
@figure arrows
Alt: Tilted oval contours around a cross. Twelve arrows point inwards, each crossing the
contours at a right angle. Most do not point at the cross.
Caption: The direction of $-\nabla L$ at twelve places. Each arrow leaves its contour at a right
angle, which is seldom straight towards the minimum.

Why a right angle? Stand at the ring, where $b = 2$ and $w = 1$. The slopes there are
{{small.slope_b}} in $b$ and {{small.slope_w}} in $w$. Make a tiny move, of $\Delta b$ ("delta
b") in the bias and $\Delta w$ in the weight. Each part changes the loss by its slope times its
distance, so

$$ \Delta L \approx {{small.slope_b}} \, \Delta b + {{small.slope_w}} \, \Delta w. $$

Let us try five moves, all of length 0.01, and measure the change as well.

@table moves

The third move follows the gradient, and climbs most. The fifth is its opposite, and falls most.
The fourth hardly changes the loss, so it runs along the contour. Draw $(8, 6)$ and $(-6, 8)$ on
squared paper: swapping two coordinates and negating one turns an arrow by a right angle.

That works for any gradient $(g_b, g_w)$. A tiny move in the direction $(-g_w, g_b)$ changes the
loss in proportion to

$$ g_b \cdot (-g_w) + g_w \cdot g_b = 0. $$

So the contour is at a right angle to the gradient. Any move is partly along the contour, which
gains nothing, and partly across it. The steepest way down spends its whole length going across,
against the gradient. (You can *see* the right angle only when a unit is equally long on both
axes. On the maps below it is not.)

# Crawl, oscillate, diverge

Two parameters have a stable limit too, which [chapter 7](@ref scaling) derives. For our Pokémon
it is ${{stable_rate}}$, hardly different from $1/S$. Let us try rates on both sides of it, with
as many steps as the lecture takes.
*/

const std::size_t many_steps = 100'000;

/**
@figure rates
Alt: Loss against step, both on logarithmic scales. One curve falls late, one falls early, and
both level off just above a grey line. A third curve shoots off the top.
Caption: The rates ${{slow.rate}}$ (crawls), ${{plain.rate}}$ (oscillates) and ${{wild.rate}}$
(diverges), on logarithmic axes. The grey line is the least possible loss.

The middle rate looks like a success: the loss soon levels off. But look at the map, where a
cross marks the minimum, or *optimum*.

@figure plain
Alt: A contour map of the loss. The path shoots up past the valley, settles into it, and runs
left along its floor, ending well short of a cross.
Caption: Plain descent at $\eta = {{plain.rate}}$. The upright stroke is $w$ oscillating across
the valley. Nearly all the steps are then spent creeping along its floor.

After {{demo.steps}} steps the bias has reached {{plain.b:.1f}}, and it should be
{{exact.b:.1f}}. A loss that has levelled off does not prove that we have arrived. And we are
stuck: a rate that is safe for $w$ barely moves $b$, and one that would move $b$ makes $w$
explode.

# A rate for each parameter

Then give each its own. **AdaGrad** (for "adaptive gradient") keeps, for each parameter, a
running sum of its squared slopes, and divides the step by the root of that sum. If $g_t$ is the
slope in $w$ at step $t$,

$$ w_{t+1} = w_t - \frac{\eta \, g_t}{\sqrt{g_0^2 + \dots + g_t^2}}, $$

and likewise for $b$. A first slope of 3 gives a step of $3\eta / \sqrt{9} = \eta$. If the next
slope is 4, its step is $4\eta / \sqrt{9 + 16} = 0.8\eta$. Slopes of 3,000 and 4,000 give just
the same steps: steepness cancels out, and $\eta$ is now the longest step that a parameter may
take.
*/

Line adagrad(Line line, const Vector& x, const Vector& y, double rate, std::size_t steps) {
    double squares_b = 0;
    double squares_w = 0;
    for (std::size_t t = 0; t < steps; ++t) {
        const Gradient g = gradient(line, x, y);
        squares_b += g.b * g.b;
        squares_w += g.w * g.w;
        if (squares_b > 0) { // Never divide 0 by 0.
            line.b -= rate * g.b / std::sqrt(squares_b);
        }
        if (squares_w > 0) {
            line.w -= rate * g.w / std::sqrt(squares_w);
        }
    }
    return line;
}

const double lecture_rate = 1; // The rate of the lecture's demonstration.

/**
@figure adagrad
Alt: The same contour map. The path rises to the valley, turns left, and follows the floor all
the way to the cross.
Caption: The lecture's demonstration, with $\eta = {{adagrad.rate}}$. In the same number of
steps, AdaGrad reaches the cross.

@slider steps
Paper: 5 7 10 12
Alt: The AdaGrad path on the contour map, growing as the slider adds steps.
Caption: A hundred steps find the valley; following it takes tens of thousands.

Our figures need the whole path, so they come from the library's `descend`: the same loop, for
any number of parameters. [Chapter 7](@ref scaling#other-ways-to-step) lists it. It should land
where our own loops do.

@output Our loops and the library

# Where else can descent stop?

Descent stops wherever the ground is level, and in fog all level ground feels alike. Take an
invented loss with two parameters, $u$ and $v$: a flat field with two hollows and a hill. We run
plain descent from {{starts}} random starts. Each comes from a **seed**, a whole number that
fixes the random draws so that a run can be repeated. The tolerance is loose on purpose, so a run
also stops where the ground is only nearly level.

@details The invented loss, and a descent on it
The library's `descend` takes a function that returns a `Slope`.

@listing common/regress/learning/loss.hpp Slope
*/

struct Bump {
    double u, v, height;
};

const double ground = 2;
const std::vector<Bump> bumps{{-0.92, 0, -1}, {0.92, 0, -0.75}, {2.4, 1.9, 0.8}};

Slope bumpy_loss(const Vector& theta) {
    Slope slope{ground, Vector(2, 0.0)};
    for (const Bump& bump : bumps) {
        const double du = theta[0] - bump.u;
        const double dv = theta[1] - bump.v;
        const double rise = bump.height * std::exp(-du * du - 4 * dv * dv);
        slope.loss += rise;
        slope.gradient[0] -= 2 * du * rise;
        slope.gradient[1] -= 8 * dv * rise;
    }
    return slope;
}

const std::size_t random_starts = 1000;
const double bumpy_rate = 0.1;
const double bumpy_tolerance = 0.04;

Descent descend_from_seed(std::size_t seed, double stop_at) {
    Generator generator(static_cast<unsigned>(seed));
    const double u = boost::random::uniform_real_distribution<>(-2.6, 2.8)(generator);
    const double v = boost::random::uniform_real_distribution<>(-0.9, 1.7)(generator);
    return descend(bumpy_loss, vector_of({u, v}), plain_steps(bumpy_rate),
                   {1'000'000, stop_at});
}

/**
@end

@figure traps
Alt: A contour map with two hollows. Four paths end in different places: one in each hollow, one
on the pass between them, and one on the flat ground below a hill.
Caption: Four runs, each from a ring to a solid marker. Only the start differs.

@table stops

The **global minimum** is the lowest point of all. A **local minimum** is lower than everything
near it, so no small step leads out. A **saddle point** is like a mountain pass: level, but
rising in one direction and falling in another. Few runs stop there, since they must come down
almost exactly along the ridge. A **plateau** is a wide, nearly level region, far from any
minimum. Every run met the tolerance, and only {{global.count}} found the best answer.

# Why our loss has no traps

Should we worry about our line, then? Cut through the invented loss from one hollow to the
other, and join the two with a straight line, called a **chord**.

@figure chord
Alt: A curve with a shallow dip and a deep dip. A dashed chord joins the two bottoms and passes
under the hump between them.
Caption: To trap a descent, the loss has to rise above a chord.

A loss is **convex** if it never rises above any of its chords, like a bowl. Suppose that a
convex loss had a local minimum, and a lower point somewhere else. The chord from the first to
the second runs downhill from its very beginning, and the loss stays on or under the chord. So
there are lower points as close as you like to the local minimum, which is a contradiction.
**Every local minimum of a convex loss is a global one.**

Is ours convex? Start at any $(b, w)$ and walk in any straight direction, to
$(b + \alpha\,\Delta b, \; w + \alpha\,\Delta w)$. The number $\alpha$ ("alpha") says how far we have
walked. Prediction $n$ rises by $\alpha\,a^{(n)}$, where
$a^{(n)} = \Delta b + \Delta w \, x^{(n)}$, so its residual falls by as much, and

$$
\begin{aligned}
L(\alpha) &= \sum_n \big(r^{(n)} - \alpha\,a^{(n)}\big)^2 \\
 &= L(0) - 2\alpha \sum_n r^{(n)} a^{(n)} \\
 &\qquad + \alpha^2 \sum_n \big(a^{(n)}\big)^2.
\end{aligned}
$$

What multiplies $\alpha^2$ is a sum of squares, and cannot be negative. Every cut is therefore an
upward parabola, or level, and neither rises above a chord. Saddles are ruled out too: where the
ground is level, we are at the bottom of every such parabola.

The argument needed only that the predictions change in proportion to $\alpha$. That holds whatever
the features, so **the squared loss of every linear model is convex**.

@aside Check yourself
Two people fit a line to the same Pokémon by descent, from different starts. Both stop, and their
losses differ. One says that the other is caught in a local minimum. Can that be so?

@details Answer
No: this loss is convex, so its only minimum is the global one. Whoever has the higher loss has
not arrived yet, and needs more steps or a better rate.
@end
@end

# Straight to the bottom

If the only level place is the bottom, we can solve for it. Set both partial derivatives to
zero:

$$ \sum_n r^{(n)} = 0, \quad \sum_n r^{(n)} x^{(n)} = 0. $$

Write $\bar x$ and $\bar y$ for the means of the inputs and the targets. The first equation,
divided by $N$, says $\bar y - b - w \bar x = 0$. So

$$ b = \bar y - w \bar x, $$

and with that bias each residual is

$$ r^{(n)} = (y^{(n)} - \bar y) - w \, (x^{(n)} - \bar x). $$

Subtract $\bar x$ times the first equation from the second, to get
$\sum_n r^{(n)} (x^{(n)} - \bar x) = 0$. Put the residuals in, and solve:

$$ w = \frac{\sum_n (x^{(n)} - \bar x)(y^{(n)} - \bar y)}{\sum_n (x^{(n)} - \bar x)^2}. $$

A formula like this, with no steps to repeat, is a **closed form**. It fails only if all the
inputs are equal.
*/

Line closed_form(const Vector& x, const Vector& y) {
    const Vector dx = x - Vector(x.size(), mean(x)); // Each input minus the mean.
    const Vector dy = y - Vector(y.size(), mean(y));
    // inner_prod multiplies two vectors in pairs, and adds up.
    const double w = inner_prod(dx, dy) / inner_prod(dx, dx);
    return {mean(y) - w * mean(x), w};
}

/**
@output The closed form

That is the cross on our maps. Even AdaGrad stopped a little short, with a bias of
{{adagrad.b:.3f}}. With more features there is one equation for each parameter, and the
library's `least_squares` solves them all. Why learn descent, then? Because the closed form
needs a linear model and squared residuals. Change either and it is usually gone, while descent
needs only a slope.

# Summary

- **Gradient descent** steps against the **gradient**, at a right angle to the contours.
  **Finite differences** check a gradient.
- Too small a **learning rate** crawls, a larger one oscillates, and one past a sharp limit
  diverges. **AdaGrad** gives each parameter a rate of its own.
- Descent can stop at a **local minimum**, a **saddle point** or a **plateau**. The squared loss
  of a linear model is **convex**, so it has no such traps, and its minimum has a **closed form**.

What does CP {{asked.cp}} become? The best of all lines says {{exact.prediction:.0f}}.

Why two parameters should need so many steps is a puzzle for [chapter 7](@ref scaling). A more
urgent question comes first. Our line is the best for Pokémon whose evolutions we already knew.
How good is it on one that it has never seen, and would a curve do better? That is
[chapter 4](@ref overfitting).

# Things to try

With the bias held still, the rate $1/(2S)$ should arrive in one step. Add `--w 50`: does the
start matter?

@run regress-descent --hold-b --rate {{one.perfect_rate:.6g}} --steps 1

This rate is only a little over the limit. Will the loss creep up, or explode?

@run regress-descent --rate {{wild.rate:.3g}}

Plain descent was slow, not wrong. How many steps bring the gradient's length down to 1?

@run regress-descent --rate {{plain.rate:.3g}} --steps 5000000 --tolerance 1

At rate 100, AdaGrad's first step adds 100 to the weight, far too much. Does it recover?

@run regress-descent --optimizer adagrad --rate 100 --tolerance 1

This run stopped at the saddle point. Will a tighter tolerance set it free? The run from seed
{{local.seed:.0f}} stopped at the local minimum. Would a tighter tolerance help there?

@run regress-descent --seed {{saddle.seed:.0f}} --tolerance 0.0001

Now plant a bug. In `descent.cpp`, delete `* x[n]` from the function `gradient`, and run
`./book`. Which checks on this page catch it?

@exercises
*/
