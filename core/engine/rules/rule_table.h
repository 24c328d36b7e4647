#include "rules/ruleset.h" /* FORWARD */
