/**
@page overfitting Chapter 4: Overfitting

[Chapter 3](@ref descent) found the best line: no other has a smaller loss on our
{{train.rows}} Pokémon. But those have already evolved, and we know their new CP without any
line. The prediction that matters is for a Pokémon that the line has never met. **How good is it
then? And would a curve do better?**

This chapter fits ever more flexible curves. Each matches the training data better than the one
before, and the last predicts a negative CP for one of the strongest Pokémon in the records.
Its figures, tables and other bookkeeping are in `drawing.hpp`.
*/

#include "drawing.hpp"

#include <fmt/format.h>
#include <regress/regress.hpp>

using namespace regress;
using namespace regress::drawing;

/**
# Data that the model has not seen

To learn how a function does on new Pokémon, catch some new Pokémon. We have the records of
{{test.rows}} more evolutions, which played no part in choosing $b$ and $w$. They are the **test
data**. The RMSE of [chapter 2](@ref loss) can be
worked out on either set, and so every function has two scores. Its **training error** says how
well it fits what it was shown. Its **test error** estimates how well it will predict, or
*generalise*.

@figure degree1
Alt: A straight line through ten training points and ten test points. Points at both ends lie
above it, and most of those in the middle lie below or close to it.
Caption: The best line, with strokes for its misses on the test data. It is too low for the
weakest Pokémon and too low again for the strongest, in both sets.

The line's training error is {{degree1.train.rmse:.1f}} CP and its test error is
{{degree1.test.rmse:.1f}}. That the second is larger is no surprise: the line was tailored to
the first set. The *pattern* of the misses is more interesting. If they were mere chance, they
would fall on either side of the line wherever we looked. Instead the points bend upwards at
both ends, and no line can follow a bend. Searching harder will not help, because the function
that we want is not in the model. We must go back to step one and choose a larger set.

# A curve is a linear model too

The simplest function that bends is a parabola, $\hat y = b + w_1 x + w_2 x^2$. Carrying on in
the same way gives a **polynomial**, whose highest power $d$ is called its **degree**:

$$ \hat y = b + w_1 x + w_2 x^2 + \dots + w_d x^d. $$

These superscripts have no brackets, so they really are powers. It looks as though we have left
linear models behind, but think about what is unknown here. For a Pokémon with CP 10, the
parabola predicts $b + 10 w_1 + 100 w_2$. The powers are just numbers, worked out before any
fitting begins. They are *features*, $x_i = x^i$, and the prediction is still a bias plus a sum
of features times weights. **"Linear" means linear in the parameters**, whatever the shape of
the graph. All that changes is that the design matrix gains columns:

$$
X = \begin{pmatrix}
1 & x^{(1)} & (x^{(1)})^2 & \cdots & (x^{(1)})^d \\
\vdots & \vdots & \vdots & & \vdots \\
1 & x^{(N)} & (x^{(N)})^2 & \cdots & (x^{(N)})^d
\end{pmatrix}.
$$

The library's `polynomial` builds that matrix, and the predictions are still
$\hat{\mathbf y} = X \boldsymbol\theta$. A member of the model is nothing but its
parameters, $\boldsymbol\theta = (b, w_1, \dots, w_d)$.
*/

struct Polynomial {
    Vector theta;

    [[nodiscard]] std::size_t degree() const { return theta.size() - 1; }
    Vector operator()(const Vector& x) const {
        return predict(polynomial("cp", x, degree()), theta);
    }
    double operator()(double x) const { return (*this)(vector_of({x}))[0]; }
};

/**
# The best parameters, for any number of features

Gradient descent could find the best member, but we are about to compare models, and do not want
to wonder each time whether a descent had finished. Chapter 3's closed form came from setting
both partial derivatives to zero, and the same step works for any number of features.

Write $X_{ni}$ for the entry of $X$ in row $n$ and column $i$, counting the columns from 0, and
$\theta_i$ for the parameter that multiplies it. The residuals and the loss are

$$ r^{(n)} = y^{(n)} - \sum_j X_{nj} \theta_j, \qquad L = \sum_n \big(r^{(n)}\big)^2. $$

Raising $\theta_i$ by one lowers $r^{(n)}$ by $X_{ni}$, so by the chain rule

$$ \frac{\partial L}{\partial \theta_i} = -2 \sum_n X_{ni} \, r^{(n)}. $$

At the bottom this is zero for every $i$. Put in the formula for $r^{(n)}$, and move the
unknowns to the left:

$$ \sum_j \Big( \sum_n X_{ni} X_{nj} \Big) \theta_j = \sum_n X_{ni} \, y^{(n)}. $$

These are the **normal equations**, one for each parameter. They have a short form. The
**transpose** $X^\top$ is $X$ with its rows turned into columns, so its row $i$ holds feature
$i$ of every example. In a product of two matrices, the entry in row $i$ and column $j$ is row
$i$ of the first times column $j$ of the second, multiplied in pairs and added up. So the sum in
brackets is that entry of $X^\top X$, and the sum on the right is element $i$ of
$X^\top \mathbf y$:

$$ X^\top X \, \boldsymbol\theta = X^\top \mathbf y. $$

Everything but $\boldsymbol\theta$ is known, so these are simultaneous equations of the kind
that you solved at school. Use each in turn to remove one unknown from all the others. In the
listing, `trans` transposes, `prod` multiplies, and `row` picks out one row of a matrix.
(`double{...}` copies the divisor, which would otherwise turn into 1 partway along its own row.)
*/

Vector solve_normal_equations(const Matrix& x, const Vector& y) {
    Matrix left = prod(trans(x), x);
    Vector right = prod(trans(x), y);
    for (std::size_t i = 0; i < right.size(); ++i) {
        right[i] /= left(i, i); // Scale equation i so that it has 1 times theta[i],
        row(left, i) /= double{left(i, i)};
        for (std::size_t k = 0; k < right.size(); ++k) { // and subtract it from the others.
            const double multiple = k == i ? 0 : left(k, i);
            row(left, k) -= multiple * row(left, i);
            right[k] -= multiple * right[i];
        }
    }
    return right; // Equation i now reads theta[i] = right[i].
}

/**
This is the problem that the library's `least_squares` solves. It reaches the same minimum by a
route that loses fewer digits to rounding, which [chapter 7](@ref scaling) explains. We call it
through `unique_fit`, which stops with a message if the data cannot settle every parameter, as
two points cannot settle a parabola.
*/

Polynomial fit(const Sample& train, std::size_t degree) {
    return {unique_fit(polynomial("cp", train.cp, degree), train.cp_new, train.origin)};
}

void check_the_longhand(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Polynomial library = fit(train, 2);
    const Polynomial longhand{
        solve_normal_equations(polynomial("cp", train.cp, 2).x, train.cp_new)};

    chapter.section("The best parabola, twice");
    chapter.say("Longhand: b = {:.6g}, w1 = {:.6g}, w2 = {:.6g}", longhand.theta[0],
                longhand.theta[1], longhand.theta[2]);
    chapter.say(
        "Its predictions differ from the library's by at most {:.6f}.",
        chapter.value("longhand.gap", norm_inf(longhand(train.cp) - library(train.cp))));
}

/**
@output The best parabola, twice

@aside A wiggly curve sets no traps for descent
You may read that once the model is a polynomial, descent can get stuck. The *curve* has dips,
as a function of $x$. But we minimise the *loss*, as a function of $\boldsymbol\theta$, and
chapter 3 showed that to be convex for every linear model. The normal equations say the same in
their own way. If two choices of $\boldsymbol\theta$ both satisfy them, so does every choice on
the straight path between the two. There cannot be two hollows with a hill in between.
@end

# Turn up the degree

Now we can fit any degree and score it on both sets. A `Split` holds the two. Notice that `fit`
is only ever given the training data.
*/

double error_on(const Sample& set, const Polynomial& f) {
    return rmse(set.cp_new, f(set.cp));
}

std::string scores(const Split& data, const Polynomial& f) {
    return fmt::format("degree {}: training RMSE {}, test RMSE {}", f.degree(),
                       readable_error(error_on(data.train, f), data.train.cp_new),
                       readable_error(error_on(data.test, f), data.train.cp_new));
}

std::vector<Polynomial> fit_each_degree(Chapter& chapter) {
    const Split& data = chapter.data;
    std::vector<Polynomial> fits;
    for (std::size_t degree = 0; degree <= 5; ++degree) {
        const std::string name = fmt::format("degree{}", degree);
        fits.push_back(fit(data.train, degree));
        name_values(chapter, name, fits.back());
        chapter.draw(name, fit_figure(data, fits.back(), degree < 5 ? 0.08 : wide_room));
    }
    chapter.slider("degree", "Degree", evenly_spaced(0, 9, 10), 3, [&](double degree) {
        const Polynomial f = fit(data.train, static_cast<std::size_t>(degree));
        return Frame{fit_figure(data, f), scores(data, f),
                     fmt::format("--degree {:g}", degree)};
    });
    return fits;
}

/**
@figure degree2
Alt: A parabola that curves gently upwards and passes close to the training and test points.
Caption: Degree 2 follows the bend. It was fitted to the discs alone, yet it passes close to the
triangles too.

One more parameter has about halved both errors, to {{degree2.train.rmse:.1f}} on the training
data and {{degree2.test.rmse:.1f}} on the test data. Do not be fooled by the smallness of
$w_2 = {{degree2.w2:.4f}}$: it multiplies $x^2$, which runs to hundreds of thousands. If one
extra power does so much good, why not add more? Try it.

@slider degree
Alt: A polynomial over the training and test points. As the slider raises the degree, the curve
comes closer to the training points and swings ever more widely between them.
Caption: Degrees 0 to 9; degree 0 is a bias alone. Watch the two errors as you move the slider,
and watch the wide gap between the two rightmost training points.

Degree 3 is hard to tell from degree 2. Degree 4 has a slightly better training error and a
clearly worse test error. And then comes degree 5.

@figure degree5
Alt: A curve that wiggles through the training points on the left, plunges far below zero in
the gap before the last one, and climbs steeply through it. One test point is far above the dip.
Caption: Degree 5 is the closest yet to the discs. Where there are no discs, nothing holds it.

By the loss, this is our best function so far, with a training error of
{{degree5.train.rmse:.1f}}. It also tells the owner of a strong Pokémon to expect a CP of
{{degree5.test.lowest_prediction:.0f}}, and its test error is {{degree5.test.rmse:.1f}}. That is
worse than degree 0, which ignores the input altogether. When a more flexible model does better
on the training data and worse on new data, we say that it **overfits**.

# Two errors that part company

Let us put all the scores in one picture.
*/

void compare_degrees(Chapter& chapter, const std::vector<Polynomial>& fits) {
    chapter.section("Error against degree");
    chapter.table("errors", errors_table(chapter.data, fits));
    chapter.draw("errors", errors_figure(chapter.data, fits));
    if (!chapter.knobs.given("train") && !chapter.knobs.given("test")) {
        chapter.section("In the lecture's measure, sqrt(L) / N");
        chapter.table("lecture", lecture_table(chapter.data, fits));
    }
}

/**
@figure errors
Alt: Training and test error against degrees 0 to 5. Both fall steeply to degree 2. The training
error then creeps down, while the test error turns up at degree 4 and soars at degree 5.
Caption: The training error only falls. The test error falls, levels out and rises. On the left
the model is too stiff to follow the data, and **underfits**; on the right it overfits.

@table errors

The fall of the training error is no accident of this data. Take the best parabola and add the
term $0 \cdot x^3$. It is now a member of the degree-3 model, with the same loss as before. The
*best* member of that model must do at least as well. In the same way each of our sets of
functions lies inside the next; the models are **nested**. If $L_d$ is the least training loss
at degree $d$, then

$$ L_0 \ge L_1 \ge L_2 \ge \dots $$

on any data whatever, even if the targets were drawn from a hat. So a lower training loss is no
evidence that the extra power was worth having. At degree 9 there are ten parameters for our ten
examples, the curve passes through every one, and the loss is zero. The argument says nothing
about the test error, because nobody minimised that.

@aside Not every training error must fall
It is often said that the training error always falls with the degree. But only the thing that
we minimised is bound not to rise: the squared loss, and with it the RMSE.
The MAE, in the table's last column, has no such duty. From degree 3 to degree 4 it goes *up*,
from {{degree3.train.mae:.1f}} to {{degree4.train.mae:.1f}}. Least squares will gladly lengthen
several short misses to shorten a long one.
@end

The lecture reports these same fits in a measure of its own, $\sqrt{L} / N$.
[Appendix D](@ref lecture_numbers) has the story; here are its figures beside ours.

@table lecture

# Why the curve thrashes

Look again at the training points near CP 200. Two have almost the same CP before evolution and
very different CPs after it. Something other than CP is at work, and to a model that sees only
CP it looks like chance. This is the *noise* of chapter 2. The loss does not know noise from
pattern, and rewards a curve for following either.

If a curve is following the noise, then slightly different noise should give a very different
curve. We can test that. Pretend that one Pokémon had come out of its evolution a little
stronger, fit again, and ask chapter 1's question: what becomes of CP {{asked.cp}}?
*/

double quoted_cp(const Split& data) {
    return input_to_quote(400, data.train.cp); // 400, unless your data is far from it.
}

struct Refit {
    Frame frame;
    double stiff_shift;  // How far the answer of degree 2 moved,
    double supple_shift; // and how far that of the other degree did.
};

Refit nudge_and_refit(const Split& data, std::size_t degree, double nudge) {
    Sample nudged = data.train;
    const std::size_t n = std::min<std::size_t>(7, nudged.size()) - 1; // The seventh example.
    nudged.cp_new[n] += nudge;
    const Polynomial stiff = fit(nudged, 2);
    const Polynomial supple = fit(nudged, degree);
    const double cp = quoted_cp(data);
    const auto shift = [&](const Polynomial& f) {
        return f(cp) - fit(data.train, f.degree())(cp);
    };
    return {{nudge_figure(data, nudged, n, stiff, supple),
             fmt::format("nudge {:+g}: at CP {}, degree 2 moves by {} and degree {} by {}",
                         nudge, cp, readable(shift(stiff)), degree, readable(shift(supple))),
             fmt::format("--degree {} --nudge {:g}", degree, nudge)},
            shift(stiff),
            shift(supple)};
}

void report_a_nudge(Chapter& chapter, std::size_t degree, double nudge) {
    const Refit refit = nudge_and_refit(chapter.data, degree, chapter.value("nudge", nudge));
    chapter.say("{}", refit.frame.numbers);
    chapter.value("asked.cp", quoted_cp(chapter.data));
    chapter.value("nudge.stiff_shift", refit.stiff_shift);
    chapter.value("nudge.supple_shift", refit.supple_shift);
    chapter.draw("nudge", refit.frame.figure);
}

void move_one_example(Chapter& chapter) {
    chapter.section("Moving one example");
    report_a_nudge(chapter, 5, 100);
    const auto frame = [&](double by) { return nudge_and_refit(chapter.data, 5, by).frame; };
    chapter.slider("nudge", "Nudge to one target", evenly_spaced(0, 200, 21), 0, frame);
}

/**
@slider nudge
Alt: Curves of degree 2 and 5 over the training points, one of which is ringed. As the slider
raises that point a little, the dip in the degree-5 curve turns into a hump. The parabola
stays put.
Caption: Raise the ringed example bit by bit. The parabola hardly stirs. Degree 5 thrashes, and
most of all far away from the point that moved.

Raising that one target by {{nudge}} moves the parabola's answer by {{nudge.stiff_shift:.1f}} CP
and the answer of degree 5 by {{nudge.supple_shift:.1f}}. A parabola has too few parameters to
please one example without offending the others, so it settles for a compromise in which the
noise largely cancels. Degree 5 has parameters to spare. It spends them on small wiggles where
the points are crowded, and pays with a huge swing in the gap, where the loss is not looking.
Its shape tells us less about Pokémon than about which ten we happened to catch.

# Choosing a degree

Picking one model out of several is called **model selection**. The training error cannot do it,
as it always votes for the largest. The lecture takes the model with the lowest test error,
which is degree {{chosen.degree}}, at {{chosen.test.rmse:.1f}}.

That is far better than trusting the training error, but there is a catch. The test data was
valuable because it had played no part in choosing the function, and now it has. Each model's
test error is partly merit and partly luck with these particular Pokémon, and by taking the
lowest we favour the lucky. The luck will not come again with the next ten.

We can measure the effect. Cut the test data in half, choose a degree on one half, and score the
winner on the other half, which had no say. To be fair to both halves, do it for every possible
cut and take the average. In the listing a cut is a row of 0s and 1s, `next_permutation` goes
through all their arrangements, and `pick` takes the chosen rows of a sample.
*/

const Polynomial& best_on(const Sample& set, const std::vector<Polynomial>& fits) {
    return *std::min_element(fits.begin(), fits.end(), [&](const auto& f, const auto& g) {
        return error_on(set, f) < error_on(set, g);
    });
}

void choose_on_half(Chapter& chapter, const std::vector<Polynomial>& fits) {
    const Sample& test = chapter.data.test;
    const std::size_t half = std::min<std::size_t>(test.size(), 10) / 2; // Ten rows at most.
    std::vector<std::size_t> side(half, 0);
    side.resize(2 * half, 1); // Row n goes to the half side[n].
    std::vector<double> promised;
    std::vector<double> delivered;
    do {
        std::array<Rows, 2> halves;
        for (std::size_t n = 0; n < side.size(); ++n) {
            halves[side[n]].push_back(n);
        }
        const Polynomial& winner = best_on(pick(test, halves[0]), fits);
        promised.push_back(error_on(pick(test, halves[0]), winner));
        delivered.push_back(error_on(pick(test, halves[1]), winner));
    } while (std::next_permutation(side.begin(), side.end()));

    chapter.say("Over {} cuts of {} test rows, the winner's average RMSE is",
                chapter.value("halves.cuts", promised.size()), side.size());
    chapter.say("  {} on the half that chose it, and\n  {} on the other half.",
                readable(chapter.value("halves.promised", mean(vector_of(promised)))),
                readable(chapter.value("halves.delivered", mean(vector_of(delivered)))));
}

void choose_a_degree(Chapter& chapter, const std::vector<Polynomial>& fits) {
    const Sample& test = chapter.data.test;
    const Polynomial& winner = best_on(test, fits);
    chapter.section("Choosing on the test set");
    chapter.say("Degree {} has the lowest test RMSE, {}.",
                chapter.value("chosen.degree", winner.degree()),
                readable(chapter.value("chosen.test.rmse", error_on(test, winner))));
    if (is_rounding(error_on(test, winner), chapter.data.train.cp_new)) {
        chapter.say("That is a perfect fit: among such fits, only rounding picks the winner.");
    } else if (test.size() >= 2) {
        choose_on_half(chapter, fits);
    }
}

/**
@output Choosing on the test set

The winner promises {{halves.promised:.1f}} and delivers {{halves.delivered:.1f}}. Every example
served on both sides equally often, so the whole of that gap comes from choosing. (Five
examples leave more room for luck than ten, so do not read it as the size of the lecture's gap.)

@aside The winner's test error flatters it
An error measured on the data that made the choice is optimistic, on average, and choosing a
degree is a choice like any other. Nor should you make much of degree 3's win. It scores
{{degree3.test.rmse:.1f}} against the parabola's {{degree2.test.rmse:.1f}}, on ten examples;
with a lead so slender, we would take the simpler curve. [Chapter 9](@ref validation) shows how
to choose from the training data alone, and keep the test data sealed until the end.
@end

# The program

The knob `--degree` fits one polynomial. With `--nudge` as well, the program moves the seventh
training example and compares that degree with the parabola.
*/

void play(Chapter& chapter) {
    const std::vector<Polynomial> fits = fit_each_degree(chapter);
    check_the_longhand(chapter);
    compare_degrees(chapter, fits);
    move_one_example(chapter);
    choose_a_degree(chapter, fits);
}

void experiment(Chapter& chapter) {
    const std::size_t degree = chapter.value("degree", chapter.knobs.whole("degree"));
    if (chapter.knobs.given("nudge")) {
        report_a_nudge(chapter, degree, chapter.knobs.number("nudge"));
        return;
    }
    const Polynomial f = fit(chapter.data.train, degree);
    name_values(chapter, fmt::format("degree{}", degree), f);
    chapter.say("{}", scores(chapter.data, f));
    chapter.say("Parameters, bias first:\n{:14.6g}", fmt::join(f.theta.data(), "\n"));
    chapter.draw("fit", fit_figure(chapter.data, f));
}

int main(int argc, char** argv) {
    return run_chapter(
        argc, argv,
        {"overfitting",
         "Chapter 4: polynomials of rising degree, on training and test data.",
         Columns::pairs,
         {whole_option("degree", "the polynomial's degree", "5", 0, 9),
          number_option("nudge", "add this to the seventh training target (or the last)", "0",
                        -1e6, 1e6)},
         play,
         experiment});
}

/**
# Summary

- A function is judged on **test data**, which played no part in choosing it.
- A **polynomial** is a linear model whose features are powers. Its loss is convex, and the
  **normal equations** $X^\top X \boldsymbol\theta = X^\top \mathbf y$ give the minimum.
- In **nested** models the training loss cannot rise as the model grows, so it cannot tell you
  when to stop.
- A model that is too stiff **underfits**. One that is too flexible for its data follows the
  noise and **overfits**.
- Choosing a model by its test error makes that error optimistic.

Degree 5 went wrong where it had no examples to hold it, so the first cure to try is more
examples. They may also clear up the puzzle that we wrote off as noise: why do two Pokémon with
the same CP evolve so differently? [Chapter 5](@ref species) goes and catches more.

# Things to try

Degree 0 predicts one number for everyone. Which number? Work it out from the normal equations,
with $X$ a single column of ones, and check it against the bias that is printed.

@run regress-overfitting --degree 0

Degree 9 has no training error at all. Guess how many digits its test error has.

@run regress-overfitting --degree 9

The training error must fall, or at least not rise, from degree 5 to degree 6. Must the test
error go on rising?

@run regress-overfitting --degree 6

A nudge of {{nudge}} moved the answer of degree 5 by {{nudge.supple_shift:.1f}}. What will twice
the nudge do? Look at where $\mathbf y$ stands in the normal equations.

@run regress-overfitting --degree 5 --nudge 200

@exercises
*/
