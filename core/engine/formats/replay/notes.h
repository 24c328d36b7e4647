#include "formats/replay/header.h" /* FORWARD */
