/**
@page model Chapter 1: A model is a set of functions

In the game Pokémon GO you catch creatures, and each has a number that says how well it
fights: its *combat power*, or CP. Feed one enough candy and it *evolves* into a new form with
a new CP. Candy is scarce and evolution cannot be undone, so before you spend any you would
like an answer to one question. **This Pokémon has CP {{asked.cp}}. What will its CP be after
it evolves?**

The game will not tell you. But other players have evolved their Pokémon and written down what
happened, and from their records we can work out a rule. A task of this kind, where the answer
is a number, is called **regression**. Estimating the price of a flat from its size and street
is regression. So is choosing a car's steering angle from a camera image, or guessing the rating
that you would give a film. (When the answer is a category, such as "spam" or "not spam", the
task is called classification.)

This page is a program. Its listings, read from top to bottom, are the file
`chapters/01_model/model.cpp`, apart from a few that are quoted from other files. The file
`report.cpp` beside it calls that code, and turns the results into every figure and computed number
that you see here. Change the code and run `./book`, and those change too, though the words around
them do not. The program starts as each chapter does, with the book's small library:
*/

#include <regress/regress.hpp>

using namespace regress;

/**
# Look at the data first

We have {{train.rows}} evolutions to learn from. They are the **training data**, and each one is
an **example**. For now an example is just two numbers: the CP before evolution, which we know
and call the **input** $x$, and the CP after, which we want to predict and call the **target**
$y$.

@figure data
Alt: A scatter plot of ten Pokémon, with CP before evolution across and CP after evolution up.
The points rise from the lower left to a single far point at the upper right.
Caption: The training data. Stronger Pokémon evolve into stronger ones, but the points lie on
no single straight line, and none is at CP {{asked.cp}}.

@table data

We shall often need to point at one example, so we number them with a superscript in brackets:
the first has $x^{(1)} = {{first.cp}}$ and $y^{(1)} = {{first.cp_new}}$. The brackets are there
so that you never mistake the number for a power. The letter $n$ stands for any example's
number, from 1 up to $N$, the number of examples.

In C++ each column of the table is a `Vector`: a list of numbers, with one element for each
example. C++ counts from 0, so $x^{(1)}$ is `x[0]`, and $N$ is `x.size()`. In the book's web
pages, an underlined name in a listing leads to its definition. [Appendix B](@ref cpp) explains any
C++ that is new to you, and [appendix A](@ref maths) any mathematics.

The table alone cannot answer our question, because nobody in it had CP {{asked.cp}}. We need a
**function**: a rule $f$ that takes any input $x$ and returns a prediction. We write the
prediction as $\hat y$, said "y hat", to keep it apart from the $y$ that really happened:

$$ \hat y = f(x). $$

@aside Which one wears the hat?
This book follows [a lecture by Hung-yi Lee](@ref lecture_numbers), which we shall call simply
*the lecture*. It puts the hat on the observed value. Most texts put it on the prediction, and so
do we.
@end

# Three steps

Nobody is going to hand us $f$. To *learn* it from data takes three steps, and they are the same
three whether the function is a straight line or a neural network.

1. **Choose a set of functions** to consider. That is this chapter.
2. **Score a function**, so that any two can be compared. That is [chapter 2](@ref loss).
3. **Pick the best** one in the set. That is [chapter 3](@ref descent).

Why limit ourselves to a set? Because among *all* functions, endlessly many pass exactly through
our points, and between the points they do anything at all. One of them predicts a CP of a
million at {{asked.cp}}. The data cannot rule it out; only an assumption about the shape of the
answer can. The set of functions that we are willing to consider is that assumption, and it is
called the **model**.

# The set of all lines

The points rise more or less steadily, so let us begin with the simplest shape that rises:

$$ \hat y = b + w x. $$

This is not one function. It is one function for each choice of the two numbers $b$ and $w$,
which are called the model's **parameters**. Fix them and you have picked one member out of the
set. The library says the same in C++: a `Line` stores two parameters, and you call it as you
would a function.

@listing common/regress/learning/model.hpp Line

Any two numbers make a line, and the model has no opinion about which are sensible. Here are
three of its members.
*/

const Line doubling{0, 2};
const Line constant{500, 0};
const Line falling{300, -1.2};

/**
@figure members
Alt: Three straight lines over the training points: one rises through them, one is level, and
one falls below zero.
Caption: Three members of one model. Only the rising line follows the points, but the set
contains the other two just the same.

The first says "evolution doubles the CP", and answers our question with
{{doubling.prediction}}. That looks plausible. The second ignores its input and always says
{{constant.prediction}}. The third claims that the stronger a Pokémon is, the weaker it will
become, and predicts a CP of {{falling.prediction}}, which cannot exist. We need not weed out
such members by hand. The data will do that for us once we can score them.

# What the two parameters do

Put $x = 0$ into the model and you get $\hat y = b$. So $b$, called the **bias**, is the height
at which the line crosses the vertical axis. Changing it adds the same amount to every
prediction. Now raise the input by one, and the prediction changes by

$$ \big(b + w (x + 1)\big) - \big(b + w x\big) = w, $$

wherever you started. So $w$, called the **weight**, is the slope: the CP gained after evolution
for each extra point of CP before it.

@figure parameters
Alt: A solid line, a dashed copy of it shifted upwards, and a flatter line that starts from the
same place as the first.
Caption: Start from the line with $b = 0$ and $w = 2$. A larger bias lifts it without turning it
(dashed). A smaller weight turns it about the place where it meets the vertical axis (green).

@aside Check yourself
A line predicts 150 at CP 100, and 350 at CP 200. What are its weight and its bias?

@details Answer
A hundred more points of CP add 200 to the prediction, so $w = 2$. Going back from CP 100 to CP 0
takes 200 away, so $b = -50$.
@end
@end

@aside An unlucky word
"Bias" here means an offset, as in electronics, and implies nothing unfair. Statisticians call
it the *intercept*, and use "bias" for something else, which we shall meet in
[chapter 8](@ref bias_variance).
@end

# Fit a line by hand

Before the computer picks a line, pick one yourself. For each example, a line misses by some
amount: the observed value minus the prediction. That miss is the example's **residual**,

$$ r^{(n)} = y^{(n)} - \hat y^{(n)}, $$

which is positive when the point lies above the line and negative when it lies below. This
function finds the worst miss that a line makes, on either side.
*/

double worst_miss(const Line& line, const Vector& x, const Vector& y) {
    double worst = 0;
    for (std::size_t n = 0; n < x.size(); ++n) {
        const double residual = y[n] - line(x[n]);
        worst = std::max(worst, std::abs(residual));
    }
    return worst;
}

/**
The next two figures draw each residual as an upright stroke: the first for several weights, and
the second for several biases. With each picture comes the command that draws its line on your
computer.

@slider weight
Paper: 6 11 15 19
Alt: A straight line through the training points, with an upright stroke from each point to the
line. The slider turns the line.
Caption: The weight turns the line. Which weight makes the strokes shortest? Notice the bargain
that you are forced into: the line that reaches the far point passes well above most others.

@slider bias
Paper: 1 6 10 15
Alt: The same points and strokes. The slider lifts and lowers the line without turning it.
Caption: The bias lifts the line. Every residual changes by the same amount, so
as the strokes on one side of the line shorten, those on the other side grow.

@aside Check yourself
A Pokémon with CP 100 evolves to CP 190. What is its residual under the line with $b = 10$ and
$w = 2$? Does its point lie above that line or below it?

@details Answer
The line predicts $10 + 2 \cdot 100 = 210$, so the residual is $190 - 210 = -20$. It is negative:
the point lies below the line, which guessed too high.
@end
@end

No setting makes every stroke vanish. Perhaps algebra can do better than the eye? Two unknowns
need two equations, so choose two examples, $m$ and $n$, and demand that the line pass through
both:

$$ y^{(m)} = b + w x^{(m)}, \qquad y^{(n)} = b + w x^{(n)}. $$

Subtracting the first equation from the second removes $b$ and gives $w$. Putting that back into
the first gives $b$:

$$ w = \frac{y^{(n)} - y^{(m)}}{x^{(n)} - x^{(m)}}, \qquad b = y^{(m)} - w x^{(m)}. $$

That works for any two examples with different inputs. But which two? Let us try every pair.
*/

std::vector<Line> lines_through_pairs(const Vector& x, const Vector& y) {
    std::vector<Line> lines;
    for (std::size_t n = 0; n < x.size(); ++n) {
        for (std::size_t m = 0; m < n; ++m) {
            if (x[m] != x[n]) {
                const double w = (y[n] - y[m]) / (x[n] - x[m]);
                lines.push_back({y[m] - w * x[m], w});
            }
        }
    }
    return lines;
}

/**
@figure pairs
Alt: Dozens of thin lines, each through two of the training points. Many run roughly along the
points, and a few cut steeply across them.
Caption: The {{pairs.count}} lines that pass exactly through two examples. The wildest come from
two points with nearly the same input, where a small difference in height makes a huge slope.

Each of these lines is perfect on two examples, and they disagree hopelessly: their answers to
our question run from {{pairs.lowest:.0f}} to {{pairs.highest:.0f}}. Being exactly right about a
few examples is the wrong goal. We want a line that is *nearly* right about all of them.

# More than one input

We know more about a Pokémon than its CP. We know its species, its hit points (HP, the damage
that it can take), its weight in kilograms and its height. Any number that describes an example
and is fed to the model is a **feature**. With $p$ features, the input is a list
$x_1, \dots, x_p$, and each feature gets a weight of its own:

$$ \hat y = b + w_1 x_1 + \dots + w_p x_p = b + \sum_{i=1}^{p} w_i x_i. $$

The sign $\sum$ says "add up what follows, for each $i$ from 1 to $p$". This is the **linear
model**, and every model that our chapters fit is one, so our subject is **linear regression**.
Subscripts number the features and
superscripts the examples, so $x_2^{(7)}$ is the second feature of the seventh Pokémon. The
weight $w_i$ says how much the prediction rises when $x_i$ rises by one and the other features
stay as they are. (A species is a name and not a number; [chapter 5](@ref species) turns it into
features.)

One trick makes the formula shorter still. Give every example an extra feature that is always 1,
and the bias becomes just the parameter that multiplies it. Collect all the parameters in one
**vector**, or column of numbers, $\boldsymbol\theta$ ("theta"). Stack the examples as the rows
of a **matrix**, or table of numbers, $X$, called the **design matrix**. For our line:

$$
\underbrace{\begin{pmatrix} \hat y^{(1)} \\ \vdots \\ \hat y^{(N)} \end{pmatrix}}
_{\hat{\mathbf y}}
=
\underbrace{\begin{pmatrix} 1 & x^{(1)} \\ \vdots & \vdots \\ 1 & x^{(N)} \end{pmatrix}}_{X}
\underbrace{\begin{pmatrix} b \\ w \end{pmatrix}}_{\boldsymbol\theta}.
$$

To multiply a matrix by a vector, take each row in turn, multiply its entries by the vector's,
one for one, and add up. Row $n$ gives $1 \cdot b + x^{(n)} w$, which is the line's prediction.
So $\hat{\mathbf y} = X \boldsymbol\theta$ makes all the predictions at once, and another
feature is merely another column. In C++ a `Matrix` has `size1()` rows and `size2()` columns, and
`x(n, i)` is the number in row `n` and column `i`. Here is the product, written out as loops.
*/

Vector predict_longhand(const Matrix& x, const Vector& theta) {
    Vector y_hat(x.size1(), 0.0);
    for (std::size_t n = 0; n < x.size1(); ++n) {     // Each row, or example,
        for (std::size_t i = 0; i < x.size2(); ++i) { // sums over its columns.
            y_hat[n] += x(n, i) * theta[i];
        }
    }
    return y_hat;
}

/**
The library keeps a design matrix together with a description of each column, a `Term`, and calls
the pair `Features`.

@listing common/regress/learning/features.hpp Features

The functions `ones` and `feature` each make one column, and the operator `|` puts columns side by
side. So this is the design matrix of a line:
*/

Features line_features(const Vector& cp) {
    return ones(cp.size()) | feature("cp", cp);
}

/**
With $\boldsymbol\theta = ({{matrix.b}}, {{matrix.w}})$, let us compare our loops with the
library's own product, which is called `predict`.

@output All predictions at once

From here on we shall use the library's version, knowing that there is nothing more inside it.

@aside Check yourself
We describe 60 Pokémon by three features: CP, HP and height. How many rows and columns has $X$?
How many numbers are in $\boldsymbol\theta$, and how many in $\hat{\mathbf y}$?

@details Answer
$X$ has 60 rows and 4 columns, because the column of ones counts too. There is a parameter for each
column, which makes 4, and a prediction for each row, which makes 60.
@end
@end

# Summary

- **Regression** predicts a number. Learning to do it takes three steps: choose a set of
  functions, score a function, and pick the best.
- The set is the **model**, and its **parameters** pick one member. A model contains absurd
  members as well as good ones.
- A **linear model** adds a **bias** to a sum of **features** times **weights**. For all the
  examples at once it is $\hat{\mathbf y} = X \boldsymbol\theta$.
- A **residual** is an observed value minus its prediction. No line makes all of ours zero.

What does CP {{asked.cp}} become? Our best answer so far is a guess by eye: "doubling" says
{{doubling.prediction}}.

When you chose a line by eye, you weighed one long stroke against several short ones by
feel. A computer needs a rule. What single number says how bad a line is?
[Chapter 2](@ref loss) chooses one.

# Things to try

The programs are in `build/bin`. From the checkout, `export PATH="$PWD/build/bin:$PATH"` lets
you type the commands as they stand here. With no options, `regress-model` prints the results of
this whole page. Its options `--b` and `--w` are *knobs*: give either, and it tries your line
instead. Each run draws its figure as an SVG file in the folder
`regress-figures`, for your browser to open. Guess what will happen before you read the
output.

How far off is the rule "evolution doubles the CP" at its worst?

@run regress-model --b 0 --w 2

This line does better. Can you find one whose worst miss is under 150?

@run regress-model --b -200 --w 2.6

A line with no weight makes one prediction for everyone. Its worst miss is least when the bias
lies halfway between the smallest and the largest target. Why?

@run regress-model --b 809 --w 0

You can write programs of your own with the library. This one reads two columns of a CSV file by
their names, tries a line on them, and saves a picture. Any table of yours can be read in that way.

@file chapters/01_model/example.cpp

`./book run chapters/01_model/example.cpp` compiles and runs it. Open
`regress-figures/guess.svg` in a browser. Then copy the program, and look for a better line.

Now edit the page. In `model.cpp`, give `doubling` the weight 2.5 and run `./book`. Which figure
and which numbers follow, and which words are now wrong?

@exercises
*/
