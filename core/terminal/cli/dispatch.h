#ifndef CLI_DISPATCH_H
#define CLI_DISPATCH_H

/* Runs the command that the arguments name, and returns the exit status. */
int cli_main(int argc, char **argv);

#endif
