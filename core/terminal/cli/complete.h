/* `seabattle --complete WORD...`, which the shells' completion scripts call. */
#ifndef CLI_COMPLETE_H
#define CLI_COMPLETE_H

/* Prints what the last word, which may be empty, can become: a line "CANDIDATE<tab>HELP" each, and
 * the line ":files" if a path will also do. */
void cli_complete(int count, char **words);

#endif
