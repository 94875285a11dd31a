/**
@page bias_variance Chapter 8: Bias and variance

After [chapter 7](@ref scaling) we can find the bottom of the loss quickly, and to many digits.
Yet the function that we find there still misses new Pokémon, and no better descent will help.
**Where does that error come from?** It has three sources, and each has a different cure, so it
pays to tell them apart.

@real
This page uses the real table to check the game's rules, and once more near the end. Its other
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

Headers beside this file hold the bookkeeping: making worlds, reading knobs and drawing figures.
*/

#include "drawing.hpp"
#include "knobs.hpp"

using namespace regress;
using namespace regress::drawing;

/**
# The true function

We have kept a secret from you. The game is a program, and players have worked out its rules.
Each species has three base strengths: attack $A$, defence $D$ and stamina $S$. Each Pokémon
adds three **hidden values** of its own, $a$, $d$ and $s$, whole numbers from 0 to 15, and has a
level, which sets a multiplier $m$. In 2016 the rules were

$$
\mathrm{CP} = \Big\lfloor \frac{(A + a) \sqrt{D + d} \sqrt{S + s} \; m^2}{10} \Big\rfloor,
\qquad \mathrm{HP} = \lfloor (S + s) \, m \rfloor,
$$

where $\lfloor\;\rfloor$ rounds down, and neither number may be below 10. Evolution swaps $A$,
$D$ and $S$ for those of the new form, and keeps the rest. An Eevee becomes one of three forms,
at random. Weight and height play no part at all.

The table does not record the hidden values, but we can search for them. The rules *explain* a
row if some level and hidden values give exactly its CP, its HP and its CP after evolution.
*/

bool explains(const Species& species, double cp, double hp, double cp_new) {
    for (int halves = 2; halves <= 60; ++halves) { // Levels 1 to 30, in half steps.
        const double m = level_multiplier(halves / 2.0);
        if (cp < combat_power(species.base, all_hidden_values().front(), m) ||
            cp > combat_power(species.base, all_hidden_values().back(), m)) {
            continue; // No hidden values reach this CP at this level.
        }
        for (const Stats& hidden : all_hidden_values()) {
            const auto gives_cp_new = [&](const Form& form) {
                return combat_power(form.base, hidden, m) == cp_new;
            };
            if (hit_points(species.base, hidden, m) == hp &&
                combat_power(species.base, hidden, m) == cp &&
                std::any_of(species.forms.begin(), species.forms.end(), gives_cp_new)) {
                return true;
            }
        }
    }
    return false;
}

void check_the_rules(Chapter& chapter, const Sample& table) {
    const auto explained = [&](double factor) {
        int count = 0;
        for (std::size_t n = 0; n < table.size(); ++n) {
            count += explains(species_named(table.species[n]), table.cp[n], table.hp[n],
                              std::round(factor * table.cp_new[n]));
        }
        return count;
    };
    chapter.section("The rules");
    chapter.say("They explain {} of the {} rows of {}.",
                chapter.value("rules.explained", explained(1)),
                chapter.value("rules.rows", table.size()), table.origin);
    chapter.say("With every evolved CP raised by a tenth, they explain {}.",
                chapter.value("rules.tampered", explained(1.1)));
}

/**
@real
They explain **{{rules.explained}} of the {{rules.rows}} real rows**, to the last digit. The
exception is a Caterpie with an HP far too low for its CP, probably a typing error. Could so
wide a search explain anything? No: raise every evolved CP by a tenth, and the count drops to
{{rules.tampered}}.
@end
@simulated
Our simulated table was made by these rules, so it can be no evidence for them. After
`./book data`, this page reports how the search fares on the real one.
@end

Knowing the rules, we can catch as many Pokémon as we like. Call one freshly simulated training
set a **world**. Every world has the mix of species of the lecture's training set, so ten rows
hold one Eevee and sixty hold four. Levels (1 to 21, or 17 to 21 for an Eevee) and hidden values
are drawn with equal chances. That part is our assumption, and the numbers below describe the
simulator's Pokémon. We make {{worlds}} worlds, and one test set of {{test_rows}} for them all.

# The best possible prediction

Take a model that sees only CP. To it, all Pokémon with CP 200 are **look-alikes**: it must give
them one answer, although their outcomes $y$ differ. Which answer is best?

@figure ideal
Alt: Simulated outcomes form two strands and a high cloud of Eevees. The ideal runs between the
strands, joins the upper one where the lower ends, and jumps up into the cloud.
Caption: Test Pokémon, and the mean outcome at each CP, marked "ideal". That mean takes a step
wherever the mix of species changes.

We need a measure of scatter. The **variance** of some numbers $z$ is the square of chapter 7's
standard deviation: their mean squared distance from their mean, $\overline{(z - \bar z)^2}$. (A
long bar is the mean of all that is under it.) The numbers 1, 2 and 6 have the mean 3 and the
variance $(4 + 1 + 9) / 3$.

Now, how far are the numbers from some fixed number $c$? Go by way of the mean, writing
$z - c = (z - \bar z) + (\bar z - c)$. Square that, and average:

$$
\overline{(z - c)^2} = \overline{(z - \bar z)^2} + 2\,(\bar z - c)\,\overline{(z - \bar z)}
 + (\bar z - c)^2.
$$

The middle term vanishes, since $\overline{(z - \bar z)} = \bar z - \bar z = 0$. What is left is
the one piece of algebra in this chapter:

$$ \text{mean squared distance from } c = \text{variance} + (\text{mean} - c)^2. $$

Let the numbers be the look-alikes' outcomes $y$, and $c$ our prediction $\hat y$. Call their
mean outcome the **ideal**, $y^*$, and their variance the **noise**. Then

$$
\text{mean of } (y - \hat y)^2 \text{ over the look-alikes} = \text{noise} + (y^* - \hat y)^2.
$$

So no prediction can beat the ideal, and even that leaves the noise. We can compute both
exactly. The simulator has only {{census.size}} combinations of species, level, hidden values
and new form. A `Census` visits them all, groups the look-alikes, and averages each group,
counting each member by its chance of being caught.

# A fan of curves

That leaves $(y^* - \hat y)^2$, which depends on the world that we trained in. So let us fit the
same model in every world, and lay the curves on top of each other.

@slider degree
Alt: Twenty faint fitted curves, their dashed mean and the ideal. At low degrees the curves
form a narrow bundle that cannot follow the ideal. At high degrees they fly all over the
picture.
Caption: Polynomials fitted to ten rows. The mean and the numbers are over {{slider.worlds}}
worlds, of which twenty are drawn. Lines agree with each other and are all wrong in the same
way. High degrees do not even agree.

There are two ways to miss, then. Fix one test Pokémon, and collect its prediction $\hat y$ from
every world. Their mean is $\mu$ ("mu"), and the dashed curve of all these means is the **mean
fit**. Use our piece of algebra again, with the predictions as the numbers and the ideal as
$c$:

$$
\text{mean of } (\hat y - y^*)^2 \text{ over worlds}
 = \overline{(\hat y - \mu)^2} + (\mu - y^*)^2.
$$

The first term is the model's **variance**, the width of the fan. The gap $\mu - y^*$ is its
**bias**, the miss that remains when the luck of the catch is averaged away. (It has nothing to
do with the parameter $b$. We are stuck with one word for both.) Put the two steps together, and
average over the test Pokémon:

$$
\boxed{\begin{gathered} \text{mean squared test error} \\
 = \text{noise} + \text{bias}^2 + \text{variance}. \end{gathered}}
$$

It is squared errors that add, so this chapter measures in CP², and takes the root when it wants
an RMSE.

# Does it add up?

Our first step averaged over *all* the look-alikes, but a test set holds only some of them. For
one test Pokémon with its actual outcome $y$, use the algebra with $c = y$, and then expand
$(y - \mu)^2$ by way of $y^*$. The bars are means over worlds:

$$
\overline{(y - \hat y)^2} = \underbrace{(y - y^*)^2}_{\text{noise}}
 + \underbrace{(y^* - \mu)^2}_{\text{bias}^2}
 + \underbrace{\overline{(\hat y - \mu)^2}}_{\text{variance}}
 + \underbrace{2\,(y - y^*)(y^* - \mu)}_{\text{cross term}}.
$$

This holds exactly, for any worlds and any test rows. Over all look-alikes $y - y^*$ averages to
zero and the **cross term** goes. On a finite test set it is merely small, so we measure it too.

In the listing, an `Exam` is the test set with its ideals, and a `Study` holds one design's
features for it and for every world. `in_every_world` calls a function for each world and
returns the results, `mean_square` is the mean squared difference of two vectors, and a `Ledger`
fills the tables. Because a prediction is linear in the parameters, $\mu$ is the prediction of
the mean parameters.
*/

Parts decompose(const Study& study, double lambda = 0) {
    const Worlds& worlds = study.worlds;
    Parts parts;
    parts.fits = in_every_world(worlds, [&](std::size_t world) {
        const Training& set = study.sets[world - 1];
        return least_squares(set.features, set.y, lambda);
    });
    parts.mean_theta = Vector(study.test.terms.size(), 0.0);
    for (const Fit& fit : parts.fits) {
        parts.mean_theta += fit.theta / static_cast<double>(worlds.count);
    }
    const Vector mu = predict(study.test, parts.mean_theta);
    const auto distances_from = [&](const Vector& these) {
        return vector_of(in_every_world(worlds, [&](std::size_t world) {
            return mean_square(predict(study.test, parts.fits[world - 1].theta), these);
        }));
    };
    parts.noise = mean_square(study.y, study.ideal);
    parts.bias2 = mean_square(study.ideal, mu);
    parts.variance = mean(distances_from(mu));
    parts.cross = 2 * mean(element_prod(study.y - study.ideal, study.ideal - mu));
    parts.errors = distances_from(study.y); // Measured directly, without the ideal or mu.
    return parts;
}

void vary_the_degree(Chapter& chapter, const Worlds& worlds, const Exam& exam) {
    Ledger ledger("degree");
    std::vector<Parts> all;
    for (std::size_t degree = 0; degree <= 5; ++degree) {
        all.push_back(decompose(study_of(worlds, polynomial_design(degree), 10, exam)));
        ledger.add(chapter, fmt::format("degree{}", degree), std::to_string(degree),
                   all.back());
    }
    chapter.section("Polynomials on ten rows");
    chapter.table("degrees", ledger.sums);
    chapter.table("tails", ledger.tails);
    report_the_quintic(chapter, worlds, exam, all);
    chapter.draw("degrees", parts_figure("degree", evenly_spaced(0, 5, 6), all));
}

/**
@table degrees

The last two columns are computed separately, and agree.

@figure degrees
Alt: Noise, squared bias, variance and test error against degree, on a logarithmic axis. Noise
is level. Bias falls to degree 2, and variance soars after it. The test error is lowest at
degree 2.
Caption: Polynomials on ten rows. On the left most of the error is bias, and on the right nearly
all of it is variance.

Here is [chapter 4](@ref overfitting) again, with its causes laid bare. *Underfitting is bias,
and overfitting is variance.* More parameters let the mean fit bend towards the ideal, and also
let each single fit bend towards its own accidents. This is the **bias-variance trade-off**.
Over all worlds the best bargain for ten rows is degree 2, not the lecture's 3. But its degree 5
was no freak: in {{quintic.twice:.0f}}% of worlds, that has at least twice the test RMSE of
degree 3.

# Wild worlds

The variance of degree 5 looks like a misprint. To see what is behind it, line the worlds up by
their error and take the middle one, the **median**.

@table tails

For degree 5 the median world is bad, but nowhere near as bad as the mean. Here is the worst.

@figure wildest
Alt: Eight of ten training points crowd together. The fitted curve wiggles through them, plunges
out of the picture, and shoots up almost vertically through the last point.
Caption: World {{wildest.world}}. Its one Eevee is a weak one, with CP {{wildest.last_cp}}, and
beyond that nothing holds the curve. The stronger Eevees of the test set get absurd predictions.

This one world makes {{degree5.worst_percent:.0f}}% of the error of all {{worlds}}. Numbers
whose mean is ruled by rare giants are said to have a **heavy tail**. The columns still add up,
but another seed meets other giants, so read the high degrees' figures only as "enormous". That
goes for their bias too. A giant drags $\mu$ with it, and the mean of $K$ worlds keeps about
$1/K$ of the variance (chapter 9 shows why), which we then count as bias².

A world may also be **singular**: its rows cannot settle every parameter, as when too many share
one CP. Dropping bad worlds would flatter the model, so we keep every one. A singular world gets
the solver's usual answer, with 0 for each dependent column, and the table's last column counts
them.

# What ridge buys

The penalty of [chapter 6](@ref regularization) is another dial between the same two evils. We
fit the full model to sixty rows in each world. It sees species and HP as well as CP, so it has
fewer look-alikes, other ideals and less noise. (Weight and height say nothing more about the
outcome once the species is known, so they leave the ideals as they are.)
*/

void vary_lambda(Chapter& chapter, const Worlds& worlds, const Exam& exam) {
    const Study study = study_of(worlds, full_model, 60, exam);
    Ledger ledger("λ");
    ledger.add(chapter, "lambda0", "0", decompose(study));
    const Vector lambdas = powers_of_ten(0, 12, 2);
    std::vector<Parts> all;
    for (const double lambda : lambdas) {
        const std::string name = fmt::format("1e{:.0f}", std::log10(lambda));
        all.push_back(decompose(study, lambda));
        ledger.add(chapter, "lambda" + name, name, all.back());
    }
    chapter.section("The full model on sixty rows");
    chapter.table("lambdas", ledger.sums);
    chapter.draw("lambdas", parts_figure({"λ", Scale::log}, lambdas, all));
}

/**
@figure lambdas
Alt: The three parts and the test error against lambda. Variance drifts down, squared bias
climbs from almost nothing until it is the largest part, and the test error has a shallow
minimum.
Caption: Ridge trades variance for bias. The plain fit, $\lambda = 0$, would be far off the top.

@table lambdas

The penalty pulls every world's weights towards the same place, zero. That makes the worlds
agree, and in the end it makes them agree on the wrong answer. A little bias is no disgrace: at
$\lambda = 10^4$ we pay {{lambda1e4.bias2:.0f}} in bias², and the variance is down to
{{lambda1e4.variance:.0f}} from {{lambda0.variance:.0f}}. (The first row has giants of its own,
and its bias² is mostly their doing.) The trade is a tendency and no law: you can find steps in
the table at which both parts rise.

# What more data buys

More training rows narrow the fan too, and need no penalty to do it.

@slider rows
Alt: The fan of degree-5 curves. As the slider adds training rows, it closes from a tangle into
a narrow bundle near the ideal.
Caption: Degree 5 on ever more rows. The fan closes last where examples are scarcest.

A plot of error against the number of training rows is called a **learning curve**. We follow
the median world, so that no giant can spoil the picture.
*/

LearningPoint median_errors(const Study& study) {
    const auto errors = in_every_world(study.worlds, [&](std::size_t world) {
        const auto& [features, y] = study.sets[world - 1];
        const Vector theta = least_squares(features, y).theta;
        return LearningPoint{std::sqrt(mean_square(y, predict(features, theta))),
                             std::sqrt(mean_square(study.y, predict(study.test, theta)))};
    });
    return {median(gather(errors, &LearningPoint::train)),
            median(gather(errors, &LearningPoint::test))};
}

void vary_the_rows(Chapter& chapter, Worlds worlds, const Exam& exam) {
    worlds.count = chapter.value("learning.worlds", std::min<std::size_t>(worlds.count, 400));
    const Vector sizes = vector_of({15, 30, 60, 120, 240, 480});
    const auto curve = [&](std::size_t degree) {
        LearningCurve points;
        for (const double size : sizes) {
            const auto rows = static_cast<std::size_t>(size);
            points.push_back(
                median_errors(study_of(worlds, polynomial_design(degree), rows, exam)));
            const std::string key = fmt::format("learning.degree{}.rows{}", degree, rows);
            chapter.value(key + ".train", points.back().train);
            chapter.value(key + ".test", points.back().test);
        }
        return points;
    };
    const double floor = chapter.value("learning.floor", rmse(exam.rows.cp_new, exam.ideal));
    chapter.draw("learning", learning_figure(sizes, curve(1), curve(5), floor));
}

/**
@figure learning
Alt: Test and training error against the number of rows, for degrees 1 and 5. The two curves of
degree 1 soon meet, high above the noise. Those of degree 5 start far apart and meet just above
it.
Caption: Test error (solid) and training error (dashed), over {{learning.worlds}} worlds. The
grey line is the root of the noise, the error of the ideal itself.

Read the gap between a model's two curves as a sign of variance, which more rows will cure.
Where the curves have met, what remains is bias and noise, and more rows are wasted. The line is
stuck at {{learning.degree1.rows480.test:.0f}}. Degree 5 starts far worse, overtakes it, and
reaches {{learning.degree5.rows480.test:.0f}}, near the floor of {{learning.floor:.0f}}. So
there is no best degree as such, only a best degree for so much data.

# The floor

Noise is also called **irreducible error**, because no function of the same features can get
under it. But nothing in the CP formula is random. *Noise is whatever the features hide*, and a
better feature lowers the floor. Here it is from the whole census, with no sampling.
*/

void measure_the_floor(Chapter& chapter, const std::vector<Census>& censuses) {
    const Labels keys{"cp", "species", "hp", "form"};
    const Labels seen{"CP", "and species", "and HP", "and the new form"};
    TextTable rows{{"the model sees", "noise (CP²)", "as an RMSE", "Eevees' share"}};
    for (std::size_t i = 0; i < censuses.size(); ++i) {
        const Vector noise = censuses[i].noise_by_species();
        const auto cell = [&](const std::string& name, double value) {
            return fixed(chapter.value("floor." + keys[i] + name, value));
        };
        rows.push_back({seen[i], cell(".noise", sum(noise)),
                        cell(".rmse", std::sqrt(sum(noise))),
                        cell(".eevee_percent", 100 * noise[eevee] / sum(noise)) + "%"});
    }
    chapter.section("The noise floor");
    chapter.table("floor", rows);
}

/**
@table floor

Species removes more than half of the noise: it was the hidden factor of
[chapter 5](@ref species). HP adds little. Of what remains,
{{floor.hp.eevee_percent:.0f}}% comes from Eevees, though they are only one Pokémon in fifteen.

@figure eevee
Alt: Eevee outcomes rise with CP in three bands, of which the upper two touch. The ideals form
one narrow band in between, well above the lowest.
Caption: The test set's Eevees. There is a band for each new form, and the upper two touch. Not
knowing which it will be, the best that we can do is to predict their mean.

A model that knew the new form could get down to an RMSE of {{floor.form.rmse:.1f}}. But that
die is rolled at the moment of evolution, after we have made our prediction. No column that we
could add to the table would remove this part of the error.

# Was the lecture unlucky?

In chapter 5 the full model's test RMSE was {{ours.ratio:.1f}} times that of a line per species.
Is that what one should expect? We can replay the whole story in every world: a table of 75
rows, the lecture's split into sixty and ten, and the lines, the full model and ridge.
*/

struct Story {
    double ratio = 0;     // The full model's test RMSE over that of the lines.
    bool rescued = false; // Whether ridge at least halves the full model's.
};

Story story_of(const Split& data) {
    // Errors below this are only rounding, so that two perfect fits tie.
    const double least = std::max(1e-9 * norm_inf(data.test.cp_new), 1e-100);
    const auto errors = [&](const Design& design, const Vector& lambdas) {
        const Labels levels = levels_of(data.train.species);
        const Features train = design(data.train, levels);
        const Features test = design(data.test, levels);
        return each(lambdas, [&](double lambda) {
            const Fit fit = least_squares(train, data.train.cp_new, lambda);
            return std::max(rmse(data.test.cp_new, predict(test, fit.theta)), least);
        });
    };
    const Vector full = errors(full_model, vector_of({0, 1e4}));
    return {full[0] / errors(species_lines, vector_of({0}))[0], full[1] <= full[0] / 2};
}

void replay_the_lecture(Chapter& chapter, const Worlds& worlds) {
    const double ours = chapter.value("ours.ratio", story_of(chapter.data).ratio);
    const std::vector<Story> stories = in_every_world(worlds, [&](std::size_t world) {
        Generator generator = worlds.generator(world);
        return story_of(lecture_split(simulate_table(generator)));
    });
    const auto report = [&](const std::string& key, const std::string& claim, auto holds) {
        const auto count = std::count_if(stories.begin(), stories.end(), holds);
        const double percent =
            100 * static_cast<double>(count) / static_cast<double>(worlds.count);
        chapter.say("{:3.0f}% of worlds: {}.", chapter.value("replay." + key, percent), claim);
    };
    const std::string table = has_own_table(chapter.knobs) ? "your table" : "our table";
    chapter.section("Replaying the lecture");
    if (has_own_table(chapter.knobs)) {
        chapter.say("On your table the full model's test RMSE is {} times that of the lines.",
                    readable(ours, 2));
        chapter.say("Compare {} simulated worlds of Pokémon:", worlds.count);
    }
    report("worse", "the full model is worse than the lines",
           [](Story s) { return s.ratio > 1; });
    report("twice", "it is at least twice as bad", [](Story s) { return s.ratio >= 2; });
    report("rescued", "it is, and lambda = 1e4 halves its error",
           [](Story s) { return s.ratio >= 2 && s.rescued; });
    report("as_ours",
           (ours > 1 ? "it is as far behind as on " : "it does no better than on ") + table,
           [&](Story s) { return s.ratio >= ours; });
    chapter.draw("replay", ratios_figure(gather(stories, &Story::ratio), ours, table));
}

/**
@figure replay
Alt: A histogram of the ratio of the two models' test errors. It peaks between 1 and 2 and has a
long tail to the right, in which a dashed line marks our table.
Caption: Each bar spans a doubling, and the end bars include everything beyond them. To the left
of 1, the full model won.

@output Replaying the lecture

So the moral is sound, for the full model usually loses. But the drama is partly luck: only
{{replay.as_ours:.0f}}% of worlds show a defeat as heavy as ours, and in some the full model
wins. One table is one draw from this picture.

# The program

The knobs choose a model and its worlds. Threads share the work, and yet a seed gives the same
digits on any number of them. Each world seeds a generator of its own, so it does not matter who
gets there first. And each result goes into its own slot, to be added up in order afterwards,
because rounding makes a sum depend on the order of its terms.

@listing chapters/08_bias_variance/worlds.hpp in_every_world
*/

void make_sliders(Chapter& chapter, Worlds worlds, const Exam& exam) {
    worlds.count = chapter.value("slider.worlds", std::size_t{200});
    const auto whole = [](double setting) { return static_cast<std::size_t>(setting); };
    const auto fan = [&](std::size_t degree, std::size_t rows) {
        const Parts parts = decompose(study_of(worlds, polynomial_design(degree), rows, exam));
        return fan_frame(exam, parts, rows);
    };
    chapter.slider("world", "World", evenly_spaced(1, 16, 16), 1, [&](double world) {
        return one_world(worlds, exam, whole(world), 3, 10).frame;
    });
    chapter.slider("degree", "Degree", evenly_spaced(0, 9, 10), 1,
                   [&](double degree) { return fan(whole(degree), 10); });
    chapter.slider("rows", "Training rows",
                   vector_of({10, 15, 20, 30, 45, 60, 90, 150, 300, 600}), 10,
                   [&](double rows) { return fan(5, whole(rows)); });
}

void play(Chapter& chapter) {
    train_model(full_model, chapter.data.train); // Refuses too few rows before the long work.
    const Worlds worlds = worlds_of(chapter);
    if (!chapter.source) {
        chapter.say(
            "Bias and variance need many worlds, so only the replay can use your table.");
        replay_the_lecture(chapter, worlds);
        return;
    }
    chapter.say("Only the rules and the replay use that table. All else is simulated.");
    check_the_rules(chapter, whole_table(*chapter.source));
    const std::vector<Census> censuses{Census(Sees::cp), Census(Sees::species),
                                       Census(Sees::hp), Census(Sees::form)};
    const Exam by_cp(worlds, censuses[0]);
    const Exam by_all(worlds, censuses[2]);
    chapter.value("census.size", censuses[0].size());
    chapter.draw("ideal", ideal_figure(by_cp));
    make_sliders(chapter, worlds, by_cp);
    vary_the_degree(chapter, worlds, by_cp);
    vary_lambda(chapter, worlds, by_all);
    vary_the_rows(chapter, worlds, by_cp);
    measure_the_floor(chapter, censuses);
    chapter.draw("eevee", eevee_figure(by_all));
    replay_the_lecture(chapter, worlds);
}

void experiment(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    const Worlds worlds = worlds_of(chapter);
    const Model model = model_of(knobs);
    const double lambda = knobs.number("lambda");
    const Exam exam(worlds, Census(model.sees));
    chapter.say(
        "This experiment uses simulated worlds instead: {} rows each, and {} to test on.",
        chapter.value("rows", model.rows), worlds.test_rows);
    if (knobs.given("world")) {
        const auto [frame, error] = one_world(worlds, exam, knobs.whole("world"),
                                              knobs.whole("degree"), model.rows, lambda);
        chapter.value("world.rmse", error);
        chapter.say("{}", frame.numbers);
        chapter.draw("world", frame.figure);
        return;
    }
    const Study study = study_of(worlds, model.design, model.rows, exam);
    const Parts parts = decompose(study, lambda);
    Ledger ledger("model");
    ledger.add(chapter, "model", knobs.text("model"), parts);
    chapter.table("parts", ledger.sums);
    chapter.table("tails", ledger.tails);
    chapter.draw("fan", model.sees == Sees::cp ? fan_figure(exam, parts)
                                               : strokes_figure(exam, study, parts));
}

int main(int argc, char** argv) {
    return run_chapter(
        argc, argv,
        {"bias-variance",
         "Chapter 8: test error split into noise, bias and variance, in simulated worlds.\n"
         "A table of yours gets only the replay, which compares it with those worlds.",
         Columns::all, all_knobs(), play, [](Chapter& chapter) {
             (wants_whole_chapter(chapter.knobs) ? play : experiment)(chapter);
         }});
}

/**
# Summary

- The best possible prediction is the **ideal**, the mean outcome given the model's features.
- Mean squared test error is **noise** + **bias**² + **variance**: the scatter of outcomes about
  the ideal, the miss of the mean fit, and the scatter of the fits about their mean.
- A richer model or a smaller $\lambda$ usually trades bias for variance. More rows cut the
  variance. Only better features cut the noise.
- A supple model's error has a **heavy tail**. Look at the median as well as the mean.

All this took thousands of worlds and the true function. Outside a game we have neither: there
is one table, and the formula is what we are looking for. **How can we estimate a model's error
honestly from one table?** That is the question of [chapter 9](@ref validation).

# Things to try

Degree 3 lost to degree 2 on ten rows. Which part of its error will sixty rows shrink, and which
cannot move?

@run regress-bias-variance --degree 3 --rows 60

With another seed, which figure for degree 5 will move less: the RMSE of all worlds, or that of
the median world?

@run regress-bias-variance --degree 5 --seed 2

What should happen to the cross term on a test set twenty times as large?

@run regress-bias-variance --degree 1 --test-rows 30000

A line per species fits the strands almost perfectly. With four Eevees to learn from, is its
trouble bias or variance?

@run regress-bias-variance --model lines

Ten rows hold one Eevee, and a line needs two. How many worlds will be singular?

@run regress-bias-variance --model lines --rows 10

@exercises
*/
