#include "service/page.h" /* FORWARD */
