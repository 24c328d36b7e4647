#include "os/system.h" /* FORWARD */
