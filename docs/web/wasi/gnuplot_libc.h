/* Two functions that gnuplot calls and WASI lacks. The book's figures need neither. */
#include <stdio.h>
#include <stdlib.h>

#define system(command) (-1)
#define tmpfile() NULL
