#include "formats/replay/reader.h" /* FORWARD */
