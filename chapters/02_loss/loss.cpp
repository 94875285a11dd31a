/**
@page loss Chapter 2: A loss scores a function

[Chapter 1](@ref model) left us with endlessly many lines $\hat y = b + w x$ and no way to
choose among them but the eye. Each line misses each of our {{train.rows}} examples by a
residual $r = y - \hat y$, and a line that is better on one example is often worse on another.
**What single number says how bad a line is?**

Once we have such a number, a computer can compare any two lines, and learning becomes a search.
We shall try the obvious number, watch it fail, mend it, and then ask what we assumed in mending
it that way.
*/

#include <regress/regress.hpp>

using namespace regress;

/**
# Why not add up the residuals?

A good line has small residuals, so perhaps the best line is the one whose residuals have the
sum nearest to zero. The examples arrive in a `Sample`, whose column `cp` holds the inputs $x$,
and `cp_new` the targets $y$.
*/

double residual_sum(const Line& line, const Sample& train) {
    double total = 0;
    for (std::size_t n = 0; n < train.size(); ++n) {
        total += train.cp_new[n] - line(train.cp[n]);
    }
    return total;
}

/**
Here is a line that earns a perfect score.

@slider pivot
Paper: 3 5 10 13
Alt: A falling line crosses the rising training points. Strokes join the points to the line,
some from above and some from below. The slider turns the line about the centre of the points.
Caption: Lines through the ring. However badly one fits, the solid strokes above it are
exactly as long in total as the dashed strokes below.

The ring is the centre of the data, $(\bar x, \bar y)$, where a bar means the **mean**, or
average, over the $N$ examples. The inputs add up to $N \bar x$ and the targets to $N \bar y$,
so for any line

$$
\begin{aligned}
\sum_{n=1}^{N} r^{(n)} &= N \bar y - N b - N w \bar x \\
 &= N \big( \bar y - (b + w \bar x) \big).
\end{aligned}
$$

The last bracket is the line's miss at the centre. So the sum tests only whether the line passes
through that point, and a line of any slope can do that.
*/

Line through_the_centre(double w, const Sample& train) {
    const double b = mean(train.cp_new) - w * mean(train.cp);
    return {b, w};
}

/**
# Square them first

The trouble is the signs. Guessing too high for one Pokémon does not make up for guessing too
low for another, yet the sum lets the two cancel. Squaring each residual makes every miss count.
A score for which lower is better is called a **loss**, or *cost function*, and this one is the
**squared loss**, or *residual sum of squares*:

$$ L(f) = \sum_{n=1}^{N} \big( y^{(n)} - f(x^{(n)}) \big)^2. $$
*/

double sum_of_squares(const Line& f, const Sample& train) {
    double total = 0;
    for (std::size_t n = 0; n < train.size(); ++n) {
        const double residual = train.cp_new[n] - f(train.cp[n]);
        total += residual * residual;
    }
    return total;
}

/**
No term can be negative, so $L$ is zero only if every prediction is exact.

Notice that $f$ takes a CP, but $L$ takes *a whole function* and returns its score. When $f$ is
a line, two numbers say which one, and we can write the loss as an ordinary function of those:

$$ L(b, w) = \sum_{n=1}^{N} \big( y^{(n)} - b - w x^{(n)} \big)^2. $$

The roles have swapped. When we predict, $b$ and $w$ are fixed and $x$ varies. When we learn,
the examples are fixed, and $b$ and $w$ are the variables. Let us score three lines.
*/

const Line bad{-180, -2};
const Line low{-120, 1};
const Line good{-160, 2.5};

/**
@figure lines
Alt: Three lines over the training points. The bad one falls far below zero, the low one rises
too slowly, and the good one runs through the points.
Caption: Three lines to score. The bad one predicts a negative CP for every Pokémon.

@table losses

The loss ranks them as your eye does. Nor is it fooled by the falling line whose residuals
cancelled, which scores {{falling.loss:.0f}}.

# A score that you can read

Is a loss of {{good.loss:.0f}} good? It is hard to say. It would double if we merely listed
every example twice, and its unit is CP *squared*. Dividing by $N$ cures the first fault, and
gives the **mean squared error** (MSE). A square root cures the second, and gives the
**root mean squared error** (RMSE). Or we could have removed the signs by taking absolute
values, which gives the **mean absolute error** (MAE):

$$
\begin{aligned}
\mathrm{RMSE} &= \sqrt{L / N}, \\
\mathrm{MAE} &= \frac1N \sum_{n=1}^{N} \big| r^{(n)} \big|.
\end{aligned}
$$

@table errors

Both are in CP, and can be read as "a typical miss". Four misses of 10 have an MAE and an RMSE
of 10. Three exact hits and one miss of 40 have the same MAE, but an RMSE of
$\sqrt{40^2/4} = 20$: squaring gives big misses more say.

@aside Check yourself
On four examples, one line leaves the residuals $3, -3, 3, -3$, and another leaves $0, 0, 0, 8$.
Which is better by the MAE, and which by the RMSE?

@details Answer
The first has an MAE and an RMSE of 3. The second has an MAE of $8/4 = 2$ and an RMSE of
$\sqrt{64/4} = 4$. So the MAE prefers the second line, and the RMSE the first.
@end
@end

The RMSE rises whenever $L$ does, so the two prefer the same line. We shall minimise $L$, whose
algebra is simpler, and report the RMSE. The library's versions take a vector of predictions, so
they can score any model. `inner_prod(r, r)` multiplies each element by itself and adds up.

@listing common/regress/learning/loss.cpp residuals squared_loss rmse

# A map of all lines

Since $L$ depends on just two numbers, we can draw it. Put $b$ across and $w$ up, and colour
each place by its loss, as an atlas colours land by its height.

@figure map
Alt: A coloured map with the bias from −200 to −100 across and the weight from −5 to 5 up. A
nearly level valley crosses its upper part. The good line's marker is in the valley, the
low line's is on its side, and the bad line's is far below.
Caption: The loss of each line, lowest along the valley. The markers are our three lines. Each labelled step
of the colour bar multiplies the loss by ten.

There are no Pokémon in this picture. *Each point of the map is a whole line.* The square at
$({{bad.b}}, {{bad.w}})$ is the bad line, and the colour under it sums up all of that line's
misses. Moving right lifts a line, and moving up makes it rise more steeply. The thin curves are
**contours**, which join places of equal loss.

The low ground is a long, narrow valley. It is narrow because the weight is multiplied by the
input: adding 1 to $w$ raises an average prediction by $\bar x = {{mean.cp:.0f}}$, while adding
1 to $b$ raises it by 1. And it tilts a little, because a line that starts higher can partly
make up for it by climbing more slowly.

@aside Check yourself
Two points of the map lie on the same contour. Do they make the same predictions?

@details Answer
No. They are two different lines, which happen to have the same loss. One may pass above most of
the examples, and the other below.
@end
@end

# Find the lowest point

The best line is the lowest point of the map. We mark its parameters with stars:

$$ (b^*, w^*) = \operatorname*{arg\,min}_{b,\,w} L(b, w). $$

Where "min" would mean the lowest value of $L$, **arg min** means the *arguments* that give it:
the place, and not the height. Choosing parameters in this way is called **least squares**.

The plainest method is **grid search**, or *exhaustive search*. List $k$ evenly spaced biases
and $k$ weights, score every combination, and keep the best. We shall want to try other losses,
so the search takes the loss as an argument. A `Loss` can hold any function that is called as
`sum_of_squares` is.
*/

using Loss = std::function<double(const Line&, const Sample&)>;

struct Grid {
    Vector biases;
    Vector weights;
};

Line grid_search(const Loss& loss, const Grid& grid, const Sample& train) {
    Line best{grid.biases[0], grid.weights[0]};
    double lowest = loss(best, train);
    for (const double b : grid.biases) {
        for (const double w : grid.weights) {
            const double score = loss({b, w}, train);
            if (score < lowest) {
                best = {b, w};
                lowest = score;
            }
        }
    }
    return best;
}

Line best_on(const Grid& grid, const Sample& train) {
    return grid_search(sum_of_squares, grid, train);
}

constexpr std::size_t fine_grid = 101; // The k of our finest search.

/**
@slider grid
Paper: 3 4 5 6
Alt: The loss map under a grid of dots that the slider makes finer. A large disc marks the best
dot and a cross marks the true minimum.
Caption: Each dot is a line that the search tries. A finer grid need not find a lower loss,
because it takes luck to put a dot on the valley floor: $k = 5$ does better than 6, 7 or 8.

The cross is the exact answer, which [chapter 3](@ref descent) will derive. Our grids span the
map: their biases are `evenly_spaced(-200, -100, k)`, and their weights run from −5 to 5. With
$k = {{grid.k}}$ the search comes close:

@output Grid search

# The cost of a grid

Grid search needs no calculus and works for any loss. But somebody has to supply a grid with the
answer inside it. Worse, each further parameter wraps another loop round the others, and
multiplies the work by $k$: two parameters need $k^2$ scores, and three need $k^3$. Suppose that
$k = {{grid.k}}$, and that we could score a billion functions a second.

@table cost

[Chapter 5](@ref species) fits a model as large as the last row's, and it is tiny by today's
standards. The search is slow because it learns nothing as it goes. Having found that one corner
of the map is dreadful, it carefully tries the point next door.

# The loss is a choice

Before we look for a better search, let us question what we are searching for. Absolute values
remove signs just as well as squares. Does the choice matter? Suppose that our weakest Pokémon's
new CP was mistyped, making an **outlier**: an example far from the pattern of the rest.
*/

Sample mistyped(Sample train, std::size_t n, double amount) {
    train.cp_new[n] += amount;
    return train;
}

double absolute_loss(const Line& line, const Sample& train) {
    return mae(train.cp_new, predict(line, train.cp));
}

/**
We hand `absolute_loss` to the search, with a wider grid, and compare its choice with the
least-squares line.

@slider outlier
Paper: 1 6 11 16
Alt: The training points with the leftmost one ringed, and two fitted lines. As the slider lifts
that point, the solid line tilts towards it and the dashed line stays still.
Caption: One bad number pulls the least-squares line (solid) away from the other examples. The
line with the least absolute error (dashed) does not move.

A mistake of {{spoilt.amount}} CP takes the first line's weight from {{clean.squared.w:.2f}}
to {{spoilt.squared.w:.2f}}, while the other's stays at {{spoilt.absolute.w:.2f}}. Derivatives
explain it. The slope of $r^2$ is $2r$, so the reward for moving the line towards a point grows
with the point's distance: an example ten times as far away pulls ten times as hard. The slope
of $|r|$ is $+1$ or $-1$, so all that matters is which side of the line an example is on.

The two lines differ even when nothing is mistyped. There is no best line until you have said
what "best" means.

# Where squares come from

Can we *derive* a loss, instead of picking one? We can, if we say how the data arose. Imagine
that the world makes each target by taking a true line and adding a random amount $\varepsilon$
("epsilon"). This **noise** stands for everything that we did not measure:

$$ y = b + w x + \varepsilon. $$

@figure noise
Alt: The best line through the training points, with three equal bell-shaped curves standing
sideways on it, each with its peak at the height of the line.
Caption: At each input, the target falls at random near the line. Where the bell bulges, targets
are common; far above or below, they are rare.

## A small example, with coins

Start with noise that we can count. Toss four coins: each head adds 5 CP, and each tail takes 5
away. There are 16 equally likely outcomes. Only one is all heads, giving $+20$, but six have
two heads, giving 0.

| noise | −20 | −10 | 0 | +10 | +20 |
| --- | --- | --- | --- | --- | --- |
| ways in 16 | 1 | 4 | 6 | 4 | 1 |

Now suppose that we have three examples and two candidate lines. Line A leaves the residuals
$10, -10, 0$. Line B leaves $0, 0, 20$. Both miss by 20 in all. Which should we believe?

*If A is the true line, then its residuals are the noise.* So the coins must have given $10$,
then $-10$, then $0$. Each example has its own tosses, which tell us nothing about the others':
they are **independent**. The chances of independent events multiply, so the chance of getting
exactly our data is

$$ \frac{4}{16} \cdot \frac{4}{16} \cdot \frac{6}{16} = \frac{96}{4096}. $$

If B is the true line, the same data needs the coins to have given $0$, $0$ and $20$:

$$ \frac{6}{16} \cdot \frac{6}{16} \cdot \frac{1}{16} = \frac{36}{4096}. $$

The chance that a line gives to the observed data is that line's **likelihood**. It is not the
chance that the line is true, and it is nearly always small, since any exact outcome is rare.
What matters is the comparison. Line A explains the data better, because these coins give two
moderate misses more readily than one large one. To choose the line with the greatest likelihood
is the principle of **maximum likelihood**.

@aside Check yourself
Line C leaves the residuals $10, 10, -10$. What is its likelihood, and where does it rank?

@details Answer
Each of those residuals comes up 4 ways in 16, so the likelihood is $4 \cdot 4 \cdot 4 = 64$ in
4096. That is between A's 96 and B's 36.
@end
@end

Notice that the squared loss agrees. It is 200 for A, 300 for C and 400 for B. To see why, we need
more coins.

## From coins to the bell

With ever more coins, each worth ever less, the table of chances approaches a smooth bell, the
**Gaussian** or *normal* density:

$$ g(\varepsilon) = \frac{1}{\sigma \sqrt{2\pi}}
   \, \exp\Bigl( -\frac{\varepsilon^2}{2\sigma^2} \Bigr). $$

Here $\exp(t)$ is $e^t$, and $\sigma$ ("sigma") sets the bell's width. The factor in front makes
the area under it 1. It is a **probability density**: the chance that the noise falls in a
narrow interval near $\varepsilon$ is $g(\varepsilon)$ times the interval's width. That width is
the same for every line, so we can compare densities just as we compared chances.

*First, multiply.* As with the coins, the likelihood $\ell$ has a factor for each residual:

$$ \ell = g(r^{(1)}) \cdot g(r^{(2)}) \cdots g(r^{(N)}). $$

*Second, take the logarithm*, which turns a product into a sum. A larger number has a larger
logarithm, so the same line still wins:

$$ \ln \ell = \sum_{n=1}^{N} \ln g(r^{(n)}). $$

*Third, work out one term.* The logarithm undoes $\exp$, and the square comes down from the
exponent. Writing $c$ for the constant $\ln(\sigma \sqrt{2\pi})$,

$$ \ln g(r) = -c - \frac{r^2}{2\sigma^2}. $$

*Last, add up* the $N$ terms, and change the sign so that lower is better:

$$ -\ln \ell = N c
   + \frac{1}{2\sigma^2} \underbrace{\sum_{n=1}^{N} \big(r^{(n)}\big)^2}_{L(b,\,w)}. $$

There is our loss. Adding $Nc$ and dividing by $2\sigma^2$ treat every line alike, and cannot
change their order. **Under Gaussian noise, the line with the greatest likelihood is the line
with the least squared loss**, whatever $\sigma$ may be.

Let us check by searching the grid again, scoring by densities alone. For $\sigma$ we use the
best line's RMSE. A `Loss` has no argument for $\sigma$, so we wrap the call in a C++ *lambda*:
a function with no name, which keeps a copy of `sigma`.
*/

double gaussian(double r, double sigma) {
    const double pi = std::acos(-1.0);
    const double exponent = -r * r / (2 * sigma * sigma);
    return std::exp(exponent) / (sigma * std::sqrt(2 * pi));
}

double minus_log_likelihood(const Line& line, const Sample& train, double sigma) {
    double total = 0;
    for (const double r : residuals(train.cp_new, predict(line, train.cp))) {
        total -= std::log(gaussian(r, sigma));
    }
    return total;
}

Line likeliest_on(const Grid& grid, const Sample& train, double sigma) {
    const Loss loss = [sigma](const Line& line, const Sample& examples) {
        return minus_log_likelihood(line, examples, sigma);
    };
    return grid_search(loss, grid, train);
}

/**
@output Maximum likelihood

@details Why the RMSE is the best width
Hold the line still and vary $\sigma$. The derivative of $-\ln \ell$ is
$N/\sigma - L/\sigma^3$, which passes from negative to positive at $\sigma = \sqrt{L/N}$.
@end

Different noise gives a different loss. If the density is proportional to
$\exp(-|\varepsilon| / \sigma)$, the same four steps lead to $\sum |r|$. That density falls off
slowly, so it expects the occasional wild value. Under the Gaussian a wild value is so rare that
moving the line is the better explanation.

@aside Least squares does not make the noise Gaussian
The derivation says when squares are the natural choice, and not that our data is like that. Our
best line passes under the points at both ends and over most of those between, a sign that the
truth is no single line.
@end

# Summary

- Residuals cannot simply be summed, because their signs cancel.
- A **loss** scores a function. Ours is $L = \sum r^2$. The **RMSE** and the **MAE** give a
  typical miss in the target's own unit.
- **Grid search** finds the best line roughly, at a cost that multiplies with every parameter.
- The loss is a choice. Squares give **maximum likelihood** under Gaussian noise, and let one
  **outlier** pull hard.

What does CP {{asked.cp}} become? The best line on our grid says {{grid.prediction:.0f}}, and it
typically misses the training examples by {{grid.rmse:.0f}}.

A walker lost in fog on our map would not visit every point of a grid. She would feel which
way the ground slopes, and step downhill. Can a program do that?
[Chapter 3](@ref descent) finds out.

# Things to try

The knobs `--b` and `--w` score a line of your own. The good line has $b = {{good.b}}$ and
$w = {{good.w}}$. Which will hurt it more, lowering its bias to −190 or its weight to 2?

@run regress-loss --b -190 --w {{good.w}}

@run regress-loss --b {{good.b}} --w 2

This grid has about a million lines. How much of the RMSE will all that work remove?

@run regress-loss --grid 1001

Make the typing error enormous. Will either line still slope upwards?

@run regress-loss --outlier 10000

Now edit the page. In `gaussian`, set `exponent` to `-std::abs(r) / sigma` and run `./book`.
What shape are the bells now? Is the most likely line still the one with the least squared loss?

@exercises
*/
