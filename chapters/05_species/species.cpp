/**
@page species Chapter 5: A line for each species

[Chapter 4](@ref overfitting) left us in a corner. A straight line was too stiff for our ten
examples, and a curve supple enough to follow them went wild in between. And no shape could say
why two Pokémon with the same CP evolve so differently. **What would more examples show us?**

@real
This page uses the real table: Pokémon that were caught and evolved in the game.
@end
@simulated
This page uses a **simulated** table, whose seed was chosen to show the lecture's effects;
`./book data` fetches the real one.
@end

We now have {{train.rows}} examples for training and {{test.rows}} for testing, and each records
a species, hit points (HP), a weight and a height as well as the two CPs. To keep the listings
short, the code that lays out figures and tables is in two headers beside this file.
*/

#include "tables.hpp"

#include <numeric>

using namespace regress;

/**
# More data is the first cure

A curve can swing freely only where no example holds it down. So before we try anything clever,
let us give the worst offender of chapter 4, the polynomial of degree 5, more examples to answer
to. We fit it twice: to every sixth row of the new training set, and to all of it.
*/

void add_more_data(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Sample& test = chapter.data.test;
    Figure figure = cp_axes(chapter.data).points(train.cp, train.cp_new, train_style());
    chapter.section("Degree 5 on few examples and on many");
    const auto fit_to = [&](const std::string& name, const Sample& rows, const Style& style) {
        const Fit fit = least_squares(polynomial("cp", rows.cp, 5), rows.cp_new);
        const auto f = [&](const Vector& cp) {
            return predict(polynomial("cp", cp, 5), fit.theta);
        };
        chapter.say("{} rows: test RMSE {}.", chapter.value(name + ".rows", rows.size()),
                    readable(chapter.errors(name + ".test", test.cp_new, f(test.cp))));
        if (!fit.dependent.empty()) {
            chapter.say("Those rows settle only {} of its 6 parameters.", fit.rank);
        }
        figure.curve([&](double cp) { return f(vector_of({cp}))[0]; }, style);
    };
    Rows every_sixth;
    for (std::size_t n = (train.size() - 1) % 6; n < train.size(); n += 6) {
        every_sixth.push_back(n);
    }
    fit_to("few", pick(train, every_sixth), Style{"a sixth", Ink::orange}.dashed());
    fit_to("many", train, {"all rows"});
    chapter.draw("more_data", figure);
    chapter.draw("hidden", by_species(cp_axes(chapter.data), train, train.cp));
}

/**
@figure more_data
Alt: The training points with two curves. The dashed one swings far from the points, and the
solid one stays among them. At low CP the points form two separate strands.
Caption: One model, fitted to {{few.rows}} examples (dashed) and to {{many.rows}} (solid). More
data tames the curve. But look at the points on the left: they form two strands, and the curve
runs through the gap between them.

The test RMSE falls from {{few.test.rmse:.0f}} to {{many.test.rmse:.0f}}, with no change to the
model. Yet the old puzzle is now plain to see. Two Pokémon with the same CP can evolve to very
different CPs. A function returns one value for each input, so *no* function of CP alone can
follow both strands, whatever its degree. A **hidden factor**, something that we have not told
the model, decides which strand a Pokémon is on. Let us colour the points by species.

@figure hidden
Alt: The same points coloured by species. Pidgeys form the upper strand, Weedles and Caterpies
the lower, and a few Eevees sit far up on the right.
Caption: The hidden factor. Each strand is straight, and belongs to particular species. The
upward bend that our polynomials chased comes from stepping between species.

# Four ifs

The picture asks for a line for each species. Write $s$ for a Pokémon's species, $x$ for its CP,
and P, W, C and E for Pidgey, Weedle, Caterpie and Eevee:

$$
\hat y = \begin{cases}
b_\mathrm{P} + w_\mathrm{P}\, x & \text{if } s = \mathrm{P}, \\
b_\mathrm{W} + w_\mathrm{W}\, x & \text{if } s = \mathrm{W}, \\
b_\mathrm{C} + w_\mathrm{C}\, x & \text{if } s = \mathrm{C}, \\
b_\mathrm{E} + w_\mathrm{E}\, x & \text{if } s = \mathrm{E}.
\end{cases}
$$

A programmer would sort the examples into four heaps, fit a line to each heap, and use each line
for its own species. In the listing, `levels_of` lists the distinct species, and `rows_of` finds
the rows of one.
*/

Vector predict_with_ifs(const Sample& train, const Sample& asked) {
    Vector y_hat(asked.size(), 0.0);
    for (const std::string& species : levels_of(train.species)) {
        const Sample heap = pick(train, rows_of(train, species));
        const Vector theta = least_squares(polynomial("cp", heap.cp, 1), heap.cp_new).theta;
        const Line line{theta[0], theta[1]};
        for (std::size_t n = 0; n < asked.size(); ++n) {
            if (asked.species[n] == species) {
                y_hat[n] = line(asked.cp[n]);
            }
        }
    }
    return y_hat;
}

/**
That works, but it seems to have left the linear model behind: there is no `if` in
$b + \sum_i w_i x_i$. And separate fits can share nothing. If height mattered in the same way to
every species, each heap would have to discover that alone.

# Turning a name into numbers

To get back to one linear model, we must make features out of a name. It is tempting to number
the species 1, 2, 3, 4 and give that number a weight. But then the step from Pidgey to Weedle
would have to equal the step from Weedle to Caterpie, and another numbering would give other
predictions. We would have invented an order that the species do not have.

Instead, ask one yes-or-no question for each species, and write the answer as a number. That is
an **indicator**, written with a delta:

$$
\delta(s = \mathrm{P}) = \begin{cases} 1 & \text{for a Pidgey,} \\ 0 & \text{for any other.}
\end{cases}
$$

Multiplying by 1 keeps a term and multiplying by 0 removes it, so an indicator is an `if` made
of arithmetic. Put one in front of each line, and add the lines up:

$$
\begin{aligned}
\hat y &= \sum_{k \in \{\mathrm{P, W, C, E}\}} \delta(s = k)\,(b_k + w_k x) \\
       &= \sum_k b_k \cdot \underbrace{\delta(s = k)}_{\text{a feature}}
       + \sum_k w_k \cdot \underbrace{\delta(s = k)\, x}_{\text{a feature}}.
\end{aligned}
$$

For a Pidgey, three of the four lines are multiplied by 0, and $b_\mathrm{P} + w_\mathrm{P} x$
remains. Now read the second row: eight parameters, each multiplying a number that we can
work out from the example. It is a linear model with eight features, and all that we know about
losses and gradients applies unchanged. In the library, `indicators` makes the deltas, and
`products` multiplies columns together:

@listing common/regress/data/designs.cpp species_lines

An input that is a name, like the species, is a **category**, and its possible values are its
**levels**. We take them from the training set and use the same list for the test set, so that
each column keeps its meaning. A species that training never saw has no column and no line, and
the program refuses to guess one.

A function like this one, from rows to features, we shall call a **design**. The library's
`train_model` finds the least-squares parameters for a design, and returns an object that we can
call on any rows to get their predictions.
*/

void fit_a_line_per_species(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Sample& test = chapter.data.test;
    const TrainedModel lines = train_model(species_lines, train);

    chapter.section("A line per species");
    chapter.table("design", design_table(train, lines));
    list_lines(chapter, lines);
    chapter.draw("lines", model_figure(chapter.data, lines));

    chapter.section("Indicators against ifs");
    const Vector gap = lines(test) - predict_with_ifs(train, test);
    chapter.say("The one model and the separate fits differ by at most {:.9f}.",
                chapter.value("ifs.gap", norm_inf(gap)));
}

/**
Here is a row of the design matrix $X$ for each species. Only two entries in a row are not zero.

@table design

Does one fit of eight parameters find the same lines as four fits of two? The loss is a sum over
examples, so we may add it up species by species:

$$
L = \sum_k \; \sum_{n \text{ of species } k} \big(y^{(n)} - b_k - w_k x^{(n)}\big)^2.
$$

The pair $b_k, w_k$ appears in one inner sum and nowhere else. So the way to make the total
least is to make each inner sum least, which is what the four separate fits do. The program
agrees:

@output Indicators against ifs

@figure lines
Alt: Four straight lines, one through the points of each species. The Weedle and Caterpie lines
lie on top of each other, and the Eevee line is much steeper than the rest.
Caption: One linear model, four lines. You seem to see three, because the Weedle and Caterpie
lines nearly coincide. The rings are the test examples, which the fit never saw.

@table lines

A single line for everyone has a test RMSE of {{line.test.rmse:.1f}} on this data. A line per
species has {{lines.test.rmse:.1f}}, which also beats the polynomial of degree 5. The right
feature has done more than all that bending.

The weights are easy to read: a Pidgey gains {{lines.Pidgey.w:.2f}} CP after evolution for each
point before, and a Weedle only {{lines.Weedle.w:.2f}}. But be wary of the Eevee line. It rests
on {{lines.Eevee.rows}} examples, all of high CP, and its bias of {{lines.Eevee.b:.0f}} says
that a weak Eevee would evolve to a negative CP. A training set can be large and still be small
in the place where you need it.

# The dummy-variable trap

Every earlier model began with a column of ones for the bias, and this one does not. Was that an
oversight? Let us put it back, and ask the solver what it makes of the nine columns.
*/

Features lines_and_ones(const Sample& sample, const Labels& levels) {
    return ones(sample.size()) | species_lines(sample, levels);
}

TrainedModel fall_into_the_trap(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const Labels levels = levels_of(train.species);
    const Features features = lines_and_ones(train, levels);
    const Fit fit = least_squares(features, train.cp_new);

    chapter.section("One column too many");
    chapter.say("{} columns, but the rank is {}.",
                chapter.value("trap.columns", features.terms.size()),
                chapter.value("trap.rank", fit.rank));
    for (const std::size_t i : fit.dependent) {
        chapter.say("Column '{}' is a combination of those before it.", features.terms[i].name);
    }
    return {lines_and_ones, levels, fit.theta};
}

/**
@output One column too many

Every Pokémon belongs to exactly one species, so in every row the four indicators add up to 1.
The Eevee column is therefore the column of ones minus the other three indicators. A column that
can be built by adding multiples of others is called **dependent**, and it lets the model
express nothing new. The number of columns left when the dependent ones are struck out is the
**rank**.

The harm is that the best parameters are no longer unique. With a shared bias $b$, the line for
species $k$ starts at $b + b_k$. For any number $c$ at all,

$$ (b + c) + (b_k - c) = b + b_k, $$

so we can add $c$ to the shared bias, take it from each species' own, and change no prediction.
The loss is no longer a bowl with one lowest point, but a trough with a flat floor. Indicators
are also called *dummy variables*, and this is the **dummy-variable trap**. Let us walk along
the floor.
*/

TrainedModel with_shared_bias(TrainedModel model, double b) {
    const double c = b - model.theta[0];
    model.theta[0] += c;
    for (std::size_t k = 1; k <= model.levels.size(); ++k) {
        model.theta[k] -= c;
    }
    return model;
}

constexpr double furthest_bias = 1000;

void walk_along_the_floor(Chapter& chapter, const TrainedModel& trapped) {
    const Vector biases = evenly_spaced(-furthest_bias, furthest_bias, 21);
    chapter.slider("trap", "Shared bias b", biases, 400, [&](double b) {
        const TrainedModel model = with_shared_bias(trapped, b);
        return Frame{biases_figure(model, furthest_bias),
                     describe(errors_of(chapter.data, model)),
                     fmt::format("--shared-bias {:g}", b)};
    });
}

/**
@slider trap
Alt: Five bars, for the shared bias and the bias of each species. As the slider raises the first
bar the others sink, and four dots that mark the sums stay where they are.
Caption: Every setting is a best fit. The parameters (bars) move by thousands, while the sums
that the predictions use (dots) and both errors do not move at all.

The predictions survive, but any story that you tell about one of these parameters is empty. And
the normal equations of [chapter 4](@ref overfitting) break down, because they no longer have a
single solution. Our solver takes the columns in order, reports each dependent one, and sets its
parameter to 0. There is nothing wrong with Eevee: it merely came last.

The cure is to leave one column out. Drop the ones, as we did, and each species has its own
bias. Or drop one indicator, as most statistics packages do. That species becomes the
**baseline**, the shared bias is its bias, and the other biases measure differences from it.

# Everything at once

Species was one hidden factor. Might there be others? Three columns of the table are unused: the
body weight (no relation of the weights $w$), the height and the HP.
*/

void look_at_the_other_inputs(Chapter& chapter) {
    const Sample& train = chapter.data.train;
    const char* after = "CP after evolution";
    chapter.draw("weight", by_species({"weight (kg)", after}, train, train.weight));
    chapter.draw("height", by_species({"height (m)", after}, train, train.height));
    chapter.draw("hp", by_species({"HP before evolution", after}, train, train.hp));
}

/**
@figure weight
Alt: CP after evolution against weight. Each species forms its own shapeless cloud, and the
Eevees are both heavier and higher.
Caption: Heavy Pokémon seem to do well, but the heavy ones are Eevees. Among the Pidgeys, or
the Weedles, the trend is gone.

@figure height
Alt: CP after evolution against height. The points are scattered with no visible trend.
Caption: Height shows no clear pattern.

@figure hp
Alt: CP after evolution against hit points. The Pidgeys rise along one curve, and the
Weedles and Caterpies along a lower one.
Caption: HP looks promising. But a Pokémon with high HP also has high CP, so this may be news
that the model has already heard.

Pictures of one input at a time cannot settle the matter, so why not throw everything in and let
the loss decide? Give each species a term in $x^2$ as well, and add HP, height and weight and
their squares, shared by all species:

$$
\begin{aligned}
\hat y = {} & \sum_k \delta(s = k)\,\big(b_k + w_k x + q_k x^2\big) \\
 & + c_1\,\mathrm{hp} + c_2\,\mathrm{hp}^2 \\
 & + c_3\,\mathrm{height} + c_4\,\mathrm{height}^2 \\
 & + c_5\,\mathrm{weight} + c_6\,\mathrm{weight}^2.
\end{aligned}
$$

The $q_k$ and $c_i$ are weights like any other. That makes $4 \times 3 + 6 = 18$ parameters, and
we call this the **full model**. Four separate fits could not share the six $c_i$; with
indicators, sharing takes no extra work. In the listing, `element_prod` multiplies two vectors
element by element, and `powers` makes a column for each power from 1 up.

@listing common/regress/data/designs.cpp full_model

We compare it with the lines, and with two simpler designs: one line for everyone, and parallel
lines that have a bias each but one weight between them.
*/

Features parallel_lines(const Sample& sample, const Labels& levels) {
    return indicators(sample.species, levels) | feature("cp", sample.cp);
}

std::vector<std::pair<std::string, Design>> designs() {
    return {{"line", single_line},
            {"parallel", parallel_lines},
            {"lines", species_lines},
            {"full", full_model}};
}

void compare_the_models(Chapter& chapter) {
    TextTable table{{"model", "parameters", "training RMSE", "test RMSE"}};
    for (const auto& [name, design] : designs()) {
        const TrainedModel model = train_model(design, chapter.data.train);
        const Errors errors = record_errors(chapter, name, model);
        table.push_back({name, std::to_string(model.theta.size()), readable(errors.train),
                         readable(errors.test)});
    }
    chapter.section("Four models");
    chapter.table("models", table);
}

/**
@table models

Each model contains the one above it, so the training error cannot rise from one row to the
next. The test error falls with it for a while, and then leaps to {{full.test.rmse:.1f}}. The
full model is worse on new Pokémon than the single line that knows nothing of species. We are
overfitting again, and badly.

To see where it goes wrong, we can switch its columns on one at a time. Cutting a design down
to its first few columns makes another design.
*/

Design first_columns(const Design& design, std::size_t count) {
    return [=](const Sample& sample, const Labels& levels) {
        Features features = design(sample, levels);
        features.terms.resize(std::min(count, features.terms.size()));
        features.x.resize(sample.size(), features.terms.size());
        return features;
    };
}

void add_columns_one_by_one(Chapter& chapter, const TrainedModel& full) {
    const Split& data = chapter.data;
    const auto with = [&](double count) {
        const Design design = first_columns(full_model, static_cast<std::size_t>(count));
        return train_model(design, data.train);
    };
    Vector counts(full.theta.size() - full.levels.size() + 1); // From the biases alone to all.
    std::iota(counts.begin(), counts.end(), full.levels.size());
    std::vector<Errors> errors;
    for (const double count : counts) {
        errors.push_back(record_errors(chapter, fmt::format("columns{}", count), with(count)));
    }
    chapter.draw("errors", errors_figure("columns in use", counts, errors));
    chapter.slider("columns", "Columns in use", counts, 8, [&](double count) {
        const TrainedModel model = with(count);
        return Frame{model_figure(data, model),
                     fmt::format("{} added: {}", model.features(data.test).terms.back().name,
                                 describe(errors_of(data, model))),
                     fmt::format("--model full --columns {}", count)};
    });
}

/**
@slider columns
Alt: The prediction for each species against CP. As columns are added, flat lines tilt one by
one and then bend, until the Eevee curve is a narrow parabola.
Caption: Four columns give each species a constant, and eight give it a line. Watch the Eevee
curve at the twelfth, and again at the last two. The curves are drawn for each species' average
HP, height and weight.

@figure errors
Alt: Training and test RMSE against the number of columns. Both fall until eight columns. From
twelve the test error climbs, most steeply at the end, while the training error sinks.
Caption: The training error never rises. The test error starts to climb when the Eevee line may
bend, and soars with the last two columns, which hold the body weight and its square.

Splitting the full model's errors by species shows who pays:

@table by_species

Nearly all the damage is to the Eevees. They have three parameters of their own, and only
{{lines.Eevee.rows}} examples to fix them. Worse, the heaviest Pokémon are Eevees, so the
"shared" columns for body weight are largest in their rows and serve as two more. With more
parameters than examples to play with, the fit contorts itself to come far closer to those few
Eevees than a line could. It learns their accidents, and the next Eevee has different ones.
Counting {{train.rows}} examples against 18 parameters was false comfort: what counts is how
many examples bear on *each* parameter.

The parameters themselves give the game away:

@table full_parameters

The Eevee bias is {{full.theta3:.0f}}, many times any CP in the table, and the two Eevee weights
are busy cancelling it. The prediction is a small difference between huge terms. Remember that
symptom, for the next chapter treats it.

@real
@aside Beside the lecture
The lecture measures error as $\sqrt{L}/N$. In that measure our two models give the figures that
it prints:

@table lecture

Do not compare its training and test columns with each other. The measure is the RMSE divided by
$\sqrt N$, so it flatters {{train.rows}} rows against {{test.rows}}. The
[appendix](@ref lecture_numbers) has the whole story.
@end
@end

# The program

The knob `--model` fits one design from the table above, and `--columns` keeps only its first
columns. The knob `--shared-bias` walks into the trap.
*/

void play(Chapter& chapter) {
    const Split& data = chapter.data;
    const TrainedModel full = train_model(full_model, data.train);
    add_more_data(chapter);
    fit_a_line_per_species(chapter);
    walk_along_the_floor(chapter, fall_into_the_trap(chapter));
    look_at_the_other_inputs(chapter);
    compare_the_models(chapter);
    add_columns_one_by_one(chapter, full);
    chapter.section("The full model");
    list_errors_by_species(chapter, full);
    list_parameters(chapter, "full", full);
    if (chapter.source == Source::real) {
        const TrainedModel lines = train_model(species_lines, data.train);
        compare_with_lecture(chapter, "model",
                             {{"lines", lines, {3.8, 14.3}}, {"full", full, {1.9, 102.3}}});
    }
}

TrainedModel chosen_model(Chapter& chapter) {
    const Arguments& knobs = chapter.knobs;
    if (knobs.given("shared-bias")) {
        if (knobs.given("model") || knobs.given("columns")) {
            throw UsageError(
                "--shared-bias has its own model: leave out --model and --columns");
        }
        return with_shared_bias(fall_into_the_trap(chapter), knobs.number("shared-bias"));
    }
    Design chosen;
    for (const auto& [name, design] : designs()) {
        if (name == knobs.text("model")) {
            chosen = design;
        }
    }
    if (knobs.given("columns")) {
        chosen = first_columns(chosen, knobs.whole("columns"));
    }
    return train_model(chosen, chapter.data.train);
}

void experiment(Chapter& chapter) {
    const TrainedModel model = chosen_model(chapter);
    chapter.section("Parameters");
    list_parameters(chapter, "model", model);
    chapter.section("Errors");
    list_errors_by_species(chapter, model);
    chapter.say("{}.", describe(record_errors(chapter, "model", model)));
    if (chapter.knobs.given("shared-bias")) {
        const double reach = std::max(furthest_bias, std::abs(model.theta[0]));
        chapter.draw("biases", biases_figure(model, reach));
    } else {
        chapter.draw("model", model_figure(chapter.data, model));
    }
}

int main(int argc, char** argv) {
    return run_chapter(
        argc, argv,
        {"species",
         "Chapter 5: indicators give each species its own line.",
         Columns::all,
         {choice_option("model", "the design", "full", {"line", "parallel", "lines", "full"}),
          whole_option("columns", "keep at most this many of its columns", "", 1, 1000),
          number_option("shared-bias", "add a column of ones to the lines, with this parameter",
                        "", -1e6, 1e6)},
         play,
         experiment,
         20'000});
}

/**
# Summary

- More data is the first cure for overfitting. It can also reveal a **hidden factor**, which no
  function of the old inputs could have captured.
- An **indicator** is 1 for one **level** of a category and 0 for the rest. Indicators, and
  their products with other features, fold a set of `if`s into one linear model.
- A full set of indicators adds up to the column of ones. With both, one column is **dependent**
  and the parameters are not unique: the **dummy-variable trap**.
- More features never raise the training loss, but a parameter that rests on a few examples can
  ruin the predictions for new ones.

We could mend the full model by striking out columns, if we knew which. Here we found the
culprits by peeking at the test set, and with a thousand features we would hardly know where to
look. Can we keep every column, and make the fit itself reluctant to use them?
[Chapter 6](@ref regularization) changes the loss to do that.

# Things to try

Parallel lines must share one slope. Which species will have the most say in it, and which will
be served worst?

@run regress-species --model parallel

With only the four indicators, each species gets a constant. Which constant makes a sum of
squared residuals least?

@run regress-species --model full --columns 4

Stop just short of the Eevee parabola. Do the other three bends matter?

@run regress-species --model full --columns 11

With a shared bias of 5,000, what must the Pidgey bias be? What becomes of the errors?

@run regress-species --shared-bias 5000

@exercises
*/
