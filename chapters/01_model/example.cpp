#include <regress/regress.hpp>

using namespace regress;

int main() {
    const NamedColumns table = read_columns("data/lecture_train.csv", {"cp", "cp_new"});
    const Vector x = table.numbers("cp");
    const Vector y = table.numbers("cp_new");

    const Line guess{-100, 2.4};
    std::cout << "residuals: " << y - predict(guess, x) << '\n';
    std::cout << "CP 400 becomes " << guess(400) << '\n';

    Figure figure("CP before", "CP after");
    figure.points(x, y).line(x, predict(guess, x));
    save_figure(figure, "regress-figures/guess.svg");
}
