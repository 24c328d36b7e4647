/* A game as a file: its header, its replay and its review. */
#ifndef SERVER_API_FILES_H
#define SERVER_API_FILES_H

#include "server/games/visit.h"

server_handler server_send_header;
server_handler server_send_replay;
server_handler server_send_review;
server_handler server_send_figures;

#endif
