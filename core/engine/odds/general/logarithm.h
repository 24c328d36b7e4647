#include "odds/sequential.h" /* FORWARD */
