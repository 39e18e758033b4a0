/* SQLite reuses the WAL only if all of it has been copied when a transaction begins, which never
 * happens beside a busy writer. So the thread copies and syncs the bulk, and the writer follows up
 * with the few pages that it added meanwhile. */
#include "store/checkpointer.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"

enum { PAGES_PER_CHECKPOINT = 2000 };

enum phase { PHASE_IDLE, PHASE_COPYING, PHASE_COPIED, PHASE_STOPPING };

struct checkpointer {
    sqlite3 *writer;
    int pages;     /* in the WAL after the last commit */
    int copied_to; /* its length when the last checkpoint ended */

    sqlite3 *db; /* the thread's own connection */
    pthread_t thread;
    sem_t wake;
    _Atomic enum phase phase;
};

/* A failure loses nothing: the pages stay in the WAL until the next try. */
static void checkpoint(sqlite3 *db)
{
    sqlite3_exec(db, "PRAGMA wal_checkpoint(PASSIVE)", NULL, NULL, NULL);
}

/* After a partial checkpoint SQLite leaves this to whoever completes it, which is the writer. */
static void sync_main_file(sqlite3 *db)
{
    sqlite3_file *file = NULL;
    if (sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &file) == SQLITE_OK)
        file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
}

static void *copy_when_woken(void *context)
{
    struct checkpointer *checkpointer = context;
    while (checkpointer->phase != PHASE_STOPPING) {
        if (sem_wait(&checkpointer->wake) != 0 || checkpointer->phase != PHASE_COPYING)
            continue;
        /* The second pass takes what was committed during the first, and so is short. */
        for (int pass = 0; pass < 2; pass++) {
            checkpoint(checkpointer->db);
            sync_main_file(checkpointer->db);
        }
        enum phase copying = PHASE_COPYING;
        atomic_compare_exchange_strong(&checkpointer->phase, &copying, PHASE_COPIED);
    }
    return NULL;
}

static int after_commit(void *context, sqlite3 *writer, const char *name, int pages)
{
    struct checkpointer *checkpointer = context;
    if (pages < checkpointer->pages)
        checkpointer->copied_to = 0;
    checkpointer->pages = pages;

    enum phase phase = checkpointer->phase;
    bool due = pages - checkpointer->copied_to >= PAGES_PER_CHECKPOINT;
    if (phase == PHASE_COPIED) {
        checkpointer->phase = PHASE_IDLE;
        if (due) {
            sqlite3_wal_checkpoint_v2(writer, name, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
            checkpointer->copied_to = pages;
        }
    } else if (phase == PHASE_IDLE && due) {
        checkpointer->phase = PHASE_COPYING;
        sem_post(&checkpointer->wake);
    }
    return SQLITE_OK;
}

static void destroy(struct checkpointer *checkpointer)
{
    sqlite3_close(checkpointer->db);
    sem_destroy(&checkpointer->wake);
    free(checkpointer);
}

struct checkpointer *checkpointer_start(sqlite3 *writer)
{
    struct checkpointer *checkpointer = memory_new(sizeof *checkpointer);
    checkpointer->writer = writer;
    sem_init(&checkpointer->wake, 0, 0);

    /* The first read opens the WAL now, while there are descriptors to spare. */
    const char *path = sqlite3_db_filename(writer, "main");
    if (sqlite3_open_v2(path, &checkpointer->db, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK ||
        sqlite3_db_config(checkpointer->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL) !=
            SQLITE_OK ||
        sqlite3_exec(checkpointer->db, "PRAGMA user_version", NULL, NULL, NULL) != SQLITE_OK ||
        pthread_create(&checkpointer->thread, NULL, copy_when_woken, checkpointer) != 0) {
        destroy(checkpointer);
        return NULL;
    }
    sqlite3_wal_hook(writer, after_commit, checkpointer);
    return checkpointer;
}

void checkpointer_stop(struct checkpointer *checkpointer)
{
    if (!checkpointer)
        return;
    sqlite3_wal_hook(checkpointer->writer, NULL, NULL);
    checkpointer->phase = PHASE_STOPPING;
    sem_post(&checkpointer->wake);
    pthread_join(checkpointer->thread, NULL);
    destroy(checkpointer);
}
