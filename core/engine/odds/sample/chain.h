#include "odds/walk.h" /* FORWARD */
