/**
Implement: bridge a gap honestly

With 24 lags, one missing reading leaves us with no forecast for a whole day. It is better to fill in
the features, using only what was known at the time.

Return the series with each missing hour replaced by the last real reading, provided that the reading
is at most `oldest` hours old. Any other missing hour stays a gap. `std::isnan` tells a gap.

```
series                      5, gap, gap, gap, 9
carry_forward(series, 2)    5, 5,   5,   gap, 9
```
*/
#include <exercise.hpp>

using namespace regress;

Vector carry_forward(const Vector& series, std::size_t oldest) {
    not_written_yet();
}
