#include "net/http/negotiation.h"

#include "base/span.h"

/* "q=0", "q=0.0" and so on. */
static bool weighs_nothing(struct span parameters)
{
    struct span weight;
    if (!span_take_first(&parameters, ';', &weight) || !span_skip(&weight, "q=0"))
        return false;
    for (size_t i = 0; i < weight.length; i++)
        if (weight.text[i] != '.' && weight.text[i] != '0')
            return false;
    return true;
}

bool accepts_gzip(const char *accept_encoding)
{
    struct span list = span_of(accept_encoding), item, coding;
    bool accepts_any = false;
    while (span_take_first(&list, ',', &item) && span_take_first(&item, ';', &coding)) {
        if (span_is(coding, "gzip"))
            return !weighs_nothing(item);
        if (span_is(coding, "*"))
            accepts_any = !weighs_nothing(item);
    }
    return accepts_any;
}

bool etag_matches(const char *if_none_match, const char *tag)
{
    struct span list = span_of(if_none_match), item;
    while (span_take_first(&list, ',', &item)) {
        if (span_is(item, "*"))
            return true;
        span_skip(&item, "W/");
        if (span_skip(&item, "\"") && span_skip(&item, tag) && span_is(item, "\""))
            return true;
    }
    return false;
}
