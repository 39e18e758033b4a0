/* An intrusive, circular, doubly linked list. The head is a link like any other. */
#pragma once

#include <stdbool.h>

struct link {
    struct link *previous, *next;
};

/* Makes a head empty, or a link part of no list. */
static inline void list_init(struct link *link)
{
    link->previous = link->next = link;
}

/* For a head: the list has members. For a link: it is in a list. */
static inline bool list_linked(const struct link *link)
{
    return link->next != link;
}

static inline void list_append(struct link *head, struct link *link)
{
    link->previous = head->previous;
    link->next = head;
    head->previous->next = link;
    head->previous = link;
}

/* Harmless on a link that is in no list. */
static inline void list_remove(struct link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
    list_init(link);
}
