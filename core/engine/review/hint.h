#include "review/heat.h" /* FORWARD */
