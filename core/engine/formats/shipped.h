#include "formats/lookup.h" /* FORWARD */
