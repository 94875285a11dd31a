/**
@page descent Chapter 3: Gradient descent

[Chapter 2](@ref loss) gave every line a score, the loss $L(b, w)$, and found a good line by
trying a whole grid of them, at a cost that multiplied with every parameter. **Can we find the
lowest point without visiting all the others?**

Stand on that map in thick fog. You cannot see the valley, but you can feel which
way the ground tilts under your feet. So you take a step downhill, feel again, and take another.
That is **gradient descent**, and it trains almost every neural network. We shall build it,
break it in several ways, and mend it.

Four small headers beside this program keep the bookkeeping out of our way. From them come the
figures; a `Problem`, which holds the inputs `x`, the targets `y` and their `loss`; and `run`,
which has the library make a descent and keep its path for drawing.
*/

#include "experiment.hpp"

using namespace regress;

/**
# One parameter

Start with half of the task. Hold the bias still at $b = {{start.b}}$, so that the loss depends
on the weight alone, and begin at a poor guess, $w = {{start.w}}$. The lecture starts from this
line, which the listings call `lecture_start`.

@figure slope
Alt: A U-shaped curve of loss against weight. A dashed tangent touches it high on the left, and
a row of dots runs from there to the bottom, ever closer together.
Caption: The tangent at the start falls to the right, so we step to the right. As the curve
flattens, the steps shorten by themselves.

The tilt under our feet is the slope of the tangent, the derivative $dL/dw$. If it is negative,
the loss falls to the right and we should raise $w$. If it is positive, we should lower $w$.
Either way we move *against* the slope. Writing $w_t$ for the weight after $t$ steps,

$$ w_{t+1} = w_t - \eta \, \frac{dL}{dw}(w_t). $$

The positive number $\eta$ ("eta") is the **learning rate**. It turns a slope into a distance,
and we must choose it. To find the slope, recall that the loss is a sum of squared residuals:

$$ L = \sum_n \big(r^{(n)}\big)^2, \qquad r^{(n)} = y^{(n)} - b - w x^{(n)}. $$

By the chain rule, the derivative of $r^2$ is $2r$ times the derivative of $r$, and raising $w$
by one lowers $r^{(n)}$ by $x^{(n)}$. So

$$ \frac{dL}{dw} = -2 \sum_n r^{(n)} x^{(n)}. $$

When do we stop? At the bottom the slope is zero, but shrinking steps only approach the bottom.
So we stop when the slope's size is within a small **tolerance**, or when patience runs out.
*/

double slope_in_w(const Problem& problem, const Line& line) {
    const Vector r = problem.y - predict(line, problem.x);
    return -2 * inner_prod(r, problem.x); // inner_prod multiplies in pairs and adds up.
}

void descend_in_w(Chapter& chapter, const Problem& problem) {
    const double rate = rounded(0.1 / inner_prod(problem.x, problem.x), 3); // See below.
    const double tolerance = 1;
    Line line = lecture_start;
    std::size_t step = 0;
    for (; step < 1000 && std::abs(slope_in_w(problem, line)) > tolerance; ++step) {
        line.w -= rate * slope_in_w(problem, line);
    }
    chapter.section("One parameter");
    chapter.say("At rate {}, descent stops after {} steps at w = {}.",
                chapter.value("one.rate", rate), chapter.value("one.steps", step),
                readable(chapter.value("one.w", line.w), 4));
    chapter.draw("slope", tangent_figure(problem, run(problem, in_w_alone(rate, step)),
                                         slope_in_w(problem, lecture_start)));
}

/**
@output One parameter

@aside Against, and nearly
Notes on the lecture often say "step along the gradient until it is zero". Along it lies uphill:
the minus sign matters. And a loop that waits for a computed slope to equal zero may wait for
ever.
@end

# How long a step?

That learning rate looks absurdly small. Raise it, and see what happens.

@slider rate
Alt: Ten steps of descent on the U-shaped loss. As the rate rises they creep down one side, then
land at the bottom, then zigzag across it, and at last climb out.
Caption: Ten steps at each rate. Descent first crawls, then arrives at once, then oscillates
from wall to wall, and finally diverges: each hop lands higher than the last.

We can predict all four. Call the best weight $w^*$, and let $S = \sum_n (x^{(n)})^2$.
Putting the residuals into our derivative gives $dL/dw = 2Sw - 2\sum_n (y^{(n)} - b) x^{(n)}$.
That is zero at $w^*$, so what is subtracted must equal $2Sw^*$, and the slope is simply
$2S(w - w^*)$. Put this into the rule for a step, and subtract $w^*$ from both sides:

$$ w_{t+1} - w^* = (1 - 2\eta S)\,(w_t - w^*). $$

Every step multiplies our distance from the bottom by the same factor, $1 - 2\eta S$.

| learning rate | factor | descent |
| --- | --- | --- |
| far below $1/(2S)$ | just under 1 | crawls |
| $1/(2S)$ | 0 | arrives in one step |
| between $1/(2S)$ and $1/S$ | between 0 and −1 | oscillates, but closes in |
| above $1/S$ | below −1 | **diverges**: the distance grows without end |

So descent is **stable** only for $\eta < 1/S$. CPs are in the hundreds, which makes
$S = {{one.squares}}$ and the limit ${{one.stable_rate}}$. The listing above used a tenth of it.

@aside Worse than a miss
You may read that too large a rate will, at worst, skip over the minimum. On this loss it is far
worse. An overshoot lands on a steeper slope, which causes a longer overshoot, and the numbers
grow until they no longer fit in a `double`.
@end

# Two parameters

Now set the bias free. There are two slopes to feel, one in each direction. The slope in $w$
with $b$ held still is the one that we just found. It is called a **partial derivative**, and is
written with a curly $\partial$. The slope in $b$ comes from the same chain rule, except that
raising $b$ by one lowers every residual by exactly one:

$$ \frac{\partial L}{\partial b} = -2 \sum_n r^{(n)}, \qquad
   \frac{\partial L}{\partial w} = -2 \sum_n r^{(n)} x^{(n)}. $$

The vector of all the partial derivatives is the **gradient**, $\nabla L$ ("grad L"). With both
parameters in the vector $\boldsymbol\theta$, one step moves each against its own slope:

$$ \boldsymbol\theta_{t+1} = \boldsymbol\theta_t - \eta \, \nabla L(\boldsymbol\theta_t). $$

Both slopes are measured before either parameter moves. The tolerance now applies to the
gradient's length, the root of the sum of its squared elements.

A slip in a derivative is easy to make and hard to notice, so check it. Nudge one parameter by a
small $h$ each way, and divide the change in the loss by $2h$. This **finite difference** uses
no calculus, and so shares none of our mistakes.
*/

Vector gradient(const Problem& problem, const Line& line) {
    const Vector r = problem.y - predict(line, problem.x);
    return vector_of({-2 * sum(r), -2 * inner_prod(r, problem.x)});
}

void check_the_gradient(Chapter& chapter, const Problem& problem) {
    const auto [b, w] = lecture_start;
    const double h = 0.001;
    const double in_b = (problem.loss({b + h, w}) - problem.loss({b - h, w})) / (2 * h);
    const double in_w = (problem.loss({b, w + h}) - problem.loss({b, w - h})) / (2 * h);
    const Vector g = gradient(problem, lecture_start);

    chapter.section("The gradient at the start");
    chapter.table("gradient", {{"slope in", "by calculus", "by finite difference"},
                               {"b", readable(chapter.value("gradient.b", g[0])),
                                readable(chapter.value("difference.b", in_b))},
                               {"w", readable(chapter.value("gradient.w", g[1])),
                                readable(chapter.value("difference.w", in_w))}});
}

/**
@table gradient

They agree. (On a parabola they agree exactly, whatever $h$ is; on other losses, nearly.)

Which way does a step against the gradient point on the map? The Pokémon's valley is too long
and thin to show it well, so here is the loss of three made-up examples.
*/

void show_the_right_angle(Chapter& chapter) {
    const Problem small(vector_of({-1, 1, 2}), vector_of({0, 1, 3}), "three examples");
    chapter.draw("arrows", arrows_figure(small));
}

/**
@figure arrows
Alt: Tilted oval contours around a cross. Twelve arrows point inwards, each crossing the
contours at a right angle. Most do not point at the cross.
Caption: The direction of $-\nabla L$ at twelve places. Each arrow leaves its contour at a right
angle, which is seldom straight towards the minimum.

Here is why. Write $\Delta b$ ("delta b") for a change in $b$. A tiny move
$(\Delta b, \Delta w)$ changes the loss by each slope times the distance moved in its direction:

$$ \Delta L \approx \frac{\partial L}{\partial b} \Delta b
                  + \frac{\partial L}{\partial w} \Delta w. $$

Along a contour the loss does not change, so this sum is zero. That happens when the move is a
multiple of $(-\partial L/\partial w, \; \partial L/\partial b)$, and swapping two coordinates
and negating one is just how you turn an arrow by a right angle. Sideways movement gains
nothing, so a step against the gradient is the steepest way down. You can *see* the right angle
only when a unit is equally long on both axes, as here. On the maps below it is not.

# Crawl, oscillate, diverge

Two parameters have a stable limit too. We state it now, and derive it in
[chapter 7](@ref scaling):

$$ \eta < \frac{2}{N + S + \sqrt{(S - N)^2 + 4 \big(\sum_n x^{(n)}\big)^2}}. $$

Both limits are 2 divided by a **curvature**, the rate at which the slope changes. Before, that
was $2S$; this denominator is the curvature across the valley, where it is sharpest. The limit
comes to ${{stable_rate}}$, hardly different from $1/S$.

Let us try rates on both sides of it, for {{demo.steps}} steps each. Behind `run` is the
library's `descend`, which is the loop that we wrote, for any number of parameters. It gives up
once the loss keeps rising and has passed a million times its starting value.
*/

constexpr std::size_t many_steps = 100'000;

void try_plain_descent(Chapter& chapter, const Problem& problem) {
    const double limit = chapter.value("stable_rate", largest_stable_rate(problem.features));
    const auto at = [&](const std::string& name, double rate) {
        return run(problem, {chapter.value(name + ".rate", rounded(rate, 3)), many_steps});
    };
    const Descent slow = at("slow", round_rate_below(limit) / 1000);
    const Descent plain = at("plain", round_rate_below(limit));
    const Descent wild = at("wild", 1.05 * limit);

    chapter.section("Plain descent");
    chapter.say("A stable rate reaches b = {}, w = {}.",
                readable(chapter.value("plain.b", plain.end().theta[0])),
                readable(chapter.value("plain.w", plain.end().theta[1]), 3));
    chapter.say("A rate 5% over the limit {} at step {}.",
                wild.outcome == Outcome::diverged ? "is given up" : "stops",
                chapter.value("wild.steps", wild.steps));
    Figure figure = race_figure(problem, many_steps);
    add_losses(figure, slow, {"crawls", Ink::blue});
    add_losses(figure, plain, {"oscillates", Ink::green});
    add_losses(figure, wild, Style{"diverges", Ink::vermilion}.dashed());
    chapter.draw("rates", figure);
    chapter.draw("plain", path_figure(problem, plain));
}

/**
@figure rates
Alt: Loss against step, both on logarithmic scales. One curve falls late, one falls early, and
both level off just above a grey line. A third curve shoots off the top.
Caption: The rates ${{slow.rate}}$ (crawls), ${{plain.rate}}$ (oscillates) and ${{wild.rate}}$
(diverges). Each labelled tick is a power of ten. The grey line is the least possible loss.

At the largest rate, descent gives up at step {{wild.steps}}. The middle one looks like a
success: every hop across the valley lands lower, and the loss soon levels off. But look at the
map, where a cross marks the minimum, or *optimum*.

@figure plain
Alt: A contour map of the loss. The path shoots up past the valley, settles into it, and runs
left along its floor, ending well short of a cross.
Caption: Plain descent at $\eta = {{plain.rate}}$. The upright stroke is $w$ oscillating across
the valley. Nearly all the steps are then spent creeping along its floor.

After {{demo.steps}} steps the bias has reached {{plain.b:.1f}}, and it should be
{{exact.b:.1f}}. A loss that has levelled off does not prove that we have arrived. And we are
stuck: a rate that is safe for $w$ barely moves $b$, and one that would move $b$ makes $w$
explode. The valley is sharply curved across, and almost straight along.

# A rate for each parameter

Then give each its own. **AdaGrad** (for "adaptive gradient") keeps, for each parameter, a
running sum of its squared slopes, this step's included, and divides the step by the root of
that sum. If $g_t$ is the slope in $w$ at step $t$,

$$ w_{t+1} = w_t - \eta \, \frac{g_t}{\sqrt{g_0^2 + g_1^2 + \dots + g_t^2}}, $$

and likewise for $b$, with a sum of its own. Make all of a parameter's slopes a thousand times
larger, and the top and bottom of the fraction grow alike: steepness cancels out. The fraction
is never larger than 1 in size, so $\eta$ is now the longest step that a parameter may take.

Here it is in longhand, and then the lecture's demonstration: $\eta = 1$, from the same start.
*/

Vector adagrad_longhand(const Problem& problem, double rate, std::size_t steps) {
    Vector theta = theta_of(lecture_start);
    Vector squares(2, 0.0);
    for (std::size_t t = 0; t < steps; ++t) {
        const Vector g = gradient(problem, line_of(theta));
        for (std::size_t i = 0; i < 2; ++i) {
            squares[i] += g[i] * g[i];
            theta[i] -= squares[i] > 0 ? rate * g[i] / std::sqrt(squares[i]) : 0;
        }
    }
    return theta;
}

void rescue_with_adagrad(Chapter& chapter, const Problem& problem) {
    const auto library = [&](std::size_t steps) {
        return descend(problem.landscape, theta_of(lecture_start), adagrad_steps(1), {steps});
    };
    const Vector gap = adagrad_longhand(problem, 1, 100) - library(100).end().theta;
    const Descent demo = library(many_steps);

    chapter.section("AdaGrad");
    chapter.say("After 100 steps, longhand and library differ by {:.9f}.",
                chapter.value("adagrad.gap", norm_inf(gap)));
    chapter.say("After {} steps, b = {} and w = {}.", demo.steps,
                readable(chapter.value("adagrad.b", demo.end().theta[0]), 3),
                readable(chapter.value("adagrad.w", demo.end().theta[1]), 4));
    chapter.draw("adagrad", path_figure(problem, demo));
}

/**
@output AdaGrad

@figure adagrad
Alt: The same contour map. The path rises to the valley, turns left, and follows the floor all
the way to the cross.
Caption: The lecture's demonstration. In the same number of steps, AdaGrad reaches the cross at
the optimum.

@slider steps
Alt: The AdaGrad path on the contour map, growing as the slider adds steps.
Caption: Step along the descent. A hundred steps find the valley; following it takes tens of
thousands.

@aside One rate for all?
It is sometimes taught that all the parameters must share one learning rate. Nothing requires
that. A small enough step goes downhill as long as each parameter moves against its own slope,
and the lecture's own demonstration gives each a rate of its own.
@end

# Where else can descent stop?

Descent stops wherever the ground is level, and in fog all level ground feels alike. To see what
can go wrong, leave the Pokémon for an invented loss with two parameters, $u$ and $v$: a flat
field with two hollows and a hill. We drop {{starts}} walkers on it at random, and each follows
plain descent. Each start comes from a **seed**, a whole number that fixes the random draws so
that a run can be repeated.
*/

void drop_walkers(Chapter& chapter) {
    bumps::SeedsByFate seeds;
    const std::size_t starts = chapter.value("starts", 1000U);
    for (std::size_t seed = 1; seed <= starts; ++seed) {
        seeds.at(bumps::fate_of(bumps::walk(seed))).push_back(seed);
    }
    chapter.section("Random starts on a bumpy loss");
    show_fates(chapter, seeds); // Counts each kind of ending, and draws its longest walk.
}

/**
@figure traps
Alt: A contour map with two hollows. Four paths end in different places: one in each hollow, one
on the pass between them, and one on the flat ground below a hill.
Caption: Four real runs, each from a ring to a solid marker. The rule, the rate and the
tolerance are the same; only the start differs.

@table fates

The **global minimum** is the lowest point of all. A **local minimum** is lower than everything
near it, so no small step leads out. A **saddle point** is like a mountain pass: level, but
rising in one direction and falling in another. Few walkers stop there, since they must come
down almost exactly along the ridge. A **plateau** is a wide region so nearly level that the
gradient is within the tolerance, far from any minimum. Every walker reported success, and only
{{global.count}} found the best answer. Luck at the start decided which.

# Why our loss has no traps

Should we worry about our line, then? Cut through the invented loss from one hollow to the
other, and join the two with a straight line, called a **chord**.

@figure chord
Alt: A curve with a shallow dip and a deep dip. A dashed chord joins the two bottoms and passes
under the hump between them.
Caption: To trap a walker, the loss has to rise above a chord.

A loss is **convex** if it never rises above any of its chords, like a bowl. Suppose that a
convex loss had a local minimum, and a lower point somewhere else. The chord from the first to
the second runs downhill from its very beginning, and the loss stays on or under the chord. So
there are lower points as close as you like to the local minimum, which is a contradiction.
**Every local minimum of a convex loss is a global one.**

Is ours convex? Start at any $(b, w)$ and walk in any straight direction, to
$(b + s\,\Delta b, \; w + s\,\Delta w)$. Prediction $n$ rises by $s\,a^{(n)}$, where
$a^{(n)} = \Delta b + \Delta w \, x^{(n)}$, so its residual falls by as much, and

$$
\begin{aligned}
L(s) &= \sum_n \big(r^{(n)} - s\,a^{(n)}\big)^2 \\
 &= L(0) - 2s \sum_n r^{(n)} a^{(n)} + s^2 \sum_n \big(a^{(n)}\big)^2.
\end{aligned}
$$

What multiplies $s^2$ is a sum of squares, and cannot be negative. Every cut is therefore an
upward parabola, or level, and neither rises above a chord. Saddles are ruled out too. The
middle sum is $\Delta b \sum r + \Delta w \sum r x$, which vanishes where the gradient is zero,
so from there no direction leads down.

The argument needed only that the predictions change in proportion to $s$. That holds for any
linear model, whatever its features, so **the squared loss of every linear model is convex**.

# Straight to the bottom

If the only level place is the bottom, we can solve for it. Set both partial derivatives to
zero:

$$ \sum_n r^{(n)} = 0, \qquad \sum_n r^{(n)} x^{(n)} = 0. $$

As before, $\bar x$ and $\bar y$ are the means of the inputs and the targets. The first
equation, divided by $N$, says $\bar y - b - w \bar x = 0$, which gives $b$. With that bias,
each residual is $(y^{(n)} - \bar y) - w (x^{(n)} - \bar x)$. Subtract $\bar x$ times the first
equation from the second to get $\sum_n r^{(n)} (x^{(n)} - \bar x) = 0$, put the residuals in,
and solve:

$$ w = \frac{\sum_n (x^{(n)} - \bar x)(y^{(n)} - \bar y)}{\sum_n (x^{(n)} - \bar x)^2},
   \qquad b = \bar y - w \bar x. $$

A formula like this, with no steps to repeat, is a **closed form**. It fails only if all the
inputs are equal, when no slope is better than another.
*/

Line closed_form(const Vector& x, const Vector& y) {
    const Vector dx = x - Vector(x.size(), mean(x));
    const Vector dy = y - Vector(y.size(), mean(y));
    const double w = inner_prod(dx, dy) / inner_prod(dx, dx);
    return {mean(y) - w * mean(x), w};
}

void solve_exactly(Chapter& chapter, const Problem& problem) {
    const Line line = closed_form(problem.x, problem.y);
    const Vector theta = least_squares(problem.features, problem.y).theta;

    chapter.section("The closed form");
    chapter.say("Longhand: b = {}, w = {}", readable(chapter.value("longhand.b", line.b), 6),
                readable(chapter.value("longhand.w", line.w), 6));
    chapter.say("Library:  b = {}, w = {}", readable(chapter.value("exact.b", theta[0]), 6),
                readable(chapter.value("exact.w", theta[1]), 6));
}

/**
@output The closed form

That is the cross on our maps, and it shows that even AdaGrad stopped a little short, at
{{adagrad.b:.3f}}. With more features there is one such equation for each parameter. The
library's `least_squares` solves them all, and we shall use it from now on. Why learn descent,
then? Because the closed form is a gift of linear models and squared residuals. Change either
and it is usually gone, while descent needs only a slope.

# The program

With no options the program plays the chapter. With a knob, it runs the one descent that you
ask for; `--help` lists them all.
*/

void play(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Problem problem(train.cp, train.cp_new, train.origin);
    name_the_setting(chapter, problem, many_steps);
    descend_in_w(chapter, problem);
    rate_slider(chapter, problem);
    check_the_gradient(chapter, problem);
    show_the_right_angle(chapter);
    try_plain_descent(chapter, problem);
    rescue_with_adagrad(chapter, problem);
    steps_slider(chapter, problem);
    drop_walkers(chapter);
    solve_exactly(chapter, problem);
}

int main(int argc, char** argv) {
    return run_chapter(argc, argv,
                       {"descent", "Chapter 3: finding the best line by gradient descent.",
                        Columns::pairs, descent_knobs(), play, experiment});
}

/**
# Summary

- **Gradient descent** steps against the **gradient**, at a right angle to the contours, until
  the gradient is within a tolerance. **Finite differences** check a gradient.
- Too small a **learning rate** crawls, a larger one oscillates, and one past a sharp limit
  diverges. **AdaGrad** gives each parameter a rate of its own.
- Descent can stop at a **local minimum**, a **saddle point** or a **plateau**. The squared loss
  of a linear model is **convex**, so its every minimum is the best.
- That minimum has a **closed form**.

One puzzle we leave open: why should a mere two parameters need so many steps?
[Chapter 7](@ref scaling) finds the cause, and a cure. A more urgent question comes first. We
have the best line for ten Pokémon whose evolutions we already knew. How good is it on one that
it has never seen, and would a curve do better? That is [chapter 4](@ref overfitting).

# Things to try

With the bias held still, the rate $1/(2S)$ should arrive in one step. Does it matter where you
start? Add `--w 50` and see.

@run regress-descent --hold-b --rate {{one.perfect_rate:.6g}} --steps 1

This rate is only a little over the limit. Will the loss creep up, or explode?

@run regress-descent --rate 1.2e-6

Plain descent was slow, not wrong. How many steps does it need to get the gradient's length
down to 1?

@run regress-descent --rate 1e-6 --steps 5000000 --tolerance 1

AdaGrad's rate is its longest step. Is 100 too long for a map that is 10 high?

@run regress-descent --optimizer adagrad --rate 100 --tolerance 1

This walker stopped at the saddle point. Will a tighter tolerance set it free? Would one free
the walker in the local minimum, whose seed is {{local.seed:.0f}}?

@run regress-descent --seed {{saddle.seed:.0f}} --tolerance 0.0001

@exercises
*/
