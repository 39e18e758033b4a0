#include "board.h"

struct pin_list pins_to_list(unsigned pins)
{
    struct pin_list list = {0};
    char *end = list.text;
    for (int pin = 1; pin <= PIN_COUNT; pin++) {
        if (!(pins & 1U << pin))
            continue;
        if (end != list.text)
            *end++ = ',';
        if (pin >= 10)
            *end++ = '1';
        *end++ = (char)('0' + pin % 10);
    }
    return list;
}

/* Reads up to the first closing bracket, so of a list of lists it takes the first. */
static unsigned pins_from_list(struct span list)
{
    unsigned pins = 0;
    unsigned pin = 0;
    for (size_t i = 0; i < list.length; i++) {
        char c = list.start[i];
        if (c >= '0' && c <= '9') {
            pin = pin * 10 + (unsigned)(c - '0');
            continue;
        }
        if (pin >= 1 && pin <= PIN_COUNT)
            pins |= 1U << pin;
        pin = 0;
        if (c == ']')
            break;
    }
    return pins;
}

enum board_status board_status_from(struct span name)
{
    if (span_starts(name, "roll"))
        return BOARD_ROLL;
    return span_starts(name, "pull") ? BOARD_PULL : BOARD_ENDED;
}

struct board board_from_json(struct span json)
{
    return (struct board){.status = board_status_from(span_after(json, "\"status\":\"")),
                          .pins = pins_from_list(span_after(json, "\"pins\":")),
                          .first_move = pins_from_list(span_after(json, "\"moves\":"))};
}
