/* What to tell an author about a common mistake that Lua's own message does not explain. */
#ifndef SB_HOST_ADVICE_H
#define SB_HOST_ADVICE_H

typedef struct sb_advice {
    char text[200]; /* empty if there is none */
} sb_advice;

sb_advice sb_advise(const char *message);

#endif
