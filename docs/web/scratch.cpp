#include <regress/regress.hpp>

using namespace regress;

int main() {
    const Sample train = lecture_pairs().train;
    const Line guess{-100, 2.4};
    std::cout << "RMSE " << rmse(train.cp_new, predict(guess, train.cp)) << '\n';

    Figure figure({"CP before", {0, 700}}, "CP after");
    figure.points(train.cp, train.cp_new).curve(guess);
    save_figure(figure, "regress-figures/guess.svg");
}
