#include "base/words.h" /* FORWARD */
