#include "rules/hidden/layout_search.h" /* FORWARD */
