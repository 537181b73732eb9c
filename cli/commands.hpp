#pragma once

// Each command returns its exit status.

#include "arguments.hpp"
#include "console.hpp"

namespace outplay::cli {

int run_solve(const Arguments& arguments, Console& console);
int run_table(const Arguments& arguments, Console& console);
int run_period(const Arguments& arguments, Console& console);
int run_play(const Arguments& arguments, Console& console);
int run_review(const Arguments& arguments, Console& console);
int run_check(const Arguments& arguments, Console& console);

}  // namespace outplay::cli
