#include "rules/answer.h" /* FORWARD */
