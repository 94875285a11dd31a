/**
@page loss Chapter 2: A loss scores a function

[Chapter 1](@ref model) left us with endlessly many lines $\hat y = b + w x$ and no way to
choose among them but the eye. Each line misses each of our {{train.rows}} examples by a
residual $r = y - \hat y$, and a line that is better on one example is often worse on another.
**What single number says how bad a line is?**

Once we have such a number, a computer can compare any two lines, and learning becomes a search.
We shall try the obvious number, watch it fail, mend it, and then ask what we assumed by mending
it that way. The figures are set up in `drawing.hpp`, beside this file. So is `describe`, which
puts a line's parameters and scores into words.
*/

#include "drawing.hpp"

#include <boost/math/constants/constants.hpp>

using namespace regress;

/**
# Why not add up the residuals?

A good line has small residuals, so their sum ought to be small too. Perhaps the best line is
the one whose sum is nearest to zero? Here is a line that earns a perfect score.

@slider pivot
Alt: A falling line crosses the rising training points. Strokes join the points to the line,
some from above and some from below. The slider turns the line about the centre of the points.
Caption: Turn the line about the ring. However badly it fits, the solid strokes above it are
exactly as long in total as the dashed strokes below it, so the residuals sum to zero.

The ring is the centre of the data, $(\bar x, \bar y)$, where a bar means the **mean**, or
average, over the $N$ examples: $\bar x = \frac1N \sum_n x^{(n)}$. To see why it matters, add up
the residuals of any line, one term at a time:

$$
\begin{aligned}
\sum_{n=1}^{N} \big( y^{(n)} - b - w x^{(n)} \big) &= N \bar y - N b - N w \bar x \\
 &= N \big( \bar y - (b + w \bar x) \big).
\end{aligned}
$$

The last bracket is the line's miss at the centre. So the sum tests one thing only, whether the
line passes through that point. Choose any weight you like, set $b = \bar y - w \bar x$, and the
sum is zero.
*/

Line through_the_centre(const Sample& train, double w) {
    return {mean(train.cp_new) - w * mean(train.cp), w};
}

double residual_sum(const Sample& train, const Line& line) {
    return sum(residuals(train.cp_new, predict(line, train.cp)));
}

void add_up_the_residuals(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Line falling = through_the_centre(train, -2);
    chapter.section("A falling line through the centre");
    chapter.say("{}", describe(chapter, "falling", falling));
    chapter.say("Yet its residuals sum to {}.",
                readable_error(chapter.value("falling.sum", residual_sum(train, falling)),
                               train.cp_new));
    chapter.draw("cancel", residuals_figure(train, falling));
    chapter.slider("pivot", "Weight w", evenly_spaced(-2, 4, 13), -2, [&](double w) {
        const Line line = through_the_centre(train, w);
        return Frame{residuals_figure(train, line),
                     fmt::format("b = {}, w = {:g}: the residuals sum to {}", readable(line.b),
                                 w, readable_error(residual_sum(train, line), train.cp_new)),
                     fmt::format("--b {:.12g} --w {:g}", line.b, w)};
    });
}

/**
# Square them first

The trouble is the signs. Guessing too high for one Pokémon does not make up for guessing too
low for another, yet the sum lets the two cancel. We need every miss to count against the line,
and one way is to square each residual before adding. The result is the **loss**:

$$ L(f) = \sum_{n=1}^{N} \big( y^{(n)} - f(x^{(n)}) \big)^2. $$

No term can be negative, so $L$ is zero only if every prediction is exact, and lower is better.

Look at what $L$ takes as its argument. The function $f$ takes a CP and returns a CP, but $L$
takes *a whole function* and returns its score. It is a function of a function. In C++ that is
nothing exotic: we pass in something that can be called.
*/

template <class Function>
double loss(const Sample& train, const Function& f) {
    double total = 0;
    for (std::size_t n = 0; n < train.size(); ++n) {
        const double r = train.cp_new[n] - f(train.cp[n]);
        total += r * r;
    }
    return total;
}

/**
Nothing in there knows about lines, so the same loss will score the curves of later chapters.
When $f$ is a line, though, two numbers say which one, and we can write the loss as an ordinary
function of those:

$$ L(b, w) = \sum_{n=1}^{N} \big( y^{(n)} - b - w x^{(n)} \big)^2. $$

The roles have swapped. When we predict, $b$ and $w$ are fixed and $x$ varies. When we learn,
the examples are fixed, and $b$ and $w$ are the variables. Let us score three lines, and check
our loop against the library's `squared_loss`.
*/

std::vector<NamedLine> three_lines() {
    return {{{-180, -2}, {"bad", Ink::vermilion, Marker::square}},
            {{-120, 1}, Style{"low", Ink::black, Marker::triangle}.dashed()},
            {{-160, 2.5}, {"good", Ink::green, Marker::diamond}}};
}

void score_three_lines(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    chapter.section("Three lines and their scores");
    double gap = 0;
    std::vector<NamedLine> lines = three_lines();
    char letter = 'A';
    for (auto& [line, style] : lines) {
        const std::string scores = describe(chapter, style.label, line);
        if (chapter.knobs.given("train")) { // On your data, "good" may be the worst of them.
            style.label = std::string(1, letter++);
        }
        chapter.say("{:5} {}", style.label, scores);
        const double library = squared_loss(train.cp_new, predict(line, train.cp));
        gap = std::max(gap, std::abs(loss(train, line) - library));
    }
    chapter.say("Longhand and library differ by at most {:.6f}.",
                chapter.value("longhand.gap", gap));
    chapter.draw("lines", lines_figure(train, lines));
    chapter.draw("map", map_figure(train, map_window(train), lines));
}

/**
@figure lines
Alt: Three lines over the training points. The bad one falls far below zero, the low one rises
too slowly, and the good one runs through the points.
Caption: Three lines to score. The bad one, with $b = {{bad.b}}$ and $w = {{bad.w}}$, predicts a
negative CP for every Pokémon.

@output Three lines and their scores

The loss ranks them as your eye does. And it is not fooled by the line through the centre whose
residuals cancelled: that one scores {{falling.loss:.0f}}, far worse than the good one. The last
two numbers in each row above are our next subject.

# A score that you can read

Is a loss of {{good.loss:.0f}} good? It is hard to say. Its unit is CP *squared*, and it
would double if we merely listed every example twice. Dividing by $N$ cures the second fault,
and a square root cures the first. That gives the **root mean squared error**. Or we could have
removed the signs by taking absolute values, which gives the **mean absolute error**:

$$ \mathrm{RMSE} = \sqrt{\frac{L}{N}}, \qquad
   \mathrm{MAE} = \frac1N \sum_{n=1}^{N} \big| r^{(n)} \big|. $$

Both are in CP, and both can be read as "a typical miss": {{good.rmse:.0f}} or {{good.mae:.0f}}
for the good line. They agree when all the misses are the same size, and otherwise the RMSE is
the larger, since squaring gives big misses more say. Four misses of 10 have an MAE and an RMSE
of 10. Three exact hits and one miss of 40 have the same MAE, but an RMSE of
$\sqrt{40^2/4} = 20$.

The RMSE rises whenever $L$ does, so the two always prefer the same line. In this book we
minimise $L$, whose algebra is simpler, and report the RMSE. For now we measure it on the
training data; [chapter 4](@ref overfitting) asks how far that can be trusted.

# A map of all lines

Since $L$ depends on just two numbers, we can draw it. Put $b$ across and $w$ up, and colour
each place by its loss, as an atlas colours land by its height.

@figure map
Alt: A coloured map with the bias from −200 to −100 across and the weight from −5 to 5 up. A
pale, nearly level valley crosses its upper part. The good line's marker is in the valley, the
low line's is on its side, and the bad line's is far below.
Caption: The loss of each line in a window of parameters; pale is low. The three markers are the
three lines of the last figure, in the same colours. Each labelled step of the colour bar
multiplies the loss by ten.

Take a moment over this picture, because the next chapter lives in it. There are no Pokémon on
it. **Each point of the map is a whole line.** The square at $({{bad.b}}, {{bad.w}})$ *is* the
bad line, and its colour sums up all of that line's misses. Moving right lifts a line, and
moving up makes it rise more steeply. The thin curves are **contours**, which join places of
equal loss.

The low ground is a long, narrow valley. It is narrow because the weight is multiplied by the
input: adding 1 to $w$ raises an average prediction by $\bar x = {{mean.cp:.0f}}$, while adding
1 to $b$ raises it by 1. And it tilts a little, because a line that starts higher can partly
make up for it by climbing more slowly.

# Find the lowest point

The best line is the lowest point of the map. We mark its parameters with stars, and write

$$ (b^*, w^*) = \operatorname*{arg\,min}_{b,\,w} L(b, w). $$

Where "min" would mean the lowest value of $L$, **arg min** means the *arguments* at which that
value is reached: the place, and not the height. Choosing the parameters that make $L$ least is
called **least squares**. The plainest way to do it is **exhaustive
search**. Lay a grid over the window, with $k$ values of each parameter, score the line at every
crossing, and keep the best.
*/

template <class Score>
Line arg_min(const Window& window, std::size_t k, const Score& score) {
    Line best{window.b.from, window.w.from};
    double lowest = score(best);
    for (const double b : evenly_spaced(window.b.from, window.b.to, k)) {
        for (const double w : evenly_spaced(window.w.from, window.w.to, k)) {
            if (const double candidate = score(Line{b, w}); candidate < lowest) {
                best = {b, w};
                lowest = candidate;
            }
        }
    }
    return best;
}

Line best_on_grid(const Sample& train, std::size_t k) {
    return arg_min(map_window(train), k, [&](const Line& line) { return loss(train, line); });
}

constexpr std::size_t fine_grid = 101;

void search_the_map(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    chapter.section("Exhaustive search");
    chapter.value("mean.cp", mean(train.cp));
    chapter.say("Best of {} lines: {}", chapter.value("grid.lines", fine_grid * fine_grid),
                describe(chapter, "grid", best_on_grid(train, fine_grid)));
    chapter.say("The true minimum:    {}", describe(chapter, "exact", exact_line(train)));
    const Vector sizes = vector_of({3, 4, 5, 6, 7, 8, 9, 11, 14, 17});
    chapter.slider("grid", "Values of each parameter, k", sizes, 5, [&](double size) {
        const auto k = static_cast<std::size_t>(size);
        const Line best = best_on_grid(train, k);
        return Frame{grid_figure(train, k, best),
                     fmt::format("k = {}: the best of {} lines has L = {}", k, k * k,
                                 readable(loss(train, best), 0)),
                     fmt::format("--grid {}", k)};
    });
}

/**
@slider grid
Alt: The loss map under a grid of dots that the slider makes finer. A large disc marks the best
dot and a cross marks the true minimum.
Caption: Each dot is a line that the search tries. A finer grid tends to find a lower loss, but
not at every step, since it needs luck to put a dot on the valley floor. The winner can lie far
along the valley from the true minimum.

The cross comes from `exact_line`, which we borrow here to check the search's work;
[chapter 3](@ref descent) shows how the exact answer can be had. With $k = {{grid.k}}$ the
search comes close:

@output Exhaustive search

# Why we cannot go on like this

Exhaustive search needs no calculus and works for any score. But somebody has to supply a window
with the answer in it. (Ours is the lecture's. For data of your own, the program peeks at the
exact answer and moves the window if it must.) Worse, each further parameter wraps another loop
round the others, so a model with a bias and $p$ weights has $k^{p+1}$ crossings to try. Suppose
that we could score a billion functions a second.
*/

void count_the_cost(Chapter& chapter) {
    const auto k = static_cast<double>(chapter.value("grid.k", fine_grid));
    TextTable rows{{"parameters", "functions to score", "time"}};
    for (const int parameters : {2, 3, 6, 8, 18}) {
        const double count = std::pow(k, parameters);
        rows.push_back({std::to_string(parameters), fixed(count, 0), in_words(count / 1e9)});
        chapter.value(fmt::format("cost.{}.seconds", parameters), count / 1e9);
    }
    chapter.section("The cost of a grid, at a billion functions a second");
    chapter.table("cost", rows);
}

/**
@table cost

The last row is no fantasy: [chapter 5](@ref species) fits a model of that size, and it is a
tiny one by today's standards. A faster computer would hardly help, since one that is {{grid.k}}
times as fast buys exactly one more parameter. The search is so slow because it learns nothing
as it goes. Having found that one corner of the map is dreadful, it carefully tries the point
next door.

# The loss is a choice

Before we look for a better search, let us question what we are searching for. We chose squares,
but absolute values remove signs just as well. Does it matter? Suppose that whoever recorded our
weakest Pokémon mistyped its new CP, making an **outlier**: an example far from the pattern of
the rest. We fit one line for the least squared loss, and one for the least MAE. Our search can
find the second, given a wider window and a different score.
*/

Frame mistype(Chapter& chapter, const std::string& name, double amount) {
    const Sample& clean = chapter.data.train;
    const auto weakest = static_cast<std::size_t>(
        std::min_element(clean.cp.begin(), clean.cp.end()) - clean.cp.begin());
    Sample spoilt = clean;
    spoilt.cp_new[weakest] += amount;

    const Line squared = exact_line(spoilt);
    const auto score = [&](const Line& line) {
        return mae(spoilt.cp_new, predict(line, spoilt.cp));
    };
    Line absolute = arg_min(wide_window(clean), 2 * fine_grid - 1, score);
    if (near_the_edge(wide_window(clean), absolute)) { // With few rows, this line moves too.
        absolute = arg_min(wide_window(spoilt), 2 * fine_grid - 1, score);
    }
    return {outlier_figure(clean, spoilt, weakest, squared, absolute),
            fmt::format("{:g} CP too high: w = {} by squares, {} by absolute values",
                        chapter.value(name + ".amount", amount),
                        readable(chapter.value(name + ".squared.w", squared.w), 2),
                        readable(chapter.value(name + ".absolute.w", absolute.w), 2)),
            fmt::format("--outlier {:g}", amount)};
}

void try_an_outlier(Chapter& chapter) {
    chapter.section("One mistyped target");
    chapter.say("{}", mistype(chapter, "clean", 0).numbers);
    const Frame spoilt = mistype(chapter, "spoilt", largest_shown_outlier);
    chapter.say("{}", spoilt.numbers);
    chapter.draw("outlier", spoilt.figure);
    chapter.slider("outlier", "Size of the mistake",
                   evenly_spaced(0, largest_shown_outlier, 16), largest_shown_outlier,
                   [&](double amount) {
                       return mistype(chapter, fmt::format("frame{:g}", amount), amount);
                   });
}

/**
@slider outlier
Alt: The training points with the leftmost one ringed, and two fitted lines. As the slider lifts
that point, the solid line tilts towards it and the dashed line stays still.
Caption: One bad number drags the squared loss's line (solid) away from the other examples. The
line with the least absolute error (dashed) does not move.

A mistake of {{spoilt.amount}} CP takes the squared loss's weight from {{clean.squared.w:.2f}}
to {{spoilt.squared.w:.2f}}, while the other stays at {{spoilt.absolute.w:.2f}}. Derivatives
explain it. The slope of $r^2$ is $2r$, so the reward for moving the line a little towards a
point grows with the point's distance: an example ten times as far away pulls ten times as hard.
The slope of $|r|$ is $+1$ or $-1$. Every example pulls equally hard, and all that matters is
which side of the line it is on. The mistyped point was above the dashed line already, so
lifting it changes nothing.

Notice that the two lines differ even with the slider at zero. There is no best line until you
have said what "best" means. If your targets hold typing errors, absolute values protect you. If
one large miss really is worse than several small ones, squares say so.

# Where squares come from

Squares are convenient, since $r^2$ has a derivative everywhere and $|r|$ has a corner. There is
also a deeper reason for them. Imagine that the world makes each target by taking a true line
and adding a random amount $\varepsilon$ ("epsilon"), called **noise**, which stands for
everything that we did not measure:

$$ y^{(n)} = b + w x^{(n)} + \varepsilon^{(n)}. $$

@figure noise
Alt: The best line through the training points, with three equal bell-shaped curves standing
sideways on it, each with its peak at the height of the line.
Caption: A story of how the data arose. At each input, a target is drawn from a bell centred on
the line. Where the bell bulges, targets are common; far above or below, they are rare.

The bell is a **probability density**, $g$: the chance that the noise falls in a narrow interval
near $\varepsilon$ is $g(\varepsilon)$ times the interval's width. Many small, unrelated effects
added together tend to give one particular bell, the **Gaussian** or *normal* density,

$$ g(\varepsilon) = \frac{1}{\sigma \sqrt{2\pi}}
   \, \exp\Bigl( -\frac{\varepsilon^2}{2\sigma^2} \Bigr). $$

Here $\exp(t)$ is $e^t$, and $\sigma$ ("sigma") sets the bell's width. The factor in front makes
the area under the curve 1, because the noise is sure to have some value.

Now take a candidate line and ask: if this were the true line, how probable would our data be?
The noise in example $n$ would have to be exactly that line's residual, which has density
$g(r^{(n)})$. Assume that the examples are **independent**, so that one's noise says nothing
about another's. Then their chances multiply, as two coins both land heads with chance
$\frac12 \cdot \frac12$. The product is called the line's **likelihood**:

$$ \ell(b, w) = g(r^{(1)}) \cdot g(r^{(2)}) \cdots g(r^{(N)}). $$

A line under which our data would be a freak is hard to believe. So choose the line with the
largest $\ell$: this is the principle of **maximum likelihood**. Products are awkward, but the
natural logarithm turns them into sums, and since it rises whenever its argument does, it leaves
the peak where it is. It also undoes $\exp$, so one factor becomes

$$ \ln g(r) = -\ln\big(\sigma \sqrt{2\pi}\big) - \frac{r^2}{2\sigma^2}. $$

Add up all $N$ of them, and change the sign so that lower is better:

$$ -\ln \ell(b, w) = N \ln\big(\sigma \sqrt{2\pi}\big)
   + \frac{1}{2\sigma^2} \underbrace{\sum_{n=1}^{N} \big(r^{(n)}\big)^2}_{L(b,\,w)}. $$

There is our loss. The first term is the same for every line, and $1 / (2\sigma^2)$ is a
positive constant, so neither affects which line wins. **Under Gaussian noise, the line with the
greatest likelihood is the line with the least squared loss**, whatever $\sigma$ may be.

The same formula tells us the most likely $\sigma$. With the line held still, its derivative
with respect to $\sigma$ is $N/\sigma - L/\sigma^3$, which passes from negative to positive at
$\sigma = \sqrt{L/N}$. So the RMSE is the width of the bell that fits best. Let us check the
argument by searching the grid again, with a score made only of densities. (Exercise 2.4 shows
where such code breaks.)
*/

double gaussian(double r, double sigma) {
    return std::exp(-r * r / (2 * sigma * sigma)) /
           (sigma * boost::math::double_constants::root_two_pi);
}

double minus_log_likelihood(const Sample& train, const Line& line, double sigma) {
    double total = 0;
    for (const double r : residuals(train.cp_new, predict(line, train.cp))) {
        total -= std::log(gaussian(r, sigma));
    }
    return total;
}

void maximise_the_likelihood(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Line best = best_on_grid(train, fine_grid);
    const double miss = rmse(train.cp_new, predict(best, train.cp));
    const double sigma = miss > 0 ? miss : 1e-6; // Even a perfect fit's bell needs a width.
    const Line likeliest = arg_min(map_window(train), fine_grid, [&](const Line& line) {
        return minus_log_likelihood(train, line, sigma);
    });
    chapter.section("Maximum likelihood");
    chapter.say("Least loss:  {}", describe(chapter, "grid", best));
    chapter.say("Most likely: {}", describe(chapter, "likeliest", likeliest));
    chapter.value("likeliest.score", minus_log_likelihood(train, likeliest, sigma));
    chapter.draw("noise", noise_figure(train, best, sigma, gaussian));
}

/**
@output Maximum likelihood

Tell a different story and you get a different loss. If the density is proportional to
$\exp(-|\varepsilon| / \sigma)$, the same steps lead to $\sum |r|$. That density falls off far
more slowly than the bell, so it expects the occasional wild value. The Gaussian finds a wild
value so incredible that it would rather move the line.

@aside Is the story true?
Not here. Our residuals are not patternless: the best line passes under the points at both ends
and over most of those between, a sign that the truth is no single line. You need not believe in
Gaussian noise to use squares. The derivation tells you when they are the natural choice, and
what to suspect when they let you down.
@end

# The program

The knobs `--b` and `--w` score a line of your own, `--grid` runs the search, and `--outlier`
makes the typing error.
*/

void play(Chapter& chapter) {
    add_up_the_residuals(chapter);
    score_three_lines(chapter);
    search_the_map(chapter);
    count_the_cost(chapter);
    try_an_outlier(chapter);
    maximise_the_likelihood(chapter);
}

void score_your_line(Chapter& chapter, const Line& line) {
    const Sample& train = chapter.data.train;
    chapter.say("{}", describe(chapter, "line", line));
    chapter.say(
        "The residuals sum to {}.",
        readable_error(chapter.value("line.sum", residual_sum(train, line)), train.cp_new));
    chapter.draw("line", residuals_figure(train, line));
    chapter.draw("point", map_figure(train, window_with(map_window(train), line),
                                     {{line, {"your line", Ink::vermilion}}}));
}

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    if (knobs.given("b") || knobs.given("w")) {
        score_your_line(chapter, {knobs.number("b"), knobs.number("w")});
    }
    if (knobs.given("grid")) {
        const std::size_t k = knobs.whole("grid");
        const Line best = best_on_grid(chapter.data.train, k);
        chapter.say("Best of {} lines: {}", chapter.value("grid.lines", k * k),
                    describe(chapter, "grid", best));
        chapter.draw("grid", grid_figure(chapter.data.train, k, best));
    }
    if (knobs.given("outlier")) {
        const Frame spoilt = mistype(chapter, "spoilt", knobs.number("outlier"));
        chapter.say("{}", spoilt.numbers);
        chapter.draw("outlier", spoilt.figure);
    }
}

int main(int argc, char** argv) {
    constexpr std::size_t most_rows = 1000; // A search visits every row for every line.
    return run_chapter(
        argc, argv,
        {"loss",
         "Chapter 2: score a line by its squared residuals, and search for the best.",
         Columns::pairs,
         {number_option("b", "the bias of a line to score", "-180", -1e9, 1e9),
          number_option("w", "the weight of a line to score", "-2", -1e9, 1e9),
          whole_option("grid", "search this many values of each parameter", "", 2, 1001),
          number_option("outlier", "add this to the weakest example's target", "", 0, 1e6)},
         play,
         experiment,
         most_rows});
}

/**
# Summary

- Residuals cannot simply be summed, because their signs cancel.
- A **loss** is a function that scores a function. Ours is $L = \sum r^2$. The **RMSE** and the
  **MAE** give a typical miss in the target's own unit.
- On a map of $L(b, w)$ each point is a line, and the best line is the **arg min**.
- **Exhaustive search** finds it roughly, at a cost that multiplies with every parameter.
- The loss is a choice. Squares give **maximum likelihood** under Gaussian noise, and let one
  **outlier** pull hard.

A walker lost in fog on our map would not visit every crossing of a grid. She would feel which
way the ground slopes, and step downhill. Can a program do that?
[Chapter 3](@ref descent) finds out.

# Things to try

The good line has $b = {{good.b}}$ and $w = {{good.w}}$. Which will hurt it more, taking 30 from
its bias or taking a mere 0.5 from its weight?

@run regress-loss --b -190 --w 2.5

@run regress-loss --b -160 --w 2

This grid has about a hundred times as many lines as the one in the text. How much of the RMSE
will all that work remove?

@run regress-loss --grid 1001

Make the typing error enormous. Will either loss still believe that stronger Pokémon evolve into
stronger ones?

@run regress-loss --outlier 10000

@exercises
*/
