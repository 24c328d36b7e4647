/* Verifies the replays on standard input, and counts each seat's wins.
 *
 *     cc count_wins.c $(pkg-config --cflags --libs seabattle) -o count-wins
 */
#include <seabattle/verify.h>

static bool count(const sb_verdict *verdict, void *context) {
    long *wins = context;
    if (verdict->status == SB_REPLAY_FINISHED) {
        wins[verdict->winner]++;
    } else if (verdict->status != SB_REPLAY_UNFINISHED && verdict->status != SB_REPLAY_DRAWN) {
        fprintf(stderr, "line %ld: %s\n", verdict->fault.line, verdict->fault.message);
    }
    return true;
}

int main(void) {
    long wins[2] = {0, 0};
    sb_error error;
    if (sb_verify(stdin, count, wins, &error) != SB_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    printf("a won %ld, b won %ld\n", wins[SB_SEAT_A], wins[SB_SEAT_B]);
    return 0;
}
