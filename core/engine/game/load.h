#include "game/saved_games.h" /* FORWARD */
