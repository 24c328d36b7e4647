#include "base/input.h" /* FORWARD */
