/**
@page regularization Chapter 6: Regularization

The full model of [chapter 5](@ref species) fitted its training set better than any other, with
an RMSE of {{lambda0.train.rmse:.0f}}, and then missed the test set by
{{lambda0.test.rmse:.0f}}. It got there by setting huge terms against each other. Nothing told
it not to: our loss asks only for small residuals, at any price. **Can we keep all 18
parameters, and charge a price for using them?**

@real
This page uses the real table: Pokémon that were caught and evolved in the game.
@end
@simulated
This page uses a **simulated** table, whose seed was chosen to show the lecture's effects;
`./book data` fetches the real one.
@end

Here is where we are going. The slider sets the price, a number called $\lambda$ ("lambda").

@slider lambda
Alt: The full model's curve for each species. As lambda grows, the narrow Eevee parabola opens
into a gentle curve, and in the end all four curves lie level.
Caption: The same 18 parameters throughout. A small price leaves the wild Eevee parabola, a
moderate one calms it, and a huge one flattens everything. Each curve is drawn for its species'
average HP, height and weight, so it can stray from points that are far from average.

The code that lays out the figures is in a header beside this file.
*/

#include "pictures.hpp"

#include <boost/random/bernoulli_distribution.hpp>
#include <regress/data/simulator.hpp>

using namespace regress;

constexpr double moderate_lambda = 1e4; // The price in our examples.

/**
# What is wrong with large weights?

Inputs are never exact. A scale rounds, and a player misreads a number. Suppose that each
feature $x_i$ is off by a small error $\varepsilon_i$ ("epsilon"). Then the prediction is off by

$$
\Delta = \Big(b + \sum_i w_i (x_i + \varepsilon_i)\Big) - \Big(b + \sum_i w_i x_i\Big)
       = \sum_i w_i \varepsilon_i.
$$

Each weight multiplies its feature's error, and the bias has dropped out. How large is $\Delta$
typically? Let each error be $+\sigma$ or $-\sigma$ ("sigma") on the toss of its own coin, and
square the sum:

$$ \Delta^2 = \sum_i w_i^2 \varepsilon_i^2
   + \sum_{i \ne j} w_i w_j \varepsilon_i \varepsilon_j. $$

Every $\varepsilon_i^2$ is $\sigma^2$. A product $\varepsilon_i \varepsilon_j$ is positive as
often as negative, so over many tosses the second sum averages to zero. That leaves

$$ \text{root mean square of } \Delta = \sigma \sqrt{\textstyle\sum_i w_i^2}
   = \sigma \|\mathbf w\|. $$

The root $\|\mathbf w\|$ is the **length** of the vector of weights, by Pythagoras' rule, and it
is the factor by which the model amplifies noise. We can toss the coins and see. (In the
library each column has a `Term`, whose `role` says whether its parameter is a bias or a weight.
`weights_of` keeps only the weights, and `norm_2` is a vector's length.)
*/

double length_of_weights(const TrainedModel& model, const Sample& sample) {
    return norm_2(weights_of(model.features(sample), model.theta));
}

double measured_wobble(const TrainedModel& model, const Sample& sample, double sigma) {
    constexpr std::size_t trials = 10'000;
    const Features exact = pick(model.features(sample), Rows(trials, 0)); // Row 0, repeated.
    Features noisy = exact;
    Generator generator(1);
    const boost::random::bernoulli_distribution<> heads;
    for (std::size_t i = 0; i < noisy.terms.size(); ++i) {
        if (noisy.terms[i].role == Role::weight) {
            for (double& x : column(noisy.x, i)) {
                x += heads(generator) ? sigma : -sigma;
            }
        }
    }
    return rmse(predict(exact, model.theta), predict(noisy, model.theta));
}

void shake_the_inputs(Chapter& chapter, const std::string& name, const TrainedModel& model) {
    const Sample& test = chapter.data.test;
    const double sigma = chapter.value("noise.sigma", 0.01);
    const double derived = sigma * length_of_weights(model, test);
    chapter.say(
        "{}: the formula says {:.3g} CP, and the coins say {:.3g} CP.", name,
        chapter.value("noise." + name + ".derived", derived),
        chapter.value("noise." + name + ".measured", measured_wobble(model, test, sigma)));
}

/**
With $\sigma = {{noise.sigma}}$, for the plain fit of the full model and for the "ridge" fit
that we are about to build:

@output Noise in the features

A hundredth of a unit in the features moves the plain model's prediction by
{{noise.plain.measured:.0f}} CP. Of two functions that fit about equally well, we should prefer
the one with the shorter weights.

# A price on the weights

To make the fit share that preference, add the squared length to the loss:

$$
L_\lambda = \underbrace{\sum_n \big(y^{(n)} - \hat y^{(n)}\big)^2}_{L\text{: fit the data}}
          + \underbrace{\lambda \sum_i w_i^2}_{\text{keep the weights small}}.
$$

The second term is the **penalty**. A weight may now grow only if it saves more in squared
residuals than it costs. With $\lambda = 0$ we have the old loss back, and a negative $\lambda$
would reward large weights, so we insist on $\lambda \ge 0$. Changing the loss to favour tamer
functions is called **regularization**, and this form of it is **ridge regression**. Of the
three steps in chapter 1, only the second has changed: the set of functions is the same.

# Ridge with one weight

Start with the line $\hat y = b + w x$. For each $w$, give it the best bias, and plot both parts
of the loss.

@figure bowls
Alt: Three parabolas against the weight. The squared loss is lowest on the right, the penalty is
lowest at zero, and their sum is lowest between the two.
Caption: The data pulls the weight towards the blue dot, and the penalty pulls it towards zero.
Their sum is another bowl, whose bottom lies in between.

At the bottom, both partial derivatives are zero. The penalty has no $b$ in it, so

$$
\begin{gathered}
\frac{\partial L_\lambda}{\partial b} = -2 \sum_n \big(y^{(n)} - b - w x^{(n)}\big) = 0 \\
\Longrightarrow\quad b = \bar y - w \bar x,
\end{gathered}
$$

just as in chapter 3. Put that $b$ into the loss, and write $u = x - \bar x$ and
$v = y - \bar y$ for distances from the means. Each residual becomes
$v - w u$, and

$$
\begin{gathered}
\frac{\partial L_\lambda}{\partial w} = -2 \sum_n u^{(n)} \big(v^{(n)} - w u^{(n)}\big)
 + 2 \lambda w = 0 \\
\Longrightarrow\quad
w = \frac{\sum_n u^{(n)} v^{(n)}}{\sum_n (u^{(n)})^2 + \lambda}.
\end{gathered}
$$

Ridge adds $\lambda$ to the denominator, and that is all. The weight shrinks towards zero, and
no finite price takes it the whole way. It is halved when $\lambda$ equals $\sum u^2$, which for
CP is {{one.spread:.3g}}. That sum grows with the number of examples, and with how widely their
inputs differ. So a well supported weight hardly feels a penalty that crushes a poorly supported
one. In the listing, `inner_prod(u, v)` is $\sum u v$.
*/

Line ridge_line(const Vector& x, const Vector& y, double lambda) {
    const Vector u = x - Vector(x.size(), mean(x));
    const Vector v = y - Vector(y.size(), mean(y));
    const double w = inner_prod(u, v) / (inner_prod(u, u) + lambda);
    return {mean(y) - w * mean(x), w};
}

void shrink_one_weight(Chapter& chapter) {
    const Vector& x = chapter.data.train.cp;
    const Vector& y = chapter.data.train.cp_new;
    const double spread =
        chapter.value("one.spread", squared_loss(x, Vector(x.size(), mean(x))));
    const double plain = ridge_line(x, y, 0).w;
    const double halved = ridge_line(x, y, spread).w;
    const double library = least_squares(polynomial("cp", x, 1), y, spread).theta[1];

    chapter.section("One weight");
    chapter.say("With no penalty, w = {}.", readable(chapter.value("one.plain", plain), 6));
    chapter.say("With lambda = {:.7g}, w = {}; the library finds {}.", spread,
                readable(chapter.value("one.longhand", halved), 6),
                readable(chapter.value("one.library", library), 6));
    const auto loss = [&](double w) {
        return squared_loss(y, predict(Line{mean(y) - w * mean(x), w}, x));
    };
    chapter.draw("bowls", bowls_figure(loss, spread, plain, halved));

    const Vector lambdas =
        vector_of({0, 1e4, 3e4, 1e5, 3e5, 1e6, 2e6, 3e6, 1e7, 3e7, 1e8, 1e9});
    chapter.slider("line", "Penalty λ", lambdas, 1e6, [&](double lambda) {
        const Line line = ridge_line(x, y, lambda);
        return Frame{pivot_figure(chapter.data, line),
                     fmt::format("λ = {}: b = {}, w = {}", fixed(lambda, 0), readable(line.b),
                                 readable(line.w, 3)),
                     fmt::format("--model line --lambda {:g}", lambda)};
    });
}

/**
@output One weight

@slider line
Alt: A line through the training points. As lambda grows it turns about the marked average
example until it is level.
Caption: The line always passes through the average example, and turns about it. Under a huge
penalty it ignores CP and predicts the average.

# Ridge is least squares with extra rows

For many weights we need no new algebra, only a second look at the penalty:

$$ \lambda w_i^2 = \big(0 - \sqrt\lambda \, w_i\big)^2. $$

That is a squared residual! It belongs to an imaginary example whose target is 0, whose feature
$i$ is $\sqrt\lambda$, and whose other features are all 0, the bias columns included. So append
one such row for each weight. With one bias and two weights, ridge is plain least squares on

$$
\begin{pmatrix}
1 & x_1^{(1)} & x_2^{(1)} \\ \vdots & \vdots & \vdots \\ 1 & x_1^{(N)} & x_2^{(N)} \\
0 & \sqrt\lambda & 0 \\ 0 & 0 & \sqrt\lambda
\end{pmatrix}
\begin{pmatrix} b \\ w_1 \\ w_2 \end{pmatrix}
\approx
\begin{pmatrix} y^{(1)} \\ \vdots \\ y^{(N)} \\ 0 \\ 0 \end{pmatrix}.
$$

Each extra row is a witness who says "this weight is zero", and $\lambda$ is how loudly. (A
`unit_vector` is all zeros but for one 1, and `norm_inf` is the largest size of an element.)
*/

Vector ridge_longhand(Features features, Vector y, double lambda) {
    const std::size_t columns = features.terms.size();
    for (std::size_t i = 0; i < columns; ++i) {
        if (features.terms[i].role == Role::weight) {
            const std::size_t n = y.size();
            features.x.resize(n + 1, columns);
            row(features.x, n) = std::sqrt(lambda) * ublas::unit_vector<double>(columns, i);
            y.resize(n + 1);
            y[n] = 0;
        }
    }
    return least_squares(features, y).theta; // No lambda here.
}

void check_the_extra_rows(Chapter& chapter, const TrainedModel& ridge) {
    const Vector& y = chapter.data.train.cp_new;
    const Features features = ridge.features(chapter.data.train);
    const Vector theta = ridge_longhand(features, y, moderate_lambda);
    const auto steepness = [&](const Vector& at) {
        return norm_2(ridge_loss_slope(features, y, at, moderate_lambda).gradient);
    };
    chapter.section("Extra rows");
    chapter.say("Longhand and library differ by at most {:.9f}.",
                chapter.value("rows.gap", norm_inf(theta - ridge.theta)));
    chapter.say("The gradient's length is {:.1e} at zero, and {:.1e} at our answer.",
                chapter.value("rows.gradient_at_zero", steepness(0 * theta)),
                chapter.value("rows.gradient", steepness(theta)));
}

/**
@output Extra rows

The library uses the same trick when you pass it a $\lambda$, so the second line is the stronger
check: the gradient of $L_\lambda$, worked out directly by `ridge_loss_slope`, has vanished to
rounding error. That gradient is the old one plus $2 \lambda w_i$ for each weight, so a step of
descent would be

$$ w_i \leftarrow (1 - 2 \eta \lambda)\, w_i - \eta \frac{\partial L}{\partial w_i}. $$

Each step first shrinks the weight a little, which gives ridge its other name, **weight decay**.

The extra rows bring a gift, too. Each weight's column now has an entry in a row where all other
columns have 0, so it can never be dependent. With $\lambda > 0$ the weights are unique even
when there are fewer examples than parameters.

# Turning the dial

Now for the full model. We cannot tell beforehand even the rough size of a good $\lambda$, so we
try every power of ten from 1 to $10^{12}$.
*/

std::vector<TrainedModel> turn_the_dial(Chapter& chapter, const Vector& lambdas) {
    const Split& data = chapter.data;
    std::vector<TrainedModel> models;
    std::vector<Errors> errors;
    TextTable table{{"λ", "training RMSE", "test RMSE", "length of weights"}};
    const auto fit = [&](const std::string& name, double lambda) {
        const TrainedModel model = train_model(full_model, data.train, lambda);
        const Errors found = record_errors(chapter, "lambda" + name, model);
        const double length = length_of_weights(model, data.test);
        table.push_back({name, readable(found.train), readable(found.test),
                         readable(chapter.value("lambda" + name + ".length", length), 4)});
        return std::pair(model, found);
    };
    fit("0", 0);
    for (const double lambda : lambdas) {
        const auto [model, found] = fit(fmt::format("1e{:.0f}", std::log10(lambda)), lambda);
        models.push_back(model);
        errors.push_back(found);
    }
    chapter.section("The full model at each lambda");
    chapter.table("dial", table);
    chapter.draw("errors", errors_figure(lambda_axis(lambdas), lambdas, errors));
    chapter.draw("weights", shrinking_figure(lambdas, models, data.test));
    return models;
}

/**
@figure weights
Alt: The sizes of the fourteen weights against lambda, on logarithmic axes. They start to fall
at different places, some with dips on the way. A black line above them falls all along.
Caption: Each thin line is the size of one weight. The largest give way first. One weight may
grow for a while as it takes over from another, or dip as it changes sign, but the length of
them all (black) only falls.

@figure errors
Alt: Training and test RMSE against lambda. The training error rises all along. The test error
falls steeply, reaches a low point, and rises again.
Caption: On the left the model overfits. On the right it is too stiff to fit even the training
set, and underfits. The best test error lies between.

@details The numbers behind these figures
@table dial
@end

At $\lambda = {{best.lambda}}$ the test RMSE is {{best.rmse:.1f}}, down from
{{lambda0.test.rmse:.1f}}, and we have not removed a single feature. The training error has gone
*up*, and it could not have gone down. Take two prices $\lambda < \lambda'$, and let their best
fits have squared losses $L, L'$ and sums of squared weights $P, P'$. Each fit wins at its own
price:

$$ L + \lambda P \le L' + \lambda P', \qquad L' + \lambda' P' \le L + \lambda' P. $$

Add the two, and the $L$s cancel to leave $(\lambda' - \lambda)(P' - P) \le 0$. So
$P' \le P$: the weights cannot get longer. The first inequality then gives
$L' - L \ge \lambda (P - P') \ge 0$: the training loss cannot fall. It follows that the training
set cannot choose $\lambda$, for it would always vote for 0. A setting like this, chosen outside
the fit, is called a **hyperparameter**. The degree of a polynomial was another.

@aside "The larger λ, the better"
It is not. The steadiest function of all is a constant, and it is useless. At
$\lambda = 10^{12}$ the model predicts little more than each species' average, and its test RMSE
is back up to {{lambda1e12.test.rmse:.0f}}. No theorem promises even the dip: a model that was
not overfitting may have nothing to gain.
@end

@real
@aside The lecture's λ enters squared
The lecture has a table of errors against $\lambda$, in its own measure $\sqrt L / N$. With the
loss that it writes, which is ours, the figures do not come out. They all do if the penalty is
$\lambda^2 \sum w_i^2$, as it would be if the extra rows held $\lambda$ in place of
$\sqrt\lambda$. So its best row, "100", is our $\lambda = 10^4$. We inferred this from the
figures; the [appendix](@ref lecture_numbers) has more.

@table lecture
@end
@end
@simulated
@aside The lecture's λ enters squared
If you read the lecture alongside, square each $\lambda$ in its table to get ours. It writes the
same loss as we do, but its results are those of the penalty $\lambda^2 \sum w_i^2$. With the
real table, this page shows the match.
@end
@end

# Why the biases go free

The penalty leaves out the biases, here one for each species. We have seen one reason: a bias
does not amplify noise. Here is a stronger one. Suppose that the game showed every evolved CP
1,000 points higher. Nothing real would have changed, and a sound method should just predict
1,000 more. With free biases, it does. Adding 1,000 to each bias restores every residual and
costs nothing, so the best weights stay as they were. Let us see what happens if we charge for
the biases too.
*/

Features all_penalised(const Sample& sample, const Labels& levels) {
    Features features = full_model(sample, levels);
    for (Term& term : features.terms) {
        term.role = Role::weight;
    }
    return features;
}

double test_error(const Design& design, const Split& data, double lambda) {
    return errors_of(data, train_model(design, data.train, lambda)).test;
}

void shift_the_targets(Chapter& chapter) {
    const Vector shifts = evenly_spaced(0, 1000, 5);
    const auto errors_with = [&](const std::string& name, const Design& design) {
        return each(shifts, [&](double shift) {
            Split data = chapter.data;
            data.train.cp_new += Vector(data.train.size(), shift);
            data.test.cp_new += Vector(data.test.size(), shift);
            return chapter.value(fmt::format("{}.shift{}", name, shift),
                                 test_error(design, data, moderate_lambda));
        });
    };
    chapter.draw("shift", two_tests_figure("amount added to every y", shifts, "biases free",
                                           errors_with("free", full_model), "biases penalised",
                                           errors_with("penalised", all_penalised)));
}

/**
@figure shift
Alt: Test RMSE against the amount added to every target. With free biases it is a level line.
With penalised biases it starts at about the same height and climbs.
Caption: With free biases the error stays at {{free.shift1000:.1f}} wherever zero is put. With
penalised ones it goes from {{penalised.shift0:.1f}} to {{penalised.shift1000:.1f}}.

A penalised bias cannot afford to rise by 1,000, so the weights are bent into imitating a
constant. The quality of the fit then depends on where somebody happened to put the zero of the
scale.

# Small compared with what?

The same test, applied to the inputs, exposes a real weakness. Record each Pokémon's body weight
in grams instead of kilograms. The feature is 1,000 times larger, so its parameter can be 1,000
times smaller for the very same predictions, and that parameter's penalty is a million times
smaller. Plain least squares does not notice the change. Ridge does.
*/

Features in_grams(const Sample& sample, const Labels& levels) {
    Sample converted = sample;
    converted.weight *= 1000;
    return full_model(converted, levels);
}

void change_the_units(Chapter& chapter, const Vector& lambdas,
                      const std::vector<TrainedModel>& models) {
    const Split& data = chapter.data;
    Vector kilograms(lambdas.size());
    Vector grams(lambdas.size());
    for (std::size_t k = 0; k < lambdas.size(); ++k) {
        kilograms[k] = errors_of(data, models[k]).test;
        grams[k] = test_error(in_grams, data, lambdas[k]);
    }
    chapter.value("grams.plain", test_error(in_grams, data, 0));
    chapter.value("grams.moderate", test_error(in_grams, data, moderate_lambda));
    chapter.value("grams.best", smallest(grams));
    chapter.draw("units", two_tests_figure(lambda_axis(lambdas), lambdas, "in kilograms",
                                           kilograms, "in grams", grams));
}

/**
@figure units
Alt: Test RMSE against lambda, for weight in kilograms and in grams. The curve for grams stays
well above the other through the middle of the range.
Caption: The same Pokémon, the same model and the same prices. Only the unit of one input
differs.

With no penalty the test RMSE is {{grams.plain:.1f}} in either unit. At $\lambda = 10^4$ it is
{{lambda1e4.test.rmse:.1f}} in kilograms and {{grams.moderate:.1f}} in grams, and the best
$\lambda$ that we tried for grams only reaches {{grams.best:.1f}}. So part of our success was
luck. Heights in metres and body weights in kilograms are small numbers, which need large
parameters, so the penalty fell hard on them. It barely touched $x^2$, whose values run to
hundreds of thousands.

@aside "Small weights mean a smooth function"
Only for given units. Any weight can be made as small as you like by measuring its feature in a
smaller unit, and the function stays exactly as it was. Our noise formula hid the same
assumption when it gave every feature an equal, separate error: a hundredth of a metre matters,
and a hundredth of a squared CP does not. For the same reason, a value of $\lambda$ means
nothing outside its own problem.
@end

# Did we cheat?

A little. We tried many values of $\lambda$, and reported the one that did best *on the test
set*. Some of that best score is merit, and some is the luck of suiting these {{test.rows}}
Pokémon, which new ones will not repeat. We can measure the flattery. For each test example in
turn, choose $\lambda$ by the *other* test examples, and only then predict that one.
*/

std::size_t place_of_smallest(const Vector& v) {
    return static_cast<std::size_t>(std::min_element(v.begin(), v.end()) - v.begin());
}

void choose_without_peeking(Chapter& chapter, const Vector& lambdas,
                            const std::vector<TrainedModel>& models) {
    const Sample& test = chapter.data.test;
    Matrix squares(test.size(), models.size()); // A row for each example, a column for each λ.
    for (std::size_t k = 0; k < models.size(); ++k) {
        const Vector r = residuals(test.cp_new, models[k](test));
        column(squares, k) = element_prod(r, r);
    }
    const Vector totals = transposed_times(squares, Vector(test.size(), 1.0));
    Vector fair(test.size());
    for (std::size_t n = 0; n < test.size(); ++n) { // Each λ's total, less row n's part of it.
        fair[n] = squares(n, place_of_smallest(totals - row(squares, n)));
    }
    const std::size_t best = place_of_smallest(totals);
    chapter.section("Choosing lambda");
    chapter.say("Chosen on all the test rows, lambda = {:g} scores {}.",
                chapter.value("best.lambda", lambdas[best]),
                readable(chapter.value("best.rmse", std::sqrt(mean(column(squares, best))))));
    if (test.size() > 1) {
        chapter.say("Chosen afresh for each row, without that row, it scores {}.",
                    readable(chapter.value("fair.rmse", std::sqrt(mean(fair)))));
    }
}

/**
@output Choosing lambda

Rows that helped to make a choice cannot give a fair verdict on it, so {{best.rmse:.1f}} is an
optimistic figure. The same goes for the degree that the test set chose in
[chapter 4](@ref overfitting). The lines of chapter 5 scored {{lines.test.rmse:.1f}} with no
dial to turn, and so few test rows cannot tell us that ridge is better than that. What they do
show is that it rescued a model that was far worse. [Chapter 9](@ref validation) chooses
$\lambda$ without touching the test set.

# The program

The knob `--lambda` sets the price, and `--model` chooses between the full model, its two
variants from this page, and the single line.
*/

void play(Chapter& chapter) {
    const Split& data = chapter.data;
    const auto full_at = [&](double lambda) {
        return train_model(full_model, data.train, lambda);
    };
    const TrainedModel plain = full_at(0);
    const TrainedModel ridge = full_at(moderate_lambda);
    chapter.slider("lambda", "Penalty λ", powers_of_ten(-1, 13), 0.1, [&](double lambda) {
        const TrainedModel model = full_at(lambda);
        return Frame{model_figure(data, model),
                     fmt::format("λ = {:g}: {}", lambda, describe(errors_of(data, model))),
                     fmt::format("--lambda {:g}", lambda)};
    });
    chapter.section("Noise in the features");
    shake_the_inputs(chapter, "plain", plain);
    shake_the_inputs(chapter, "ridge", ridge);
    shrink_one_weight(chapter);
    check_the_extra_rows(chapter, ridge);

    const Vector lambdas = powers_of_ten(0, 12);
    const std::vector<TrainedModel> models = turn_the_dial(chapter, lambdas);
    if (chapter.source == Source::real) {
        compare_with_lecture(chapter, "lecture's λ (ours)",
                             {{"1 (1)", full_at(1), {2.3, 68.7}},
                              {"10 (1e2)", full_at(1e2), {3.5, 25.7}},
                              {"100 (1e4)", full_at(1e4), {4.1, 11.1}},
                              {"1,000 (1e6)", full_at(1e6), {5.6, 12.8}},
                              {"10,000 (1e8)", full_at(1e8), {6.3, 18.7}},
                              {"100,000 (1e10)", full_at(1e10), {8.5, 26.8}}});
    }
    shift_the_targets(chapter);
    change_the_units(chapter, lambdas, models);
    choose_without_peeking(chapter, lambdas, models);
    record_errors(chapter, "lines", train_model(species_lines, data.train));
}

void experiment(Chapter& chapter) {
    const std::map<std::string, Design> designs{{"full", full_model},
                                                {"all-penalised", all_penalised},
                                                {"grams", in_grams},
                                                {"line", single_line}};
    const Split& data = chapter.data;
    const std::string& name = chapter.knobs.text("model");
    const double lambda = chapter.value("lambda", chapter.knobs.number("lambda"));
    const TrainedModel model = train_model(designs.at(name), data.train, lambda);
    list_parameters(chapter, "model", model);
    chapter.say("With lambda = {:g} the weights have length {:.4g}.", lambda,
                chapter.value("model.length", length_of_weights(model, data.test)));
    chapter.say("{}.", describe(record_errors(chapter, "model", model)));
    chapter.draw("model", name == "line" ? pivot_figure(data, {model.theta[0], model.theta[1]})
                                         : model_figure(data, model));
}

int main(int argc, char** argv) {
    return run_chapter(
        argc, argv,
        {"regularization",
         "Chapter 6: a penalty on the weights tames the full model.",
         Columns::all,
         {number_option("lambda", "the price of the squared weights", "1e4", 0, 1e30),
          choice_option("model", "the design", "full",
                        {"full", "all-penalised", "grams", "line"})},
         play,
         experiment,
         20'000});
}

/**
# Summary

- Weights multiply the noise in their features. **Ridge regression** adds the **penalty**
  $\lambda \sum w_i^2$ to the loss, to prefer short weights.
- It is least squares with one extra row for each weight.
- As $\lambda$ grows, the weights get shorter and the training error rises. The test error of an
  overfitted model typically falls, and then rises.
- Biases are not penalised, so that shifting the targets just shifts the predictions.
- A test error that was used to choose $\lambda$ is optimistic.
- What counts as a small weight depends on the units of its feature.

That last point should nag at you. A change from kilograms to grams ought not to change what we
learn. And features of very different sizes have troubled us before: they were why descent
crawled in [chapter 3](@ref descent). Can we put all features on one scale? That is the
question of [chapter 7](@ref scaling).

# Things to try

Even a price of 1 is ruinous for a weight in the hundreds. Which of [the full model's
parameters](@ref species#everything-at-once) will change most?

@run regress-regularization --lambda 1

When the weights are crushed, what will the four biases be? Compare them with
`regress-species --columns 4`.

@run regress-regularization --lambda 1e20

And what does the model predict when the biases are crushed too?

@run regress-regularization --model all-penalised --lambda 1e20

Suppose that $\lambda$ were more negative than $-\sum u^2$. What shape would the bowl for one
weight have, and where would its lowest point be? The program allows no negative price at all.

@run-failing regress-regularization --lambda=-1

@exercises
*/
