#include <regress/data/beijing.hpp>

namespace regress {

NamedColumns beijing_columns(const Labels& number_names, const Labels& label_names) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings" // The standard promises only 64 KiB.
    const char* const text =
#include "embedded/beijing_pm25.csv.inc"
        ;
#pragma GCC diagnostic pop
    return {csv::Input::of_text(text, "beijing_pm25.csv"), number_names, label_names};
}

} // namespace regress
