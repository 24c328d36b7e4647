#include "rules/placement/placement.h" /* FORWARD */
