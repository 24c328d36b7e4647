#include "formats/script.h" /* FORWARD */
