#include <regress/regress.hpp>

using namespace regress;

int main() {
    const Sample train = lecture_pairs().train;
    const Line guess{-100, 2.4};
    std::cout << "residuals: " << train.cp_new - predict(guess, train.cp) << '\n';
    std::cout << "CP 400 becomes " << guess(400) << '\n';
}
