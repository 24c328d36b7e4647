#include "os/system.h"
#include "support/unit.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

TEST(an_exit_status_arrives_though_children_were_ignored) {
    os_process process;
    signal(SIGCHLD, SIG_IGN);
    assert_ok(os_process_start("exit 3", &process, &error));
    assert_int_equal(poll(&(struct pollfd){.fd = process.pipes[OS_OUTPUT]}, 1, -1), 1);
    assert_int_equal(os_process_stop(&process), 3);
    for (int i = 0; i < OS_LIFELINE; i++) {
        close(process.pipes[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exit_status_arrives_though_children_were_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
