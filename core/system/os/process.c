/* A supervising process stands between this program and the command, so that even `kill -9` leaves
 * somebody to clean up. It is forked from a program with threads, and so calls only what is safe in
 * a signal handler. */
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static _Noreturn void run_command(const char *command) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setpgid(0, 0);
    close(OS_LIFELINE);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

/* Those that left the command's group have become the supervisor's children, on Linux. */
static void kill_orphans(void) {
    for (pid_t first = 1; first > 0;) {
        char list[16] = "";
        const int file = open("/proc/thread-self/children", O_RDONLY);
        const ssize_t size = file < 0 ? 0 : read(file, list, sizeof list);
        close(file);
        first = 0;
        for (ssize_t i = 0; i < size && list[i] != ' '; i++) {
            first = 10 * first + (list[i] - '0');
        }
        first = first > 0 && kill(first, SIGKILL) == 0 ? waitpid(first, NULL, 0) : 0;
    }
}

static void wake(int number) {
    (void)number;
}

/* `ends` are the command's ends of the pipes. All signals are blocked. */
static _Noreturn void supervise(const char *command, const int ends[OS_PIPES]) {
    setsid();
    for (int number = 0; number < OS_PIPES; number++) {
        dup2(ends[number], number);
    }
#ifdef __GLIBC__
    closefrom(OS_PIPES);
#else
    for (int number = OS_PIPES; number < getdtablesize(); number++) {
        close(number);
    }
#endif
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    const pid_t child = fork();
    if (child <= 0) {
        child == 0 ? run_command(command) : _exit(126);
    }
    setpgid(child, child);
    for (int number = 0; number < OS_LIFELINE; number++) {
        close(number);
    }
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    /* The child is reaped last, so that no other group can take its number meanwhile. */
    for (;;) {
        siginfo_t ended = {0};
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(OS_LIFELINE, &lifeline);
        waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
        if (ended.si_pid > 0 && ended.si_pid != child) {
            waitpid(ended.si_pid, NULL, 0);
        } else if (ended.si_pid == child ||
                   pselect(OS_PIPES, &lifeline, NULL, NULL, NULL, &all_but_child) > 0) {
            break;
        }
    }
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    kill_orphans();
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

sb_status os_process_start(const char *command, os_process *process, sb_error *error) {
    int theirs[OS_PIPES];
    int made = 0;
    for (int ends[2]; made < OS_PIPES && pipe(ends) == 0; made++) {
        const int own = made == OS_INPUT || made == OS_LIFELINE;
        process->pipes[made] = ends[own];
        theirs[made] = ends[!own];
        fcntl(ends[own], F_SETFL, O_NONBLOCK);
    }
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* were it inherited as ignored, no exit status would be kept */
    pthread_sigmask(SIG_SETMASK, &all, &before);
    process->supervisor = made == OS_PIPES ? fork() : -1;
    if (process->supervisor == 0) {
        supervise(command, theirs);
    }
    const sb_status status =
        process->supervisor > 0 ? SB_OK : sb_fail_system(error, "cannot start a program");
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    while (made-- > 0) {
        close(theirs[made]);
        if (status != SB_OK) {
            close(process->pipes[made]);
        }
    }
    return status;
}

int os_process_stop(os_process *process) {
    int status = 0;
    close(process->pipes[OS_LIFELINE]);
    process->pipes[OS_LIFELINE] = -1;
    while (waitpid(process->supervisor, &status, 0) < 0 && errno == EINTR) {
    }
    return WEXITSTATUS(status);
}
