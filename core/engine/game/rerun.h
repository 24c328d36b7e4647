#include "game/verify.h" /* FORWARD */
