#include "cli/contest/run.h" /* FORWARD */
