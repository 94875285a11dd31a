/**
@page bias_variance Chapter 8: Bias and variance

After [chapter 7](@ref scaling) we can find the bottom of the loss quickly. Yet the function that
we find there still misses new Pokémon, and no better descent will help. **Where does that error
come from?** It has three sources, and each has a different cure.

@real
This page uses the real table only under "Going further". Its other experiments run on simulated
Pokémon.
@end
@simulated
This page uses a **simulated** table, whose seed was chosen to show the lecture's effects;
`./book data` fetches the real one. Its experiments run on further simulated Pokémon.
@end

Here is a clue. Ten other Pokémon might just as well have crossed our path, and they would have
taught us another curve.

@slider world
Paper: 1 2 4 6
Alt: Ten training points and the cubic fitted to them. At each position of the slider the points
are different, and the curve takes another shape between the cluster on the left and the lone
point on the right.
Caption: The same game, the same model and the same exact solver. Only the luck of the catch
changes. We shall call each catch a "world".
*/

#include <regress/data/simulator.hpp>
#include <regress/learning/uncertainty.hpp>
#include <regress/regress.hpp>

#include <map>
#include <tuple>

using namespace regress;

/**
# The true function

To study luck, we need to replay it many times, and for once we can. The game is a program, and
players have worked out its rules. Each species has three base strengths: attack $A$, defence $D$
and stamina $S$. Each Pokémon adds three **hidden values** of its own, $v_A$, $v_D$ and $v_S$, whole
numbers from 0 to 15, and has a *level*, its rank in the game, which sets a multiplier $m$. In 2016
the rules were

$$
\begin{aligned}
P &= (A + v_A) \sqrt{D + v_D} \sqrt{S + v_S}, \\
\mathrm{CP} &= \lfloor P \, m^2 / 10 \rfloor, \\
\mathrm{HP} &= \lfloor (S + v_S) \, m \rfloor,
\end{aligned}
$$

where $\lfloor\;\rfloor$ rounds down, and neither CP nor HP may be below 10. Evolution swaps $A$,
$D$ and $S$ for those of the new form, and keeps the rest. An Eevee becomes one of three forms,
at random. Weight and height play no part at all.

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

Take a model that sees only CP. It must give one answer for all the Pokémon with CP 200, although
their outcomes $y$ differ: some are Pidgeys and some Weedles, and each has its own hidden values.
Which answer is best?

@figure conditional_mean
Alt: Simulated outcomes form two strands and a high cloud of Eevees. The conditional mean runs
between the strands, joins the upper one where the lower ends, and jumps up into the cloud.
Caption: Test Pokémon, and the mean outcome at each CP. That mean takes a step wherever the mix of
species changes.

The mean looks like a fair compromise. To prove it best, we need a measure of scatter. The
**variance** of some numbers is the mean of their squared deviations, and so the square of
chapter 7's standard deviation. The numbers 1, 2 and 6 have the mean 3, the deviations −2, −1 and 3,
and the variance $(4 + 1 + 9) / 3 = 14/3$.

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

Let the numbers be the outcomes $y$ of all the Pokémon with one CP, and let $c$ be our prediction
$\hat y$ for them. Their mean outcome is the **conditional mean** $y^*$: the mean of $y$, on the
condition that the features have these values. Their variance is the **noise**. So, over those
Pokémon,

$$ \overline{(y - \hat y)^2} = \text{noise} + (y^* - \hat y)^2. $$

The first term is not ours to choose. The second is zero if we predict $y^*$, and positive
otherwise. **Under the squared loss, the best possible prediction is the conditional mean.** As a
function of the features it is called the *regression function*, and it is what every model in this
book is trying to be.

Even that function misses, by the noise. Averaged over all Pokémon, its error is the least that any
function of the same features can have. That is called the **Bayes error**, or the
**irreducible error**. We shall go on saying "noise" for short.

@aside Check yourself
Suppose that Pokémon of CP 200 become 220 or 380, equally often. What is the best prediction, and
its mean squared error? What if we predict 380, which is at least exactly right half of the time?

@details Answer
The conditional mean is 300, although no Pokémon ever becomes that. It always misses by 80, so the
noise is $80^2 = 6400$. Predicting 380 adds $(380 - 300)^2$, which doubles the error.
@end
@end

With real data nobody knows $y^*$. But our simulator has only {{outcomes}} combinations of species,
level, hidden values and new form, so we can
[list them all](@ref bias_variance#computing-the-conditional-mean), and average those that share a CP.

# A fan of curves

That leaves $(y^* - \hat y)^2$, which depends on the world that we trained in. So let us fit the
same model in every world, and lay the curves on top of each other. Each world now has sixty rows,
as our table's training set does.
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
Paper: 1 2 4 5
Alt: Twenty faint fitted curves, their dashed mean and the conditional mean. The lines form a narrow
bundle that cannot follow the conditional mean. At high degrees the curves follow it more closely,
but fan out on the right.
Caption: Polynomials fitted to sixty rows. The mean and the numbers are over {{worlds}} worlds, of
which twenty are drawn. Lines agree with each other and are all wrong in the same way. High degrees
are nearer on average, but they disagree.

There are two ways to miss, then. Fix one test Pokémon, whose conditional mean is 390, and say that
three worlds predict 340, 370 and 400 for it. Their mean, 370, is 20 too low. And they scatter about
that mean, with the variance $(900 + 0 + 900) / 3 = 600$. By our piece of algebra, their mean
squared distance from 390 is $600 + 20^2 = 1000$.

In symbols, call the mean of the worlds' predictions $\mu$ ("mu"). This **mean prediction** is the
dashed curve. With the bars now averaging over worlds,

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

@aside The same in other books
They write $\mathrm{E}$, for *expected value*, where we draw a bar, and $f(x)$ for the regression
function $\mathrm{E}[y \mid x]$. With $\hat f$ for the fitted function and $\sigma^2$ for the noise,
the decomposition at one input $x$ reads

$$
\begin{aligned}
&\mathrm{E}\big[(y - \hat f(x))^2\big] \\
&\quad = \sigma^2 + \big(\mathrm{E}[\hat f(x)] - f(x)\big)^2 \\
&\qquad + \operatorname{Var}\big(\hat f(x)\big).
\end{aligned}
$$
@end

@aside Check yourself
A Pokémon's conditional mean is 500. Model A predicts 450 in every world. Model B predicts 440 in
half of the worlds and 560 in the others. What are their bias² and variance, and which is better?

@details Answer
A has a bias² of $50^2 = 2500$ and no variance. B has no bias, and a variance of $60^2 = 3600$. So
A is better. Being right on average is small comfort, since we live in only one world.
@end
@end

# Does it add up?

The code follows the formulas, with `mean_square` for the mean of a vector's squares. It also
measures each world's test error directly, without $y^*$ or $\mu$, as a check. Because a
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

// The test set has these features, the outcomes `y` and the conditional means `y_star`.
Parts decompose(const std::vector<Fit>& fits, const Features& test, const Vector& y,
                const Vector& y_star) {
    const Vector mu = predict(test, mean_parameters(fits));
    Vector scatter(fits.size());
    Vector errors(fits.size());
    for (std::size_t k = 0; k < fits.size(); ++k) {
        const Vector y_hat = predict(test, fits[k].theta);
        scatter[k] = mean_square(y_hat - mu);
        errors[k] = mean_square(y - y_hat);
    }
    return {mean_square(y - y_star), mean_square(mu - y_star), mean(scatter), errors};
}

/**
The noise is {{degree1.noise:.0f}} at every degree. "Sum" adds it to the bias² and the variance, and
comes within a few percent of the error that we measured.

@table degrees

@details Why the last two columns differ a little
The formula averages over *all* the Pokémon with a given CP, but a test set holds only some of them.
On those, the middle term of our algebra does not quite vanish. It leaves the **cross term**, the
mean of $2\,(y - y^*)(y^* - \mu)$ over the test rows, which is {{degree1.cross:.0f}} for degree 1.
With it the sum is exact, and it shrinks as the test set grows.
@end

# The trade-off

Read down the table. Each degree has less bias than the one before, and more variance.

@figure degrees
Alt: Noise, squared bias, variance and test error against degree. Noise is
level. Bias falls, variance rises, and the test error is lowest at degree 2.
Caption: Polynomials on sixty rows. Apart from the noise, the error is mostly bias on the left and mostly
variance on the right. It is least in between.

Here is [chapter 4](@ref overfitting) again, with its causes laid bare. *Underfitting is bias, and
overfitting is variance.* More parameters let the mean prediction bend towards the conditional mean,
and also let each single fit bend towards its own accidents. This is the
**bias-variance trade-off**. Going from degree 1 to 2 removes much bias for little variance. After
that there is little bias left to remove, and each degree costs more than it gains.

## What ridge buys

The penalty of [chapter 6](@ref regularization) makes the same trade in the other direction. We fit
the full model to sixty rows, in {{fewer_worlds}} worlds. It sees species and HP as well as CP, so
it has other conditional means, and less noise about them: {{lambda0.noise:.0f}}. (Once the species
is known, weight and height say nothing more about the outcome.)

@figure lambdas
Alt: The three parts and the test error against lambda. Variance drifts down, squared bias
climbs from almost nothing until it is the largest part, and the test error has a shallow
minimum.
Caption: Ridge trades variance for bias.

@table lambdas

The penalty pulls every world's weights towards the same place, zero. That makes the worlds agree,
and in the end it makes them agree on the wrong answer. A little bias is worth its price. From
$\lambda = 1$ to the best, $\lambda = {{ridge.lambda:.0f}}$, the bias² rises only to
{{ridge.bias2:.0f}}, while the variance falls from {{lambda1e0.variance:.0f}} to
{{ridge.variance:.0f}}. With no penalty at all, the variance is
[too wild to measure](@ref bias_variance#wild-worlds).

# What more data buys

More training rows narrow the fan too, and need no penalty to do it.

@slider rows
Paper: 1 4 6 8
Alt: The fan of degree-5 curves. As the slider adds training rows, it closes from a tangle into
a narrow bundle near the conditional mean.
Caption: Degree 5 on ever more rows. The fan closes last where examples are scarcest.

A plot of error against the number of training rows is called a **learning curve**. At each size we
line the worlds up by their error and take the middle one, the **median**, so that no freak world
can spoil the picture.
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
grey line is the root of the noise, the RMSE of the conditional mean itself.

Read the gap between a model's two curves as a sign of variance, which more rows will cure.
Where the curves have met, what remains is bias and noise, and more rows are wasted. Degree 1 is
stuck at {{learning.degree1.rows480.test:.0f}}. Degree 5 starts far worse, overtakes it, and
reaches {{learning.degree5.rows480.test:.0f}}, near the floor of {{learning.floor:.0f}}. So
there is no best degree as such, only a best degree for so much data.

@aside Check yourself
Your model has a training RMSE of 90 and a test RMSE of 92, and you need 60. Should you collect more
rows?

@details Answer
No. The two errors have met, so there is little variance for more rows to remove. What is left is
bias or noise: try a richer model, or better features.
@end
@end

# The floor

A richer model cuts the bias, and more rows cut the variance. Is there no cure for the noise? It is
irreducible only for *the same features*. Apart from an Eevee's new form, nothing in an evolution is
random. *Noise is whatever the features hide*, and a better feature lowers the floor. Here is the
Bayes error for four sets of features, computed exactly from the list of all outcomes. The earlier
figures differ a little, because they came from our test set.

@table floor

Species removes more than half of the noise: it was the hidden factor of
[chapter 5](@ref species). A line per species, fitted to sixty rows, has an RMSE of
{{lines.rmse:.0f}} over all worlds, and what keeps it above this floor is mostly variance. Knowing
HP as well lowers the floor only a little. Of the noise that remains,
{{floor.hp.eevee_percent:.0f}}% comes from Eevees, though they are only one Pokémon in fifteen. So
every score here depends on that share, as chapter 9 will show.

@figure eevee
Alt: Eevee outcomes rise with CP in three bands, of which the upper two touch. The conditional means
form one narrow band in between, well above the lowest.
Caption: The test set's Eevees. There is a band for each new form, and the upper two touch. Not
knowing which it will be, the best that we can do is to predict their mean.

A model that knew the new form could get down to an RMSE of {{floor.form.rmse:.1f}}. But the game
picks the form at the moment of evolution, after we have made our prediction. No column that we
could add to the table would remove this part of the error.

# Summary

- The best possible prediction is the **conditional mean**, the mean outcome given the model's
  features. Its error is the noise, or **Bayes error**.
- Mean squared test error is **noise** + **bias**² + **variance**: the scatter of outcomes about the
  conditional mean, the miss of the mean prediction, and the scatter of the fits about their mean.
- A richer model or a smaller $\lambda$ usually trades bias for variance.
- More rows cut the variance, and a **learning curve** shows whether any is left to cut. Only better
  features cut the noise.

What does CP {{asked.cp}} become? For once we can ask the rules. A Pidgey becomes anything from
{{answer.Pidgey.low}} to {{answer.Pidgey.high}}, and an Eevee anything from {{answer.Eevee.low}} to
{{answer.Eevee.high}}. That spread is noise: no model that sees only species and CP can remove it.
No Weedle or Caterpie reaches CP {{asked.cp}}, even at level 30.

All this took thousands of worlds and the true function. Outside a game we have neither: there
is one table, and the formula is what we are looking for. **How can we estimate a model's error
honestly from one table?** That is the question of [chapter 9](@ref validation).

# Going further

## Wild worlds

Why did we give each world sixty rows, when chapter 4 had ten? Here is what ten do. "RMSE" pools the
squared errors of all {{worlds}} worlds, and the last column says how much of that total comes from
the single worst.

@table tails

The best degree for ten rows is 2, where chapter 4's test set chose 3. But degree 5's failure there
was typical: in {{quintic.twice:.0f}}% of worlds it has at least twice the test RMSE of degree 3.
Its median world is bad, and yet nowhere near as bad as all worlds together. Here is the worst.

@figure wildest
Alt: Eight of ten training points crowd together. The fitted curve wiggles through them, plunges
out of the picture, and shoots up almost vertically through the last point.
Caption: World {{wildest.world}}. Its one Eevee is a weak one, with CP {{wildest.last_cp}}, and
beyond that nothing holds the curve. The stronger Eevees of the test set get absurd predictions.

This one world makes {{ten.degree5.worst_percent:.0f}}% of the error of all {{worlds}}. Numbers whose
mean is ruled by rare huge values are said to have a **heavy tail**. Another seed meets other such
worlds, so a simulation can tell us only that the variance is enormous.

It cannot measure the bias either. A wild world pulls $\mu$ with it, and the mean of $K$ worlds keeps
about $1/K$ of the variance (chapter 9 shows why), which we then count as bias². That adds little
when the variance is a few thousand. But the full model with no penalty has wild worlds even on
sixty rows. Its variance comes out as ${{lambda0.variance:.1e}}$, which is enough to explain the
whole of its apparent bias², {{lambda0.bias2:.0f}}.

A world may also be **singular**: its rows cannot settle every parameter, as when too many share
one CP. Dropping bad worlds would make a model look better than it is, so we keep every one, with
0 for each parameter that its rows leave open.
*/

// As train_model(), except that it does not refuse a singular world.
TrainedModel train_anyway(const Design& design, const Sample& world, double lambda = 0) {
    const Fit fit = least_squares(features_of(world, design), world.cp_new, lambda);
    return {design, levels_of(world.species), fit.theta};
}

/**
## Was our table unlucky?

In chapter 5 the full model's test RMSE was {{ours.ratio:.1f}} times that of a line per species.
Is that what one should expect? We can replay the comparison in {{fewer_worlds}} worlds, each a
table of 75 rows split into sixty and ten like ours.
*/

constexpr double lecture_lambda = 1e4;

// The test RMSEs of three models.
struct Comparison {
    double lines;
    double full;
    double ridge;
};

Comparison compare(const Split& data) {
    return {errors_of(data, train_anyway(species_lines, data.train)).test,
            errors_of(data, train_anyway(full_model, data.train)).test,
            errors_of(data, train_anyway(full_model, data.train, lecture_lambda)).test};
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

## Checking the rules

The table does not record the hidden values, but we can search for them. The rules *explain* a
row if some level and hidden values give exactly its CP, its HP and its CP after evolution.

@details The search
*/

std::vector<Stats> all_hidden_values() {
    std::vector<Stats> all;
    for (int attack = 0; attack <= largest_hidden_value; ++attack) {
        for (int defence = 0; defence <= largest_hidden_value; ++defence) {
            for (int stamina = 0; stamina <= largest_hidden_value; ++stamina) {
                all.push_back({attack, defence, stamina});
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
@end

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

## Computing the conditional mean

First list every way that an evolution can go, with its chance.
*/

struct Possibility {
    std::size_t species; // Its place in all_species(),
    std::size_t form;    // and the place of its new form among that species' forms.
    double cp;
    double hp;
    double cp_new;
    double chance;
};

/**
@details Listing them all
*/

std::vector<Possibility> all_possibilities() {
    const std::vector<Stats> choices = all_hidden_values();
    std::vector<Possibility> all;
    all.reserve(400'000); // Room for them all, so that the list is never moved.
    for (std::size_t k = 0; k < all_species().size(); ++k) {
        const Species& species = all_species()[k];
        const int levels = species.highest_level - species.lowest_level + 1;
        const auto ways = static_cast<double>(choices.size() * species.forms.size());
        for (int level = species.lowest_level; level <= species.highest_level; ++level) {
            const double m = level_multiplier(level);
            for (const Stats& hidden : choices) {
                for (std::size_t f = 0; f < species.forms.size(); ++f) {
                    all.push_back({k, f, combat_power(species.base, hidden, m),
                                   hit_points(species.base, hidden, m),
                                   combat_power(species.forms[f].base, hidden, m),
                                   species.share / levels / ways});
                }
            }
        }
    }
    return all;
}

/**
@end

Then group together the possibilities whose features are equal, and average each group's outcomes,
weighted by their chances. A `std::map` does the grouping. Its key is the list of feature values,
and an entry starts at 0 when its key is first used.
*/

// The features that a model is given. Each set includes the ones before it.
enum class FeatureSet { cp, with_species, with_hp, with_form };

// CP, species, HP and new form, with 0 for each that is not in the set.
using FeatureValues = std::tuple<double, std::size_t, double, std::size_t>;

FeatureValues feature_values(const Possibility& p, FeatureSet set) {
    return {p.cp, set >= FeatureSet::with_species ? p.species : 0,
            set >= FeatureSet::with_hp ? p.hp : 0, set >= FeatureSet::with_form ? p.form : 0};
}

struct Group {
    double chance = 0;       // The sum of its members' chances,
    double weighted_sum = 0; // and of their chances times their outcomes.

    [[nodiscard]] double conditional_mean() const { return weighted_sum / chance; }
};

std::map<FeatureValues, Group> groups_of(const std::vector<Possibility>& all, FeatureSet set) {
    std::map<FeatureValues, Group> groups;
    for (const Possibility& p : all) {
        Group& group = groups[feature_values(p, set)];
        group.chance += p.chance;
        group.weighted_sum += p.chance * p.cp_new;
    }
    return groups;
}

/**
# Things to try

The knobs choose a model and its worlds. Degree 5 lost to degree 2 on sixty rows. Which part of its
error will 480 rows shrink, and which cannot move?

@run regress-bias-variance --degree 5 --rows 480 --worlds 400

The trade-off is a tendency, and not a law. Go past the last $\lambda$ in our table. Must the variance
keep falling?

@run regress-bias-variance --model full --lambda 1e12 --worlds 400

With another seed, which figure for degree 5 on ten rows will move less: the RMSE of all worlds, or
that of the median world?

@run regress-bias-variance --degree 5 --seed 2

On a test set twenty times as large, will the sum come nearer to the test error?

@run regress-bias-variance --degree 1 --rows 60 --test-rows 30000 --worlds 200

Ten rows hold one Eevee, and a line needs two. How many worlds will be singular?

@run regress-bias-variance --model lines --rows 10

Now edit the page. In `decompose`, measure `scatter` from `y_star` instead of `mu`, a common
mistake, and run `./book`. Which part does "sum" now count twice?

@exercises
*/
