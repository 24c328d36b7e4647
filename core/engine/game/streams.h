#include "game/session.h" /* FORWARD */
