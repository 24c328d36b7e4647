#include "cli/inputs.h" /* FORWARD */
