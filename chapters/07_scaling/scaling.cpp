/**
@page scaling Chapter 7: Why is descent so slow?

[Chapter 6](@ref regularization) ended with a complaint: a change from kilograms to grams ought
not to change what we learn. And [chapter 3](@ref descent) left a puzzle. Plain descent took
{{forecast.steps}} steps on a mere two parameters, and still did not arrive. **Why is it so
slow, and can we put all features on one scale?**

We go back to the lecture's ten training pairs. One number will turn out to explain the
slowness, and also how many digits an exact solver gets wrong. The headers beside this program
hold the figures, the knobs and the rules of a race.
*/

#include "experiment.hpp"

using namespace regress;

/**
# Two special directions

Here again is the loss of chapter 3's three made-up examples, whose inputs are −1, 1 and 2.
Stand one unit away from the minimum, and take a step of descent. Does it aim at the minimum?

@slider angle
Alt: Tilted oval contours around a cross. A dashed line joins the cross to a point, from which
an arrow shows one step. As the point circles, the arrow twice lines up with the dashed line.
Caption: Walk round the minimum, at the displacement d from it. The step usually aims wide, but
it aims true in two directions: across the valley, where the step is long, and along the valley,
where it is short.

To see why, write chapter 4's partial derivatives as one vector:
$\nabla L = 2 X^\top X \boldsymbol\theta - 2 X^\top \mathbf y$. At the best parameters
$\boldsymbol\theta^*$ this is zero, so the second term equals $2 X^\top X \boldsymbol\theta^*$.
Call our displacement from the minimum $\mathbf d = \boldsymbol\theta - \boldsymbol\theta^*$.
Then

$$ \nabla L = H \mathbf d, \qquad H = 2 X^\top X. $$

The matrix $H$ is the **Hessian**. It holds the loss's second derivatives: row $i$, column $j$
says how fast slope $i$ changes as parameter $j$ moves. For a line, with $T = \sum_n x^{(n)}$
and $S = \sum_n (x^{(n)})^2$,

$$ H = \begin{pmatrix} 2N & 2T \\ 2T & 2S \end{pmatrix}, \quad \text{which here is} \quad
   \begin{pmatrix} 6 & 4 \\ 4 & 12 \end{pmatrix}. $$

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

For any line, $H \mathbf d = c \, \mathbf d$ is two equations in the displacements $d_b$ and
$d_w$:

$$ (c - 2N)\, d_b = 2T d_w, \qquad (c - 2S)\, d_w = 2T d_b. $$

Multiply them together and cancel $d_b d_w$ to get $(c - 2N)(c - 2S) = 4T^2$, a quadratic whose
roots are the steep curvature and the gentle one:

$$ c_{\max},\, c_{\min} = N + S \pm \sqrt{(S - N)^2 + 4T^2}. $$

Now descend. A step takes $\mathbf d$ to $\mathbf d - \eta H \mathbf d$, so along an eigenvector
it just multiplies $\mathbf d$ by $1 - \eta c$. Any other displacement is a steep part plus a
gentle part, and $H$ acts on each separately. After $t$ steps,

$$ \mathbf d_t = (1 - \eta c_{\max})^t \, \mathbf d_\text{steep}
               + (1 - \eta c_{\min})^t \, \mathbf d_\text{gentle}. $$

So descent on two parameters is two of chapter 3's one-parameter descents, obliged to share a
rate. Both factors must stay above −1, which needs $\eta < 2 / c_{\max}$. That is the limit
which chapter 3 stated.

Better still, we can tell where a descent will end without running it. The listing splits
$\mathbf d$ with the **inner product** $\mathbf u^\top \mathbf d = \sum_i u_i d_i$. If
$\mathbf u$ has length 1, this is how far $\mathbf d$ reaches in the direction $\mathbf u$, and
it is zero when the two are at right angles. A `Course` holds a polynomial's features, its loss
(`landscape`) and its exact minimum (`best`).
*/

struct Axes {
    double steep;  // The larger curvature,
    double gentle; // the smaller one,
    Vector across; // and the steep direction, of length 1.
};

Axes axes_of(const Vector& x) {
    const auto n = static_cast<double>(x.size());
    const double t = sum(x);
    const double s = inner_prod(x, x);
    const double steep = n + s + std::hypot(s - n, 2 * t); // hypot(a, b) is √(a² + b²).
    // A minus sign would lose the small root's digits. So get it from the product of the roots,
    // 4 (NS - T²), which is 4N times the sum of squared distances from the mean.
    const double product = 4 * n * squared_loss(x, Vector(x.size(), mean(x)));
    // The first equation gives the direction, unless it reads 0 = 0.
    const Vector u = t == 0 && s <= n ? vector_of({1, 0}) : vector_of({2 * t, steep - 2 * n});
    return {steep, product / steep, u / norm_2(u)};
}

Vector forecast(const Axes& axes, const Vector& d, double rate, double steps) {
    const Vector steep_part = inner_prod(axes.across, d) * axes.across;
    return std::pow(1 - rate * axes.steep, steps) * steep_part +
           std::pow(1 - rate * axes.gentle, steps) * (d - steep_part);
}

constexpr std::size_t many_steps = 100'000;

void explain_chapter_three(Chapter& chapter) {
    const Course line(chapter.data.train, 1, false); // Degree 1, not standardised.
    const Axes axes = axes_of(chapter.data.train.cp);
    const double limit = chapter.value("stable_rate", 2 / axes.steep);
    const double rate = chapter.value("forecast.rate", rounded(0.88 * limit, 2));
    const Vector start = vector_of({-120, -4});
    const Vector told = line.best + forecast(axes, start - line.best, rate, many_steps);
    const Descent real = descend(line.landscape, start, plain_steps(rate), {many_steps});

    chapter.section("A forecast");
    chapter.say("The curvatures are {:.7g} and {:.4g}.", chapter.value("steep", axes.steep),
                chapter.value("gentle", axes.gentle));
    chapter.say("After {} steps at rate {:g}, b should be {}. Descent finds {}.",
                chapter.value("forecast.steps", many_steps), rate,
                readable(chapter.value("forecast.b", told[0]), 4),
                readable(chapter.value("descent.b", real.end().theta[0]), 4));
    const double kappa = chapter.value("kappa", axes.steep / axes.gentle);
    chapter.value("steps_per_digit", std::round(kappa * std::log(10) / 2));
}

/**
@output A forecast

That is just where chapter 3's descent ran out of steps.

# The condition number

Could a cleverer rate have saved us? Plot the size of both factors.

@figure factors
Alt: Two lines against the learning rate, both starting at 1. The steep one falls to zero and
climbs back past 1. The gentle one falls slowly. A dot marks where they cross.
Caption: The factors $|1 - \eta c|$ for the three examples. Descent is as slow as the higher of
the two. Long before the gentle factor reaches zero, the steep one has passed 1 and diverges.

The best that we can do is where the lines cross, $1 - \eta c_{\min} = \eta c_{\max} - 1$. There
$\eta = 2 / (c_{\max} + c_{\min})$, and each step multiplies the distance by

$$ \frac{\kappa - 1}{\kappa + 1}, \qquad \text{where } \kappa = \frac{c_{\max}}{c_{\min}}. $$

The ratio $\kappa$ ("kappa") is the Hessian's **condition number**. A round bowl has
$\kappa = 1$, and descent arrives in one step. For a large $\kappa$ the factor is about
$e^{-2/\kappa}$, so coming ten times closer takes $\frac12 \kappa \ln 10$ steps. Our Pokémon
have $\kappa = {{kappa:.3g}}$, which makes {{steps_per_digit}} steps for each digit of the
answer. **The steepest direction sets the rate, and the gentlest sets the time.**

# From valley to bowl

The Hessian is made of the inputs alone, and we are free to measure those differently. Two
things are wrong with it. Its diagonal is lopsided, since CPs in the hundreds make $S$ dwarf
$N$. And $T$ is large, since all CPs are positive: raising $w$ lifts every prediction, much as
raising $b$ does, so one can nearly undo the other. Dividing the input cures the first fault,
and subtracting from it cures the second.

@slider bowl
Alt: A contour map with twenty steps of descent. At first the contours are level stripes and the
steps bounce on the spot. They become tilted ovals, and then circles, where one step arrives.
Caption: Twenty steps at the best rate, with a unit equally long on both axes. Dividing shortens
the valley but leaves it tilted. Subtracting the mean makes it round.

The last frame has **standardised** the feature. Subtract its mean $\bar x$, and divide by its
**standard deviation** $s$, the root mean square of the distances from that mean:

$$ z = \frac{x - \bar x}{s}, \qquad s = \sqrt{\frac1N \sum_n \big(x^{(n)} - \bar x\big)^2}. $$

Then $\sum z = 0$ and $\sum z^2 = N$. So $T = 0$ and $S = N$, both curvatures are $2N$, and the
rate $1/(2N)$ should arrive at once. Nor have we changed the model. With several features we
standardise each by its own mean and deviation, and a function of the $z_i$, with parameters
$b'$ and $w'_i$, multiplies out into one of the $x_i$:

$$ b' + \sum_i w'_i \, \frac{x_i - \bar x_i}{s_i}
   = \underbrace{b' - \sum_i \frac{w'_i}{s_i} \bar x_i}_{b}
   + \sum_i \underbrace{\frac{w'_i}{s_i}}_{w_i} x_i. $$

The library's `scaling_of` finds each column's mean (`centre`) and deviation (`spread`), and
`scaled` applies them. The figures and knobs say "scaled" for standardised, too.
*/

Vector in_raw_units(const Vector& scaled_theta, const Scaling& scaling) {
    Vector theta = element_div(scaled_theta, scaling.spread);
    theta[0] -= inner_prod(theta, scaling.centre); // The bias column has centre 0, spread 1.
    return theta;
}

void take_one_step(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Features raw = polynomial("cp", train.cp, 1);
    const Scaling scaling = scaling_of(raw);
    const Landscape bowl = squared_loss_landscape(scaled(raw, scaling), train.cp_new);
    const double rate = 0.5 / static_cast<double>(train.size());
    const Vector step = descend(bowl, Vector(2, 0.0), plain_steps(rate), {1}).end().theta;
    const Vector theta = in_raw_units(step, scaling);

    chapter.section("One step");
    chapter.say("CP has mean {} and standard deviation {}.",
                readable(chapter.value("mean.cp", scaling.centre[1])),
                readable(scaling.spread[1]));
    chapter.say("One step from zero: b' = {}, w' = {}", readable(step[0], 3),
                readable(step[1], 3));
    chapter.say("In raw units:       b = {}, w = {}",
                readable(chapter.value("one_step.b", theta[0]), 6),
                readable(chapter.value("one_step.w", theta[1]), 6));
}

/**
@output One step

That is chapter 3's exact answer, in one step.

@aside The scaling is part of the model
Learn the means and deviations from the training rows, and apply those same numbers to every
later row. Standardise the test set by its own mean, and $z = 0$ stands for one CP in training
and another in testing. The weights then answer a question that nobody asked.
@end

# A race

We reshaped the valley. Others prefer a better walker, or **optimizer**. Besides AdaGrad, there
are three that you will meet everywhere.

**Momentum** keeps a share $\beta$ ("beta") of its last move, like a heavy ball:
$\mathbf m_{t+1} = \beta \, \mathbf m_t - \eta \nabla L$, and the parameters move by
$\mathbf m_{t+1}$. Pushes across the valley alternate and cancel. Pushes along it add up, to
$1 + \beta + \beta^2 + \dots = 1 / (1 - \beta)$ times a plain step.

@listing chapters/07_scaling/optimizers.hpp momentum_steps

**Adam** joins that idea to AdaGrad's. For each parameter it keeps a running average $m$ of the
slopes and another, $v$, of their squares, and moves by $-\eta \, m / \sqrt v$. Old slopes fade,
so its steps need not dwindle as AdaGrad's do. Both averages start at zero, so each is divided
by how far it has filled up; the tiny last term prevents a division by zero.

@listing chapters/07_scaling/optimizers.hpp adam_steps

**Minibatches** make each step cheaper. The gradient is a sum over examples, so a fifth of them,
times five, gives a rough estimate for a fifth of the work. We deal the rows into
{{race.batches}} batches, and take a plain step on each, in a fresh random order every time
round. This is also called *stochastic* gradient descent.

A race proves nothing unless it is fair, so here are the rules.

- Everyone starts with all parameters zero, which is the same function raw or standardised.
- The *gap* is the loss's height above its minimum, as a share of that height at the start. A
  racer finishes on first bringing it down to a millionth.
- We count **passes** over the data (or *epochs*), and allow {{race.passes}}. A pass buys one
  ordinary step, or {{race.batches}} minibatch steps.
- Everyone tries the same rates: 1, 2 and 5 times each power of ten, from under a thousandth of
  the stable limit to above the largest target. Each keeps the rate that finishes first or,
  failing that, ends lowest. That search is not counted, and $\beta$ stays at the customary
  {{race.beta}}.
*/

void hold_the_races(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Course parabola(train, 2, true);
    TextTable table{{"passes to finish", "raw line", "scaled line", "scaled parabola"}};
    race(chapter, "raw", Course(train, 1, false), table);
    race(chapter, "scaled", Course(train, 1, true), table);
    race(chapter, "parabola", parabola, table);
    chapter.section("The race");
    chapter.table("race", table);
    chapter.value("parabola.kappa", condition_number(parabola.features));
    name_the_rules(chapter);
}

/**
@figure race_raw
Alt: The gap against passes, on logarithmic axes. Five curves drop to a shelf. Adam and then
AdaGrad fall from it to the finish; momentum has just begun to fall, and two stay on it.
Caption: The raw line. Everyone soon finds the valley floor, which is the shelf. Only the two
racers with a rate for each parameter get along it to the dashed finish.

@figure race_parabola
Alt: The same axes. All five curves reach the finish close together, at about a hundred passes
or a little under. Momentum, Adam and the batches wobble on the way.
Caption: A standardised parabola, with $\kappa = {{parabola.kappa:.0f}}$. Everyone finishes, and
there is little to choose between them.

@table race

On the raw line Adam wins easily. It and AdaGrad divide each slope by its own typical size,
which is a kind of scaling done on the way. Momentum's tenfold help is too little against such a
$\kappa$. Yet the best walker on the raw line needs {{raw.adam.passes}} passes, and the plainest
on the scaled line needs {{scaled.plain.passes}}. (Momentum ties, since its first step is a
plain one.) **Mend the features before you change the optimizer.**

Do not read much into small leads. Other rates would shuffle them (AdaGrad's on the scaled line
is the largest on offer), and a racer that wobbles can dip over the finish by luck. Minibatches
wobble for ever at a fixed rate, because no batch has quite the same minimum as the whole. They
come into their own with millions of rows, when you can hardly afford one pass.

# The valley that scaling cannot mend

Now try chapter 4's polynomial of degree 5. Its raw features run from 1 to CP⁵, and its
condition number is ${{degree5.raw.kappa:.1e}}$. At a billion steps a second, one digit of the
answer would take ${{fifth.years:.0e}}$ years. We give plain descent {{forecast.steps}} steps,
at half its stable limit.
*/

void descend_on_degree_five(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    Figure figure = training_points(train);
    chapter.section("Descent on degree 5");
    const auto show = [&](const Course& course, const Vector& theta, const Style& style) {
        chapter.say(
            "{}: training RMSE {}", style.label,
            readable(chapter.value("fifth." + style.label, course.error_on(train, theta))));
        add_fit(figure, course, theta, style);
    };
    const auto walk = [](const Course& course) {
        const StepRule rule = plain_steps(largest_stable_rate(course.features) / 2);
        return descend(course.landscape, course.origin(), rule, {many_steps}).end().theta;
    };
    const Course raw(train, 5, false);
    const Course standard(train, 5, true);
    show(raw, walk(raw), {"raw", Ink::vermilion});
    show(standard, walk(standard), {"scaled", Ink::green});
    show(raw, raw.best, Style{"exact"}.dashed());
    chapter.draw("fifth", figure);
    name_the_difficulty(chapter, raw, standard);
}

/**
@figure fifth
Alt: Three curves over the training points. The raw one hugs zero and then shoots up to the last
point. The scaled one follows the points smoothly. The dashed exact fit plunges before the last.
Caption: Three attempts at one minimum. Their training RMSEs are {{fifth.raw:.1f}} (raw),
{{fifth.scaled:.1f}} (scaled) and {{fifth.exact:.1f}} (exact).

On raw features, descent has fitted little but the steepest direction, the weight of $x^5$.
Standardising helps enormously, and still leaves $\kappa = {{fifth.scaled.kappa:.1e}}$. It
treats each column alone, and cannot help it that $x^4$ and $x^5$ *look alike*: both are small
for nine Pokémon and huge for the tenth. Raise one weight and lower the other, and the
predictions barely change. That is a gentle direction. Columns that are nearly dependent like
this are called **collinear**.

(You may prefer the unfinished green curve to the exact one. Stopping early is a kind of
regularization. But it is not the minimum that we asked for.)

# Columns at right angles

So make the columns unlike. Take each in turn, subtract the part that lies along each earlier
column, and divide what is left by its length. This is the **Gram–Schmidt** process, and you
have seen it begin: to subtract the mean is to remove the part along the column of ones.

The new columns form a matrix $Q$. They have length 1 and are at right angles, or
**orthogonal**, so $Q^\top Q$ has ones on its diagonal and zeros elsewhere. As features they
make a perfect bowl, and their normal equations need no solving: the best parameters are
$Q^\top \mathbf y$.

To convert back, record the amounts subtracted, and the lengths, in a matrix $R$. Each old
column is made of its new column and earlier ones, so $R$ has only zeros below its diagonal, and
$X = QR$. This is the **QR factorisation**. The predictions are $Q (R \boldsymbol\theta)$, so

$$ R \, \boldsymbol\theta = Q^\top \mathbf y. $$

The last of these equations has one unknown. Solve it, and work upwards.
*/

Vector solve_by_qr(Matrix q, Vector y) {
    const std::size_t p = q.size2();
    Matrix r(p, p, 0.0);
    Vector theta(p);
    for (std::size_t i = 0; i < p; ++i) {
        r(i, i) = norm_2(column(q, i));
        column(q, i) /= r(i, i);
        for (std::size_t j = i + 1; j < p; ++j) { // Remove column i from the later ones,
            r(i, j) = inner_prod(column(q, i), column(q, j));
            column(q, j) -= r(i, j) * column(q, i);
        }
        theta[i] = inner_prod(column(q, i), y); // and from y.
        y -= theta[i] * column(q, i);
    }
    for (std::size_t i = p; i-- > 0;) { // theta holds Q'y; solve from the last row up.
        for (std::size_t j = i + 1; j < p; ++j) {
            theta[i] -= r(i, j) * theta[j];
        }
        theta[i] /= r(i, i);
    }
    return theta;
}

/**
# Where the digits go

This is the stabler route that [chapter 4](@ref overfitting) promised. (The library finds $Q$
and $R$ by reflections, to the same effect.) Why is it stabler? A `double` holds about 16
digits. Storing $X^\top X$ therefore blurs every curvature by about $10^{-16} c_{\max}$, and for
the gentlest that is a relative error of $10^{-16} \kappa$. The normal equations lose about
$\log_{10} \kappa$ digits before we begin to solve them.

QR never forms that product. It works with $X$, and the loss is made of *squares* of what $X$
produces, so the ratio of $X$'s own largest and smallest stretch is only $\sqrt\kappa$. That is
the condition number of $X$: ${{fifth.x_kappa:.1e}}$ at degree 5. QR should lose half as many
digits.

Let us measure. Our `Referee` solves the same problem with the 50-digit numbers of
Boost.Multiprecision, and counts the digits on which an answer agrees, weighing each parameter
by the length of its column. The last four columns of the table count those digits, and "unit
columns" means that each column of $X$ was first divided by its length.
*/

void count_digits(Chapter& chapter) {
    const Vector& y = chapter.data.train.cp_new;
    DigitsRecord record(chapter);
    for (std::size_t degree = 1; degree <= 8; ++degree) {
        const Features raw = polynomial("cp", chapter.data.train.cp, degree);
        const Fit library = least_squares(raw, y);
        if (!library.dependent.empty()) {
            break; // These rows cannot settle so many parameters.
        }
        const Referee referee(raw, y);
        const Matrix unit = referee.unit_columns().x; // Each column divided by its length.
        record.add(degree, referee,
                   {referee.digits(normal_equations<double>(raw.x, y).theta),
                    referee.digits_from_unit_columns(normal_equations<double>(unit, y).theta),
                    referee.digits(solve_by_qr(raw.x, y)), referee.digits(library.theta)});
    }
    chapter.section("Correct digits");
    record.show();
}

/**
@table digits

Look at degree 5. The raw $\kappa$ says that the normal equations should have no digits left,
and they have {{degree5.digits.normal:.0f}}. We blamed the wrong condition number. A `double`
rounds each entry in proportion to its own size, so a column that is merely *large* is stored as
well as any other. Going to unit columns takes $\kappa$ from ${{degree5.raw.kappa:.0e}}$ to
${{degree5.unit.kappa:.0e}}$, and hardly changes the digits. So the second $\kappa$ is the one
that counts, and it comes of collinearity alone.

@figure digits
Alt: Correct digits against degree. The normal equations fall from sixteen to almost none, and
QR falls half as fast. Each runs close to a dashed line.
Caption: Measured digits, and the dashed forecasts $16 - \log_{10} \kappa$ and
$16 - \frac12 \log_{10} \kappa$, with the $\kappa$ of unit columns. QR is the library's.

So descent suffers from both unequal sizes and collinearity, and these solvers only from the
second. At degree 8 the normal equations have next to nothing left, while QR keeps
{{degree8.digits.library:.0f}} digits. The halving is a rule of thumb: QR's lead narrows when
the residuals are large beside the predictions.

# Ridge on one scale

Least squares finds the same function in any units. Ridge does not, because it charges for the
weights themselves. On standardised features the penalty is
$\lambda \sum (w'_i)^2 = \lambda \sum s_i^2 w_i^2$. Each weight now pays for $s_i w_i$, the
change in the prediction when its feature moves by a typical amount, and that is the same in
grams as in kilograms. Here is degree 5 with $\lambda = {{ridge.lambda}}$, and with the input
counted in two different units.
*/

void penalise_in_two_units(Chapter& chapter) {
    const double lambda = chapter.value("ridge.lambda", 1.0);
    TextTable table{{"test RMSE", "raw", "standardised"}};
    for (const double unit : {1, 1000}) {
        Split data = chapter.data;
        data.train.cp /= unit;
        data.test.cp /= unit;
        const auto error = [&](const std::string& name, bool standardise) {
            const Course ridge(data.train, 5, standardise, lambda);
            return readable(chapter.value(fmt::format("ridge.{}.unit{}", name, unit),
                                          ridge.error_on(data.test, ridge.best)));
        };
        table.push_back(
            {unit == 1 ? "CP" : "thousands of CP", error("raw", false), error("scaled", true)});
    }
    chapter.section("Ridge in two units");
    chapter.table("ridge", table);
}

/**
@table ridge

Standardising gives a different answer from either raw fit, and the same answer in both units.
That settles chapter 6's complaint. It is no promise of a lower test error, and a $\lambda$ that
suited the raw features must be chosen afresh.

# The program

The knobs `--optimizer`, `--features`, `--degree`, `--rate`, `--steps` and `--beta` run one lap
of the race, and `--lambda` fits ridge. The sliders use `--angle`, `--subtract` and `--divide`.
*/

void play(Chapter& chapter) {
    explain_chapter_three(chapter);
    show_the_directions(chapter);
    bowl_slider(chapter);
    take_one_step(chapter);
    hold_the_races(chapter);
    descend_on_degree_five(chapter);
    count_digits(chapter);
    penalise_in_two_units(chapter);
}

int main(int argc, char** argv) {
    return run_chapter(argc, argv,
                       {"scaling", "Chapter 7: why descent is slow, and what scaling cures.",
                        Columns::pairs, scaling_knobs(), play, experiment, 20'000});
}

/**
# Summary

- The **Hessian** $2 X^\top X$ only stretches its **eigenvectors**. The stretches, its
  **eigenvalues**, are the loss's curvatures, and descent is stable for $\eta < 2 / c_{\max}$.
- The steps that descent needs grow with the **condition number**
  $\kappa = c_{\max} / c_{\min}$.
- **Standardising**, by the training rows' numbers, makes a line's valley a bowl, and the
  weights convert back. It changes ridge's answer, and frees it from units.
- **Momentum**, **Adam** and **minibatches** are other ways to walk. Compare them in **passes**,
  each at its own best rate.
- Scaling cannot cure **collinear** columns. They cost the normal equations about twice as many
  digits as they cost **QR**.

We can now find the minimum quickly, and to more digits than anyone needs. Yet the degree-5 fit,
right to {{degree5.digits.library:.0f}} digits, has a test RMSE of {{fifth.test:.0f}}. Even our
best models miss. If the search is not to blame, where does the error come from? That is the
question of [chapter 8](@ref bias_variance).

# Things to try

Subtract the mean, but do not divide. The valley is no longer tilted. Is it any rounder?

@run regress-scaling --subtract {{mean.cp}}

Momentum did not finish on the raw line. Will a heavier ball?

@run regress-scaling --optimizer momentum --beta 0.99

Both curvatures of the standardised line are $2N = 20$. What does a rate of exactly $2/20$ do?

@run regress-scaling --features scaled --rate 0.1 --steps 100

Adam scales each parameter for itself. Can it cope with collinear columns?

@run regress-scaling --optimizer adam --features scaled --degree 5

On raw features, $\lambda = 1$ barely touched degree 5. Think of the size of the weight of
$x^5$: will $\lambda = 10^{12}$ flatten the curve?

@run regress-scaling --degree 5 --lambda 1e12

@exercises
*/
