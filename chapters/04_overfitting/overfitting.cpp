/**
@page overfitting Chapter 4: Overfitting

[Chapter 3](@ref descent) found the best line: no other has a smaller loss on our
{{train.rows}} Pokémon. But those have already evolved, and we know their new CP without any
line. The prediction that matters is for a Pokémon that the line has never met. **How good is it
then? And would a curve do better?**

This chapter fits ever more flexible curves. Each matches the training data better than the one
before, and yet one of them predicts a negative CP for a strong Pokémon.
*/

#include <regress/regress.hpp>

using namespace regress;

/**
# Data that the model has not seen

To learn how a function does on new Pokémon, catch some new Pokémon. We have the records of
{{test.rows}} more evolutions, which played no part in choosing $b$ and $w$. They are the
**test data**. The library keeps the two sets side by side:

@listing common/regress/data/sample.hpp Split

Every function now has two RMSEs. Its **training error** says how well it fits what it was
shown. Its **test error** estimates how well it will **generalise**, that is, predict new cases.

@figure degree1
Alt: A straight line through ten training points and ten test points. Points at both ends lie
above it, and most of those in the middle lie below or close to it.
Caption: The best line, with strokes for its residuals on the test data. In both sets, it is too
low for the weakest Pokémon and too low again for the strongest.

The line's training error is {{degree1.train.rmse:.1f}} CP and its test error is
{{degree1.test.rmse:.1f}}. That the second is larger is no surprise: the line was tailored to
the first set. The *pattern* of the residuals is more interesting. If they were mere chance, they
would fall on either side of the line wherever we looked. Instead the points bend, and no line
can follow a bend. Searching harder will not help, because the function that we want is not in
the model. We must choose a larger set of functions.

# A curve is a linear model too

The simplest function that bends is a parabola, $\hat y = b + w_1 x + w_2 x^2$. Carrying on in
the same way gives a **polynomial**, whose highest power $d$ is called its **degree**:

$$ \hat y = b + w_1 x + \dots + w_d x^d. $$

These superscripts have no brackets, so they really are powers. As in chapter 1, we collect the
parameters in one vector, $\boldsymbol\theta = (b, w_1, \dots, w_d)$, so that $\theta_i$
multiplies $x^i$.
*/

struct Polynomial {
    Vector theta;

    double operator()(double x) const {
        double y_hat = 0;
        double power = 1;
        for (const double parameter : theta) {
            y_hat += parameter * power;
            power *= x;
        }
        return y_hat;
    }
};

/**
It looks as though we have left linear models behind, but think about what is unknown here. For
a Pokémon with CP 10, the parabola predicts $b + 10 w_1 + 100 w_2$. The powers are just numbers,
worked out before any fitting begins. They are **polynomial features**, and the prediction is
still a bias plus a sum of features times weights. *"Linear" means linear in the parameters*,
whatever the shape of the graph.

All that changes is that the design matrix gains columns. For a parabola and the inputs 10, 20
and 30, it is

$$ X = \begin{pmatrix} 1 & 10 & 100 \\ 1 & 20 & 400 \\ 1 & 30 & 900 \end{pmatrix}. $$
*/

Matrix polynomial_features(const Vector& x, std::size_t degree) {
    Matrix features(x.size(), degree + 1);
    for (std::size_t n = 0; n < x.size(); ++n) {
        for (std::size_t i = 0; i <= degree; ++i) {
            features(n, i) = std::pow(x[n], i);
        }
    }
    return features;
}

/**
@aside Check yourself
Which of these is a linear model: $\hat y = b + w \sqrt x$, or $\hat y = b + x^w$?

@details Answer
The first. Its feature $\sqrt x$ is a number that we can work out before fitting. In the second,
the parameter $w$ is an exponent, and does not multiply a feature.
@end
@end

# The normal equations

Gradient descent could find the best parameters, but we are about to compare models, and do not
want to wonder each time whether a descent had finished. There is an exact method, for any
number of features. We shall work it by hand first, for a line through three made-up examples.

@figure small
Alt: The points (1, 2), (2, 1) and (3, 6), and a rising line. The outer points lie 1 above the
line, and the middle one lies 2 below it.
Caption: The examples $(1, 2)$, $(2, 1)$ and $(3, 6)$, with the line that we are about to find
and its residuals.

## Three examples, by hand

Whatever the line, its three residuals are

$$
\begin{aligned}
r^{(1)} &= 2 - b - 1w, \\
r^{(2)} &= 1 - b - 2w, \\
r^{(3)} &= 6 - b - 3w.
\end{aligned}
$$

The loss is the sum of their squares, and at its lowest point both partial derivatives are zero.
Chapter 3 found those: the one for $b$ is $-2$ times the sum of the residuals, and the one for
$w$ is $-2$ times the sum of each input times its residual. Dropping the $-2$, we need

$$
\begin{aligned}
1 r^{(1)} + 1 r^{(2)} + 1 r^{(3)} &= 0, \\
1 r^{(1)} + 2 r^{(2)} + 3 r^{(3)} &= 0.
\end{aligned}
$$

Look at the multipliers. They are $1, 1, 1$ and $1, 2, 3$: the two columns of the design matrix.
Now put in the residuals. The first sum becomes $9 - 3b - 6w$, and the second $22 - 6b - 14w$, so

$$
\begin{aligned}
3b + 6w &= 9, \\
6b + 14w &= 22.
\end{aligned}
$$

The calculus is over, and these are simultaneous equations of the kind that you solved at
school. Divide the first by 3. Then subtract 6 times the result from the second, to remove $b$:

$$
\begin{aligned}
b + 2w &= 3, \\
2w &= 4.
\end{aligned}
$$

Do the same the other way. Divide the second by 2, and subtract twice the result from the first,
to remove $w$. That leaves $b = {{small.b:.0f}}$ and $w = {{small.w:.0f}}$. The residuals are
$1, -2, 1$, and you can check that both sums are zero.

@aside Check yourself
Another line leaves the residuals $2, -1, -1$ at the inputs 1, 2 and 3. Could it be the best
line for its three examples?

@details Answer
No. The residuals add up to zero, but the second sum is $1 \cdot 2 - 2 \cdot 1 - 3 \cdot 1 = -3$.
The best line makes both sums zero.
@end
@end

## The same steps, in symbols

Write $X_{ni}$ for the entry of $X$ in row $n$ and column $i$: feature $i$ of example $n$. That
example's residual is its target minus its prediction:

$$ r^{(n)} = y^{(n)} - \sum_j X_{nj} \theta_j. $$

Raising $\theta_i$ by one lowers this by $X_{ni}$, and the derivative of $r^2$ is $2r$. So, by
the chain rule,

$$ \frac{\partial L}{\partial \theta_i} = -2 \sum_n X_{ni} \, r^{(n)}. $$

At the lowest point that is zero for every $i$. This is the rule that we just saw: *each column,
multiplied entry by entry with the residuals, must add up to zero*. Two vectors like that are
called perpendicular, or *normal*, so these are the **normal equations**. There is one for each
parameter. Put in the formula for $r^{(n)}$:

$$ \sum_n X_{ni} \Big( y^{(n)} - \sum_j X_{nj} \theta_j \Big) = 0. $$

Multiply out the bracket, and gather the terms of each unknown $\theta_j$ on one side:

$$ \sum_j A_{ij} \, \theta_j = c_i, $$

where the known numbers are

$$
\begin{aligned}
A_{ij} &= \sum_n X_{ni} X_{nj}, \\
c_i &= \sum_n X_{ni} \, y^{(n)}.
\end{aligned}
$$

In words, $A_{ij}$ is column $i$ times column $j$, and $c_i$ is column $i$ times the targets.
Our 14 was $1 \cdot 1 + 2 \cdot 2 + 3 \cdot 3$, and our 22 was
$1 \cdot 2 + 2 \cdot 1 + 3 \cdot 6$.

Matrices say this briefly. The **transpose** $X^\top$ is $X$ with its columns turned into rows.
A product of two matrices holds each row of the first times each column of the second. So
$A = X^\top X$. In our example,

$$
\begin{pmatrix} 1 & 1 & 1 \\ 1 & 2 & 3 \end{pmatrix}
\begin{pmatrix} 1 & 1 \\ 1 & 2 \\ 1 & 3 \end{pmatrix}
= \begin{pmatrix} 3 & 6 \\ 6 & 14 \end{pmatrix}.
$$

Likewise $\mathbf c = X^\top \mathbf y$, and all the normal equations fit on one line:

$$ X^\top X \, \boldsymbol\theta = X^\top \mathbf y. $$

Most books write the solution with the **inverse** of $X^\top X$, the matrix that undoes
multiplying by it:

$$ \boldsymbol\theta = (X^\top X)^{-1} X^\top \mathbf y. $$

Read that as "solve the normal equations". A program has no need to find the inverse itself.

## The same steps, in C++

Our way of solving them is called **Gauss–Jordan elimination**. Each equation in turn is divided
so that its own unknown has the multiplier 1, and is then used to remove that unknown from the
others. Our `Vector` and `Matrix` come from a library called uBLAS, in which `row` picks out a
row of a matrix, `trans` transposes, and `prod` multiplies.
*/

Vector eliminate(Matrix a, Vector c) {
    for (std::size_t i = 0; i < c.size(); ++i) {
        const double divisor = a(i, i);
        row(a, i) /= divisor;
        c[i] /= divisor;
        for (std::size_t k = 0; k < c.size(); ++k) {
            if (k != i) { // Remove theta[i] from equation k.
                const double multiple = a(k, i);
                row(a, k) -= multiple * row(a, i);
                c[k] -= multiple * c[i];
            }
        }
    }
    return c; // Equation i now reads theta[i] = c[i].
}

Polynomial fit_longhand(const Vector& x, const Vector& y, std::size_t degree) {
    const Matrix features = polynomial_features(x, degree);
    const Matrix a = prod(trans(features), features);
    const Vector c = prod(trans(features), y);
    return {eliminate(a, c)};
}

/**
That is a complete method, with two weaknesses. If the data cannot settle every parameter, as
two points cannot settle a parabola, a divisor is zero. And with high powers, rounding errors
grow large. The library's `unique_fit` stops with a message in the first case, and finds the same
minimum by [a route that keeps more digits](@ref least_squares).
So we use it from here on, with the library's own `polynomial` features. (`train.origin` names
the data in that message.)
*/

Polynomial fit(const Sample& train, std::size_t degree) {
    const Features features = polynomial("cp", train.cp, degree);
    return {unique_fit(features, train.cp_new, train.origin)};
}

/**
On our Pokémon, our own solver and the library's find the same parabola.

@output The best parabola, twice

@aside A wiggly curve does not mean a bumpy loss
The *curve* may have dips, as a function of $x$. But we minimise the *loss*, as a function of
$\boldsymbol\theta$, and that is convex for every linear model. Any solution of the normal
equations is a lowest point.
@end

# Turn up the degree

Now for the experiment: fit each degree, and score it on both sets. Notice that `fit` is only
ever given the training data. (`each` applies `f` to every input, and an `Errors` holds two
numbers, `train` and `test`.)
*/

constexpr std::size_t highest_degree = 5;

std::vector<Polynomial> fit_each_degree(const Sample& train) {
    std::vector<Polynomial> fits;
    for (std::size_t degree = 0; degree <= highest_degree; ++degree) {
        fits.push_back(fit(train, degree));
    }
    return fits;
}

double error_on(const Sample& set, const Polynomial& f) {
    return rmse(set.cp_new, each(set.cp, f));
}

std::vector<Errors> score_each(const std::vector<Polynomial>& fits, const Split& data) {
    std::vector<Errors> errors(fits.size());
    for (std::size_t degree = 0; degree < fits.size(); ++degree) {
        errors[degree].train = error_on(data.train, fits[degree]);
        errors[degree].test = error_on(data.test, fits[degree]);
    }
    return errors;
}

/**
@figure degree2
Alt: A parabola that curves gently upwards and passes close to the training and test points.
Caption: Degree 2 follows the bend. It was fitted to the discs alone, yet it passes close to the
triangles too.

One more parameter has about halved both errors, to {{degree2.train.rmse:.1f}} on the training
data and {{degree2.test.rmse:.1f}} on the test data. (The weight $w_2 = {{degree2.w2:.4f}}$ only
looks small: it multiplies $x^2$, which runs to hundreds of thousands.) If one extra power does
so much good, why not add more?

@slider degree
Paper: 3 4 5 6
Alt: A polynomial over the training and test points. As the degree rises, the curve
comes closer to the training points and swings ever more widely between them.
Caption: The curve is fitted to the blue discs, and judged by the strokes to the triangles,
which it has never seen. As the degree rises, the two errors part.

Degree 3 is hard to tell from degree 2. Degree 4 has a slightly better training error and a
clearly worse test error. And then comes degree 5.

@figure degree5
Alt: A curve that wiggles through the training points on the left, plunges far below zero in
the gap before the last one, and climbs steeply through it. One test point is far above the dip.
Caption: Degree 5 is the closest yet to the discs. Where there are no discs, nothing holds it.

By the loss, this is our best function so far, with a training error of
{{degree5.train.rmse:.1f}}. It also tells the owner of a strong Pokémon to expect a CP of
{{degree5.test.lowest_prediction:.0f}}, and its test error is {{degree5.test.rmse:.1f}}. That is
worse than degree 0, which ignores the input altogether. Doing better on the training data and
worse on new data than a simpler model is called **overfitting**. The opposite fault, being too
stiff to follow even the training data, is **underfitting**.

# Training error cannot rise

@figure errors
Alt: Training and test error against degrees 0 to 5. Both fall steeply to degree 2. The training
error then creeps down, while the test error turns up at degree 4 and soars at degree 5.
Caption: The training error only falls. The test error falls, levels out and rises: underfitting
on the left, overfitting on the right.

@table errors

The fall of the training error is no accident. Take the best parabola and add the term
$0 \cdot x^3$. It is now a member of the degree-3 model, with the same loss as before, so the
*best* member of that model must do at least as well. Each of our sets of functions lies inside
the next: the models are **nested**. If $L_d$ is the least training loss at degree $d$, then

$$ L_0 \ge L_1 \ge L_2 \ge \dots $$

on any data whatever, even random numbers. So a lower training loss is no evidence that the
extra power was worth having. At degree 9 there are ten parameters for our ten examples, the
curve passes through every one, and the loss is zero.

The argument covers only what we minimised. It says nothing about the test error, nor even about
the training MAE, which goes *up* from {{degree3.train.mae:.1f}} at degree 3 to
{{degree4.train.mae:.1f}} at degree 4.

[Appendix D](@ref lecture_numbers) compares these errors with the lecture's.

@aside Check yourself
On one training set, a program reports a training RMSE of 50 at degree 3 and of 55 at degree 4.
Is that overfitting?

@details Answer
No, it is a fault in the fit. The best cubic is also a polynomial of degree 4, so the best of
those cannot score more than 50. Overfitting shows in the *test* error.
@end
@end

# Why the curve swings

Look again at the training points near CP 200. Two have almost the same CP before evolution and
very different CPs after it. Something other than CP is at work, and to a model that sees only
CP it is noise. The loss cannot tell noise from pattern, and rewards a curve for following either.

If a curve is following the noise, then slightly different noise should give a very different
curve. We can test that. Pretend that one Pokémon had evolved a little stronger, fit again, and
see how far the prediction for CP {{asked.cp}} moves.
*/

constexpr std::size_t nudged_row = 6; // The seventh example, counting from 0.
constexpr double usual_nudge = 100;

Sample nudged(Sample train, std::size_t n, double nudge) {
    train.cp_new[n] += nudge;
    return train;
}

/**
@slider nudge
Paper: 1 6 11 21
Alt: Curves of degree 2 and 5 over the training points, one of which is ringed. As that
point rises a little, the dip in the degree-5 curve turns into a hump. The parabola
stays put.
Caption: As the ringed example rises, the parabola hardly stirs. Degree
{{highest_degree}} swings, and most of all far from the point that moved.

Raising that one target by {{nudge}} moves the parabola's answer by
{{nudge.parabola_shift:.1f}} CP, and the answer of degree {{highest_degree}} by
{{nudge.shift:.1f}}. A parabola has too few parameters to follow one example without missing
the others, so it settles for a compromise in which the noise largely cancels. The larger model
has parameters to spare. It spends them on small wiggles where the points are crowded, and the
huge swing in the gap costs it nothing, because the loss counts only the training examples.

# Choosing a degree

Picking one model out of several is called **model selection**. The training error cannot do it,
as it always favours the largest. So let us take the fit with the least error on other data.
*/

std::size_t best_degree(const std::vector<Polynomial>& fits, const Sample& set) {
    std::size_t best = 0;
    for (std::size_t degree = 1; degree < fits.size(); ++degree) {
        if (error_on(set, fits[degree]) < error_on(set, fits[best])) {
            best = degree;
        }
    }
    return best;
}

/**
On the test data that is degree {{chosen.degree}}, at {{chosen.test.rmse:.1f}}. But there is a
catch. The test data was valuable because it had played no part in choosing the function, and
now it has. Each model's test error is partly merit and partly luck with these particular
Pokémon. By taking the lowest we favour the lucky, and luck does not repeat.

We can measure the effect. Cut the test data in half, choose a degree on one half, and score
that choice on both. Then average over every possible cut.

@details The code for every cut
A cut is a list of 0s and 1s, one for each row. `std::next_permutation` steps through all their
arrangements, and `pick` takes the listed rows of a sample.
*/

struct HalfErrors {
    std::vector<double> choosing; // For each cut, the error on the half that chose,
    std::vector<double> other;    // and on the half that did not.
};

HalfErrors choose_on_half(const std::vector<Polynomial>& fits, const Sample& test) {
    const std::size_t half = std::min<std::size_t>(test.size(), 10) / 2; // Cuts multiply fast.
    std::vector<std::size_t> side(half, 0);
    side.resize(2 * half, 1);
    HalfErrors errors;
    do {
        std::vector<Rows> rows(2);
        for (std::size_t n = 0; n < side.size(); ++n) {
            rows[side[n]].push_back(n);
        }
        const Sample choosing = pick(test, rows[0]);
        const Polynomial& chosen = fits[best_degree(fits, choosing)];
        errors.choosing.push_back(error_on(choosing, chosen));
        errors.other.push_back(error_on(pick(test, rows[1]), chosen));
    } while (std::next_permutation(side.begin(), side.end()));
    return errors;
}

/**
@end

@output Choosing on the test set

Every example served on both sides equally often, so the whole gap between
{{halves.choosing:.1f}} and {{halves.other:.1f}} comes from choosing. *An error measured on the
data that made a choice is optimistic*, on average. [Chapter 9](@ref validation) shows how to
choose from the training data alone, and keep the test data sealed until the end.

Nor should you make much of degree 3's win. It scores {{degree3.test.rmse:.1f}} against the
parabola's {{degree2.test.rmse:.1f}}. With so small a difference on so few examples, we take the
simpler curve.

# Summary

- A function is judged on **test data**, which played no part in choosing it.
- A **polynomial** is a linear model whose features are powers. The **normal equations**
  $X^\top X \boldsymbol\theta = X^\top \mathbf y$ give its best parameters.
- In **nested** models the training loss cannot rise as the model grows, so it cannot tell you
  when to stop.
- A model that is too stiff **underfits**. One that is too flexible for its data follows the
  noise and **overfits**.
- Choosing a model by its test error makes that error optimistic.

What does CP {{asked.cp}} become? The parabola says {{degree2.prediction:.0f}}, and it typically
misses new Pokémon by {{degree2.test.rmse:.0f}}.

Degree 5 went wrong where it had no examples to hold it, so the first cure to try is more
examples. They may also explain what we wrote off as noise: why do two Pokémon with
the same CP evolve so differently? [Chapter 5](@ref species) goes and catches more.

# Things to try

The knob `--degree` fits one polynomial. Degree 0 predicts one number for everyone. Which? Work
it out from the normal equations, with $X$ a single column of ones.

@run regress-overfitting --degree 0

Degree 9 has no training error at all. Guess how many digits its test error has.

@run regress-overfitting --degree 9

The training error cannot rise from degree 5 to degree 6. Must the test error go on rising?

@run regress-overfitting --degree 6

A nudge of {{nudge}} moved the answer by {{nudge.shift:.1f}}. What will twice the nudge do? Look
at where $\mathbf y$ stands in the normal equations.

@run regress-overfitting --degree {{highest_degree}} --nudge {{nudge.twice}}

Now edit the page. Set `nudged_row` to 9, the lone Pokémon at the far right, and run `./book`.
Which curve's answer do you expect to move more now? Which does?

@exercises
*/
