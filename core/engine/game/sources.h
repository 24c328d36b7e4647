#include "game/rerun.h" /* FORWARD */
