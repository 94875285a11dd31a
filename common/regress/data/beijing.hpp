/// @file
/// Beijing's air and weather, hour by hour from 2010 to 2014.
///
/// From Song Chen (2015), "Beijing PM2.5", UCI Machine Learning Repository, under the licence
/// CC BY 4.0.
#pragma once

#include <regress/data/columns.hpp>

namespace regress {

/// What read_columns() gives for `data/beijing_pm25.csv`, but from a copy inside the program.
NamedColumns beijing_columns(const Labels& number_names, const Labels& label_names = {});

} // namespace regress
