/* The deals of a file as puzzles. Each is read and solved only as its turn comes near. */
#pragma once

#include "deal_files/position_file.h"
#include "xml/schema.h"

typedef struct DealQueue DealQueue;

/* `defaults` gives the trumps and leader for PBN games that have none. */
DealQueue *deal_queue_open(const char *path, const char *schema_path, PositionSink defaults);
void deal_queue_close(DealQueue *queue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DealQueue, deal_queue_close)

/* If the file is XML, its lesson or puzzles, and the queue is then empty. Otherwise NULL. */
Document *deal_queue_take_document(DealQueue *queue);

/* Reads ahead. False if no deal is left. */
bool deal_queue_fill(DealQueue *queue);

/* The deals in the whole file, or 0 while its end has not been reached. */
guint deal_queue_total(const DealQueue *queue);

/* A document of the next deal, after deal_queue_fill. NULL, with a fault, if it cannot be made. */
Document *deal_queue_next(DealQueue *queue, const Schema *schema, Solver *solver);

/* The faults met since the last call, for the caller to free; and whether any was ever an error. */
GPtrArray *deal_queue_take_faults(DealQueue *queue);
bool deal_queue_had_error(const DealQueue *queue);
