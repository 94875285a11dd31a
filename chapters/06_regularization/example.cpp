#include <iostream>
#include <regress/regress.hpp>
using namespace regress;

int main() {
    const Split data = lecture_split(whole_table(default_source()));
    const TrainedModel model = train_model(full_model, data.train, 1e4);
    const double cp = model(Pokemon{"Pidgey", 400, 60, 1.9, 0.3});
    std::cout << "CP " << cp << ", going by " << data.train.origin << '\n';
}
