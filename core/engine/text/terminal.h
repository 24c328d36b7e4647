#include "console/locale.h" /* FORWARD */
