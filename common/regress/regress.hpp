/// @file
/// What a chapter uses, and what a program of your own needs to read a table and save a figure.
#pragma once

#include <regress/data/columns.hpp>
#include <regress/data/designs.hpp>
#include <regress/data/sources.hpp>
#include <regress/learning/descent.hpp>
#include <regress/learning/least_squares.hpp>
#include <regress/learning/loss.hpp>
#include <regress/learning/scaling.hpp>
#include <regress/presentation/chapter.hpp>
#include <regress/presentation/save_figure.hpp>
#include <regress/print.hpp>
#include <regress/support/error.hpp>

#include <cmath>
#include <iostream>
