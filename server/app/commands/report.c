#include "app/commands/report.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <utf8proc.h>

#include "base/duration.h"

static const char *text_in(const json_t *facts, const char *key)
{
    return json_string_value(json_object_get(facts, key));
}

static long long number_in(const json_t *facts, const char *key)
{
    return json_integer_value(json_object_get(facts, key));
}

/* Controls, line breaks, and what reorders the rest of a line. */
static bool steers_terminal(utf8proc_int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    switch (property->bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI:
        return true;
    default:
        return property->category == UTF8PROC_CATEGORY_CC ||
               property->category == UTF8PROC_CATEGORY_ZL ||
               property->category == UTF8PROC_CATEGORY_ZP;
    }
}

/* `text` is from a JSON string, and so valid UTF-8. */
static void print_between(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    while (text && *text) {
        utf8proc_int32_t character;
        size_t length = (size_t)utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        if (steers_terminal(character))
            printf("\\u%04X", (unsigned)character);
        else
            fwrite(text, 1, length, stdout);
        text += length;
    }
    fputs(after, stdout);
}

static void print_date(long long date)
{
    char text[32] = "?";
    struct tm local;
    if (localtime_r(&(time_t){date / SECOND}, &local))
        strftime(text, sizeof text, "%F %R", &local);
    fputs(text, stdout);
}

static void print_bytes(long long bytes, const char *after)
{
    if (bytes < 1000000)
        printf("%lld kB%s", (bytes + 999) / 1000, after);
    else if (bytes < 1000000000)
        printf("%.1f MB%s", (double)bytes / 1e6, after);
    else
        printf("%.1f GB%s", (double)bytes / 1e9, after);
}

void report_json(const json_t *facts)
{
    json_dumpf(facts, stdout, JSON_ENSURE_ASCII);
    putchar('\n');
}

void report_status(const json_t *facts)
{
    bool running = json_is_true(json_object_get(facts, "running"));
    printf("Server        %s", running ? "running" : "not running");
    print_between(", version ", text_in(facts, "version"), "\n");
    if (json_is_false(json_object_get(facts, "can_save")))
        puts("CANNOT SAVE   moves are refused until the disk works and has space");
    printf("Rooms         %lld\nPeople online %lld\nRounds        %lld in the last week\n",
           number_in(facts, "rooms"), number_in(facts, "people_online"),
           number_in(facts, "rounds_last_week"));
    print_between("Data folder   ", text_in(facts, "data"), "\nDisk          ");
    print_bytes(number_in(facts, "data_bytes"), " of rooms, ");
    print_bytes(number_in(facts, "backup_bytes"), " of backups, ");
    print_bytes(number_in(facts, "free_bytes"), " free\nLast backup   ");

    const json_t *last = json_object_get(facts, "last_backup");
    if (json_is_object(last)) {
        print_date(number_in(last, "at"));
        print_between(", ", text_in(last, "file"), "\n");
    } else {
        puts(text_in(facts, "backup_dir") ? "none yet" : "none: backups are off");
    }
    if (text_in(facts, "backup_error"))
        print_between("BACKUP FAILED ", text_in(facts, "backup_error"), "\n");
}

static const char HOW_TO_LINK[] = "A room's link is your site's address, then /r/ and its code.";

void report_rooms(const json_t *facts)
{
    if (json_array_size(facts) == 0) {
        puts("No rooms were found.");
        return;
    }
    puts("CODE          WATCH CODE    GAME    ROUNDS  LAST USED         NAMES");
    for (size_t i = 0; i < json_array_size(facts); i++) {
        const json_t *room = json_array_get(facts, i), *names = json_object_get(room, "names");
        printf("%s  %s  %-7s %6lld  ", text_in(room, "code"), text_in(room, "watch_code"),
               text_in(room, "game"), number_in(room, "rounds"));
        print_date(number_in(room, "active_at"));
        for (size_t n = 0; n < json_array_size(names); n++)
            print_between(n ? ", " : "  ", json_string_value(json_array_get(names, n)), "");
        putchar('\n');
    }
    printf("\n%s\n", HOW_TO_LINK);
}

void report_deletion(const json_t *facts)
{
    printf("Deleted the room %s.\n", text_in(facts, "deleted"));
}

void report_relink(const json_t *facts)
{
    printf("New code        %s\nNew watch code  %s\n\nThe old links no longer work. %s\n",
           text_in(facts, "code"), text_in(facts, "watch_code"), HOW_TO_LINK);
}

void report_backup(const json_t *facts)
{
    print_between("Saved a backup in ", text_in(facts, "file"), "\n");
}

void report_restore(const json_t *facts)
{
    print_between("Restored ", text_in(facts, "file"), " into ");
    print_between("", text_in(facts, "data"), "\n");
    if (text_in(facts, "set_aside"))
        print_between("The former files are in ", text_in(facts, "set_aside"), "\n");
}
