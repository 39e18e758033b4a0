#include "store/diagnosis.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool problem_say(struct store_problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    for (char *c = problem->text; *c; c++)
        if (iscntrl((unsigned char)*c))
            *c = ' ';
    return false;
}

static const char *cure_for(int error)
{
    switch (error) {
    case EACCES:
    case EPERM:
        return "give it to the user that runs rollem (chown), or choose another";
    case EROFS:
        return "choose a writable place";
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return "free some space";
    default:
        return "check the path, or choose another";
    }
}

bool problem_from_system(struct store_problem *problem, const char *doing, const char *path,
                         int error)
{
    return problem_say(problem, "cannot %s %s (%s); %s", doing, path, strerror(error),
                       cure_for(error));
}

bool problem_from_sqlite(struct store_problem *problem, const char *path, sqlite3 *db)
{
    const char *cause = sqlite3_errmsg(db);
    switch (sqlite3_errcode(db)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: /* Our SQL is fixed, so a table or a column is missing. */
        return problem_damaged(problem, path, cause);
    case SQLITE_BUSY:
        return problem_say(problem, "%s is in use by another program; stop that first", path);
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
        return problem_say(problem,
                           "cannot use %s (%s); give its folder and the files in it to the user "
                           "that runs rollem (chown -R)",
                           path, cause);
    default:
        return problem_say(problem, "cannot use %s (%s); check that the disk works and has space",
                           path, cause);
    }
}

bool problem_damaged(struct store_problem *problem, const char *path, const char *symptom)
{
    return problem_say(problem,
                       "%s is damaged (%.100s); restore a backup, or move the folder's files away "
                       "to start afresh",
                       path, symptom);
}
