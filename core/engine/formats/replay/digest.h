#include "formats/replay/writer.h" /* FORWARD */
