/**
@page fit Chapter 10: Your own data

`regress-fit` fits a formula to any table. [Its manual](@ref regress_fit) lists the notation and
the options. With no file, it fits the book's Pokémon: a line for each species.
*/

#include "command.hpp"
#include "output/plots.hpp"
#include "output/summary.hpp"

using namespace regress;

void play(Chapter& chapter) {
    fit::Settings settings;
    settings.for_plots = true;
    const fit::Result result =
        fit::fit_table(fit::as_table(chapter.data.train), "cp_new ~ species*cp", settings);
    const fit::Scores test = fit::test_on(fit::as_table(chapter.data.test), result.model);

    chapter.section("A line for each species");
    chapter.table("coefficients", fit::coefficient_table(result));
    chapter.say("");
    chapter.table("errors", fit::score_table(result, test));
    chapter.value("lines.train.rmse", result.train.rmse);
    chapter.value("lines.test.rmse", test.rmse);
    chapter.draw("lines", fit::fit_plot(result));
    chapter.draw("residuals", fit::residual_plot(result));
    chapter.draw("lambda", fit::lambda_plot(result));
}

/**
@table coefficients

@figure lines
Alt: New CP against old CP, with the points of each species along a straight line of their own.
Caption: The formula `cp_new ~ species*cp` gives each species its own line. The training error is
{{lines.train.rmse:.1f}} CP and the test error {{lines.test.rmse:.1f}}.

Given a file and a formula, the program fits those instead:

@run regress-fit data/simulated.csv 'cp_new ~ species*cp + hp'
*/

int main(int argc, char** argv) {
    return fit::run_fit(argc, argv, play);
}
