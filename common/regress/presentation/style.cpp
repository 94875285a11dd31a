#include <regress/presentation/style.hpp>

#include <array>
#include <numeric>

namespace regress {

Style train_style() {
    return {"training", Ink::blue, Marker::disc};
}

Style test_style() {
    return {"test", Ink::vermilion, Marker::triangle};
}

Style species_style(const std::string& species) {
    for (const Style& known : {Style{"Pidgey", Ink::sky, Marker::disc},
                               Style{"Weedle", Ink::orange, Marker::triangle},
                               Style{"Caterpie", Ink::green, Marker::square},
                               Style{"Eevee", Ink::purple, Marker::diamond}}) {
        if (known.label == species) {
            return known;
        }
    }
    // Any other species gets a look that depends on its name alone.
    const std::size_t code =
        std::accumulate(species.begin(), species.end(), std::size_t{0},
                        [](std::size_t sum, unsigned char byte) { return 31 * sum + byte; });
    constexpr std::array inks{Ink::black, Ink::grey, Ink::blue, Ink::vermilion};
    return {species, inks[code % inks.size()], static_cast<Marker>(code / inks.size() % 5)};
}

} // namespace regress
