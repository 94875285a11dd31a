/// @file
/// Everything that a chapter uses.
#pragma once

#include <regress/data/designs.hpp>
#include <regress/data/sources.hpp>
#include <regress/learning/descent.hpp>
#include <regress/learning/least_squares.hpp>
#include <regress/learning/loss.hpp>
#include <regress/learning/scaling.hpp>
#include <regress/presentation/chapter.hpp>
#include <regress/print.hpp>
#include <regress/support/error.hpp>

#include <cmath>
#include <iostream>
