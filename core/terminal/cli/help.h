#include "cli/command.h" /* FORWARD */
