/**
@page bias_variance Chapter 8: Bias and variance

After [chapter 7](@ref scaling) we can find the bottom of the loss quickly. Yet the function that
we find there still misses new Pokémon, and no better descent will help. **Where does that error
come from?** It has three sources, and each has a different cure.

@real
This page checks the game's rules on the real table, and uses it once more near the end. Its other
experiments run on simulated Pokémon.
@end
@simulated
This page uses a **simulated** table, whose seed was chosen to show the lecture's effects;
`./book data` fetches the real one. Its experiments run on further simulated Pokémon.
@end

Here is a clue. Ten other Pokémon might just as well have crossed our path, and they would have
taught us another curve.

@slider world
Alt: Ten training points and the cubic fitted to them. At each position of the slider the points
are different, and the curve takes another shape between the cluster on the left and the lone
point on the right.
Caption: The same game, the same model and the same exact solver. Only the luck of the catch
changes. We shall call each catch a "world".
*/

#include <regress/data/simulator.hpp>
#include <regress/learning/uncertainty.hpp>
#include <regress/regress.hpp>

#include <unordered_map>

using namespace regress;

/**
# The true function

The game is a program, and players have worked out its rules. Each species has three base
strengths: attack $A$, defence $D$ and stamina $S$. Each Pokémon adds three **hidden values** of
its own, $a$, $d$ and $s$, whole numbers from 0 to 15, and has a *level*, its rank in the game,
which sets a multiplier $m$. In 2016 the rules were

$$
\begin{aligned}
P &= (A + a) \sqrt{D + d} \sqrt{S + s}, \\
\mathrm{CP} &= \lfloor P \, m^2 / 10 \rfloor, \\
\mathrm{HP} &= \lfloor (S + s) \, m \rfloor,
\end{aligned}
$$

where $\lfloor\;\rfloor$ rounds down, and neither CP nor HP may be below 10. Evolution swaps $A$,
$D$ and $S$ for those of the new form, and keeps the rest. An Eevee becomes one of three forms,
at random. Weight and height play no part at all.

@details Checking the rules against the table
The table does not record the hidden values, but we can search for them. The rules *explain* a
row if some level and hidden values give exactly its CP, its HP and its CP after evolution.
*/

std::vector<Stats> all_hidden_values() {
    std::vector<Stats> all;
    for (int a = 0; a <= largest_hidden_value; ++a) {
        for (int d = 0; d <= largest_hidden_value; ++d) {
            for (int s = 0; s <= largest_hidden_value; ++s) {
                all.push_back({a, d, s});
            }
        }
    }
    return all;
}

// Every evolution that the rules allow from this CP. Weight and height are left at 0.
Sample evolutions_from(const Species& species, double cp) {
    const std::vector<Stats> choices = all_hidden_values();
    std::vector<Evolution> found;
    for (int halves = 2; halves <= 60; ++halves) { // Levels 1 to 30, in half steps.
        const double m = level_multiplier(halves / 2.0);
        if (cp < combat_power(species.base, choices.front(), m) ||
            cp > combat_power(species.base, choices.back(), m)) {
            continue; // No hidden values reach this CP at this level.
        }
        for (const Stats& hidden : choices) {
            if (combat_power(species.base, hidden, m) != cp) {
                continue;
            }
            for (const Form& form : species.forms) {
                found.push_back({species.name, cp, hit_points(species.base, hidden, m), 0, 0,
                                 combat_power(form.base, hidden, m)});
            }
        }
    }
    return sample_of(found, "the rules");
}

bool explains(const Sample& allowed, double hp, double cp_new) {
    for (std::size_t n = 0; n < allowed.size(); ++n) {
        if (allowed.hp[n] == hp && allowed.cp_new[n] == cp_new) {
            return true;
        }
    }
    return false;
}

/**
@real
They explain {{rules.explained}} of the {{rules.rows}} real rows, to the last digit. The
exception is a Caterpie with an HP far too low for its CP, probably a typing error. Could so
wide a search explain anything? No: raise every evolved CP by a tenth, and the count drops to
{{rules.tampered}}.
@end
@simulated
Our simulated table was made by these rules, so it can be no evidence for them. After
`./book data`, this page reports how the search fares on the real one.
@end
@end

Knowing the rules, we can catch as many Pokémon as we like. Call one freshly simulated training
set a **world**. Every world has the lecture's training mix of species, so ten rows hold one Eevee
and sixty hold four. Levels (1 to 21, or 17 to 21 for an Eevee) and hidden values are drawn with
equal chances. That part is our assumption, so the numbers below describe the simulator's Pokémon.

We make {{worlds}} worlds, and one test set of {{test_rows}} rows, in the same mix, for them all.
Each world has a random generator of its own, so that its number is enough to make it again.
*/

constexpr std::size_t most_worlds = 20'000;

// No two pairs of a seed and a world get the same generator.
Generator generator_of(std::size_t seed, std::size_t world) {
    return Generator(static_cast<std::uint32_t>(seed * (most_worlds + 1) + world));
}

// Worlds count from 1. Number 0 is the test set.
Sample make_world(std::size_t seed, std::size_t world, std::size_t rows) {
    Generator generator = generator_of(seed, world);
    return simulate_world(rows, generator);
}

/**
# The best possible prediction

Take a model that sees only CP. To it, all Pokémon with CP 200 are **look-alikes**: it must give
them one answer, although their outcomes $y$ differ. Which answer is best?

@figure ideal
Alt: Simulated outcomes form two strands and a high cloud of Eevees. The ideal runs between the
strands, joins the upper one where the lower ends, and jumps up into the cloud.
Caption: Test Pokémon, and the mean outcome at each CP, marked "ideal". That mean takes a step
wherever the mix of species changes.

We need a measure of scatter. The **variance** of some numbers is the square of chapter 7's
standard deviation: their mean squared distance from their mean. The numbers 1, 2 and 6 have the
mean 3 and the variance $(4 + 1 + 9) / 3 = 14/3$.

Now measure the same numbers from somewhere else, say from 5. The mean squared distance is
$(16 + 9 + 1) / 3 = 26/3$. That is the variance plus 4, and 4 is the squared distance from the
mean to 5.

It is no coincidence. For any numbers $z$ with the mean $\bar z$, and any fixed $c$, go by way of
the mean: $z - c = (z - \bar z) + (\bar z - c)$. Square that, and average. (A long bar is the mean
of all that is under it.)

$$
\begin{aligned}
\overline{(z - c)^2} &= \overline{(z - \bar z)^2} \\
 &+ 2\,(\bar z - c)\,\overline{(z - \bar z)} \\
 &+ (\bar z - c)^2.
\end{aligned}
$$

The middle term vanishes, since $\overline{(z - \bar z)} = \bar z - \bar z = 0$. What is left is
the one piece of algebra in this chapter:

$$ \overline{(z - c)^2} = \text{variance} + (\bar z - c)^2. $$

Let the numbers be the look-alikes' outcomes $y$, and $c$ our prediction $\hat y$. Call their
mean outcome the **ideal**, $y^*$ (statisticians say the *conditional mean*), and their variance
the **noise**. Then, over the look-alikes,

$$ \overline{(y - \hat y)^2} = \text{noise} + (y^* - \hat y)^2. $$

So no prediction can beat the ideal, and even that leaves the noise. We can compute both exactly,
because the simulator has only {{outcomes}} combinations of species, level, hidden values and new
form. List them all, group the look-alikes, and average each group.

@details The code that finds the ideals
*/

// One way for an evolution to go, and the chance that a catch goes that way.
struct Possibility {
    std::size_t species; // Its place in all_species(),
    std::size_t form;    // and the place of its new form among that species' forms.
    double cp;
    double hp;
    double cp_new;
    double chance;
};

std::vector<Possibility> all_possibilities() {
    const std::vector<Stats> choices = all_hidden_values();
    std::vector<Possibility> all;
    all.reserve(400'000); // Room for them all, so that the list is never moved.
    for (std::size_t s = 0; s < all_species().size(); ++s) {
        const Species& species = all_species()[s];
        const int levels = species.highest_level - species.lowest_level + 1;
        const auto ways = static_cast<double>(choices.size() * species.forms.size());
        for (int level = species.lowest_level; level <= species.highest_level; ++level) {
            const double m = level_multiplier(level);
            for (const Stats& hidden : choices) {
                for (std::size_t f = 0; f < species.forms.size(); ++f) {
                    all.push_back({s, f, combat_power(species.base, hidden, m),
                                   hit_points(species.base, hidden, m),
                                   combat_power(species.forms[f].base, hidden, m),
                                   species.share / levels / ways});
                }
            }
        }
    }
    return all;
}

// What a model is told. Each includes the ones before it.
enum class Sees { cp, species, hp, form };

// All that is seen, side by side in the digits of one number. Look-alikes have the same.
// HP 57, species 3 and CP 412 make 5'730'412.
std::size_t look_of(const Possibility& p, Sees sees) {
    auto look = static_cast<std::size_t>(p.cp);
    if (sees >= Sees::species) {
        look += 10'000 * p.species;
    }
    if (sees >= Sees::hp) {
        look += 100'000 * static_cast<std::size_t>(p.hp);
    }
    if (sees >= Sees::form) {
        look += 100'000'000 * p.form;
    }
    return look;
}

// A number for each look. It is a quicker std::map: `ideals[look]` starts at 0 for a new look.
using Ideals = std::unordered_map<std::size_t, double>;

Ideals find_ideals(const std::vector<Possibility>& all, Sees sees) {
    std::unordered_map<std::size_t, double> chances;
    Ideals ideals;
    for (const Possibility& p : all) {
        const std::size_t look = look_of(p, sees);
        chances[look] += p.chance;
        ideals[look] += p.chance * p.cp_new;
    }
    for (const auto& [look, chance] : chances) {
        ideals[look] /= chance;
    }
    return ideals;
}

// The ideal of each simulated row.
Vector ideals_of(const Sample& rows, const std::vector<Possibility>& all, Sees sees) {
    const Ideals ideals = find_ideals(all, sees);
    Vector result(rows.size());
    for (std::size_t s = 0; s < all_species().size(); ++s) {
        for (const std::size_t n : rows_of(rows, all_species()[s].name)) {
            const Possibility seen{s, 0, rows.cp[n], rows.hp[n], 0, 0}; // The rest is unknown.
            result[n] = ideals.at(look_of(seen, sees));
        }
    }
    return result;
}

// The mean of (outcome - ideal)² over everyone, as the part that each species adds to it.
Vector noise_by_species(const std::vector<Possibility>& all, Sees sees) {
    const Ideals ideals = find_ideals(all, sees);
    Vector noise(all_species().size(), 0.0);
    for (const Possibility& p : all) {
        const double miss = p.cp_new - ideals.at(look_of(p, sees));
        noise[p.species] += p.chance * miss * miss;
    }
    return noise;
}

/**
@end

# A fan of curves

That leaves $(y^* - \hat y)^2$, which depends on the world that we trained in. So let us fit the
same model in every world, and lay the curves on top of each other.
*/

Features features_of(const Sample& rows, const Design& design) {
    return design(rows, levels_of(rows.species));
}

std::vector<Fit> fit_in_each(const std::vector<Sample>& worlds, const Design& design,
                             double lambda) {
    std::vector<Fit> fits(worlds.size());
    for (std::size_t k = 0; k < worlds.size(); ++k) {
        fits[k] = least_squares(features_of(worlds[k], design), worlds[k].cp_new, lambda);
    }
    return fits;
}

/**
@slider degree
Alt: Twenty faint fitted curves, their dashed mean and the ideal. At low degrees the curves
form a narrow bundle that cannot follow the ideal. At high degrees they fly all over the
picture.
Caption: Polynomials fitted to ten rows. The mean and the numbers are over {{slider.worlds}}
worlds, of which twenty are drawn. Lines agree with each other and are all wrong in the same
way. High degrees do not even agree.

There are two ways to miss, then. Fix one test Pokémon, whose ideal is 390, and say that three
worlds predict 340, 370 and 400 for it. Their mean, 370, is 20 too low. And they scatter about
that mean, with the variance $(900 + 0 + 900) / 3 = 600$. By our piece of algebra, their mean
squared distance from the ideal is $600 + 20^2 = 1000$.

In symbols, call the mean of the worlds' predictions $\mu$ ("mu"). The dashed curve of all these
means is the **mean fit**. With the bars now averaging over worlds,

$$
\begin{aligned}
\overline{(\hat y - y^*)^2} &= \overline{(\hat y - \mu)^2} \\ &+ (\mu - y^*)^2.
\end{aligned}
$$

The first term is the model's **variance**, the width of the fan. The gap $\mu - y^*$ is its
**bias**, the miss that remains when the luck of the catch is averaged away. (It has nothing to
do with the parameter $b$.) Put the two steps together, and average over the test Pokémon:

$$
\boxed{\begin{gathered} \text{mean squared test error} \\
 = \text{noise} + \text{bias}^2 + \text{variance}. \end{gathered}}
$$

This is the **bias-variance decomposition**. It is squared errors that add, so this chapter
measures in CP², and takes the root when it wants an RMSE.

# Does it add up?

The code follows the formulas, with `mean_square` for the mean of a vector's squares. It also
measures each world's test error directly, without the ideal or $\mu$, as a check. Because a
prediction is linear in the parameters, $\mu$ is the prediction of the mean parameters.
*/

Vector mean_parameters(const std::vector<Fit>& fits) {
    Vector theta(fits.front().theta.size(), 0.0);
    for (const Fit& fit : fits) {
        theta += fit.theta / static_cast<double>(fits.size());
    }
    return theta;
}

struct Parts {
    double noise;
    double bias2;
    double variance;
    Vector errors; // Each world's mean squared error on the test set.
};

// The test set has these features, the outcomes `y` and these ideals.
Parts decompose(const std::vector<Fit>& fits, const Features& test, const Vector& y,
                const Vector& ideal) {
    const Vector mu = predict(test, mean_parameters(fits));
    Vector scatter(fits.size());
    Vector errors(fits.size());
    for (std::size_t k = 0; k < fits.size(); ++k) {
        const Vector y_hat = predict(test, fits[k].theta);
        scatter[k] = mean_square(y_hat - mu);
        errors[k] = mean_square(y - y_hat);
    }
    return {mean_square(y - ideal), mean_square(mu - ideal), mean(scatter), errors};
}

/**
The noise is {{degree0.noise:.0f}} at every degree. "Sum" adds it to the bias² and the variance.

@table degrees

@details Why the last two columns differ a little
The formula averages over *all* the look-alikes, but a test set holds only some of them. On those,
the middle term of our algebra does not quite vanish. It leaves the **cross term**, the mean of
$2\,(y - y^*)(y^* - \mu)$ over the test rows, which is {{degree1.cross:.0f}} for degree 1. With it
the sum is exact, and it shrinks as the test set grows.
@end

@figure degrees
Alt: Noise, squared bias, variance and test error against degree, on a logarithmic axis. Noise
is level. Bias falls to degree 2, and variance soars after it. The test error is lowest at
degree 2.
Caption: Polynomials on ten rows. On the left most of the error is bias, and on the right nearly
all of it is variance.

Here is [chapter 4](@ref overfitting) again, with its causes laid bare. *Underfitting is bias,
and overfitting is variance.* More parameters let the mean fit bend towards the ideal, and also
let each single fit bend towards its own accidents. This is the **bias-variance trade-off**.
Over all worlds the best degree for ten rows is 2, where chapter 4's test set chose 3. But degree
5's failure there was typical: in {{quintic.twice:.0f}}% of worlds it has at least twice the test
RMSE of degree 3.

# Wild worlds

The variance of degree 5 looks like a misprint. To see what is behind it, line the worlds up by
their test RMSE and take the middle one, the **median**.

@table tails

For degree 5 the median world is bad, but nowhere near as bad as all worlds together. Here is the
worst.

@figure wildest
Alt: Eight of ten training points crowd together. The fitted curve wiggles through them, plunges
out of the picture, and shoots up almost vertically through the last point.
Caption: World {{wildest.world}}. Its one Eevee is a weak one, with CP {{wildest.last_cp}}, and
beyond that nothing holds the curve. The stronger Eevees of the test set get absurd predictions.

This one world makes {{degree5.worst_percent:.0f}}% of the error of all {{worlds}}. Numbers
whose mean is ruled by rare huge values are said to have a **heavy tail**. Another seed meets
other such worlds, so read the high degrees' figures only as "enormous". That goes for their bias
too. A wild world drags $\mu$ with it, and the mean of $K$ worlds keeps about $1/K$ of the
variance (chapter 9 shows why), which we then count as bias².

A world may also be **singular**: its rows cannot settle every parameter, as when too many share
one CP. Dropping bad worlds would make a model look better than it is, so we keep every one, with
0 for each parameter that its rows leave open.

# What ridge buys

The penalty of [chapter 6](@ref regularization) makes the same trade. We fit the full model to
sixty rows, in {{fewer_worlds}} worlds. It sees species and HP as well as CP, so it has fewer
look-alikes, other ideals and less noise: {{lambda0.noise:.0f}}. (Once the species is known, weight
and height say nothing more about the outcome.)

@figure lambdas
Alt: The three parts and the test error against lambda. Variance drifts down, squared bias
climbs from almost nothing until it is the largest part, and the test error has a shallow
minimum.
Caption: Ridge trades variance for bias. The plain fit, $\lambda = 0$, would be far off the top.

@table lambdas

The penalty pulls every world's weights towards the same place, zero. That makes the worlds
agree, and in the end it makes them agree on the wrong answer. A little bias is worth its price:
at $\lambda = {{ridge.lambda:.0f}}$, the best, we pay {{ridge.bias2:.0f}} in bias², and the variance
is down to {{ridge.variance:.0f}} from {{lambda0.variance:.0f}}. (The first row has wild worlds of
its own, and its bias² is mostly their doing.) The trade is only a tendency: you can find steps in
the table at which both parts rise.

# What more data buys

More training rows narrow the fan too, and need no penalty to do it.

@slider rows
Alt: The fan of degree-5 curves. As the slider adds training rows, it closes from a tangle into
a narrow bundle near the ideal.
Caption: Degree 5 on ever more rows. The fan closes last where examples are scarcest.

A plot of error against the number of training rows is called a **learning curve**. We follow
the median world, so that no wild one can spoil the picture.
*/

// One world's two errors, of which we plot the medians over all worlds.
// The test set has these features and the outcomes `y`.
Errors errors_in(const Sample& world, const Design& design, const Features& test,
                 const Vector& y) {
    const Features train = features_of(world, design);
    const Vector theta = least_squares(train, world.cp_new).theta;
    return {rmse(world.cp_new, predict(train, theta)), rmse(y, predict(test, theta))};
}

/**
@figure learning
Alt: Test and training error against the number of rows, for degrees 1 and 5. The two curves of
degree 1 soon meet, high above the noise. Those of degree 5 start far apart and meet just above
it.
Caption: Test error (solid) and training error (dashed), over {{fewer_worlds}} worlds. The
grey line is the root of the noise, the error of the ideal itself.

Read the gap between a model's two curves as a sign of variance, which more rows will cure.
Where the curves have met, what remains is bias and noise, and more rows are wasted. Degree 1 is
stuck at {{learning.degree1.rows480.test:.0f}}. Degree 5 starts far worse, overtakes it, and
reaches {{learning.degree5.rows480.test:.0f}}, near the floor of {{learning.floor:.0f}}. So
there is no best degree as such, only a best degree for so much data.

# The floor

Noise is also called **irreducible error**, because no function of the same features can get
under it. But apart from an Eevee's new form, nothing in an evolution is random. *Noise is whatever
the features hide*, and a better feature lowers the floor. Here it is, computed exactly from the
list of all outcomes. The earlier figures differ a little, because they came from our test set.

@table floor

Species removes more than half of the noise: it was the hidden factor of
[chapter 5](@ref species). A line per species, fitted to sixty rows, has an RMSE of
{{lines.rmse:.0f}} over all worlds, and what keeps it above this floor is mostly variance. Knowing
HP as well lowers the floor only a little. Of the noise that remains,
{{floor.hp.eevee_percent:.0f}}% comes from Eevees, though they are only one Pokémon in fifteen. So
every score here depends on that share, as chapter 9 will show.

@figure eevee
Alt: Eevee outcomes rise with CP in three bands, of which the upper two touch. The ideals form
one narrow band in between, well above the lowest.
Caption: The test set's Eevees. There is a band for each new form, and the upper two touch. Not
knowing which it will be, the best that we can do is to predict their mean.

A model that knew the new form could get down to an RMSE of {{floor.form.rmse:.1f}}. But the game
picks the form at the moment of evolution, after we have made our prediction. No column that we
could add to the table would remove this part of the error.

# Was our table unlucky?

In chapter 5 the full model's test RMSE was {{ours.ratio:.1f}} times that of a line per species.
Is that what one should expect? We can replay the comparison in {{fewer_worlds}} worlds, each a
table of 75 rows split into sixty and ten like ours.
*/

constexpr double lecture_lambda = 1e4;

double test_rmse(const Split& data, const Design& design, double lambda) {
    const Labels levels = levels_of(data.train.species);
    const Fit fit = least_squares(design(data.train, levels), data.train.cp_new, lambda);
    return rmse(data.test.cp_new, predict(design(data.test, levels), fit.theta));
}

struct Comparison {
    double lines;
    double full;
    double ridge;
};

Comparison compare(const Split& data) {
    return {test_rmse(data, species_lines, 0), test_rmse(data, full_model, 0),
            test_rmse(data, full_model, lecture_lambda)};
}

/**
@figure replay
Alt: A histogram of the ratio of the two models' test errors. It peaks between 1 and 2 and has a
long tail to the right, in which a dashed line marks our table.
Caption: Each bar spans a doubling, and the end bars include everything beyond them. To the left
of 1, the full model won.

The full model loses in {{replay.worse:.0f}}% of worlds, so the lesson was sound. In
{{replay.twice:.0f}}% it is at least twice as bad, and in {{replay.rescued:.0f}}% it is that bad
and ridge, with $\lambda = {{replay.lambda}}$, halves its error. But only {{replay.as_ours:.0f}}%
show a defeat as heavy as ours. One table is one draw from this picture.

# Summary

- The best possible prediction is the **ideal**, the mean outcome given the model's features.
- Mean squared test error is **noise** + **bias**² + **variance**: the scatter of outcomes about
  the ideal, the miss of the mean fit, and the scatter of the fits about their mean.
- A richer model or a smaller $\lambda$ usually trades bias for variance. More rows cut the
  variance. Only better features cut the noise.
- A flexible model's error has a **heavy tail**. Look at the median as well as the mean.

What does CP {{asked.cp}} become? For once we can ask the rules. A Pidgey becomes anything from
{{answer.Pidgey.low}} to {{answer.Pidgey.high}}, and an Eevee anything from {{answer.Eevee.low}} to
{{answer.Eevee.high}}. That spread is noise: no model that sees only species and CP can remove it.
No Weedle or Caterpie reaches CP {{asked.cp}}, even at level 30.

All this took thousands of worlds and the true function. Outside a game we have neither: there
is one table, and the formula is what we are looking for. **How can we estimate a model's error
honestly from one table?** That is the question of [chapter 9](@ref validation).

# Things to try

The knobs choose a model and its worlds. Degree 3 lost to degree 2 on ten rows. Which part of its
error will sixty rows shrink, and which cannot move?

@run regress-bias-variance --degree 3 --rows 60

With another seed, which figure for degree 5 will move less: the RMSE of all worlds, or that of
the median world?

@run regress-bias-variance --degree 5 --seed 2

On a test set twenty times as large, will the sum come nearer to the test error?

@run regress-bias-variance --degree 1 --test-rows 30000 --worlds 200

Ten rows hold one Eevee, and a line needs two. How many worlds will be singular?

@run regress-bias-variance --model lines --rows 10

Now edit the page. In `decompose`, measure `scatter` from `ideal` instead of `mu`, a common
mistake, and run `./book`. Which part does "sum" now count twice?

@exercises
*/
