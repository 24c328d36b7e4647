#include "rules/fleet.h" /* FORWARD */
