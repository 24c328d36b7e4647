#include "odds/problem.h" /* FORWARD */
