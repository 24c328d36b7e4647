#include "rules/hidden/consistency.h" /* FORWARD */
