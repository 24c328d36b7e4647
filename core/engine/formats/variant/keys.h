#include "formats/variant/variant.h" /* FORWARD */
