/* The load and the yardsticks for server.py. All of it keeps to the loopback address.
 *
 *   bare BYTES SECONDS          answers every request with so many bytes; prints its port
 *   drive PORT SECONDS FILE...  sends each file's requests, which end in NULs, down a connection of
 *                               its own; prints how many were answered, and in how many seconds
 *   appends FOLDER FILES THREADS COUNT   flushes so many lines to disk; prints the same */
#include "base/buffer.h"
#include "os/system.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_AT_ONCE = 64, MOST_FILES = 1024 };

static void must(bool done, const char *what) {
    if (!done) {
        fprintf(stderr, "bench-server: %s\n", what);
        exit(1);
    }
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static struct sockaddr_in loopback(long port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

/* An answer at the first call would close the connection. */
static enum MHD_Result answer(void *response, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *bytes,
                              size_t *size, void **state) {
    (void)path, (void)method, (void)version, (void)bytes, (void)size;
    const bool first = !*state;
    *state = connection;
    return first ? MHD_YES : MHD_queue_response(connection, MHD_HTTP_OK, response);
}

static void bare(long bytes, long lifetime) {
    struct MHD_Response *response = MHD_create_response_from_buffer(
        (size_t)bytes, calloc((size_t)bytes, 1), MHD_RESPMEM_MUST_FREE);
    const struct sockaddr_in address = loopback(0);
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, answer, response,
                         MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);
    must(daemon, "cannot listen");
    printf("%d\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    sleep((unsigned)lifetime);
    MHD_stop_daemon(daemon);
    MHD_destroy_response(response);
}

typedef struct client {
    sb_buffer requests;
    size_t sent;
    sb_buffer received;
} client;

/* GET requests go round and round. False when there are no more. */
static bool send_next(client *own, int socket) {
    if (own->sent == own->requests.size && own->requests.bytes[0] != 'G') {
        return false;
    }
    own->sent %= own->requests.size;
    const size_t size = strlen(own->requests.bytes + own->sent);
    must(write(socket, own->requests.bytes + own->sent, size) == (ssize_t)size, "cannot send");
    own->sent += size + 1;
    sb_buffer_clear(&own->received);
    return true;
}

static bool read_some(int descriptor, sb_buffer *into) {
    char block[1 << 16];
    const ssize_t size = read(descriptor, block, sizeof block);
    sb_buffer_add(into, block, size > 0 ? (size_t)size : 0);
    return size > 0 && !into->failed;
}

static bool is_whole(const sb_buffer *response) {
    const char *body = strstr(response->bytes, "\r\n\r\n");
    const char *length = body ? strstr(response->bytes, "Content-Length:") : NULL;
    must(!body || strncmp(response->bytes, "HTTP/1.1 200", 12) == 0, response->bytes);
    return length && response->bytes + response->size - (body + 4) >= strtol(length + 15, NULL, 10);
}

static void drive(long port, long limit, char **paths, int count) {
    static client clients[MOST_AT_ONCE];
    struct pollfd sockets[MOST_AT_ONCE];
    const struct sockaddr_in address = loopback(port);
    must(count <= MOST_AT_ONCE, "too many files");
    for (int i = 0; i < count; i++) {
        const int file = open(paths[i], O_RDONLY);
        while (read_some(file, &clients[i].requests)) {
        }
        close(file);
        sockets[i] = (struct pollfd){socket(AF_INET, SOCK_STREAM, 0), POLLIN, 0};
        must(clients[i].requests.size > 0 &&
                 connect(sockets[i].fd, (const struct sockaddr *)&address, sizeof address) == 0,
             "cannot begin");
    }
    const double start = seconds();
    long answered = 0;
    for (int i = 0; i < count; i++) {
        send_next(&clients[i], sockets[i].fd);
    }
    for (int busy = count; busy > 0 && seconds() - start < (double)limit;) {
        poll(sockets, (nfds_t)count, 1000);
        for (int i = 0; i < count; i++) {
            must(!sockets[i].revents || read_some(sockets[i].fd, &clients[i].received), "cut off");
            if (sockets[i].revents && is_whole(&clients[i].received)) {
                answered++;
                if (!send_next(&clients[i], sockets[i].fd)) {
                    sockets[i].fd = -1;
                    busy--;
                }
            }
        }
    }
    printf("%ld %f\n", answered, seconds() - start);
}

typedef struct appender {
    pthread_t thread;
    const int *files;
    long file_count;
    long lines;
} appender;

static void *append(void *argument) {
    static const char line[] = "  - a fires B7 miss\n";
    const appender *own = argument;
    for (long i = 0; i < own->lines; i++) {
        const int file = own->files[i % own->file_count];
        must(write(file, line, strlen(line)) > 0 && sb_flush_to_disk(file), "cannot append");
    }
    return NULL;
}

static void appends(const char *folder, long file_count, long threads, long lines) {
    static int files[MOST_FILES];
    appender appenders[MOST_AT_ONCE];
    must(threads > 0 && threads <= MOST_AT_ONCE && file_count >= threads &&
             file_count <= MOST_FILES,
         "too many or too few");
    for (long i = 0; i < file_count; i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/bare-%ld", folder, i);
        files[i] = open(path, O_WRONLY | O_CREAT | O_APPEND, 0600);
    }
    const double start = seconds();
    const long share = file_count / threads;
    for (long i = 0; i < threads; i++) {
        appenders[i] =
            (appender){.files = files + i * share, .file_count = share, .lines = lines / threads};
        must(pthread_create(&appenders[i].thread, NULL, append, &appenders[i]) == 0, "no thread");
    }
    for (long i = 0; i < threads; i++) {
        pthread_join(appenders[i].thread, NULL);
    }
    printf("%ld %f\n", lines / threads * threads, seconds() - start);
}

int main(int argc, char **argv) {
    if (argc == 4 && strcmp(argv[1], "bare") == 0) {
        bare(atol(argv[2]), atol(argv[3]));
    } else if (argc > 4 && strcmp(argv[1], "drive") == 0) {
        drive(atol(argv[2]), atol(argv[3]), argv + 4, argc - 4);
    } else {
        must(argc == 6 && strcmp(argv[1], "appends") == 0, "see the top of its source for its use");
        appends(argv[2], atol(argv[3]), atol(argv[4]), atol(argv[5]));
    }
    return 0;
}
