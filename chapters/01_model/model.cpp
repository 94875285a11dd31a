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

This page is a program, `chapters/01_model/model.cpp`. The listings, read from top to bottom,
are the whole of it, and running it made every figure and every computed number that you see
here. It starts as each chapter does, with the book's small library:
*/

#include <regress/regress.hpp>

using namespace regress;

double asked_cp(const Chapter& chapter) {
    return input_to_quote(400, chapter.data.train.cp); // 400, unless your data is far from it.
}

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

In the program, the object `chapter` holds the data and collects whatever we want to show.
A set of examples is a `Sample`, and its column `train.cp` is a `Vector`: a list of numbers with
one element for each example. `chapter.say` prints a line, with a value in place of each `{}`;
`chapter.draw` makes a figure; and `chapter.value` names a number, which is how the numbers in
these sentences get here. You can skim such bookkeeping. [Appendix B](@ref cpp) explains any C++
that is new to you, and [appendix A](@ref maths) any mathematics.
*/

Figure data_figure(const Sample& train) {
    const double left = std::min(0.0, 1.1 * smallest(train.cp));
    const auto [low, high] = range_of(train.cp_new);
    const double room = (high - low) / 4; // For lines that miss the points.
    const Axis before("CP before evolution", {left, range_of(train.cp).to});
    const Axis after("CP after evolution", {low - room, high + room / 2});
    return Figure(before, after).points(train.cp, train.cp_new, train_style());
}

void look_at_the_data(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    TextTable rows{{"example n", "CP before, x", "CP after, y"}};
    for (std::size_t n = 0; n < std::min<std::size_t>(train.size(), 10); ++n) {
        rows.push_back({std::to_string(n + 1), fmt::format("{}", train.cp[n]),
                        fmt::format("{}", train.cp_new[n])});
    }
    chapter.section("The first training examples");
    chapter.table("data", rows);
    chapter.value("asked.cp", asked_cp(chapter));
    chapter.value("first.cp", train.cp[0]);
    chapter.value("first.cp_new", train.cp_new[0]);
    chapter.draw("data", data_figure(train));
}

/**
@table data

We shall often need to point at one example, so we number them with a superscript in brackets:
the first has $x^{(1)} = {{first.cp}}$ and $y^{(1)} = {{first.cp_new}}$. The brackets are there
so that you never mistake the number for a power. The letter $n$ stands for any example's
number, from 1 up to $N$, the number of examples. (C++ counts from 0, so $x^{(1)}$ is
`train.cp[0]`.)

The table alone cannot answer our question, because nobody in it had CP {{asked.cp}}. We need a
**function**: a rule $f$ that takes any input $x$ and returns a prediction. We write the
prediction as $\hat y$, said "y hat", to keep it apart from the $y$ that really happened:

$$ \hat y = f(x). $$

@aside Which one wears the hat?
This book follows a lecture by Hung-yi Lee, which we shall call simply *the lecture*. It puts
the hat on the observed value. Most texts put it on the prediction, and so do we. Keep that in
mind if you read the two side by side.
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

void meet_three_members(Chapter& chapter) {
    const Line doubling{0, 2};
    const Line stubborn{500, 0};
    const Line backwards{300, -1.2};

    const double cp = asked_cp(chapter);
    chapter.section("Three members of the set");
    chapter.say("At CP {} they predict {:g}, {:g} and {:g}.", cp,
                chapter.value("doubling.prediction", doubling(cp)),
                chapter.value("stubborn.prediction", stubborn(cp)),
                chapter.value("backwards.prediction", backwards(cp)));
    chapter.draw("members", data_figure(chapter.data.train)
                                .curve(doubling, {"0 + 2x", Ink::green})
                                .curve(stubborn, Style{"500 + 0x", Ink::orange}.dashed())
                                .curve(backwards, {"300 − 1.2x", Ink::black}));
}

/**
@figure members
Alt: Three straight lines over the training points: one rises through them, one is level, and
one falls below zero.
Caption: Three members of one model. Only the rising line follows the points, but the set
contains the other two just the same.

The first says "evolution doubles the CP", and answers our question with
{{doubling.prediction}}. That looks plausible. The second ignores its input and always says
{{stubborn.prediction}}. The third claims that the stronger a Pokémon is, the weaker it will
become, and predicts a CP of {{backwards.prediction}}, which cannot exist. We need not weed out
such members by hand. The data will do that for us once we can score them.

# What the two parameters do

Put $x = 0$ into the model and you get $\hat y = b$. So $b$, called the **bias**, is the height
at which the line crosses the vertical axis. Changing it adds the same amount to every
prediction. Now raise the input by one, and the prediction changes by

$$ \big(b + w (x + 1)\big) - \big(b + w x\big) = w, $$

wherever you started. So $w$, called the **weight**, is the slope: the CP gained after evolution
for each extra point of CP before it.
*/

void turn_each_parameter(Chapter& chapter) {
    Figure figure = data_figure(chapter.data.train);
    figure.curve(Line{0, 2}, {"b = 0, w = 2"});
    figure.curve(Line{400, 2}, Style{"b = 400", Ink::orange}.dashed());
    figure.curve(Line{0, 1}, {"w = 1", Ink::green});
    chapter.draw("parameters", figure);
}

/**
@figure parameters
Alt: A black line, a dashed copy of it shifted upwards, and a flatter line that starts from the
same place as the black one.
Caption: Start from the black line. A larger bias lifts it without turning it (dashed). A
smaller weight turns it about the place where it meets the vertical axis (green).

@aside An unlucky word
"Bias" here means an offset, as in electronics, and implies nothing unfair. Statisticians call
it the *intercept*, and use "bias" for something else, which we shall meet in
[chapter 8](@ref bias_variance).
@end

# Fit a line by hand

Before the computer picks a line, pick one yourself. For each example, a line misses by some
amount: the observed value minus the prediction. That miss is the example's **residual**,

$$ r^{(n)} = y^{(n)} - \hat y^{(n)}, $$

which is positive when the point lies above the line and negative when it lies below. The next
listing draws each residual as an upright stroke. A slider on these pages is a row of such
pictures, each a `Frame` with a line of numbers and the options that reproduce it.
*/

Figure misses_figure(const Sample& train, const Line& line) {
    return data_figure(train)
        .sticks(train.cp, predict(line, train.cp), train.cp_new, {"residual", Ink::orange})
        .curve(line, {"line"});
}

double worst_miss(const Sample& train, const Line& line) {
    return norm_inf(residuals(train.cp_new, predict(line, train.cp))); // The largest |r|.
}

void fit_by_hand(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const auto frame = [&](double b, double w) {
        return Frame{misses_figure(train, {b, w}),
                     fmt::format("b = {:g}, w = {:g}: the worst miss is {} CP", b, w,
                                 readable(worst_miss(train, {b, w}), 0)),
                     fmt::format("--b {:g} --w {:g}", b, w)};
    };
    chapter.slider("weight", "Weight w", evenly_spaced(0, 4, 21), 1,
                   [&](double w) { return frame(-100, w); });
    chapter.slider("bias", "Bias b", evenly_spaced(-500, 300, 17), 200,
                   [&](double b) { return frame(b, 2.4); });
}

/**
@slider weight
Alt: A straight line through the training points, with an upright stroke from each point to the
line. The slider turns the line.
Caption: Turn the line until the strokes look as short as you can make them. Notice the bargain
that you are forced into: the line that reaches the far point passes well above most others.

@slider bias
Alt: The same points and strokes. The slider lifts and lowers the line without turning it.
Caption: Now hold the weight and slide the line. Every residual changes by the same amount, so
as the strokes on one side of the line shorten, those on the other side grow.

No setting makes every stroke vanish. Perhaps algebra can do better than the eye? Two unknowns
need two equations, so choose two examples, $m$ and $n$, and demand that the line pass through
both:

$$ y^{(m)} = b + w x^{(m)}, \qquad y^{(n)} = b + w x^{(n)}. $$

Subtracting the first equation from the second removes $b$ and gives $w$. Putting that back into
the first gives $b$:

$$ w = \frac{y^{(n)} - y^{(m)}}{x^{(n)} - x^{(m)}}, \qquad b = y^{(m)} - w x^{(m)}. $$

That works for any two examples with different inputs. But which two? Let us try every pair.
*/

Line line_through(const Sample& train, std::size_t m, std::size_t n) {
    const double w = (train.cp_new[n] - train.cp_new[m]) / (train.cp[n] - train.cp[m]);
    return {train.cp_new[m] - w * train.cp[m], w};
}

void try_every_pair(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    constexpr std::size_t most_lines = 100; // A large file of your own has too many to draw.
    const double cp = asked_cp(chapter);
    Figure figure = data_figure(train);
    std::vector<double> answers;
    for (std::size_t n = 1; n < train.size() && answers.size() < most_lines; ++n) {
        for (std::size_t m = 0; m < n && answers.size() < most_lines; ++m) {
            if (train.cp[m] != train.cp[n]) {
                const Line line = line_through(train, m, n);
                answers.push_back(line(cp));
                figure.curve(line, Style{}.faint());
            }
        }
    }
    if (answers.empty()) {
        throw Error(train.origin + ": too few rows: a line needs two with different cp");
    }
    chapter.section("A line through each pair of examples");
    chapter.say("{}{} lines predict from {} to {} at CP {}.",
                answers.size() == most_lines ? "The first " : "",
                chapter.value("pairs.count", answers.size()),
                readable(chapter.value("pairs.lowest", smallest(vector_of(answers))), 0),
                readable(chapter.value("pairs.highest", largest(vector_of(answers))), 0), cp);
    chapter.draw("pairs", figure);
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
model**, and every model that our chapters fit is one. Subscripts number the features and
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
feature is merely another column. Here is that product written out as loops, and checked against
the library's `predict`. `ones` and `feature` each make one column of $X$, and the operator `|`
puts columns side by side.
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

void predict_all_at_once(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Features features = ones(train.size()) | feature("cp", train.cp);
    const Vector theta = vector_of({-100, 2.4});
    const Vector y_hat = predict_longhand(features.x, theta);

    chapter.section("All predictions at once");
    chapter.say("The first prediction is {}.",
                readable(chapter.value("matrix.first", y_hat[0])));
    chapter.say("Longhand and library differ by at most {:.9f}.",
                chapter.value("matrix.gap", norm_inf(y_hat - predict(features, theta))));
}

/**
@output All predictions at once

From here on we shall use the library's version, knowing that there is nothing more inside it.

# The program

Run with no options, the program plays the sections above in order. Its options `--b` and `--w`
are *knobs*: give either, and it tries your line instead.
*/

void play(Chapter& chapter) {
    look_at_the_data(chapter);
    meet_three_members(chapter);
    turn_each_parameter(chapter);
    fit_by_hand(chapter);
    try_every_pair(chapter);
    predict_all_at_once(chapter);
}

void experiment(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Line line{chapter.knobs.number("b"), chapter.knobs.number("w")};
    const double cp = asked_cp(chapter);
    chapter.say("The line with b = {} and w = {} predicts {} at CP {}.",
                chapter.value("b", line.b), chapter.value("w", line.w),
                readable(chapter.value("prediction", line(cp))), cp);
    chapter.say("Its worst miss on the training data is {} CP.",
                readable(chapter.value("worst_miss", worst_miss(train, line))));
    chapter.draw("line", misses_figure(train, line));
}

int main(int argc, char** argv) {
    return run_chapter(argc, argv,
                       {"model",
                        "Chapter 1: the lines b + w * cp as a set of functions.",
                        Columns::pairs,
                        {number_option("b", "the line's bias", "0", -1e9, 1e9),
                         number_option("w", "the line's weight", "2", -1e9, 1e9)},
                        play,
                        experiment});
}

/**
# Summary

- **Regression** predicts a number. Learning to do it takes three steps: choose a set of
  functions, score a function, and pick the best.
- The set is the **model**, and its **parameters** pick one member. A model contains absurd
  members as well as good ones.
- A **linear model** adds a **bias** to a sum of **features** times **weights**. For all the
  examples at once it is $\hat{\mathbf y} = X \boldsymbol\theta$.
- A **residual** is an observed value minus its prediction. No line makes all of ours zero.

When you turned the line by hand, you weighed one long stroke against several short ones by
feel. A computer needs a rule. What single number says how bad a line is?
[Chapter 2](@ref loss) chooses one.

# Things to try

The programs are in `build/bin`. From the checkout, `export PATH="$PWD/build/bin:$PATH"` lets
you type the commands as they stand here. Each run draws its figure as an SVG file in the folder
`regress-figures`, for your browser to open. Guess what will happen before you unfold the
output.

How far off is the rule "evolution doubles the CP" at its worst?

@run regress-model --b 0 --w 2

This line does better. Can you find one whose worst miss is under 150?

@run regress-model --b -200 --w 2.6

A line with no weight makes one prediction for everyone. Its worst miss is least when the bias
lies halfway between the smallest and the largest target. Why?

@run regress-model --b 809 --w 0

@exercises
*/
