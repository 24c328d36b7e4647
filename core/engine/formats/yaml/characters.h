#include "formats/yaml/text.h" /* FORWARD */
