#include "rules/names.h" /* FORWARD */
