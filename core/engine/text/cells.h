#include "text/words.h" /* FORWARD */
